//! The meshes and the models of the Pyraminx, the Skewb and the Megaminx.

use std::f32::consts::TAU;
use std::sync::OnceLock;

use glam::{Vec2, Vec3};
use strum::VariantArray;

use super::{Facet, Form, Model, Tile, Twist};
use crate::picture::arrow::Heads;
use crate::picture::palette::Inks;
use crate::picture::puzzle_view::{Grip, Portrait, Travel, Turning};
use crate::picture::scene::{Length, TileId};
use crate::puzzle::Turn;
use crate::puzzle::carved::{self, Carved, Spelling};

/// The widest band of a layer that its arrow may use, measured from the cut.
const ARROW_BAND: Length = 0.7;
/// The shortest drag for one turn. A tip's sticker hardly moves, which would make dragging it too sensitive.
const SHORTEST_PULL: Length = 1.0;
/// Two directions count as parallel when the cosine between them is greater than this.
const ALIKE: f32 = 0.95;

pub fn model(view: &Portrait, puzzle: Carved, palette: &Inks) -> Model<'static> {
    let mesh = form(puzzle);
    Model {
        form: mesh,
        looks: (0..mesh.tiles.len()).map(|tile| view.look(tile, palette)).collect(),
        twist: view.turning.and_then(twist),
        arrows: view.arrow.and_then(arrow).into_iter().collect(),
    }
}

fn twist(Turning { layers: turn, by: amount }: Turning) -> Option<Twist> {
    let Turn::Carved(step) = turn else { return None };
    let layer = step.layer();
    let heights = layer.cut.unwrap_or(f32::MIN)..f32::MAX;
    let angle = -amount * TAU / layer.order as Travel;
    Some(Twist { axis: layer.axis, heights, angle })
}

fn arrow(turn: Turn) -> Option<(Twist, Heads)> {
    let Turn::Carved(step) = turn else { return None };
    let layer = step.layer();
    let levels = form(step.puzzle()).corners().map(|corner| corner.dot(layer.axis));
    let top = levels.fold(0.0, f32::max);
    let cut = layer.cut.unwrap_or(-ARROW_BAND / 2.0);
    let heights = cut..top.min(cut + ARROW_BAND);
    let rotation = twist(Turning::short_of(turn, -1.0))?;
    Some((Twist { heights, ..rotation }, Heads::of(step.steps())))
}

/// One turn for each direction in which the sticker can slide, preferring the thinnest layer. `project` maps a point
/// and a vector from that point to a vector in the scene.
pub fn grips(tile: TileId, puzzle: Carved, project: impl Fn(Vec3, Vec3) -> Vec2) -> Vec<Grip> {
    let mesh = form(puzzle);
    let centre = mesh.tiles[tile].middle();
    let normal = mesh.facets[mesh.tiles[tile].facet].normal;
    let slides = |step: &carved::Turn| {
        let is_plain = !step.is_rotation() && step.named().spelling == Spelling::Primes;
        is_plain && step.layer().holds(centre) && step.layer().axis.dot(normal) < ALIKE
    };
    let mut steps: Vec<carved::Turn> = puzzle.steps().filter(slides).collect();
    let cut = |step: &carved::Turn| step.layer().cut.unwrap_or_default();
    steps.sort_by(|a, b| cut(b).total_cmp(&cut(a)));

    let mut dirs: Vec<Vec3> = Vec::new();
    let mut turns = Vec::new();
    for step in steps {
        let layer = step.layer();
        let dir = normal.cross(layer.axis).normalize();
        if dirs.iter().all(|known| known.dot(dir).abs() < ALIKE) {
            let length = centre.cross(layer.axis).length() * TAU / layer.order as Travel;
            dirs.push(dir);
            let displacement = project(centre, dir * length.max(SHORTEST_PULL));
            turns.push(Grip { turn: step.into(), pull: displacement });
        }
    }
    turns
}

pub fn form(puzzle: Carved) -> &'static Form {
    const KINDS: usize = Carved::VARIANTS.len();
    static MESHES: [OnceLock<Form>; KINDS] = [const { OnceLock::new() }; KINDS];
    MESHES[puzzle as usize].get_or_init(|| {
        let carving = puzzle.carving();
        let facets = carving.faces.iter().map(|side| Facet {
            name: side.name.into(),
            corners: side.outline.0.clone(),
            normal: side.normal,
            right: Vec3::Y.cross(side.normal).try_normalize().unwrap_or(Vec3::X),
        });
        let tiles = carving.tiles.iter();
        let tiles = tiles.map(|tile| Tile { facet: tile.face, corners: tile.outline.0.clone() });
        Form { facets: facets.collect(), tiles: tiles.collect() }
    })
}
