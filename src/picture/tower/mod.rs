//! The Tower of Hanoi from the side.

mod layout;

use glam::Vec2;

pub use layout::{Finest, Stand};

use super::palette::{Ink, Inks};
use super::scene::{Grain, Label, Length, Part, Point, Polygon, Scene, Share};
use crate::hanoi::code::PegNames;
use crate::hanoi::recursion::{Call, Role};
use crate::hanoi::{Disk, Move, Peg, Position, Rules};
use crate::settings::palette::{Paint, Rgb};

/// A disk thinner than this share of a line of text has no room for its number.
const THINNEST_NUMBERED: Share = 0.55;

/// Beside each disk of the selected call.
pub const POINTER: &str = "◂";

#[derive(Clone, Debug)]
pub struct Tower {
    pub position: Position,
    pub rules: Rules,
    pub names: PegNames,
    pub airborne: Option<Airborne>,
    /// The selected call.
    pub call: Option<Call>,
}

/// A disk that is not where the position has it.
#[derive(Clone, Copy, Debug)]
pub enum Airborne {
    /// The top disk of this peg.
    Lifted(Peg),
    /// Likewise, with its middle at the pointer.
    Carried(Peg, Point),
    Flying(Move, Takeoff, Share),
    /// A disk with all on top of it, up to this one.
    Block(Move, Disk, Share),
    /// The top disk of the first peg, over the second, where it may not go.
    Refused(Peg, Peg),
}

/// Where a flight begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takeoff {
    OnPeg,
    AbovePeg,
    /// It was carried there.
    AboveGoal,
}

impl Tower {
    /// Whether the selected call moves this disk.
    pub fn is_marked(&self, disk: Disk) -> bool {
        self.call.is_some_and(|call| call.span().contains(&disk.index()))
    }

    /// What the selected call names this peg, as in the code.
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

    /// The middle of the top edge of a disk that would rest at `home`. `None` if it is there.
    fn in_the_air(&self, disk: Disk, home: Point, stand: Stand) -> Option<Point> {
        let is_held = self.held() == Some(disk);
        match self.airborne? {
            Airborne::Lifted(peg) | Airborne::Refused(_, peg) => is_held.then(|| stand.above(peg)),
            Airborne::Block(Move { disk: base, from, to }, top, progress) => {
                let under = |peg| self.position.disks_on(peg).filter(|it| *it > base).count();
                (top..=base).contains(&disk).then(|| {
                    let [from, to] = [from, to].map(|peg| stand.resting(peg, under(peg)));
                    let riders = (base.index() - top.index()) as Length;
                    home - to + stand.carrying(from, to, riders, progress)
                })
            }
            Airborne::Carried(peg, pointer) => is_held.then(|| {
                let low = Vec2::new(stand.peg_x(Peg::FIRST), 0.0);
                let high = stand.above(peg).with_x(stand.peg_x(self.rules.last_peg()));
                (pointer - Vec2::Y * stand.thickness / 2.0).clamp(low, high)
            }),
            Airborne::Flying(made, takeoff, progress) => (made.disk == disk).then(|| {
                let level = self.position.disks_on(made.from).count();
                let from = match takeoff {
                    Takeoff::OnPeg => stand.resting(made.from, level),
                    Takeoff::AbovePeg => stand.above(made.from),
                    Takeoff::AboveGoal => stand.above(made.to),
                };
                stand.flying(from, home, progress)
            }),
        }
    }
}

pub fn scene(tower: &Tower, stand: Stand, inks: &Inks) -> Scene {
    let mut scene = Scene::new(stand.size);
    pegs(tower, stand, inks, &mut scene);
    // Airborne disks are drawn last, so that they pass in front of the others.
    let mut disks = Vec::new();
    for peg in tower.rules.pegs() {
        for (level, disk) in tower.position.disks_on(peg).enumerate() {
            let home = stand.resting(peg, level);
            disks.push((disk, home, tower.in_the_air(disk, home, stand)));
        }
    }
    disks.sort_by_key(|(_, _, airborne)| airborne.is_some());
    for (disk, home, airborne) in disks {
        draw_disk(disk, airborne.unwrap_or(home), tower, stand, inks, &mut scene);
    }
    scene
}

fn pegs(tower: &Tower, stand: Stand, inks: &Inks, scene: &mut Scene) {
    let Stand { line, pitch, .. } = stand;
    let (stem, base, inset, radius) = match stand.grain {
        Grain::Pixels => ((0.035 * pitch).min(0.5 * line), 0.4 * line, 0.03 * pitch, line),
        Grain::Cells => (1.0, 1.0, 0.5, 0.0),
    };
    let left = stand.peg_x(Peg::FIRST) - pitch / 2.0 + inset;
    let right = stand.peg_x(tower.rules.last_peg()) + pitch / 2.0 - inset;
    let floor =
        Polygon::rectangle(Vec2::new(left, stand.floor), Vec2::new(right - left, base), radius);
    scene.fill(floor, inks.border, Part::Mark);
    for peg in tower.rules.pegs() {
        let x = stand.peg_x(peg);
        let size = Vec2::new(stem, stand.floor + base - stand.peg_top);
        let outline = Polygon::rectangle(Vec2::new(x - stem / 2.0, stand.peg_top), size, radius);
        scene.fill(outline, inks.border, Part::Mark);

        let (drop, space) =
            if stand.grain.is_pixels() { (1.1 * line, 0.6 * line) } else { (3.0, 1.5) };
        let under = Vec2::new(x, stand.floor + drop);
        let height = 0.83 * line;
        let name = tower.names.of(peg);
        scene.write(Label::new(name, under, height, inks.text).bold());
        let has_room = name.len() == 1 && pitch >= 3.5 * line;
        if let Some(role) = tower.role(peg).filter(|_| has_room) {
            scene.add_text(role, under + Vec2::X * space, height, inks.accent);
        }
    }
}

fn draw_disk(disk: Disk, top: Point, tower: &Tower, stand: Stand, inks: &Inks, scene: &mut Scene) {
    // On the grid of quadrants, where every edge is sharp.
    let snapped = Vec2::new((2.0 * top.x).round() / 2.0, top.y.round());
    let top = if stand.grain.is_cells() { snapped } else { top };
    let line = stand.line;
    let size = Vec2::new(stand.width(disk), stand.thickness);
    let corner = top - Vec2::X * size.x / 2.0;
    let paint = inks.disk(disk);
    let part = Part::Tile(disk.index());
    match stand.grain {
        Grain::Pixels => polished(corner, size, paint, part, scene),
        Grain::Cells => {
            // A thick disk has its corners taken off.
            let notch = if size.y > 2.0 { Vec2::new(0.5, 1.0) } else { Vec2::ZERO };
            for inset in [notch * Vec2::X, notch * Vec2::Y] {
                let outline = Polygon::rectangle(corner + inset, size - 2.0 * inset, 0.0);
                scene.fill(outline, paint, part);
            }
        }
    }
    if tower.is_marked(disk) {
        let height = (1.3 * size.y).min(1.1 * line);
        let gap = if stand.grain.is_pixels() { 0.4 * height } else { 0.5 };
        // Two disks that share a row share its pointer.
        let shares_row = stand.grain.is_cells() && size.y < 2.0;
        let largest = Disk(tower.position.disks().get());
        let width = if shares_row { stand.width(largest) } else { size.x };
        let at = top + Vec2::new(width / 2.0 + gap, size.y / 2.0);
        scene.write(Label::new(POINTER, at, height, inks.accent));
    }
    let has_room = match stand.grain {
        Grain::Pixels => size.y >= THINNEST_NUMBERED * line,
        // A cell has one background, so the number's must lie mostly within the disk.
        Grain::Cells => size.y > 2.0 || size.y == 2.0 && top.y % 2.0 == 0.0,
    };
    if has_room {
        let height = (0.72 * size.y).min(1.1 * line);
        let y = if stand.grain.is_pixels() { 0.47 * size.y } else { size.y / 2.0 + 0.5 };
        let number = Label::new(disk.to_string(), top + Vec2::Y * y, height, inks.on_colour);
        scene.write(Label { ground: Some(paint), ..number });
    }
}

/// With a shaded underside and a glint.
fn polished(corner: Point, size: Vec2, paint: Paint, part: Part, scene: &mut Scene) {
    let radius = 0.42 * size.y;
    let whole = size * Vec2::new(1.0, 0.95);
    let corner = corner + Vec2::Y * (size.y - whole.y);
    scene.fill(Polygon::rectangle(corner, whole, radius), Ink::flat(paint).in_light(0.15), part);
    scene.fill(Polygon::rectangle(corner, whole * Vec2::new(1.0, 0.86), radius), paint, part);
    let glint =
        Paint { rgb: Rgb(paint.rgb.0.map(|channel| channel + (255 - channel) / 3)), ..paint };
    let inset = Vec2::new(0.8 * radius, 0.07 * size.y);
    let strip = Vec2::new(size.x - 2.0 * inset.x, 0.07 * size.y);
    scene.fill(Polygon::rectangle(corner + inset, strip, radius), glint, part);
}
