//! A carved puzzle unfolded.

use glam::{Vec2, Vec3};

use super::Limits;
use super::painter::{Paper, Spot};
use crate::picture::geometry::bounding_box;
use crate::picture::puzzle_view::{Handle, Look, Turning};
use crate::picture::scene::{Label, Length, Share, TileId};
use crate::picture::solid::polyhedral::{form, grips, model};
use crate::puzzle::carved::Carved;
use crate::puzzle::{Steps, Turn};

/// What a face keeps of its size, so that there is room between them.
const FACE: Share = 0.9;
const CROWDED_FACE: Share = 0.81;
/// In cells, of the narrowest sticker.
const LEAST_WIDTH: Length = 1.25;
const ROOMY_WIDTH: Length = 2.7;

fn bounds(puzzle: Carved) -> [Vec2; 2] {
    let carving = puzzle.carving();
    bounding_box(carving.faces.iter().enumerate().flat_map(|(face, side)| {
        side.outline.0.iter().map(move |&at| carving.sheet.place(face, at))
    }))
}

pub fn extent(puzzle: Carved) -> Vec2 {
    let [low, high] = bounds(puzzle);
    high - low
}

pub fn limits(puzzle: Carved) -> Limits {
    let width = form(puzzle).tile_width();
    Limits { least: LEAST_WIDTH / width, roomy: ROOMY_WIDTH / width }
}

pub fn handle(tile: TileId, puzzle: Carved) -> Handle {
    let sheet = &puzzle.carving().sheet;
    let face = form(puzzle).tiles[tile].facet;
    let along = |at, step| sheet.place(face, at + step) - sheet.place(face, at);
    Handle::Grips(grips(tile, puzzle, along))
}

pub fn draw(puzzle: Carved, paper: &mut Paper) {
    let mut model = model(paper.portrait, puzzle, paper.inks);
    let sizes = flip(&mut model.looks, paper.portrait.turning);
    let sheet = &puzzle.carving().sheet;
    let is_crowded = paper.layout.is_crowded();
    let kept = if is_crowded { CROWDED_FACE } else { FACE };
    // The Skewb's faces are seen at a slant.
    let width = model.form.tile_width() * kept * if puzzle == Carved::Skewb { 0.7 } else { 1.0 };
    let [low, _] = bounds(puzzle);
    for (face, facet) in model.form.facets.iter().enumerate() {
        let middle = sheet.place(face, facet.normal);
        paper.anchor = Spot::at(middle - low);
        let flat = |point: Vec3| (sheet.place(face, point) - middle) * kept;
        paper.plastic(&facet.corners.iter().copied().map(flat).collect::<Vec<_>>(), width);
        for (id, tile) in model.form.tiles.iter().enumerate().filter(|(_, tile)| tile.facet == face)
        {
            let shrink = |&corner| flat(tile.middle().lerp(corner, sizes[id]));
            let corners: Vec<Vec2> = tile.corners.iter().map(shrink).collect();
            paper.sticker(id, model.looks[id], &corners, width * sizes[id]);
        }
        if puzzle == Carved::Megaminx && ["U", "F"].contains(&facet.name.as_str()) {
            name(&facet.name, paper);
        }
        for (twist, heads) in model.arrows.iter().filter(|_| !is_crowded) {
            if let Some(track) = facet.track(twist) {
                paper.arrow(*heads, |point| flat(track(point)));
            }
        }
    }
}

/// The centre's own letter says as much, where there is one.
fn name(face: &str, paper: &mut Paper) {
    if paper.inks.lettering.is_on() {
        return;
    }
    let label = paper.label(face, Vec2::ZERO, 0.45, paper.inks.on_colour).bold();
    let under = paper.scene.shapes().rfind(|shape| shape.outline.contains(label.at));
    let ground = under.map(|shape| shape.paint).filter(|_| paper.layout.grain.is_cells());
    paper.write(Label { ground, ..label });
}

/// On paper nothing can slide, so the stickers that change shrink, and grow again in their new colours.
/// Returns the size of each.
fn flip(looks: &mut [Look], turning: Option<Turning>) -> Vec<Share> {
    const SMALLEST: Share = 0.45;
    let Some(Turning { layers: Turn::Carved(step), by }) = turning else {
        return vec![1.0; looks.len()];
    };
    if let Some(made) = step.times(by.round() as Steps) {
        made.permute(looks);
    }
    let size = 1.0 - 2.0 * (by - by.round()).abs() * (1.0 - SMALLEST);
    let places = step.layer().leads_to.iter().enumerate();
    places.map(|(from, to)| if from == *to { 1.0 } else { size }).collect()
}
