//! From keys and the mouse to commands: the action table, the keymap, and the bindings that each tab lists.

pub mod actions;
mod binding;
mod bindings;
mod debounce;
mod keymap;
mod mouse;
mod pick;
mod releases;

pub use actions::{ACTIONS, Action, ActionInfo, REAL_PUZZLE_NAMES, Scope, Usage};
pub use binding::{Argument, BindingInfo, FooterRank, InvokedBy, Request, Trigger};
pub use bindings::Bindings;
pub use debounce::{KeyDebounce, REPEAT_DELAY};
pub use keymap::{Keymap, Shortcut};
pub use mouse::{ClickTarget, Gesture, MouseAction, MouseEvent, MousePress, RowIndex};
pub use pick::{Pick, PickerKind, SessionChoice, SessionPurpose};
pub use releases::{KeysDown, ReleaseSupport};
