//! The one table of actions. Keys, `:` commands, completion, help, the footer and docs/keys.md read it.

use super::pick::{Catalogue, Purpose};
use crate::context::tab::Tab;
use crate::hanoi::Variant;
use crate::method::Method;
use crate::puzzle::Notation;
use crate::settings::{
    Action, Animation, Chart, Choice, Dialect, Key, KeyMode, Language, Order, Panel, PegNaming,
    Scheme, Stance, Switch, TimeEntry, View,
};
use crate::text::Phrase;
use crate::timing::WINDOW_NAMES;
use strum::{VariantArray, VariantNames};

/// Where an action belongs. What it does there, and when, is for each tab's offers to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    Everywhere,
    Browsing,
    Cube,
    Picture,
    Timer,
    Hanoi,
    Solves,
    List,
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

    /// The tab that a `:` command opens, when the one on screen does not offer it.
    pub fn home(self) -> Option<Tab> {
        match self {
            Scope::Everywhere | Scope::Browsing => None,
            Scope::Cube | Scope::Picture => Some(Tab::Cube),
            Scope::Timer => Some(Tab::Timer),
            Scope::Hanoi => Some(Tab::Hanoi),
            Scope::Solves | Scope::List => Some(Tab::Solves),
            Scope::Menu | Scope::Trainer => Some(Tab::Learn),
        }
    }

    /// Whether one key for actions of both would be a mistake. Stored configs rely on these answers.
    pub fn meets(self, other: Scope) -> bool {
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
    Among(Catalogue),
}

#[derive(Debug)]
pub struct Entry {
    pub action: Action,
    pub scope: Scope,
    pub about: Phrase,
    pub keys: &'static [Key],
    pub usage: Usage,
}

const fn on(scope: Scope, action: Action, about: Phrase, keys: &'static [Key]) -> Entry {
    Entry { action, scope, about, keys, usage: Usage::None }
}

impl Entry {
    const fn taking(self, placeholder: &'static str) -> Entry {
        Entry { usage: Usage::Text(placeholder), ..self }
    }

    const fn one_of(self, names: &'static [&'static str]) -> Entry {
        Entry { usage: Usage::OneOf(names), ..self }
    }

    const fn among(self, catalogue: Catalogue) -> Entry {
        Entry { usage: Usage::Among(catalogue), ..self }
    }

    /// `:size 2-7`, `:keys typed|letters`.
    pub fn written(&self) -> String {
        let name = self.action.name();
        match self.usage {
            Usage::None => format!(":{name}"),
            Usage::Text(placeholder) => format!(":{name} {placeholder}"),
            Usage::Among(_) => format!(":{name} [NAME]"),
            Usage::OneOf(names) => format!(":{name} {}", names.join("|")),
        }
    }
}

pub const TABLE: &[Entry] = {
    use Key::{Char, Ctrl, F};
    use Scope::{Browsing, Cube, Everywhere, Hanoi, List, Menu, Picture, Solves, Timer, Trainer};
    &[
        on(Everywhere, Action::Help, Phrase::ActionHelp, &[Char('?'), F(1)]),
        on(Everywhere, Action::Command, Phrase::ActionCommand, &[Char(':')]),
        on(Everywhere, Action::NextTab, Phrase::ActionNextTab, &[Key::Tab]),
        on(Everywhere, Action::PreviousTab, Phrase::ActionPreviousTab, &[Key::BackTab]),
        on(Everywhere, Action::Undo, Phrase::ActionUndo, &[Key::Left, Ctrl('z')]),
        on(Everywhere, Action::Redo, Phrase::ActionRedo, &[Key::Right, Ctrl('y')]),
        on(Everywhere, Action::Start, Phrase::ActionStart, &[Key::Home]),
        on(Everywhere, Action::End, Phrase::ActionEnd, &[Key::End]),
        on(Everywhere, Action::Cancel, Phrase::ActionCancel, &[Key::Esc]),
        on(Everywhere, Action::ScrollUp, Phrase::ActionScrollUp, &[Key::PageUp]),
        on(Everywhere, Action::ScrollDown, Phrase::ActionScrollDown, &[Key::PageDown]),
        on(Everywhere, Action::Hint, Phrase::ActionHint, &[F(4), Ctrl('t')]),
        on(Everywhere, Action::Timer, Phrase::ActionTimer, &[]),
        on(Everywhere, Action::Settings, Phrase::ActionSettings, &[F(10), Ctrl('s')]),
        on(Everywhere, Action::Lang, Phrase::ActionLang, &[]).one_of(Language::NAMES),
        on(Everywhere, Action::Scheme, Phrase::ActionScheme, &[]).one_of(Scheme::NAMES),
        on(Everywhere, Action::Export, Phrase::ActionExport, &[]).taking("FILE"),
        on(Everywhere, Action::Repaint, Phrase::ActionRepaint, &[Ctrl('l')]),
        on(Everywhere, Action::Suspend, Phrase::ActionSuspend, &[]),
        on(Everywhere, Action::Quit, Phrase::ActionQuit, &[Ctrl('c')]),
        on(Browsing, Action::Leave, Phrase::ActionLeave, &[Char('q'), Char('Q')]),
        on(Picture, Action::View, Phrase::ActionView, &[F(3), Ctrl('p')]).one_of(View::NAMES),
        on(Picture, Action::Animation, Phrase::ActionAnimation, &[]).one_of(Animation::NAMES),
        on(Picture, Action::Camera, Phrase::ActionCamera, &[Ctrl('a')]).one_of(Stance::NAMES),
        on(Picture, Action::CameraLeft, Phrase::ActionCameraLeft, &[Key::ShiftLeft]),
        on(Picture, Action::CameraRight, Phrase::ActionCameraRight, &[Key::ShiftRight]),
        on(Picture, Action::CameraUp, Phrase::ActionCameraUp, &[Key::ShiftUp]),
        on(Picture, Action::CameraDown, Phrase::ActionCameraDown, &[Key::ShiftDown]),
        on(Picture, Action::CameraFlip, Phrase::ActionCameraFlip, &[F(7), Ctrl('f')]),
        on(Picture, Action::CameraReset, Phrase::ActionCameraReset, &[Ctrl('r')]),
        on(Picture, Action::HiddenFaces, Phrase::ActionHiddenFaces, &[Ctrl('b')])
            .one_of(Switch::NAMES),
        on(Picture, Action::Labels, Phrase::ActionLabels, &[]).one_of(Switch::NAMES),
        on(Picture, Action::Outline, Phrase::ActionOutline, &[]).taking("[COLOURS]"),
        on(Cube, Action::Scramble, Phrase::ActionScramble, &[Key::SPACE]).taking("[N|MOVES]"),
        on(Cube, Action::ShowScramble, Phrase::ActionShowScramble, &[F(6), Ctrl('e')]),
        on(Cube, Action::CopyScramble, Phrase::ActionCopyScramble, &[Ctrl('x')]),
        on(Cube, Action::Reset, Phrase::ActionReset, &[]),
        on(Cube, Action::Event, Phrase::ActionEvent, &[Ctrl('u')]).among(Catalogue::Events),
        on(Cube, Action::Size, Phrase::ActionSize, &[]).taking("2-7"),
        on(Cube, Action::Keys, Phrase::ActionKeys, &[F(2), Ctrl('o')]).one_of(KeyMode::NAMES),
        on(Cube, Action::Keyboard, Phrase::ActionKeyboard, &[]).one_of(Switch::NAMES),
        on(Cube, Action::Notation, Phrase::ActionNotation, &[]).one_of(Notation::NAMES),
        on(Cube, Action::Inspection, Phrase::ActionInspection, &[]).one_of(Switch::NAMES),
        on(Cube, Action::Stopwatch, Phrase::ActionStopwatch, &[F(8), Ctrl('n')])
            .one_of(Switch::NAMES),
        on(Cube, Action::Blindfold, Phrase::ActionBlindfold, &[]).one_of(Switch::NAMES),
        on(Cube, Action::Coach, Phrase::ActionCoach, &[F(5), Ctrl('g')]).one_of(Method::NAMES),
        on(Cube, Action::Solve, Phrase::ActionSolve, &[]),
        on(Cube, Action::Prove, Phrase::ActionProve, &[]),
        on(Cube, Action::Distance, Phrase::ActionDistance, &[]),
        on(Cube, Action::Resume, Phrase::ActionResume, &[Key::Enter]),
        on(Timer, Action::Time, Phrase::ActionTime, &[]).taking("TIME"),
        on(Timer, Action::Entry, Phrase::ActionEntry, &[Char('t')]).one_of(TimeEntry::NAMES),
        on(Timer, Action::Phases, Phrase::ActionPhases, &[]).taking("1-10"),
        on(Timer, Action::Cubes, Phrase::ActionCubes, &[]).taking("2-99"),
        on(Timer, Action::Focus, Phrase::ActionFocus, &[Char('f')]).one_of(Switch::NAMES),
        on(Timer, Action::NextScramble, Phrase::ActionNextScramble, &[Char('n')]),
        on(Timer, Action::PreviousScramble, Phrase::ActionPreviousScramble, &[Char('p')]),
        on(Hanoi, Action::Play, Phrase::ActionPlay, &[Key::SPACE]),
        on(Hanoi, Action::Faster, Phrase::ActionFaster, &[Char('+'), Char('=')]),
        on(Hanoi, Action::Slower, Phrase::ActionSlower, &[Char('-')]),
        on(Hanoi, Action::Speed, Phrase::ActionSpeed, &[]).taking("N|max"),
        on(Hanoi, Action::MoreDisks, Phrase::ActionMoreDisks, &[Char(']')]),
        on(Hanoi, Action::FewerDisks, Phrase::ActionFewerDisks, &[Char('[')]),
        on(Hanoi, Action::Disks, Phrase::ActionDisks, &[]).taking("1-100"),
        on(Hanoi, Action::Pegs, Phrase::ActionPegs, &[]).taking("3-6"),
        on(Hanoi, Action::Rules, Phrase::ActionRules, &[]).one_of(Variant::NAMES),
        on(Hanoi, Action::Seek, Phrase::ActionSeek, &[]).taking("N|N%"),
        on(Hanoi, Action::Into, Phrase::ActionInto, &[Char('i')]),
        on(Hanoi, Action::Over, Phrase::ActionOver, &[Char('o')]),
        on(Hanoi, Action::Out, Phrase::ActionOut, &[Char('u')]),
        on(Hanoi, Action::BackInto, Phrase::ActionBackInto, &[Char('I')]),
        on(Hanoi, Action::BackOver, Phrase::ActionBackOver, &[Char('O')]),
        on(Hanoi, Action::BackOut, Phrase::ActionBackOut, &[Char('U')]),
        on(Hanoi, Action::Caller, Phrase::ActionCaller, &[Key::Up]),
        on(Hanoi, Action::Callee, Phrase::ActionCallee, &[Key::Down]),
        on(Hanoi, Action::Panel, Phrase::ActionPanel, &[Char('v'), F(3)]).one_of(Panel::NAMES),
        on(
            Hanoi,
            Action::Peg,
            Phrase::ActionPeg,
            &[Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6')],
        )
        .taking("1-6"),
        on(Hanoi, Action::Finish, Phrase::ActionFinish, &[Char('f')]),
        on(Hanoi, Action::Random, Phrase::ActionRandom, &[Char('r')]),
        on(Hanoi, Action::Position, Phrase::ActionPosition, &[]).taking("PEGS"),
        on(Hanoi, Action::Lesson, Phrase::ActionLesson, &[Char('t')]),
        on(Hanoi, Action::Check, Phrase::ActionCheck, &[Char('k')]),
        on(Hanoi, Action::Code, Phrase::ActionCode, &[Char('p')]).one_of(Dialect::NAMES),
        on(Hanoi, Action::CopyCode, Phrase::ActionCopyCode, &[Char('y')]),
        on(Hanoi, Action::PegNames, Phrase::ActionPegNames, &[Char('n')]).one_of(PegNaming::NAMES),
        on(List, Action::Up, Phrase::ActionUp, &[Key::Up]),
        on(List, Action::Down, Phrase::ActionDown, &[Key::Down]),
        on(Solves, Action::Replay, Phrase::ActionReplay, &[Key::SPACE, Key::Enter]),
        on(Solves, Action::Retry, Phrase::ActionRetry, &[Char('r')]),
        on(Solves, Action::Copy, Phrase::ActionCopy, &[Char('y')]),
        on(Solves, Action::PlusTwo, Phrase::ActionPlusTwo, &[Char('2'), Char('+')]),
        on(Solves, Action::Dnf, Phrase::ActionDnf, &[Char('d')]),
        on(Solves, Action::NoPenalty, Phrase::ActionNoPenalty, &[Char('o')]),
        on(Solves, Action::Edit, Phrase::ActionEdit, &[]).taking("RESULT"),
        on(Solves, Action::Comment, Phrase::ActionComment, &[Char('c')]).taking("[TEXT]"),
        on(Solves, Action::Delete, Phrase::ActionDelete, &[Char('x'), Key::Delete]),
        on(Solves, Action::Restore, Phrase::ActionRestore, &[]),
        on(Solves, Action::Chart, Phrase::ActionChart, &[Char('v')]).one_of(Chart::NAMES),
        on(Solves, Action::NextSession, Phrase::ActionNextSession, &[Char(']')]),
        on(Solves, Action::PreviousSession, Phrase::ActionPreviousSession, &[Char('[')]),
        on(Solves, Action::Session, Phrase::ActionSession, &[Char('n')])
            .among(Catalogue::Sessions(Purpose::Use)),
        on(Solves, Action::UseSession, Phrase::ActionUseSession, &[Char('u')]),
        on(Solves, Action::Rename, Phrase::ActionRename, &[]).taking("NAME"),
        on(Solves, Action::Sessions, Phrase::ActionSessions, &[Char('s')]),
        on(Solves, Action::Merge, Phrase::ActionMerge, &[])
            .among(Catalogue::Sessions(Purpose::Merge)),
        on(Solves, Action::DeleteSession, Phrase::ActionDeleteSession, &[]),
        on(Solves, Action::Move, Phrase::ActionMove, &[Char('m')])
            .among(Catalogue::Sessions(Purpose::Move)),
        on(Solves, Action::MoveAll, Phrase::ActionMoveAll, &[Char('M')])
            .among(Catalogue::Sessions(Purpose::MoveAll)),
        on(Solves, Action::Best, Phrase::ActionBest, &[Char('b')]).one_of(&WINDOW_NAMES),
        on(Solves, Action::Average, Phrase::ActionAverage, &[Char('a')]).one_of(&WINDOW_NAMES),
        on(Solves, Action::Sort, Phrase::ActionSort, &[Char('S')]).one_of(Order::NAMES),
        on(Solves, Action::Filter, Phrase::ActionFilter, &[Char('/')]).taking("[DATE|TEXT]"),
        on(Solves, Action::Review, Phrase::ActionReview, &[Char('e')]),
        on(Solves, Action::Crosses, Phrase::ActionCrosses, &[Char('C')]),
        on(Solves, Action::SessionReview, Phrase::ActionSessionReview, &[Char('E')])
            .taking("[COLOUR]"),
        on(Solves, Action::Practise, Phrase::ActionPractise, &[Char('p')]),
        on(Solves, Action::Race, Phrase::ActionRace, &[Char('g')]),
        on(Solves, Action::Train, Phrase::ActionTrain, &[Char('T')]),
        on(Menu, Action::Open, Phrase::ActionOpen, &[Key::Enter, Key::SPACE]),
        on(Menu, Action::Sheet, Phrase::ActionSheet, &[]),
        on(Menu, Action::Different, Phrase::ActionDifferent, &[Ctrl('d')]),
        on(Trainer, Action::Cases, Phrase::ActionCases, &[F(9), Ctrl('k')]),
        on(Trainer, Action::Algorithm, Phrase::ActionAlgorithm, &[]).taking("[MOVES]"),
        on(Trainer, Action::Tick, Phrase::ActionTick, &[Char('x')]),
        on(Trainer, Action::TickAll, Phrase::ActionTickAll, &[Char('a')]),
    ]
};

pub fn entry(action: Action) -> &'static Entry {
    TABLE.iter().find(|entry| entry.action == action).expect("every action is in the table")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_one_entry() {
        let mut listed: Vec<Action> = TABLE.iter().map(|entry| entry.action).collect();
        listed.sort();
        assert_eq!(listed, Action::ALL);
    }
}
