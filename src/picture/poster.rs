//! A cube laid out for a file.

use std::time::Duration;

use glam::Vec2;
use strum::{VariantArray, VariantNames};

use super::camera::Staging;
use super::cube;
use super::file::{MOST_MOVES, TooLong, Width};
use super::film::{self, Film, Frame};
use super::inks::Inks;
use super::net::{self, NetLayout};
use super::portrait::{PieceColours, Portrait, Turning};
use super::scene::{Grain, Length, Scene, eased};
use crate::cube::{Cube, Move};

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
    pub fn usual_width(&self) -> Width {
        match self.views {
            Views::Solid => 600,
            Views::Net => 800,
            Views::Both => 1200,
        }
    }

    pub fn scene(&self, mut portrait: Portrait) -> Scene {
        if let Some(piece) = &self.outlined {
            portrait.outline(piece);
        }
        let size = portrait.cube.size();
        let lens = cube::lens(size, self.staging, Grain::Pixels, Vec2::new(2.0 * SIDE, SIDE));
        let solid = || cube::scene(&portrait, self.staging, lens, Grain::Pixels, &self.inks);
        let net = || net::scene(&portrait, NetLayout::smooth(size), &self.inks);
        side_by_side(match self.views {
            Views::Solid => vec![solid()],
            Views::Net => vec![net()],
            Views::Both => vec![solid(), net()],
        })
    }

    pub fn film(self, start: Cube, moves: Vec<Move>) -> Result<Film, TooLong> {
        if moves.len() > MOST_MOVES {
            return Err(TooLong);
        }
        let first = Frame { scene: self.scene(Portrait::of(&start)), lasts: film::REST };
        let count = moves.len();
        let mut cube = start;
        let turns = (1..).zip(moves).flat_map(move |(number, turn)| {
            cube.apply(turn);
            let pause = if number == count { film::REST } else { BETWEEN_MOVES };
            let frame = |(done, lasts)| {
                let turning = (done < 1.0).then(|| Turning::short_of(turn, 1.0 - eased(done)));
                Frame { scene: self.scene(Portrait { turning, ..Portrait::of(&cube) }), lasts }
            };
            film::beats(pause).map(frame).collect::<Vec<_>>()
        });
        Ok(Box::new(std::iter::once(first).chain(turns)))
    }
}

fn side_by_side(parts: Vec<Scene>) -> Scene {
    let mut whole = Scene::new(Vec2::new(MARGIN, SIDE + 2.0 * MARGIN));
    for part in parts {
        let room = Vec2::new(SIDE * part.size.x / part.size.y, SIDE);
        whole.inset(part, Vec2::new(whole.size.x, MARGIN), room);
        whole.size.x += room.x + MARGIN;
    }
    whole
}
