//! The settings that are a choice. The config file and the settings screen both go through this list.

use strum::{VariantArray, VariantNames};

use super::{Choice, Settings};

macro_rules! fields {
    ($($variant:ident = $field:ident: $type:ident),* $(,)?) => {
        /// Its name is its key in the config file.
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

            /// The name of its present value.
            pub fn value(self, settings: &Settings) -> &'static str {
                match self {
                    $(Field::$variant => settings.$field.name()),*
                }
            }

            /// `None` if no value has this name.
            pub fn set(self, settings: &mut Settings, name: &str) -> Option<()> {
                match self {
                    $(Field::$variant => settings.$field = Choice::from_name(name)?),*
                }
                Some(())
            }

            /// The name of the value after its present one.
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

fields! {
    Keys = keys: KeyMode,
    Layout = layout: Layout,
    View = view: View,
    Camera = camera: CameraPreset,
    HiddenFaces = hidden_faces: Switch,
    Labels = labels: Switch,
    Animation = animation: Animation,
    Inspection = inspection: Switch,
    Focus = focus: Switch,
    Start = start: Start,
    PegNames = peg_names: PegNaming,
    Code = code: Dialect,
    Lang = lang: Language,
    Scheme = scheme: Scheme,
    Top = top: Top,
    Theme = theme: Background,
    Graphics = graphics: Graphics,
    Color = color: ColorDepth,
    Letters = letters: Switch,
    Ascii = ascii: Switch,
    Mouse = mouse: MouseCapture,
}
