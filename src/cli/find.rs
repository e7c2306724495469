//! `twistack find`: prints algorithms for a case, the easiest to turn first.

use std::io::Write;

use anyhow::{Result, anyhow, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::arguments::PuzzleArguments;
use super::console::{BadInputError, Console};
use super::values::ValueError;
use crate::cube::{Cube, Size};
use crate::event::Goal;
use crate::method::find::{self, FindError, FindRequest, Found};
use crate::puzzle::{Notation, PuzzleState};
use crate::solver::Cancel;
use crate::text::{Phrase, t};

#[derive(Debug, Args)]
pub struct FindArguments {
    #[arg(help = Phrase::ArgFindSetup)]
    setup: String,
    #[arg(long, value_name = "G", default_value = "solved", help = Phrase::ArgFindGoal)]
    #[arg(ignore_case = true, value_parser = goal_parser())]
    goal: Goal,
    #[arg(long, value_name = "LAYERS", help = Phrase::ArgFindTurns)]
    turns: Option<String>,
    #[arg(long, value_name = "K", default_value = "5", value_parser = count, help = Phrase::ArgFindCount)]
    count: usize,
    #[command(flatten)]
    puzzle_args: PuzzleArguments,
}

fn goal_parser() -> impl TypedValueParser<Value = Goal> {
    let goals = || Goal::VARIANTS.iter().copied();
    PossibleValuesParser::new(goals().map(<&str>::from)).try_map(move |name| {
        goals().find(|&goal| name.eq_ignore_ascii_case(goal.into())).ok_or("no such value")
    })
}

fn count(value: &str) -> Result<usize, ValueError> {
    let count = value.parse().ok().filter(|count| (1..=find::MAX_COUNT).contains(count));
    count.ok_or(ValueError::Other(Phrase::ValueBadFindCount))
}

pub fn run(arguments: &FindArguments, console: &mut Console) -> Result<()> {
    let text = &*console.text;
    let puzzle = arguments.puzzle_args.puzzle();
    let size = puzzle.size().filter(|size| *size <= Size::THREE);
    let size = size.ok_or_else(|| BadInputError(t!(text, FindNeedsSmallCube)))?;
    let (goal, goal_name) = (arguments.goal, <&str>::from(arguments.goal));
    if !Goal::all_for(size).contains(&goal) {
        bail!(BadInputError(t!(text, FindGoalNotFor2x2, goal = goal_name)));
    }
    let setup =
        console.parse_moves(&arguments.setup, &PuzzleState::solved(puzzle), Notation::Sign)?;
    let request = FindRequest {
        case: Cube::solved(size).after(&setup.to_sequence()),
        goal,
        layers: arguments
            .turns
            .as_ref()
            .map(|turns| text.parse_layers(turns, size).map_err(BadInputError))
            .transpose()?,
        count: arguments.count,
    };
    let found = find::find(&request, &Cancel::default()).map_err(|error| {
        let message = text.find_error(error, goal, request.layers.as_ref());
        if error == FindError::AlreadyReached {
            BadInputError(message).into()
        } else {
            anyhow!(message)
        }
    })?;
    for Found { moves, effort } in found {
        writeln!(console.out, "{moves} // {effort}")?;
    }
    Ok(())
}
