//! The bindings that open a review or a race, for every tab that shows a solve.

use super::board::History;
use crate::context::input::{Action, Argument, Bindings, FooterRank};
use crate::context::{AppCommand, Context, ReviewStart};
use crate::cube::{Sequence, Size};
use crate::event::{Goal, Scoring};
use crate::method::session_review::{self, CrossColour};
use crate::method::splits::Reconstruction;
use crate::method::transcript::Transcript;
use crate::puzzle::{Notation, Puzzle, PuzzleState};
use crate::settings::StickerColour;
use crate::text::Phrase;
use crate::timing::{Id, Session, SessionInfo, Solve};

/// What a review of a 3x3 solve is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewKind {
    Speed,
    Blindfold,
    FewestMoves,
}

impl ReviewKind {
    pub fn of(session: &SessionInfo, ctx: &Context) -> ReviewKind {
        let event = ctx.records.database.event_of(session);
        match session.scramble_type.scoring() {
            Scoring::Moves => ReviewKind::FewestMoves,
            Scoring::Time if !event.is_some_and(|event| event.is_blindfolded) => ReviewKind::Speed,
            Scoring::Time | Scoring::Points => ReviewKind::Blindfold,
        }
    }
}

/// A 3x3 solve's scramble, or one for each cube of a multi-blind attempt. There are none if any cannot be read.
pub fn scrambles(solve: &Solve, kind: ReviewKind) -> Vec<Sequence> {
    let is_multi_blind =
        kind == ReviewKind::Blindfold && solve.scramble.trim_start().starts_with("1)");
    let texts: Vec<&str> = match is_multi_blind {
        true => solve.scramble.lines().filter_map(|line| Some(line.split_once(')')?.1)).collect(),
        false => vec![&solve.scramble],
    };
    let parse = |text| Sequence::parse(text, Size::THREE).ok().filter(|moves| !moves.is_empty());
    texts.into_iter().map(parse).collect::<Option<_>>().unwrap_or_default()
}

/// The bindings for a stored solve and for the session on screen.
pub fn bindings<'a>(
    session: Option<&'a Session>,
    solve: Option<&'a Solve>,
    ctx: &'a Context,
) -> Bindings<'a, AppCommand> {
    let kind = session.map_or(ReviewKind::Speed, |session| ReviewKind::of(&session.info, ctx));
    bindings_of_kind(kind, session, solve, ctx)
}

/// The same for a session that may not be stored yet, but whose event is known.
pub fn bindings_of_kind<'a>(
    kind: ReviewKind,
    session: Option<&'a Session>,
    solve: Option<&'a Solve>,
    ctx: &'a Context,
) -> Bindings<'a, AppCommand> {
    let solve_and_puzzle = move || {
        let (session, solve) = session.zip(solve).ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
        Ok((solve, solve.puzzle_in(&session.info)))
    };
    let review = move |start| {
        let (solve, puzzle) = solve_and_puzzle()?;
        if puzzle != Some(Puzzle::THREE) {
            return Err(ctx.rejection(Phrase::ReviewIs3x3));
        } else if start == ReviewStart::Crosses && kind != ReviewKind::Speed {
            return Err(ctx.rejection(Phrase::EventHasNoCross));
        } else if scrambles(solve, kind).is_empty() {
            return Err(ctx.rejection(Phrase::ReviewNeedsScramble));
        }
        Ok(AppCommand::Review(solve.id, start))
    };
    let race = move || {
        let (solve, puzzle) = solve_and_puzzle()?;
        if !puzzle.is_some_and(|puzzle| Reconstruction::is_available(solve, puzzle)) {
            return Err(ctx.rejection(Phrase::NoMovesRecorded));
        }
        Ok(AppCommand::Race(solve.id))
    };
    let review_session = move |colour: &Argument| {
        let session = session.ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
        if kind != ReviewKind::Speed {
            return Err(ctx.rejection(Phrase::EventHasNoCross));
        } else if !session_review::can_review(session) {
            return Err(ctx.rejection(Phrase::SessionReviewIs3x3));
        }
        let colours = ctx.settings.colours();
        let cross = match colour {
            "" => CrossColour::Assumed(ctx.white_face()),
            name => CrossColour::Given(colours.face(ctx.parse_choice::<StickerColour>(name)?)),
        };
        Ok(AppCommand::ReviewSession(session.info.id, cross))
    };
    let mut bindings = ctx.bindings();
    let scramble_type = session.and_then(|session| session.info.scramble_type.registered());
    let is_cross_drill = scramble_type.is_some_and(|row| row.goal == Goal::Cross);
    bindings.try_action(Action::Crosses, move || review(ReviewStart::Crosses)).label =
        is_cross_drill.then_some(Phrase::FooterCrosses);
    let binding = bindings.try_action(Action::Review, move || review(ReviewStart::Start));
    binding.label = (!is_cross_drill).then_some(Phrase::FooterReviewSolve);
    binding.about = match kind {
        ReviewKind::Speed => None,
        ReviewKind::Blindfold => Some(Phrase::BindingReviewMemo),
        ReviewKind::FewestMoves => Some(Phrase::BindingReviewFmc),
    };
    bindings.with_argument(Action::SessionReview, review_session).rank(FooterRank::Common).label =
        (kind == ReviewKind::Speed).then_some(Phrase::FooterReviewSession);
    bindings.try_action(Action::Race, race).label(Phrase::FooterRace).rank(FooterRank::Common);
    bindings
}

pub fn stored_transcript(id: Id, ctx: &Context) -> Option<Transcript> {
    let (session, solve) = ctx.records.database.solve(id)?;
    let held = ctx.solve_as_held(solve, session.info.scramble_type.registered());
    Transcript::from_solve(&held, solve.puzzle_in(&session.info)?)
}

/// Accepts a paste that is a reconstruction. If it has no scramble, it is taken to solve the puzzle on `board`.
pub fn paste_bindings<'a>(
    board: Option<&'a History>,
    ctx: &'a Context,
) -> Bindings<'a, AppCommand> {
    let mut bindings = ctx.bindings();
    bindings.filter_paste(move |text| {
        let solved = History::new(PuzzleState::solved(Puzzle::THREE));
        let history = board.unwrap_or(&solved);
        // Reconstructions use the standard notation. While another is chosen, the paste goes to the prompt.
        if board.is_some() && ctx.notation_for(history.state().puzzle()) != Notation::Sign {
            return None;
        }
        let transcript =
            Transcript::from_paste(text, history.state(), || history.moves_from_solved())?;
        Some(Ok(AppCommand::ReviewPasted(Box::new(transcript))))
    });
    bindings
}
