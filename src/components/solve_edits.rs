//! Changing a stored solve, and undoing that. The Timer and Solves tabs take the same commands for it.

use super::typed_result;
use crate::context::input::Action;
use crate::context::input::{Offers, Rank, Reach};
use crate::context::{AppCommand, Deed, Edit, Outcome, Refusal, ScramblePlace, Shell, Tone};
use crate::text::{Phrase, Text, grouped, printable, t};
use crate::timing::fewest::{self, Foul};
use crate::timing::{DeletionCause, Fate, Id, Penalty, Record, Session, Solve, SolveResult};

#[derive(Clone, Debug)]
pub enum EditCommand {
    Penalty(Id, Penalty),
    Result(Id, SolveResult),
    Comment(Id, String),
    /// Opens the `:` line on this comment.
    Compose(String),
    Delete(Id),
    Restore(Id),
    /// The solves that were deleted with this session.
    RestoreSession(Id),
    Undo,
    Redo,
}

/// What the key for +2 does to a solve that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondPlusTwo {
    Stacks,
    Lifts,
}

pub fn offers<'a>(
    session: Option<&'a Session>,
    solve: Option<&'a Solve>,
    second: SecondPlusTwo,
    shell: &'a Shell,
) -> Offers<'a, EditCommand> {
    let with = move |command: &dyn Fn(&Solve) -> EditCommand| {
        solve.map(command).ok_or_else(|| shell.refusal(Phrase::NoSolve))
    };
    let penalty = move |choose: &dyn Fn(Penalty) -> Penalty| {
        let solve = solve.ok_or_else(|| shell.refusal(Phrase::NoSolve))?;
        read_penalty(solve, choose(solve.result.penalty()), shell)
    };
    let plus_two = move |now| match (now, second) {
        (Penalty::Plus(_), SecondPlusTwo::Lifts) => Penalty::None,
        (now, _) => now.stacked(),
    };
    let dnf = |now| if now == Penalty::Dnf { Penalty::None } else { Penalty::Dnf };

    let mut offers = shell.offers();
    let terms =
        offers.checked(Action::PlusTwo, move || penalty(&plus_two)).label(Phrase::HintPlusTwo);
    if second == SecondPlusTwo::Stacks {
        terms.about(Phrase::HereStackPlusTwo);
    }
    offers.checked(Action::Dnf, move || penalty(&dnf)).label(Phrase::HintDnf);
    let lift = offers.checked(Action::NoPenalty, move || penalty(&|_| Penalty::None));
    lift.only_if(solve.is_none_or(|solve| solve.result.penalty() != Penalty::None));
    if second == SecondPlusTwo::Stacks {
        lift.label(Phrase::HintNoPenalty);
    }
    offers
        .checked(Action::Delete, move || with(&|solve| EditCommand::Delete(solve.id)))
        .label(Phrase::HintDelete);
    offers.reading(Action::Edit, move |text| {
        let (session, solve) = session.zip(solve).ok_or_else(|| shell.refusal(Phrase::NoSolve))?;
        let result = typed_result::correction(text, solve, session.info.puzzle.scoring(), shell)?;
        Ok(EditCommand::Result(solve.id, result))
    });
    offers.checked(Action::Restore, move || {
        let book = &shell.records.book;
        let restore = |session: &Session| {
            let newest =
                book.deleted_from(session, DeletionCause::Solve).max_by_key(|it| it.place());
            let with_session = book.deleted_from(session, DeletionCause::Session).next();
            let whole = with_session.map(|_| EditCommand::RestoreSession(session.info.id));
            whole.or(newest.map(|solve| EditCommand::Restore(solve.id)))
        };
        session.and_then(restore).ok_or_else(|| shell.refusal(Phrase::NothingToRestore))
    });
    offers
        .checked(Action::Comment, move || {
            with(&|solve| EditCommand::Compose(solve.comment.clone()))
        })
        .reach(Reach::Keys)
        .label(Phrase::HintComment)
        .rank(Rank::Common);
    offers.reading(Action::Comment, move |comment| {
        with(&|solve| EditCommand::Comment(solve.id, comment.into()))
    });

    if shell.edits.made.is_empty() {
        offers.refusing(&[Action::Undo], || shell.refusal(Phrase::NothingToUndo));
    } else {
        offers.action(Action::Undo, EditCommand::Undo).label(Phrase::HintUndo).rank(Rank::Common);
    }
    if shell.edits.undone.is_empty() {
        offers.refusing(&[Action::Redo], || shell.refusal(Phrase::NothingToRedo));
    } else {
        offers.action(Action::Redo, EditCommand::Redo);
    }
    offers
}

/// Refuses a penalty that the solve's result cannot take.
pub fn read_penalty(solve: &Solve, penalty: Penalty, shell: &Shell) -> Outcome<EditCommand> {
    let why_not = match (&solve.result, penalty) {
        (SolveResult::Dnf, _) => Phrase::DnfHasNoTime,
        (SolveResult::Dns, _) => Phrase::DnsHasNoTime,
        (SolveResult::Moves { .. }, Penalty::Plus(_)) => Phrase::MovesTakeNoPlusTwo,
        (SolveResult::Moves { count, .. }, _)
            if *count as usize > fewest::MOST_MOVES && solve.result.is_dnf() =>
        {
            return Err(Refusal::Because(shell.text.foul(&Foul::TooLong)));
        }
        (SolveResult::MultiBlind { cubes, .. }, _) if cubes.is_dnf() => Phrase::ScoreIsDnf,
        _any_penalty => return Ok(EditCommand::Penalty(solve.id, penalty)),
    };
    Err(shell.refusal(why_not))
}

/// Makes an edit that can be undone, and says what it did.
pub fn make(edit: Edit, shell: &mut Shell) {
    let undo = shell.keymap.label(Action::Undo);
    shell.say(Tone::Plain, t!(shell.text, EditMade, what = printable(&edit.what), undo = undo));
    shell.edits.undone.clear();
    apply(edit, shell);
}

fn apply(mut edit: Edit, shell: &mut Shell) {
    shell.records.add_all(edit.changes.clone());
    if let Some((session, left)) = &mut edit.deletes {
        *left = shell.sessions.leave(*session, &shell.records.book);
    }
    shell.edits.made.push(Deed::Edit(edit));
}

/// The records that delete a session with these solves, and those that bring them back.
fn deletion_and_restoration(id: Id, solves: &[Id], restored: Fate) -> [Vec<Record>; 2] {
    let deletions = solves.iter().map(|solve| Record::deletion(*solve, DeletionCause::Session));
    let restorations = solves.iter().copied().map(Record::restoration);
    [
        deletions.chain([Record::Fate { id, fate: Fate::Deleted }]).collect(),
        restorations.chain([Record::Fate { id, fate: restored }]).collect(),
    ]
}

/// Deletes a session with the solves that it has here and now. One that arrives later is not covered.
pub fn deletion_of(id: Id, shell: &Shell) -> Option<Edit> {
    let session = shell.records.book.session(id)?;
    let solves: Vec<Id> = session.solves().map(|solve| solve.id).collect();
    let [changes, inverses] = deletion_and_restoration(id, &solves, session.fate);
    let what = t!(
        shell.text,
        EditSessionDeleted,
        name = &session.info.name,
        count = grouped(solves.len())
    );
    Some(Edit { deletes: Some((id, Default::default())), ..Edit::new(what, changes, inverses) })
}

/// Brings back a session with the solves that were deleted with it.
pub fn restoration_of(id: Id, shell: &Shell) -> Option<Edit> {
    let book = &shell.records.book;
    let session = book.session(id)?;
    let solves: Vec<Id> =
        book.deleted_from(session, DeletionCause::Session).map(|it| it.id).collect();
    let [inverses, changes] = deletion_and_restoration(id, &solves, Fate::Open);
    let what = t!(
        shell.text,
        EditSessionRestored,
        name = &session.info.name,
        count = grouped(solves.len())
    );
    Some(Edit::new(what, changes, inverses))
}

/// `12.34 in “Main”`.
pub fn name_of(id: Id, shell: &Shell) -> String {
    let Some((session, solve)) = shell.records.book.solve(id) else { return String::new() };
    t!(shell.text, SolveInSession, result = solve.result.to_string(), name = &session.info.name)
}

/// `change` gives the words for it, the record, and its inverse.
fn change_solve(
    id: Id,
    shell: &mut Shell,
    change: impl FnOnce(&Solve, &Text) -> (String, Record, Record),
) {
    let Some((_, solve)) = shell.records.book.solve(id) else { return };
    let (words, record, inverse) = change(solve, &shell.text);
    make(Edit::new(format!("{}: {words}", name_of(id, shell)), vec![record], vec![inverse]), shell);
}

/// Replaces a solve's result and its penalty.
pub fn correct(id: Id, result: SolveResult, shell: &mut Shell) {
    let Some((_, solve)) = shell.records.book.solve(id) else { return };
    let records = |result| Record::of_result(id, result).into();
    let what =
        t!(shell.text, EditCorrected, solve = name_of(id, shell), result = result.to_string());
    make(Edit::new(what, records(&result), records(&solve.result)), shell);
}

impl EditCommand {
    /// Returns the scramble that undoing or redoing leads to.
    pub fn run(self, shell: &mut Shell) -> Option<ScramblePlace> {
        match self {
            EditCommand::Penalty(id, penalty) => change_solve(id, shell, |solve, text| {
                let inverse = Record::Penalty { id, penalty: solve.result.penalty() };
                (text.penalty(penalty), Record::Penalty { id, penalty }, inverse)
            }),
            EditCommand::Result(id, result) => correct(id, result, shell),
            EditCommand::Comment(id, comment) => change_solve(id, shell, |solve, text| {
                let inverse = Record::Comment { id, comment: solve.comment.clone() };
                let words = text.comment(&comment);
                (words, Record::Comment { id, comment }, inverse)
            }),
            EditCommand::Compose(comment) => {
                shell.pass_on(AppCommand::compose(Action::Comment, &comment))
            }
            EditCommand::Delete(id) => change_solve(id, shell, |_, text| {
                let deletion = Record::deletion(id, DeletionCause::Solve);
                (t!(text, MergedIsDeleted), deletion, Record::restoration(id))
            }),
            EditCommand::Restore(id) => change_solve(id, shell, |_, text| {
                let deletion = Record::deletion(id, DeletionCause::Solve);
                (t!(text, EditRestored), Record::restoration(id), deletion)
            }),
            EditCommand::RestoreSession(id) => make(restoration_of(id, shell)?, shell),
            EditCommand::Undo => {
                let deed = shell.edits.made.pop()?;
                shell.edits.undone.push(deed.clone());
                match deed {
                    Deed::Scramble { from, .. } => return Some(from),
                    Deed::Edit(Edit { what, inverses, deletes, .. }) => {
                        shell.records.add_all(inverses);
                        shell.sessions.go_back(deletes.map(|(_, left)| left).unwrap_or_default());
                        shell.say(Tone::Plain, t!(shell.text, EditUndone, what = printable(&what)));
                    }
                }
            }
            EditCommand::Redo => {
                let deed = shell.edits.undone.pop()?;
                match deed {
                    Deed::Scramble { to, .. } => {
                        shell.edits.made.push(deed);
                        return Some(to);
                    }
                    Deed::Edit(edit) => {
                        shell.say(
                            Tone::Plain,
                            t!(shell.text, EditRedone, what = printable(&edit.what)),
                        );
                        apply(edit, shell);
                    }
                }
            }
        }
        None
    }
}
