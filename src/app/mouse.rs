//! Turns mouse events into gestures, and runs the commands that those are bound to.

use super::App;
use super::routing::Focus;
use crate::context::input::{
    Action, ClickTarget, Gesture, MouseAction, MouseEvent, MousePress, Request, Shortcut,
};
use crate::context::{ParseResult, Rejection, ReleaseSupport};

impl App {
    pub(super) fn handle_mouse(&mut self, event: MouseEvent) -> ParseResult<()> {
        let MouseEvent { action, at, over } = event;
        match action {
            MouseAction::Press => {
                self.ctx.mouse_press = None;
                let press = MousePress::new(over.ok_or(Rejection::NoEffect)?, at);
                let result = self.run_click(&press);
                self.ctx.mouse_press = Some(press);
                result
            }
            MouseAction::Drag => {
                let before = self.ctx.mouse_press.take().ok_or(Rejection::NoEffect)?;
                let movement = at - before.at;
                let press = before.moved_to(at);
                self.ctx.mouse_press = Some(press.clone());
                self.run_gesture(Gesture::Drag(&press, movement))
            }
            MouseAction::Release => {
                let press = self.ctx.mouse_press.take().ok_or(Rejection::NoEffect)?.moved_to(at);
                if self.is_holding_start_key(&press) {
                    self.with_tab(self.tab, |tab, ctx| tab.on_key_release(ctx));
                    return Ok(());
                }
                self.run_gesture(Gesture::Drop(&press, over.as_ref()))
            }
            MouseAction::Wheel(direction) => {
                self.run_gesture(Gesture::Wheel(direction, over.as_ref()))
            }
        }
    }

    /// Whether the event is sure to leave the screen unchanged.
    pub(super) fn ignores_mouse(&self, event: &MouseEvent) -> bool {
        let press = self.ctx.mouse_press.as_ref();
        match event.action {
            MouseAction::Press => event.over.is_none() && press.is_none(),
            MouseAction::Drag => !press.is_some_and(MousePress::is_draggable),
            MouseAction::Release => press.is_none(),
            MouseAction::Wheel(_) => false,
        }
    }

    /// A click on a shortcut, such as `Space` in the footer, presses that key or runs that `:` command.
    fn run_click(&mut self, press: &MousePress) -> ParseResult<()> {
        match press.target {
            ClickTarget::Shortcut(Shortcut::Key(key)) => self.handle_key(key),
            ClickTarget::Shortcut(Shortcut::Name(action)) if self.focus() == Focus::Tab => {
                let command = self.parse_action(action, "")?;
                self.ctx.notice = None;
                self.run(command);
                Ok(())
            }
            ClickTarget::Shortcut(Shortcut::Name(_)) => Err(Rejection::NoEffect),
            _ => self.run_gesture(Gesture::Click(press)),
        }
    }

    fn run_gesture(&mut self, gesture: Gesture) -> ParseResult<()> {
        let command = self.parse_request(Request::Gesture(gesture))?;
        if !matches!(gesture, Gesture::Drag(..)) {
            self.ctx.notice = None;
        }
        self.run(command);
        Ok(())
    }

    /// Whether the button is held on the stopwatch's shortcut. Releasing the button then counts as releasing the key.
    fn is_holding_start_key(&self, press: &MousePress) -> bool {
        let ClickTarget::Shortcut(Shortcut::Key(key)) = press.target else {
            return false;
        };
        self.ctx.release_support == ReleaseSupport::Reported
            && self.ctx.keymap.binds(Action::Primary, key)
    }
}
