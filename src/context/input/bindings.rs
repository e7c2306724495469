//! What can be asked for right now, as one ordered list.
//!
//! A request falls through the list until an offer takes it and reads it into a command. The footer and the help
//! are made from the same list, so they cannot promise what a key would not do.

use super::actions::Action;
use super::keymap::Keymap;
use super::mouse::{Gesture, Target};
use super::pick::Pick;
use crate::context::notice::{Outcome, Refusal};
use crate::hanoi::Direction;
use crate::settings::Key;
use crate::text::Phrase;

/// What follows the name in a `:` command. It is empty when a key asked for the action.
pub type Argument = str;

#[derive(Clone, Copy, Debug)]
pub enum Request<'r> {
    Key(Key),
    Named(Action, &'r Argument),
    Paste(&'r str),
    Gesture(Gesture<'r>),
    Pick(&'r Pick),
}

impl<'r> Request<'r> {
    fn argument(self) -> &'r Argument {
        match self {
            Request::Named(_, argument) => argument,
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

struct Offer<'a, C> {
    terms: Terms,
    reader: Reader<'a, C>,
}

enum Reader<'a, C> {
    /// Most offers are one command, and the list is made for every frame, so these allocate nothing.
    Always(C),
    Reads(Box<Read<'a, C>>),
}

/// `None` passes the request on to later offers.
type Read<'a, C> = dyn Fn(Request) -> Option<Outcome<C>> + 'a;

/// All of an offer but its command.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub listing: Listing,
    pub trigger: Trigger,
    pub reach: Reach,
    /// Its words in the footer. Offers with the same words share an item.
    pub label: Option<Phrase>,
    pub rank: Rank,
    /// Its words in the help, where the action table's would be wrong here.
    pub about: Option<Phrase>,
    is_idle: bool,
}

/// Whether the help shows an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Listed,
    Unlisted,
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

impl<C: Clone> Offer<'_, C> {
    fn answer(&self, request: Request, keymap: &Keymap) -> Option<Outcome<C>> {
        let Terms { trigger, reach, is_idle, .. } = self.terms;
        let is_heard = match (trigger, request) {
            (Trigger::Action(action), Request::Key(key)) => {
                reach != Reach::Name && keymap.binds(action, key)
            }
            (Trigger::Action(action), Request::Named(named, _)) => {
                reach != Reach::Keys && named == action
            }
            (Trigger::Key(key), Request::Key(pressed)) => pressed == key,
            (Trigger::Text, Request::Key(_) | Request::Paste(_) | Request::Pick(_)) => true,
            (Trigger::Mouse, request) => matches!(request, Request::Gesture(_)),
            (Trigger::Action(_) | Trigger::Key(_), Request::Paste(_) | Request::Pick(_))
            | (Trigger::Key(_) | Trigger::Text, Request::Named(..))
            | (Trigger::Action(_) | Trigger::Key(_) | Trigger::Text, Request::Gesture(_)) => false,
        };
        if !is_heard {
            return None;
        }
        let outcome = match &self.reader {
            Reader::Always(command) => request.argument().is_empty().then(|| Ok(command.clone())),
            Reader::Reads(read) => read(request),
        }?;
        Some(if is_idle { Err(Refusal::Idle) } else { outcome })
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
        self.push(Trigger::Action(action), Reader::Always(command))
    }

    /// As [`Offers::action`], for a command that may be refused or takes work to make.
    pub fn checked(&mut self, action: Action, read: impl Fn() -> Outcome<C> + 'a) -> &mut Terms {
        self.push_reading(Trigger::Action(action), move |request| {
            request.argument().is_empty().then(&read)
        })
    }

    /// An action with any argument, or none.
    pub fn reading(
        &mut self,
        action: Action,
        read: impl Fn(&Argument) -> Outcome<C> + 'a,
    ) -> &mut Terms {
        self.push_reading(Trigger::Action(action), move |request| Some(read(request.argument())))
    }

    /// Says where these actions belong. The help does not list them here.
    pub fn not_here(&mut self, actions: &[Action], reason: impl Fn() -> Refusal + Copy + 'a) {
        for &action in actions {
            self.reading(action, move |_| Err(reason())).listing = Listing::Unlisted;
        }
    }

    /// Says why these actions cannot be had now.
    pub fn refusing(&mut self, actions: &[Action], reason: impl Fn() -> Refusal + Copy + 'a) {
        for &action in actions {
            self.reading(action, move |_| Err(reason()));
        }
    }

    pub fn key(&mut self, key: Key, command: C) -> &mut Terms {
        self.push(Trigger::Key(key), Reader::Always(command))
    }

    pub fn checked_key(&mut self, key: Key, read: impl Fn() -> Outcome<C> + 'a) -> &mut Terms {
        self.push_reading(Trigger::Key(key), move |_| Some(read()))
    }

    /// Every key for which `read` has an answer.
    pub fn any_key(&mut self, read: impl Fn(Key) -> Option<Outcome<C>> + 'a) {
        self.push_reading(Trigger::Text, move |request| match request {
            Request::Key(key) => read(key),
            Request::Named(..) | Request::Paste(_) | Request::Gesture(_) | Request::Pick(_) => None,
        });
    }

    pub fn paste(&mut self, read: impl Fn(&str) -> Outcome<C> + 'a) {
        self.some_paste(move |text| Some(read(text)));
    }

    /// Every paste for which `read` has an answer.
    pub fn some_paste(&mut self, read: impl Fn(&str) -> Option<Outcome<C>> + 'a) {
        self.push_reading(Trigger::Text, move |request| match request {
            Request::Paste(text) => read(text),
            Request::Key(_) | Request::Named(..) | Request::Gesture(_) | Request::Pick(_) => None,
        });
    }

    /// Every pick for which `read` has an answer.
    pub fn pick(&mut self, read: impl Fn(&Pick) -> Option<Outcome<C>> + 'a) {
        self.push_reading(Trigger::Text, move |request| match request {
            Request::Pick(pick) => read(pick),
            Request::Key(_) | Request::Named(..) | Request::Paste(_) | Request::Gesture(_) => None,
        });
    }

    /// Every gesture for which `read` has an answer.
    pub fn gesture(&mut self, read: impl Fn(Gesture) -> Option<Outcome<C>> + 'a) {
        self.push_reading(Trigger::Mouse, move |request| match request {
            Request::Gesture(gesture) => read(gesture),
            Request::Key(_) | Request::Named(..) | Request::Paste(_) | Request::Pick(_) => None,
        });
    }

    /// A click on whatever `read` has an answer for.
    pub fn click(&mut self, read: impl Fn(&Target) -> Option<Outcome<C>> + 'a) {
        self.gesture(move |gesture| match gesture {
            Gesture::Click(hold) => read(&hold.target),
            Gesture::Drag(..) | Gesture::Drop(..) | Gesture::Wheel(..) => None,
        });
    }

    pub fn click_on(&mut self, wanted: Target, command: C) {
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
    pub fn include<Part: 'a>(&mut self, part: Offers<'a, Part>, wrap: fn(Part) -> C) {
        self.list.extend(part.list.into_iter().map(|Offer { terms, reader }| {
            let reader = match reader {
                Reader::Always(command) => Reader::Always(wrap(command)),
                Reader::Reads(read) => {
                    Reader::Reads(Box::new(move |request| Some(read(request)?.map(wrap))))
                }
            };
            Offer { terms, reader }
        }));
    }

    pub fn append(&mut self, more: Offers<'a, C>) {
        self.list.extend(more.list);
    }

    /// Only the `:` commands among them.
    pub fn by_name(mut self) -> Offers<'a, C> {
        self.list.retain(|offer| matches!(offer.terms.trigger, Trigger::Action(_)));
        self.without_keys()
    }

    /// For where the actions' keys mean something else.
    pub fn without_keys(mut self) -> Offers<'a, C> {
        for offer in &mut self.list {
            offer.terms.reach = Reach::Name;
        }
        self.unlabelled()
    }

    pub fn unlabelled(mut self) -> Offers<'a, C> {
        for offer in &mut self.list {
            offer.terms.label = None;
        }
        self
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
        (0..)
            .zip(&self.list)
            .find_map(|(place, offer)| Some((place, offer.answer(request, self.keymap)?)))
    }

    fn push_reading(
        &mut self,
        trigger: Trigger,
        read: impl Fn(Request) -> Option<Outcome<C>> + 'a,
    ) -> &mut Terms {
        self.push(trigger, Reader::Reads(Box::new(read)))
    }

    fn push(&mut self, trigger: Trigger, reader: Reader<'a, C>) -> &mut Terms {
        let terms = Terms {
            listing: Listing::Listed,
            trigger,
            reach: Reach::KeysAndName,
            label: None,
            rank: Rank::Main,
            about: None,
            is_idle: false,
        };
        &mut self.list.push_mut(Offer { terms, reader }).terms
    }
}
