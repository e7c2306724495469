//! Puts a scene on the screen: as cells, or as a place kept free for pixels.

use glam::{UVec2, Vec2};
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use super::placed::{Figure, SPOTS_A_CELL, Subject};
use super::screen::{Cells, Screen};
use super::theme::Theme;
use crate::picture::blocks::{self, Block, Glyphs};
use crate::picture::{Grain, Label, Manner, Placing, Scene, Shape};
use crate::settings::ColorDepth;

/// A label that falls between two cells takes the earlier.
pub const TIE: f32 = 0.01;

/// An area's width and height, both in widths of a cell.
pub fn room(area: Rect, theme: &Theme) -> Vec2 {
    cells(area) * theme.cell
}

/// The cells in the middle of `area` that hold something of this shape, as large as fits.
pub fn area_for(shape: Vec2, area: Rect, theme: &Theme) -> Rect {
    let size = shape * (room(area, theme) / shape).min_element() / theme.cell;
    let [width, height] =
        size.to_array().map(|side| Constraint::Length((side - TIE).ceil() as Cells));
    area.centered(width, height)
}

fn cells(area: Rect) -> Vec2 {
    Vec2::new(area.width.into(), area.height.into())
}

fn corner(area: Rect) -> Vec2 {
    Vec2::new(area.x.into(), area.y.into())
}

/// As large as fits, and keeping its shape whatever that of a cell.
pub fn scaled(scene: Vec2, area: Rect, theme: &Theme) -> Placing {
    let centred = Placing::centred(scene, room(area, theme));
    Placing {
        origin: corner(area) + centred.origin / theme.cell,
        scale: centred.scale / theme.cell,
    }
}

/// For a scene that is laid out in columns and half rows.
pub fn on_grid(area: Rect) -> Placing {
    Placing { origin: corner(area), scale: 1.0 / SPOTS_A_CELL }
}

impl Figure {
    pub fn new(
        scene: Scene,
        placing: Placing,
        area: Rect,
        subject: Subject,
        theme: &Theme,
    ) -> Figure {
        Figure { area, scene, placing, grain: theme.grain, subject }
    }

    /// From the scene to a surface that covers `area`, with this many units to a cell.
    pub fn placing_in(&self, area: Rect, cell: Vec2) -> Placing {
        self.placing.within(corner(area), cell)
    }

    /// Each of its cells, with what fits there.
    pub fn blocks(&self, glyphs: Glyphs) -> impl Iterator<Item = (Position, Block<'_>)> {
        let size = UVec2::new(self.area.width.into(), self.area.height.into());
        let placing = self.placing_in(self.area, Vec2::ONE);
        self.area.positions().zip(blocks::fit(&self.scene, placing, size, glyphs))
    }

    pub fn paint_blocks(&self, screen: &mut Screen) {
        self.paint_with(screen.theme.glyphs(), screen);
    }

    pub fn paint_with(&self, glyphs: Glyphs, screen: &mut Screen) {
        let theme = screen.theme;
        let colour =
            |shape: Option<&Shape>| shape.map_or(Color::Reset, |it| theme.colour(it.paint));
        for (position, Block { glyph, fore, back }) in self.blocks(glyphs) {
            let is_colourless = theme.depth == ColorDepth::Never && back.is_some();
            let glyph = if is_colourless { '█' } else { glyph };
            if let Some(cell) = screen.buffer.cell_mut(position).filter(|_| fore.or(back).is_some())
            {
                cell.set_char(glyph).set_fg(colour(fore)).set_bg(colour(back));
            }
        }
    }

    /// Those that are not hidden and lie in `within`, each with its cells.
    pub fn labels(&self, within: Rect) -> impl Iterator<Item = (&Label, Rect)> {
        let shows = |label: &&Label| label.on.is_none() || self.scene.part_at(label.at) == label.on;
        self.scene.labels().filter(shows).filter_map(move |label| {
            let width = label.text.width() as Cells;
            let start =
                self.placing.place(label.at) - TIE + Vec2::X * (1.0 - f32::from(width)) / 2.0;
            let cells = Rect::new(start.x as Cells, start.y as Cells, width, 1);
            (within.union(cells) == within).then_some((label, cells))
        })
    }

    pub fn write_labels(
        &self,
        is_wanted: impl Fn(&Label) -> bool,
        screen: &mut Screen,
        within: Rect,
    ) {
        for (label, cells) in self.labels(within).filter(|(label, _)| is_wanted(label)) {
            screen.label(&label.text, label_style(label, screen.theme), 0, 0, cells);
        }
    }

    /// Ends the drawing of it. `in_cells` is not called where the terminal gets pixels.
    pub fn show(self, screen: &mut Screen, in_cells: impl FnOnce(&Figure, &mut Screen)) {
        if self.grain == Grain::Cells {
            in_cells(&self, screen);
        }
        screen.placed.figures.push(self);
    }
}

pub fn label_style(label: &Label, theme: &Theme) -> Style {
    // The terminal's own colour for text is the one that suits its background.
    let ink = if label.paint == theme.inks.text { Color::Reset } else { theme.colour(label.paint) };
    let ground = label.ground.map_or(Color::Reset, |ground| theme.colour(ground));
    let style = Style::new().fg(ink).bg(ground);
    match label.manner {
        Manner::Plain => style,
        // Without colour, only this sets a badge off from the letters around it.
        Manner::Bold if label.ground.is_some() && theme.depth == ColorDepth::Never => {
            style.reversed()
        }
        Manner::Bold => style.bold(),
        Manner::Underlined => style.bold().underlined(),
        Manner::Reversed => style.reversed(),
    }
}
