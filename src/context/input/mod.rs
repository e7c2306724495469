//! From keys and the mouse to commands: the action table, the keymap, and the bindings that each tab lists.

pub mod actions;
mod bindings;
mod debounce;
mod keymap;
mod mouse;
mod pick;
mod releases;

pub use actions::{Action, Entry, Scope, TABLE, Usage};
pub use bindings::{Argument, Listing, Offers, Place, Rank, Reach, Request, Terms, Trigger};
pub use debounce::{Palm, REPEAT_DELAY};
pub use keymap::{Keymap, Shortcut};
pub use mouse::{Deed, Gesture, Hold, Mouse, Row, Spot, Target};
pub use pick::{Catalogue, Chosen, Pick, Purpose};
pub use releases::{KeysDown, Release};
