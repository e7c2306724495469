//! The colours, styles and kind of picture that this terminal can show.

use glam::Vec2;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use crate::context::{Context, Notice, Tone};
use crate::cube::Face;
use crate::hanoi::Disk;
use crate::picture::blocks::GlyphSet;
use crate::picture::{RenderTarget, ResolvedPalette};
use crate::settings::ColorDepth;
use crate::settings::palette::{ColourLetter, Rgb, TermColour};

pub struct Theme {
    pub color_depth: ColorDepth,
    pub palette: ResolvedPalette,
    pub render_target: RenderTarget,
    /// A cell's width and height, measured in cell widths.
    pub cell_size: Vec2,
    pub accent: Style,
    pub muted: Style,
    pub border: Style,
    pub good: Style,
    pub bad: Style,
    /// For the active tab, the current move and the like.
    pub selected: Style,
    /// Block characters are not used, so a cell has only one colour.
    pub is_ascii: bool,
}

impl Theme {
    pub fn new(ctx: &Context) -> Theme {
        let settings = &ctx.settings;
        let color_depth = settings.color_depth(&ctx.detected);
        let palette = ResolvedPalette::for_terminal(settings, &ctx.detected);
        let text = |paint: TermColour| Style::new().fg(resolve(paint, color_depth));
        let selected = if color_depth == ColorDepth::Never {
            Style::new().reversed()
        } else {
            text(palette.on_accent).bg(resolve(palette.accent, color_depth))
        };
        let cell = ctx.detected.cell_size().as_vec2();
        Theme {
            color_depth,
            render_target: ctx.render_target(),
            cell_size: cell / cell.x,
            accent: text(palette.accent),
            muted: text(palette.muted),
            border: text(palette.border),
            good: text(palette.good),
            bad: text(palette.bad),
            selected: selected.bold(),
            is_ascii: settings.ascii.is_on(),
            palette,
        }
    }

    pub fn colour(&self, paint: TermColour) -> Color {
        resolve(paint, self.color_depth)
    }

    /// The paint for drawing text of this style in pixels.
    pub fn paint(&self, style: Style) -> TermColour {
        let ResolvedPalette { accent, good, bad, muted, text, .. } = self.palette;
        [accent, good, bad, muted]
            .into_iter()
            .find(|&paint| Some(self.colour(paint)) == style.fg)
            .unwrap_or(text)
    }

    pub fn glyphs(&self) -> GlyphSet {
        if self.is_ascii { GlyphSet::Spaces } else { GlyphSet::QuadrantsAndEighths }
    }

    /// Whether stickers carry letters, because colour alone cannot tell the faces apart.
    pub fn needs_letters(&self) -> bool {
        self.palette.lettering.is_on()
    }

    pub fn sticker_colour(&self, face: Face) -> Color {
        self.colour(self.palette.face_material(face).lit)
    }

    pub fn sticker_letter(&self, face: Face) -> ColourLetter {
        self.palette.face_letter(face)
    }

    /// A sticker two columns wide: `block` in its colour, or its letter where those are needed. `None` is a blank one.
    pub fn small_sticker(&self, colour: Option<Face>, block: &str) -> (String, Style) {
        match (colour.map(|colour| (colour, self.sticker_colour(colour))), self.needs_letters()) {
            (Some((face, colour)), true) => {
                (format!("{} ", self.sticker_letter(face)), self.text_on(colour))
            }
            (Some((_, colour)), false) => (block.into(), Style::new().fg(colour)),
            (None, true) => (". ".into(), self.muted),
            (None, false) => (block.into(), Style::new().fg(self.colour(self.palette.blank))),
        }
    }

    pub fn disk_colour(&self, disk: Disk) -> Color {
        self.colour(self.palette.disk(disk))
    }

    /// Without colour, every other disk is hatched so that neighbours differ.
    pub fn is_hatched(&self, disk: Disk) -> bool {
        self.color_depth == ColorDepth::Never && disk.number().is_multiple_of(2)
    }

    pub fn notice<'a>(&self, notice: &'a Notice) -> Line<'a> {
        Line::styled(&notice.message, self.tone(notice.tone))
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Good => self.good,
            Tone::Warning => Style::new().bold(),
            Tone::Bad => self.bad,
        }
    }

    /// The style of text on a background of this colour.
    pub fn text_on(&self, colour: Color) -> Style {
        if self.color_depth == ColorDepth::Never {
            Style::new().reversed()
        } else {
            Style::new().fg(self.colour(self.palette.on_colour)).bg(colour)
        }
    }
}

/// The style's text colour, or the terminal's own if it sets none.
pub fn text_colour(style: Style) -> Color {
    style.fg.unwrap_or_default()
}

fn resolve(paint: TermColour, depth: ColorDepth) -> Color {
    let Rgb([red, green, blue]) = paint.rgb;
    match depth {
        ColorDepth::True => Color::Rgb(red, green, blue),
        ColorDepth::Indexed | ColorDepth::Auto => Color::Indexed(paint.indexed),
        ColorDepth::Ansi => Color::Indexed(paint.ansi),
        ColorDepth::Never => Color::Reset,
    }
}
