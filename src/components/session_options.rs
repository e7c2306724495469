//! The commands that choose a session's cases, their odds and the session's target.

use crate::context::input::{Action, Argument, Bindings, FooterRank};
use crate::context::{AppCommand, Context, ParseResult, Rejection, Tone};
use crate::event::{CaseChoice, CaseIndex, Odds, Scoring};
use crate::text::cases::case_names;
use crate::text::{Phrase, printable, t};
use crate::timing::{CaseTimes, Centis, Record, SessionInfo, SessionOptions, typed};

/// How many cases a drill of the slowest has, unless the user gives a number.
pub const SLOWEST_COUNT: usize = 5;

#[derive(Clone, Debug)]
pub enum OptionsCommand {
    PickCases(SessionInfo),
    ChooseCases(SessionInfo, CaseChoice),
    SetTarget(SessionInfo, Option<Centis>),
}

pub fn bindings(session: SessionInfo, ctx: &Context) -> Bindings<'_, OptionsCommand> {
    let mut bindings = ctx.bindings();
    let has_cases = session.scramble_type.case_table().is_some();
    let info = session.clone();
    let cases = bindings.with_argument(Action::Cases, move |names| parse_cases(names, &info, ctx));
    cases.about(Phrase::BindingChooseCases).rank(FooterRank::Main).label =
        has_cases.then_some(Phrase::FooterCases);
    let info = session.clone();
    bindings.with_argument(Action::Odds, move |name| {
        require_cases(&info, ctx)?;
        let choice = case_choice(&info, ctx);
        let odds = ctx.parse_or_cycle(name, choice.odds)?;
        Ok(OptionsCommand::ChooseCases(info.clone(), CaseChoice { odds, ..choice }))
    });
    bindings.with_argument(Action::Target, move |text| {
        let is_off = ["off", "none", "auto"].iter().any(|word| text.eq_ignore_ascii_case(word));
        let target = (!is_off).then(|| parse_target(text, &session, ctx)).transpose()?;
        Ok(OptionsCommand::SetTarget(session.clone(), target))
    });
    bindings
}

/// Parses `12.5`, which may also be written as `sub 12.5` or `<12.5`.
fn parse_target(text: &str, session: &SessionInfo, ctx: &Context) -> ParseResult<Centis> {
    if session.scramble_type.scoring() == Scoring::Points {
        return Err(ctx.rejection(Phrase::NotForMultiBlind));
    }
    let number = text.strip_prefix("sub").unwrap_or(text).trim_start_matches(['<', ' ']);
    let number = if text.starts_with("sub-") { &number[1..] } else { number };
    typed::parse_threshold(number).ok_or_else(|| ctx.rejection(Phrase::BadTarget))
}

/// Rejects a session whose type has no cases, and names the types that do.
pub fn require_cases(session: &SessionInfo, ctx: &Context) -> ParseResult<()> {
    let message =
        || Rejection::Reason(ctx.text.no_cases(ctx.text.scramble_type(&session.scramble_type)));
    session.scramble_type.case_table().map(drop).ok_or_else(message)
}

fn parse_cases(
    names: &Argument,
    session: &SessionInfo,
    ctx: &Context,
) -> ParseResult<OptionsCommand> {
    require_cases(session, ctx)?;
    let scramble_type = session.scramble_type.registered().ok_or(Rejection::NoEffect)?;
    let odds = case_choice(session, ctx).odds;
    let lowercase = names.to_lowercase();
    let choice = match lowercase.split_whitespace().collect::<Vec<_>>()[..] {
        [] => return Ok(OptionsCommand::PickCases(session.clone())),
        ["all"] => CaseChoice { cases: Vec::new(), odds },
        ["slowest", ref count @ ..] => {
            let count = match count {
                [] => Some(SLOWEST_COUNT),
                [count] => count.parse().ok().filter(|count| *count > 0),
                _ => None,
            };
            let count = count.ok_or_else(|| ctx.rejection(Phrase::BadSlowest))?;
            let stored = ctx.records.database.session(session.id);
            slowest(
                &stored.map(|stored| stored.view().case_times()).unwrap_or_default(),
                count,
                ctx,
            )?
        }
        _ => {
            let names = names.split([' ', ',']).filter(|name| !name.is_empty());
            CaseChoice {
                cases: ctx.text.parse_cases(scramble_type, names).map_err(Rejection::Reason)?,
                odds,
            }
        }
    };
    Ok(OptionsCommand::ChooseCases(session.clone(), choice))
}

/// The odds are equal, because a slow case is often a rare one. `times` must be sorted, slowest first.
pub fn slowest(times: &[CaseTimes], count: usize, ctx: &Context) -> ParseResult<CaseChoice> {
    let mut cases: Vec<CaseIndex> = times.iter().take(count).map(|times| times.case).collect();
    cases.sort_unstable();
    if cases.is_empty() {
        return Err(ctx.rejection(Phrase::NoCaseTimes));
    }
    Ok(CaseChoice { cases, odds: Odds::Equal })
}

pub fn case_choice(session: &SessionInfo, ctx: &Context) -> CaseChoice {
    let stored = ctx.records.database.session(session.id);
    stored.map(|stored| stored.case_choice().clone()).unwrap_or_default()
}

pub fn choose_cases(session: &SessionInfo, choice: &CaseChoice, ctx: &mut Context) {
    let Some(table) = session.scramble_type.case_table() else { return };
    edit(session, ctx, |options| {
        options.cases = case_names(table, &choice.cases);
        options.equal_odds = choice.odds == Odds::Equal;
    });
}

fn edit(session: &SessionInfo, ctx: &mut Context, change: impl FnOnce(&mut SessionOptions)) {
    ctx.records.ensure_session(session);
    let Some(stored) = ctx.records.database.session(session.id) else { return };
    let mut options = stored.options().clone();
    change(&mut options);
    if options != *stored.options() {
        ctx.records.add(Record::Options { id: session.id, options });
    }
}

impl OptionsCommand {
    pub fn run(self, ctx: &mut Context) {
        let (session, change) = match self {
            OptionsCommand::PickCases(session) => {
                return ctx.send_to_app(AppCommand::PickCases(session));
            }
            OptionsCommand::ChooseCases(session, choice) => {
                choose_cases(&session, &choice, ctx);
                let described = session
                    .scramble_type
                    .case_table()
                    .map(|table| ctx.text.case_choice(table, &choice));
                (session, described.unwrap_or_default())
            }
            OptionsCommand::SetTarget(session, target) => {
                edit(&session, ctx, |options| options.target = target);
                let described = match target {
                    Some(target) => t!(ctx.text, TargetSet, target = target.to_short_string()),
                    None => t!(ctx.text, TargetCleared),
                };
                (session, described)
            }
        };
        ctx.notify(Tone::Plain, format!("{}: {change}", printable(&session.name)));
    }
}
