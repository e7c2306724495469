//! Settings that are one of a few named values. The names serve flags and commands alike.

/// One of a few named values.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn named(name: &str) -> Option<Self> {
        let index = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some(Self::ALL[index])
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|value| *value == self).unwrap_or_default()
    }

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % Self::ALL.len()]
    }

    fn previous(self) -> Self {
        Self::ALL[(self.index() + Self::ALL.len() - 1) % Self::ALL.len()]
    }
}

/// Declares a [`Choice`]. Its first value is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $type:ident {
        $first:ident = $first_name:literal $(, $value:ident = $name:literal)* $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type {
            #[default]
            $first,
            $($value),*
        }

        impl $crate::settings::Choice for $type {
            const ALL: &'static [$type] = &[$type::$first, $($type::$value),*];
            const NAMES: &'static [&'static str] = &[$first_name, $($name),*];
        }
    };
}
pub(crate) use choice;

choice!(Language { Auto = "auto", English = "en", Korean = "ko" });

choice!(Scheme { Wca = "wca", Codesquad = "codesquad", Colorblind = "colorblind" });

choice! {
    /// The colour on top of a solved cube. `Auto` is the scheme's own.
    Top { Auto = "auto", White = "white", Yellow = "yellow", Green = "green", Blue = "blue", Red = "red", Orange = "orange" }
}

choice!(Background { Auto = "auto", Dark = "dark", Light = "light" });

choice!(Layout { Qwerty = "qwerty", Dvorak = "dvorak", Colemak = "colemak", Azerty = "azerty" });

choice!(ColorDepth {
    Auto = "auto",
    True = "truecolor",
    Indexed = "256",
    Ansi = "16",
    Never = "never",
});

choice! {
    /// How the keyboard turns the cube.
    KeyMode { Typed = "typed", Letters = "letters", Speed = "speed" }
}

choice! {
    /// How the cube is drawn. `Auto` is both where they fit, and otherwise the net.
    View { Auto = "auto", Net = "net", Solid = "3d", Both = "both" }
}

choice!(Animation { Normal = "normal", Fast = "fast", Off = "off", Slow = "slow" });

choice!(Switch { Off = "off", On = "on" });

impl Switch {
    pub fn is_on(self) -> bool {
        self == Switch::On
    }
}

impl From<bool> for Switch {
    fn from(is_on: bool) -> Switch {
        if is_on { Switch::On } else { Switch::Off }
    }
}
