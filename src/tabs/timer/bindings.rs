//! What the Timer tab's keys mean now. A running stopwatch comes first, then what is being typed.

use std::rc::Rc;

use super::commands::TimerCommand;
use super::{Task, TimerTab, pasted};
use crate::components::attempt::Readiness;
use crate::components::sessions::{self, OnScreen};
use crate::components::setup::{self, Setup};
use crate::components::solve_edits::{self, SecondPlusTwo};
use crate::components::text_input::Edit;
use crate::components::{display, review_links, typed_result};
use crate::context::input::{Offers, Rank, Reach, Request};
use crate::context::{AppCommand, Outcome, Refusal, Shell};
use crate::event::Scoring;
use crate::method::transcript::Transcript;
use crate::puzzle::State;
use crate::settings::{Action, Key, TimeEntry};
use crate::text::{Phrase, printable, t};
use crate::timing::typed::{self, ShortNumber};
use crate::timing::{CubeCount, Cubes, Id, PhaseCount, Session, Source, Way};

type TimerOffers<'a> = Offers<'a, TimerCommand>;

/// They would take away the scramble or the session of an attempt.
const NOT_DURING_THE_HOUR: &[Action] = &[
    Action::Scramble,
    Action::NextScramble,
    Action::PreviousScramble,
    Action::Reset,
    Action::Size,
    Action::Event,
    Action::Blindfold,
    Action::Time,
    Action::Entry,
    Action::Session,
    Action::Sessions,
    Action::Merge,
    Action::DeleteSession,
    Action::Undo,
    Action::Redo,
    Action::Review,
    Action::Crosses,
    Action::SessionReview,
    Action::Race,
];

pub fn all<'a>(tab: &'a TimerTab, shell: &'a Shell) -> TimerOffers<'a> {
    let mut offers = shell.offers();
    offer_typing(tab, &mut offers, shell);
    offer_start(tab, &mut offers, shell);
    if tab.attempt.is_stopwatch_busy() {
        return offers;
    }
    let newest = tab.session(shell).and_then(Session::newest);
    offers.include(
        solve_edits::offers(tab.session(shell), newest, SecondPlusTwo::Stacks, shell),
        TimerCommand::Edit,
    );
    offers.include(review_links::offers(tab.session(shell), newest, shell), TimerCommand::App);
    offer_scrambles(tab, &mut offers, shell);
    let solves = Rc::new(move |_| newest.iter().map(|solve| solve.id).collect());
    offers.not_here(&[Action::MoveAll], || shell.refusal(Phrase::OnlyOnSolvesTab));
    offers.include(
        sessions::offers(OnScreen { session: Some(tab.info(shell)), solves }, shell),
        TimerCommand::Session,
    );
    offer_ways(tab, &mut offers, shell);
    offers.include(setup::offers(tab.event(), shell), TimerCommand::Setup);
    offers.include(display::quiet_offers(shell), TimerCommand::View);
    offers
}

fn result(tab: &TimerTab, text: &str, short: ShortNumber, shell: &Shell) -> Outcome<TimerCommand> {
    if let Some(added) = typed::penalty(text) {
        let newest = tab.session(shell).and_then(Session::newest);
        let solve = newest.ok_or_else(|| shell.refusal(Phrase::NoSolve))?;
        let penalty = solve.result.penalty().plus(added);
        return solve_edits::read_penalty(solve, penalty, shell).map(TimerCommand::TypedPenalty);
    }
    let result = typed_result::result(
        text,
        tab.info(shell).puzzle.scoring(),
        short,
        tab.to_solve(shell).as_ref(),
        shell,
    )?;
    if !tab.is_ready(shell) {
        return Err(shell.refusal(Phrase::ScrambleNotReady));
    }
    Ok(TimerCommand::Enter(result))
}

/// The score of the attempt that was just timed.
fn cubes_solved(id: Id, cubes: Cubes, shell: &Shell) -> Outcome<TimerCommand> {
    let timed =
        shell.records.book.solve(id).map(|(_, solve)| &solve.result).ok_or(Refusal::Idle)?;
    Ok(TimerCommand::CubesSolved(id, typed_result::with_cubes(timed, cubes, shell)?))
}

fn offer_typing<'a>(tab: &'a TimerTab, offers: &mut TimerOffers<'a>, shell: &'a Shell) {
    let text = tab.editor.text();
    let submit = move || match tab.task {
        Task::Nothing => result(tab, text, ShortNumber::Hundredths, shell),
        Task::Solution(_) => typed_result::solution(text, tab.to_solve(shell).as_ref(), shell)
            .map(TimerCommand::Enter),
        Task::Cubes(id, attempted) => {
            cubes_solved(id, typed_result::cubes(text, attempted, shell)?, shell)
        }
    };
    // A time has colons, and a solution has none.
    if let Task::Solution(_) = tab.task {
        offers.action(Action::Command, TimerCommand::App(AppCommand::Compose(String::new())));
    }
    if !text.is_empty() {
        offers.checked_key(Key::Enter, submit).label(Phrase::HintEnter);
        offers.key(Key::Esc, TimerCommand::ClearText).label(Phrase::HintClear);
        offers.include(tab.editor.offers(shell), TimerCommand::Type);
    }
    let starts_text: fn(Key) -> bool = match tab.task {
        Task::Solution(_) => |key| matches!(key, Key::Char(mark) if mark != '?') || key == Key::Up,
        Task::Cubes(..) => |key| matches!(key, Key::Char('0'..='9')),
        // Whatever a result can start with is text, so that `dnf` and `+2` are never keys.
        Task::Nothing if tab.way(shell).source == Source::Typed => {
            |key| matches!(key, Key::Char('0'..='9' | 'd' | 'D' | '+' | '.' | ',' | '('))
        }
        Task::Nothing => return,
    };
    // On an empty line, a paste that is no result is a list of scrambles.
    offers.some_paste(move |pasted| {
        let pasted = pasted.trim();
        let is_result = tab.is_typed_result(pasted, shell);
        let insert =
            tab.editor.paste_offer(shell).read(Request::Paste(pasted)).filter(|_| is_result)?;
        Some(insert.map(TimerCommand::Type))
    });
    offers.any_key(move |key| {
        Edit::of(key).filter(|_| starts_text(key)).map(|edit| Ok(TimerCommand::Type(edit)))
    });
    match tab.task {
        Task::Nothing => {}
        Task::Cubes(..) => _ = offers.key(Key::Esc, TimerCommand::GiveUp).label(Phrase::HintLater),
        Task::Solution(_) => {
            offers.include(tab.editor.paste_offer(shell), TimerCommand::Type);
            // Not Esc, which is pressed twice as easily as once.
            offers
                .action(Action::Dnf, TimerCommand::GiveUp)
                .reach(Reach::Name)
                .label(Phrase::HintGiveUp);
            offers.refusing(NOT_DURING_THE_HOUR, || shell.refusal(Phrase::HourIsRunning));
        }
    }
}

fn offer_start<'a>(tab: &'a TimerTab, offers: &mut TimerOffers<'a>, shell: &'a Shell) {
    let way = tab.way(shell);
    let refuse_key = |offers: &mut TimerOffers<'a>, why: Phrase| {
        offers
            .checked(Action::Scramble, move || Err(shell.refusal(why)))
            .reach(Reach::Keys)
            .about(Phrase::HereStopwatch);
    };
    let readiness = match tab.is_ready(shell) {
        false => Readiness::NoScramble,
        true if tab.attempt.has_inspection(shell) => Readiness::Inspect,
        true => Readiness::Start,
    };
    if !tab.attempt.is_stopwatch_busy() {
        if let Task::Cubes(..) = tab.task {
            return refuse_key(offers, Phrase::CubesFirst);
        } else if way.source == Source::Typed {
            return refuse_key(offers, Phrase::TimesAreTyped);
        } else if let Some(draft) = tab.draft(shell) {
            let resume = TimerCommand::ResumeHour(Box::new(draft.clone()));
            let start = offers.action(Action::Scramble, resume.clone()).reach(Reach::Keys);
            start.label(Phrase::HintResumeHour).about(Phrase::ActionResume);
            offers.action(Action::Resume, resume);
            return;
        } else if tab.info(shell).puzzle.scoring() == Scoring::Moves {
            let start = offers.action(Action::Scramble, TimerCommand::StartHour).reach(Reach::Keys);
            start
                .label(Phrase::HintStartHour)
                .about(Phrase::HereStartHour)
                .only_if(tab.is_ready(shell));
            return;
        }
    }
    offers.include(
        tab.attempt.stopwatch_offers(readiness, way.phases, shell),
        TimerCommand::Stopwatch,
    );
}

fn offer_scrambles<'a>(tab: &'a TimerTab, offers: &mut TimerOffers<'a>, shell: &'a Shell) {
    let scrambles = &tab.scrambles;
    let current = scrambles.current();
    let next = TimerCommand::Setup(Setup::NextScramble);
    let has_next =
        current.is_some() || tab.moves(shell).is_some() || shell.deck.has_failed(tab.event());
    let is_shown = !tab.hides_scramble(shell);
    offers.action(Action::NextScramble, next.clone()).only_if(has_next).label =
        is_shown.then_some(Phrase::HintNext);
    offers.action(Action::Scramble, next).reach(Reach::Name).only_if(has_next);
    offers.action(Action::Reset, TimerCommand::Setup(Setup::Reset)).about(Phrase::HereNextScramble);
    let previous = TimerCommand::GoToScramble(scrambles.place().saturating_sub(1));
    offers
        .action(Action::PreviousScramble, previous)
        .rank(Rank::Rare)
        .only_if(scrambles.place() > 0)
        .label = is_shown.then_some(Phrase::HintPrevious);

    let cubes = current.map_or(1, |scramble| scramble.cubes.len());
    if cubes > 1 {
        let shown = scrambles.cube_shown;
        for (action, cube) in
            [(Action::Up, (shown + cubes - 1) % cubes), (Action::Down, (shown + 1) % cubes)]
        {
            offers
                .action(action, TimerCommand::ShowCube(cube))
                .label(Phrase::HintCube)
                .about(Phrase::HereOtherCube);
        }
    }
    offers.reading(Action::Cubes, move |count| {
        if tab.info(shell).puzzle.scoring() != Scoring::Points {
            return Err(shell.refusal(Phrase::OnlyForMultiBlind));
        }
        let count = count
            .parse::<CubeCount>()
            .ok()
            .filter(|count| (Cubes::FEWEST..=Cubes::MOST).contains(count));
        count.map(TimerCommand::CubesWanted).ok_or_else(|| shell.refusal(Phrase::BadCubeCount))
    });

    let event = tab.info(shell).puzzle.event().map(|_| tab.event());
    // A list of scrambles may have comments too, but does not end solved.
    offers.some_paste(|text| {
        let read = Transcript::pasted(text, &State::solved(tab.event().puzzle()), || None)?;
        (read.has_own_scramble() && read.ends_solved())
            .then(|| Ok(TimerCommand::App(AppCommand::Read(Box::new(read)))))
    });
    let has_scrambles = tab.has_scrambles(shell);
    offers.paste(move |text| {
        pasted::read(text, event, has_scrambles, shell).map(TimerCommand::Pasted)
    });
    if event.is_none() {
        let reason = move || {
            Refusal::Because(t!(
                shell.text,
                NoScramblesOfType,
                kind = printable(&tab.info(shell).puzzle.0)
            ))
        };
        offers.refusing(&[Action::Scramble], reason);
    }
    let written = move || {
        current.map(|it| it.written.clone()).or_else(|| tab.moves(shell).map(ToString::to_string))
    };
    if !is_shown {
        let actions = [Action::ShowScramble, Action::CopyScramble];
        offers.refusing(&actions, || shell.refusal(Phrase::ScrambleIsHidden));
    }
    offers.include(setup::page_offer(written, shell), TimerCommand::App);
}

fn offer_ways<'a>(tab: &'a TimerTab, offers: &mut TimerOffers<'a>, shell: &'a Shell) {
    let way = tab.way(shell);
    offers.action(Action::Time, TimerCommand::App(AppCommand::compose(Action::Time, "")));
    offers.reading(Action::Time, move |text| result(tab, text, ShortNumber::Seconds, shell));

    let (entry, other) = match way.source {
        Source::Typed => (TimeEntry::Typed, Phrase::HintStopwatch),
        Source::Keys | Source::Virtual => (TimeEntry::Keys, Phrase::HintTypeTimes),
    };
    let read_entry = move |name: &_| {
        let source = match shell.choose(name, entry)? {
            TimeEntry::Keys => Source::Keys,
            TimeEntry::Typed => Source::Typed,
        };
        Ok(TimerCommand::Way(Way { source, ..way }))
    };
    offers.reading(Action::Entry, read_entry).label(other).rank(Rank::Common);
    offers.reading(Action::Phases, move |count| {
        let phases = count.parse::<u8>().ok().and_then(|count| PhaseCount::try_from(count).ok());
        phases
            .map(|phases| TimerCommand::Way(Way { source: Source::Keys, phases }))
            .ok_or_else(|| shell.refusal(Phrase::BadPhases))
    });
    let focus = |name: &_| shell.choose(name, shell.settings.focus).map(TimerCommand::Focus);
    offers.reading(Action::Focus, focus).label(Phrase::HintFocus).rank(Rank::Rare);
}
