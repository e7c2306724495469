//! What a frame drew where. The mouse, the terminal's images and `:export` all need this after drawing.

use glam::Vec2;
use ratatui::layout::{Position, Rect};

use crate::context::input::{ClickTarget, MouseAction, MouseEvent};
use crate::cube::Sticker;
use crate::picture::solid::Projection;
use crate::picture::{
    FlatLayout, PuzzleView, RenderTarget, Scene, SolidPuzzle, TileAction, ViewOptions, Viewport,
};

/// A point on the screen in columns and rows, with fractions.
pub type CellPoint = Vec2;

/// The size of a cell, in the units of a `ScreenPoint`.
pub const POINTS_PER_CELL: Vec2 = Vec2::new(1.0, 2.0);

/// A picture on the screen.
#[derive(Clone, Debug)]
pub struct Figure {
    pub area: Rect,
    pub scene: Scene,
    /// Maps the scene to the screen's cells.
    pub viewport: Viewport,
    /// With `Pixels`, the cells are left blank and the terminal is sent an image.
    pub render_target: RenderTarget,
    pub content: FigureContent,
}

#[derive(Clone, Debug)]
pub enum FigureContent {
    Solid {
        solid: SolidPuzzle,
        view: PuzzleView,
        options: ViewOptions,
        projection: Projection,
        /// A drag that starts in here, beside the puzzle, moves the camera.
        room: Rect,
    },
    Net(PuzzleView, FlatLayout),
    Pegs,
    /// A chart, or large text.
    Drawing,
}

#[derive(Clone, Debug, Default)]
pub struct FrameLayout {
    /// Later regions lie on top of earlier ones, and all of them on top of the figures.
    pub regions: Vec<(Rect, ClickTarget)>,
    pub figures: Vec<Figure>,
    /// How many charts the Solves tab had room for.
    pub chart_count: usize,
    pub popup: Option<Rect>,
    pub has_cursor: bool,
}

impl FrameLayout {
    pub fn mouse_event(&self, action: MouseAction, point: CellPoint) -> MouseEvent {
        let cell = Position::new(point.x as u16, point.y as u16);
        let region = self.regions.iter().rfind(|(area, _)| area.contains(cell));
        let in_figure = || self.figures.iter().find_map(|figure| figure.target_at(point, cell));
        let over = region.map(|(_, target)| target.clone()).or_else(in_figure);
        MouseEvent { action, at: point * POINTS_PER_CELL, over }
    }

    /// Whether the frame shows a puzzle that has no 3D view.
    pub fn has_puzzle_without_3d(&self) -> bool {
        let is_flat = |view: &PuzzleView| SolidPuzzle::from_puzzle(view.state.puzzle()).is_none();
        let mut contents = self.figures.iter().map(|figure| &figure.content);
        contents.any(|content| matches!(content, FigureContent::Net(view, _) if is_flat(view)))
    }
}

impl Figure {
    fn target_at(&self, point: CellPoint, cell: Position) -> Option<ClickTarget> {
        let find_tile = || self.scene.nearest_tile(self.viewport.to_scene(point));
        let (tile, action) = match &self.content {
            FigureContent::Solid { solid, projection, room, .. } => match find_tile() {
                Some(tile) => (tile, TileAction::Drag(solid.drag_turns(tile, *projection))),
                None => return room.contains(cell).then_some(ClickTarget::BesideCube),
            },
            FigureContent::Net(_, layout) => find_tile().map(|i| (i, layout.tile_action(i)))?,
            FigureContent::Pegs | FigureContent::Drawing => return None,
        };
        Some(match action {
            TileAction::Drag(mut turns) => {
                for turn in &mut turns {
                    turn.displacement *= self.viewport.scale * POINTS_PER_CELL;
                }
                ClickTarget::Sticker(Sticker(u16::try_from(tile).ok()?), turns)
            }
            TileAction::Turn(turn) => ClickTarget::Turn(turn),
            TileAction::TogglePin(pin) => ClickTarget::Pin(pin),
        })
    }
}
