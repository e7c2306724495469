//! [`Field`], the list of settings whose value is a [`Choice`]. The config file and the settings screen both use it.

use strum::{VariantArray, VariantNames};

use super::{Choice, Settings};

macro_rules! fields {
    ($($variant:ident = $field:ident: $type:ident),* $(,)?) => {
        /// One setting. Its name, such as `hidden-faces`, is its key in the config file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Field {
            $($variant),*
        }

        impl Field {
            pub fn values(self) -> &'static [&'static str] {
                match self {
                    $(Field::$variant => super::$type::NAMES),*
                }
            }

            /// The name of the setting's present value.
            pub fn value(self, settings: &Settings) -> &'static str {
                match self {
                    $(Field::$variant => settings.$field.name()),*
                }
            }

            /// Returns `None`, and changes nothing, if no value has this name.
            pub fn set(self, settings: &mut Settings, name: &str) -> Option<()> {
                match self {
                    $(Field::$variant => settings.$field = Choice::from_name(name)?),*
                }
                Some(())
            }

            /// The name of the value after the present one. The last value is followed by the first.
            pub fn next_value(self, settings: &Settings) -> &'static str {
                match self {
                    $(Field::$variant => settings.$field.next().name()),*
                }
            }

            pub fn previous_value(self, settings: &Settings) -> &'static str {
                match self {
                    $(Field::$variant => settings.$field.previous().name()),*
                }
            }
        }
    };
}

// A row is the variant, the field of `Settings`, and the field's type. The settings screen lists them in this order.
fields! {
    Keys = keys: KeyMode,
    Layout = layout: KeyboardLayout,
    View = view: View,
    Camera = camera: CameraPreset,
    HiddenFaces = hidden_faces: Switch,
    Labels = labels: Switch,
    Animation = animation: Animation,
    Inspection = inspection: Switch,
    Focus = focus: Switch,
    Start = start: StartTab,
    PegNames = peg_names: PegNaming,
    Code = code: Dialect,
    Panel = panel: HanoiPanel,
    Disks = disks: OpeningDisks,
    Speed = speed: OpeningSpeed,
    Loop = looping: Switch,
    Lang = lang: Language,
    Scheme = scheme: Scheme,
    Top = top: TopColour,
    Theme = theme: Background,
    Graphics = graphics: Graphics,
    Color = color: ColorDepth,
    Letters = letters: Switch,
    Ascii = ascii: Switch,
    Mouse = mouse: MouseCapture,
}
