//! Draws a tower on its side, when it is too tall to stand upright.
//!
//! Each peg is a horizontal lane. Each disk keeps its own column, largest at the left, and hops between the lanes.
//! If the columns do not fit side by side, they wrap into several bands, each with a lane for every peg.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;

use crate::context::input::ClickTarget;
use crate::hanoi::{Disk, Move};
use crate::picture::tower::{Airborne, TowerView};
use crate::widgets::{Cells, Screen};

/// The mark under each disk of the selected call.
pub const UNDERLINE: &str = "━";
const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// The room for a peg's name and its role.
const LABEL_WIDTH: i32 = 5;
const MAX_LANE_ROWS: i32 = 12;

/// The number of disks in each band, and the number of bands.
fn wrap_into_bands(tower: &TowerView, width: Cells) -> (i32, i32) {
    let disks = u32::from(tower.position.disks().get());
    let bands = disks.div_ceil((i32::from(width) - LABEL_WIDTH).max(1) as u32).max(1);
    (disks.div_ceil(bands).max(1) as i32, bands as i32)
}

/// The fewest rows in which every disk can be seen.
pub fn min_height(tower: &TowerView, width: Cells) -> Cells {
    wrap_into_bands(tower, width).1 as Cells * (Cells::from(tower.rules.last_peg().number()) + 1)
}

pub fn draw(tower: &TowerView, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let disks = i32::from(tower.position.disks().get());
    let pegs = i32::from(tower.rules.last_peg().number());
    let (per_band, bands) = wrap_into_bands(tower, area.width);
    let column_width = ((i32::from(area.width) - LABEL_WIDTH) / per_band).max(1);
    let lane_rows = ((i32::from(area.height) / bands - 1) / pegs).clamp(1, MAX_LANE_ROWS);
    let band_rows = lane_rows * pegs + 1;
    let [width, height] = [LABEL_WIDTH + per_band * column_width, bands * band_rows];
    let area =
        area.centered(Constraint::Length(width as Cells), Constraint::Length(height as Cells));
    // A disk's column, and the top row of its band.
    let locate = |disk: Disk| {
        let order = disks - i32::from(disk.number());
        (LABEL_WIDTH + order % per_band * column_width, order / per_band * band_rows)
    };
    let floor_line = "_".repeat((per_band * column_width) as usize);
    let underline = UNDERLINE.repeat(column_width as usize);

    for peg in tower.rules.pegs() {
        let initial: String = tower.names.get(peg).chars().take(1).collect();
        let floor = (peg.index() as i32 + 1) * lane_rows - 1;
        for top in (0..bands).map(|band| band * band_rows) {
            let y = area.y + (top + floor + 1 - lane_rows) as Cells;
            let lane = Rect { y, height: lane_rows as Cells, ..area };
            screen.layout.regions.push((lane.intersection(area), ClickTarget::Peg(peg)));
            let row = top + floor;
            screen.text_at(&initial, Style::new().bold(), 0, row, area);
            screen.text_at(tower.peg_role(peg).unwrap_or_default(), theme.accent, 1, row, area);
            screen.text_at(&floor_line, theme.border, LABEL_WIDTH, row, area);
        }
        for disk in tower.position.disks_on(peg) {
            let (x, top) = locate(disk);
            let floor = match tower.airborne {
                Some(
                    Airborne::Flying(mv @ Move { disk: top, .. }, _, progress)
                    | Airborne::SubTower(mv, top, progress),
                ) if (top..=mv.disk).contains(&disk) => {
                    let lanes = mv.from.index() as f32 - mv.to.index() as f32;
                    floor + (lanes * lane_rows as f32 * (1.0 - progress)).round() as i32
                }
                _ => floor,
            };
            // The tallest bar stops short of the lane above.
            let eighths = 2 + (8 * lane_rows - 3) * i32::from(disk.number()) / disks;
            for row in 0..(eighths + 7) / 8 {
                let glyph = if theme.is_hatched(disk) {
                    "▒"
                } else {
                    BARS[(eighths - 8 * row).min(8) as usize]
                };
                let bar = glyph.repeat(column_width as usize);
                screen.text_at(
                    &bar,
                    Style::new().fg(theme.disk_colour(disk)),
                    x,
                    top + floor - row,
                    area,
                );
            }
            if tower.is_in_call(disk) || tower.held_disk() == Some(disk) {
                screen.text_at(&underline, theme.accent, x, top + band_rows - 1, area);
            }
        }
    }
    for disk in (10..=disks as u16).step_by(10).map(Disk) {
        let (x, top) = locate(disk);
        let style = if tower.is_in_call(disk) { theme.accent } else { theme.muted };
        screen.text_at(&disk.to_string(), style, x, top + band_rows - 1, area);
    }
}
