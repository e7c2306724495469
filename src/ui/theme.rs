//! The palette, brought down to what this terminal can show.

use ratatui::style::{Color, Style};

use crate::app::{Shell, Tone};
use crate::cube::Face;
use crate::hanoi::Disk;
use crate::settings::palette::{COLOUR_NAMES, ColourLetter, PALETTE, Paint, Rgb};
use crate::settings::{Background, ColorDepth, Scheme};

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
    /// No half blocks: a pixel is a whole cell high.
    pub is_ascii: bool,
    letters: [ColourLetter; 6],
    /// In light, and in shadow.
    stickers: [[Color; 2]; 6],
}

impl Theme {
    pub fn new(shell: &Shell) -> Theme {
        let depth = shell.settings.color_depth(&shell.detected);
        let colour = |paint: Paint| resolve(paint, depth);
        let settings = &shell.settings;
        let interface = &PALETTE.interface;
        let is_light = settings.theme == Background::Light
            || settings.theme == Background::Auto && shell.detected.theme == Background::Light;
        let adjusted = |name: &str, paint: Paint| {
            let paint = PALETTE.light.get(name).filter(|_| is_light).copied().unwrap_or(paint);
            settings
                .own_colours
                .iter()
                .find(|(own, _)| *own == name)
                .map_or(paint, |(_, rgb)| paint.recoloured(*rgb))
        };
        let text = |name: &str, paint: Paint| Style::new().fg(colour(adjusted(name, paint)));
        let letters = settings.colours().letters();
        let is_colorblind = settings.scheme == Scheme::Colorblind;
        let stickers = letters.map(|letter| {
            let name = COLOUR_NAMES
                .iter()
                .find(|name| name.starts_with(letter.to_ascii_lowercase()))
                .unwrap_or(&"");
            let usual = PALETTE.stickers[&letter];
            let shaded = PALETTE.shaded[&letter];
            let lit =
                adjusted(name, if is_colorblind { PALETTE.colorblind[&letter] } else { usual });
            let dimmed = || lit.recoloured(Rgb(lit.rgb.0.map(|channel| channel - channel / 4)));
            [lit, if lit.rgb == usual.rgb { shaded } else { dimmed() }].map(colour)
        });
        let selected = match depth {
            ColorDepth::Never => Style::new().reversed(),
            _ => text("ink", interface.ink).bg(pen(text("accent", interface.accent))),
        };
        Theme {
            depth,
            accent: text("accent", interface.accent),
            muted: text("muted", interface.muted),
            border: text("border", interface.border),
            good: text("good", interface.good),
            warning: text("warning", interface.warning),
            bad: text("bad", interface.bad),
            selected: selected.bold(),
            plastic: colour(interface.plastic),
            core: colour(interface.core),
            blank: colour(interface.blank),
            target: colour(interface.target),
            ink: colour(interface.ink),
            needs_letters: matches!(depth, ColorDepth::Ansi | ColorDepth::Never)
                || is_colorblind
                || settings.letters.is_on()
                || settings.ascii.is_on(),
            is_ascii: settings.ascii.is_on(),
            letters,
            stickers,
        }
    }

    pub fn sticker(&self, face: Face) -> Color {
        self.stickers[face.index()][0]
    }

    pub fn shaded_sticker(&self, face: Face) -> Color {
        self.stickers[face.index()][1]
    }

    pub fn letter(&self, face: Face) -> ColourLetter {
        self.letters[face.index()]
    }

    pub fn disk(&self, disk: Disk) -> Color {
        resolve(PALETTE.disks[disk.index() % PALETTE.disks.len()], self.depth)
    }

    /// Without colour, every other disk is hatched so that neighbours differ.
    pub fn is_hatched(&self, disk: Disk) -> bool {
        self.depth == ColorDepth::Never && disk.number().is_multiple_of(2)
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
