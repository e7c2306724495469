//! One solve under review: a list of what there is to say, and a cube that goes to the selected line.

mod analysis;
mod commands;
pub mod view;

use itertools::Itertools;

use crate::components::board::Playback;
use crate::components::replay::{Replay, ReplayCommand};
use crate::components::scroll::Window;
use crate::context::{AppCommand, Context, ReviewStart};
use crate::cube::Sequence;
use crate::method::MoveIndex;
use crate::method::review::{Remark, StageReview};
use crate::method::splits::{Reconstruction, SolveMethod};
use crate::method::transcript::{Transcript, evenly_timed};
use crate::puzzle::Moves;

pub use analysis::{CrossLine, Findings};

#[derive(Debug)]
pub struct Viewer {
    pub transcript: Transcript,
    pub findings: Findings,
    /// `None` until the part that it opens on is worked out.
    pub selected: Option<Entry>,
    pub window: Window,
    pub replay: Replay,
    pub showing: Showing,
    opening: ReviewStart,
}

/// A line of the list. A number is a place among its kind, and for a lead that of its remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Heading(Section),
    Note(usize),
    Lead(usize),
    Stage(usize),
    Remark(usize),
    Cross(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Leads,
    Stages,
    /// Of a solve that has no stages.
    Remarks,
    Crosses,
    ExtendedCrosses,
}

/// Whose moves the cube has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Solve,
    /// Other moves, from this place in the solve.
    Better(MoveIndex),
}

#[derive(Clone, Debug)]
pub enum ViewerCommand {
    Select(Entry),
    GoTo(ReviewStart),
    PlayBetter,
    Replay(ReplayCommand),
    App(AppCommand),
}

impl Entry {
    pub fn is_heading(self) -> bool {
        matches!(self, Entry::Heading(_))
    }
}

impl Viewer {
    pub fn new(transcript: Transcript, opening: ReviewStart) -> Viewer {
        let has_moves = !transcript.solve.moves.is_empty();
        Viewer {
            findings: Findings::new(),
            selected: None,
            window: Window::default(),
            replay: Replay::paused(transcript.solve.clone()),
            showing: Showing::Solve,
            opening: if has_moves { opening } else { ReviewStart::Crosses },
            transcript,
        }
    }

    pub fn entries(&self) -> Vec<Entry> {
        let solve = &self.transcript.solve;
        let mut entries: Vec<Entry> = (0..self.transcript.lines().len()).map(Entry::Note).collect();
        let mut add = |section, lines: Vec<Entry>| {
            if !lines.is_empty() {
                entries.push(Entry::Heading(section));
                entries.extend(lines);
            }
        };
        if let Some(review) = &self.findings.review {
            let remarks_on = |split| {
                review.remarks.iter().positions(move |it| it.split == split).map(Entry::Remark)
            };
            let stage = |split| std::iter::once(Entry::Stage(split)).chain(remarks_on(Some(split)));
            if !solve.splits.is_empty() {
                add(Section::Leads, self.findings.leads.iter().copied().map(Entry::Lead).collect());
            }
            add(Section::Stages, (0..solve.splits.len()).flat_map(stage).collect());
            add(Section::Remarks, remarks_on(None).collect());
        }
        for section in [Section::Crosses, Section::ExtendedCrosses] {
            let is_extended = section == Section::ExtendedCrosses;
            let lines = self
                .findings
                .crosses
                .iter()
                .flatten()
                .positions(|line| line.is_extended == is_extended);
            add(section, lines.map(Entry::Cross).collect());
        }
        entries
    }

    /// The entries that can be selected.
    pub fn rows(&self) -> Vec<Entry> {
        self.entries().into_iter().filter(|entry| !entry.is_heading()).collect()
    }

    pub fn remark(&self, entry: Entry) -> Option<&Remark> {
        let (Entry::Lead(place) | Entry::Remark(place)) = entry else { return None };
        self.findings.review.as_ref()?.remarks.get(place)
    }

    pub fn cross(&self, place: usize) -> Option<&CrossLine> {
        self.findings.crosses.as_ref()?.get(place)
    }

    /// The place of the split that an entry is about.
    pub fn split_of(&self, entry: Entry) -> Option<usize> {
        if let Entry::Stage(split) = entry { Some(split) } else { self.remark(entry)?.split }
    }

    pub fn stage(&self, split: usize) -> Option<&StageReview> {
        self.findings.review.as_ref()?.stages.get(split)
    }

    fn moment(&self, entry: Entry) -> MoveIndex {
        match entry {
            Entry::Heading(_) | Entry::Cross(_) => None,
            Entry::Note(place) => Some(self.transcript.lines()[place].moves.start),
            Entry::Stage(split) => self.stage(split).map(|stage| stage.start),
            Entry::Lead(_) | Entry::Remark(_) => self.remark(entry).map(|remark| remark.move_index),
        }
        .unwrap_or(0)
    }

    /// Other moves for an entry, and where they start. A remark without its own has those of its stage.
    pub fn better(&self, entry: Entry) -> Option<(MoveIndex, &Sequence)> {
        if let Entry::Cross(place) = entry {
            return Some((0, &self.cross(place)?.moves));
        }
        let own = self
            .remark(entry)
            .and_then(|remark| Some((remark.move_index, remark.better.as_ref()?)));
        own.or_else(|| {
            let stage = self.stage(self.split_of(entry)?)?;
            Some((stage.start, stage.shortest.as_ref()?))
        })
    }

    /// From solved to the cube on screen.
    fn way_here(&self) -> Option<Moves> {
        let branch = match self.showing {
            Showing::Solve => 0,
            Showing::Better(at) => at,
        };
        let before =
            self.transcript.scramble.as_ref()?.followed_by(&self.transcript.solve.turns(0..branch));
        Some(before.followed_by(&self.replay.history.turns()))
    }

    fn select(&mut self, entry: Entry, ctx: &Context) {
        self.selected = Some(entry);
        if let Entry::Cross(_) = entry {
            return self.show_better();
        }
        if self.showing != Showing::Solve {
            self.showing = Showing::Solve;
            self.replay = Replay::paused(self.transcript.solve.clone());
        }
        self.replay.run(ReplayCommand::GoTo(self.moment(entry)), ctx);
        self.replay.playback = Playback::still(self.replay.history.state());
    }

    fn show_better(&mut self) {
        let Some((at, moves)) = self.selected.and_then(|entry| self.better(entry)) else { return };
        let moves = evenly_timed(&Moves::from(moves.clone()));
        let start = self.transcript.solve.state_at(at);
        self.replay = Replay::paused(Reconstruction {
            start,
            moves,
            method: SolveMethod::Unknown,
            splits: Vec::new(),
        });
        self.showing = Showing::Better(at);
    }

    /// Once that part is worked out.
    fn open(&mut self, ctx: &Context) {
        let entries = self.entries();
        let is_first = |entry: &Entry| match (self.opening, entry) {
            (_, Entry::Heading(_)) => false,
            (ReviewStart::Start, Entry::Cross(_)) => self.findings.review.is_some(),
            (ReviewStart::Start, _of_the_solve) => true,
            (ReviewStart::Crosses, entry) => matches!(entry, Entry::Cross(_)),
        };
        if let Some((line, &entry)) = entries.iter().find_position(|entry| is_first(entry)) {
            self.window.start_at(line.saturating_sub(1));
            self.select(entry, ctx);
        }
    }

    pub fn run(&mut self, command: ViewerCommand, ctx: &mut Context) {
        match command {
            ViewerCommand::Select(entry) => self.select(entry, ctx),
            ViewerCommand::GoTo(opening) => {
                self.opening = opening;
                self.selected = None;
            }
            ViewerCommand::PlayBetter => {
                self.show_better();
                self.replay.run(ReplayCommand::Play, ctx);
            }
            ViewerCommand::Replay(command) => {
                self.replay.run(command, ctx);
                self.follow_notes();
                // A pasted reconstruction is played a line at a time.
                self.replay.stop = match self.selected {
                    Some(Entry::Note(place)) => {
                        let mut ends =
                            self.transcript.lines()[place..].iter().map(|note| note.moves.end);
                        ends.find(|&end| end > self.replay.history.position()).unwrap_or(0)
                    }
                    _played_to_the_end => self.replay.solve.moves.len(),
                };
            }
            ViewerCommand::App(command) => ctx.send_to_app(command),
        }
    }

    /// The selected line is the one with the move that was made last, or while playing, with the next.
    fn follow_notes(&mut self) {
        let Some(Entry::Note(selected)) = self.selected else { return };
        let notes = self.transcript.lines();
        let made = self.replay.history.position();
        let current = if self.replay.timer.is_running() { made } else { made.saturating_sub(1) };
        if self.replay.timer.is_running() || notes[selected].moves.start != made {
            self.selected = Some(Entry::Note(
                notes.iter().position(|note| note.moves.contains(&current)).unwrap_or(selected),
            ));
        }
    }

    pub fn follow_up(&mut self, ctx: &mut Context) {
        if self.findings.work_on(&self.transcript, self.opening, ctx).is_err() {
            ctx.notify_job_failed();
        }
        if self.selected.is_none() {
            self.open(ctx);
        }
    }
}
