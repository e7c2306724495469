//! Draws puzzles and towers, in two stages.
//!
//! First a `Scene` is built: a list of coloured polygons and labels. `solid` builds the 3D view of a puzzle, `flat` its
//! 2D view, and `tower` the Tower of Hanoi. Then the scene is rasterised to pixels (`image`), fitted to block
//! characters (`blocks`), or written as a PNG, SVG or GIF (`file`).

mod arrow;
pub mod blocks;
mod camera;
mod diagram;
pub mod file;
pub mod film;
mod flat;
mod font;
mod geometry;
mod image;
mod indexed;
mod net;
mod palette;
pub mod poster;
mod puzzle_view;
mod scene;
pub mod slide;
pub mod solid;
mod svg;
#[cfg(test)]
mod tests;
pub mod tower;

pub use camera::{Camera, Degrees, Staging};
pub use flat::Flat;
pub use image::{Image, PixelSize, Placing};
pub use indexed::{Indexed, Register, runs};
pub use palette::Inks;
pub use puzzle_view::{Emphasis, Grip, Handle, PieceColours, Portrait, Travel, Turning};
pub use scene::{Grain, Label, Length, Manner, Part, Point, Polygon, Scene, Shape, Share, eased};
pub use solid::Body;
