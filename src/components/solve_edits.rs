//! Changing a stored solve, and undoing that. The Timer and Solves tabs take the same commands for it.

use super::typed_result;
use crate::context::input::Action;
use crate::context::input::{Bindings, FooterRank, InvokedBy};
use crate::context::{
    AppCommand, Context, ParseResult, Rejection, ScrambleIndex, StoredEdit, Tone, UndoEntry,
};
use crate::text::{Phrase, Text, group_digits, printable, t};
use crate::timing::fmc::{self, FmcError};
use crate::timing::{
    DeletionCause, Id, Penalty, Record, Session, SessionStatus, Solve, SolveResult,
};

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

pub fn bindings<'a>(
    session: Option<&'a Session>,
    solve: Option<&'a Solve>,
    second: SecondPlusTwo,
    ctx: &'a Context,
) -> Bindings<'a, EditCommand> {
    let with = move |command: &dyn Fn(&Solve) -> EditCommand| {
        solve.map(command).ok_or_else(|| ctx.rejection(Phrase::NoSolve))
    };
    let penalty = move |choose: &dyn Fn(Penalty) -> Penalty| {
        let solve = solve.ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
        read_penalty(solve, choose(solve.result.penalty()), ctx)
    };
    let plus_two = move |now| match (now, second) {
        (Penalty::Plus(_), SecondPlusTwo::Lifts) => Penalty::None,
        (now, _) => now.with_plus_two(),
    };
    let dnf = |now| if now == Penalty::Dnf { Penalty::None } else { Penalty::Dnf };

    let mut bindings = ctx.bindings();
    let terms =
        bindings.try_action(Action::PlusTwo, move || penalty(&plus_two)).label(Phrase::HintPlusTwo);
    if second == SecondPlusTwo::Stacks {
        terms.about(Phrase::BindingStackPlusTwo);
    }
    bindings.try_action(Action::Dnf, move || penalty(&dnf)).label(Phrase::HintDnf);
    let lift = bindings.try_action(Action::NoPenalty, move || penalty(&|_| Penalty::None));
    lift.only_if(solve.is_none_or(|solve| solve.result.penalty() != Penalty::None));
    if second == SecondPlusTwo::Stacks {
        lift.label(Phrase::HintNoPenalty);
    }
    bindings
        .try_action(Action::Delete, move || with(&|solve| EditCommand::Delete(solve.id)))
        .label(Phrase::HintDelete);
    bindings.with_argument(Action::Edit, move |text| {
        let (session, solve) = session.zip(solve).ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
        let result =
            typed_result::correction(text, solve, session.info.scramble_type.scoring(), ctx)?;
        Ok(EditCommand::Result(solve.id, result))
    });
    bindings.try_action(Action::Restore, move || {
        let book = &ctx.records.database;
        let restore = |session: &Session| {
            let newest =
                book.deleted_from(session, DeletionCause::Solve).max_by_key(|it| it.sort_time());
            let with_session = book.deleted_from(session, DeletionCause::Session).next();
            let whole = with_session.map(|_| EditCommand::RestoreSession(session.info.id));
            whole.or(newest.map(|solve| EditCommand::Restore(solve.id)))
        };
        session.and_then(restore).ok_or_else(|| ctx.rejection(Phrase::NothingToRestore))
    });
    bindings
        .try_action(Action::Comment, move || {
            with(&|solve| EditCommand::Compose(solve.comment.clone()))
        })
        .invoked_by(InvokedBy::Keys)
        .label(Phrase::HintComment)
        .rank(FooterRank::Common);
    bindings.with_argument(Action::Comment, move |comment| {
        with(&|solve| EditCommand::Comment(solve.id, comment.into()))
    });

    if ctx.undo.done.is_empty() {
        bindings.reject(&[Action::Undo], || ctx.rejection(Phrase::NothingToUndo));
    } else {
        bindings
            .action(Action::Undo, EditCommand::Undo)
            .label(Phrase::HintUndo)
            .rank(FooterRank::Common);
    }
    if ctx.undo.undone.is_empty() {
        bindings.reject(&[Action::Redo], || ctx.rejection(Phrase::NothingToRedo));
    } else {
        bindings.action(Action::Redo, EditCommand::Redo);
    }
    bindings
}

/// Refuses a penalty that the solve's result cannot take.
pub fn read_penalty(solve: &Solve, penalty: Penalty, ctx: &Context) -> ParseResult<EditCommand> {
    let why_not = match (&solve.result, penalty) {
        (SolveResult::Dnf, _) => Phrase::DnfHasNoTime,
        (SolveResult::Dns, _) => Phrase::DnsHasNoTime,
        (SolveResult::Moves { .. }, Penalty::Plus(_)) => Phrase::MovesTakeNoPlusTwo,
        (SolveResult::Moves { count, .. }, _)
            if *count as usize > fmc::MAX_MOVES && solve.result.is_dnf() =>
        {
            return Err(Rejection::Reason(ctx.text.fmc_error(&FmcError::TooLong)));
        }
        (SolveResult::MultiBlind { cubes, .. }, _) if cubes.is_dnf() => Phrase::ScoreIsDnf,
        _any_penalty => return Ok(EditCommand::Penalty(solve.id, penalty)),
    };
    Err(ctx.rejection(why_not))
}

/// Makes an edit that can be undone, and says what it did.
pub fn make(edit: StoredEdit, ctx: &mut Context) {
    let undo = ctx.keymap.label(Action::Undo);
    ctx.notify(
        Tone::Plain,
        t!(ctx.text, EditMade, what = printable(&edit.description), undo = undo),
    );
    ctx.undo.undone.clear();
    apply(edit, ctx);
}

fn apply(mut edit: StoredEdit, ctx: &mut Context) {
    ctx.records.add_all(edit.changes.clone());
    if let Some((session, left)) = &mut edit.deletes {
        *left = ctx.sessions.deactivate(*session, &ctx.records.database);
    }
    ctx.undo.done.push(UndoEntry::Edit(edit));
}

/// The records that delete a session with these solves, and those that bring them back.
fn deletion_and_restoration(id: Id, solves: &[Id], restored: SessionStatus) -> [Vec<Record>; 2] {
    let deletions = solves.iter().map(|solve| Record::deletion(*solve, DeletionCause::Session));
    let restorations = solves.iter().copied().map(Record::restoration);
    [
        deletions.chain([Record::Status { id, status: SessionStatus::Deleted }]).collect(),
        restorations.chain([Record::Status { id, status: restored }]).collect(),
    ]
}

/// Deletes a session with the solves that it has here and now. One that arrives later is not covered.
pub fn deletion_of(id: Id, ctx: &Context) -> Option<StoredEdit> {
    let session = ctx.records.database.session(id)?;
    let solves: Vec<Id> = session.solves().map(|solve| solve.id).collect();
    let [changes, inverses] = deletion_and_restoration(id, &solves, session.status);
    let what = t!(
        ctx.text,
        EditSessionDeleted,
        name = &session.info.name,
        count = group_digits(solves.len())
    );
    Some(StoredEdit {
        deletes: Some((id, Default::default())),
        ..StoredEdit::new(what, changes, inverses)
    })
}

/// Brings back a session with the solves that were deleted with it.
pub fn restoration_of(id: Id, ctx: &Context) -> Option<StoredEdit> {
    let book = &ctx.records.database;
    let session = book.session(id)?;
    let solves: Vec<Id> =
        book.deleted_from(session, DeletionCause::Session).map(|it| it.id).collect();
    let [inverses, changes] = deletion_and_restoration(id, &solves, SessionStatus::Open);
    let what = t!(
        ctx.text,
        EditSessionRestored,
        name = &session.info.name,
        count = group_digits(solves.len())
    );
    Some(StoredEdit::new(what, changes, inverses))
}

/// `12.34 in “Main”`.
pub fn name_of(id: Id, ctx: &Context) -> String {
    let Some((session, solve)) = ctx.records.database.solve(id) else { return String::new() };
    t!(ctx.text, SolveInSession, result = solve.result.to_string(), name = &session.info.name)
}

/// `change` gives the words for it, the record, and its inverse.
fn change_solve(
    id: Id,
    ctx: &mut Context,
    change: impl FnOnce(&Solve, &Text) -> (String, Record, Record),
) {
    let Some((_, solve)) = ctx.records.database.solve(id) else { return };
    let (words, record, inverse) = change(solve, &ctx.text);
    make(
        StoredEdit::new(format!("{}: {words}", name_of(id, ctx)), vec![record], vec![inverse]),
        ctx,
    );
}

/// Replaces a solve's result and its penalty.
pub fn correct(id: Id, result: SolveResult, ctx: &mut Context) {
    let Some((_, solve)) = ctx.records.database.solve(id) else { return };
    let records = |result| Record::result_edits(id, result).into();
    let what = t!(ctx.text, EditCorrected, solve = name_of(id, ctx), result = result.to_string());
    make(StoredEdit::new(what, records(&result), records(&solve.result)), ctx);
}

impl EditCommand {
    /// Returns the scramble that undoing or redoing leads to.
    pub fn run(self, ctx: &mut Context) -> Option<ScrambleIndex> {
        match self {
            EditCommand::Penalty(id, penalty) => change_solve(id, ctx, |solve, text| {
                let inverse = Record::Penalty { id, penalty: solve.result.penalty() };
                (text.penalty(penalty), Record::Penalty { id, penalty }, inverse)
            }),
            EditCommand::Result(id, result) => correct(id, result, ctx),
            EditCommand::Comment(id, comment) => change_solve(id, ctx, |solve, text| {
                let inverse = Record::Comment { id, comment: solve.comment.clone() };
                let words = text.comment(&comment);
                (words, Record::Comment { id, comment }, inverse)
            }),
            EditCommand::Compose(comment) => {
                ctx.send_to_app(AppCommand::command_line(Action::Comment, &comment))
            }
            EditCommand::Delete(id) => change_solve(id, ctx, |_, text| {
                let deletion = Record::deletion(id, DeletionCause::Solve);
                (t!(text, ImportReportIsDeleted), deletion, Record::restoration(id))
            }),
            EditCommand::Restore(id) => change_solve(id, ctx, |_, text| {
                let deletion = Record::deletion(id, DeletionCause::Solve);
                (t!(text, EditRestored), Record::restoration(id), deletion)
            }),
            EditCommand::RestoreSession(id) => make(restoration_of(id, ctx)?, ctx),
            EditCommand::Undo => {
                let deed = ctx.undo.done.pop()?;
                ctx.undo.undone.push(deed.clone());
                match deed {
                    UndoEntry::Scramble { from, .. } => return Some(from),
                    UndoEntry::Edit(StoredEdit { description, inverses, deletes, .. }) => {
                        ctx.records.add_all(inverses);
                        ctx.sessions.reactivate(deletes.map(|(_, left)| left).unwrap_or_default());
                        ctx.notify(
                            Tone::Plain,
                            t!(ctx.text, EditUndone, what = printable(&description)),
                        );
                    }
                }
            }
            EditCommand::Redo => {
                let deed = ctx.undo.undone.pop()?;
                match deed {
                    UndoEntry::Scramble { to, .. } => {
                        ctx.undo.done.push(deed);
                        return Some(to);
                    }
                    UndoEntry::Edit(edit) => {
                        ctx.notify(
                            Tone::Plain,
                            t!(ctx.text, EditRedone, what = printable(&edit.description)),
                        );
                        apply(edit, ctx);
                    }
                }
            }
        }
        None
    }
}
