//! Puts a scene on the screen, either as block characters or as blank cells that an image will cover.

use glam::{UVec2, Vec2};
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::frame_layout::{Figure, FigureContent, POINTS_PER_CELL};
use super::screen::{Cells, Screen};
use super::theme::Theme;
use crate::picture::blocks::{self, Block, GlyphSet};
use crate::picture::{Label, Scene, Shape, TextStyle, Viewport};
use crate::settings::palette::TermColour;
use crate::settings::{Background, ColorDepth};

/// Subtracted before rounding, so that a point on the line between two cells belongs to the earlier cell.
const TIE_BREAK: f32 = 0.01;

/// An area's width and height, both measured in cell widths.
pub fn size_in_cell_widths(area: Rect, theme: &Theme) -> Vec2 {
    Vec2::new(area.width.into(), area.height.into()) * theme.cell_size
}

/// The cells in the middle of `area` that hold the largest picture with the proportions of `size`.
pub fn fitted_area(size: Vec2, area: Rect, theme: &Theme) -> Rect {
    centred_cells(
        size * (size_in_cell_widths(area, theme) / size).min_element() / theme.cell_size,
        area,
    )
}

/// The middle of `area`, with a size in columns and rows that is rounded up.
pub fn centred_cells(size: Vec2, area: Rect) -> Rect {
    let size = (size - TIE_BREAK).ceil();
    area.centered(Constraint::Length(size.x as Cells), Constraint::Length(size.y as Cells))
}

fn corner(area: Rect) -> Vec2 {
    Vec2::new(area.x.into(), area.y.into())
}

/// The viewport that shows a scene as large as fits, undistorted whatever the shape of a cell.
pub fn scaled_viewport(scene_size: Vec2, area: Rect, theme: &Theme) -> Viewport {
    let Viewport { origin, scale } =
        Viewport::centred(scene_size, size_in_cell_widths(area, theme));
    Viewport { origin: corner(area) + origin / theme.cell_size, scale: scale / theme.cell_size }
}

/// The viewport for a scene that is laid out in columns and half rows.
pub fn grid_viewport(area: Rect) -> Viewport {
    Viewport { origin: corner(area), scale: 1.0 / POINTS_PER_CELL }
}

/// Adds a chart or large text to the frame. Call this only if the terminal shows pixels.
pub fn show_drawing(scene: Scene, screen: &mut Screen, area: Rect) {
    let viewport = scaled_viewport(scene.size, area, screen.theme);
    if !area.is_empty() {
        screen.layout.figures.push(Figure::new(
            scene,
            viewport,
            area,
            FigureContent::Drawing,
            screen.theme,
        ));
    }
}

impl Figure {
    pub fn new(
        scene: Scene,
        viewport: Viewport,
        area: Rect,
        content: FigureContent,
        theme: &Theme,
    ) -> Figure {
        Figure { area, scene, viewport, render_target: theme.render_target, content }
    }

    /// Maps the scene to a surface that covers `area`, and has `cell_size` units to a cell.
    pub fn viewport_in(&self, area: Rect, cell_size: Vec2) -> Viewport {
        self.viewport.for_subsurface(corner(area), cell_size)
    }

    /// Each cell of the figure, with the block character that matches the scene best there.
    pub fn blocks(&self, glyphs: GlyphSet) -> impl Iterator<Item = (Position, Block<'_>)> {
        let size = UVec2::new(self.area.width.into(), self.area.height.into());
        let viewport = self.viewport_in(self.area, Vec2::ONE);
        self.area.positions().zip(blocks::fit(&self.scene, viewport, size, glyphs))
    }

    pub fn paint_blocks(&self, screen: &mut Screen) {
        self.paint_with(screen.theme.glyphs(), screen);
    }

    pub fn paint_with(&self, glyphs: GlyphSet, screen: &mut Screen) {
        let theme = screen.theme;
        let colour = |shape: Option<&Shape>| shape.map_or(Color::Reset, |s| theme.colour(s.paint));
        for (position, Block { glyph, foreground, background }) in self.blocks(glyphs) {
            if foreground.or(background).is_some()
                && let Some(cell) = screen.buffer.cell_mut(position)
            {
                let is_full = theme.color_depth == ColorDepth::Never && background.is_some();
                cell.set_char(if is_full { '█' } else { glyph });
                cell.set_fg(colour(foreground)).set_bg(colour(background));
            }
        }
    }

    /// For a terminal without colour: light shapes are patches in the text's colour, with their letters cut out.
    pub fn paint_colourless(&self, glyphs: GlyphSet, screen: &mut Screen) {
        let is_light = |paint: TermColour| paint.rgb.as_background() == Background::Light;
        for (position, Block { glyph, foreground, background }) in self.blocks(glyphs) {
            let Some(cell) = screen.buffer.cell_mut(position) else { continue };
            match [foreground, background].map(|shape| shape.map(|shape| is_light(shape.paint))) {
                [Some(false), Some(true)] => cell.set_char(glyph).set_style(Modifier::REVERSED),
                [_, Some(true)] => cell.set_char('█'),
                [Some(true), _] => cell.set_char(glyph),
                _ => continue,
            };
        }
        for (label, cells) in self.labels(self.area) {
            let style = match (label.attached_to, label.background.is_some_and(is_light)) {
                (Some(_), true) => label_style(label, screen.theme).reversed(),
                (None, _) if label.style == TextStyle::Bold => Style::new().bold(),
                (None, true) => Style::new().reversed(),
                (_, false) => label_style(label, screen.theme),
            };
            screen.line(Span::styled(&label.text, Style::reset().patch(style)), cells);
        }
    }

    /// The labels that no shape hides and that lie inside `area`, each with its cells.
    pub fn labels(&self, area: Rect) -> impl Iterator<Item = (&Label, Rect)> {
        let is_visible = |label: &&Label| {
            label.attached_to.is_none() || self.scene.hit_test(label.at) == label.attached_to
        };
        self.scene.labels().filter(is_visible).filter_map(move |label| {
            let width = label.text.width() as Cells;
            let centre = self.viewport.to_surface(label.at) - TIE_BREAK;
            let left = centre.x + (1.0 - f32::from(width)) / 2.0;
            let cells = Rect::new(left as Cells, centre.y as Cells, width, 1);
            (area.union(cells) == area).then_some((label, cells))
        })
    }

    pub fn write_labels(&self, filter: impl Fn(&Label) -> bool, screen: &mut Screen, area: Rect) {
        for (label, cells) in self.labels(area).filter(|(label, _)| filter(label)) {
            screen.text_at(&label.text, label_style(label, screen.theme), 0, 0, cells);
        }
    }

    /// Adds the figure to the frame. `draw_cells` is called only if the terminal will not be sent an image.
    pub fn show(self, screen: &mut Screen, draw_cells: impl FnOnce(&Figure, &mut Screen)) {
        if self.render_target.is_cells() {
            draw_cells(&self, screen);
        }
        screen.layout.figures.push(self);
    }
}

pub fn label_style(label: &Label, theme: &Theme) -> Style {
    // The terminal's own text colour suits its background best.
    let fg =
        if label.paint == theme.palette.text { Color::Reset } else { theme.colour(label.paint) };
    let bg = label.background.map(|paint| theme.colour(paint));
    let style = Style::new().fg(fg).bg(bg.unwrap_or_default());
    match label.style {
        TextStyle::Plain => style,
        // Without colour, only reverse video sets a badge off from the letters around it.
        TextStyle::Bold if bg.is_some() && theme.color_depth == ColorDepth::Never => {
            style.reversed()
        }
        TextStyle::Bold => style.bold(),
        TextStyle::Underlined => style.bold().underlined(),
        TextStyle::Reversed => style.reversed(),
    }
}
