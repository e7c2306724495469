//! Bindings: what each key, `:` command, paste and mouse gesture does just now, as one ordered list.
//!
//! A tab builds its list afresh from its state whenever it is asked:
//!
//! ```ignore
//! let mut bindings = ctx.bindings();
//! // Left, Ctrl+Z and `:undo` give `Command::Undo`. The label puts the key in the footer.
//! bindings.action(Action::Undo, Command::Undo).label(Phrase::FooterUndo).only_if(self.can_undo());
//! // `:view net` gives `Command::View(View::Net)`, and `:view nonsense` is rejected with a reason.
//! bindings.with_argument(Action::View, |name| ctx.parse_choice(name).map(Command::View));
//! ```
//!
//! [`Bindings::parse`] tries a [`Request`] on each binding in turn, and the first that matches gives a command or a
//! [`Rejection`]. The footer and the help come from the same list, so they always agree with what the keys do.

use super::actions::Action;
use super::binding::{
    Argument, Binding, BindingInfo, FooterRank, InvokedBy, Parser, Request, Trigger,
};
use super::keymap::Shortcut;
use super::mouse::{ClickTarget, Gesture};
use super::pick::Pick;
use crate::context::{Context, ParseResult, Rejection};
use crate::hanoi::Direction;
use crate::settings::{Choice, Key};
use crate::text::Phrase;

type BindingIndex = usize;

/// A list of bindings that give commands of type `C`. An earlier binding takes priority over a later one.
pub struct Bindings<'a, C> {
    ctx: &'a Context,
    list: Vec<Binding<'a, C>>,
}

impl<'a, C: Clone + 'a> Bindings<'a, C> {
    pub fn new(ctx: &'a Context) -> Bindings<'a, C> {
        Bindings { ctx, list: Vec::new() }
    }

    /// Binds an action's keys, and its `:` command without an argument.
    pub fn action(&mut self, action: Action, command: C) -> &mut BindingInfo {
        self.push(Trigger::Action(action), Parser::Fixed(command))
    }

    /// Like [`Self::action`], for a command that may be rejected or is costly to build.
    pub fn try_action(
        &mut self,
        action: Action,
        parse: impl Fn() -> ParseResult<C> + 'a,
    ) -> &mut BindingInfo {
        let parse = move |request: Request| request.argument().is_empty().then(&parse);
        self.push_parser(Trigger::Action(action), parse)
    }

    /// Binds an action's keys, and its `:` command with or without an argument.
    pub fn with_argument(
        &mut self,
        action: Action,
        parse: impl Fn(&Argument) -> ParseResult<C> + 'a,
    ) -> &mut BindingInfo {
        let info = self
            .push_parser(Trigger::Action(action), move |request| Some(parse(request.argument())));
        info.takes_argument = true;
        info
    }

    /// Binds an action that sets a value: the one that its argument names, or without one the value after `current`.
    pub fn choice<V: Choice + 'a>(
        &mut self,
        action: Action,
        current: V,
        command: impl Fn(V) -> C + 'a,
    ) -> &mut BindingInfo {
        let ctx = self.ctx;
        self.with_argument(action, move |name| ctx.parse_or_cycle(name, current).map(&command))
    }

    /// Like [`Self::reject`], for actions that belong elsewhere. The help does not list them here.
    pub fn reject_unlisted(
        &mut self,
        actions: &[Action],
        reason: impl Fn() -> Rejection + Copy + 'a,
    ) {
        for &action in actions {
            self.with_argument(action, move |_| Err(reason())).is_in_help = false;
        }
    }

    /// Rejects these actions with a reason.
    pub fn reject(&mut self, actions: &[Action], reason: impl Fn() -> Rejection + Copy + 'a) {
        for &action in actions {
            self.with_argument(action, move |_| Err(reason()));
        }
    }

    pub fn key(&mut self, key: Key, command: C) -> &mut BindingInfo {
        self.push(Trigger::Key(key), Parser::Fixed(command))
    }

    pub fn try_key(
        &mut self,
        key: Key,
        parse: impl Fn() -> ParseResult<C> + 'a,
    ) -> &mut BindingInfo {
        self.push_parser(Trigger::Key(key), move |_| Some(parse()))
    }

    /// Binds every key for which `parse` returns `Some`.
    pub fn any_key(&mut self, parse: impl Fn(Key) -> Option<ParseResult<C>> + 'a) {
        self.push_parser(Trigger::Text, move |request| {
            if let Request::Key(key) = request { parse(key) } else { None }
        });
    }

    pub fn paste(&mut self, parse: impl Fn(&str) -> ParseResult<C> + 'a) {
        self.filter_paste(move |text| Some(parse(text)));
    }

    /// Binds every paste for which `parse` returns `Some`.
    pub fn filter_paste(&mut self, parse: impl Fn(&str) -> Option<ParseResult<C>> + 'a) {
        self.push_parser(Trigger::Text, move |request| {
            if let Request::Paste(text) = request { parse(text) } else { None }
        });
    }

    /// Binds every choice in a picker for which `parse` returns `Some`.
    pub fn pick(&mut self, parse: impl Fn(&Pick) -> Option<ParseResult<C>> + 'a) {
        self.push_parser(Trigger::Text, move |request| {
            if let Request::Pick(pick) = request { parse(pick) } else { None }
        });
    }

    /// Binds every mouse gesture for which `parse` returns `Some`.
    pub fn gesture(&mut self, parse: impl Fn(Gesture) -> Option<ParseResult<C>> + 'a) {
        self.push_parser(Trigger::Mouse, move |request| {
            if let Request::Gesture(gesture) = request { parse(gesture) } else { None }
        });
    }

    /// Binds a click on every target for which `parse` returns `Some`.
    pub fn click(&mut self, parse: impl Fn(&ClickTarget) -> Option<ParseResult<C>> + 'a) {
        self.gesture(move |gesture| {
            let Gesture::Click(press) = gesture else { return None };
            parse(&press.target)
        });
    }

    pub fn click_on(&mut self, wanted: ClickTarget, command: C) {
        self.click(move |target| (*target == wanted).then(|| Ok(command.clone())));
    }

    /// Binds the wheel, wherever the pointer is.
    pub fn wheel(&mut self, back: C, forward: C) {
        self.gesture(move |gesture| match gesture {
            Gesture::Wheel(Direction::Back, _) => Some(Ok(back.clone())),
            Gesture::Wheel(Direction::Forward, _) => Some(Ok(forward.clone())),
            Gesture::Click(_) | Gesture::Drag(..) | Gesture::Drop(..) => None,
        });
    }

    /// Appends a component's bindings, converting its commands with `wrap`.
    pub fn include<Inner: 'a>(&mut self, inner: Bindings<'a, Inner>, wrap: fn(Inner) -> C) {
        self.list.extend(inner.list.into_iter().map(|Binding { info, parser }| {
            let parser = match parser {
                Parser::Fixed(command) => Parser::Fixed(wrap(command)),
                Parser::Function(parse) => {
                    Parser::Function(Box::new(move |request| Some(parse(request)?.map(wrap))))
                }
            };
            Binding { info, parser }
        }));
    }

    pub fn append(&mut self, more: Bindings<'a, C>) {
        self.list.extend(more.list);
    }

    /// Keeps only the `:` commands.
    pub fn only_by_name(mut self) -> Bindings<'a, C> {
        self.list.retain(|binding| matches!(binding.info.trigger, Trigger::Action(_)));
        self.without_keys()
    }

    /// Unbinds the actions' keys and leaves their `:` commands, for a screen where those keys mean something else.
    pub fn without_keys(mut self) -> Bindings<'a, C> {
        for binding in &mut self.list {
            binding.info.invoked_by = InvokedBy::Name;
        }
        self.unlabelled()
    }

    /// Gives every binding this rank in the footer, for a screen on which they matter more or less than usual.
    pub fn ranked(mut self, rank: FooterRank) -> Bindings<'a, C> {
        for binding in &mut self.list {
            binding.info.rank = rank;
        }
        self
    }

    /// Replaces one label in the footer, for a screen on which the same key has a more exact name.
    pub fn relabelled(mut self, old: Phrase, new: Phrase) -> Bindings<'a, C> {
        for binding in self.list.iter_mut().filter(|binding| binding.info.label == Some(old)) {
            binding.info.label = Some(new);
        }
        self
    }

    pub fn unlabelled(mut self) -> Bindings<'a, C> {
        for binding in &mut self.list {
            binding.info.label = None;
        }
        self
    }

    /// `None` if no binding matches the request.
    pub fn parse(&self, request: Request) -> Option<ParseResult<C>> {
        self.find_match(request).map(|(_, result)| result)
    }

    /// Whether the key goes into a text, whatever action it has elsewhere.
    pub fn types(&self, key: Key) -> bool {
        let found = self.find_match(Request::Key(key));
        found.is_some_and(|(index, _)| self.list[index].info.trigger == Trigger::Text)
    }

    /// What invokes the binding at `index`. `None` if it would reject its keys, or if earlier bindings take them all.
    pub fn shortcut(&self, index: BindingIndex) -> Option<Shortcut> {
        let BindingInfo { trigger, invoked_by, .. } = self.list[index].info;
        let accepts =
            |request| matches!(self.find_match(request), Some((found, Ok(_))) if found == index);
        let accepts_key = |key: &Key| accepts(Request::Key(*key));
        match trigger {
            Trigger::Key(key) => accepts_key(&key).then_some(Shortcut::Key(key)),
            Trigger::Action(action) => {
                let keys = self.ctx.keymap.keys(action);
                if invoked_by == InvokedBy::Name || keys.is_empty() {
                    return accepts(Request::Command(action, "")).then_some(Shortcut::Name(action));
                }
                // While the first key types text, another is shown only if it is sure to reach the app.
                let is_shown = |key: &Key| *key == keys[0] || !key.is_often_intercepted();
                keys.iter().copied().filter(is_shown).find(accepts_key).map(Shortcut::Key)
            }
            Trigger::Text | Trigger::Mouse => None,
        }
    }

    pub fn infos(&self) -> impl Iterator<Item = &BindingInfo> {
        self.list.iter().map(|binding| &binding.info)
    }

    fn find_match(&self, request: Request) -> Option<(BindingIndex, ParseResult<C>)> {
        let keymap = &self.ctx.keymap;
        let mut bindings = self.list.iter().enumerate();
        bindings.find_map(|(index, binding)| Some((index, binding.parse(request, keymap)?)))
    }

    fn push_parser(
        &mut self,
        trigger: Trigger,
        parse: impl Fn(Request) -> Option<ParseResult<C>> + 'a,
    ) -> &mut BindingInfo {
        self.push(trigger, Parser::Function(Box::new(parse)))
    }

    fn push(&mut self, trigger: Trigger, parser: Parser<'a, C>) -> &mut BindingInfo {
        &mut self.list.push_mut(Binding { info: BindingInfo::new(trigger), parser }).info
    }
}
