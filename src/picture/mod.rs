//! A puzzle or a tower as a scene of coloured polygons, and a scene as pixels, block characters or a file.

mod arrow;
pub mod blocks;
mod camera;
pub mod cube;
pub mod file;
pub mod film;
mod font;
mod image;
mod indexed;
mod inks;
pub mod net;
mod portrait;
pub mod poster;
mod scene;
pub mod slide;
pub mod solid;
mod svg;
#[cfg(test)]
mod tests;
pub mod tower;

pub use camera::{Camera, Degrees, Staging};
pub use image::{Image, PixelSize, Placing};
pub use indexed::{Indexed, Register};
pub use inks::Inks;
pub use portrait::{Emphasis, Grip, PieceColours, Portrait, Quarters, Turning};
pub use scene::{Grain, Label, Length, Manner, Part, Scene, Shape, Share, eased};
#[cfg(feature = "test-support")]
pub use scene::{Point, Polygon};
