//! Draws the Tower of Hanoi from the side.

mod layout;

use glam::Vec2;

pub use layout::{Resolution, TowerLayout};

use super::palette::{Material, ResolvedPalette};
use super::scene::{Fraction, Label, Length, Point, Polygon, RenderTarget, Scene, ShapeKind};
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::{Call, PegRole};
use crate::hanoi::{Disk, Move, Peg, Position, Rules};
use crate::settings::palette::{Rgb, TermColour};

/// A disk thinner than this fraction of a line of text has no room for its number.
const MIN_NUMBERED_THICKNESS: Fraction = 0.55;

/// Shown beside each disk that the selected call moves.
pub const CALL_MARKER: &str = "◂";

#[derive(Clone, Debug)]
pub struct TowerView {
    pub position: Position,
    pub rules: Rules,
    pub names: PegNames,
    pub airborne: Option<Airborne>,
    /// The selected call of the recursion.
    pub call: Option<Call>,
}

/// A disk that is drawn in the air, not where the position has it.
#[derive(Clone, Copy, Debug)]
pub enum Airborne {
    /// The top disk of this peg hovers above the peg.
    Lifted(Peg),
    /// The top disk of this peg is centred on the mouse pointer.
    Dragged(Peg, Point),
    Flying(Move, FlightStart, Fraction),
    /// The move's disk flies with all the disks on top of it, up to this one.
    SubTower(Move, Disk, Fraction),
    /// The top disk of the first peg hovers over the second peg, where it may not go.
    Rejected(Peg, Peg),
}

/// Where a disk's flight starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightStart {
    OnPeg,
    AbovePeg,
    /// Above the destination peg, where the mouse dragged the disk.
    AboveGoal,
}

impl TowerView {
    /// Whether the selected call moves this disk.
    pub fn is_in_call(&self, disk: Disk) -> bool {
        self.call.is_some_and(|call| call.disk_range().contains(&disk.index()))
    }

    /// The name of the parameter that holds this peg in the selected call.
    pub fn peg_role(&self, peg: Peg) -> Option<&'static str> {
        let call = self.call?;
        PegRole::ALL.into_iter().find(|&role| call.peg(role) == peg).map(PegRole::name)
    }

    pub fn held_disk(&self) -> Option<Disk> {
        match self.airborne? {
            Airborne::Lifted(peg) | Airborne::Dragged(peg, _) | Airborne::Rejected(peg, _) => {
                self.position.top_disk(peg)
            }
            Airborne::Flying(..) | Airborne::SubTower(..) => None,
        }
    }

    /// The middle of the top edge of an airborne disk that belongs at `home`. `None` if the disk is at rest.
    fn airborne_position(&self, disk: Disk, home: Point, layout: TowerLayout) -> Option<Point> {
        let is_held = self.held_disk() == Some(disk);
        match self.airborne? {
            Airborne::Lifted(peg) | Airborne::Rejected(_, peg) => {
                is_held.then(|| layout.hover_position(peg))
            }
            Airborne::SubTower(Move { disk: base, from, to }, top, progress) => {
                let below = |peg| self.position.disks_on(peg).filter(|other| *other > base).count();
                (top..=base).contains(&disk).then(|| {
                    let [from, to] = [from, to].map(|peg| layout.rest_position(peg, below(peg)));
                    let disks_above = (base.index() - top.index()) as Length;
                    home - to + layout.sub_tower_position(from, to, disks_above, progress)
                })
            }
            Airborne::Dragged(peg, pointer) => is_held.then(|| {
                let min = Vec2::new(layout.peg_x(Peg::FIRST), 0.0);
                let max = layout.hover_position(peg).with_x(layout.peg_x(self.rules.last_peg()));
                (pointer - Vec2::Y * layout.thickness / 2.0).clamp(min, max)
            }),
            Airborne::Flying(step, start, progress) => (step.disk == disk).then(|| {
                let level = self.position.disks_on(step.from).count();
                let from = match start {
                    FlightStart::OnPeg => layout.rest_position(step.from, level),
                    FlightStart::AbovePeg => layout.hover_position(step.from),
                    FlightStart::AboveGoal => layout.hover_position(step.to),
                };
                layout.flight_position(from, home, progress)
            }),
        }
    }
}

pub fn draw(tower: &TowerView, layout: TowerLayout, palette: &ResolvedPalette) -> Scene {
    let mut scene = Scene::new(layout.size);
    draw_pegs(tower, layout, palette, &mut scene);
    // Airborne disks are drawn last, so that they pass in front of the others.
    let mut disks = Vec::new();
    for peg in tower.rules.pegs() {
        for (level, disk) in tower.position.disks_on(peg).enumerate() {
            let home = layout.rest_position(peg, level);
            disks.push((disk, home, tower.airborne_position(disk, home, layout)));
        }
    }
    disks.sort_by_key(|(_, _, airborne)| airborne.is_some());
    for (disk, home, airborne) in disks {
        draw_disk(disk, airborne.unwrap_or(home), tower, layout, palette, &mut scene);
    }
    scene
}

fn draw_pegs(tower: &TowerView, layout: TowerLayout, palette: &ResolvedPalette, scene: &mut Scene) {
    let TowerLayout { line_height, spacing, .. } = layout;
    let (stem, base, inset, radius) = match layout.target {
        RenderTarget::Pixels => (
            (0.035 * spacing).min(0.5 * line_height),
            0.4 * line_height,
            0.03 * spacing,
            line_height,
        ),
        RenderTarget::Cells => (1.0, 1.0, 0.5, 0.0),
    };
    let left = layout.peg_x(Peg::FIRST) - spacing / 2.0 + inset;
    let right = layout.peg_x(tower.rules.last_peg()) + spacing / 2.0 - inset;
    let floor =
        Polygon::rectangle(Vec2::new(left, layout.floor), Vec2::new(right - left, base), radius);
    scene.fill(floor, palette.border, ShapeKind::Mark);
    for peg in tower.rules.pegs() {
        let x = layout.peg_x(peg);
        let size = Vec2::new(stem, layout.floor + base - layout.peg_top);
        let outline = Polygon::rectangle(Vec2::new(x - stem / 2.0, layout.peg_top), size, radius);
        scene.fill(outline, palette.border, ShapeKind::Mark);

        let (drop, space) = if layout.target.is_pixels() {
            (1.1 * line_height, 0.6 * line_height)
        } else {
            (3.0, 1.5)
        };
        let below = Vec2::new(x, layout.floor + drop);
        let height = 0.83 * line_height;
        let name = tower.names.get(peg);
        scene.add_label(Label::new(name, below, height, palette.text).bold());
        let has_room = name.len() == 1 && spacing >= 3.5 * line_height;
        if let Some(role) = tower.peg_role(peg).filter(|_| has_room) {
            scene.add_text(role, below + Vec2::X * space, height, palette.accent);
        }
    }
}

fn draw_disk(
    disk: Disk,
    top: Point,
    tower: &TowerView,
    layout: TowerLayout,
    palette: &ResolvedPalette,
    scene: &mut Scene,
) {
    // In cells, a disk snaps to the grid of quadrant characters, where every edge is sharp. One that is a single row
    // thick keeps to whole rows, since its number needs a whole cell.
    let step = if layout.thickness == 2.0 { 2.0 } else { 1.0 };
    let snapped = Vec2::new((2.0 * top.x).round() / 2.0, (top.y / step).round() * step);
    let top = if layout.target.is_cells() { snapped } else { top };
    let line = layout.line_height;
    let size = Vec2::new(layout.disk_width(disk), layout.thickness);
    let corner = top - Vec2::X * size.x / 2.0;
    let paint = palette.disk(disk);
    let kind = ShapeKind::Tile(disk.index());
    match layout.target {
        RenderTarget::Pixels => draw_shaded_disk(corner, size, paint, kind, scene),
        RenderTarget::Cells => {
            // A thick disk has its corners cut off.
            let notch = if size.y > 2.0 { Vec2::new(0.5, 1.0) } else { Vec2::ZERO };
            for inset in [notch * Vec2::X, notch * Vec2::Y] {
                let outline = Polygon::rectangle(corner + inset, size - 2.0 * inset, 0.0);
                scene.fill(outline, paint, kind);
            }
        }
    }
    if tower.is_in_call(disk) {
        let height = (1.3 * size.y).min(1.1 * line);
        let gap = if layout.target.is_pixels() { 0.4 * height } else { 0.5 };
        // Two disks that share a row also share the marker, which goes beyond the widest disk.
        let shares_row = layout.target.is_cells() && size.y < 2.0;
        let largest = Disk(tower.position.disks().get());
        let width = if shares_row { layout.disk_width(largest) } else { size.x };
        let at = top + Vec2::new(width / 2.0 + gap, size.y / 2.0);
        scene.add_label(Label::new(CALL_MARKER, at, height, palette.accent));
    }
    let has_room = match layout.target {
        RenderTarget::Pixels => size.y >= MIN_NUMBERED_THICKNESS * line,
        RenderTarget::Cells => size.y >= 2.0,
    };
    if has_room {
        let height = (0.72 * size.y).min(1.5 * line);
        let y = if layout.target.is_pixels() { 0.47 * size.y } else { size.y / 2.0 + 0.5 };
        let number = Label::new(disk.to_string(), top + Vec2::Y * y, height, palette.on_colour);
        scene.add_label(Label { background: Some(paint), ..number });
    }
}

/// Draws a disk with a shaded underside and a highlight.
fn draw_shaded_disk(
    corner: Point,
    size: Vec2,
    paint: TermColour,
    kind: ShapeKind,
    scene: &mut Scene,
) {
    let radius = 0.42 * size.y;
    let whole = size * Vec2::new(1.0, 0.95);
    let corner = corner + Vec2::Y * (size.y - whole.y);
    scene.fill(Polygon::rectangle(corner, whole, radius), Material::flat(paint).shade(0.15), kind);
    scene.fill(Polygon::rectangle(corner, whole * Vec2::new(1.0, 0.86), radius), paint, kind);
    let glint =
        TermColour { rgb: Rgb(paint.rgb.0.map(|channel| channel + (255 - channel) / 3)), ..paint };
    let inset = Vec2::new(0.8 * radius, 0.07 * size.y);
    let strip = Vec2::new(size.x - 2.0 * inset.x, 0.07 * size.y);
    scene.fill(Polygon::rectangle(corner + inset, strip, radius), glint, kind);
}
