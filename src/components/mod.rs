//! What several tabs use. Each component has its state, commands, bindings and view together.

pub mod attempt;
pub mod board;
pub mod case_picker;
pub mod case_picture;
pub mod coach;
pub mod display;
pub mod list;
pub mod memo_entry;
pub mod move_guide;
pub mod niss_picture;
pub mod picker;
pub mod replay;
pub mod review_links;
pub mod scroll;
pub mod session_options;
pub mod sessions;
pub mod setup;
pub mod smart_cube;
pub mod solve_edits;
pub mod stats;
pub mod text_input;
pub mod timer_settings;
pub mod typed_result;
