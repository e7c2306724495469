//! Draws the tower upright, which is the usual way.

use glam::IVec2;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use crate::context::input::ClickTarget;
use crate::hanoi::Disk;
use crate::picture::blocks::GlyphSet;
use crate::picture::tower::{self, Airborne, Resolution, TowerLayout, TowerView};
use crate::picture::{Length, RenderTarget, ShapeKind};
use crate::settings::ColorDepth;
use crate::widgets::{Cells, Figure, FigureContent, POINTS_PER_CELL, Screen, Theme, figure};

/// The thinnest disk to draw in pixels, in cell widths. A tower with thinner disks is clearer as lanes.
const MIN_DISK_THICKNESS: Length = 0.4;

/// `None` if the tower does not fit upright.
pub fn fit(tower: &TowerView, theme: &Theme, area: Rect) -> Option<TowerLayout> {
    let disks = tower.position.disks();
    match theme.render_target {
        RenderTarget::Pixels => {
            let room = figure::size_in_cell_widths(area, theme);
            let layout = TowerLayout::for_pixels(disks, tower.rules, room, theme.cell_size.y);
            (layout.thickness >= MIN_DISK_THICKNESS).then_some(layout)
        }
        RenderTarget::Cells => {
            let is_coarse = theme.is_ascii || theme.color_depth == ColorDepth::Never;
            let finest = if is_coarse { Resolution::Row } else { Resolution::HalfRow };
            let room = IVec2::new(area.width.into(), 2 * i32::from(area.height));
            TowerLayout::for_cells(disks, tower.rules, finest, room)
        }
    }
}

pub fn draw(mut tower: TowerView, layout: TowerLayout, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let placement = match theme.render_target {
        RenderTarget::Pixels => figure::scaled_viewport(layout.size, area, theme),
        RenderTarget::Cells => figure::grid_viewport(area),
    };
    if let (Some(Airborne::Lifted(peg)), Some(press)) = (tower.airborne, &screen.ctx.mouse_press)
        && press.target == ClickTarget::Peg(peg)
        && press.has_moved
    {
        tower.airborne =
            Some(Airborne::Dragged(peg, placement.to_scene(press.at / POINTS_PER_CELL)));
    }
    for peg in tower.rules.pegs() {
        let [left, right] =
            [-0.5, 0.5].map(|side| (layout.peg_x(peg) + side * layout.spacing) as Cells);
        let column = Rect { x: area.x + left, width: right - left, ..area };
        screen.layout.regions.push((column, ClickTarget::Peg(peg)));
    }
    let scene = tower::draw(&tower, layout, &theme.palette);
    Figure::new(scene, placement, area, FigureContent::Pegs, theme).show(
        screen,
        |figure, screen| {
            figure.paint_blocks(screen);
            if theme.color_depth == ColorDepth::Never {
                hatch(figure, screen);
            }
            figure.write_labels(|_| true, screen, area);
        },
    );
}

/// Without colour, hatches every other disk so that neighbours differ, and shows disk numbers in reverse video.
fn hatch(figure: &Figure, screen: &mut Screen) {
    for (position, block) in figure.blocks(GlyphSet::Spaces) {
        if let Some(ShapeKind::Tile(index)) = block.background.map(|shape| shape.kind)
            && screen.theme.is_hatched(Disk(index as u16 + 1))
            && let Some(cell) = screen.buffer.cell_mut(position).filter(|cell| cell.symbol() == "█")
        {
            cell.set_char('▒');
        }
    }
    for (_, cells) in figure.labels(figure.area).filter(|(label, _)| label.background.is_some()) {
        screen.buffer.set_style(cells, Modifier::REVERSED);
    }
}
