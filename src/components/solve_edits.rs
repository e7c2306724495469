//! The commands that edit a stored solve, with undo and redo. The Timer and Solves tabs share them.

use super::typed_result;
use crate::context::input::{Action, Bindings, FooterRank, InvokedBy};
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
    /// Opens the palette with this comment ready to edit.
    OpenComment(String),
    Delete(Id),
    Restore(Id),
    /// Restores a session and the solves that were deleted with it.
    RestoreSession(Id),
    Undo,
    Redo,
}

pub fn bindings<'a>(
    session: Option<&'a Session>,
    solve: Option<&'a Solve>,
    ctx: &'a Context,
) -> Bindings<'a, EditCommand> {
    let selected = move || solve.ok_or_else(|| ctx.rejection(Phrase::NoSolve));
    let penalty = move |change: &dyn Fn(Penalty) -> Penalty| {
        selected().and_then(|solve| penalty_command(solve, change(solve.result.penalty()), ctx))
    };
    let plus_two = |old: Penalty| old.plus(Penalty::PLUS_TWO);
    let dnf = |old| if old == Penalty::Dnf { Penalty::None } else { Penalty::Dnf };

    let mut bindings = ctx.bindings();
    // After a penalty, the key that removes it is the likeliest to be wanted.
    let clear = bindings.try_action(Action::NoPenalty, move || penalty(&|_| Penalty::None));
    clear
        .label(Phrase::FooterNoPenalty)
        .only_if(solve.is_none_or(|solve| solve.result.penalty() != Penalty::None));
    bindings.try_action(Action::PlusTwo, move || penalty(&plus_two)).label(Phrase::FooterPlusTwo);
    bindings.try_action(Action::Dnf, move || penalty(&dnf)).label(Phrase::FooterDnf);
    let delete = move || Ok(EditCommand::Delete(selected()?.id));
    bindings.try_action(Action::Delete, delete).label(Phrase::FooterDelete);
    bindings.with_argument(Action::Edit, move |text| {
        let (session, solve) = session.zip(solve).ok_or_else(|| ctx.rejection(Phrase::NoSolve))?;
        let scoring = session.info.scramble_type.scoring();
        let result = typed_result::parse_correction(text, solve, scoring, ctx)?;
        Ok(EditCommand::Result(solve.id, result))
    });
    bindings.try_action(Action::Restore, move || {
        let restore = |session: &Session| {
            let deleted = |cause| ctx.records.database.deleted_from(session, cause);
            if deleted(DeletionCause::Session).next().is_some() {
                return Some(EditCommand::RestoreSession(session.info.id));
            }
            let newest = deleted(DeletionCause::Solve).max_by_key(|solve| solve.sort_time())?;
            Some(EditCommand::Restore(newest.id))
        };
        session.and_then(restore).ok_or_else(|| ctx.rejection(Phrase::NothingToRestore))
    });
    bindings
        .try_action(Action::Comment, move || {
            Ok(EditCommand::OpenComment(selected()?.comment.clone()))
        })
        .invoked_by(InvokedBy::Keys)
        .label(Phrase::FooterComment)
        .rank(FooterRank::Common);
    bindings.with_argument(Action::Comment, move |comment| {
        Ok(EditCommand::Comment(selected()?.id, comment.into()))
    });

    if ctx.undo.done.is_empty() {
        bindings.reject(&[Action::Undo], || ctx.rejection(Phrase::NothingToUndo));
    } else {
        let undo = bindings.action(Action::Undo, EditCommand::Undo);
        undo.label(Phrase::FooterUndo).rank(FooterRank::Common);
    }
    if ctx.undo.undone.is_empty() {
        bindings.reject(&[Action::Redo], || ctx.rejection(Phrase::NothingToRedo));
    } else {
        bindings.action(Action::Redo, EditCommand::Redo);
    }
    bindings
}

/// Rejects a penalty that the solve's result cannot take.
pub fn penalty_command(solve: &Solve, penalty: Penalty, ctx: &Context) -> ParseResult<EditCommand> {
    let reason = match (&solve.result, penalty) {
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
    Err(ctx.rejection(reason))
}

/// Applies an edit, adds it to the undo history, and tells the user what it did.
pub fn perform(edit: StoredEdit, ctx: &mut Context) {
    let undo = ctx.keymap.label(Action::Undo);
    let description = printable(&edit.description);
    ctx.notify(Tone::Plain, t!(ctx.text, EditMade, what = description, undo));
    ctx.undo.undone.clear();
    apply(edit, ctx);
}

fn apply(mut edit: StoredEdit, ctx: &mut Context) {
    ctx.records.add_all(edit.changes.clone());
    if let Some((session, deactivated)) = &mut edit.deleted_session {
        *deactivated = ctx.sessions.deactivate(*session, &ctx.records.database);
    }
    ctx.undo.done.push(UndoEntry::Edit(edit));
}

/// Returns the records that delete a session with these solves, and the records that restore them.
fn deletion_and_restoration(id: Id, solves: &[Id], restored: SessionStatus) -> [Vec<Record>; 2] {
    let deletions = solves.iter().map(|solve| Record::deletion(*solve, DeletionCause::Session));
    let restorations = solves.iter().copied().map(Record::restoration);
    [
        deletions.chain([Record::Status { id, status: SessionStatus::Deleted }]).collect(),
        restorations.chain([Record::Status { id, status: restored }]).collect(),
    ]
}

/// The edit that deletes a session with its current solves. A solve that is synced in later is not deleted.
pub fn session_deletion(id: Id, ctx: &Context) -> Option<StoredEdit> {
    let session = ctx.records.database.session(id)?;
    let solves: Vec<Id> = session.solves().map(|solve| solve.id).collect();
    let [changes, inverses] = deletion_and_restoration(id, &solves, session.status);
    let count = group_digits(solves.len());
    let description = t!(ctx.text, EditSessionDeleted, name = &session.info.name, count);
    let deleted_session = Some((id, Default::default()));
    Some(StoredEdit { deleted_session, ..StoredEdit::new(description, changes, inverses) })
}

/// The edit that restores a session with the solves that were deleted with it.
pub fn session_restoration(id: Id, ctx: &Context) -> Option<StoredEdit> {
    let database = &ctx.records.database;
    let session = database.session(id)?;
    let solves: Vec<Id> =
        database.deleted_from(session, DeletionCause::Session).map(|solve| solve.id).collect();
    let [inverses, changes] = deletion_and_restoration(id, &solves, SessionStatus::Open);
    let count = group_digits(solves.len());
    let description = t!(ctx.text, EditSessionRestored, name = &session.info.name, count);
    Some(StoredEdit::new(description, changes, inverses))
}

/// Describes a solve for a message, as in `12.34 in “Main”`.
pub fn describe_solve(id: Id, ctx: &Context) -> String {
    let Some((session, solve)) = ctx.records.database.solve(id) else { return String::new() };
    t!(ctx.text, SolveInSession, result = solve.result.to_string(), name = &session.info.name)
}

/// Edits one solve. `change` returns the edit's description, its record, and the record that undoes it.
fn edit_solve(
    id: Id,
    ctx: &mut Context,
    change: impl FnOnce(&Solve, &Text) -> (String, Record, Record),
) {
    let Some((_, solve)) = ctx.records.database.solve(id) else { return };
    let (summary, record, inverse) = change(solve, &ctx.text);
    let description = format!("{}: {summary}", describe_solve(id, ctx));
    perform(StoredEdit::new(description, vec![record], vec![inverse]), ctx);
}

/// Replaces a solve's result and its penalty.
pub fn replace_result(id: Id, result: SolveResult, ctx: &mut Context) {
    let Some((_, solve)) = ctx.records.database.solve(id) else { return };
    let records = |result| Record::result_edits(id, result).into();
    let description =
        t!(ctx.text, EditCorrected, solve = describe_solve(id, ctx), result = result.to_string());
    perform(StoredEdit::new(description, records(&result), records(&solve.result)), ctx);
}

impl EditCommand {
    /// Returns the scramble to go to, if the command undid or redid a change of scramble.
    pub fn run(self, ctx: &mut Context) -> Option<ScrambleIndex> {
        match self {
            EditCommand::Penalty(id, penalty) => edit_solve(id, ctx, |solve, text| {
                let inverse = Record::Penalty { id, penalty: solve.result.penalty() };
                (text.penalty(penalty), Record::Penalty { id, penalty }, inverse)
            }),
            EditCommand::Result(id, result) => replace_result(id, result, ctx),
            EditCommand::Comment(id, comment) => edit_solve(id, ctx, |solve, text| {
                let inverse = Record::Comment { id, comment: solve.comment.clone() };
                (text.comment(&comment), Record::Comment { id, comment }, inverse)
            }),
            EditCommand::OpenComment(comment) => {
                ctx.send_to_app(AppCommand::palette_with(Action::Comment, &comment))
            }
            EditCommand::Delete(id) => edit_solve(id, ctx, |_, text| {
                let deletion = Record::deletion(id, DeletionCause::Solve);
                (t!(text, MarkedDeleted), deletion, Record::restoration(id))
            }),
            EditCommand::Restore(id) => edit_solve(id, ctx, |_, text| {
                let deletion = Record::deletion(id, DeletionCause::Solve);
                (t!(text, EditRestored), Record::restoration(id), deletion)
            }),
            EditCommand::RestoreSession(id) => perform(session_restoration(id, ctx)?, ctx),
            EditCommand::Undo => {
                let entry = ctx.undo.done.pop()?;
                ctx.undo.undone.push(entry.clone());
                match entry {
                    UndoEntry::Scramble { from, .. } => return Some(from),
                    UndoEntry::Edit(edit) => {
                        ctx.records.add_all(edit.inverses);
                        if let Some((_, deactivated)) = edit.deleted_session {
                            ctx.sessions.reactivate(deactivated);
                        }
                        let description = printable(&edit.description);
                        ctx.notify(Tone::Plain, t!(ctx.text, EditUndone, what = description));
                    }
                }
            }
            EditCommand::Redo => match ctx.undo.undone.pop()? {
                entry @ UndoEntry::Scramble { to, .. } => {
                    ctx.undo.done.push(entry);
                    return Some(to);
                }
                UndoEntry::Edit(edit) => {
                    let description = printable(&edit.description);
                    ctx.notify(Tone::Plain, t!(ctx.text, EditRedone, what = description));
                    apply(edit, ctx);
                }
            },
        }
        None
    }
}
