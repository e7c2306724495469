//! The table of actions, from which come the keymap, `:` commands, completion, help and docs/keys.md.

use strum::{VariantArray, VariantNames};

use super::pick::{PickerKind, SessionPurpose};
use crate::context::tab::Tab;
use crate::event::Odds;
use crate::hanoi::RuleVariant;
use crate::method::{Course, Method};
use crate::puzzle::Notation;
use crate::settings::{
    Animation, CameraPreset, Chart, Choice, Dialect, HanoiPanel, InspectionCount, Key, KeyMode,
    Language, PegNaming, RunningTime, Scheme, ScrambleSize, SolveOrder, Switch, TimeEntry, View,
};
use crate::text::Phrase;
use crate::timing::WINDOW_NAMES;

/// The puzzles that `:real-cube` takes.
pub const REAL_PUZZLE_NAMES: [&str; 5] = ["3x3", "2x2", "4x4", "pyraminx", "skewb"];

/// The group that an action belongs to. Each tab's bindings decide what the action does, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    Everywhere,
    /// Every screen on which letters do not turn a puzzle.
    Browsing,
    Cube,
    /// Every screen that shows a puzzle.
    Picture,
    Timer,
    Hanoi,
    Solves,
    List,
    /// The Learn tab's menu and lessons.
    Menu,
    Trainer,
}

impl Scope {
    pub fn title(self) -> Phrase {
        match self {
            Scope::Everywhere => Phrase::ScopeEverywhere,
            Scope::Browsing => Phrase::ScopeBrowsing,
            Scope::Cube => Phrase::ScopeCube,
            Scope::Picture => Phrase::ScopePicture,
            Scope::Timer => Phrase::TabTimer,
            Scope::Hanoi => Phrase::ScopeHanoi,
            Scope::Solves => Phrase::ScopeSolves,
            Scope::List => Phrase::ScopeList,
            Scope::Menu => Phrase::ScopeMenu,
            Scope::Trainer => Phrase::ScopeTrainer,
        }
    }

    /// The tab that the scope's actions belong to. `None` if they belong to every tab.
    pub fn home_tab(self) -> Option<Tab> {
        match self {
            Scope::Everywhere | Scope::Browsing => None,
            Scope::Cube | Scope::Picture => Some(Tab::Cube),
            Scope::Timer => Some(Tab::Timer),
            Scope::Hanoi => Some(Tab::Hanoi),
            Scope::Solves | Scope::List => Some(Tab::Solves),
            Scope::Menu | Scope::Trainer => Some(Tab::Learn),
        }
    }

    /// Whether the scopes share a tab, so that their actions may not share a key.
    ///
    /// Making two more scopes overlap would turn some users' key bindings into errors.
    pub fn overlaps(self, other: Scope) -> bool {
        let tabs = |scope| match scope {
            Scope::Everywhere | Scope::Browsing => Tab::ALL,
            Scope::Picture => &[Tab::Cube, Tab::Solves, Tab::Learn],
            Scope::List => &[Tab::Solves, Tab::Learn],
            Scope::Cube => &[Tab::Cube],
            Scope::Timer => &[Tab::Timer],
            Scope::Hanoi => &[Tab::Hanoi],
            Scope::Solves => &[Tab::Solves],
            Scope::Menu => &[Tab::Learn],
            Scope::Trainer => &[Tab::Cube, Tab::Learn],
        };
        tabs(self).iter().any(|tab| tabs(other).contains(tab))
    }
}

/// What may follow an action's name in a `:` command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    None,
    /// Free text, shown in help as this placeholder.
    Text(&'static str),
    OneOf(&'static [&'static str]),
    /// A name, or nothing for a picker.
    Picker(PickerKind),
}

#[derive(Debug)]
pub struct ActionInfo {
    pub action: Action,
    pub scope: Scope,
    pub about: Phrase,
    pub keys: &'static [Key],
    pub usage: Usage,
}

impl ActionInfo {
    /// The tab that the `:` command opens if the tab on screen does not bind it. `:primary` never changes tabs.
    pub fn home_tab(&self) -> Option<Tab> {
        self.scope.home_tab().filter(|_| self.action != Action::Primary)
    }

    /// Whether the action matters only in blindfold or in fewest moves.
    pub fn is_event_specific(&self) -> bool {
        use Action::{Buffers, MemoHold, MemoLetters, Submit, Trace};
        matches!(self.action, Buffers | MemoHold | MemoLetters | Submit | Trace)
    }

    /// The `:` command as the help shows it, such as `:size 2-7` or `:keys typed|letters|speed`.
    pub fn syntax(&self) -> String {
        let name = self.action.name();
        match self.usage {
            Usage::None => format!(":{name}"),
            Usage::Text(placeholder) => format!(":{name} {placeholder}"),
            Usage::Picker(_) => format!(":{name} [NAME]"),
            Usage::OneOf(names) => format!(":{name} {}", names.join("|")),
        }
    }
}

/// Defines [`Action`] and [`ACTIONS`] from one list, so that the two cannot differ.
macro_rules! actions {
    ($($scope:ident { $($action:ident, $about:ident, $keys:expr $(, $usage:expr)?;)* })*) => {
        /// Something that the user can ask for. Its name, in kebab case, is its `:` command and its name in the config.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Action { $($($action,)*)* }

        /// Each action's entry, in the order of the enum.
        pub const ACTIONS: &[ActionInfo] = {
            use {Key::*, Usage::{Picker, OneOf, Text}};
            const SPACE: Key = Key::SPACE;
            &[$($(ActionInfo {
                action: Action::$action,
                scope: Scope::$scope,
                about: Phrase::$about,
                keys: &$keys,
                usage: [$($usage,)? Usage::None][0],
            },)*)*]
        };
    };
}

// A row is the action, its help text, its default keys, and the argument that its `:` command takes, if any.
//
// The screens show the first key, so it must be one that VS Code, tmux and a laptop all pass on; see
// `Key::is_often_intercepted`. A symbol must not start any notation, and `Keymap` drops one that is a speed key.
actions! {
    Everywhere {
        Help, ActionHelp, [Char('?'), F(1)];
        Command, ActionCommand, [Char(':')];
        NextTab, ActionNextTab, [Tab];
        PreviousTab, ActionPreviousTab, [BackTab];
        Undo, ActionUndo, [Left, Ctrl('z')];
        Redo, ActionRedo, [Right, Ctrl('y')];
        Start, ActionStart, [Home, Char('<')];
        End, ActionEnd, [End, Char('>')];
        Cancel, ActionCancel, [Esc];
        ScrollUp, ActionScrollUp, [PageUp, Char('{')];
        ScrollDown, ActionScrollDown, [PageDown, Char('}')];
        Hint, ActionHint, [Ctrl('t'), F(4)];
        Cube, ActionCube, [];
        Hanoi, ActionHanoi, [];
        Timer, ActionTimer, [];
        Solves, ActionSolves, [];
        Learn, ActionLearn, [];
        Settings, ActionSettings, [Ctrl('s'), F(10)];
        Lang, ActionLang, [], OneOf(Language::NAMES);
        Scheme, ActionScheme, [], OneOf(Scheme::NAMES);
        Export, ActionExport, [], Text("FILE");
        Connect, ActionConnect, [], Text("[NAME|mat|PORT|FILE]");
        Disconnect, ActionDisconnect, [];
        MarkSolved, ActionMarkSolved, [];
        Repaint, ActionRepaint, [Ctrl('l')];
        Suspend, ActionSuspend, [];
        Quit, ActionQuit, [Ctrl('c')];
    }
    Browsing {
        Leave, ActionLeave, [Char('q'), Char('Q')];
    }
    Picture {
        View, ActionView, [Char('#'), F(3), Ctrl('p')], OneOf(View::NAMES);
        Animation, ActionAnimation, [], OneOf(Animation::NAMES);
        Camera, ActionCamera, [Char('@'), Ctrl('a')], OneOf(CameraPreset::NAMES);
        CameraLeft, ActionCameraLeft, [ShiftLeft];
        CameraRight, ActionCameraRight, [ShiftRight];
        CameraUp, ActionCameraUp, [ShiftUp];
        CameraDown, ActionCameraDown, [ShiftDown];
        CameraFlip, ActionCameraFlip, [Char('|'), F(7), Ctrl('f')];
        CameraReset, ActionCameraReset, [Ctrl('r')];
        HiddenFaces, ActionHiddenFaces, [Char('%'), Ctrl('b')], OneOf(Switch::NAMES);
        Labels, ActionLabels, [], OneOf(Switch::NAMES);
        Outline, ActionOutline, [], Text("[COLOURS]");
    }
    Cube {
        Primary, ActionPrimary, [SPACE];
        Scramble, ActionScramble, [], Text("[N|MOVES]");
        Challenge, ActionChallenge, [Char('!')], Text("[1-20]");
        ShowScramble, ActionShowScramble, [Char('$'), F(6), Ctrl('e')];
        CopyScramble, ActionCopyScramble, [Ctrl('x')];
        Reset, ActionReset, [];
        Event, ActionEvent, [Ctrl('u')], Picker(PickerKind::Events);
        Size, ActionSize, [], Text("2-7");
        Keys, ActionKeys, [Ctrl('o')], OneOf(KeyMode::NAMES);
        Keyboard, ActionKeyboard, [], OneOf(Switch::NAMES);
        Notation, ActionNotation, [], OneOf(Notation::NAMES);
        Inspection, ActionInspection, [], OneOf(Switch::NAMES);
        Stopwatch, ActionStopwatch, [Ctrl('n'), F(8)], OneOf(Switch::NAMES);
        Blindfold, ActionBlindfold, [], OneOf(Switch::NAMES);
        Coach, ActionCoach, [Char('*'), F(5), Ctrl('g')], OneOf(Method::NAMES);
        Solve, ActionSolve, [];
        Prove, ActionProve, [];
        Distance, ActionDistance, [];
        Resume, ActionResume, [Enter];
    }
    Timer {
        Time, ActionTime, [], Text("TIME");
        Entry, ActionEntry, [Char('t')], OneOf(TimeEntry::NAMES);
        Phases, ActionPhases, [], Text("1-10");
        Cubes, ActionCubes, [], Text("2-99");
        Focus, ActionFocus, [Char('F')], OneOf(Switch::NAMES);
        Hold, ActionHold, [], Text("0-2000");
        InspectionCount, ActionInspectionCount, [], OneOf(InspectionCount::NAMES);
        BlindInspection, ActionBlindInspection, [], OneOf(Switch::NAMES);
        RunningTime, ActionRunningTime, [], OneOf(RunningTime::NAMES);
        Picture, ActionPicture, [], OneOf(Switch::NAMES);
        ScrambleSize, ActionScrambleSize, [], OneOf(ScrambleSize::NAMES);
        Averages, ActionAverages, [], Text("ao5 ao12…|auto");
        Odds, ActionOdds, [], OneOf(Odds::NAMES);
        Target, ActionTarget, [], Text("TIME|off");
        Round, ActionRound, [], Text("[FORMAT] [cutoff T] [limit T] [cumulative T] [target T]");
        Extra, ActionExtra, [], Text("[1-5]");
        Submit, ActionSubmit, [];
        Buffers, ActionBuffers, [], Text("[EDGE,CORNER]");
        MemoLetters, ActionMemoLetters, [], Text("[LETTERS|speffz]");
        MemoHold, ActionMemoHold, [], Text("[TOP-FRONT|auto]");
        NextScramble, ActionNextScramble, [Char('n')];
        PreviousScramble, ActionPreviousScramble, [Char('p')];
    }
    Hanoi {
        Play, ActionPlay, [SPACE];
        Faster, ActionFaster, [Char('+')];
        Slower, ActionSlower, [Char('-')];
        Speed, ActionSpeed, [], Text("N|max");
        Loop, ActionLoop, [], OneOf(Switch::NAMES);
        MoreDisks, ActionMoreDisks, [Char(']')];
        FewerDisks, ActionFewerDisks, [Char('[')];
        Disks, ActionDisks, [], Text("1-100");
        Pegs, ActionPegs, [], Text("3-6");
        Rules, ActionRules, [], OneOf(RuleVariant::NAMES);
        Seek, ActionSeek, [], Text("N|N%");
        Into, ActionInto, [Char('i')];
        Over, ActionOver, [Char('o')];
        Out, ActionOut, [Char('u')];
        BackInto, ActionBackInto, [Char('I')];
        BackOver, ActionBackOver, [Char('O')];
        BackOut, ActionBackOut, [Char('U')];
        Caller, ActionCaller, [Up];
        Callee, ActionCallee, [Down];
        Panel, ActionPanel, [Char('v')], OneOf(HanoiPanel::NAMES);
        Peg, ActionPeg, [Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6')], Text("1-6");
        Finish, ActionFinish, [Char('f')];
        Random, ActionRandom, [Char('R')];
        Position, ActionPosition, [], Text("PEGS");
        Lesson, ActionLesson, [Char('L'), Char('l')];
        Check, ActionCheck, [Char('k')];
        Debug, ActionDebug, [], Text("[FILE.py]");
        Code, ActionCode, [Char('G')], OneOf(Dialect::NAMES);
        CopyCode, ActionCopyCode, [Char('y')];
        PegNames, ActionPegNames, [Char('N')], OneOf(PegNaming::NAMES);
    }
    List {
        Up, ActionUp, [Up];
        Down, ActionDown, [Down];
    }
    Solves {
        Replay, ActionReplay, [SPACE, Enter];
        Retry, ActionRetry, [Char('r')];
        Copy, ActionCopy, [Char('y')];
        PlusTwo, ActionPlusTwo, [Char('2')];
        Dnf, ActionDnf, [Char('d')];
        NoPenalty, ActionNoPenalty, [Char('0'), Char('K')];
        Edit, ActionEdit, [], Text("RESULT");
        Comment, ActionComment, [Char('c')], Text("[TEXT]");
        Delete, ActionDelete, [Char('x'), Delete];
        Restore, ActionRestore, [];
        Chart, ActionChart, [Char('v')], OneOf(Chart::NAMES);
        NextSession, ActionNextSession, [Char(']')];
        PreviousSession, ActionPreviousSession, [Char('[')];
        Session, ActionSession, [], Picker(PickerKind::Sessions(SessionPurpose::Use));
        UseSession, ActionUseSession, [Char('w')];
        Rename, ActionRename, [], Text("NAME");
        Sessions, ActionSessions, [Char('s')];
        Merge, ActionMerge, [], Picker(PickerKind::Sessions(SessionPurpose::Merge));
        DeleteSession, ActionDeleteSession, [];
        Move, ActionMove, [Char('m')], Picker(PickerKind::Sessions(SessionPurpose::Move));
        MoveAll, ActionMoveAll, [Char('M')], Picker(PickerKind::Sessions(SessionPurpose::MoveAll));
        Best, ActionBest, [Char('b')], OneOf(&WINDOW_NAMES);
        Average, ActionAverage, [Char('a')], OneOf(&WINDOW_NAMES);
        Sort, ActionSort, [Char('S')], OneOf(SolveOrder::NAMES);
        Filter, ActionFilter, [Char('/')], Text("[DATE|<TIME|TEXT]");
        Rounds, ActionRounds, [];
        Review, ActionReview, [Char('e')];
        Crosses, ActionCrosses, [Char('C')];
        SessionReview, ActionSessionReview, [Char('E')], Text("[COLOUR]");
        Practise, ActionPractise, [Char('P')];
        Race, ActionRace, [Char('g')];
        Train, ActionTrain, [Char('T')];
    }
    Menu {
        Open, ActionOpen, [Enter, SPACE];
        RealCube, ActionRealCube, [], OneOf(&REAL_PUZZLE_NAMES);
        Course, ActionCourse, [], OneOf(Course::NAMES);
        Trainer, ActionTrainer, [];
        Trace, ActionTrace, [];
        Sheet, ActionSheet, [], OneOf(Course::NAMES);
        Different, ActionDifferent, [Ctrl('d')];
    }
    Trainer {
        Cases, ActionCases, [Char('='), F(9), Ctrl('k')], Text("[NAME…|all|slowest]");
        TimeAttack, ActionTimeAttack, [];
        Algorithm, ActionAlgorithm, [], Text("[MOVES]");
        Find, ActionFind, [], Text("[LAYERS]");
        Tick, ActionTick, [];
        TickAll, ActionTickAll, [Char('A')];
    }
}

impl Action {
    pub fn info(self) -> &'static ActionInfo {
        &ACTIONS[self as usize]
    }
}
