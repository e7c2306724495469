//! Lays a puzzle out for a picture file: the 3D view, the 2D view, or both side by side.

use std::time::Duration;

use glam::Vec2;
use strum::{VariantArray, VariantNames};

use super::animation::{self, Frames};
use super::camera::ViewOptions;
use super::file::{MAX_MOVES, TooLongError, Width};
use super::flat::FlatLayout;
use super::palette::ResolvedPalette;
use super::puzzle_view::{PartialTurn, PieceColours, PuzzleView};
use super::scene::{Length, RenderTarget, Scene, ease_in_out};
use super::solid::SolidPuzzle;
use crate::puzzle::{Moves, Puzzle, PuzzleState};

const VIEW_HEIGHT: Length = 100.0;
const MARGIN: Length = 2.0;
const MOVE_PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Views {
    #[strum(serialize = "3d")]
    Solid,
    Net,
    Both,
}

#[derive(Clone, Debug)]
pub struct PuzzleExport {
    pub views: Views,
    pub options: ViewOptions,
    pub outlined: Option<PieceColours>,
    pub palette: ResolvedPalette,
}

impl PuzzleExport {
    pub fn default_width(&self, puzzle: Puzzle) -> Width {
        match self.views {
            _ if puzzle == Puzzle::Square1 => 400,
            _ if puzzle == Puzzle::Clock => 800,
            Views::Solid => 600,
            Views::Net => 800,
            Views::Both => 1200,
        }
    }

    pub fn draw(&self, mut view: PuzzleView) -> Scene {
        if let Some(piece) = &self.outlined {
            view.outline_piece(piece);
        }
        let puzzle = view.state.puzzle();
        let solid = SolidPuzzle::from_puzzle(puzzle).filter(|_| self.views != Views::Net);
        let scene = solid.map(|solid| {
            let room = Vec2::new(2.0 * VIEW_HEIGHT, VIEW_HEIGHT);
            let projection = solid.projection(self.options, RenderTarget::Pixels, room);
            solid.draw(&view, projection, &self.palette)
        });
        let has_net = scene.is_none() || self.views == Views::Both;
        let net =
            has_net.then(|| FlatLayout::for_pixels(puzzle, Vec2::MAX).draw(&view, &self.palette));
        side_by_side(scene.into_iter().chain(net))
    }

    pub fn animate(self, start: PuzzleState, moves: Moves) -> Result<Frames, TooLongError> {
        if moves.len() > MAX_MOVES {
            return Err(TooLongError);
        }
        let first = self.draw(PuzzleView::new(start.clone()));
        let mut state = start;
        let turns = moves.to_vec();
        let steps = turns.into_iter().map(move |turn| {
            state.apply(turn);
            (turn, state.clone())
        });
        Ok(animation::from_moves(first, steps, MOVE_PAUSE, move |(turn, after), progress| {
            let turning = (progress < 1.0)
                .then(|| PartialTurn::remaining(*turn, 1.0 - ease_in_out(progress)));
            self.draw(PuzzleView { turning, ..PuzzleView::new(after.clone()) })
        }))
    }
}

fn side_by_side(scenes: impl Iterator<Item = Scene>) -> Scene {
    let mut combined = Scene::new(Vec2::new(MARGIN, VIEW_HEIGHT + 2.0 * MARGIN));
    for scene in scenes {
        let room = Vec2::new(VIEW_HEIGHT * scene.size.x / scene.size.y, VIEW_HEIGHT);
        combined.embed(scene, Vec2::new(combined.size.x, MARGIN), room);
        combined.size.x += room.x + MARGIN;
    }
    combined
}
