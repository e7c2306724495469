//! The palette, as the user's settings change it.

use crate::cube::Face;
use crate::hanoi::Disk;
use crate::settings::palette::{COLOUR_NAMES, ColourLetter, PALETTE, Paint, Rgb};
use crate::settings::{Background, ColorDepth, Detected, Scheme, Settings, Switch};

/// From 0 for a face turned from the lamp, to 1.
pub type Light = f32;

/// What is left of a colour in no light at all.
const AMBIENT: f32 = 0.74;
/// Among 256 colours a face is either lit or shaded.
const SHADOW: Light = 0.4;

const COLOURS: [ColourLetter; 12] = ['W', 'R', 'G', 'Y', 'O', 'B', 'P', 'w', 'g', 'b', 'y', 'p'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub lit: Paint,
    shaded: Paint,
}

#[derive(Clone, Debug)]
pub struct Inks {
    /// What a picture is laid on where it cannot be transparent.
    pub page: Paint,
    pub text: Paint,
    pub accent: Paint,
    pub muted: Paint,
    pub border: Paint,
    pub good: Paint,
    pub warning: Paint,
    pub bad: Paint,
    /// For writing on the accent colour.
    pub on_accent: Paint,
    /// For writing on a sticker or a disk.
    pub on_colour: Paint,
    /// The puzzle's body, between the stickers.
    pub plastic: Paint,
    /// The inside of the puzzle.
    pub core: Paint,
    pub on_plastic: Paint,
    /// A sticker whose colour is not shown.
    pub blank: Paint,
    /// Where a piece has to go. No sticker has this colour.
    pub target: Paint,
    /// On where colour alone cannot tell the faces apart.
    pub lettering: Switch,
    letters: [ColourLetter; 6],
    stickers: [Ink; COLOURS.len()],
}

impl Ink {
    pub fn flat(paint: Paint) -> Ink {
        Ink { lit: paint, shaded: paint }
    }

    pub fn in_light(self, light: Light) -> Paint {
        let strength = AMBIENT + (1.0 - AMBIENT) * light.clamp(0.0, 1.0);
        let rgb = Rgb(self.lit.rgb.0.map(|channel| (f32::from(channel) * strength) as u8));
        Paint { rgb, ..if light < SHADOW { self.shaded } else { self.lit } }
    }
}

impl Inks {
    pub fn for_terminal(settings: &Settings, detected: &Detected) -> Inks {
        let has_few_colours =
            matches!(settings.color_depth(detected), ColorDepth::Ansi | ColorDepth::Never);
        let mut inks = Inks::new(settings, settings.background(detected));
        if has_few_colours || settings.ascii.is_on() {
            inks.lettering = Switch::On;
        }
        // So that block characters are fitted to light and dark alone.
        if settings.color_depth(detected) == ColorDepth::Never {
            inks.stickers = [Ink::flat(inks.on_plastic); COLOURS.len()];
            inks.target = inks.on_plastic;
            inks.blank = inks.plastic;
        }
        inks
    }

    pub fn new(settings: &Settings, background: Background) -> Inks {
        let interface = &PALETTE.interface;
        let is_light = background == Background::Light;
        let adjusted = |name: &str, paint: Paint| {
            let paint = PALETTE.light.get(name).filter(|_| is_light).copied().unwrap_or(paint);
            let own = settings.own_colours.iter().find(|(own, _)| *own == name);
            own.map_or(paint, |(_, rgb)| paint.recoloured(*rgb))
        };
        let letters = settings.colours().letters();
        let is_colorblind = settings.scheme == Scheme::Colorblind;
        let stickers = COLOURS.map(|letter| {
            let name = COLOUR_NAMES
                .iter()
                .find(|name| name.chars().next().map(|it| it.to_ascii_uppercase()) == Some(letter));
            let usual = PALETTE.stickers[&letter];
            let safe = PALETTE.colorblind.get(&letter).filter(|_| is_colorblind);
            let lit = adjusted(name.unwrap_or(&""), *safe.unwrap_or(&usual));
            let dimmed = || lit.recoloured(Rgb(lit.rgb.0.map(|channel| channel - channel / 4)));
            let shaded = PALETTE.shaded.get(&letter).filter(|_| lit == usual);
            Ink { lit, shaded: shaded.copied().unwrap_or_else(dimmed) }
        });
        Inks {
            page: adjusted("page", interface.page),
            text: adjusted("text", interface.text),
            accent: adjusted("accent", interface.accent),
            muted: adjusted("muted", interface.muted),
            border: adjusted("border", interface.border),
            good: adjusted("good", interface.good),
            warning: adjusted("warning", interface.warning),
            bad: adjusted("bad", interface.bad),
            on_accent: adjusted("ink", interface.ink),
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
        let place = COLOURS.iter().position(|known| *known == letter);
        place.map_or(Ink::flat(self.blank), |place| self.stickers[place])
    }

    /// Whether all stickers have one colour.
    pub fn is_colourless(&self) -> bool {
        self.stickers.iter().all(|ink| *ink == self.stickers[0])
    }

    pub fn letter(&self, face: Face) -> ColourLetter {
        self.letters[face.index()]
    }

    pub fn disk(&self, disk: Disk) -> Paint {
        PALETTE.disks[disk.index() % PALETTE.disks.len()]
    }
}
