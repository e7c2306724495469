//! Lays a puzzle out for a picture file: the 3D view, the 2D view, or both side by side.

use std::time::Duration;

use glam::Vec2;
use strum::{VariantArray, VariantNames};

use super::camera::Staging;
use super::file::{MOST_MOVES, TooLong, Width};
use super::film::{self, Film};
use super::flat::Flat;
use super::palette::Inks;
use super::puzzle_view::{PieceColours, Portrait, Turning};
use super::scene::{Grain, Length, Scene, eased};
use super::solid::Body;
use crate::puzzle::{Moves, Puzzle, State};

const SIDE: Length = 100.0;
const MARGIN: Length = 2.0;
const BETWEEN_MOVES: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Views {
    #[strum(serialize = "3d")]
    Solid,
    Net,
    Both,
}

#[derive(Clone, Debug)]
pub struct Poster {
    pub views: Views,
    pub staging: Staging,
    pub outlined: Option<PieceColours>,
    pub inks: Inks,
}

impl Poster {
    pub fn usual_width(&self, puzzle: Puzzle) -> Width {
        match self.views {
            _ if puzzle == Puzzle::Square1 => 400,
            _ if puzzle == Puzzle::Clock => 800,
            Views::Solid => 600,
            Views::Net => 800,
            Views::Both => 1200,
        }
    }

    pub fn scene(&self, mut view: Portrait) -> Scene {
        if let Some(piece) = &self.outlined {
            view.outline(piece);
        }
        let puzzle = view.state.puzzle();
        let solid = Body::of(puzzle).filter(|_| self.views != Views::Net);
        let scene = solid.map(|solid| {
            let room = Vec2::new(2.0 * SIDE, SIDE);
            solid.scene(&view, solid.lens(self.staging, Grain::Pixels, room), &self.inks)
        });
        let has_net = scene.is_none() || self.views == Views::Both;
        let net = has_net.then(|| Flat::smooth(puzzle, Vec2::MAX).scene(&view, &self.inks));
        side_by_side(scene.into_iter().chain(net))
    }

    pub fn film(self, start: State, moves: Moves) -> Result<Film, TooLong> {
        if moves.len() > MOST_MOVES {
            return Err(TooLong);
        }
        let first = self.scene(Portrait::of(start.clone()));
        let mut state = start;
        let turns = moves.to_vec();
        let steps = turns.into_iter().map(move |turn| {
            state.apply(turn);
            (turn, state.clone())
        });
        Ok(film::from_moves(first, steps, BETWEEN_MOVES, move |(turn, after), progress| {
            let turning = (progress < 1.0).then(|| Turning::short_of(*turn, 1.0 - eased(progress)));
            self.scene(Portrait { turning, ..Portrait::of(after.clone()) })
        }))
    }
}

fn side_by_side(scenes: impl Iterator<Item = Scene>) -> Scene {
    let mut combined = Scene::new(Vec2::new(MARGIN, SIDE + 2.0 * MARGIN));
    for scene in scenes {
        let room = Vec2::new(SIDE * scene.size.x / scene.size.y, SIDE);
        combined.inset(scene, Vec2::new(combined.size.x, MARGIN), room);
        combined.size.x += room.x + MARGIN;
    }
    combined
}
