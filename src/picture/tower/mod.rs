//! Draws the Tower of Hanoi from the side.

mod layout;

use glam::Vec2;

pub use layout::{Finest, Stand};

use super::palette::{Ink, Inks};
use super::scene::{Grain, Label, Length, Part, Point, Polygon, Scene, Share};
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::{Call, Role};
use crate::hanoi::{Disk, Move, Peg, Position, Rules};
use crate::settings::palette::{Paint, Rgb};

/// A disk thinner than this fraction of a line of text has no room for its number.
const THINNEST_NUMBERED: Share = 0.55;

/// Shown beside each disk that the selected call moves.
pub const POINTER: &str = "◂";

#[derive(Clone, Debug)]
pub struct Tower {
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
    Carried(Peg, Point),
    Flying(Move, Takeoff, Share),
    /// The move's disk flies with all the disks on top of it, up to this one.
    Block(Move, Disk, Share),
    /// The top disk of the first peg hovers over the second peg, where it may not go.
    Refused(Peg, Peg),
}

/// Where a disk's flight starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeoff {
    OnPeg,
    AbovePeg,
    /// Above the destination peg, where the mouse dragged the disk.
    AboveGoal,
}

impl Tower {
    /// Whether the selected call moves this disk.
    pub fn is_marked(&self, disk: Disk) -> bool {
        self.call.is_some_and(|call| call.span().contains(&disk.index()))
    }

    /// The name of the parameter that holds this peg in the selected call.
    pub fn role(&self, peg: Peg) -> Option<&'static str> {
        let call = self.call?;
        Role::ALL.into_iter().find(|&role| call.peg(role) == peg).map(Role::name)
    }

    pub fn held(&self) -> Option<Disk> {
        match self.airborne? {
            Airborne::Lifted(peg) | Airborne::Carried(peg, _) | Airborne::Refused(peg, _) => {
                self.position.top(peg)
            }
            Airborne::Flying(..) | Airborne::Block(..) => None,
        }
    }

    /// The middle of the top edge of an airborne disk that belongs at `home`. `None` if the disk is at rest.
    fn in_the_air(&self, disk: Disk, home: Point, layout: Stand) -> Option<Point> {
        let is_held = self.held() == Some(disk);
        match self.airborne? {
            Airborne::Lifted(peg) | Airborne::Refused(_, peg) => is_held.then(|| layout.above(peg)),
            Airborne::Block(Move { disk: base, from, to }, top, progress) => {
                let below = |peg| self.position.disks_on(peg).filter(|other| *other > base).count();
                (top..=base).contains(&disk).then(|| {
                    let [from, to] = [from, to].map(|peg| layout.resting(peg, below(peg)));
                    let disks_above = (base.index() - top.index()) as Length;
                    home - to + layout.carrying(from, to, disks_above, progress)
                })
            }
            Airborne::Carried(peg, pointer) => is_held.then(|| {
                let min = Vec2::new(layout.peg_x(Peg::FIRST), 0.0);
                let max = layout.above(peg).with_x(layout.peg_x(self.rules.last_peg()));
                (pointer - Vec2::Y * layout.thickness / 2.0).clamp(min, max)
            }),
            Airborne::Flying(step, start, progress) => (step.disk == disk).then(|| {
                let level = self.position.disks_on(step.from).count();
                let from = match start {
                    Takeoff::OnPeg => layout.resting(step.from, level),
                    Takeoff::AbovePeg => layout.above(step.from),
                    Takeoff::AboveGoal => layout.above(step.to),
                };
                layout.flying(from, home, progress)
            }),
        }
    }
}

pub fn scene(tower: &Tower, layout: Stand, palette: &Inks) -> Scene {
    let mut scene = Scene::new(layout.size);
    pegs(tower, layout, palette, &mut scene);
    // Airborne disks are drawn last, so that they pass in front of the others.
    let mut disks = Vec::new();
    for peg in tower.rules.pegs() {
        for (level, disk) in tower.position.disks_on(peg).enumerate() {
            let home = layout.resting(peg, level);
            disks.push((disk, home, tower.in_the_air(disk, home, layout)));
        }
    }
    disks.sort_by_key(|(_, _, airborne)| airborne.is_some());
    for (disk, home, airborne) in disks {
        draw_disk(disk, airborne.unwrap_or(home), tower, layout, palette, &mut scene);
    }
    scene
}

fn pegs(tower: &Tower, layout: Stand, palette: &Inks, scene: &mut Scene) {
    let Stand { line, pitch: spacing, .. } = layout;
    let (stem, base, inset, radius) = match layout.grain {
        Grain::Pixels => ((0.035 * spacing).min(0.5 * line), 0.4 * line, 0.03 * spacing, line),
        Grain::Cells => (1.0, 1.0, 0.5, 0.0),
    };
    let left = layout.peg_x(Peg::FIRST) - spacing / 2.0 + inset;
    let right = layout.peg_x(tower.rules.last_peg()) + spacing / 2.0 - inset;
    let floor =
        Polygon::rectangle(Vec2::new(left, layout.floor), Vec2::new(right - left, base), radius);
    scene.fill(floor, palette.border, Part::Mark);
    for peg in tower.rules.pegs() {
        let x = layout.peg_x(peg);
        let size = Vec2::new(stem, layout.floor + base - layout.peg_top);
        let outline = Polygon::rectangle(Vec2::new(x - stem / 2.0, layout.peg_top), size, radius);
        scene.fill(outline, palette.border, Part::Mark);

        let (drop, space) =
            if layout.grain.is_pixels() { (1.1 * line, 0.6 * line) } else { (3.0, 1.5) };
        let below = Vec2::new(x, layout.floor + drop);
        let height = 0.83 * line;
        let name = tower.names.of(peg);
        scene.write(Label::new(name, below, height, palette.text).bold());
        let has_room = name.len() == 1 && spacing >= 3.5 * line;
        if let Some(role) = tower.role(peg).filter(|_| has_room) {
            scene.add_text(role, below + Vec2::X * space, height, palette.accent);
        }
    }
}

fn draw_disk(
    disk: Disk,
    top: Point,
    tower: &Tower,
    layout: Stand,
    palette: &Inks,
    scene: &mut Scene,
) {
    // In cells, a disk snaps to the grid of quadrant characters, where every edge is sharp.
    let snapped = Vec2::new((2.0 * top.x).round() / 2.0, top.y.round());
    let top = if layout.grain.is_cells() { snapped } else { top };
    let line = layout.line;
    let size = Vec2::new(layout.width(disk), layout.thickness);
    let corner = top - Vec2::X * size.x / 2.0;
    let paint = palette.disk(disk);
    let kind = Part::Tile(disk.index());
    match layout.grain {
        Grain::Pixels => polished(corner, size, paint, kind, scene),
        Grain::Cells => {
            // A thick disk has its corners cut off.
            let notch = if size.y > 2.0 { Vec2::new(0.5, 1.0) } else { Vec2::ZERO };
            for inset in [notch * Vec2::X, notch * Vec2::Y] {
                let outline = Polygon::rectangle(corner + inset, size - 2.0 * inset, 0.0);
                scene.fill(outline, paint, kind);
            }
        }
    }
    if tower.is_marked(disk) {
        let height = (1.3 * size.y).min(1.1 * line);
        let gap = if layout.grain.is_pixels() { 0.4 * height } else { 0.5 };
        // Two disks that share a row also share the marker, which goes beyond the widest disk.
        let shares_row = layout.grain.is_cells() && size.y < 2.0;
        let largest = Disk(tower.position.disks().get());
        let width = if shares_row { layout.width(largest) } else { size.x };
        let at = top + Vec2::new(width / 2.0 + gap, size.y / 2.0);
        scene.write(Label::new(POINTER, at, height, palette.accent));
    }
    let has_room = match layout.grain {
        Grain::Pixels => size.y >= THINNEST_NUMBERED * line,
        // A cell has one background colour, so the number's cell must lie mostly within the disk.
        Grain::Cells => size.y > 2.0 || size.y == 2.0 && top.y % 2.0 == 0.0,
    };
    if has_room {
        let height = (0.72 * size.y).min(1.1 * line);
        let y = if layout.grain.is_pixels() { 0.47 * size.y } else { size.y / 2.0 + 0.5 };
        let number = Label::new(disk.to_string(), top + Vec2::Y * y, height, palette.on_colour);
        scene.write(Label { ground: Some(paint), ..number });
    }
}

/// Draws a disk with a shaded underside and a highlight.
fn polished(corner: Point, size: Vec2, paint: Paint, kind: Part, scene: &mut Scene) {
    let radius = 0.42 * size.y;
    let whole = size * Vec2::new(1.0, 0.95);
    let corner = corner + Vec2::Y * (size.y - whole.y);
    scene.fill(Polygon::rectangle(corner, whole, radius), Ink::flat(paint).in_light(0.15), kind);
    scene.fill(Polygon::rectangle(corner, whole * Vec2::new(1.0, 0.86), radius), paint, kind);
    let glint =
        Paint { rgb: Rgb(paint.rgb.0.map(|channel| channel + (255 - channel) / 3)), ..paint };
    let inset = Vec2::new(0.8 * radius, 0.07 * size.y);
    let strip = Vec2::new(size.x - 2.0 * inset.x, 0.07 * size.y);
    scene.fill(Polygon::rectangle(corner + inset, strip, radius), glint, kind);
}
