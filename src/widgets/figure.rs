//! Puts a scene on the screen: as cells, or as a place kept free for pixels.

use glam::{UVec2, Vec2};
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

use super::frame_layout::{Figure, SPOTS_A_CELL, Subject};
use super::screen::{Cells, Screen};
use super::theme::Theme;
use crate::picture::blocks::{self, Block, GlyphSet};
use crate::picture::{Label, RenderTarget, Scene, Shape, TextStyle, Viewport};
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
pub fn scaled(scene: Vec2, area: Rect, theme: &Theme) -> Viewport {
    let centred = Viewport::centred(scene, room(area, theme));
    Viewport {
        origin: corner(area) + centred.origin / theme.cell,
        scale: centred.scale / theme.cell,
    }
}

/// For a scene that is laid out in columns and half rows.
pub fn on_grid(area: Rect) -> Viewport {
    Viewport { origin: corner(area), scale: 1.0 / SPOTS_A_CELL }
}

impl Figure {
    pub fn new(
        scene: Scene,
        placing: Viewport,
        area: Rect,
        subject: Subject,
        theme: &Theme,
    ) -> Figure {
        Figure { area, scene, placing, grain: theme.grain, subject }
    }

    /// From the scene to a surface that covers `area`, with this many units to a cell.
    pub fn placing_in(&self, area: Rect, cell: Vec2) -> Viewport {
        self.placing.for_subsurface(corner(area), cell)
    }

    /// Each of its cells, with what fits there.
    pub fn blocks(&self, glyphs: GlyphSet) -> impl Iterator<Item = (Position, Block<'_>)> {
        let size = UVec2::new(self.area.width.into(), self.area.height.into());
        let placing = self.placing_in(self.area, Vec2::ONE);
        self.area.positions().zip(blocks::fit(&self.scene, placing, size, glyphs))
    }

    pub fn paint_blocks(&self, screen: &mut Screen) {
        self.paint_with(screen.theme.glyphs(), screen);
    }

    pub fn paint_with(&self, glyphs: GlyphSet, screen: &mut Screen) {
        let theme = screen.theme;
        let colour =
            |shape: Option<&Shape>| shape.map_or(Color::Reset, |it| theme.colour(it.paint));
        for (position, Block { glyph, foreground, background }) in self.blocks(glyphs) {
            let is_colourless = theme.depth == ColorDepth::Never && background.is_some();
            let glyph = if is_colourless { '█' } else { glyph };
            if let Some(cell) =
                screen.buffer.cell_mut(position).filter(|_| foreground.or(background).is_some())
            {
                cell.set_char(glyph).set_fg(colour(foreground)).set_bg(colour(background));
            }
        }
    }

    /// Those that are not hidden and lie in `within`, each with its cells.
    pub fn labels(&self, within: Rect) -> impl Iterator<Item = (&Label, Rect)> {
        let shows = |label: &&Label| {
            label.attached_to.is_none() || self.scene.hit_test(label.at) == label.attached_to
        };
        self.scene.labels().filter(shows).filter_map(move |label| {
            let width = label.text.width() as Cells;
            let start =
                self.placing.to_surface(label.at) - TIE + Vec2::X * (1.0 - f32::from(width)) / 2.0;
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
        if self.grain == RenderTarget::Cells {
            in_cells(&self, screen);
        }
        screen.layout.figures.push(self);
    }
}

pub fn label_style(label: &Label, theme: &Theme) -> Style {
    // The terminal's own colour for text is the one that suits its background.
    let ink = if label.paint == theme.inks.text { Color::Reset } else { theme.colour(label.paint) };
    let ground = label.background.map_or(Color::Reset, |ground| theme.colour(ground));
    let style = Style::new().fg(ink).bg(ground);
    match label.style {
        TextStyle::Plain => style,
        // Without colour, only this sets a badge off from the letters around it.
        TextStyle::Bold if label.background.is_some() && theme.depth == ColorDepth::Never => {
            style.reversed()
        }
        TextStyle::Bold => style.bold(),
        TextStyle::Underlined => style.bold().underlined(),
        TextStyle::Reversed => style.reversed(),
    }
}
