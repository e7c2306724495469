//! What can be asked for right now, as one ordered list.
//!
//! A request falls through the list until an offer takes it and reads it into a command. The footer and the help
//! are made from the same list, so they cannot promise what a key would not do.

use super::actions::Action;
use super::keymap::Keymap;
use super::mouse::{ClickTarget, Gesture};
use super::pick::Pick;
use crate::context::notice::{ParseResult, Rejection};
use crate::hanoi::Direction;
use crate::settings::Key;
use crate::text::Phrase;

/// What follows the name in a `:` command. It is empty when a key asked for the action.
pub type Argument = str;

#[derive(Clone, Copy, Debug)]
pub enum Request<'r> {
    Key(Key),
    Command(Action, &'r Argument),
    Paste(&'r str),
    Gesture(Gesture<'r>),
    Pick(&'r Pick),
}

impl<'r> Request<'r> {
    fn argument(self) -> &'r Argument {
        match self {
            Request::Command(_, argument) => argument,
            Request::Key(_) | Request::Paste(_) | Request::Gesture(_) | Request::Pick(_) => "",
        }
    }
}

/// What an offer listens for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Action(Action),
    /// One that cannot be rebound, such as Enter in a line of text.
    Key(Key),
    /// Any key, a paste or a pick. None of them is listed anywhere.
    Text,
    Mouse,
}

/// Which of an action's forms an offer answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvokedBy {
    KeysAndName,
    Keys,
    Name,
}

/// Footer items stand in this order, and those that do not fit are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FooterRank {
    Main,
    Common,
    Rare,
}

struct Binding<'a, C> {
    info: BindingInfo,
    parser: Parser<'a, C>,
}

enum Parser<'a, C> {
    /// Most offers are one command, and the list is made for every frame, so these allocate nothing.
    Always(C),
    Parses(Box<ParseFn<'a, C>>),
}

/// `None` passes the request on to later offers.
type ParseFn<'a, C> = dyn Fn(Request) -> Option<ParseResult<C>> + 'a;

/// All of an offer but its command.
#[derive(Clone, Copy, Debug)]
pub struct BindingInfo {
    pub help: HelpVisibility,
    pub trigger: Trigger,
    pub invoked_by: InvokedBy,
    /// Its words in the footer. Offers with the same words share an item.
    pub label: Option<Phrase>,
    pub rank: FooterRank,
    /// Its words in the help, where the action table's would be wrong here.
    pub about: Option<Phrase>,
    has_no_effect: bool,
}

/// Whether the help shows an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpVisibility {
    Listed,
    Unlisted,
}

impl BindingInfo {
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

    pub fn invoked_by(&mut self, reach: InvokedBy) -> &mut BindingInfo {
        self.invoked_by = reach;
        self
    }

    /// Otherwise it still takes its request, and is in the help, but does nothing and is not in the footer.
    pub fn only_if(&mut self, has_effect: bool) -> &mut BindingInfo {
        self.has_no_effect = !has_effect;
        self
    }
}

impl<C: Clone> Binding<'_, C> {
    fn parse(&self, request: Request, keymap: &Keymap) -> Option<ParseResult<C>> {
        let BindingInfo { trigger, invoked_by, has_no_effect, .. } = self.info;
        let is_heard = match (trigger, request) {
            (Trigger::Action(action), Request::Key(key)) => {
                invoked_by != InvokedBy::Name && keymap.binds(action, key)
            }
            (Trigger::Action(action), Request::Command(named, _)) => {
                invoked_by != InvokedBy::Keys && named == action
            }
            (Trigger::Key(key), Request::Key(pressed)) => pressed == key,
            (Trigger::Text, Request::Key(_) | Request::Paste(_) | Request::Pick(_)) => true,
            (Trigger::Mouse, request) => matches!(request, Request::Gesture(_)),
            (Trigger::Action(_) | Trigger::Key(_), Request::Paste(_) | Request::Pick(_))
            | (Trigger::Key(_) | Trigger::Text, Request::Command(..))
            | (Trigger::Action(_) | Trigger::Key(_) | Trigger::Text, Request::Gesture(_)) => false,
        };
        if !is_heard {
            return None;
        }
        let outcome = match &self.parser {
            Parser::Always(command) => request.argument().is_empty().then(|| Ok(command.clone())),
            Parser::Parses(read) => read(request),
        }?;
        Some(if has_no_effect { Err(Rejection::NoEffect) } else { outcome })
    }
}

/// An offer's place in its list.
pub type BindingIndex = usize;

/// Earlier offers hide later ones.
pub struct Bindings<'a, C> {
    keymap: &'a Keymap,
    list: Vec<Binding<'a, C>>,
}

impl<'a, C: Clone + 'a> Bindings<'a, C> {
    pub fn new(keymap: &'a Keymap) -> Bindings<'a, C> {
        Bindings { keymap, list: Vec::new() }
    }

    /// An action's keys, and its name with nothing after it.
    pub fn action(&mut self, action: Action, command: C) -> &mut BindingInfo {
        self.push(Trigger::Action(action), Parser::Always(command))
    }

    /// As [`Offers::action`], for a command that may be refused or takes work to make.
    pub fn try_action(
        &mut self,
        action: Action,
        read: impl Fn() -> ParseResult<C> + 'a,
    ) -> &mut BindingInfo {
        self.push_parser(Trigger::Action(action), move |request| {
            request.argument().is_empty().then(&read)
        })
    }

    /// An action with any argument, or none.
    pub fn with_argument(
        &mut self,
        action: Action,
        read: impl Fn(&Argument) -> ParseResult<C> + 'a,
    ) -> &mut BindingInfo {
        self.push_parser(Trigger::Action(action), move |request| Some(read(request.argument())))
    }

    /// Says where these actions belong. The help does not list them here.
    pub fn reject_unlisted(
        &mut self,
        actions: &[Action],
        reason: impl Fn() -> Rejection + Copy + 'a,
    ) {
        for &action in actions {
            self.with_argument(action, move |_| Err(reason())).help = HelpVisibility::Unlisted;
        }
    }

    /// Says why these actions cannot be had now.
    pub fn reject(&mut self, actions: &[Action], reason: impl Fn() -> Rejection + Copy + 'a) {
        for &action in actions {
            self.with_argument(action, move |_| Err(reason()));
        }
    }

    pub fn key(&mut self, key: Key, command: C) -> &mut BindingInfo {
        self.push(Trigger::Key(key), Parser::Always(command))
    }

    pub fn try_key(
        &mut self,
        key: Key,
        read: impl Fn() -> ParseResult<C> + 'a,
    ) -> &mut BindingInfo {
        self.push_parser(Trigger::Key(key), move |_| Some(read()))
    }

    /// Every key for which `read` has an answer.
    pub fn any_key(&mut self, read: impl Fn(Key) -> Option<ParseResult<C>> + 'a) {
        self.push_parser(Trigger::Text, move |request| match request {
            Request::Key(key) => read(key),
            Request::Command(..) | Request::Paste(_) | Request::Gesture(_) | Request::Pick(_) => {
                None
            }
        });
    }

    pub fn paste(&mut self, read: impl Fn(&str) -> ParseResult<C> + 'a) {
        self.filter_paste(move |text| Some(read(text)));
    }

    /// Every paste for which `read` has an answer.
    pub fn filter_paste(&mut self, read: impl Fn(&str) -> Option<ParseResult<C>> + 'a) {
        self.push_parser(Trigger::Text, move |request| match request {
            Request::Paste(text) => read(text),
            Request::Key(_) | Request::Command(..) | Request::Gesture(_) | Request::Pick(_) => None,
        });
    }

    /// Every pick for which `read` has an answer.
    pub fn pick(&mut self, read: impl Fn(&Pick) -> Option<ParseResult<C>> + 'a) {
        self.push_parser(Trigger::Text, move |request| match request {
            Request::Pick(pick) => read(pick),
            Request::Key(_) | Request::Command(..) | Request::Paste(_) | Request::Gesture(_) => {
                None
            }
        });
    }

    /// Every gesture for which `read` has an answer.
    pub fn gesture(&mut self, read: impl Fn(Gesture) -> Option<ParseResult<C>> + 'a) {
        self.push_parser(Trigger::Mouse, move |request| match request {
            Request::Gesture(gesture) => read(gesture),
            Request::Key(_) | Request::Command(..) | Request::Paste(_) | Request::Pick(_) => None,
        });
    }

    /// A click on whatever `read` has an answer for.
    pub fn click(&mut self, read: impl Fn(&ClickTarget) -> Option<ParseResult<C>> + 'a) {
        self.gesture(move |gesture| match gesture {
            Gesture::Click(hold) => read(&hold.target),
            Gesture::Drag(..) | Gesture::Drop(..) | Gesture::Wheel(..) => None,
        });
    }

    pub fn click_on(&mut self, wanted: ClickTarget, command: C) {
        self.click(move |target| (*target == wanted).then(|| Ok(command.clone())));
    }

    /// The wheel, wherever the pointer is.
    pub fn wheel(&mut self, back: C, forward: C) {
        self.gesture(move |gesture| match gesture {
            Gesture::Wheel(Direction::Back, _) => Some(Ok(back.clone())),
            Gesture::Wheel(Direction::Forward, _) => Some(Ok(forward.clone())),
            Gesture::Click(_) | Gesture::Drag(..) | Gesture::Drop(..) => None,
        });
    }

    /// Appends the offers of a part, whose commands `wrap` makes ours.
    pub fn include<Part: 'a>(&mut self, part: Bindings<'a, Part>, wrap: fn(Part) -> C) {
        self.list.extend(part.list.into_iter().map(|Binding { info, parser: reader }| {
            let parser = match reader {
                Parser::Always(command) => Parser::Always(wrap(command)),
                Parser::Parses(read) => {
                    Parser::Parses(Box::new(move |request| Some(read(request)?.map(wrap))))
                }
            };
            Binding { info, parser }
        }));
    }

    pub fn append(&mut self, more: Bindings<'a, C>) {
        self.list.extend(more.list);
    }

    /// Only the `:` commands among them.
    pub fn only_by_name(mut self) -> Bindings<'a, C> {
        self.list.retain(|offer| matches!(offer.info.trigger, Trigger::Action(_)));
        self.without_keys()
    }

    /// For where the actions' keys mean something else.
    pub fn without_keys(mut self) -> Bindings<'a, C> {
        for offer in &mut self.list {
            offer.info.invoked_by = InvokedBy::Name;
        }
        self.unlabelled()
    }

    pub fn unlabelled(mut self) -> Bindings<'a, C> {
        for offer in &mut self.list {
            offer.info.label = None;
        }
        self
    }

    /// `None` if nothing here takes the request.
    pub fn parse(&self, request: Request) -> Option<ParseResult<C>> {
        self.find_match(request).map(|(_, outcome)| outcome)
    }

    /// Whether the request reaches the offer at this place, and becomes a command there.
    pub fn is_accepted_at(&self, place: BindingIndex, request: Request) -> bool {
        matches!(self.find_match(request), Some((taker, Ok(_))) if taker == place)
    }

    pub fn infos(&self) -> impl Iterator<Item = &BindingInfo> {
        self.list.iter().map(|offer| &offer.info)
    }

    fn find_match(&self, request: Request) -> Option<(BindingIndex, ParseResult<C>)> {
        (0..)
            .zip(&self.list)
            .find_map(|(place, offer)| Some((place, offer.parse(request, self.keymap)?)))
    }

    fn push_parser(
        &mut self,
        trigger: Trigger,
        read: impl Fn(Request) -> Option<ParseResult<C>> + 'a,
    ) -> &mut BindingInfo {
        self.push(trigger, Parser::Parses(Box::new(read)))
    }

    fn push(&mut self, trigger: Trigger, parser: Parser<'a, C>) -> &mut BindingInfo {
        let info = BindingInfo {
            help: HelpVisibility::Listed,
            trigger,
            invoked_by: InvokedBy::KeysAndName,
            label: None,
            rank: FooterRank::Main,
            about: None,
            has_no_effect: false,
        };
        &mut self.list.push_mut(Binding { info, parser }).info
    }
}
