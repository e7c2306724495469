//! A competition round: starting and leaving it, extra attempts, and each solve's place in it.

use std::time::Duration;

use super::{Awaiting, TimerTab, round_options};
use crate::components::stats::scorecard::{Progress, TargetKind};
use crate::context::input::{Action, Argument, Bindings, InvokedBy};
use crate::context::{Context, ParseResult, Rejection, Tone};
use crate::event::Scoring;
use crate::text::{Phrase, t};
use crate::timing::{AttemptNumber, Round, RoundAttempt, SINGLE, Scorecard, Session, UnixTime};

/// For this many seconds after its start, the footer offers an unfinished round. `:resume` works later too.
const OFFERED_FOR: UnixTime = 24 * 60 * 60;

/// The round whose scorecard is on screen. It stays there when it is over, until the next solve.
#[derive(Clone, Copy, Debug)]
pub struct OpenRound {
    round: Round,
    /// The attempt that the next solve replaces.
    extra: Option<AttemptNumber>,
}

impl OpenRound {
    /// The round as it was when an attempt began that is now resumed.
    pub fn at(place: RoundAttempt) -> OpenRound {
        OpenRound { round: place.round, extra: Some(place.number) }
    }
}

#[derive(Clone, Debug)]
pub enum RoundCommand {
    Start(Round),
    Resume(Round),
    Extra(Option<AttemptNumber>),
    Leave,
}

impl TimerTab {
    pub(super) fn scorecard<'a>(&self, ctx: &'a Context) -> Option<Scorecard<'a>> {
        let round = self.round?.round;
        let empty = || Scorecard::new(round, self.scoring(ctx), Vec::new());
        Some(self.session(ctx).map_or_else(empty, |session| session.scorecard(round)))
    }

    /// The place that the next solve takes. `None` outside a round, and once it is over.
    pub(super) fn next_in_round(&self, ctx: &Context) -> Option<RoundAttempt> {
        let OpenRound { round, extra } = self.round?;
        Some(RoundAttempt { round, number: extra.or_else(|| self.scorecard(ctx)?.next_attempt())? })
    }

    /// The time at which the next attempt is stopped.
    pub(super) fn round_time_limit(&self, ctx: &Context) -> Option<Duration> {
        Some(self.scorecard(ctx)?.limit(self.next_in_round(ctx)?.number)?.to_duration())
    }

    /// Without a target of the user's own, the card says what a personal best needs.
    pub(super) fn round_progress(&self, card: &Scorecard, ctx: &Context) -> Progress {
        let session = self.session(ctx);
        let chosen = card.round.target.or_else(|| session?.options().target);
        let window = card.window().filter(|_| card.round.format.is_decided_by_average());
        let best = || session?.stats().best(window.unwrap_or(SINGLE));
        let target = chosen
            .map(|target| (target, TargetKind::Chosen))
            .or_else(|| Some((best()?, TargetKind::PersonalBest)))
            .filter(|_| card.scoring != Scoring::Points);
        Progress { next: self.next_in_round(ctx).map(|place| place.number), target }
    }

    pub(super) fn round_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, RoundCommand> {
        let mut bindings = ctx.bindings();
        let is_under_way = self.next_in_round(ctx).is_some();
        bindings.with_argument(Action::Round, move |options| {
            if is_under_way && self.scorecard(ctx).is_some_and(|card| card.best_attempt().is_some())
            {
                return Err(Rejection::Reason(t!(
                    ctx.text,
                    RoundIsRunning,
                    key = ctx.keymap.label(Action::Cancel)
                )));
            }
            round_options::parse(options, self.new_round(ctx), self.scoring(ctx), ctx)
                .map(RoundCommand::Start)
        });
        bindings.with_argument(Action::Extra, |number| self.parse_extra(number, ctx));
        if let Some(OpenRound { extra, .. }) = self.round {
            let (command, label) = match extra {
                Some(_) => (RoundCommand::Extra(None), Phrase::FooterCancel),
                None if is_under_way => (RoundCommand::Leave, Phrase::FooterLeaveRound),
                None => (RoundCommand::Leave, Phrase::FooterClose),
            };
            bindings.action(Action::Cancel, command).label(label).only_if(!self.is_fmc_running());
        }
        self.bind_resume(&mut bindings, ctx);
        if is_under_way && self.is_scramble_ready(ctx) {
            let skips =
                [Action::NextScramble, Action::PreviousScramble, Action::Reset, Action::Scramble];
            bindings.reject_unlisted(&skips, || ctx.rejection(Phrase::RoundKeepsScramble));
        }
        bindings
    }

    /// `:resume` goes on with an unfinished round. After a finished one, it starts another like it.
    fn bind_resume<'a>(&'a self, bindings: &mut Bindings<'a, RoundCommand>, ctx: &'a Context) {
        let next = match self.round {
            Some(_) if self.next_in_round(ctx).is_some() => None,
            Some(OpenRound { round, .. }) => {
                let another = Round { started: self.new_round(ctx).started, ..round };
                Some((another, RoundCommand::Start(another), Phrase::FooterAnotherRound))
            }
            None => self
                .unfinished_round(ctx)
                .map(|round| (round, RoundCommand::Resume(round), Phrase::FooterResumeRound)),
        };
        let Some((round, command, label)) = next.filter(|_| self.awaiting == Awaiting::Nothing)
        else {
            bindings
                .try_action(Action::Resume, || Err(ctx.rejection(Phrase::NoRoundToResume)))
                .invoked_by(InvokedBy::Name)
                .about(Phrase::BindingResumeRound);
            return;
        };
        let resume = bindings.action(Action::Resume, command);
        resume.about(Phrase::BindingResumeRound).label = is_recent(round, ctx).then_some(label);
        if !self.has_resume_key(round, ctx) {
            resume.invoked_by(InvokedBy::Name);
        }
    }

    /// Someone who types times presses Enter all the while, and must not start a round by accident.
    fn has_resume_key(&self, round: Round, ctx: &Context) -> bool {
        is_recent(round, ctx) && !self.has_typed_times(ctx)
    }

    /// A round in the event's own format, which starts now.
    fn new_round(&self, ctx: &Context) -> Round {
        let after_last = self
            .session(ctx)
            .and_then(Session::last_round_start)
            .map(|last| last.saturating_add(1));
        let started = ctx.records.date.max(after_last.unwrap_or(0));
        Round::new(started, self.event().round_format())
    }

    /// The session's latest round, if it has attempts left. Other solves may have been made since, to warm up.
    fn unfinished_round(&self, ctx: &Context) -> Option<Round> {
        let card = self.session(ctx)?.scorecards().next()?;
        card.next_attempt().map(|_| card.round)
    }

    /// Without a number, the extra replaces the latest attempt.
    fn parse_extra(&self, number: &Argument, ctx: &Context) -> ParseResult<RoundCommand> {
        let card = self.scorecard(ctx).ok_or_else(|| ctx.rejection(Phrase::NoRound))?;
        let latest =
            || card.made().max_by_key(|&number| card.solve(number).map(|solve| solve.sort_key()));
        let number = if number.is_empty() { latest() } else { number.parse().ok() };
        let made = number.filter(|&number| card.solve(number).is_some());
        made.map(|number| RoundCommand::Extra(Some(number)))
            .ok_or_else(|| ctx.rejection(Phrase::BadExtra))
    }

    pub(super) fn run_round(&mut self, command: RoundCommand, ctx: &mut Context) {
        let key = ctx.keymap.label(Action::Cancel);
        match command {
            RoundCommand::Start(round) => {
                self.round = Some(OpenRound { round, extra: None });
                ctx.notify(Tone::Plain, t!(ctx.text, RoundStarted, key));
            }
            RoundCommand::Resume(round) => self.round = Some(OpenRound { round, extra: None }),
            RoundCommand::Extra(extra) => {
                self.round = self.round.map(|open| OpenRound { extra, ..open });
                self.scrambles.set_extra_first(extra.is_some());
                ctx.undo.forget_scrambles();
                if let Some(number) = extra {
                    ctx.notify(Tone::Plain, t!(ctx.text, ExtraNext, number, key));
                }
            }
            RoundCommand::Leave => {
                self.round = None;
                if let Some(round) = self.unfinished_round(ctx) {
                    let key = match self.has_resume_key(round, ctx) {
                        true => ctx.keymap.label(Action::Resume),
                        false => ":resume".into(),
                    };
                    ctx.notify(Tone::Plain, t!(ctx.text, RoundLeft, key));
                }
            }
        }
    }

    /// Call this once a solve is stored. A solve that had no place in the round closes its scorecard.
    pub(super) fn advance_round(&mut self, place: Option<RoundAttempt>, ctx: &mut Context) {
        self.round = place.map(|place| OpenRound { round: place.round, extra: None });
        let Some((card, place)) = self.scorecard(ctx).zip(place) else { return };
        let message = match card.next_attempt() {
            _ if card.has_reached_limit(place.number) => t!(ctx.text, RoundOverLimit),
            None => t!(ctx.text, RoundOver, result = ctx.text.round_result(&card)),
            Some(_) => return,
        };
        if ctx.notice.is_none() {
            ctx.notify(Tone::Plain, message);
        }
    }
}

fn is_recent(round: Round, ctx: &Context) -> bool {
    round.started >= ctx.records.date - OFFERED_FOR
}
