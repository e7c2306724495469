//! What a frame put where, for whoever has to know after it is drawn.

use glam::Vec2;
use ratatui::layout::{Position, Rect};

use crate::context::input::{ClickTarget, MouseAction, MouseEvent, ScreenPoint};
use crate::cube::Sticker;
use crate::picture::solid::Projection;
use crate::picture::{
    DragTurn, FlatLayout, PuzzleView, RenderTarget, Scene, SolidPuzzle, TileAction, ViewOptions,
    Viewport,
};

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
    pub placing: Viewport,
    /// With `Pixels` its cells are left blank, for the terminal to be sent an image.
    pub grain: RenderTarget,
    pub subject: Subject,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Solid {
        body: SolidPuzzle,
        portrait: PuzzleView,
        staging: ViewOptions,
        lens: Projection,
        /// Where a drag orbits it.
        surroundings: Rect,
    },
    Net(PuzzleView, FlatLayout),
    Pegs,
    /// A chart, or lettering.
    Drawing,
}

#[derive(Clone, Debug, Default)]
pub struct FrameLayout {
    /// Later ones lie on top, and all of them on top of the figures.
    pub regions: Vec<(Rect, ClickTarget)>,
    pub figures: Vec<Figure>,
    pub charts: usize,
    pub popup: Option<Rect>,
    pub has_cursor: bool,
}

impl FrameLayout {
    pub fn mouse(&self, action: MouseAction, point: CellPoint) -> MouseEvent {
        let at: ScreenPoint = point * SPOTS_A_CELL;
        MouseEvent { action, at, over: self.target_at(point) }
    }

    fn target_at(&self, point: CellPoint) -> Option<ClickTarget> {
        let cell = Position::new(point.x as u16, point.y as u16);
        let region = self.regions.iter().rfind(|(area, _)| area.contains(cell));
        let in_figure = || self.figures.iter().find_map(|figure| figure.target_at(point, cell));
        region.map(|(_, target)| target.clone()).or_else(in_figure)
    }

    /// Whether it shows a puzzle that has no 3D view.
    pub fn is_only_flat(&self) -> bool {
        let is_flat =
            |portrait: &PuzzleView| SolidPuzzle::from_puzzle(portrait.state.puzzle()).is_none();
        self.figures
            .iter()
            .any(|figure| matches!(&figure.subject, Subject::Net(portrait, _) if is_flat(portrait)))
    }

    pub fn has_solid(&self) -> bool {
        self.figures.iter().any(|figure| matches!(figure.subject, Subject::Solid { .. }))
    }
}

impl Figure {
    fn target_at(&self, point: CellPoint, cell: Position) -> Option<ClickTarget> {
        let is_puzzle = !matches!(self.subject, Subject::Pegs | Subject::Drawing);
        let tile =
            is_puzzle.then(|| self.scene.nearest_tile(self.placing.to_scene(point))).flatten();
        let handle = match (&self.subject, tile) {
            (Subject::Solid { body, lens, .. }, Some(tile)) => {
                TileAction::Drag(body.drag_turns(tile, *lens))
            }
            (Subject::Solid { surroundings, .. }, None) => {
                return surroundings.contains(cell).then_some(ClickTarget::BesideCube);
            }
            (Subject::Net(_, layout), Some(tile)) => layout.tile_action(tile),
            (Subject::Net(..), None) | (Subject::Pegs | Subject::Drawing, _) => return None,
        };
        let on_screen = |grip: DragTurn| DragTurn {
            displacement: grip.displacement * self.placing.scale * SPOTS_A_CELL,
            ..grip
        };
        Some(match handle {
            TileAction::Drag(grips) => ClickTarget::Sticker(
                Sticker(u16::try_from(tile?).ok()?),
                grips.into_iter().map(on_screen).collect(),
            ),
            TileAction::Turn(turn) => ClickTarget::Turn(turn),
            TileAction::TogglePin(pin) => ClickTarget::Pin(pin),
        })
    }
}
