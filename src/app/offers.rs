//! What can be asked for right now, as one ordered list.
//!
//! A request falls through the list until an offer takes it and reads it into a command. The footer and the help
//! are made from the same list, so they cannot promise what a key would not do.

use super::keymap::Keymap;
use super::reply::{Outcome, Refusal};
use crate::settings::{Action, Key};
use crate::text::Phrase;

/// What follows the name in a `:` command. It is empty when a key asked for the action.
pub type Argument = str;

#[derive(Clone, Copy, Debug)]
pub enum Request<'r> {
    Key(Key),
    Named(Action, &'r Argument),
    Paste(&'r str),
}

/// What an offer listens for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Action(Action),
    /// One that cannot be rebound, such as Enter in a line of text.
    Key(Key),
    /// Any key or a paste. Neither is listed anywhere.
    Text,
}

/// Which of an action's forms an offer answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    KeysAndName,
    Keys,
    Name,
}

/// Footer items stand in this order, and those that do not fit are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Main,
    Common,
    Rare,
}

/// `None` if the request is not for this offer.
type Reader<'a, C> = Box<dyn Fn(Request) -> Option<Outcome<C>> + 'a>;

pub struct Offer<'a, C> {
    pub terms: Terms,
    read: Reader<'a, C>,
}

/// All of an offer but its command.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub trigger: Trigger,
    pub reach: Reach,
    /// Its words in the footer. Offers with the same words share an item.
    pub label: Option<Phrase>,
    pub rank: Rank,
    /// Its words in the help, where the action table's would be wrong here.
    pub about: Option<Phrase>,
    is_idle: bool,
}

impl Terms {
    pub fn label(&mut self, label: Phrase) -> &mut Terms {
        self.label = Some(label);
        self
    }

    pub fn rank(&mut self, rank: Rank) -> &mut Terms {
        self.rank = rank;
        self
    }

    pub fn about(&mut self, about: Phrase) -> &mut Terms {
        self.about = Some(about);
        self
    }

    pub fn reach(&mut self, reach: Reach) -> &mut Terms {
        self.reach = reach;
        self
    }

    /// Otherwise it still takes its request, and is in the help, but does nothing and is not in the footer.
    pub fn only_if(&mut self, has_effect: bool) -> &mut Terms {
        self.is_idle = !has_effect;
        self
    }
}

impl<C> Offer<'_, C> {
    fn answer(&self, request: Request) -> Option<Outcome<C>> {
        let is_out_of_reach = matches!(
            (self.terms.reach, request),
            (Reach::Keys, Request::Named(..)) | (Reach::Name, Request::Key(_))
        );
        if is_out_of_reach {
            return None;
        }
        let outcome = (self.read)(request)?;
        Some(if self.terms.is_idle { Err(Refusal::Idle) } else { outcome })
    }
}

/// An offer's place in its list.
pub type Place = usize;

/// Earlier offers hide later ones.
pub struct Offers<'a, C> {
    keymap: &'a Keymap,
    list: Vec<Offer<'a, C>>,
}

impl<'a, C: Clone + 'a> Offers<'a, C> {
    pub fn new(keymap: &'a Keymap) -> Offers<'a, C> {
        Offers { keymap, list: Vec::new() }
    }

    /// An action's keys, and its name with nothing after it.
    pub fn action(&mut self, action: Action, command: C) -> &mut Terms {
        self.checked(action, move || Ok(command.clone()))
    }

    /// As [`Offers::action`], for a command that may be refused or takes work to make.
    pub fn checked(&mut self, action: Action, read: impl Fn() -> Outcome<C> + 'a) -> &mut Terms {
        self.for_action(action, move |argument| argument.is_empty().then(&read))
    }

    /// An action with any argument, or none.
    pub fn reading(
        &mut self,
        action: Action,
        read: impl Fn(&Argument) -> Outcome<C> + 'a,
    ) -> &mut Terms {
        self.for_action(action, move |argument| Some(read(argument)))
    }

    /// Says why these actions cannot be had now.
    pub fn refusing(&mut self, actions: &[Action], reason: impl Fn() -> Refusal + Copy + 'a) {
        for &action in actions {
            self.reading(action, move |_| Err(reason()));
        }
    }

    pub fn key(&mut self, key: Key, command: C) -> &mut Terms {
        self.checked_key(key, move || Ok(command.clone()))
    }

    pub fn checked_key(&mut self, key: Key, read: impl Fn() -> Outcome<C> + 'a) -> &mut Terms {
        self.push(Trigger::Key(key), move |request| {
            matches!(request, Request::Key(pressed) if pressed == key).then(&read)
        })
    }

    /// Every key for which `read` has an answer.
    pub fn any_key(&mut self, read: impl Fn(Key) -> Option<Outcome<C>> + 'a) {
        self.push(Trigger::Text, move |request| match request {
            Request::Key(key) => read(key),
            Request::Named(..) | Request::Paste(_) => None,
        });
    }

    pub fn paste(&mut self, read: impl Fn(&str) -> Outcome<C> + 'a) {
        self.push(Trigger::Text, move |request| match request {
            Request::Paste(text) => Some(read(text)),
            Request::Key(_) | Request::Named(..) => None,
        });
    }

    /// Appends the offers of a part, whose commands `wrap` makes ours.
    pub fn include<Part: 'a>(&mut self, part: Offers<'a, Part>, wrap: fn(Part) -> C) {
        self.list.extend(part.list.into_iter().map(|Offer { terms, read }| Offer {
            terms,
            read: Box::new(move |request| Some(read(request)?.map(wrap))),
        }));
    }

    /// `None` if nothing here takes the request.
    pub fn read(&self, request: Request) -> Option<Outcome<C>> {
        self.taker(request).map(|(_, outcome)| outcome)
    }

    /// Whether the request reaches the offer at this place, and becomes a command there.
    pub fn is_accepted_at(&self, place: Place, request: Request) -> bool {
        matches!(self.taker(request), Some((taker, Ok(_))) if taker == place)
    }

    pub fn terms(&self) -> impl Iterator<Item = &Terms> {
        self.list.iter().map(|offer| &offer.terms)
    }

    fn taker(&self, request: Request) -> Option<(Place, Outcome<C>)> {
        (0..).zip(&self.list).find_map(|(place, offer)| Some((place, offer.answer(request)?)))
    }

    fn for_action(
        &mut self,
        action: Action,
        read: impl Fn(&Argument) -> Option<Outcome<C>> + 'a,
    ) -> &mut Terms {
        let keys = self.keymap.keys(action);
        self.push(Trigger::Action(action), move |request| match request {
            Request::Key(key) if keys.contains(&key) => read(""),
            Request::Named(named, argument) if named == action => read(argument),
            Request::Key(_) | Request::Named(..) | Request::Paste(_) => None,
        })
    }

    fn push(
        &mut self,
        trigger: Trigger,
        read: impl Fn(Request) -> Option<Outcome<C>> + 'a,
    ) -> &mut Terms {
        let terms = Terms {
            trigger,
            reach: Reach::KeysAndName,
            label: None,
            rank: Rank::Main,
            about: None,
            is_idle: false,
        };
        &mut self.list.push_mut(Offer { terms, read: Box::new(read) }).terms
    }
}
