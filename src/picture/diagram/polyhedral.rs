//! The diagram of a Pyraminx, Skewb, Megaminx or FTO: all its faces, laid out as on a scramble sheet.

use glam::{Vec2, Vec3};

use super::painter::{Anchor, Painter};
use super::{DiagramPuzzle, Dimensions};
use crate::picture::geometry::bounding_box;
use crate::picture::puzzle_view::{PartialTurn, TileAction, TileStyle};
use crate::picture::scene::{Fraction, Label, Length, TileId};
use crate::picture::solid::polyhedral::{drag_turns, mesh, model};
use crate::puzzle::polyhedral::Polyhedral;
use crate::puzzle::{Steps, Turn};

/// Faces are shrunk by this factor, to leave room between them.
const FACE_SCALE: Fraction = 0.9;
const CROWDED_FACE_SCALE: Fraction = 0.81;
/// The faces of a Megaminx that carry their names, and that are drawn where there is room for only two.
const NAMED_FACES: [&str; 2] = ["U", "F"];
/// The width of the narrowest sticker in cells: the smallest usable one, and the smallest that is easy to read.
const MIN_WIDTH: Length = 1.25;
const LEGIBLE_WIDTH: Length = 2.7;

fn bounds(puzzle: Polyhedral) -> [Vec2; 2] {
    let geometry = puzzle.geometry();
    bounding_box(geometry.faces.iter().enumerate().flat_map(|(face, side)| {
        side.outline.0.iter().map(move |&at| geometry.net.project(face, at))
    }))
}

pub fn dimensions(puzzle: Polyhedral) -> Dimensions {
    let [min, max] = bounds(puzzle);
    let width = mesh(puzzle).tile_width();
    let (min_scale, legible_scale) = (MIN_WIDTH / width, LEGIBLE_WIDTH / width);
    Dimensions { extent: max - min, min_scale, legible_scale }
}

/// The size of the box around one face of a Megaminx's net, whichever way up it is.
fn pentagon_size() -> Vec2 {
    let geometry = Polyhedral::Megaminx.geometry();
    let [min, max] =
        bounding_box(geometry.faces[0].outline.0.iter().map(|&at| geometry.net.project(0, at)));
    Vec2::splat((max - min).max_element())
}

pub fn top_and_front_dimensions() -> Dimensions {
    Dimensions { extent: pentagon_size() * Vec2::new(2.0, 1.0), ..dimensions(Polyhedral::Megaminx) }
}

pub fn tile_action(tile: TileId, puzzle: Polyhedral) -> TileAction {
    let net = &puzzle.geometry().net;
    let face = mesh(puzzle).tiles[tile].facet;
    let project = |at, step| net.project(face, at + step) - net.project(face, at);
    TileAction::Drag(drag_turns(tile, puzzle, project))
}

pub fn draw(puzzle: Polyhedral, painter: &mut Painter) {
    let mut model = model(painter.view, puzzle, painter.palette);
    let scales = animate_turn(&mut model.styles, painter.view.turning);
    let net = &puzzle.geometry().net;
    let is_crowded = painter.layout.is_crowded();
    let face_scale = if is_crowded { CROWDED_FACE_SCALE } else { FACE_SCALE };
    let is_seen_at_a_slant = matches!(puzzle, Polyhedral::Skewb | Polyhedral::Fto);
    let width = model.mesh.tile_width() * face_scale * if is_seen_at_a_slant { 0.7 } else { 1.0 };
    let [min, _] = bounds(puzzle);
    for (face, facet) in model.mesh.facets.iter().enumerate() {
        let centre = net.project(face, facet.normal);
        let named = NAMED_FACES.iter().position(|name| *name == facet.name);
        painter.anchor = Anchor::new(match (painter.layout.puzzle, named) {
            (DiagramPuzzle::MegaminxTopAndFront, None) => continue,
            (DiagramPuzzle::MegaminxTopAndFront, Some(place)) => {
                pentagon_size() * Vec2::new(place as f32 + 0.5, 0.5)
            }
            _whole_net => centre - min,
        });
        let unfold = |point: Vec3| (net.project(face, point) - centre) * face_scale;
        painter.draw_plastic(&facet.corners.iter().copied().map(unfold).collect::<Vec<_>>(), width);
        for (id, tile) in model.mesh.tiles.iter().enumerate().filter(|(_, tile)| tile.facet == face)
        {
            let shrink = |&corner| unfold(tile.centre().lerp(corner, scales[id]));
            let corners: Vec<Vec2> = tile.corners.iter().map(shrink).collect();
            painter.draw_sticker(id, model.styles[id], &corners, width * scales[id]);
        }
        if puzzle == Polyhedral::Megaminx && named.is_some() {
            draw_name(&facet.name, painter);
        }
        for (rotation, steps) in model.arrows.iter().filter(|_| !is_crowded) {
            if let Some(track) = facet.arrow_track(rotation) {
                painter.draw_arrow(*steps, |point| unfold(track(point)));
            }
        }
    }
}

/// Writes a face's name on its centre, unless the centre already shows its colour's letter.
fn draw_name(face: &str, painter: &mut Painter) {
    if painter.palette.lettering.is_on() {
        return;
    }
    let label = painter.label(face, Vec2::ZERO, 0.45, painter.palette.on_colour).bold();
    let under = painter.scene.shapes().rfind(|shape| shape.outline.contains(label.at));
    let background = under.map(|shape| shape.paint).filter(|_| painter.layout.target.is_cells());
    painter.add_label(Label { background, ..label });
}

/// Stickers cannot slide in this diagram, so those that move shrink, and grow again in their new colours. Updates the
/// `styles` and returns the scale of each sticker.
fn animate_turn(styles: &mut [TileStyle], turning: Option<PartialTurn>) -> Vec<Fraction> {
    const MIN_SCALE: Fraction = 0.45;
    let Some(PartialTurn { step: Turn::Polyhedral(step), amount }) = turning else {
        return vec![1.0; styles.len()];
    };
    if let Some(whole_steps) = step.times(amount.round() as Steps) {
        whole_steps.permute(styles);
    }
    let size = 1.0 - 2.0 * (amount - amount.round()).abs() * (1.0 - MIN_SCALE);
    let moves = step.layer().destinations.iter().enumerate();
    moves.map(|(from, to)| if from == *to { 1.0 } else { size }).collect()
}
