//! One binding: the input that it matches, the command that it gives, and how the footer and the help show it.

use super::actions::Action;
use super::keymap::Keymap;
use super::mouse::Gesture;
use super::pick::Pick;
use crate::context::{ParseResult, Rejection};
use crate::settings::Key;
use crate::text::Phrase;

/// What follows the name in a `:` command. It is empty when a key invoked the action.
pub type Argument = str;

/// One piece of input for the bindings to parse.
#[derive(Clone, Copy, Debug)]
pub enum Request<'r> {
    Key(Key),
    Command(Action, &'r Argument),
    Paste(&'r str),
    Gesture(Gesture<'r>),
    Pick(&'r Pick),
}

impl<'r> Request<'r> {
    pub(super) fn argument(self) -> &'r Argument {
        if let Request::Command(_, argument) = self { argument } else { "" }
    }
}

/// The kind of request that a binding matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Action(Action),
    /// A key that cannot be rebound, such as Enter in a line of text.
    Key(Key),
    /// Any key, paste or pick. Such bindings appear in neither the footer nor the help.
    Text,
    Mouse,
}

/// Whether a binding matches its action's keys, its `:` command, or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvokedBy {
    KeysAndName,
    Keys,
    Name,
}

/// The footer is sorted by rank, and has room for only a few items. The palette lists the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FooterRank {
    Main,
    Common,
    /// The palette and the way to quit, which are never left out.
    Always,
}

pub(super) struct Binding<'a, C> {
    pub info: BindingInfo,
    pub parser: Parser<'a, C>,
}

pub(super) enum Parser<'a, C> {
    /// Most bindings give a fixed command. The list is rebuilt for every frame, so these avoid allocating.
    Fixed(C),
    Function(Box<ParseFn<'a, C>>),
}

/// `None` passes the request on to later bindings.
type ParseFn<'a, C> = dyn Fn(Request) -> Option<ParseResult<C>> + 'a;

/// Everything about a binding except its command. The methods that add a binding return this, for chaining.
#[derive(Clone, Copy, Debug)]
pub struct BindingInfo {
    pub is_in_help: bool,
    pub takes_argument: bool,
    pub trigger: Trigger,
    pub invoked_by: InvokedBy,
    /// The text in the footer, if the binding appears there. Bindings with the same label share one item.
    pub label: Option<Phrase>,
    pub rank: FooterRank,
    /// Replaces the action's usual description in the help.
    pub about: Option<Phrase>,
    has_no_effect: bool,
}

impl BindingInfo {
    pub(super) fn new(trigger: Trigger) -> BindingInfo {
        BindingInfo {
            is_in_help: true,
            takes_argument: false,
            trigger,
            invoked_by: InvokedBy::KeysAndName,
            label: None,
            rank: FooterRank::Main,
            about: None,
            has_no_effect: false,
        }
    }

    pub fn label(&mut self, label: Phrase) -> &mut BindingInfo {
        self.label = Some(label);
        self
    }

    pub fn rank(&mut self, rank: FooterRank) -> &mut BindingInfo {
        self.rank = rank;
        self
    }

    pub fn about(&mut self, about: Phrase) -> &mut BindingInfo {
        self.about = Some(about);
        self
    }

    pub fn invoked_by(&mut self, invoked_by: InvokedBy) -> &mut BindingInfo {
        self.invoked_by = invoked_by;
        self
    }

    /// If false, the binding still matches and is in the help, but rejects every request and is not in the footer.
    pub fn only_if(&mut self, has_effect: bool) -> &mut BindingInfo {
        self.has_no_effect = !has_effect;
        self
    }
}

impl<C: Clone> Binding<'_, C> {
    /// `None` if the request does not match.
    pub fn parse(&self, request: Request, keymap: &Keymap) -> Option<ParseResult<C>> {
        let BindingInfo { trigger, invoked_by, has_no_effect, .. } = self.info;
        let is_match = match (trigger, request) {
            (Trigger::Action(action), Request::Key(key)) => {
                invoked_by != InvokedBy::Name && keymap.binds(action, key)
            }
            (Trigger::Action(action), Request::Command(named, _)) => {
                invoked_by != InvokedBy::Keys && named == action
            }
            (Trigger::Key(key), Request::Key(pressed)) => pressed == key,
            (Trigger::Text, Request::Key(_) | Request::Paste(_) | Request::Pick(_))
            | (Trigger::Mouse, Request::Gesture(_)) => true,
            _ => false,
        };
        if !is_match {
            return None;
        }
        let result = match &self.parser {
            Parser::Fixed(command) => request.argument().is_empty().then(|| Ok(command.clone())),
            Parser::Function(parse) => parse(request),
        }?;
        Some(if has_no_effect { Err(Rejection::NoEffect) } else { result })
    }
}
