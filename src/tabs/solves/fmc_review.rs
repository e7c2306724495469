//! The review of a fewest-moves attempt: a list of its lines and of what it missed, and the cube after the selected one.

use itertools::Itertools;

use crate::components::list;
use crate::components::scroll::ListScroll;
use crate::context::input::{Action, Bindings, FooterRank, RowIndex};
use crate::context::{AppCommand, Context, JobHandle, Rejection, WorkerId};
use crate::cube::{Sequence, Size};
use crate::method::cube3::concat;
use crate::method::fmc_review::{FmcAttemptSheet, SkeletonReview, StepsReview};
use crate::method::worksheet::{self, Progress, Worksheet, step_moves};
use crate::solver::fmc::{Finish, MAX_INSERTION_LENGTH, Side, Step};
use crate::text::{Phrase, Text, printable, t};
use crate::timing::{Solve, SolveResult};

#[derive(Debug)]
pub struct FmcReview {
    /// `None` while a pasted write-up is shown in place of the attempt.
    pub result: Option<SolveResult>,
    pub sheet: FmcAttemptSheet,
    worksheet: Worksheet,
    /// Each is `None` until its job has finished. A sheet may have no skeleton.
    steps: Option<StepsReview>,
    skeleton: Option<Option<SkeletonReview>>,
    /// An index into the rows that are not headings.
    pub selected: RowIndex,
    pub scroll: ListScroll,
    job: JobHandle<Part, Finished>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Steps,
    Skeleton,
}

#[derive(Debug)]
enum Finished {
    Steps(Box<StepsReview>),
    Skeleton(Option<SkeletonReview>),
}

pub struct Section {
    pub heading: String,
    pub rows: Vec<ReviewRow>,
}

pub struct ReviewRow {
    pub text: String,
    /// Goes at the right, as a move count does.
    pub note: String,
    /// The cube that the row shows.
    pub progress: Progress,
    pub side: Side,
}

#[derive(Clone, Debug)]
pub enum FmcReviewCommand {
    Select(RowIndex),
    /// Reviews another write-up for the same scramble.
    Paste(Vec<String>),
    App(AppCommand),
}

impl FmcReview {
    pub fn new(solve: &Solve, scramble: Sequence) -> FmcReview {
        let written = solve.worksheet.as_deref().unwrap_or(solve.result.solution());
        let lines = written.lines().take(worksheet::MAX_LINES).map(String::from).collect();
        FmcReview::of_sheet(Some(solve.result.clone()), FmcAttemptSheet { scramble, lines })
    }

    fn of_sheet(result: Option<SolveResult>, sheet: FmcAttemptSheet) -> FmcReview {
        FmcReview {
            result,
            worksheet: Worksheet::new(&sheet.lines, &sheet.scramble),
            sheet,
            steps: None,
            skeleton: None,
            selected: 0,
            scroll: ListScroll::default(),
            job: JobHandle::new(WorkerId::SolveReview),
        }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// The steps come first, because every attempt has them.
    pub fn after_input(&mut self, ctx: &mut Context) {
        match self.job.poll(&mut ctx.jobs) {
            Ok(Some((_, Finished::Steps(steps)))) => self.steps = Some(*steps),
            Ok(Some((_, Finished::Skeleton(skeleton)))) => self.skeleton = Some(skeleton),
            Ok(None) => {}
            Err(_) => ctx.notify_job_failed(),
        }
        let part = match (&self.steps, &self.skeleton) {
            (None, _) => Part::Steps,
            (_, None) => Part::Skeleton,
            _ => return,
        };
        let sheet = self.sheet.clone();
        self.job.submit(part, &mut ctx.jobs, move |part, cancel| match part {
            Part::Steps => Some(Finished::Steps(Box::new(sheet.review_steps(cancel)?))),
            Part::Skeleton => Some(Finished::Skeleton(sheet.review_skeleton(cancel))),
        });
    }

    pub fn sections(&self, text: &Text) -> Vec<Section> {
        let mut sections = vec![
            Section { heading: t!(text, FmcYours), rows: self.own_rows() },
            Section {
                heading: t!(text, FmcHandedIn),
                rows: self.handed_in().into_iter().collect(),
            },
        ];
        sections.retain(|section| !section.rows.is_empty());
        sections.extend(self.skeleton.iter().flatten().map(|skeleton| insertions(skeleton, text)));
        let Some(steps) = &self.steps else { return sections };
        let start = &Progress::default();
        if let Some((eo, drs)) = steps.own_eo.as_ref().filter(|(_, drs)| !drs.is_empty()) {
            let rows = drs.iter().map(|dr| step_row(eo, std::slice::from_ref(dr))).collect();
            let inverse = (!eo.inverse.is_empty()).then(|| format!("({})", eo.inverse));
            let moves = [eo.normal.to_string()].into_iter().chain(inverse).join(" ");
            sections
                .push(Section { heading: t!(text, FmcDrsFromYourEo, moves = moves.trim()), rows });
        }
        let rows = steps.missed_drs.iter().map(|steps| step_row(start, steps)).collect_vec();
        sections
            .extend((!rows.is_empty()).then(|| Section { heading: t!(text, FmcMissedDrs), rows }));
        let rows =
            steps.missed_eos.iter().map(|eo| step_row(start, std::slice::from_ref(eo))).collect();
        let heading = t!(text, FmcMissedEos, found = steps.eos_found, count = steps.eo_count);
        sections.push(Section { heading, rows });
        let ends = (0..steps.solution.len()).filter(|&step| !steps.solution[step].moves.is_empty());
        let lines =
            worksheet::write_up(&steps.solution, &self.sheet.scramble).into_iter().zip(ends);
        let rows = lines.map(|(line, step)| {
            let (text, note) = line.rsplit_once(' ').unwrap_or_default();
            ReviewRow {
                text: text.into(),
                note: note.into(),
                ..step_row(start, &steps.solution[..=step])
            }
        });
        sections.push(Section { heading: t!(text, FmcComputers), rows: rows.collect() });
        sections
    }

    fn own_rows(&self) -> Vec<ReviewRow> {
        let best = self.worksheet.best_try(&self.sheet.scramble);
        let lines = self.sheet.lines[best.clone()].iter().zip(&self.worksheet.lines[best]);
        let row = |(written, line): (&String, &worksheet::WorksheetLine)| ReviewRow {
            text: printable(written.trim()),
            note: line
                .count
                .map(|count| count.to_string())
                .filter(|count| !written.contains(count))
                .unwrap_or_default(),
            progress: line.progress.clone(),
            side: worksheet::side_at_end(written),
        };
        lines.filter(|(written, _)| !written.trim().is_empty()).map(row).collect()
    }

    /// The solution as it was assembled from the sheet, unless the sheet is nothing more than that.
    fn handed_in(&self) -> Option<ReviewRow> {
        let solution = self.result.as_ref()?.solution();
        let moves = Sequence::parse(solution, Size::THREE).ok()?;
        (!moves.is_empty() && self.sheet.lines != [solution]).then(|| ReviewRow {
            text: moves.to_string(),
            note: String::new(),
            progress: Progress { normal: moves.to_face_turns(), ..Progress::default() },
            side: Side::Normal,
        })
    }

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, FmcReviewCommand> {
        let mut bindings = ctx.bindings();
        let sections = self.sections(&ctx.text);
        let count = sections.iter().map(|section| section.rows.len()).sum();
        bindings.include(
            list::bindings(self.selected, count, FooterRank::Main, ctx),
            FmcReviewCommand::Select,
        );
        let copy = move || {
            // The copy is a worksheet again, so a note has to be a comment.
            let row = |row: &ReviewRow| {
                let mark = if row.note.is_empty() || row.text.contains("//") { "" } else { "// " };
                format!("{} {mark}{}", row.text.replace(" · ", " "), row.note).trim_end().to_owned()
            };
            let section = |section: &Section| {
                [format!("// {}", section.heading)]
                    .into_iter()
                    .chain(section.rows.iter().map(row))
                    .join("\n")
            };
            let all = [self.sheet.scramble.to_string()]
                .into_iter()
                .chain(sections.iter().map(section))
                .join("\n\n");
            Ok(FmcReviewCommand::App(AppCommand::Copy(all)))
        };
        bindings
            .try_action(Action::Copy, copy)
            .label(Phrase::FooterCopy)
            .about(Phrase::BindingCopyReview);
        bindings.paste(|pasted| match worksheet::fits(pasted.lines()) {
            true => Ok(FmcReviewCommand::Paste(pasted.lines().map(String::from).collect())),
            false => Err(Rejection::Reason(ctx.text.worksheet_limit())),
        });
        bindings
    }

    pub fn run(&mut self, command: FmcReviewCommand, ctx: &mut Context) {
        match command {
            FmcReviewCommand::Select(row) => self.selected = row,
            FmcReviewCommand::Paste(lines) => {
                *self = FmcReview::of_sheet(
                    None,
                    FmcAttemptSheet { scramble: self.sheet.scramble.clone(), lines },
                );
            }
            FmcReviewCommand::App(command) => ctx.send_to_app(command),
        }
    }
}

/// A row for steps that follow `start`. Its note has the last step's name and the moves in all.
fn step_row(start: &Progress, steps: &[Step]) -> ReviewRow {
    let progress = start.followed_by(&Progress::from_steps(steps));
    let total = progress.move_count();
    ReviewRow {
        text: steps.iter().filter(|step| !step.moves.is_empty()).map(step_moves).join(" · "),
        note: steps.last().map(|step| format!("{} ({total})", step.kind)).unwrap_or_default(),
        side: steps.last().map(|step| step.side).unwrap_or_default(),
        progress,
    }
}

fn insertions(review: &SkeletonReview, text: &Text) -> Section {
    let [corners, edges] = review.unsolved;
    let left = [(corners, 'c'), (edges, 'e')].into_iter().filter(|(count, _)| *count > 0);
    let left = left.map(|(count, kind)| format!("{count}{kind}")).join("");
    let length = review.skeleton.len();
    let rows = review.finishes.iter().flat_map(insertion_rows);
    let heading = match review.finishes.is_empty() {
        true => t!(text, FmcNoInsertion, left, limit = MAX_INSERTION_LENGTH),
        false => t!(text, FmcInsertions, left, length),
    };
    Section { heading, rows: rows.collect() }
}

/// Two rows for each insertion: the skeleton with a mark, and the moves that the mark stands for.
fn insertion_rows(finish: &Finish) -> Vec<ReviewRow> {
    let row = |text, note, normal| ReviewRow {
        text,
        note,
        progress: Progress { normal, inverse: Sequence::default() },
        side: Side::Normal,
    };
    let rows = finish.insertions().zip(['*', '+']).flat_map(|(insertion, mark)| {
        let skeleton = concat(&[&insertion.before, &insertion.after]);
        let (moves, total) = (insertion.moves.len(), insertion.result.len());
        let cancelled = skeleton.len() + moves - total;
        let count = worksheet::MoveCount { moves, cancelled, total };
        let marked = format!("{} {mark} {}", insertion.before, insertion.after).trim().into();
        [
            row(marked, String::new(), skeleton),
            row(
                format!("{mark} = {}", insertion.moves),
                count.to_string(),
                insertion.result.clone(),
            ),
        ]
    });
    rows.collect()
}
