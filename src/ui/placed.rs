//! What a frame put where, for whoever has to know after it is drawn.

use glam::Vec2;
use ratatui::layout::{Position, Rect};

use crate::app::mouse::{Deed, Mouse, Spot, Target};
use crate::cube::Sticker;
use crate::picture::net::{self, NetLayout};
use crate::picture::solid::Lens;
use crate::picture::{Grain, Grip, Placing, Portrait, Scene, Staging, cube};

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
        portrait: Portrait,
        staging: Staging,
        lens: Lens,
        /// Where a drag orbits it.
        surroundings: Rect,
    },
    Net(Portrait, NetLayout),
    Pegs,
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

    pub fn has_solid(&self) -> bool {
        self.figures.iter().any(|figure| matches!(figure.subject, Subject::Solid { .. }))
    }
}

impl Figure {
    fn target_at(&self, point: CellPoint, cell: Position) -> Option<Target> {
        let tile = || self.scene.tile_near(self.placing.in_scene(point));
        let sticker = || Some(Sticker(u16::try_from(tile()?).ok()?));
        let held = |sticker, grips: Vec<Grip>| {
            let on_screen =
                |grip: Grip| Grip { pull: grip.pull * self.placing.scale * SPOTS_A_CELL, ..grip };
            Target::Sticker(sticker, grips.into_iter().map(on_screen).collect())
        };
        match &self.subject {
            Subject::Solid { portrait, lens, surroundings, .. } => match sticker() {
                Some(sticker) => {
                    Some(held(sticker, cube::grips(sticker, portrait.cube.size(), *lens)))
                }
                None => surroundings.contains(cell).then_some(Target::BesideCube),
            },
            Subject::Net(_, layout) => sticker().map(|it| held(it, net::grips(it, *layout))),
            Subject::Pegs => None,
        }
    }
}
