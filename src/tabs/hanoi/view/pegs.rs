//! The pegs upright.

use glam::IVec2;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::context::input::ClickTarget;
use crate::hanoi::Disk;
use crate::picture::blocks::GlyphSet;
use crate::picture::tower::{self, Airborne, Resolution, TowerLayout, TowerView};
use crate::picture::{Length, RenderTarget, ShapeKind};
use crate::settings::ColorDepth;
use crate::widgets::{Cells, Figure, SPOTS_A_CELL, Screen, Subject, Theme, figure};

/// In widths of a cell. A taller tower is plainer on its side.
const THINNEST_SMOOTH: Length = 0.4;

pub fn stand(tower: &TowerView, theme: &Theme, area: Rect) -> Option<TowerLayout> {
    let disks = tower.position.disks();
    match theme.grain {
        RenderTarget::Pixels => {
            let stand = TowerLayout::for_pixels(
                disks,
                tower.rules,
                figure::room(area, theme),
                theme.cell.y,
            );
            (stand.thickness >= THINNEST_SMOOTH).then_some(stand)
        }
        RenderTarget::Cells => {
            let is_coarse = theme.is_ascii || theme.depth == ColorDepth::Never;
            let finest = if is_coarse { Resolution::Row } else { Resolution::HalfRow };
            let room = IVec2::new(area.width.into(), 2 * i32::from(area.height));
            TowerLayout::for_cells(disks, tower.rules, finest, room)
        }
    }
}

pub fn draw(mut tower: TowerView, stand: TowerLayout, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let placing = match theme.grain {
        RenderTarget::Pixels => figure::scaled(stand.size, area, theme),
        RenderTarget::Cells => figure::on_grid(area),
    };
    if let (Some(Airborne::Lifted(peg)), Some(hold)) = (tower.airborne, &screen.ctx.mouse_press)
        && hold.target == ClickTarget::Peg(peg)
        && hold.has_moved
    {
        tower.airborne = Some(Airborne::Dragged(peg, placing.to_scene(hold.at / SPOTS_A_CELL)));
    }
    for peg in tower.rules.pegs() {
        let [left, right] =
            [-0.5, 0.5].map(|side| (stand.peg_x(peg) + side * stand.spacing) as Cells);
        let column = Rect { x: area.x + left, width: right - left, ..area };
        screen.layout.regions.push((column, ClickTarget::Peg(peg)));
    }
    let scene = tower::draw(&tower, stand, &theme.inks);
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
    for (position, block) in figure.blocks(GlyphSet::Spaces) {
        if let Some(ShapeKind::Tile(index)) = block.background.map(|shape| shape.kind)
            && screen.theme.is_hatched(Disk(index as u16 + 1))
            && let Some(cell) = screen.buffer.cell_mut(position).filter(|it| it.symbol() == "█")
        {
            cell.set_char('▒');
        }
    }
    for (_, cells) in figure.labels(figure.area).filter(|(label, _)| label.background.is_some()) {
        screen.buffer.set_style(cells, Modifier::REVERSED);
    }
}
