//! The one table of actions. Keys, `:` commands, completion, help, the footer and docs/keys.md read it.

use strum::VariantNames;

use super::hanoi::Panel;
use super::solves::Chart;
use crate::hanoi::Variant;
use crate::method::Method;
use crate::settings::{
    Action, Animation, Binding, Choice, Key, KeyMode, Language, Mistake, Problem, Scheme, Switch,
    View, choice,
};

choice! {
    /// Where an action's keys work.
    Scope {
        Everywhere = "everywhere",
        Browsing = "browsing",
        Cube = "cube",
        Picture = "picture",
        Hanoi = "hanoi",
        Solves = "solves",
        List = "list",
        Menu = "menu",
        Trainer = "trainer",
    }
}

impl Scope {
    /// Whether the keys of both can be live at once.
    fn meets(self, other: Scope) -> bool {
        let tabs = |scope| match scope {
            Scope::Everywhere | Scope::Browsing => 0b1111,
            Scope::Picture => 0b1101,
            Scope::List => 0b1100,
            Scope::Cube => 0b0001,
            Scope::Hanoi => 0b0010,
            Scope::Solves => 0b0100,
            Scope::Menu => 0b1000,
            Scope::Trainer => 0b1001,
        };
        tabs(self) & tabs(other) != 0
    }
}

/// What may follow an action's name in a `:` command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    None,
    /// Free text, shown in help as this placeholder.
    Text(&'static str),
    OneOf(&'static [&'static str]),
}

#[derive(Debug)]
pub struct Entry {
    pub action: Action,
    pub scope: Scope,
    pub keys: &'static [Key],
    pub argument: Argument,
}

const fn on(scope: Scope, action: Action, keys: &'static [Key]) -> Entry {
    Entry { action, scope, keys, argument: Argument::None }
}

impl Entry {
    const fn taking(self, placeholder: &'static str) -> Entry {
        Entry { argument: Argument::Text(placeholder), ..self }
    }

    const fn one_of(self, names: &'static [&'static str]) -> Entry {
        Entry { argument: Argument::OneOf(names), ..self }
    }

    /// `:size 2-7`, `:keys typed|letters`.
    pub fn usage(&self) -> String {
        let name = self.action.name();
        match self.argument {
            Argument::None => format!(":{name}"),
            Argument::Text(placeholder) => format!(":{name} {placeholder}"),
            Argument::OneOf(names) => format!(":{name} {}", names.join("|")),
        }
    }
}

pub const TABLE: &[Entry] = {
    use Key::{Char, Ctrl, F};
    use Scope::{Browsing, Cube, Everywhere, Hanoi, List, Menu, Picture, Solves, Trainer};
    &[
        on(Everywhere, Action::Help, &[Char('?'), F(1)]),
        on(Everywhere, Action::Command, &[Char(':')]),
        on(Everywhere, Action::NextTab, &[Key::Tab]),
        on(Everywhere, Action::PreviousTab, &[Key::BackTab]),
        on(Everywhere, Action::Undo, &[Key::Left, Ctrl('z')]),
        on(Everywhere, Action::Redo, &[Key::Right, Ctrl('y')]),
        on(Everywhere, Action::Start, &[Key::Home]),
        on(Everywhere, Action::End, &[Key::End]),
        on(Everywhere, Action::Cancel, &[Key::Esc]),
        on(Everywhere, Action::ScrollUp, &[Key::PageUp]),
        on(Everywhere, Action::ScrollDown, &[Key::PageDown]),
        on(Everywhere, Action::Hint, &[F(4), Ctrl('t')]),
        on(Everywhere, Action::Settings, &[F(10), Ctrl('s')]),
        on(Everywhere, Action::Lang, &[]).one_of(Language::NAMES),
        on(Everywhere, Action::Scheme, &[]).one_of(Scheme::NAMES),
        on(Everywhere, Action::Repaint, &[Ctrl('l')]),
        on(Everywhere, Action::Suspend, &[]),
        on(Everywhere, Action::Quit, &[Ctrl('c')]),
        on(Browsing, Action::Leave, &[Char('q'), Char('Q')]),
        on(Picture, Action::View, &[F(3), Ctrl('p')]).one_of(View::NAMES),
        on(Picture, Action::Animation, &[]).one_of(Animation::NAMES),
        on(Picture, Action::CameraLeft, &[Key::ShiftLeft]),
        on(Picture, Action::CameraRight, &[Key::ShiftRight]),
        on(Picture, Action::CameraUp, &[Key::ShiftUp]),
        on(Picture, Action::CameraDown, &[Key::ShiftDown]),
        on(Picture, Action::CameraFlip, &[F(7)]),
        on(Picture, Action::CameraReset, &[Ctrl('r')]),
        on(Cube, Action::Scramble, &[Key::SPACE]).taking("[N|MOVES]"),
        on(Cube, Action::ShowScramble, &[F(6)]),
        on(Cube, Action::Reset, &[]),
        on(Cube, Action::Size, &[]).taking("2-7"),
        on(Cube, Action::Keys, &[F(2), Ctrl('o')]).one_of(KeyMode::NAMES),
        on(Cube, Action::Keyboard, &[]).one_of(Switch::NAMES),
        on(Cube, Action::Inspection, &[]).one_of(Switch::NAMES),
        on(Cube, Action::Stopwatch, &[F(8)]).one_of(Switch::NAMES),
        on(Cube, Action::Blindfold, &[]).one_of(Switch::NAMES),
        on(Cube, Action::Coach, &[F(5), Ctrl('g')]).one_of(Method::VARIANTS),
        on(Cube, Action::Solve, &[]),
        on(Cube, Action::Distance, &[]),
        on(Cube, Action::Resume, &[Key::Enter]),
        on(Hanoi, Action::Play, &[Key::SPACE]),
        on(Hanoi, Action::Faster, &[Char('+'), Char('=')]),
        on(Hanoi, Action::Slower, &[Char('-')]),
        on(Hanoi, Action::Speed, &[]).taking("N|max"),
        on(Hanoi, Action::MoreDisks, &[Char(']')]),
        on(Hanoi, Action::FewerDisks, &[Char('[')]),
        on(Hanoi, Action::Disks, &[]).taking("1-100"),
        on(Hanoi, Action::Pegs, &[]).taking("3-6"),
        on(Hanoi, Action::Rules, &[]).one_of(Variant::VARIANTS),
        on(Hanoi, Action::Seek, &[]).taking("N|N%"),
        on(Hanoi, Action::Into, &[Char('i')]),
        on(Hanoi, Action::Over, &[Char('o')]),
        on(Hanoi, Action::Out, &[Char('u')]),
        on(Hanoi, Action::BackInto, &[Char('I')]),
        on(Hanoi, Action::BackOver, &[Char('O')]),
        on(Hanoi, Action::BackOut, &[Char('U')]),
        on(Hanoi, Action::Caller, &[Key::Up]),
        on(Hanoi, Action::Callee, &[Key::Down]),
        on(Hanoi, Action::Panel, &[Char('v'), F(3)]).one_of(Panel::NAMES),
        on(Hanoi, Action::Peg, &[Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6')])
            .taking("1-6"),
        on(Hanoi, Action::Finish, &[Char('f')]),
        on(Hanoi, Action::Random, &[Char('r')]),
        on(Hanoi, Action::Position, &[]).taking("DIGITS"),
        on(List, Action::Up, &[Key::Up]),
        on(List, Action::Down, &[Key::Down]),
        on(Solves, Action::Replay, &[Key::SPACE, Key::Enter]),
        on(Solves, Action::Retry, &[Char('r')]),
        on(Solves, Action::Copy, &[Char('y')]),
        on(Solves, Action::PlusTwo, &[Char('2'), Char('+')]),
        on(Solves, Action::Dnf, &[Char('d')]),
        on(Solves, Action::Comment, &[Char('c')]).taking("[TEXT]"),
        on(Solves, Action::Delete, &[Char('x'), Key::Delete]),
        on(Solves, Action::Chart, &[Char('v')]).one_of(Chart::NAMES),
        on(Solves, Action::NextSession, &[Char(']')]),
        on(Solves, Action::PreviousSession, &[Char('[')]),
        on(Solves, Action::Session, &[Char('n')]).taking("NAME"),
        on(Solves, Action::UseSession, &[Char('u')]),
        on(Solves, Action::Rename, &[]).taking("NAME"),
        on(Menu, Action::Open, &[Key::Enter, Key::SPACE]),
        on(Trainer, Action::Cases, &[F(9)]),
        on(Trainer, Action::Algorithm, &[]).taking("[MOVES]"),
    ]
};

pub fn entry(action: Action) -> &'static Entry {
    TABLE.iter().find(|entry| entry.action == action).expect("every action is in the table")
}

fn takes(binding: &Binding, key: Key, scope: Scope) -> bool {
    binding.keys.contains(&key) && entry(binding.action).scope.meets(scope)
}

/// Which keys do what.
#[derive(Clone, Debug)]
pub struct Keymap(Vec<(&'static Entry, Key)>);

impl Keymap {
    /// The user's keys replace an action's own, and are taken from any action that they would clash with.
    pub fn new(own: &[Binding]) -> Keymap {
        let keys_of =
            |usual: &'static Entry| match own.iter().find(|binding| binding.action == usual.action)
            {
                Some(binding) => binding.keys.clone(),
                None => usual
                    .keys
                    .iter()
                    .copied()
                    .filter(|&key| !own.iter().any(|binding| takes(binding, key, usual.scope)))
                    .collect(),
            };
        Keymap(
            TABLE
                .iter()
                .flat_map(|entry| keys_of(entry).into_iter().map(move |key| (entry, key)))
                .collect(),
        )
    }

    /// Refuses a key that the user has given to two actions that can be live at once.
    pub fn check(own: &[Binding]) -> Result<(), Mistake> {
        own.iter().enumerate().try_for_each(|(place, binding)| {
            let is_taken = |key: &&Key| {
                own[..place]
                    .iter()
                    .any(|earlier| takes(earlier, **key, entry(binding.action).scope))
            };
            binding.keys.iter().find(is_taken).map_or(Ok(()), |&key| {
                Err(Mistake { line: binding.line, problem: Problem::BoundTwice(key) })
            })
        })
    }

    /// The action on a key, in the first of the scopes that has one.
    pub fn action(&self, key: Key, scopes: &[Scope]) -> Option<Action> {
        let bound_in = |scope: &Scope| {
            self.0.iter().find(|(entry, bound)| *bound == key && entry.scope == *scope)
        };
        scopes.iter().find_map(bound_in).map(|(entry, _)| entry.action)
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> + '_ {
        self.0.iter().filter(move |(entry, _)| entry.action == action).map(|(_, key)| *key)
    }

    /// The shortest way to ask for an action: its first key, or else its command.
    pub fn label(&self, action: Action) -> String {
        self.keys(action)
            .next()
            .map_or_else(|| format!(":{}", action.name()), |key| key.to_string())
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_action_has_one_entry() {
        let mut listed: Vec<Action> = TABLE.iter().map(|entry| entry.action).collect();
        listed.sort();
        assert_eq!(listed, <Action as VariantArray>::VARIANTS);
    }

    #[test]
    fn no_key_is_bound_twice() {
        let Keymap(bindings) = Keymap::new(&[]);
        for (index, (first, key)) in bindings.iter().enumerate() {
            for (second, _) in bindings[..index].iter().filter(|(_, other)| other == key) {
                let meet = first.scope.meets(second.scope);
                assert!(!meet, "{key} is both {:?} and {:?}", first.action, second.action);
            }
        }
    }
}
