//! The Cube tab's dealings with the solver: scrambles, hints, solutions.

use super::CubeTab;
use super::assistant::{Showing, has_solver};
use super::round::{Round, Stage};
use crate::app::jobs::ScrambleOrder;
use crate::app::shell::{ArgumentText, Outcome, Refusal};
use crate::app::{Effect, Shell, Tone};
use crate::cube::notation::MAX_MOVES;
use crate::cube::random::ScrambleLength;
use crate::cube::{Cube, Sequence, Size};
use crate::settings::Action;
use crate::solver::Solution;
use crate::text::{Phrase, grouped, t};
use crate::timing::{Practice, Scrambling};

impl CubeTab {
    /// Called after every event: asks for whatever the new state needs.
    pub(in crate::app) fn request_jobs(&mut self, shell: &mut Shell) {
        if let Some(job) = self.scrambler.job(self.round().size()) {
            shell.request(Effect::Run(job));
        }
        // A stopwatch always has a scramble on show.
        if self.stopwatch.is_some()
            && self.round().stage != Stage::Ready
            && !self.scrambler.is_awaited
        {
            self.full_scramble(shell);
        }
        let round = self.timeline.round();
        let size = round.size();
        let solving = if round.stage == Stage::Solved && round.cube().is_solved() {
            let lacks_length = round.solver_length.is_none() && has_solver(size);
            lacks_length.then(|| self.assistant.ask(&round.history.start)).flatten()
        } else {
            self.assistant.job(round.cube())
        };
        self.scrambler
            .job(size)
            .into_iter()
            .chain(solving)
            .for_each(|job| shell.request(Effect::Run(job)));
        self.follow_coach(shell);
        if self.assistant.is_in_use(size) {
            self.timeline.mark_helped();
        }
    }

    pub(in crate::app) fn awaits_scramble(&self) -> bool {
        self.scrambler.is_awaited
    }

    pub(in crate::app) fn receive_scramble(
        &mut self,
        order: ScrambleOrder,
        scramble: Sequence,
        shell: &mut Shell,
    ) {
        self.scrambler.receive(order, scramble);
        if self.scrambler.is_awaited {
            self.full_scramble(shell);
        }
    }

    pub(in crate::app) fn receive_solution(&mut self, cube: &Cube, solution: &Solution) {
        let round = self.timeline.round_mut();
        if round.history.start == *cube {
            round.solver_length = Some(solution.moves().len());
        }
        self.assistant.receive(cube, solution, round.cube());
    }

    pub(super) fn ask_solver(&mut self, action: Action, shell: &mut Shell) -> Outcome {
        let cube = self.timeline.round().cube();
        match action {
            Action::Distance if self.assistant.shows_distance => {
                self.assistant.shows_distance = false
            }
            _ if !has_solver(cube.size()) => return shell.refuse(Phrase::NoSolver),
            Action::Distance => self.assistant.shows_distance = true,
            _ if cube.is_solved() => shell.say(Tone::Good, t!(shell.text, SolvedQuietly)),
            Action::Hint => self.assistant.showing = Showing::Hint(cube.clone()),
            _ => self.assistant.showing = Showing::Solution,
        }
        Ok(())
    }

    /// Makes up to `count` moves of the solution on screen.
    pub(super) fn play_solution(&mut self, count: usize, shell: &mut Shell) {
        let rest = self.assistant.guide.as_ref().map(|guide| guide.rest()).unwrap_or_default();
        let moves: Sequence = rest.iter().take(count).copied().collect();
        self.apply(&moves, shell);
    }

    pub(super) fn scramble(&mut self, argument: &ArgumentText, shell: &mut Shell) -> Outcome {
        let size = self.round().size();
        let scramble = if argument.is_empty() {
            if self.round().is_running() {
                return self.refuse_while_running(shell);
            }
            self.full_scramble(shell);
            return Ok(());
        } else if argument.bytes().all(|digit| digit.is_ascii_digit()) {
            let length = argument.parse().ok().and_then(ScrambleLength::new);
            let refusal = || Refusal(t!(shell.text, BadScrambleLength, limit = grouped(MAX_MOVES)));
            self.scrambler.short(size, length.ok_or_else(refusal)?)
        } else {
            Sequence::parse(argument, size)
                .map_err(|error| Refusal(shell.text.notation_error(&error)))?
        };
        self.given_scramble(size, scramble, shell)
    }

    pub(in crate::app) fn given_scramble(
        &mut self,
        size: Size,
        scramble: Sequence,
        shell: &mut Shell,
    ) -> Outcome {
        let round = Round::scrambled(size, scramble, Some(Practice::Scramble));
        if round.cube().is_solved() {
            return shell.refuse(Phrase::ScrambleIsSolved);
        }
        self.begin_attempt(round, shell);
        Ok(())
    }

    pub(super) fn full_scramble(&mut self, shell: &mut Shell) {
        let size = self.round().size();
        if let Some(scramble) = self.scrambler.take(size) {
            self.begin_attempt(Round::scrambled(size, scramble, None), shell);
            if self.kind().event.scrambling() == Scrambling::StandIn && shell.notice.is_none() {
                shell.say(Tone::Plain, t!(shell.text, NotRandomState));
            }
        }
    }
}
