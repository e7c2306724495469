//! The settings by name. The config file and the settings screen both go through this list.

use super::{Choice, Settings};

pub struct Field {
    pub name: &'static str,
    pub values: &'static [&'static str],
    /// The place of the current value among them.
    pub get: fn(&Settings) -> usize,
    pub set: fn(&mut Settings, usize),
}

macro_rules! fields {
    ($($name:ident: $type:ident),*) => {
        &[$(Field {
            name: stringify!($name),
            values: super::$type::NAMES,
            get: |settings| settings.$name.index(),
            set: |settings, place| settings.$name = super::$type::ALL[place],
        }),*]
    };
}

pub const FIELDS: &[Field] = fields!(
    keys: KeyMode, layout: Layout, view: View, animation: Animation, inspection: Switch, lang: Language,
    scheme: Scheme, top: Top, theme: Background, color: ColorDepth, letters: Switch, ascii: Switch
);
