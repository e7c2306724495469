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
    pub depth: ColorDepth,
    pub inks: ResolvedPalette,
    pub grain: RenderTarget,
    /// A cell's width and height, measured in cell widths.
    pub cell: Vec2,
    pub accent: Style,
    pub muted: Style,
    pub border: Style,
    pub good: Style,
    pub warning: Style,
    pub bad: Style,
    /// For the active tab, the current move and the like.
    pub selected: Style,
    /// Block characters are not used, so a cell has only one colour.
    pub is_ascii: bool,
}

impl Theme {
    pub fn new(ctx: &Context) -> Theme {
        let settings = &ctx.settings;
        let depth = settings.color_depth(&ctx.detected);
        let inks = ResolvedPalette::for_terminal(settings, &ctx.detected);
        let text = |paint: TermColour| Style::new().fg(resolve(paint, depth));
        let selected = if depth == ColorDepth::Never {
            Style::new().reversed()
        } else {
            text(inks.on_accent).bg(resolve(inks.accent, depth))
        };
        let cell = ctx.detected.cell_size().as_vec2();
        Theme {
            depth,
            grain: ctx.render_target(),
            cell: cell / cell.x,
            accent: text(inks.accent),
            muted: text(inks.muted),
            border: text(inks.border),
            good: text(inks.good),
            warning: text(inks.warning),
            bad: text(inks.bad),
            selected: selected.bold(),
            is_ascii: settings.ascii.is_on(),
            inks,
        }
    }

    pub fn colour(&self, paint: TermColour) -> Color {
        resolve(paint, self.depth)
    }

    pub fn glyphs(&self) -> GlyphSet {
        if self.is_ascii { GlyphSet::Spaces } else { GlyphSet::QuadrantsAndEighths }
    }

    /// Whether stickers carry letters, because colour alone cannot tell the faces apart.
    pub fn needs_letters(&self) -> bool {
        self.inks.lettering.is_on()
    }

    pub fn sticker(&self, face: Face) -> Color {
        self.colour(self.inks.face_material(face).lit)
    }

    pub fn letter(&self, face: Face) -> ColourLetter {
        self.inks.face_letter(face)
    }

    pub fn disk(&self, disk: Disk) -> Color {
        self.colour(self.inks.disk(disk))
    }

    /// Without colour, every other disk is hatched so that neighbours differ.
    pub fn is_hatched(&self, disk: Disk) -> bool {
        self.depth == ColorDepth::Never && disk.number().is_multiple_of(2)
    }

    pub fn notice<'a>(&self, notice: &'a Notice) -> Line<'a> {
        Line::styled(&notice.message, self.tone(notice.tone))
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Bad => self.bad,
        }
    }

    /// The style of text on a background of this colour.
    pub fn on(&self, colour: Color) -> Style {
        if self.depth == ColorDepth::Never {
            Style::new().reversed()
        } else {
            Style::new().fg(self.colour(self.inks.on_colour)).bg(colour)
        }
    }
}

/// The style's text colour, or the terminal's own if it sets none.
pub fn pen(style: Style) -> Color {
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
