//! `twistack review`: prints what would have been faster in a 3x3 session.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

use super::console::{BadInputError, Console};
use super::{batch, database, progress, values};
use crate::method::SplitStage;
use crate::method::session_review::{self, CrossColour, Seconds, SessionReview, SolveAnalysis};
use crate::method::splits::Split;
use crate::puzzle::Puzzle;
use crate::settings::{Choice, ColourScheme, StickerColour};
use crate::text::{Phrase, Text, printable, t};
use crate::timing::{Centis, Session, Solve, SolveDatabase};

#[derive(Debug, Args)]
pub struct ReviewArguments {
    #[arg(long, value_name = "NAME", help = Phrase::ArgReviewSession)]
    session: Option<String>,
    #[arg(long, value_name = "K", help = Phrase::ArgLast)]
    #[arg(value_parser = values::number::<NonZeroUsize>(Phrase::ValueBadSolveCount))]
    last: Option<NonZeroUsize>,
    #[arg(long, value_name = "COLOUR", help = Phrase::ArgCross)]
    #[arg(ignore_case = true, value_parser = values::choice::<StickerColour>())]
    cross: Option<StickerColour>,
    #[arg(long, help = Phrase::ArgJson)]
    json: bool,
}

#[derive(Serialize)]
struct SolveJson<'a> {
    scramble: &'a str,
    /// Seconds including any penalty, or `"DNF"`, or null for a result that is a number of moves.
    time: Value,
    /// The length of the shortest cross on each colour, or null if the scramble cannot be read.
    cross: Option<BTreeMap<&'static str, usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stages: Option<Vec<StageJson>>,
}

#[derive(Serialize)]
struct StageJson {
    name: String,
    /// What the stage was in this solve, such as `xcross` or `zbll`, or null if the stage before included it.
    done_as: Option<String>,
    case: Option<String>,
    moves: usize,
    time: Seconds,
    looking: Seconds,
    turning: Seconds,
}

pub fn run(arguments: &ReviewArguments, console: &mut Console) -> Result<()> {
    let text = &*console.text;
    let colours = console.settings.colours();
    let database = database::load(console)?;
    let session = find_session(&database, arguments, text)?;
    let is_wanted = |solve: &&Solve| {
        solve.puzzle_in(&session.info) == Some(Puzzle::THREE)
            && (arguments.json || session.counts(solve))
    };
    let mut solves: Vec<&Solve> = session.solves().filter(is_wanted).collect();
    solves.drain(..solves.len().saturating_sub(arguments.last.map_or(usize::MAX, usize::from)));

    let bar = progress::bar(solves.len() as u64);
    let mut analyses: Vec<Option<SolveAnalysis>> = solves.iter().map(|_| None).collect();
    batch::for_each(solves.iter().zip(&mut analyses), batch::default_threads(), |(solve, slot)| {
        *slot = SolveAnalysis::new(solve);
        bar.inc(1);
        true
    });
    bar.finish_and_clear();

    if arguments.json {
        let objects = solves.iter().zip(&analyses).map(|(solve, analysis)| {
            serde_json::to_string(&solve_json(solve, analysis.as_ref(), colours))
        });
        let objects = objects.collect::<Result<Vec<_>, _>>()?.join(",\n ");
        return Ok(console.write_json(&format!("[{objects}]\n"))?);
    }
    let cross = match arguments.cross {
        Some(colour) => CrossColour::Given(colours.face(colour)),
        None => CrossColour::Assumed(colours.white_face()),
    };
    let review = SessionReview::new(&analyses.into_iter().flatten().collect_vec(), cross);
    let title = t!(text, SessionReviewTitle, name = printable(&session.info.name));
    let report = format!("{title}\n{}\n", text.session_review_page(&review, colours, &database));
    Ok(console.write_untrusted(&report)?)
}

/// Returns the 3x3 session with the latest solve, among those that `--session` names or else among all.
fn find_session<'a>(
    database: &'a SolveDatabase,
    arguments: &ReviewArguments,
    text: &Text,
) -> Result<&'a Session, BadInputError> {
    let name = arguments.session.as_deref();
    let has_name = |session: &&Session| name.is_none_or(|name| name == session.info.name);
    let error = match name {
        _ if database.open_sessions().any(|session| has_name(&session)) => {
            t!(text, SessionReviewIs3x3)
        }
        Some(name) => t!(text, NoSuchSession, name),
        None => t!(text, NoSolvesYet),
    };
    // The JSON needs no times, so it can also be had for a named session of another 3x3 event, such as FMC.
    let is_any_event = arguments.json && name.is_some();
    let sessions = database.open_sessions().filter(has_name).filter(|session| {
        session_review::can_review(session)
            || is_any_event && session.info.scramble_type.puzzle() == Some(Puzzle::THREE)
    });
    sessions
        .max_by_key(|session| session.newest().map(Solve::sort_time))
        .ok_or(BadInputError(error))
}

fn solve_json<'a>(
    solve: &'a Solve,
    analysis: Option<&SolveAnalysis>,
    colours: ColourScheme,
) -> SolveJson<'a> {
    let with_moves = analysis.filter(|_| !solve.moves.is_empty());
    SolveJson {
        scramble: &solve.scramble,
        time: match solve.result.final_time() {
            Some(time) => Centis::from_duration(time).seconds().into(),
            None if solve.result.is_dnf() => "DNF".into(),
            None => Value::Null,
        },
        cross: analysis.map(|analysis| {
            colours.by_face().map(StickerColour::name).into_iter().zip(analysis.crosses).collect()
        }),
        method: with_moves.map(|analysis| analysis.method.name().map_or("unknown", Into::into)),
        stages: with_moves.map(|analysis| analysis.splits.iter().map(stage_json).collect()),
    }
}

fn stage_json(split: &Split) -> StageJson {
    let seconds = |time: Duration| time.as_millis() as Seconds / 1000.0;
    StageJson {
        name: stage_id(split.stage),
        done_as: split.name.map(stage_id),
        case: split.case.as_ref().map(|(case, _)| case.to_string()),
        moves: split.turns,
        time: seconds(split.time),
        looking: seconds(split.looking),
        turning: seconds(split.time - split.looking),
    }
}

fn stage_id(stage: SplitStage) -> String {
    match stage {
        SplitStage::Cross => "cross".into(),
        SplitStage::XCross(pairs) => format!("{}cross", "x".repeat(pairs)),
        SplitStage::EoCross => "eocross".into(),
        SplitStage::EoLine => "eoline".into(),
        SplitStage::Pair(number) => format!("pair-{number}"),
        SplitStage::Oll => "oll".into(),
        SplitStage::Coll => "coll".into(),
        SplitStage::Zbll => "zbll".into(),
        SplitStage::Pll => "pll".into(),
        SplitStage::FirstBlock | SplitStage::ZzBlock(1) => "first-block".into(),
        SplitStage::SecondBlock | SplitStage::ZzBlock(_) => "second-block".into(),
        SplitStage::Cmll => "cmll".into(),
        SplitStage::Lse => "lse".into(),
    }
}
