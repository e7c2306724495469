//! The ways into a review, for every tab that has a solve to offer.

use super::board::History;
use crate::context::input::Action;
use crate::context::input::{Argument, Offers, Rank};
use crate::context::{AppCommand, Opening, Shell};
use crate::cube::Face;
use crate::method::splits::Reconstruction;
use crate::method::survey::{self, CrossColour};
use crate::method::transcript::Transcript;
use crate::puzzle::{Notation, Puzzle, State};
use crate::settings::Hue;
use crate::text::Phrase;
use crate::timing::{Id, Session, Solve};

/// For a stored solve, and the session on screen.
pub fn offers<'a>(
    session: Option<&'a Session>,
    solve: Option<&'a Solve>,
    shell: &'a Shell,
) -> Offers<'a, AppCommand> {
    let stored = move || {
        let (session, solve) = session.zip(solve).ok_or_else(|| shell.refusal(Phrase::NoSolve))?;
        Ok((solve, solve.puzzle_in(&session.info)))
    };
    let review = move |opening| {
        let (solve, puzzle) = stored()?;
        if puzzle != Some(Puzzle::THREE) {
            return Err(shell.refusal(Phrase::ReviewIs3x3));
        }
        let scramble = Puzzle::THREE.parse(&solve.scramble).ok().filter(|moves| !moves.is_empty());
        scramble
            .map(|_| AppCommand::Review(solve.id, opening))
            .ok_or_else(|| shell.refusal(Phrase::ReviewNeedsScramble))
    };
    let race = move || {
        let (solve, puzzle) = stored()?;
        let can_race = puzzle.is_some_and(|puzzle| Reconstruction::is_kept_for(solve, puzzle));
        can_race
            .then_some(AppCommand::Race(solve.id))
            .ok_or_else(|| shell.refusal(Phrase::NoMovesKept))
    };
    let survey = move |colour: &Argument| {
        let session = session.ok_or_else(|| shell.refusal(Phrase::NoSolve))?;
        if !survey::is_for(session) {
            return Err(shell.refusal(Phrase::SurveyIs3x3));
        }
        let colours = shell.settings.colours();
        let cross = match colour {
            "" => CrossColour::Assumed(shell.white()),
            name => CrossColour::Given(Face::ALL[colours.place_of(shell.named::<Hue>(name)?)]),
        };
        Ok(AppCommand::Survey(session.info.id, cross))
    };
    let mut offers = shell.offers();
    offers.checked(Action::Review, move || review(Opening::Start)).label(Phrase::HintReviewSolve);
    offers.checked(Action::Crosses, move || review(Opening::Crosses));
    offers
        .reading(Action::SessionReview, survey)
        .label(Phrase::HintReviewSession)
        .rank(Rank::Common);
    offers.checked(Action::Race, race).label(Phrase::HintRace).rank(Rank::Common);
    offers
}

pub fn transcript(id: Id, shell: &Shell) -> Option<Transcript> {
    let (session, solve) = shell.records.book.solve(id)?;
    Transcript::stored(solve, solve.puzzle_in(&session.info)?)
}

/// Takes a paste if it is a reconstruction. One without a scramble is for the puzzle on `board`.
pub fn paste_offer<'a>(board: Option<&'a History>, shell: &'a Shell) -> Offers<'a, AppCommand> {
    let mut offers = shell.offers();
    offers.some_paste(move |text| {
        let solved = History::new(State::solved(Puzzle::THREE));
        let history = board.unwrap_or(&solved);
        // A reconstruction is read in the usual notation, so text in another is left to the prompt.
        if board.is_some() && shell.notation_for(history.state().puzzle()) != Notation::Sign {
            return None;
        }
        let read = Transcript::pasted(text, history.state(), || history.way_here())?;
        Some(Ok(AppCommand::Read(Box::new(read))))
    });
    offers
}
