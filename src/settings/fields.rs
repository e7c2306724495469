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
                    $(Field::$variant => settings.$field = Choice::named(name)?),*
                }
                Some(())
            }

            pub fn set_next(self, settings: &mut Settings) {
                match self {
                    $(Field::$variant => settings.$field = settings.$field.next()),*
                }
            }

            pub fn set_previous(self, settings: &mut Settings) {
                match self {
                    $(Field::$variant => settings.$field = settings.$field.previous()),*
                }
            }
        }
    };
}

fields! {
    Keys = keys: KeyMode,
    Layout = layout: Layout,
    View = view: View,
    Animation = animation: Animation,
    Inspection = inspection: Switch,
    Lang = lang: Language,
    Scheme = scheme: Scheme,
    Top = top: Top,
    Theme = theme: Background,
    Color = color: ColorDepth,
    Letters = letters: Switch,
    Ascii = ascii: Switch,
}
