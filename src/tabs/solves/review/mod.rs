//! The review of one solve: a list of its stages, remarks and crosses, and a cube that follows the selected entry.

mod analysis;
mod commands;
pub mod view;

use itertools::Itertools;

use self::analysis::Analysis;
use crate::components::board::Playback;
use crate::components::replay::{Replay, ReplayCommand};
use crate::components::scroll;
use crate::context::{Context, ReviewStart};
use crate::cube::Sequence;
use crate::method::MoveIndex;
use crate::method::cases::Case;
use crate::method::review::{Remark, StageReview};
use crate::method::splits::{Reconstruction, SolveMethod};
use crate::method::transcript::{Transcript, evenly_timed};
use crate::puzzle::Moves;

pub use commands::SolveReviewCommand;

#[derive(Debug)]
pub struct SolveReviewScreen {
    pub replay: Replay,
    replay_source: ReplaySource,
    transcript: Transcript,
    analysis: Analysis,
    /// The part of the list in which the selection starts.
    start: ReviewStart,
    /// `None` until that part has been analysed.
    selected: Option<ReviewEntry>,
    list_scroll: scroll::ListScroll,
}

/// A line of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewEntry {
    Heading(ReviewSection),
    /// A line of a pasted reconstruction, by its index in the transcript.
    Step(usize),
    /// One of the remarks that cost most, repeated at the top. It has the same index as the remark.
    Highlight(usize),
    /// An index into the solve's splits.
    Stage(usize),
    /// An index into the review's remarks.
    Remark(usize),
    /// An index into the analysis's crosses.
    Cross(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewSection {
    /// The lines of a pasted reconstruction.
    Steps,
    Highlights,
    Stages,
    /// The remarks on a solve that has no stages.
    Remarks,
    Crosses,
    XCrosses,
}

/// Which moves the replay holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReplaySource {
    Solve,
    /// Better moves, which branch off the solve at this move.
    Better(MoveIndex),
}

impl ReviewEntry {
    fn is_heading(self) -> bool {
        matches!(self, ReviewEntry::Heading(_))
    }

    fn is_cross(self) -> bool {
        matches!(self, ReviewEntry::Cross(_))
    }
}

impl SolveReviewScreen {
    pub fn new(transcript: Transcript, start: ReviewStart) -> SolveReviewScreen {
        SolveReviewScreen {
            replay: Replay::paused(transcript.reconstruction.clone()),
            replay_source: ReplaySource::Solve,
            analysis: Analysis::new(),
            start: if transcript.reconstruction.moves.is_empty() {
                ReviewStart::Crosses
            } else {
                start
            },
            selected: None,
            list_scroll: scroll::ListScroll::default(),
            transcript,
        }
    }

    /// The trainer, where an algorithm is chosen, is on another tab.
    pub fn on_show(&mut self, ctx: &Context) {
        if self.analysis.is_outdated(ctx) {
            (self.analysis, self.selected) = (Analysis::new(), None);
        }
    }

    pub fn after_input(&mut self, ctx: &mut Context) {
        if self.analysis.poll(&self.transcript, self.start, ctx).is_err() {
            ctx.notify_job_failed();
        }
        if self.selected.is_none() {
            self.select_start(ctx);
        }
    }

    /// Whether the moves have real times. Those of a pasted reconstruction do not.
    fn is_timed(&self) -> bool {
        self.transcript.stored_solve().is_some()
    }

    fn has_3x3_moves(&self) -> bool {
        self.transcript.as_3x3().is_some() && !self.transcript.reconstruction.moves.is_empty()
    }

    fn entries(&self) -> Vec<ReviewEntry> {
        use ReviewEntry::{Cross, Heading, Highlight, Remark, Stage, Step};
        let Analysis { review, highlights, crosses, .. } = &self.analysis;
        let solve = &self.transcript.reconstruction;
        let mut entries = Vec::new();
        let mut add = |section, lines: Vec<ReviewEntry>| {
            if !lines.is_empty() {
                entries.push(Heading(section));
                entries.extend(lines);
            }
        };
        if !solve.splits.is_empty() {
            add(ReviewSection::Highlights, highlights.iter().copied().map(Highlight).collect());
        }
        add(ReviewSection::Steps, (0..self.transcript.lines().len()).map(Step).collect());
        if let Some(review) = review {
            let remarks_on = |split| {
                review.remarks.iter().positions(move |remark| remark.split == split).map(Remark)
            };
            let stage = |split| std::iter::once(Stage(split)).chain(remarks_on(Some(split)));
            add(
                ReviewSection::Stages,
                solve.named_splits().flat_map(|(split, _)| stage(split)).collect(),
            );
            add(ReviewSection::Remarks, remarks_on(None).collect());
        }
        // Roux has no cross, so it gets them only on request.
        if matches!(solve.method, SolveMethod::Roux(_)) && self.start != ReviewStart::Crosses {
            return entries;
        }
        for (section, is_xcross) in
            [(ReviewSection::Crosses, false), (ReviewSection::XCrosses, true)]
        {
            let indices = crosses.iter().positions(|cross| cross.is_xcross == is_xcross);
            add(section, indices.map(Cross).collect());
        }
        entries
    }

    fn remark(&self, entry: ReviewEntry) -> Option<&Remark> {
        let (ReviewEntry::Highlight(index) | ReviewEntry::Remark(index)) = entry else {
            return None;
        };
        self.analysis.review.as_ref()?.remarks.get(index)
    }

    /// The index of the split that an entry is about.
    fn split_index(&self, entry: ReviewEntry) -> Option<usize> {
        if let ReviewEntry::Stage(split) = entry { Some(split) } else { self.remark(entry)?.split }
    }

    /// The case of an entry's stage. A step of a pasted reconstruction belongs to the stage that has its middle move.
    fn case(&self, entry: ReviewEntry) -> Option<Case> {
        let splits = &self.transcript.reconstruction.splits;
        let split = if let ReviewEntry::Step(step) = entry {
            let moves = &self.transcript.lines()[step].moves;
            splits.iter().find(|split| split.moves.contains(&moves.start.midpoint(moves.end)))?
        } else {
            &splits[self.split_index(entry)?]
        };
        split.case.as_ref().map(|(case, _)| *case)
    }

    fn stage(&self, split: usize) -> Option<&StageReview> {
        self.analysis.review.as_ref()?.stages.get(split)
    }

    /// The point in the solve that the cube jumps to when the entry is selected.
    fn move_index(&self, entry: ReviewEntry) -> MoveIndex {
        match entry {
            ReviewEntry::Step(step) => self.transcript.lines()[step].moves.start,
            ReviewEntry::Stage(split) => self.stage(split).map_or(0, |stage| stage.start),
            _ => self.remark(entry).map_or(0, |remark| remark.move_index),
        }
    }

    /// Better moves for an entry, and where they start. A remark that has none uses its stage's.
    fn better_moves(&self, entry: ReviewEntry) -> Option<(MoveIndex, &Sequence)> {
        if let ReviewEntry::Cross(index) = entry {
            return Some((0, &self.analysis.crosses.get(index)?.moves));
        }
        if let Some(Remark { move_index, easier: Some(easier), .. }) = self.remark(entry) {
            return Some((*move_index, &easier.moves));
        }
        let stage = self.stage(self.split_index(entry)?)?;
        Some((stage.start, &stage.easier.as_ref()?.moves))
    }

    fn select(&mut self, entry: ReviewEntry, ctx: &Context) {
        self.selected = Some(entry);
        if entry.is_cross() {
            return self.load_better_moves();
        }
        if self.replay_source != ReplaySource::Solve {
            self.replay_source = ReplaySource::Solve;
            self.replay = Replay::paused(self.transcript.reconstruction.clone());
        }
        self.replay.run(ReplayCommand::GoTo(self.move_index(entry)), ctx);
        self.replay.playback = Playback::at_rest(self.replay.history.state());
    }

    /// Selects the first entry of the part that `start` names, unless that part is still being analysed.
    fn select_start(&mut self, ctx: &Context) {
        let is_candidate = |entry: &ReviewEntry| match (self.start, entry) {
            (_, ReviewEntry::Heading(_)) => false,
            (ReviewStart::Start, ReviewEntry::Cross(_)) => self.analysis.review.is_some(),
            // A pasted solve is read from its first step, whether or not its highlights have been found yet.
            (ReviewStart::Start, ReviewEntry::Highlight(_)) => self.transcript.lines().is_empty(),
            (ReviewStart::Start, _) => true,
            (ReviewStart::Crosses, entry) => entry.is_cross(),
        };
        if let Some((line, entry)) = self.entries().into_iter().find_position(is_candidate) {
            self.list_scroll.set_first_line(if entry.is_cross() {
                line.saturating_sub(1)
            } else {
                0
            });
            self.select(entry, ctx);
        }
    }

    /// Puts the selected entry's better moves in the replay.
    fn load_better_moves(&mut self) {
        let better = self.selected.and_then(|entry| self.better_moves(entry));
        let Some((branch, moves)) = better else { return };
        self.replay = Replay::paused(Reconstruction {
            start: self.transcript.reconstruction.state_at(branch),
            moves: evenly_timed(&Moves::from(moves.clone())),
            method: SolveMethod::Unknown,
            splits: Vec::new(),
        });
        self.replay_source = ReplaySource::Better(branch);
    }
}
