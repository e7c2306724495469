//! The drawing operations that the diagrams share. They take positions in the puzzle's own units.

use std::collections::HashSet;

use glam::{IVec2, Vec2, Vec3};
use itertools::iproduct;

use super::Sheet;
use crate::picture::arrow::{self, Heads};
use crate::picture::geometry::{SQUARE, centroid, inset};
use crate::picture::palette::Inks;
use crate::picture::puzzle_view::{Look, Portrait};
use crate::picture::scene::{Grain, Label, Length, Part, Point, Polygon, Scene, Share, TileId};
use crate::settings::palette::Paint;

/// The size of a cell in scene units.
const CELL: Vec2 = Vec2::new(1.0, 2.0);
/// The gap between stickers and the radius of their corners, as fractions of a sticker's width.
const GAP: Share = 0.11;
const ROUNDING: Share = 0.1;
/// In cells: the narrowest gap that block characters can show, and the narrowest sticker that has room for a gap.
const GAP_IN_CELLS: Length = 0.7;
const NARROWEST_GAPPED: Length = 2.6;

pub struct Paper<'a> {
    pub portrait: &'a Portrait,
    pub inks: &'a Inks,
    pub layout: Sheet,
    pub scene: Scene,
    /// Positions are relative to this. Set it before drawing each part.
    pub anchor: Spot,
    /// If set, anchors snap to the centres of this grid of cells or half cells, so that equal parts look the same.
    grid: Option<Vec2>,
    lettered: HashSet<IVec2>,
}

/// The origin of one part of the diagram: a face, a layer or a side.
#[derive(Clone, Copy)]
pub struct Spot {
    pub middle: Point,
    /// A scale that is less than 1 on one axis while the part flips over.
    pub squash: Vec2,
}

impl Spot {
    pub fn at(centre: Point) -> Spot {
        Spot { middle: centre, squash: Vec2::ONE }
    }
}

impl<'a> Paper<'a> {
    pub fn new(layout: Sheet, view: &'a Portrait, palette: &'a Inks) -> Self {
        let grid = match layout.grain {
            Grain::Cells if palette.lettering.is_on() => Some(CELL),
            Grain::Cells => layout.is_crowded().then_some(Vec2::ONE),
            Grain::Pixels => None,
        };
        let scene = Scene::new(layout.extent());
        let anchor = Spot::at(Vec2::ZERO);
        Paper {
            portrait: view,
            inks: palette,
            layout,
            scene,
            anchor,
            grid,
            lettered: HashSet::new(),
        }
    }

    fn place(&self, offset: Vec2) -> Point {
        let centre = self.anchor.middle * self.layout.scale;
        let centre = self.grid.map_or(centre, |grid| ((centre / grid).floor() + 0.5) * grid);
        centre + offset * self.anchor.squash * self.layout.scale
    }

    fn outline(&self, corners: &[Vec2], margin: Length, radius: Length) -> Polygon {
        let corners: Vec<Vec3> = corners.iter().map(|corner| corner.extend(0.0)).collect();
        let placed: Vec<Point> =
            inset(&corners, margin).map(|corner| self.place(corner.truncate())).collect();
        match self.layout.grain {
            Grain::Pixels => Polygon::rounded(&placed, radius * self.layout.scale.x),
            Grain::Cells => Polygon::sharp(placed),
        }
    }

    pub fn fill(&mut self, corners: &[Vec2], paint: Paint, kind: Part) {
        let outline = Polygon::sharp(corners.iter().map(|&corner| self.place(corner)));
        self.scene.fill(outline, paint, kind);
    }

    pub fn disc(&mut self, centre: Vec2, radius: Length, paint: Paint, kind: Part) {
        let square = SQUARE.map(|corner| self.place(centre + corner * radius));
        self.scene.fill(Polygon::ellipse(square), paint, kind);
    }

    /// Draws the plastic behind stickers of this `width`.
    pub fn plastic(&mut self, corners: &[Vec2], width: Length) {
        let outline = self.outline(corners, -self.gap(width) / 2.0, 2.0 * ROUNDING * width);
        self.scene.fill(outline, self.inks.plastic, Part::Body);
    }

    fn gap(&self, width: Length) -> Length {
        let scale = self.layout.scale.min_element();
        match self.layout.grain {
            Grain::Pixels => GAP * width,
            Grain::Cells if width * scale < NARROWEST_GAPPED => 0.0,
            Grain::Cells => (GAP * width).max(GAP_IN_CELLS / scale),
        }
    }

    /// `width` is the width of the puzzle's narrowest sticker.
    pub fn sticker(&mut self, tile: TileId, style: Look, corners: &[Vec2], width: Length) {
        let outline = self.outline(corners, self.gap(width) / 2.0, ROUNDING * width);
        self.scene.fill(outline, style.ink.lit, Part::Tile(tile));
        let height = 0.7 * width * self.layout.scale.x;
        if let Some(label) = style.label(self.place(centroid(corners)), height, self.inks) {
            self.write(label);
        }
    }

    pub fn label(&self, text: &str, offset: Vec2, height: Length, paint: Paint) -> Label {
        Label::new(text, self.place(offset), height * self.layout.scale.x, paint)
    }

    /// In cells, the label moves to the nearest free cell, so that letters do not overwrite each other.
    pub fn write(&mut self, mut label: Label) {
        if self.layout.grain.is_cells() {
            let cell_centre = |cell: IVec2| (cell.as_vec2() + 0.5) * CELL;
            let ideal = (label.at / CELL).floor().as_ivec2();
            let last = (self.scene.size / CELL).ceil().as_ivec2() - 1;
            let near = iproduct!(-2..=2, -1..=1).map(|(x, y)| ideal + IVec2::new(x, y));
            let near = near.map(|cell| cell.min(last).max(IVec2::ZERO));
            let free = near.filter(|cell| !self.lettered.contains(cell));
            let distance = |cell: &IVec2| cell_centre(*cell).distance(label.at);
            let cell = free.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(ideal);
            self.lettered.insert(cell);
            label.at = cell_centre(cell);
        }
        self.scene.write(label);
    }

    /// `track` is the mapping that [`arrow::draw`] needs, but to an offset from the anchor.
    pub fn arrow(&mut self, heads: Heads, track: impl Fn(Vec2) -> Vec2) {
        let origin = self.place(Vec2::ZERO);
        let to_scene = |point| origin + track(point) * self.layout.scale;
        arrow::draw(heads, to_scene, self.layout.grain, self.inks, &mut self.scene);
    }
}
