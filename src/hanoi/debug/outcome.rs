//! Whether one run of a program was right, and if not, how near it came.

use super::run::{Failure, FailureKind, Run};
use crate::hanoi::check::{
    Findings, Goal, InputError, LabelPattern, LineNumber, MoveNumber, Verdict, check_moves,
};
use crate::hanoi::{DiskCount, MoveCount};

/// The towers that a program has to solve before it is called right.
pub const TESTED_DISKS: [DiskCount; 6] =
    [DiskCount(3), DiskCount(4), DiskCount(1), DiskCount(2), DiskCount(5), DiskCount(6)];
/// With fewer disks, output in an unknown language has too few lines to be read.
const MIN_READABLE_DISKS: DiskCount = DiskCount(3);

/// A title, a prompt and a farewell.
const USUAL_SKIPPED_LINES: LineNumber = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// The tower is too small for this output to be read, so it shows nothing either way.
    Unknown,
    Wrong,
}

/// A larger value is nearer to a right program. The fields are compared in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    compiles: bool,
    pub right_moves: MoveNumber,
    has_right_length: bool,
    pub ends: bool,
    has_right_count: bool,
    has_right_labels: bool,
}

/// What the output has beside its moves. An edit must not make a program right by dropping a wrong count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Features {
    has_count: bool,
    /// An online judge wants the count before the moves, so an edit should leave it there.
    is_count_first: bool,
    has_labels: bool,
    is_repeated: bool,
    has_known_goal: bool,
    has_stray_numbers: bool,
    /// The lines that are not moves, apart from a printed `None`. This is `None` if the output could not be read.
    skipped_lines: Option<LineNumber>,
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub grade: Grade,
    pub progress: Progress,
    pub features: Features,
}

impl Features {
    /// A program that crashed shows its features only as its errors are mended, so they are gathered along the way.
    pub fn with(self, later: Features) -> Features {
        if self.skipped_lines.is_none() {
            return later;
        }
        Features {
            has_count: self.has_count || later.has_count,
            has_labels: self.has_labels || later.has_labels,
            ..self
        }
    }

    pub fn includes(self, original: Features) -> bool {
        self.has_count >= original.has_count
            && self.has_labels >= original.has_labels
            && self.has_known_goal >= original.has_known_goal
            && self.is_repeated <= original.is_repeated
    }

    /// How untidy the output is. An edit can get rid of a wrong move by garbling its line, or get the count right by
    /// garbling the numbers of the steps, so of two edits that work the tidier is better.
    pub fn untidiness(self, original: Features) -> LineNumber {
        let expected = original.skipped_lines.unwrap_or(USUAL_SKIPPED_LINES);
        self.skipped_lines.unwrap_or(0).saturating_sub(expected)
            + LineNumber::from(self.has_stray_numbers)
            + LineNumber::from(original.is_count_first && !self.is_count_first)
    }
}

impl Outcome {
    pub fn of(run: &Run, goal: Goal) -> Outcome {
        Outcome::new(&check_moves(&run.output, goal), run, goal)
    }

    pub fn new(check: &Result<Findings, InputError>, run: &Run, goal: Goal) -> Outcome {
        let compiles = !matches!(run.failure, Some(Failure { kind: FailureKind::Syntax, .. }));
        let ends = run.failure.is_none();
        let Ok(findings) = check else {
            let is_too_short = goal.disks < MIN_READABLE_DISKS && ends && !run.output.is_empty();
            return Outcome {
                grade: if is_too_short { Grade::Unknown } else { Grade::Wrong },
                progress: Progress { compiles, ends, ..Progress::default() },
                features: Features::default(),
            };
        };
        let Findings { input, mislabel, miscount, .. } = findings;
        // Some programs number their disks from the largest, on purpose.
        let has_right_labels =
            mislabel.as_ref().is_none_or(|wrong| wrong.pattern == Some(LabelPattern::LargestFirst));
        let skipped = input.skipped.as_ref().map_or(0, |(lines, _)| *lines);
        let is_clean = ends && has_right_labels && run.line_of_none().is_none();
        let is_right = is_clean && findings.verdict == Verdict::Shortest;
        Outcome {
            grade: if is_right { Grade::Right } else { Grade::Wrong },
            progress: Progress {
                compiles,
                right_moves: findings.played.matching,
                has_right_length: MoveCount::from(input.moves) == *findings.solution.count(),
                ends,
                has_right_count: miscount.is_none(),
                has_right_labels,
            },
            features: Features {
                has_count: input.count.is_some(),
                is_count_first: input.count.as_ref().is_some_and(|count| {
                    input.first_move.as_ref().is_none_or(|first| count.line < first.line)
                }),
                has_labels: input.first_label.is_some(),
                is_repeated: input.reading.is_repeated,
                has_known_goal: input.moves > 0 && !input.reading.is_goal_assumed,
                has_stray_numbers: input.reading.has_stray_numbers,
                skipped_lines: Some(skipped.saturating_sub(run.line_of_none().is_some().into())),
            },
        }
    }
}
