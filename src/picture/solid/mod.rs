//! The 3D view of a twisty puzzle.
//!
//! The mesh is split into slabs at the turning layers, and these are drawn back to front (the painter's algorithm).
//! Each slab is drawn as its silhouette in plastic, then the cuts that face the camera, then its visible stickers.

mod cube;
mod mesh;
pub(super) mod polyhedral;
mod projection;
mod puzzle;

use glam::Vec3;

pub use mesh::{Facet, Form, Tile, Twist};
pub use projection::Lens;
pub use puzzle::Body;

use self::mesh::Slab;
use self::projection::FLOAT_SCALE;
use super::arrow::{self, Heads};
use super::geometry::{SQUARE, centroid, convex_hull, inset};
use super::palette::Inks;
use super::puzzle_view::Look;
use super::scene::{Corner, Grain, Label, Length, Part, Polygon, Scene, Share, TileId};

/// The gap between stickers, as a fraction of a tile's width.
const GAP: Share = 0.095;
/// The rounding of a sticker's corner: on the edge of a face, and inside it, where a speed cube's pieces are cut away.
const ROUNDING: [Share; 2] = [0.1, 0.24];
/// In cells: the narrowest gap that block characters can show, and the narrowest tile that has room for a gap.
const GAP_IN_CELLS: Length = 1.1;
const NARROWEST_GAPPED: Length = 3.6;
const WIDEST_GAP: Share = 0.16;
/// Rows are coarser than columns, so the gaps on a horizontal facet are wider by this fraction.
const FOR_LYING_FLAT: f32 = 0.55;
/// A facet that faces the camera less than this is seen nearly edge on, and gets no arrow or name.
const GLANCING: f32 = 0.2;

/// A mesh with everything that is drawn on it.
pub struct Model<'a> {
    pub form: &'a Form,
    /// One style for each tile.
    pub looks: Vec<Look>,
    pub twist: Option<Twist>,
    /// Each arrow points the way that its layer is to turn.
    pub arrows: Vec<(Twist, Heads)>,
}

struct Painter<'a> {
    model: &'a Model<'a>,
    inks: &'a Inks,
    tile_width: Length,
    gap: Length,
    scene: Scene,
}

/// Whether a tile is drawn on the puzzle, or floats behind it as part of a hidden face.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seat {
    OnBody,
    Floating,
}

pub fn scene(model: &Model, proj: Lens, palette: &Inks) -> Scene {
    let Lens { staging: options, grain: target, .. } = proj;
    let tile_width = model.form.tile_width();
    let usual_gap = GAP * tile_width;
    let gap = match target {
        Grain::Pixels => usual_gap,
        Grain::Cells if tile_width * proj.scale < NARROWEST_GAPPED => 0.0,
        Grain::Cells => (GAP_IN_CELLS / proj.scale).clamp(usual_gap, WIDEST_GAP * tile_width),
    };
    let mut painter =
        Painter { model, inks: palette, tile_width, gap, scene: Scene::new(proj.size) };
    let slabs = model.form.slabs(model.twist.as_ref(), proj.eye());
    if options.hidden_faces.is_on() && options.spin == 0.0 {
        for slab in &slabs {
            painter.tiles(slab, Seat::Floating, proj.after(slab.rotation));
        }
    }
    for slab in &slabs {
        painter.body(slab, proj.after(slab.rotation));
        painter.tiles(slab, Seat::OnBody, proj.after(slab.rotation));
    }
    for facet in &model.form.facets {
        let centre = centroid(&facet.corners);
        if proj.facing(centre, facet.normal) > GLANCING {
            painter.arrows(facet, proj);
            if options.labels.is_on() {
                painter.name(facet, centre, proj);
            }
        }
    }
    painter.scene
}

impl Painter<'_> {
    fn body(&mut self, slab: &Slab, proj: Lens) {
        let mesh = self.model.form;
        let radius = if proj.grain.is_pixels() { 0.14 * self.tile_width * proj.scale } else { 0.0 };
        let cuts = [(slab.heights.start, -slab.axis), (slab.heights.end, slab.axis)];
        let on_cuts = cuts.iter().flat_map(|(height, _)| mesh.section(slab.axis, *height));
        let points = mesh.corners().filter(|corner| slab.holds(*corner)).chain(on_cuts);
        let outline = convex_hull(points.map(|corner| proj.project(corner)).collect());
        self.scene.fill(Polygon::rounded(&outline, radius), self.inks.plastic, Part::Body);

        for (height, normal) in cuts {
            let cut: Vec<Vec3> = mesh.section(slab.axis, height).collect();
            if !cut.is_empty() && proj.facing(cut[0], normal) > 0.0 {
                let centre = centroid(&cut);
                let inner = cut.iter().map(|corner| proj.project(centre.lerp(*corner, 0.95)));
                let outline = Polygon::rounded(&convex_hull(inner.collect()), radius);
                self.scene.fill(outline, self.inks.core, Part::Body);
            }
        }
    }

    fn tiles(&mut self, slab: &Slab, placement: Seat, proj: Lens) {
        let mesh = self.model.form;
        let is_front = |facet: &Facet| proj.facing(facet.corners[0], facet.normal) > 0.0;
        let is_shown = |facet| is_front(facet) == (placement == Seat::OnBody);
        let shown: Vec<bool> = mesh.facets.iter().map(is_shown).collect();
        for (id, tile) in mesh.tiles.iter().enumerate() {
            if shown[tile.facet] && slab.holds(tile.middle()) {
                self.tile(id, placement, proj);
            }
        }
    }

    fn tile(&mut self, id: TileId, placement: Seat, proj: Lens) {
        let mesh = self.model.form;
        let tile = &mesh.tiles[id];
        let facet = &mesh.facets[tile.facet];
        let style = self.model.looks[id];
        let centre = tile.middle();
        let (kind, brightness, size) = match placement {
            Seat::OnBody => (Part::Tile(id), proj.light(centre, facet.normal), 1.0),
            Seat::Floating => (Part::Mark, 0.8, FLOAT_SCALE),
        };
        let locate = |point| match placement {
            Seat::OnBody => point,
            Seat::Floating => proj.floated(point, facet),
        };
        let outline = |margin: Length| {
            let corner = |(&corner, inner): (&Vec3, Vec3)| {
                let rounding = match proj.grain {
                    Grain::Pixels => ROUNDING[usize::from(!mesh.is_on_edge(corner))],
                    Grain::Cells => 0.0,
                };
                Corner { at: proj.project(locate(inner)), rounding: [rounding; 2] }
            };
            Polygon(tile.corners.iter().zip(inset(&tile.corners, margin)).map(corner).collect())
        };
        let paint = style.ink.in_light(brightness);
        match (style.rim, proj.grain) {
            (None, Grain::Pixels) => self.scene.fill(outline(self.gap / 2.0), paint, kind),
            (None, Grain::Cells) => {
                let gap = self.gap * (1.0 + FOR_LYING_FLAT * proj.recline(facet.normal));
                self.scene.fill(outline(gap / 2.0), paint, kind);
            }
            (Some(rim), Grain::Pixels) => {
                self.scene.fill(outline(self.gap / 8.0), rim, kind);
                self.scene.fill(outline(self.gap), self.inks.plastic, kind);
                self.scene.fill(outline(1.35 * self.gap), paint, kind);
            }
            (Some(rim), Grain::Cells) => {
                self.scene.fill(outline(0.0), rim, kind);
                self.scene.fill(outline(self.gap.max(0.15 * self.tile_width)), paint, kind);
            }
        }
        if let Some((letter, text_style)) = style.letter {
            // A floating tile is seen from behind, which would mirror its letter.
            let right = if placement == Seat::Floating { -facet.right } else { facet.right };
            let height = 0.55 * size * self.tile_width;
            let at = locate(centre);
            self.scene.write(Label {
                em: [right, facet.down()].map(|axis| proj.along(at, axis * height)),
                manner: text_style,
                ground: Some(paint),
                on: (placement == Seat::OnBody).then_some(kind),
                ..Label::new(letter, proj.project(at), height, self.inks.on_colour)
            });
        }
    }

    fn arrows(&mut self, facet: &Facet, proj: Lens) {
        for (rotation, heads) in &self.model.arrows {
            let Some(track) = facet.track(rotation) else { continue };
            let to_scene = |point| proj.project(track(point));
            arrow::draw(*heads, to_scene, proj.grain, self.inks, &mut self.scene);
        }
    }

    /// The name stays put while layers turn under it, since it names a position and not a piece.
    fn name(&mut self, facet: &Facet, at: Vec3, proj: Lens) {
        let radius = 0.115 * self.model.form.radius();
        let [right, down] = [facet.right, facet.down()].map(|axis| axis * radius);
        if proj.grain.is_pixels() {
            let square = SQUARE.map(|unit| proj.project(at + (right * unit.x + down * unit.y)));
            self.scene.fill(Polygon::ellipse(square), self.inks.plastic, Part::Mark);
        }
        let em = [right, down].map(|axis| proj.along(at, 1.5 * axis));
        let label = Label::new(&facet.name, proj.project(at), radius, self.inks.on_plastic);
        self.scene.write(Label { em, ground: Some(self.inks.plastic), ..label.bold() });
    }
}
