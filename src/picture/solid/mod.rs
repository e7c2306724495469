//! Any twisty puzzle in 3D.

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

/// Of a tile's width.
const GAP: Share = 0.095;
/// Of a sticker's edge: at the rim of a face, and within it, where a speed cube's pieces are cut away.
const ROUNDING: [Share; 2] = [0.1, 0.24];
/// The narrowest gap that block characters keep, in cells, and the narrowest tile that can spare it.
const GAP_IN_CELLS: Length = 1.1;
const NARROWEST_GAPPED: Length = 3.6;
const WIDEST_GAP: Share = 0.16;
/// Rows are coarser than columns, so a facet that lies flat needs its gaps this much wider.
const FOR_LYING_FLAT: f32 = 0.55;
/// A facet seen more nearly edge on than this has no room for a mark.
const GLANCING: f32 = 0.2;

/// A puzzle as it is to be shown.
pub struct Model<'a> {
    pub form: &'a Form,
    /// One for each tile.
    pub looks: Vec<Look>,
    pub twist: Option<Twist>,
    /// Each says which way its layer is to turn.
    pub arrows: Vec<(Twist, Heads)>,
}

struct Painter<'a> {
    model: &'a Model<'a>,
    inks: &'a Inks,
    tile_width: Length,
    gap: Length,
    scene: Scene,
}

/// Where a tile is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seat {
    OnBody,
    Floating,
}

pub fn scene(model: &Model, lens: Lens, inks: &Inks) -> Scene {
    let Lens { staging, grain, .. } = lens;
    let tile_width = model.form.tile_width();
    let usual_gap = GAP * tile_width;
    let gap = match grain {
        Grain::Pixels => usual_gap,
        Grain::Cells if tile_width * lens.scale < NARROWEST_GAPPED => 0.0,
        Grain::Cells => (GAP_IN_CELLS / lens.scale).clamp(usual_gap, WIDEST_GAP * tile_width),
    };
    let mut painter = Painter { model, inks, tile_width, gap, scene: Scene::new(lens.size) };
    let slabs = model.form.slabs(model.twist.as_ref(), lens.eye());
    if staging.hidden_faces.is_on() && staging.spin == 0.0 {
        for slab in &slabs {
            painter.tiles(slab, Seat::Floating, lens.after(slab.rotation));
        }
    }
    for slab in &slabs {
        painter.body(slab, lens.after(slab.rotation));
        painter.tiles(slab, Seat::OnBody, lens.after(slab.rotation));
    }
    for facet in &model.form.facets {
        let centre = centroid(&facet.corners);
        if lens.facing(centre, facet.normal) > GLANCING {
            painter.arrows(facet, lens);
            if staging.labels.is_on() {
                painter.name(facet, centre, lens);
            }
        }
    }
    painter.scene
}

impl Painter<'_> {
    fn body(&mut self, slab: &Slab, lens: Lens) {
        let form = self.model.form;
        let radius = if lens.grain.is_pixels() { 0.14 * self.tile_width * lens.scale } else { 0.0 };
        let cuts = [(slab.heights.start, -slab.axis), (slab.heights.end, slab.axis)];
        let on_cuts = cuts.iter().flat_map(|(height, _)| form.section(slab.axis, *height));
        let all = form.corners().filter(|corner| slab.holds(*corner)).chain(on_cuts);
        let outline = convex_hull(all.map(|corner| lens.project(corner)).collect());
        self.scene.fill(Polygon::rounded(&outline, radius), self.inks.plastic, Part::Body);

        for (height, normal) in cuts {
            let cut: Vec<Vec3> = form.section(slab.axis, height).collect();
            if !cut.is_empty() && lens.facing(cut[0], normal) > 0.0 {
                let centre = centroid(&cut);
                let inner = cut.iter().map(|corner| lens.project(centre.lerp(*corner, 0.95)));
                let outline = Polygon::rounded(&convex_hull(inner.collect()), radius);
                self.scene.fill(outline, self.inks.core, Part::Body);
            }
        }
    }

    fn tiles(&mut self, slab: &Slab, seat: Seat, lens: Lens) {
        let form = self.model.form;
        let is_front = |facet: &Facet| lens.facing(facet.corners[0], facet.normal) > 0.0;
        let is_shown = |facet| is_front(facet) == (seat == Seat::OnBody);
        let shown: Vec<bool> = form.facets.iter().map(is_shown).collect();
        for (id, tile) in form.tiles.iter().enumerate() {
            if shown[tile.facet] && slab.holds(tile.middle()) {
                self.tile(id, seat, lens);
            }
        }
    }

    fn tile(&mut self, id: TileId, seat: Seat, lens: Lens) {
        let form = self.model.form;
        let tile = &form.tiles[id];
        let facet = &form.facets[tile.facet];
        let look = self.model.looks[id];
        let centre = tile.middle();
        let (part, light, size) = match seat {
            Seat::OnBody => (Part::Tile(id), lens.light(centre, facet.normal), 1.0),
            Seat::Floating => (Part::Mark, 0.8, FLOAT_SCALE),
        };
        let seated = |point| match seat {
            Seat::OnBody => point,
            Seat::Floating => lens.floated(point, facet),
        };
        let outline = |by: Length| {
            let corner = |(&corner, inner): (&Vec3, Vec3)| {
                let rounding = match lens.grain {
                    Grain::Pixels => ROUNDING[usize::from(!form.is_on_edge(corner))],
                    Grain::Cells => 0.0,
                };
                Corner { at: lens.project(seated(inner)), rounding: [rounding; 2] }
            };
            Polygon(tile.corners.iter().zip(inset(&tile.corners, by)).map(corner).collect())
        };
        let paint = look.ink.in_light(light);
        match (look.rim, lens.grain) {
            (None, Grain::Pixels) => self.scene.fill(outline(self.gap / 2.0), paint, part),
            (None, Grain::Cells) => {
                let gap = self.gap * (1.0 + FOR_LYING_FLAT * lens.recline(facet.normal));
                self.scene.fill(outline(gap / 2.0), paint, part);
            }
            (Some(rim), Grain::Pixels) => {
                self.scene.fill(outline(self.gap / 8.0), rim, part);
                self.scene.fill(outline(self.gap), self.inks.plastic, part);
                self.scene.fill(outline(1.35 * self.gap), paint, part);
            }
            (Some(rim), Grain::Cells) => {
                self.scene.fill(outline(0.0), rim, part);
                self.scene.fill(outline(self.gap.max(0.15 * self.tile_width)), paint, part);
            }
        }
        if let Some((letter, manner)) = look.letter {
            // From behind, the letter would be mirrored.
            let right = if seat == Seat::Floating { -facet.right } else { facet.right };
            let height = 0.55 * size * self.tile_width;
            let at = seated(centre);
            self.scene.write(Label {
                em: [right, facet.down()].map(|way| lens.along(at, way * height)),
                manner,
                ground: Some(paint),
                on: (seat == Seat::OnBody).then_some(part),
                ..Label::new(letter, lens.project(at), height, self.inks.on_colour)
            });
        }
    }

    fn arrows(&mut self, facet: &Facet, lens: Lens) {
        for (twist, heads) in &self.model.arrows {
            let Some(track) = facet.track(twist) else { continue };
            let place = |point| lens.project(track(point));
            arrow::draw(*heads, place, lens.grain, self.inks, &mut self.scene);
        }
    }

    /// It stays where it is while layers turn under it, since it names a place and not a piece.
    fn name(&mut self, facet: &Facet, at: Vec3, lens: Lens) {
        let radius = 0.115 * self.model.form.radius();
        let [right, down] = [facet.right, facet.down()].map(|way| way * radius);
        if lens.grain.is_pixels() {
            let square = SQUARE.map(|unit| lens.project(at + (right * unit.x + down * unit.y)));
            self.scene.fill(Polygon::ellipse(square), self.inks.plastic, Part::Mark);
        }
        let em = [right, down].map(|way| lens.along(at, 1.5 * way));
        let label = Label::new(&facet.name, lens.project(at), radius, self.inks.on_plastic);
        self.scene.write(Label { em, ground: Some(self.inks.plastic), ..label.bold() });
    }
}
