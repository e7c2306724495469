//! The Pyraminx, the Skewb and the Megaminx as solids.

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

/// The most of a layer that its arrow takes, measured from the cut.
const ARROW_BAND: Length = 0.7;
/// A tip's sticker hardly moves, and a hand needs more room than that.
const SHORTEST_PULL: Length = 1.0;
/// Two ways whose cosine is greater are the same to a hand.
const ALIKE: f32 = 0.95;

pub fn model(portrait: &Portrait, puzzle: Carved, inks: &Inks) -> Model<'static> {
    let form = form(puzzle);
    Model {
        form,
        looks: (0..form.tiles.len()).map(|tile| portrait.look(tile, inks)).collect(),
        twist: portrait.turning.and_then(twist),
        arrows: portrait.arrow.and_then(arrow).into_iter().collect(),
    }
}

fn twist(Turning { layers, by }: Turning) -> Option<Twist> {
    let Turn::Carved(step) = layers else { return None };
    let layer = step.layer();
    let heights = layer.cut.unwrap_or(f32::MIN)..f32::MAX;
    let angle = -by * TAU / layer.order as Travel;
    Some(Twist { axis: layer.axis, heights, angle })
}

fn arrow(turn: Turn) -> Option<(Twist, Heads)> {
    let Turn::Carved(own) = turn else { return None };
    let layer = own.layer();
    let levels = form(own.puzzle()).corners().map(|corner| corner.dot(layer.axis));
    let top = levels.fold(0.0, f32::max);
    let cut = layer.cut.unwrap_or(-ARROW_BAND / 2.0);
    let heights = cut..top.min(cut + ARROW_BAND);
    let rotation = twist(Turning::short_of(turn, -1.0))?;
    Some((Twist { heights, ..rotation }, Heads::of(own.steps())))
}

/// One for each way that the sticker can slide, the thinnest layer first. `along` shows a step from a point.
pub fn grips(tile: TileId, puzzle: Carved, along: impl Fn(Vec3, Vec3) -> Vec2) -> Vec<Grip> {
    let form = form(puzzle);
    let at = form.tiles[tile].middle();
    let normal = form.facets[form.tiles[tile].facet].normal;
    let slides = |step: &carved::Turn| {
        let is_plain = !step.is_rotation() && step.named().spelling == Spelling::Primes;
        is_plain && step.layer().holds(at) && step.layer().axis.dot(normal) < ALIKE
    };
    let mut steps: Vec<carved::Turn> = puzzle.steps().filter(slides).collect();
    let cut = |step: &carved::Turn| step.layer().cut.unwrap_or_default();
    steps.sort_by(|first, second| cut(second).total_cmp(&cut(first)));

    let mut ways: Vec<Vec3> = Vec::new();
    let mut grips = Vec::new();
    for step in steps {
        let layer = step.layer();
        let way = normal.cross(layer.axis).normalize();
        if ways.iter().all(|known| known.dot(way).abs() < ALIKE) {
            let length = at.cross(layer.axis).length() * TAU / layer.order as Travel;
            ways.push(way);
            let pull = along(at, way * length.max(SHORTEST_PULL));
            grips.push(Grip { turn: step.into(), pull });
        }
    }
    grips
}

pub fn form(puzzle: Carved) -> &'static Form {
    const KINDS: usize = Carved::VARIANTS.len();
    static FORMS: [OnceLock<Form>; KINDS] = [const { OnceLock::new() }; KINDS];
    FORMS[puzzle as usize].get_or_init(|| {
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
