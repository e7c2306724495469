//! The bindings that start, restart and leave a challenge.

use super::{CubeCommand, CubeTab};
use crate::components::attempt::{AttemptState, Challenge};
use crate::context::input::{Action, Argument, Bindings, ClickTarget};
use crate::context::{AppCommand, Context, ParseResult, Rejection, Tab};
use crate::text::{Phrase, t};

impl CubeTab {
    pub(super) fn challenge_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, CubeCommand> {
        let mut bindings = ctx.bindings();
        let start =
            bindings.with_argument(Action::Challenge, |number| self.parse_challenge(number, ctx));
        let Some(challenge) = self.attempt.challenge() else {
            if self.attempt.state() == AttemptState::Free && self.start_menu_row().is_none() {
                start.label(Phrase::FooterChallenge);
            }
            return bindings;
        };
        if self.attempt.can_give_up() {
            let restart = bindings.action(Action::Primary, CubeCommand::Challenge(challenge));
            restart.about(Phrase::BindingRestartChallenge);
            restart.label = self.attempt.is_running().then_some(Phrase::FooterRestart);
        } else {
            let (command, label) = step_after(challenge);
            bindings
                .action(Action::Primary, command)
                .label(label)
                .about(Phrase::BindingNextChallenge);
        }
        bindings
            .action(Action::Cancel, CubeCommand::LeaveChallenge)
            .label(Phrase::FooterLeaveLesson);
        bindings.reject(&[Action::Coach], || {
            let hint = ctx.keymap.label(Action::Hint);
            Rejection::Reason(t!(ctx.text, ChallengeHasNoCoach, hint))
        });
        let secret = [Action::ShowScramble, Action::CopyScramble];
        bindings.reject(&secret, || ctx.rejection(Phrase::ChallengeIsSecret));
        bindings.click(|target| {
            let &ClickTarget::Row(index) = target else { return None };
            Challenge::all().nth(index).map(CubeCommand::Challenge).map(Ok)
        });
        bindings
    }

    fn parse_challenge(&self, number: &Argument, ctx: &Context) -> ParseResult<CubeCommand> {
        if self.attempt.is_at_stake() {
            return Err(self.running_rejection(ctx));
        }
        let challenge = match number {
            "" => Some(Challenge::due(&ctx.records)),
            _ => number.parse().ok().and_then(Challenge::from_number),
        };
        let unknown = || Rejection::Reason(t!(ctx.text, BadChallenge, count = Challenge::COUNT));
        challenge.map(CubeCommand::Challenge).ok_or_else(unknown)
    }
}

/// The one next step once a challenge is solved, with its label. After the last one it is the course.
pub(super) fn step_after(challenge: Challenge) -> (CubeCommand, Phrase) {
    match challenge.next() {
        Some(next) => (CubeCommand::Challenge(next), Phrase::FooterNextChallenge),
        None => (CubeCommand::App(AppCommand::OpenTab(Tab::Learn)), Phrase::FooterLearn),
    }
}
