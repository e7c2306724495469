//! The pegs upright.

use glam::IVec2;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::context::input::Target;
use crate::hanoi::Disk;
use crate::picture::blocks::Glyphs;
use crate::picture::tower::{self, Airborne, Finest, Stand, Tower};
use crate::picture::{Grain, Length, Part};
use crate::settings::ColorDepth;
use crate::widgets::{Cells, Figure, SPOTS_A_CELL, Screen, Subject, Theme, figure};

/// In widths of a cell. A taller tower is plainer on its side.
const THINNEST_SMOOTH: Length = 0.4;

pub fn stand(tower: &Tower, theme: &Theme, area: Rect) -> Option<Stand> {
    let disks = tower.position.disks();
    match theme.grain {
        Grain::Pixels => {
            let stand = Stand::smooth(disks, tower.rules, figure::room(area, theme), theme.cell.y);
            (stand.thickness >= THINNEST_SMOOTH).then_some(stand)
        }
        Grain::Cells => {
            let is_coarse = theme.is_ascii || theme.depth == ColorDepth::Never;
            let finest = if is_coarse { Finest::Row } else { Finest::HalfRow };
            let room = IVec2::new(area.width.into(), 2 * i32::from(area.height));
            Stand::in_cells(disks, tower.rules, finest, room)
        }
    }
}

pub fn draw(mut tower: Tower, stand: Stand, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let placing = match theme.grain {
        Grain::Pixels => figure::scaled(stand.size, area, theme),
        Grain::Cells => figure::on_grid(area),
    };
    if let (Some(Airborne::Lifted(peg)), Some(hold)) = (tower.airborne, &screen.shell.hold)
        && hold.target == Target::Peg(peg)
        && hold.has_travelled
    {
        tower.airborne = Some(Airborne::Carried(peg, placing.in_scene(hold.at / SPOTS_A_CELL)));
    }
    for peg in tower.rules.pegs() {
        let [left, right] =
            [-0.5, 0.5].map(|side| (stand.peg_x(peg) + side * stand.pitch) as Cells);
        let column = Rect { x: area.x + left, width: right - left, ..area };
        screen.placed.regions.push((column, Target::Peg(peg)));
    }
    let scene = tower::scene(&tower, stand, &theme.inks);
    Figure::new(scene, placing, area, Subject::Pegs, theme).show(screen, |figure, screen| {
        figure.paint_blocks(screen);
        if theme.depth == ColorDepth::Never {
            hatch(figure, screen);
        }
        figure.write_labels(|_| true, screen, area);
    });
}

/// Without colour, so that neighbours differ. A number is cut out of its disk.
fn hatch(figure: &Figure, screen: &mut Screen) {
    for (position, block) in figure.blocks(Glyphs::Spaces) {
        if let Some(Part::Tile(index)) = block.back.map(|shape| shape.part)
            && screen.theme.is_hatched(Disk(index as u16 + 1))
            && let Some(cell) = screen.buffer.cell_mut(position).filter(|it| it.symbol() == "█")
        {
            cell.set_char('▒');
        }
    }
    for (_, cells) in figure.labels(figure.area).filter(|(label, _)| label.ground.is_some()) {
        screen.buffer.set_style(cells, Modifier::REVERSED);
    }
}
