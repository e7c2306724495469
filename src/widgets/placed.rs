//! What a frame put where, for whoever has to know after it is drawn.

use glam::Vec2;
use ratatui::layout::{Position, Rect};

use crate::context::input::{Deed, Mouse, Spot, Target};
use crate::cube::Sticker;
use crate::picture::solid::Lens;
use crate::picture::{Body, Flat, Grain, Grip, Handle, Placing, Portrait, Scene, Staging};

/// A place on the screen in columns and rows, and parts of them.
pub type CellPoint = Vec2;

/// The size of a cell, in the units of a `Spot`.
pub const SPOTS_A_CELL: Vec2 = Vec2::new(1.0, 2.0);

/// A picture on the screen.
#[derive(Clone, Debug)]
pub struct Figure {
    pub area: Rect,
    pub scene: Scene,
    /// From the scene to the screen's cells.
    pub placing: Placing,
    /// With `Pixels` its cells are left blank, for the terminal to be sent an image.
    pub grain: Grain,
    pub subject: Subject,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Solid {
        body: Body,
        portrait: Portrait,
        staging: Staging,
        lens: Lens,
        /// Where a drag orbits it.
        surroundings: Rect,
    },
    Net(Portrait, Flat),
    Pegs,
    /// A chart, or lettering.
    Drawing,
}

#[derive(Clone, Debug, Default)]
pub struct Placed {
    /// Later ones lie on top, and all of them on top of the figures.
    pub regions: Vec<(Rect, Target)>,
    pub figures: Vec<Figure>,
    pub charts: usize,
    pub popup: Option<Rect>,
    pub has_cursor: bool,
}

impl Placed {
    pub fn mouse(&self, deed: Deed, point: CellPoint) -> Mouse {
        let at: Spot = point * SPOTS_A_CELL;
        Mouse { deed, at, over: self.target_at(point) }
    }

    fn target_at(&self, point: CellPoint) -> Option<Target> {
        let cell = Position::new(point.x as u16, point.y as u16);
        let region = self.regions.iter().rfind(|(area, _)| area.contains(cell));
        let in_figure = || self.figures.iter().find_map(|figure| figure.target_at(point, cell));
        region.map(|(_, target)| target.clone()).or_else(in_figure)
    }

    /// Whether it shows a puzzle that has no 3D view.
    pub fn is_only_flat(&self) -> bool {
        let is_flat = |portrait: &Portrait| Body::of(portrait.state.puzzle()).is_none();
        self.figures
            .iter()
            .any(|figure| matches!(&figure.subject, Subject::Net(portrait, _) if is_flat(portrait)))
    }

    pub fn has_solid(&self) -> bool {
        self.figures.iter().any(|figure| matches!(figure.subject, Subject::Solid { .. }))
    }
}

impl Figure {
    fn target_at(&self, point: CellPoint, cell: Position) -> Option<Target> {
        let is_puzzle = !matches!(self.subject, Subject::Pegs | Subject::Drawing);
        let tile = is_puzzle.then(|| self.scene.tile_near(self.placing.in_scene(point))).flatten();
        let handle = match (&self.subject, tile) {
            (Subject::Solid { body, lens, .. }, Some(tile)) => {
                Handle::Grips(body.grips(tile, *lens))
            }
            (Subject::Solid { surroundings, .. }, None) => {
                return surroundings.contains(cell).then_some(Target::BesideCube);
            }
            (Subject::Net(_, layout), Some(tile)) => layout.handle(tile),
            (Subject::Net(..), None) | (Subject::Pegs | Subject::Drawing, _) => return None,
        };
        let on_screen =
            |grip: Grip| Grip { pull: grip.pull * self.placing.scale * SPOTS_A_CELL, ..grip };
        Some(match handle {
            Handle::Grips(grips) => Target::Sticker(
                Sticker(u16::try_from(tile?).ok()?),
                grips.into_iter().map(on_screen).collect(),
            ),
            Handle::Turn(turn) => Target::Turn(turn),
            Handle::Pin(pin) => Target::Pin(pin),
        })
    }
}
