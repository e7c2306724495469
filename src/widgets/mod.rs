//! Stateless drawing that any screen may use, and the theme.

pub mod ascii;
pub mod block_font;
mod canvas;
pub mod confetti;
pub mod digits;
pub mod figure;
mod frame_layout;
pub mod illustration;
pub mod large_text;
pub mod last_layer;
pub mod net;
mod screen;
mod shortcut;
pub mod solid;
mod table;
mod theme;

pub use frame_layout::{CellPoint, Figure, FigureContent, FrameLayout, POINTS_PER_CELL};
pub use net::NetFit;
pub use screen::{
    Cells, Screen, padded, split_bottom, split_left, split_right, split_top, truncate_to_width,
    wrap_beside, wrap_lines,
};
pub use shortcut::{ClickableSpans, keys_with_label};
pub use table::{max_width, right};
pub use theme::{Theme, text_colour};
