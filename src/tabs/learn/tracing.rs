//! The tracing drill: the user reads a cube's blindfold memo and types it, against the clock.

use std::time::{Duration, Instant};

use crate::components::memo_entry::{MemoCommand, MemoEntry};
use crate::context::Context;
use crate::context::input::{Action, Bindings, InvokedBy};
use crate::cube::random::{ScrambleLength, SeededRng, random_moves};
use crate::cube::{Cube, Sequence, Size};
use crate::method::blindfold::{MemoScheme, PieceKind, Verdict};
use crate::settings::Key;
use crate::text::Phrase;
use crate::timing::{Millis, Record, TrainerAttempt};

/// The drill's attempts are stored like those of a case in the trainer, under this name.
pub const STORED_NAME: &str = "tracing";
/// This many random moves leave a cube about as hard to trace as a random state.
const SCRAMBLE_MOVES: usize = 25;

#[derive(Debug)]
pub struct Tracing {
    pub scramble: Sequence,
    pub entry: MemoEntry,
    shown_at: Instant,
    /// The time taken, once the memo has been checked.
    pub time: Option<Duration>,
}

#[derive(Clone, Debug)]
pub enum TracingCommand {
    Entry(MemoCommand),
    /// Checks the memo as it stands, and shows the right one.
    Check,
    Next,
}

impl Tracing {
    pub fn new(rng: &mut SeededRng, ctx: &Context) -> Tracing {
        let length = ScrambleLength::new(SCRAMBLE_MOVES);
        let scramble =
            length.map(|length| random_moves(Size::THREE, length, rng)).unwrap_or_default();
        let entry = MemoEntry::new(Cube::solved(Size::THREE).after(&scramble));
        Tracing { scramble, entry, shown_at: ctx.now, time: None }
    }

    pub fn is_right(&self, ctx: &Context) -> bool {
        let scheme = &MemoScheme::new(&ctx.settings);
        PieceKind::ALL
            .iter()
            .all(|&kind| matches!(self.entry.verdict(kind, scheme), Verdict::Right { .. }))
    }

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, TracingCommand> {
        let mut bindings = ctx.bindings();
        bindings
            .action(Action::Scramble, TracingCommand::Next)
            .invoked_by(InvokedBy::Name)
            .about(Phrase::BindingNextCube);
        if self.time.is_some() {
            bindings
                .action(Action::Open, TracingCommand::Next)
                .label(Phrase::FooterNextCube)
                .about(Phrase::BindingNextCube);
            return bindings;
        }
        // Edges and corners may be typed in either order, so Enter checks once both have been typed or it is on the last.
        let has_edges = !self.entry.is_empty(PieceKind::Edge);
        if has_edges
            && (self.entry.focus == PieceKind::Corner || !self.entry.is_empty(PieceKind::Corner))
        {
            bindings.key(Key::Enter, TracingCommand::Check).label(Phrase::FooterCheckMemo);
        } else {
            let other = MemoCommand::Focus(self.entry.other_kind());
            bindings.key(Key::Enter, TracingCommand::Entry(other)).label(Phrase::FooterNextLine);
        }
        bindings
            .action(Action::Hint, TracingCommand::Check)
            .label(Phrase::FooterShowAnswer)
            .about(Phrase::BindingCheckMemo);
        bindings.include(self.entry.bindings(ctx).unlabelled(), TracingCommand::Entry);
        bindings
    }

    pub fn run(&mut self, command: TracingCommand, rng: &mut SeededRng, ctx: &mut Context) {
        match command {
            TracingCommand::Entry(command) => self.entry.run(command),
            TracingCommand::Next => *self = Tracing::new(rng, ctx),
            TracingCommand::Check => {
                let time = *self.time.insert(ctx.now.saturating_duration_since(self.shown_at));
                let attempt = TrainerAttempt {
                    ms: time.as_millis() as Millis,
                    failed: !self.is_right(ctx),
                    date: Some(ctx.records.date),
                    ..TrainerAttempt::new(ctx.records.new_id(), STORED_NAME.into())
                };
                ctx.records.add(Record::TrainerAttempt(attempt));
            }
        }
    }
}
