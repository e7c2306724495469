//! The meshes and the models of the Pyraminx, the Skewb, the Megaminx and the FTO.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use glam::{Vec2, Vec3};
use strum::VariantArray;

use super::{Facet, LayerRotation, Mesh, Model, Tile};
use crate::picture::palette::ResolvedPalette;
use crate::picture::puzzle_view::{DragTurn, PartialTurn, PuzzleView, TurnSteps};
use crate::picture::scene::{Length, TileId};
use crate::puzzle::polyhedral::{self, MoveSyntax, Polyhedral};
use crate::puzzle::{Steps, Turn};

/// The widest band of a layer that its arrow may use, measured from the cut.
const MAX_ARROW_WIDTH: Length = 0.7;
/// The shortest drag for one turn. A tip's sticker hardly moves, which would make dragging it too sensitive.
const MIN_DRAG: Length = 1.0;
/// Two directions count as parallel when the cosine between them is greater than this.
const PARALLEL_COSINE: f32 = 0.95;

pub fn model(view: &PuzzleView, puzzle: Polyhedral, palette: &ResolvedPalette) -> Model<'static> {
    let mesh = mesh(puzzle);
    Model {
        mesh,
        styles: (0..mesh.tiles.len()).map(|tile| view.tile_style(tile, palette)).collect(),
        rotation: view.turning.and_then(layer_rotation),
        arrows: view.arrow.and_then(arrow).into_iter().collect(),
    }
}

fn layer_rotation(PartialTurn { step: turn, amount }: PartialTurn) -> Option<LayerRotation> {
    let Turn::Polyhedral(step) = turn else { return None };
    let layer = step.layer();
    let angle = -amount * TAU / layer.order as TurnSteps;
    Some(LayerRotation { axis: layer.axis, heights: layer.heights.clone(), angle })
}

fn arrow(turn: Turn) -> Option<(LayerRotation, Steps)> {
    let Turn::Polyhedral(step) = turn else { return None };
    let layer = step.layer();
    let levels = mesh(step.puzzle()).corners().map(|corner| corner.dot(layer.axis));
    let top = levels.fold(0.0, f32::max).min(layer.heights.end);
    let cut = step.named_layer().cut.unwrap_or(-MAX_ARROW_WIDTH / 2.0);
    let heights = cut..top.min(cut + MAX_ARROW_WIDTH);
    let rotation = layer_rotation(PartialTurn::remaining(turn, -1.0))?;
    Some((LayerRotation { heights, ..rotation }, step.steps()))
}

/// One turn for each direction in which the sticker can slide, preferring the thinnest layer. `project` maps a point
/// and a vector from that point to a vector in the scene.
pub fn drag_turns(
    tile: TileId,
    puzzle: Polyhedral,
    project: impl Fn(Vec3, Vec3) -> Vec2,
) -> Vec<DragTurn> {
    let mesh = mesh(puzzle);
    let centre = mesh.tiles[tile].centre();
    let normal = mesh.facets[mesh.tiles[tile].facet].normal;
    let slides = |step: &polyhedral::Turn| {
        let is_plain = !step.is_rotation() && step.named_layer().syntax == MoveSyntax::Primes;
        is_plain && step.layer().contains(centre) && step.layer().axis.dot(normal) < PARALLEL_COSINE
    };
    let mut steps: Vec<polyhedral::Turn> = puzzle.basic_turns().filter(slides).collect();
    let heights = |step: &polyhedral::Turn| &step.layer().heights;
    steps.sort_by(|a, b| {
        let (a, b) = (heights(a), heights(b));
        b.start.total_cmp(&a.start).then(a.end.total_cmp(&b.end))
    });

    let mut dirs: Vec<Vec3> = Vec::new();
    let mut turns = Vec::new();
    for step in steps {
        let layer = step.layer();
        let dir = normal.cross(layer.axis).normalize();
        if dirs.iter().all(|known| known.dot(dir).abs() < PARALLEL_COSINE) {
            let length = centre.cross(layer.axis).length() * TAU / layer.order as TurnSteps;
            dirs.push(dir);
            let displacement = project(centre, dir * length.max(MIN_DRAG));
            turns.push(DragTurn { turn: step.into(), displacement });
        }
    }
    turns
}

pub fn mesh(puzzle: Polyhedral) -> &'static Mesh {
    const KINDS: usize = Polyhedral::VARIANTS.len();
    static MESHES: [OnceLock<Mesh>; KINDS] = [const { OnceLock::new() }; KINDS];
    MESHES[puzzle as usize].get_or_init(|| {
        let geometry = puzzle.geometry();
        let facets = geometry.faces.iter().map(|face| Facet {
            name: face.name.into(),
            corners: face.outline.0.clone(),
            normal: face.normal,
            right: Vec3::Y.cross(face.normal).try_normalize().unwrap_or(Vec3::X),
        });
        let tiles = geometry.stickers.iter();
        let tiles = tiles.map(|tile| Tile { facet: tile.face, corners: tile.outline.0.clone() });
        Mesh { facets: facets.collect(), tiles: tiles.collect() }
    })
}
