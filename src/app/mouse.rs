//! From what the mouse does to gestures, and from those to the commands that keys give too.

use super::App;
use crate::context::input::Action;
use crate::context::input::{ClickTarget, Gesture, MouseAction, MouseEvent, MousePress, Shortcut};
use crate::context::{ParseResult, Rejection, ReleaseSupport};

impl App {
    pub(super) fn point(&mut self, MouseEvent { action, at, over }: MouseEvent) -> ParseResult<()> {
        match action {
            MouseAction::Press => {
                self.ctx.mouse_press = None;
                let hold = MousePress::new(over.ok_or(Rejection::NoEffect)?, at);
                let outcome = self.click(&hold);
                self.ctx.mouse_press = Some(hold);
                outcome
            }
            MouseAction::Drag => {
                let before = self.ctx.mouse_press.take().ok_or(Rejection::NoEffect)?;
                let step = at - before.at;
                let hold = before.moved_to(at);
                self.ctx.mouse_press = Some(hold.clone());
                self.take_gesture(Gesture::Drag(&hold, step))
            }
            MouseAction::Release => {
                let hold = self.ctx.mouse_press.take().ok_or(Rejection::NoEffect)?.moved_to(at);
                if self.holds_start_key(&hold) {
                    self.with_tab(self.tab, |tab, ctx| tab.on_key_release(ctx));
                    return Ok(());
                }
                self.take_gesture(Gesture::Drop(&hold, over.as_ref()))
            }
            MouseAction::Wheel(direction) => {
                self.take_gesture(Gesture::Wheel(direction, over.as_ref()))
            }
        }
    }

    /// Whether the mouse leaves the screen as it is.
    pub(super) fn is_idle_pointing(&self, mouse: &MouseEvent) -> bool {
        let hold = self.ctx.mouse_press.as_ref();
        match mouse.action {
            MouseAction::Press => mouse.over.is_none() && hold.is_none(),
            MouseAction::Drag => !hold.is_some_and(MousePress::is_draggable),
            MouseAction::Release => hold.is_none(),
            MouseAction::Wheel(_) => false,
        }
    }

    /// A stopwatch that waits for its key to be let go takes the button for it.
    fn holds_start_key(&self, hold: &MousePress) -> bool {
        let ClickTarget::Shortcut(Shortcut::Key(key) | Shortcut::Either(key, _)) = hold.target
        else {
            return false;
        };
        self.ctx.releases == ReleaseSupport::Reported && self.ctx.keymap.binds(Action::Primary, key)
    }
}
