//! The palette, brought down to what this terminal can show.

use ratatui::style::{Color, Style};

use crate::app::{Shell, Tone};
use crate::cube::Face;
use crate::hanoi::Disk;
use crate::settings::ColorDepth;
use crate::settings::palette::{ColourLetter, PALETTE, Paint, Rgb};

pub struct Theme {
    pub depth: ColorDepth,
    pub accent: Style,
    pub muted: Style,
    pub border: Style,
    pub good: Style,
    pub warning: Style,
    pub bad: Style,
    /// The active tab, the current move.
    pub selected: Style,
    /// The cube's body, between the stickers.
    pub plastic: Color,
    /// The inside of the cube.
    pub core: Color,
    /// A sticker whose colour is not shown.
    pub blank: Color,
    /// Where a piece has to go. No sticker has this colour.
    pub target: Color,
    /// For writing on a sticker or a disk.
    pub ink: Color,
    /// Colour alone cannot tell the faces apart here.
    pub needs_letters: bool,
    letters: [ColourLetter; 6],
    stickers: [Color; 6],
}

impl Theme {
    pub fn new(shell: &Shell) -> Theme {
        let depth = shell.settings.color_depth(&shell.detected);
        let colour = |paint: Paint| resolve(paint, depth);
        let text = |paint: Paint| Style::new().fg(colour(paint));
        let interface = &PALETTE.interface;
        let letters = shell.settings.scheme.letters();
        let selected = match depth {
            ColorDepth::Never => Style::new().reversed(),
            _ => text(interface.ink).bg(colour(interface.accent)),
        };
        Theme {
            depth,
            accent: text(interface.accent),
            muted: text(interface.muted),
            border: text(interface.border),
            good: text(interface.good),
            warning: text(interface.warning),
            bad: text(interface.bad),
            selected: selected.bold(),
            plastic: colour(interface.plastic),
            core: colour(interface.core),
            blank: colour(interface.blank),
            target: colour(interface.target),
            ink: colour(interface.ink),
            needs_letters: matches!(depth, ColorDepth::Ansi | ColorDepth::Never),
            letters,
            stickers: letters.map(|letter| colour(PALETTE.stickers[&letter])),
        }
    }

    pub fn sticker(&self, face: Face) -> Color {
        self.stickers[face.index()]
    }

    pub fn shaded_sticker(&self, face: Face) -> Color {
        resolve(PALETTE.shaded[&self.letter(face)], self.depth)
    }

    pub fn letter(&self, face: Face) -> ColourLetter {
        self.letters[face.index()]
    }

    pub fn disk(&self, disk: Disk) -> Color {
        resolve(PALETTE.disks[disk.index() % PALETTE.disks.len()], self.depth)
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Bad => self.bad,
        }
    }

    /// Writing on a patch of this colour.
    pub fn on(&self, colour: Color) -> Style {
        match self.depth {
            ColorDepth::Never => Style::new().reversed(),
            _ => Style::new().fg(self.ink).bg(colour),
        }
    }
}

/// The colour that a style writes in.
pub fn pen(style: Style) -> Color {
    style.fg.unwrap_or_default()
}

fn resolve(paint: Paint, depth: ColorDepth) -> Color {
    let Rgb([red, green, blue]) = paint.rgb;
    match depth {
        ColorDepth::True => Color::Rgb(red, green, blue),
        ColorDepth::Indexed | ColorDepth::Auto => Color::Indexed(paint.indexed),
        ColorDepth::Ansi => Color::Indexed(paint.ansi),
        ColorDepth::Never => Color::Reset,
    }
}
