//! The diagram of a Pyraminx, Skewb or Megaminx: the puzzle unfolded.

use glam::{Vec2, Vec3};

use super::Limits;
use super::painter::{Paper, Spot};
use crate::picture::geometry::bounding_box;
use crate::picture::puzzle_view::{Handle, Look, Turning};
use crate::picture::scene::{Label, Length, Share, TileId};
use crate::picture::solid::polyhedral::{form, grips, model};
use crate::puzzle::carved::Carved;
use crate::puzzle::{Steps, Turn};

/// Faces are shrunk by this factor, to leave room between them.
const FACE: Share = 0.9;
const CROWDED_FACE: Share = 0.81;
/// The width of the narrowest sticker in cells: the smallest usable one, and the smallest that is easy to read.
const LEAST_WIDTH: Length = 1.25;
const ROOMY_WIDTH: Length = 2.7;

fn bounds(puzzle: Carved) -> [Vec2; 2] {
    let carving = puzzle.carving();
    bounding_box(carving.faces.iter().enumerate().flat_map(|(face, side)| {
        side.outline.0.iter().map(move |&at| carving.sheet.place(face, at))
    }))
}

pub fn extent(puzzle: Carved) -> Vec2 {
    let [min, max] = bounds(puzzle);
    max - min
}

pub fn limits(puzzle: Carved) -> Limits {
    let width = form(puzzle).tile_width();
    Limits { least: LEAST_WIDTH / width, roomy: ROOMY_WIDTH / width }
}

pub fn handle(tile: TileId, puzzle: Carved) -> Handle {
    let sheet = &puzzle.carving().sheet;
    let face = form(puzzle).tiles[tile].facet;
    let project = |at, step| sheet.place(face, at + step) - sheet.place(face, at);
    Handle::Grips(grips(tile, puzzle, project))
}

pub fn draw(puzzle: Carved, painter: &mut Paper) {
    let mut model = model(painter.portrait, puzzle, painter.inks);
    let scales = flip(&mut model.looks, painter.portrait.turning);
    let sheet = &puzzle.carving().sheet;
    let is_crowded = painter.layout.is_crowded();
    let face_scale = if is_crowded { CROWDED_FACE } else { FACE };
    // The Skewb's faces are seen at a slant.
    let width =
        model.form.tile_width() * face_scale * if puzzle == Carved::Skewb { 0.7 } else { 1.0 };
    let [min, _] = bounds(puzzle);
    for (face, facet) in model.form.facets.iter().enumerate() {
        let centre = sheet.place(face, facet.normal);
        painter.anchor = Spot::at(centre - min);
        let unfold = |point: Vec3| (sheet.place(face, point) - centre) * face_scale;
        painter.plastic(&facet.corners.iter().copied().map(unfold).collect::<Vec<_>>(), width);
        for (id, tile) in model.form.tiles.iter().enumerate().filter(|(_, tile)| tile.facet == face)
        {
            let shrink = |&corner| unfold(tile.middle().lerp(corner, scales[id]));
            let corners: Vec<Vec2> = tile.corners.iter().map(shrink).collect();
            painter.sticker(id, model.looks[id], &corners, width * scales[id]);
        }
        if puzzle == Carved::Megaminx && ["U", "F"].contains(&facet.name.as_str()) {
            name(&facet.name, painter);
        }
        for (rotation, heads) in model.arrows.iter().filter(|_| !is_crowded) {
            if let Some(track) = facet.track(rotation) {
                painter.arrow(*heads, |point| unfold(track(point)));
            }
        }
    }
}

/// Writes a face's name on its centre, unless the centre already shows its colour's letter.
fn name(face: &str, painter: &mut Paper) {
    if painter.inks.lettering.is_on() {
        return;
    }
    let label = painter.label(face, Vec2::ZERO, 0.45, painter.inks.on_colour).bold();
    let under = painter.scene.shapes().rfind(|shape| shape.outline.contains(label.at));
    let background = under.map(|shape| shape.paint).filter(|_| painter.layout.grain.is_cells());
    painter.write(Label { ground: background, ..label });
}

/// Stickers cannot slide in this diagram, so those that move shrink, and grow again in their new colours. Updates the
/// `styles` and returns the scale of each sticker.
fn flip(styles: &mut [Look], turning: Option<Turning>) -> Vec<Share> {
    const MIN_SCALE: Share = 0.45;
    let Some(Turning { layers: Turn::Carved(step), by: amount }) = turning else {
        return vec![1.0; styles.len()];
    };
    if let Some(whole_steps) = step.times(amount.round() as Steps) {
        whole_steps.permute(styles);
    }
    let size = 1.0 - 2.0 * (amount - amount.round()).abs() * (1.0 - MIN_SCALE);
    let moves = step.layer().leads_to.iter().enumerate();
    moves.map(|(from, to)| if from == *to { 1.0 } else { size }).collect()
}
