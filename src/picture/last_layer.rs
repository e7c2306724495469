//! The top layer from above, with its side stickers around it, as on an algorithm sheet.

use glam::{UVec2, Vec2};
use itertools::iproduct;

use super::palette::ResolvedPalette;
use super::puzzle_view::PuzzleView;
use super::scene::{Length, Polygon, Scene, ShapeKind};
use crate::cube::{Face, Size, Sticker};

/// A top sticker is one unit wide, and a side sticker this much.
const RIM: Length = 0.45;
const GAP: Length = 0.06;

/// Each sticker of the diagram, with its column and row. The side stickers are in the first and last of each.
pub fn cells(size: Size) -> impl Iterator<Item = (Sticker, UVec2)> {
    let side = size.layers();
    let top = iproduct!(0..side, 0..side)
        .map(move |(row, column)| (Sticker::at(size, Face::U, row, column), column + 1, row + 1));
    let rim = (0..side).flat_map(move |i| {
        let cells = [
            (Face::B, side - i, 0),
            (Face::L, 0, i + 1),
            (Face::R, side + 1, side - i),
            (Face::F, i + 1, side + 1),
        ];
        cells.map(|(face, column, row)| (Sticker::at(size, face, 0, i), column, row))
    });
    top.chain(rim).map(|(sticker, column, row)| (sticker, UVec2::new(column.into(), row.into())))
}

pub fn draw(view: &PuzzleView, size: Size, palette: &ResolvedPalette) -> Scene {
    let side = Length::from(size.layers());
    let mut scene = Scene::new(Vec2::splat(side + 2.0 * RIM));
    let body = Polygon::rectangle(Vec2::splat(RIM - GAP), Vec2::splat(side + 2.0 * GAP), 0.15);
    scene.fill(body, palette.plastic, ShapeKind::Body);
    let edge = |cell: Vec2| (cell - 1.0 + RIM).clamp(Vec2::ZERO, Vec2::splat(side + 2.0 * RIM));
    for (sticker, cell) in cells(size) {
        let [start, end] = [edge(cell.as_vec2()) + GAP, edge(cell.as_vec2() + 1.0) - GAP];
        let style = view.tile_style(sticker.index(), palette);
        let outline = Polygon::rectangle(start, end - start, 0.1);
        scene.fill(outline, style.material.lit, ShapeKind::Tile(sticker.index()));
        if let Some(label) =
            style.label(start.midpoint(end), 0.8 * (end - start).min_element(), palette)
        {
            scene.add_label(label);
        }
    }
    scene
}
