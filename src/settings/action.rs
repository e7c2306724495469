/// Something the user can ask for. Its name is its `:` command; `app::actions` gives it keys.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Help,
    Command,
    NextTab,
    PreviousTab,
    Undo,
    Redo,
    Start,
    End,
    Cancel,
    Hint,
    Lang,
    Scheme,
    Repaint,
    Suspend,
    Quit,
    Leave,

    Scramble,
    ShowScramble,
    Reset,
    Size,
    Keys,
    Solve,
    Distance,
    ScrollUp,
    ScrollDown,

    Play,
    Faster,
    Slower,
    Speed,
    MoreDisks,
    FewerDisks,
    Disks,
    Pegs,
    Rules,
    Seek,
    Into,
    Over,
    Out,
    BackInto,
    BackOver,
    BackOut,
    Caller,
    Callee,
    Panel,
    Peg,
    Finish,
    Random,
    Position,
}

impl Action {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
