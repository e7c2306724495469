//! The 3D view of a twisty puzzle.
//!
//! The mesh is split into slabs at the turning layers, and these are drawn back to front (the painter's algorithm).
//! Each slab is drawn as its silhouette in plastic, then the cuts that face the camera, then its visible stickers.

mod cube;
mod mesh;
pub(super) mod polyhedral;
mod projection;
mod puzzle;

use glam::{Vec2, Vec3};

pub use mesh::{Facet, LayerRotation, Mesh, Tile};
pub use projection::Projection;
pub use puzzle::SolidPuzzle;

use self::mesh::Slab;
use self::projection::FLOAT_SCALE;
use super::arrow;
use super::geometry::{SQUARE, centroid, convex_hull, inset};
use super::palette::ResolvedPalette;
use super::puzzle_view::TileStyle;
use super::scene::{
    Fraction, Label, Length, Polygon, RenderTarget, Scene, ShapeKind, TileId, Vertex,
};
use crate::puzzle::Steps;

/// The gap between stickers, as a fraction of a tile's width.
const GAP: Fraction = 0.095;
/// The rounding of a sticker's corner: on the edge of a face, and inside it, where a speed cube's pieces are cut away.
const ROUNDING: [Fraction; 2] = [0.1, 0.24];
/// In cells: the narrowest gap that block characters can show, and the narrowest tile that has room for a gap.
const MIN_CELL_GAP: Length = 1.1;
const MIN_WIDTH_FOR_GAP: Length = 3.6;
const MAX_GAP: Fraction = 0.16;
/// Rows are coarser than columns, so the gaps on a horizontal facet are wider by this fraction.
const FLAT_GAP_BOOST: f32 = 0.55;
/// A facet that faces the camera less than this is seen nearly edge on, and gets no arrow or name.
const MIN_FACING: f32 = 0.2;

/// How far past the end of its layer an arrow character stands, as a fraction of the layer's length.
const BEYOND_END: Fraction = 0.14;
/// An arrow character's middle stays this many cells inside the picture.
const ARROW_MARGIN: Length = 1.6;

/// A mesh with everything that is drawn on it.
pub struct Model<'a> {
    pub mesh: &'a Mesh,
    /// One style for each tile.
    pub styles: Vec<TileStyle>,
    pub rotation: Option<LayerRotation>,
    /// Each arrow points the way that its layer is to turn, by this many steps.
    pub arrows: Vec<(LayerRotation, Steps)>,
}

struct Painter<'a> {
    model: &'a Model<'a>,
    palette: &'a ResolvedPalette,
    tile_width: Length,
    gap: Length,
    scene: Scene,
}

/// Whether a tile is drawn on the puzzle, or floats behind it as part of a hidden face.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Placement {
    OnBody,
    Floating,
}

pub fn draw(model: &Model, proj: Projection, palette: &ResolvedPalette) -> Scene {
    let Projection { options, target, .. } = proj;
    let tile_width = model.mesh.tile_width();
    let usual_gap = GAP * tile_width;
    let gap = match target {
        RenderTarget::Pixels => usual_gap,
        RenderTarget::Cells if tile_width * proj.scale < MIN_WIDTH_FOR_GAP => 0.0,
        RenderTarget::Cells => (MIN_CELL_GAP / proj.scale).clamp(usual_gap, MAX_GAP * tile_width),
    };
    let mut painter = Painter { model, palette, tile_width, gap, scene: Scene::new(proj.size) };
    let slabs = model.mesh.slabs(model.rotation.as_ref(), proj.eye());
    if options.hidden_faces.is_on() && options.spin == 0.0 {
        for slab in &slabs {
            painter.draw_tiles(slab, Placement::Floating, proj.rotate(slab.rotation));
        }
    }
    for slab in &slabs {
        painter.draw_body(slab, proj.rotate(slab.rotation));
        painter.draw_tiles(slab, Placement::OnBody, proj.rotate(slab.rotation));
    }
    let in_view = |facet: &&Facet| proj.facing(centroid(&facet.corners), facet.normal) > MIN_FACING;
    let facets: Vec<&Facet> = model.mesh.facets.iter().filter(in_view).collect();
    let beside: Vec<Label> =
        facets.iter().flat_map(|facet| painter.arrows_beside(facet, proj)).collect();
    for facet in facets {
        if beside.is_empty() {
            painter.draw_arrows(facet, proj);
        }
        if options.labels.is_on() {
            painter.draw_name(facet, centroid(&facet.corners), proj);
        }
    }
    beside.into_iter().for_each(|label| painter.scene.add_label(label));
    painter.scene
}

impl Painter<'_> {
    fn draw_body(&mut self, slab: &Slab, proj: Projection) {
        let mesh = self.model.mesh;
        let radius =
            if proj.target.is_pixels() { 0.14 * self.tile_width * proj.scale } else { 0.0 };
        let cuts = [(slab.heights.start, -slab.axis), (slab.heights.end, slab.axis)];
        let on_cuts = cuts.iter().flat_map(|(height, _)| mesh.cross_section(slab.axis, *height));
        let points = mesh.corners().filter(|corner| slab.contains(*corner)).chain(on_cuts);
        let outline = convex_hull(points.map(|corner| proj.project(corner)).collect());
        self.scene.fill(Polygon::rounded(&outline, radius), self.palette.plastic, ShapeKind::Body);

        for (height, normal) in cuts {
            let cut: Vec<Vec3> = mesh.cross_section(slab.axis, height).collect();
            if !cut.is_empty() && proj.facing(cut[0], normal) > 0.0 {
                let centre = centroid(&cut);
                let inner = cut.iter().map(|corner| proj.project(centre.lerp(*corner, 0.95)));
                let outline = Polygon::rounded(&convex_hull(inner.collect()), radius);
                self.scene.fill(outline, self.palette.core, ShapeKind::Body);
            }
        }
    }

    fn draw_tiles(&mut self, slab: &Slab, placement: Placement, proj: Projection) {
        let mesh = self.model.mesh;
        let is_front = |facet: &Facet| proj.facing(facet.corners[0], facet.normal) > 0.0;
        let is_shown = |facet| is_front(facet) == (placement == Placement::OnBody);
        let shown: Vec<bool> = mesh.facets.iter().map(is_shown).collect();
        for (id, tile) in mesh.tiles.iter().enumerate() {
            if shown[tile.facet] && slab.contains(tile.centre()) {
                self.draw_tile(id, placement, proj);
            }
        }
    }

    fn draw_tile(&mut self, id: TileId, placement: Placement, proj: Projection) {
        let mesh = self.model.mesh;
        let tile = &mesh.tiles[id];
        let facet = &mesh.facets[tile.facet];
        let style = self.model.styles[id];
        let centre = tile.centre();
        let (kind, brightness, size) = match placement {
            Placement::OnBody => (ShapeKind::Tile(id), proj.brightness(centre, facet.normal), 1.0),
            Placement::Floating => (ShapeKind::Mark, 0.8, FLOAT_SCALE),
        };
        let locate = |point| match placement {
            Placement::OnBody => point,
            Placement::Floating => proj.float_point(point, facet),
        };
        let outline = |margin: Length| {
            let corner = |(&corner, inner): (&Vec3, Vec3)| {
                let rounding = match proj.target {
                    RenderTarget::Pixels => ROUNDING[usize::from(!mesh.is_on_edge(corner))],
                    RenderTarget::Cells => 0.0,
                };
                Vertex { at: proj.project(locate(inner)), rounding: [rounding; 2] }
            };
            Polygon(tile.corners.iter().zip(inset(&tile.corners, margin)).map(corner).collect())
        };
        let paint = style.material.shade(brightness);
        match (style.rim, proj.target) {
            (None, RenderTarget::Pixels) => self.scene.fill(outline(self.gap / 2.0), paint, kind),
            (None, RenderTarget::Cells) => {
                let gap = self.gap * (1.0 + FLAT_GAP_BOOST * proj.flatness(facet.normal));
                self.scene.fill(outline(gap / 2.0), paint, kind);
            }
            (Some(rim), RenderTarget::Pixels) => {
                self.scene.fill(outline(self.gap / 8.0), rim, kind);
                self.scene.fill(outline(self.gap), self.palette.plastic, kind);
                self.scene.fill(outline(1.35 * self.gap), paint, kind);
            }
            (Some(rim), RenderTarget::Cells) => {
                self.scene.fill(outline(0.0), rim, kind);
                self.scene.fill(outline(self.gap.max(0.15 * self.tile_width)), paint, kind);
            }
        }
        if let Some((letter, text_style)) = style.letter {
            // A floating tile is seen from behind, which would mirror its letter.
            let right = if placement == Placement::Floating { -facet.right } else { facet.right };
            let height = 0.55 * size * self.tile_width;
            let at = locate(centre);
            self.scene.add_label(Label {
                em: [right, facet.down()].map(|axis| proj.project_delta(at, axis * height)),
                style: text_style,
                background: Some(paint),
                attached_to: (placement == Placement::OnBody).then_some(kind),
                ..Label::new(letter, proj.project(at), height, self.palette.on_colour)
            });
        }
    }

    /// An arrow character would cover much of a small sticker, so it goes where its layer meets the background.
    fn arrows_beside(&self, facet: &Facet, proj: Projection) -> Vec<Label> {
        let mut labels = Vec::new();
        for (rotation, steps) in &self.model.arrows {
            let Some(track) = facet.arrow_track(rotation) else { continue };
            let to_scene = |point| proj.project(track(point));
            let ends = [-BEYOND_END, 1.0 + BEYOND_END].into_iter();
            let ends = ends.filter(|_| arrow::needs_character(&to_scene, proj.target));
            let arrows = ends.map(|along| arrow::character(*steps, &to_scene, along, self.palette));
            labels.extend(arrows.filter(|label| self.scene.hit_test(label.at).is_none()));
        }
        for label in &mut labels {
            label.at = label.at.min(self.scene.size - ARROW_MARGIN).max(Vec2::splat(ARROW_MARGIN));
        }
        labels
    }

    fn draw_arrows(&mut self, facet: &Facet, proj: Projection) {
        for (rotation, steps) in &self.model.arrows {
            let Some(track) = facet.arrow_track(rotation) else { continue };
            let to_scene = |point| proj.project(track(point));
            arrow::draw(*steps, to_scene, proj.target, self.palette, &mut self.scene);
        }
    }

    /// The name stays put while layers turn under it, since it names a position and not a piece.
    fn draw_name(&mut self, facet: &Facet, at: Vec3, proj: Projection) {
        let radius = 0.115 * self.model.mesh.radius();
        let [right, down] = [facet.right, facet.down()].map(|axis| axis * radius);
        if proj.target.is_pixels() {
            let square = SQUARE.map(|unit| proj.project(at + (right * unit.x + down * unit.y)));
            self.scene.fill(Polygon::ellipse(square), self.palette.plastic, ShapeKind::Mark);
        }
        let em = [right, down].map(|axis| proj.project_delta(at, 1.5 * axis));
        let label = Label::new(&facet.name, proj.project(at), radius, self.palette.on_plastic);
        self.scene.add_label(Label { em, background: Some(self.palette.plastic), ..label.bold() });
    }
}
