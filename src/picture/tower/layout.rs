//! The positions of the pegs, and of disks at rest and in flight. A disk's position is the middle of its top edge.

use std::f32::consts::PI;

use glam::{IVec2, Vec2};

use crate::hanoi::{Disk, DiskCount, Peg, Rules};
use crate::picture::scene::{Fraction, Length, Point, RenderTarget, ease_in_out};

/// When drawing in cells, one unit is a cell's width, or half its height.
type Units = i32;

/// The smallest height that the terminal can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    HalfRow,
    Row,
}

#[derive(Clone, Copy, Debug)]
pub struct TowerLayout {
    pub target: RenderTarget,
    pub size: Vec2,
    disks: Length,
    /// The distance from one peg to the next.
    pub spacing: Length,
    first_peg_x: Length,
    /// The y coordinate of the top of the base.
    pub floor: Length,
    pub peg_top: Length,
    pub thickness: Length,
    min_width: Length,
    max_width: Length,
    pub line_height: Length,
}

impl TowerLayout {
    /// `None` if the disks cannot each have their own row or half row, and roughly their own width.
    pub fn for_cells(
        disks: DiskCount,
        rules: Rules,
        resolution: Resolution,
        room: IVec2,
    ) -> Option<TowerLayout> {
        let disks = Units::from(disks.get());
        let pegs = Units::from(rules.last_peg().number());
        let spacing = room.x / pegs;
        let max_width = ((spacing - if spacing > 14 { 4 } else { 2 }) | 1).min(20 * disks + 1);
        let rows_for = |thickness: Units| ((disks + 1) * thickness + 5) / 2;
        let thickness = [12, 10, 8, 6, 4, 2, 1]
            .into_iter()
            .filter(|&thickness| thickness > 1 || resolution == Resolution::HalfRow)
            .find(|&thickness| {
                // Thick disks must also be wide, and leave room above the pegs for an arc.
                let has_arc = rows_for(thickness) + thickness / 4 <= room.y / 2;
                let is_in_proportion = has_arc && max_width >= 7 * thickness - 15;
                rows_for(thickness) <= room.y / 2 && (thickness <= 2 || is_in_proportion)
            })?;
        let spare = room.y / 2 - rows_for(thickness);
        let floor = 2 * (room.y / 2 - 2 - spare / 3);
        let tip = (thickness / 2).min(floor - (disks + 1) * thickness);
        let min_width = (max_width / (disks + 1))
            .max(2 * thickness + 1)
            .min(max_width / 3)
            .max(if thickness > 2 { 5 } else { 3 });
        (max_width >= disks.max(3)).then_some(TowerLayout {
            target: RenderTarget::Cells,
            size: room.as_vec2(),
            disks: disks as Length,
            spacing: spacing as Length,
            first_peg_x: ((room.x - spacing * pegs) / 2 + spacing / 2) as Length + 0.5,
            floor: floor as Length,
            peg_top: (floor - disks * thickness - tip) as Length,
            thickness: thickness as Length,
            min_width: min_width as Length,
            max_width: max_width as Length,
            line_height: 2.0,
        })
    }

    pub fn for_pixels(disks: DiskCount, rules: Rules, room: Vec2, line_height: Length) -> Self {
        let disks = Length::from(disks.get());
        let spacing = room.x / Length::from(rules.last_peg().number());
        let max_width = 0.86 * spacing;
        // The lettering grows with a large tower.
        let line_height = line_height.max((room.y / 28.0).min(spacing / 14.0));
        let under_floor = 1.7 * line_height;
        // The height in disk thicknesses: the disks, the tip of the peg, and room to fly over it.
        let levels = 1.08 * disks + 2.6;
        let thickness = ((room.y - under_floor) / levels).min(max_width / 5.5);
        let spare = room.y - under_floor - levels * thickness;
        let floor = room.y - under_floor - spare / 3.0;
        TowerLayout {
            target: RenderTarget::Pixels,
            size: room,
            disks,
            spacing,
            first_peg_x: spacing / 2.0,
            floor,
            peg_top: floor - (disks + 0.6) * thickness,
            thickness,
            min_width: (max_width / (disks + 1.0)).max(0.14 * max_width).max(1.9 * thickness),
            max_width,
            line_height,
        }
    }

    pub fn peg_x(self, peg: Peg) -> Length {
        self.first_peg_x + self.spacing * peg.index() as Length
    }

    pub fn disk_width(self, disk: Disk) -> Length {
        let larger = (self.disks - Length::from(disk.number())) / (self.disks - 1.0).max(1.0);
        let width = self.max_width - (self.max_width - self.min_width) * larger;
        // In cells the width is odd, so that the disk is centred on its peg.
        if self.target.is_cells() { ((width + 0.01) as Units | 1) as Length } else { width }
    }

    /// The position of a disk that has `level` disks under it.
    pub fn rest_position(self, peg: Peg, level: usize) -> Point {
        Vec2::new(self.peg_x(peg), self.floor - (level + 1) as Length * self.thickness)
    }

    /// The position of a disk that is just clear of the peg.
    pub fn hover_position(self, peg: Peg) -> Point {
        let clearance = if self.target.is_pixels() { 0.15 * self.thickness } else { 1.0 };
        Vec2::new(self.peg_x(peg), (self.peg_top - self.thickness - clearance).max(0.0))
    }

    /// The position of a moving sub-tower's lowest disk. With no room to clear the pegs, it rises as far as it can.
    pub fn sub_tower_position(
        self,
        from: Point,
        to: Point,
        disks_above: Length,
        progress: Fraction,
    ) -> Point {
        let highest = (disks_above * self.thickness).max(self.hover_position(Peg::FIRST).y);
        let travelled = ease_in_out(progress);
        let straight = from.lerp(to, ease_in_out((1.5 * travelled - 0.25).clamp(0.0, 1.0)));
        let lift = (PI * travelled).sin().max(0.0).sqrt();
        straight.with_y(straight.y - (straight.y - highest).max(0.0) * lift)
    }

    /// A disk flies straight up until it is clear of the peg, then across in an arc, and then straight down.
    pub fn flight_position(self, from: Point, to: Point, progress: Fraction) -> Point {
        let clear = self.hover_position(Peg::FIRST).y;
        let start = from.with_y(from.y.min(clear));
        let end = to.with_y(clear);
        let across = (end.x - start.x).abs();
        let rise = (0.3 * across).min(start.y);
        // Sideways distance counts for less, or the lift and the drop would be over in a blink.
        let arc = (0.5 * across + rise).max(end.y - start.y);
        let [lift, drop] = [from.y - start.y, to.y - end.y];
        let travelled = ease_in_out(progress) * (lift + arc + drop);
        if travelled < lift {
            return from - Vec2::Y * travelled;
        }
        if travelled >= lift + arc {
            return end + Vec2::Y * (travelled - lift - arc);
        }
        let on_arc = Vec2::from_angle(PI * (travelled - lift) / arc);
        start.lerp(end, (1.0 - on_arc.x) / 2.0) - Vec2::Y * rise * on_arc.y
    }
}
