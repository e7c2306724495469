//! Where the pegs stand, and where a disk is at rest and on its way.

use std::f32::consts::PI;

use glam::{IVec2, Vec2};

use crate::hanoi::{Disk, DiskCount, Peg, Rules};
use crate::picture::scene::{Grain, Length, Point, Share, eased};

/// In cells, one is a cell's width and half its height.
type Units = i32;

/// What a terminal can tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finest {
    HalfRow,
    Row,
}

#[derive(Clone, Copy, Debug)]
pub struct Stand {
    pub grain: Grain,
    pub size: Vec2,
    disks: Length,
    /// From one peg to the next.
    pub pitch: Length,
    first_peg: Length,
    /// The top of the base.
    pub floor: Length,
    pub peg_top: Length,
    pub thickness: Length,
    narrowest: Length,
    widest: Length,
    /// Of the words under the pegs.
    pub line: Length,
}

impl Stand {
    /// On the grid of cells. `None` if the disks cannot each have a row, and a width near enough their own.
    pub fn in_cells(disks: DiskCount, rules: Rules, finest: Finest, room: IVec2) -> Option<Stand> {
        let disks = Units::from(disks.get());
        let pegs = Units::from(rules.last_peg().number());
        let pitch = room.x / pegs;
        let widest = ((pitch - if pitch > 14 { 4 } else { 2 }) | 1).min(12 * disks + 1);
        let rows_for = |thickness: Units| ((disks + 1) * thickness + 5) / 2;
        let thickness = [6, 4, 2, 1]
            .into_iter()
            .filter(|&thickness| thickness > 1 || finest == Finest::HalfRow)
            .find(|&thickness| {
                rows_for(thickness) <= room.y / 2 && (thickness <= 2 || widest >= 6 * thickness)
            })?;
        let spare = room.y / 2 - rows_for(thickness);
        let floor = 2 * (room.y / 2 - 2 - spare / 3);
        let tip = (thickness / 2).min(floor - (disks + 1) * thickness);
        let narrowest = (widest / (disks + 1)).max(2 * thickness + 1).min(widest / 3).max(3);
        (widest >= disks.max(3)).then_some(Stand {
            grain: Grain::Cells,
            size: room.as_vec2(),
            disks: disks as Length,
            pitch: pitch as Length,
            first_peg: ((room.x - pitch * pegs) / 2 + pitch / 2) as Length + 0.5,
            floor: floor as Length,
            peg_top: (floor - disks * thickness - tip) as Length,
            thickness: thickness as Length,
            narrowest: narrowest as Length,
            widest: widest as Length,
            line: 2.0,
        })
    }

    /// For pixels. `line` is the height of a line of text.
    pub fn smooth(disks: DiskCount, rules: Rules, room: Vec2, line: Length) -> Self {
        let disks = Length::from(disks.get());
        let pitch = room.x / Length::from(rules.last_peg().number());
        let widest = 0.86 * pitch;
        let under_floor = 1.7 * line;
        // The disks, the tip of the peg, and room to fly over it.
        let levels = 1.08 * disks + 2.6;
        let thickness = ((room.y - under_floor) / levels).min(widest / 5.5);
        let spare = room.y - under_floor - levels * thickness;
        let floor = room.y - under_floor - spare / 3.0;
        Stand {
            grain: Grain::Pixels,
            size: room,
            disks,
            pitch,
            first_peg: pitch / 2.0,
            floor,
            peg_top: floor - (disks + 0.6) * thickness,
            thickness,
            narrowest: (widest / (disks + 1.0)).max(0.14 * widest).max(1.9 * thickness),
            widest,
            line,
        }
    }

    pub fn peg_x(self, peg: Peg) -> Length {
        self.first_peg + self.pitch * peg.index() as Length
    }

    pub fn width(self, disk: Disk) -> Length {
        let larger = (self.disks - Length::from(disk.number())) / (self.disks - 1.0).max(1.0);
        let width = self.widest - (self.widest - self.narrowest) * larger;
        // Odd, so that it sits evenly on its peg.
        if self.grain.is_cells() { ((width + 0.01) as Units | 1) as Length } else { width }
    }

    /// The middle of the top edge of a disk with `level` disks under it.
    pub fn resting(self, peg: Peg, level: usize) -> Point {
        Vec2::new(self.peg_x(peg), self.floor - (level + 1) as Length * self.thickness)
    }

    /// Likewise, of a disk that is just clear of the peg.
    pub fn above(self, peg: Peg) -> Point {
        let clearance = if self.grain.is_pixels() { 0.15 * self.thickness } else { 1.0 };
        Vec2::new(self.peg_x(peg), (self.peg_top - self.thickness - clearance).max(0.0))
    }

    /// Likewise for the lowest disk of a block, which has no room to clear the pegs and rises as far as it can.
    pub fn carrying(self, from: Point, to: Point, riders: Length, progress: Share) -> Point {
        let highest = (riders * self.thickness).max(self.above(Peg::FIRST).y);
        let come = eased(progress);
        let straight = from.lerp(to, eased((1.5 * come - 0.25).clamp(0.0, 1.0)));
        let lift = (PI * come).sin().max(0.0).sqrt();
        straight.with_y(straight.y - (straight.y - highest).max(0.0) * lift)
    }

    /// Straight up until it is clear of the peg, over in an arc, and straight down.
    pub fn flying(self, from: Point, to: Point, progress: Share) -> Point {
        let clear = self.above(Peg::FIRST).y;
        let start = from.with_y(from.y.min(clear));
        let end = to.with_y(clear);
        let across = (end.x - start.x).abs();
        let rise = (0.3 * across).min(start.y);
        // Sideways distance counts for less, or the lift and the drop would be over in a blink.
        let arc = (0.5 * across + rise).max(end.y - start.y);
        let [lift, drop] = [from.y - start.y, to.y - end.y];
        let come = eased(progress) * (lift + arc + drop);
        if come < lift {
            return from - Vec2::Y * come;
        }
        if come >= lift + arc {
            return end + Vec2::Y * (come - lift - arc);
        }
        let round = Vec2::from_angle(PI * (come - lift) / arc);
        start.lerp(end, (1.0 - round.x) / 2.0) - Vec2::Y * rise * round.y
    }
}
