//! From what the mouse does to gestures, and from those to the commands that keys give too.

use super::App;
use crate::context::input::Action;
use crate::context::input::{Deed, Gesture, Hold, Mouse, Shortcut, Target};
use crate::context::{Outcome, Refusal, Releases};

impl App {
    pub(super) fn point(&mut self, Mouse { deed, at, over }: Mouse) -> Outcome<()> {
        match deed {
            Deed::Press => {
                self.shell.hold = None;
                let hold = Hold::new(over.ok_or(Refusal::Idle)?, at);
                let outcome = self.click(&hold);
                self.shell.hold = Some(hold);
                outcome
            }
            Deed::Drag => {
                let before = self.shell.hold.take().ok_or(Refusal::Idle)?;
                let step = at - before.at;
                let hold = before.moved_to(at);
                self.shell.hold = Some(hold.clone());
                self.take_gesture(Gesture::Drag(&hold, step))
            }
            Deed::Release => {
                let hold = self.shell.hold.take().ok_or(Refusal::Idle)?.moved_to(at);
                if self.holds_start_key(&hold) {
                    self.with_tab(self.tab, |tab, shell| tab.release(shell));
                    return Ok(());
                }
                self.take_gesture(Gesture::Drop(&hold, over.as_ref()))
            }
            Deed::Wheel(direction) => self.take_gesture(Gesture::Wheel(direction, over.as_ref())),
        }
    }

    /// Whether the mouse leaves the screen as it is.
    pub(super) fn is_idle_pointing(&self, mouse: &Mouse) -> bool {
        let hold = self.shell.hold.as_ref();
        match mouse.deed {
            Deed::Press => mouse.over.is_none() && hold.is_none(),
            Deed::Drag => !hold.is_some_and(Hold::is_draggable),
            Deed::Release => hold.is_none(),
            Deed::Wheel(_) => false,
        }
    }

    /// A stopwatch that waits for its key to be let go takes the button for it.
    fn holds_start_key(&self, hold: &Hold) -> bool {
        let Target::Shortcut(Shortcut::Key(key) | Shortcut::Either(key, _)) = hold.target else {
            return false;
        };
        self.shell.releases == Releases::Heard && self.shell.keymap.binds(Action::Primary, key)
    }
}
