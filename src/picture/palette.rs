//! The colours to draw with: the built-in palette with the user's settings applied.

use crate::cube::Face;
use crate::hanoi::Disk;
use crate::settings::palette::{COLOUR_NAMES, ColourLetter, PALETTE, Paint, Rgb};
use crate::settings::{Background, ColorDepth, Detected, Scheme, Settings, Switch};

/// From 0 for a face that is turned away from the light, to 1 for a fully lit one.
pub type Light = f32;

/// The fraction of a colour that remains at zero brightness.
const AMBIENT: f32 = 0.74;
/// With 256 colours or fewer, a face is either lit or shaded. It is shaded below this brightness.
const SHADOW: Light = 0.4;

const COLOURS: [ColourLetter; 12] = ['W', 'R', 'G', 'Y', 'O', 'B', 'P', 'w', 'g', 'b', 'y', 'p'];

/// A colour that can be lit or shaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub lit: Paint,
    shaded: Paint,
}

#[derive(Clone, Debug)]
pub struct Inks {
    /// The background of a picture that cannot be transparent.
    pub page: Paint,
    pub text: Paint,
    pub accent: Paint,
    pub muted: Paint,
    pub border: Paint,
    pub good: Paint,
    pub warning: Paint,
    pub bad: Paint,
    /// Text on the accent colour.
    pub on_accent: Paint,
    /// Text on a sticker or a disk.
    pub on_colour: Paint,
    /// The puzzle's body, between the stickers.
    pub plastic: Paint,
    /// The inside of the puzzle, which shows while a layer turns.
    pub core: Paint,
    pub on_plastic: Paint,
    /// A sticker whose colour is not shown.
    pub blank: Paint,
    /// Marks where a piece has to go. No sticker has this colour.
    pub target: Paint,
    /// Whether stickers show their colour's letter, because colour alone may not tell the faces apart.
    pub lettering: Switch,
    letters: [ColourLetter; 6],
    stickers: [Ink; COLOURS.len()],
}

impl Ink {
    pub fn flat(paint: Paint) -> Ink {
        Ink { lit: paint, shaded: paint }
    }

    pub fn in_light(self, brightness: Light) -> Paint {
        let factor = AMBIENT + (1.0 - AMBIENT) * brightness.clamp(0.0, 1.0);
        let rgb = Rgb(self.lit.rgb.0.map(|channel| (f32::from(channel) * factor) as u8));
        Paint { rgb, ..if brightness < SHADOW { self.shaded } else { self.lit } }
    }
}

impl Inks {
    pub fn for_terminal(settings: &Settings, detected: &Detected) -> Inks {
        let has_few_colours =
            matches!(settings.color_depth(detected), ColorDepth::Ansi | ColorDepth::Never);
        let mut palette = Inks::new(settings, settings.background(detected));
        if has_few_colours || settings.ascii.is_on() {
            palette.lettering = Switch::On;
        }
        // Without colour, block characters are fitted to light and dark alone.
        if settings.color_depth(detected) == ColorDepth::Never {
            palette.stickers = [Ink::flat(palette.on_plastic); COLOURS.len()];
            palette.target = palette.on_plastic;
            palette.blank = palette.plastic;
        }
        palette
    }

    pub fn new(settings: &Settings, background: Background) -> Inks {
        let interface = &PALETTE.interface;
        let is_light = background == Background::Light;
        let resolve = |name: &str, paint: Paint| {
            let paint = PALETTE.light.get(name).filter(|_| is_light).copied().unwrap_or(paint);
            let custom = settings.own_colours.iter().find(|(custom, _)| *custom == name);
            custom.map_or(paint, |(_, rgb)| paint.recoloured(*rgb))
        };
        let letters = settings.colours().letters();
        let is_colorblind = settings.scheme == Scheme::Colorblind;
        let stickers = COLOURS.map(|letter| {
            let initial = |name: &str| name.chars().next().map(|c| c.to_ascii_uppercase());
            let name = COLOUR_NAMES.iter().find(|name| initial(name) == Some(letter));
            let default = PALETTE.stickers[&letter];
            let colourblind = PALETTE.colorblind.get(&letter).filter(|_| is_colorblind);
            let lit = resolve(name.unwrap_or(&""), *colourblind.unwrap_or(&default));
            let dimmed = || lit.recoloured(Rgb(lit.rgb.0.map(|channel| channel - channel / 4)));
            let shaded = PALETTE.shaded.get(&letter).filter(|_| lit == default);
            Ink { lit, shaded: shaded.copied().unwrap_or_else(dimmed) }
        });
        Inks {
            page: resolve("page", interface.page),
            text: resolve("text", interface.text),
            accent: resolve("accent", interface.accent),
            muted: resolve("muted", interface.muted),
            border: resolve("border", interface.border),
            good: resolve("good", interface.good),
            warning: resolve("warning", interface.warning),
            bad: resolve("bad", interface.bad),
            on_accent: resolve("ink", interface.ink),
            on_colour: interface.ink,
            plastic: interface.plastic,
            core: interface.core,
            on_plastic: interface.chalk,
            blank: interface.blank,
            target: interface.target,
            lettering: Switch::from(is_colorblind || settings.letters.is_on()),
            letters,
            stickers,
        }
    }

    pub fn sticker(&self, face: Face) -> Ink {
        self.coloured(self.letter(face))
    }

    pub fn coloured(&self, letter: ColourLetter) -> Ink {
        let index = COLOURS.iter().position(|candidate| *candidate == letter);
        index.map_or(Ink::flat(self.blank), |index| self.stickers[index])
    }

    /// Whether all stickers have the same colour, as they do in a terminal without colour.
    pub fn is_colourless(&self) -> bool {
        self.stickers.iter().all(|material| *material == self.stickers[0])
    }

    pub fn letter(&self, face: Face) -> ColourLetter {
        self.letters[face.index()]
    }

    pub fn disk(&self, disk: Disk) -> Paint {
        PALETTE.disks[disk.index() % PALETTE.disks.len()]
    }
}
