//! Draws puzzles and towers, in two stages.
//!
//! First a `Scene` is built: a list of coloured polygons and labels. `solid` builds the 3D view of a puzzle, `flat` its
//! 2D view, and `tower` the Tower of Hanoi. Then the scene is rasterised to pixels (`image`), fitted to block
//! characters (`blocks`), or written as a PNG, SVG or GIF (`file`).

pub mod animation;
mod arrow;
pub mod blocks;
mod camera;
mod diagram;
pub mod file;
mod flat;
mod font;
mod geometry;
mod image;
mod indexed;
pub mod last_layer;
mod net;
mod palette;
pub mod puzzle_export;
mod puzzle_view;
mod scene;
pub mod solid;
mod svg;
#[cfg(test)]
mod tests;
pub mod tower;
pub mod tower_export;

pub use camera::{Camera, Degrees, ViewOptions};
pub use flat::FlatLayout;
pub use font::Typeface;
pub use image::{Image, PixelSize, Viewport};
pub use indexed::{IndexedImage, PaletteIndex, runs};
pub use palette::ResolvedPalette;
pub use puzzle_view::{
    DragTurn, Emphasis, PartialTurn, PieceColours, PuzzleView, TileAction, TurnSteps,
};
pub use scene::{
    Fraction, Label, Length, Point, Polygon, RenderTarget, Scene, Shape, ShapeKind, TextStyle,
    ease_in_out,
};
pub use solid::SolidPuzzle;
