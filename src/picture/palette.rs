//! The colours to draw with: the built-in palette with the user's settings applied.

use crate::cube::Face;
use crate::hanoi::Disk;
use crate::settings::palette::{COLOUR_NAMES, ColourLetter, PALETTE, Rgb, TermColour};
use crate::settings::{Background, ColorDepth, Environment, Scheme, Settings, Switch};

/// From 0 for a face that is turned away from the light, to 1 for a fully lit one.
pub type Brightness = f32;

/// The fraction of a colour that remains at zero brightness.
const AMBIENT: f32 = 0.74;
/// With 256 colours or fewer, a face is either lit or shaded. It is shaded below this brightness.
const SHADOW_THRESHOLD: Brightness = 0.4;

const COLOUR_LETTERS: [ColourLetter; 12] =
    ['W', 'R', 'G', 'Y', 'O', 'B', 'P', 'w', 'g', 'b', 'y', 'p'];

/// A colour that can be lit or shaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub lit: TermColour,
    shaded: TermColour,
}

#[derive(Clone, Debug)]
pub struct ResolvedPalette {
    /// The background of a picture that cannot be transparent.
    pub page: TermColour,
    pub text: TermColour,
    pub accent: TermColour,
    pub muted: TermColour,
    pub border: TermColour,
    pub good: TermColour,
    pub bad: TermColour,
    /// Text on the accent colour.
    pub on_accent: TermColour,
    /// Text on a sticker or a disk.
    pub on_colour: TermColour,
    /// The puzzle's body, between the stickers.
    pub plastic: TermColour,
    /// The inside of the puzzle, which shows while a layer turns.
    pub core: TermColour,
    pub on_plastic: TermColour,
    /// A sticker whose colour is not shown.
    pub blank: TermColour,
    /// Marks where a piece has to go. No sticker has this colour.
    pub target: TermColour,
    /// Whether stickers show their colour's letter, because colour alone may not tell the faces apart.
    pub lettering: Switch,
    face_letters: [ColourLetter; 6],
    materials: [Material; COLOUR_LETTERS.len()],
}

impl Material {
    pub fn flat(paint: TermColour) -> Material {
        Material { lit: paint, shaded: paint }
    }

    pub fn shade(self, brightness: Brightness) -> TermColour {
        let factor = AMBIENT + (1.0 - AMBIENT) * brightness.clamp(0.0, 1.0);
        let rgb = Rgb(self.lit.rgb.0.map(|channel| (f32::from(channel) * factor) as u8));
        TermColour { rgb, ..if brightness < SHADOW_THRESHOLD { self.shaded } else { self.lit } }
    }
}

impl ResolvedPalette {
    pub fn for_terminal(settings: &Settings, detected: &Environment) -> ResolvedPalette {
        let has_few_colours =
            matches!(settings.color_depth(detected), ColorDepth::Ansi | ColorDepth::Never);
        let mut palette = ResolvedPalette::new(settings, settings.background(detected));
        if has_few_colours || settings.ascii.is_on() {
            palette.lettering = Switch::On;
        }
        // Without colour, block characters are fitted to light and dark alone.
        if settings.color_depth(detected) == ColorDepth::Never {
            palette.materials = [Material::flat(palette.on_plastic); COLOUR_LETTERS.len()];
            palette.target = palette.on_plastic;
            palette.blank = palette.plastic;
        }
        palette
    }

    pub fn new(settings: &Settings, background: Background) -> ResolvedPalette {
        let is_light = background == Background::Light;
        let resolve = |name: &str, paint: TermColour| {
            let paint = PALETTE.light.get(name).filter(|_| is_light).copied().unwrap_or(paint);
            let custom = settings.custom_colours.iter().find(|(custom, _)| *custom == name);
            custom.map_or(paint, |(_, rgb)| paint.with_rgb(*rgb))
        };
        let face_letters = settings.colours().letters();
        let is_colorblind = settings.scheme == Scheme::Colorblind;
        let materials = COLOUR_LETTERS.map(|letter| {
            let initial = |name: &str| name.chars().next().map(|c| c.to_ascii_uppercase());
            let name = COLOUR_NAMES.iter().find(|name| initial(name) == Some(letter));
            let default = PALETTE.stickers[&letter];
            let colourblind = PALETTE.colorblind.get(&letter).filter(|_| is_colorblind);
            let lit = resolve(name.unwrap_or(&""), *colourblind.unwrap_or(&default));
            let dimmed = || lit.with_rgb(Rgb(lit.rgb.0.map(|channel| channel - channel / 4)));
            let shaded = PALETTE.shaded.get(&letter).filter(|_| lit == default);
            Material { lit, shaded: shaded.copied().unwrap_or_else(dimmed) }
        });
        let fixed = |name: &str| PALETTE.interface[name];
        let themed = |name: &str| resolve(name, fixed(name));
        ResolvedPalette {
            page: themed("page"),
            text: themed("text"),
            accent: themed("accent"),
            muted: themed("muted"),
            border: themed("border"),
            good: themed("good"),
            bad: themed("bad"),
            on_accent: themed("ink"),
            on_colour: fixed("ink"),
            plastic: fixed("plastic"),
            core: fixed("core"),
            on_plastic: fixed("chalk"),
            blank: fixed("blank"),
            target: fixed("target"),
            lettering: Switch::from(is_colorblind || settings.letters.is_on()),
            face_letters,
            materials,
        }
    }

    pub fn face_material(&self, face: Face) -> Material {
        self.material(self.face_letter(face))
    }

    pub fn material(&self, letter: ColourLetter) -> Material {
        let index = COLOUR_LETTERS.iter().position(|candidate| *candidate == letter);
        index.map_or(Material::flat(self.blank), |index| self.materials[index])
    }

    /// Whether all stickers have the same colour, as they do in a terminal without colour.
    pub fn is_monochrome(&self) -> bool {
        self.materials.iter().all(|material| *material == self.materials[0])
    }

    pub fn face_letter(&self, face: Face) -> ColourLetter {
        self.face_letters[face.index()]
    }

    pub fn disk(&self, disk: Disk) -> TermColour {
        PALETTE.disks[disk.index() % PALETTE.disks.len()]
    }
}
