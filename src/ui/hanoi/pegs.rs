//! The pegs upright, with disks that lift, travel and drop.

use std::time::Instant;

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::scene::Tower;
use crate::app::hanoi::Flight;
use crate::hanoi::{Disk, Peg};
use crate::settings::ColorDepth;
use crate::ui::canvas::{Canvas, Pixels};
use crate::ui::screen::{Cells, Screen, split_bottom};
use crate::ui::theme::{Theme, pen};

const THICKEST_DISK: Pixels = 6;

#[derive(Clone, Copy, Debug)]
pub struct Upright {
    disks: Pixels,
    /// From one peg to the next.
    pitch: Pixels,
    left: Pixels,
    /// The top of the base.
    floor: Pixels,
    thickness: Pixels,
    widest: Pixels,
}

/// The rows that a tower needs to stand upright with disks this thick.
fn rows_for(tower: &Tower, thickness: Pixels) -> Cells {
    ((Pixels::from(tower.position.disks().get()) + 1) * thickness + 5) as Cells / 2
}

impl Upright {
    /// `None` if the disks cannot each have a row of pixels, and a width near enough their own.
    pub fn fitting(tower: &Tower, theme: &Theme, area: Rect) -> Option<Upright> {
        let disks = Pixels::from(tower.position.disks().get());
        let pegs = Pixels::from(tower.rules.last_peg().number());
        let pitch = Pixels::from(area.width) / pegs;
        let widest = ((pitch - if pitch > 14 { 4 } else { 2 }) | 1).min(12 * disks + 1);
        let thickness = [THICKEST_DISK, 4, 2, 1]
            .into_iter()
            .filter(|&thickness| {
                thickness > 1 || !theme.is_ascii && theme.depth != ColorDepth::Never
            })
            .find(|&thickness| {
                rows_for(tower, thickness) <= area.height
                    && (thickness <= 2 || widest >= 6 * thickness)
            })?;
        let spare = Pixels::from(area.height - rows_for(tower, thickness));
        let floor = 2 * (Pixels::from(area.height) - 2 - spare / 3);
        let left = (Pixels::from(area.width) - pitch * pegs) / 2;
        (widest >= disks.max(3)).then_some(Upright { disks, pitch, left, floor, thickness, widest })
    }

    fn peg_x(self, peg: Peg) -> Pixels {
        self.left + self.pitch * peg.index() as Pixels + self.pitch / 2
    }

    /// Odd, so that it sits evenly on its peg.
    fn width(self, disk: Disk) -> Pixels {
        let narrowest = (self.widest / (self.disks + 1))
            .max(2 * self.thickness + 1)
            .min(self.widest / 3)
            .max(3);
        let growth = (self.widest - narrowest) * disk.index() as Pixels / (self.disks - 1).max(1);
        if self.disks == 1 { self.widest } else { (narrowest + growth) | 1 }
    }

    /// The middle of the top edge of a disk with `level` disks under it.
    fn resting(self, peg: Peg, level: usize) -> IVec2 {
        IVec2::new(self.peg_x(peg), self.floor - (level as Pixels + 1) * self.thickness)
    }

    fn peg_top(self) -> Pixels {
        self.floor
            - self.disks * self.thickness
            - (self.thickness / 2).min(self.floor - (self.disks + 1) * self.thickness)
    }

    fn cruise(self) -> Pixels {
        (self.peg_top() - self.thickness - 1).max(0)
    }

    /// Up, across and down at one eased speed.
    fn flying(self, from: IVec2, to: IVec2, flight: Flight, now: Instant) -> IVec2 {
        let cruise = self.cruise();
        let progress = flight.progress(now);
        let from = if flight.starts_in_the_air { from.with_y(cruise) } else { from };
        let path = [from, from.with_y(cruise), to.with_y(cruise), to].map(|point| point.as_vec2());
        // Sideways distance counts for less, or the lift and the drop would be over in a blink.
        let length = |leg: &[Vec2]| ((leg[1] - leg[0]) * Vec2::new(0.4, 1.0)).length();
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let mut remaining = eased * path.windows(2).map(length).sum::<f32>();
        for leg in path.windows(2) {
            if remaining < length(leg) {
                return leg[0].lerp(leg[1], remaining / length(leg)).round().as_ivec2();
            }
            remaining -= length(leg);
        }
        to
    }

    fn places(self, tower: &Tower, now: Instant) -> Vec<(Disk, IVec2)> {
        let mut places = Vec::new();
        for peg in tower.rules.pegs() {
            for (level, disk) in tower.position.disks_on(peg).enumerate() {
                let place = match tower.flight {
                    Some(flight) if flight.of.disk == disk => {
                        let origin = flight.of.from;
                        let from = self.resting(origin, tower.position.disks_on(origin).count());
                        self.flying(from, self.resting(peg, level), flight, now)
                    }
                    _ if tower.lifted == Some(peg) && tower.position.top(peg) == Some(disk) => {
                        IVec2::new(self.peg_x(peg), self.cruise())
                    }
                    _ => self.resting(peg, level),
                };
                places.push((disk, place));
            }
        }
        places
    }
}

pub fn draw(tower: &Tower, layout: Upright, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let mut canvas = Canvas::new(split_bottom(area, 1).0);
    let base = IVec2::new(layout.pitch * Pixels::from(tower.rules.last_peg().number()), 1);
    canvas.fill(IVec2::new(layout.left, layout.floor), base, pen(theme.border));
    for peg in tower.rules.pegs() {
        let top = IVec2::new(layout.peg_x(peg), layout.peg_top());
        canvas.fill(top, IVec2::new(1, layout.floor - top.y), pen(theme.border));
    }
    let places = layout.places(tower, screen.shell.now);
    for &(disk, place) in &places {
        let size = IVec2::new(layout.width(disk), layout.thickness);
        let corner = place - IVec2::new(size.x / 2, 0);
        if tower.is_marked(disk) {
            let gap = Pixels::from(layout.pitch >= size.x + 4);
            for x in [corner.x - 1 - gap, corner.x + size.x + gap] {
                canvas.fill(corner.with_x(x), size.with_x(1), pen(theme.accent));
            }
        }
        // Thick disks have their corners rounded off.
        let rounding = Pixels::from(size.y > 2);
        canvas.fill(
            corner + IVec2::new(rounding, 0),
            size - IVec2::new(2 * rounding, 0),
            theme.disk(disk),
        );
        canvas.fill(
            corner + IVec2::new(0, rounding),
            size - IVec2::new(0, 2 * rounding),
            theme.disk(disk),
        );
    }
    canvas.render(screen);

    for (disk, place) in places {
        if theme.is_hatched(disk) {
            let hatching = "▒".repeat(layout.width(disk) as usize);
            for row in (place.y + 1) / 2..(place.y + layout.thickness) / 2 {
                screen.label(&hatching, Style::new(), place.x - layout.width(disk) / 2, row, area);
            }
        }
        let row = (place.y + layout.thickness / 2) / 2;
        if 2 * row >= place.y && 2 * row + 2 <= place.y + layout.thickness {
            let number = disk.to_string();
            screen.label(
                &number,
                theme.on(theme.disk(disk)),
                place.x - number.len() as Pixels / 2,
                row,
                area,
            );
        }
    }
    for peg in tower.rules.pegs() {
        let x = layout.peg_x(peg);
        let y = layout.floor / 2 + 1;
        screen.label(&peg.to_string(), Style::new().bold(), x, y, area);
        screen.label(tower.role(peg).unwrap_or_default(), theme.accent, x + 2, y, area);
    }
}
