//! [`Field`], the list of settings that have one value. The config file and the settings screen both use it.

use strum::{VariantArray, VariantNames};

use super::{SettingValue, Settings, ValueText};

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
                    $(Field::$variant => super::$type::LISTED),*
                }
            }

            /// The setting's present value, as the config file writes it.
            pub fn value(self, settings: &Settings) -> ValueText {
                match self {
                    $(Field::$variant => settings.$field.to_text()),*
                }
            }

            /// Returns `None`, and changes nothing, if no value has this name.
            pub fn set(self, settings: &mut Settings, name: &str) -> Option<()> {
                match self {
                    $(Field::$variant => settings.$field = SettingValue::parse(name)?),*
                }
                Some(())
            }
        }
    };
}

impl Field {
    /// The rows of the settings screen. Those from `Buffers` on matter only to blindfold solvers, who have commands for them.
    pub const ON_SCREEN: &[Field] =
        <Field as VariantArray>::VARIANTS.split_at(Field::Buffers as usize).0;

    /// The listed value after the present one. The last value, or one that is not listed, is followed by the first.
    pub fn next_value(self, settings: &Settings) -> &'static str {
        let values = self.values();
        values[self.position(settings).map_or(0, |index| (index + 1) % values.len())]
    }

    pub fn previous_value(self, settings: &Settings) -> &'static str {
        let values = self.values();
        values[(self.position(settings).unwrap_or(0) + values.len() - 1) % values.len()]
    }

    fn position(self, settings: &Settings) -> Option<usize> {
        let present = self.value(settings);
        self.values().iter().position(|value| *value == present)
    }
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
    Lang = lang: Language,
    Scheme = scheme: Scheme,
    Top = top: TopColour,
    Theme = theme: Background,
    Inspection = inspection: Switch,
    InspectionCount = inspection_count: InspectionCount,
    BlindInspection = blind_inspection: Switch,
    Hold = hold: HoldTime,
    RunningTime = running_time: RunningTime,
    Picture = picture: ScramblePicture,
    ScrambleSize = scramble_size: ScrambleSize,
    Averages = averages: ShownAverages,
    Focus = focus: Switch,
    Start = start: StartTab,
    PegNames = peg_names: PegNaming,
    Code = code: Dialect,
    Panel = panel: HanoiPanel,
    Disks = disks: OpeningDisks,
    Speed = speed: OpeningSpeed,
    Loop = looping: Switch,
    Graphics = graphics: Graphics,
    Color = color: ColorDepth,
    Letters = letters: Switch,
    Ascii = ascii: Switch,
    Mouse = mouse: MouseCapture,
    Buffers = buffers: Buffers,
    MemoLetters = memo_letters: MemoLetters,
    MemoHold = memo_hold: MemoHold,
}
