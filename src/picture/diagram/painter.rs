//! Draws in a puzzle's own units, and gives every letter a cell of its own.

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

/// In columns and half rows.
const CELL: Vec2 = Vec2::new(1.0, 2.0);
/// Of a sticker's width.
const GAP: Share = 0.11;
const ROUNDING: Share = 0.1;
/// In cells: the narrowest gap that block characters keep, and the narrowest sticker that can spare it.
const GAP_IN_CELLS: Length = 0.7;
const NARROWEST_GAPPED: Length = 2.6;

pub struct Paper<'a> {
    pub portrait: &'a Portrait,
    pub inks: &'a Inks,
    pub layout: Sheet,
    pub scene: Scene,
    /// Positions are relative to this. Set it before drawing each part.
    pub anchor: Spot,
    /// Small parts are laid out from the middle of a cell, or of half of one, so that like parts look alike.
    grid: Option<Vec2>,
    lettered: HashSet<IVec2>,
}

/// Where a part of the picture lies: a face, a layer or a side.
#[derive(Clone, Copy)]
pub struct Spot {
    pub middle: Point,
    /// Under 1 across while the part is turning over.
    pub squash: Vec2,
}

impl Spot {
    pub fn at(middle: Point) -> Spot {
        Spot { middle, squash: Vec2::ONE }
    }
}

impl<'a> Paper<'a> {
    pub fn new(layout: Sheet, portrait: &'a Portrait, inks: &'a Inks) -> Self {
        let grid = match layout.grain {
            Grain::Cells if inks.lettering.is_on() => Some(CELL),
            Grain::Cells => layout.is_crowded().then_some(Vec2::ONE),
            Grain::Pixels => None,
        };
        let scene = Scene::new(layout.extent());
        let anchor = Spot::at(Vec2::ZERO);
        Paper { portrait, inks, layout, scene, anchor, grid, lettered: HashSet::new() }
    }

    fn place(&self, offset: Vec2) -> Point {
        let middle = self.anchor.middle * self.layout.scale;
        let middle = self.grid.map_or(middle, |grid| ((middle / grid).floor() + 0.5) * grid);
        middle + offset * self.anchor.squash * self.layout.scale
    }

    fn outline(&self, corners: &[Vec2], by: Length, radius: Length) -> Polygon {
        let corners: Vec<Vec3> = corners.iter().map(|corner| corner.extend(0.0)).collect();
        let placed: Vec<Point> =
            inset(&corners, by).map(|corner| self.place(corner.truncate())).collect();
        match self.layout.grain {
            Grain::Pixels => Polygon::rounded(&placed, radius * self.layout.scale.x),
            Grain::Cells => Polygon::sharp(placed),
        }
    }

    pub fn fill(&mut self, corners: &[Vec2], paint: Paint, part: Part) {
        let outline = Polygon::sharp(corners.iter().map(|&corner| self.place(corner)));
        self.scene.fill(outline, paint, part);
    }

    pub fn disc(&mut self, centre: Vec2, radius: Length, paint: Paint, part: Part) {
        let square = SQUARE.map(|corner| self.place(centre + corner * radius));
        self.scene.fill(Polygon::ellipse(square), paint, part);
    }

    /// What the stickers of this `width` lie on.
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

    /// `width` is that of the puzzle's narrowest.
    pub fn sticker(&mut self, tile: TileId, look: Look, corners: &[Vec2], width: Length) {
        let outline = self.outline(corners, self.gap(width) / 2.0, ROUNDING * width);
        self.scene.fill(outline, look.ink.lit, Part::Tile(tile));
        let height = 0.7 * width * self.layout.scale.x;
        if let Some(label) = look.label(self.place(centroid(corners)), height, self.inks) {
            self.write(label);
        }
    }

    pub fn label(&self, text: &str, at: Vec2, height: Length, paint: Paint) -> Label {
        Label::new(text, self.place(at), height * self.layout.scale.x, paint)
    }

    /// In cells it goes to the nearest one that is free.
    pub fn write(&mut self, mut label: Label) {
        if self.layout.grain.is_cells() {
            let middle_of = |cell: IVec2| (cell.as_vec2() + 0.5) * CELL;
            let own = (label.at / CELL).floor().as_ivec2();
            let last = (self.scene.size / CELL).ceil().as_ivec2() - 1;
            let near = iproduct!(-2..=2, -1..=1).map(|(x, y)| own + IVec2::new(x, y));
            let near = near.map(|cell| cell.min(last).max(IVec2::ZERO));
            let free = near.filter(|cell| !self.lettered.contains(cell));
            let distance = |cell: &IVec2| middle_of(*cell).distance(label.at);
            let cell = free.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(own);
            self.lettered.insert(cell);
            label.at = middle_of(cell);
        }
        self.scene.write(label);
    }

    /// `track` is as [`arrow::draw`] has it, from the middle of the spot.
    pub fn arrow(&mut self, heads: Heads, track: impl Fn(Vec2) -> Vec2) {
        let origin = self.place(Vec2::ZERO);
        let place = |point| origin + track(point) * self.layout.scale;
        arrow::draw(heads, place, self.layout.grain, self.inks, &mut self.scene);
    }
}
