//! The drawing operations that the diagrams share. They take positions in the puzzle's own units.

use std::collections::HashSet;

use glam::{IVec2, Vec2, Vec3};
use itertools::iproduct;

use super::DiagramLayout;
use crate::picture::arrow;
use crate::picture::geometry::{SQUARE, centroid, inset};
use crate::picture::palette::ResolvedPalette;
use crate::picture::puzzle_view::{PuzzleView, TileStyle};
use crate::picture::scene::{
    Fraction, Label, Length, Point, Polygon, RenderTarget, Scene, ShapeKind, TileId,
};
use crate::puzzle::Steps;
use crate::settings::palette::TermColour;

/// The size of a cell in scene units.
const CELL: Vec2 = Vec2::new(1.0, 2.0);
/// The gap between stickers and the radius of their corners, as fractions of a sticker's width.
const GAP: Fraction = 0.11;
const ROUNDING: Fraction = 0.1;
/// In cells: the narrowest gap that block characters can show, and the narrowest sticker that has room for a gap.
const MIN_CELL_GAP: Length = 0.55;
const MIN_WIDTH_FOR_GAP: Length = 2.0;

pub struct Painter<'a> {
    pub view: &'a PuzzleView,
    pub palette: &'a ResolvedPalette,
    pub layout: DiagramLayout,
    pub scene: Scene,
    /// Positions are relative to this. Set it before drawing each part.
    pub anchor: Anchor,
    /// If set, anchors snap to the centres of this grid of cells or half cells, so that equal parts look the same.
    grid: Option<Vec2>,
    used_cells: HashSet<IVec2>,
}

/// The origin of one part of the diagram: a face, a layer or a side.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub centre: Point,
    /// A scale that is less than 1 on one axis while the part flips over.
    pub squash: Vec2,
}

impl Anchor {
    pub fn new(centre: Point) -> Anchor {
        Anchor { centre, squash: Vec2::ONE }
    }
}

impl<'a> Painter<'a> {
    pub fn new(layout: DiagramLayout, view: &'a PuzzleView, palette: &'a ResolvedPalette) -> Self {
        let grid = match layout.target {
            RenderTarget::Cells if palette.lettering.is_on() => Some(CELL),
            RenderTarget::Cells => layout.is_crowded().then_some(Vec2::ONE),
            RenderTarget::Pixels => None,
        };
        let scene = Scene::new(layout.extent());
        let anchor = Anchor::new(Vec2::ZERO);
        Painter { view, palette, layout, scene, anchor, grid, used_cells: HashSet::new() }
    }

    fn to_scene(&self, offset: Vec2) -> Point {
        let centre = self.anchor.centre * self.layout.scale;
        let centre = self.grid.map_or(centre, |grid| ((centre / grid).floor() + 0.5) * grid);
        centre + offset * self.anchor.squash * self.layout.scale
    }

    fn outline(&self, corners: &[Vec2], margin: Length, radius: Length) -> Polygon {
        let corners: Vec<Vec3> = corners.iter().map(|corner| corner.extend(0.0)).collect();
        let placed: Vec<Point> =
            inset(&corners, margin).map(|corner| self.to_scene(corner.truncate())).collect();
        match self.layout.target {
            RenderTarget::Pixels => Polygon::rounded(&placed, radius * self.layout.scale.x),
            RenderTarget::Cells => Polygon::sharp(placed),
        }
    }

    pub fn fill(&mut self, corners: &[Vec2], paint: TermColour, kind: ShapeKind) {
        let outline = Polygon::sharp(corners.iter().map(|&corner| self.to_scene(corner)));
        self.scene.fill(outline, paint, kind);
    }

    pub fn draw_disc(&mut self, centre: Vec2, radius: Length, paint: TermColour, kind: ShapeKind) {
        let square = SQUARE.map(|corner| self.to_scene(centre + corner * radius));
        self.scene.fill(Polygon::ellipse(square), paint, kind);
    }

    /// Draws the plastic behind stickers of this `width`.
    pub fn draw_plastic(&mut self, corners: &[Vec2], width: Length) {
        let outline = self.outline(corners, -self.gap(width) / 2.0, 2.0 * ROUNDING * width);
        self.scene.fill(outline, self.palette.plastic, ShapeKind::Body);
    }

    /// The gap between stickers of this `width`. It is 0 where cells are too coarse to show one.
    pub fn gap(&self, width: Length) -> Length {
        let scale = self.layout.scale.min_element();
        match self.layout.target {
            RenderTarget::Pixels => GAP * width,
            RenderTarget::Cells if width * scale < MIN_WIDTH_FOR_GAP => 0.0,
            RenderTarget::Cells => (GAP * width).max(MIN_CELL_GAP / scale),
        }
    }

    /// `width` is the width of the puzzle's narrowest sticker.
    pub fn draw_sticker(
        &mut self,
        tile: TileId,
        style: TileStyle,
        corners: &[Vec2],
        width: Length,
    ) {
        let outline = self.outline(corners, self.gap(width) / 2.0, ROUNDING * width);
        self.scene.fill(outline, style.material.lit, ShapeKind::Tile(tile));
        let height = 0.7 * width * self.layout.scale.x;
        if let Some(label) = style.label(self.to_scene(centroid(corners)), height, self.palette) {
            self.add_label(label);
        }
    }

    pub fn label(&self, text: &str, offset: Vec2, height: Length, paint: TermColour) -> Label {
        Label::new(text, self.to_scene(offset), height * self.layout.scale.x, paint)
    }

    /// In cells, the label moves to the nearest free cell, so that letters do not overwrite each other.
    pub fn add_label(&mut self, mut label: Label) {
        if self.layout.target.is_cells() {
            let cell_centre = |cell: IVec2| (cell.as_vec2() + 0.5) * CELL;
            let ideal = (label.at / CELL).floor().as_ivec2();
            let last = (self.scene.size / CELL).ceil().as_ivec2() - 1;
            let near = iproduct!(-2..=2, -1..=1).map(|(x, y)| ideal + IVec2::new(x, y));
            let near = near.map(|cell| cell.min(last).max(IVec2::ZERO));
            let free = near.filter(|cell| !self.used_cells.contains(cell));
            let distance = |cell: &IVec2| cell_centre(*cell).distance(label.at);
            let cell = free.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(ideal);
            self.used_cells.insert(cell);
            label.at = cell_centre(cell);
        }
        self.scene.add_label(label);
    }

    /// `track` is the mapping that [`arrow::draw`] needs, but to an offset from the anchor.
    pub fn draw_arrow(&mut self, steps: Steps, track: impl Fn(Vec2) -> Vec2) {
        let origin = self.to_scene(Vec2::ZERO);
        let to_scene = |point| origin + track(point) * self.layout.scale;
        arrow::draw(steps, to_scene, self.layout.target, self.palette, &mut self.scene);
    }
}
