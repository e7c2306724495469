//! Reads the state and the screen of the app that a `Driver` runs.

use std::time::Instant;

use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::{Frame, Terminal};
use unicode_width::UnicodeWidthStr;

use super::Driver;
use crate::app::{App, view};
use crate::components::attempt::AttemptState;
use crate::components::board::Board;
use crate::context::Tab;
use crate::context::input::ClickTarget;
use crate::cube::{Cube, Sequence};
use crate::puzzle::Moves;
use crate::tabs::learn::Activity;
use crate::tabs::learn::view::poster;
use crate::tabs::solves::SolvesMode;
use crate::tabs::timer::Awaiting;
use crate::timing::PracticeReason;
use crate::widgets::FrameLayout;

impl Driver {
    pub fn tab(&self) -> String {
        format!("{:?}", self.app.tab)
    }

    /// Whether the last input was rejected, with or without a message.
    pub fn was_rejected(&self) -> bool {
        self.app.rejection.is_some()
    }

    pub fn has_notice(&self) -> bool {
        self.app.ctx.notice.is_some()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn exit_message(&self) -> String {
        self.app.farewell()
    }

    pub fn clipboard(&self) -> String {
        self.clipboard.clone()
    }

    /// Whether the app would sleep until the next key.
    pub fn is_idle(&self) -> bool {
        self.app.next_frame().is_none()
    }

    pub fn held_job_count(&self) -> usize {
        self.held_jobs.as_ref().map_or(0, |jobs| jobs.len())
    }

    pub fn cube(&self) -> &Cube {
        self.app.cube.board.cube()
    }

    /// The cube in the Cube tab's picture, which lags behind `cube` during an animation.
    pub fn shown_cube(&self) -> &Cube {
        self.app.cube.board.playback.shown().as_cube().expect("a cube is on the board")
    }

    /// How many moves the picture has yet to show.
    pub fn moves_behind(&self) -> usize {
        self.app.cube.board.playback.queued_count()
    }

    /// The moves that have been applied on the Cube tab.
    pub fn history(&self) -> Sequence {
        self.app.cube.board.history().applied_turns().to_sequence()
    }

    pub fn history_text(&self) -> String {
        self.app.cube.board.history().applied_turns().to_string()
    }

    /// The state of the Cube tab's puzzle, as `apply --format facelets` prints it.
    pub fn state(&self) -> String {
        self.app.cube.board.state().to_string()
    }

    pub fn is_solved(&self) -> bool {
        self.app.cube.board.state().is_solved()
    }

    /// Whether replaying the history gives the current state, and the picture shows that state or is still animating.
    pub fn is_consistent(&self) -> bool {
        let board = &self.app.cube.board;
        let history = board.history();
        history.start.clone().after(&history.applied_turns()) == *history.state()
            && (board.playback.queued_count() > 0 || board.playback.shown() == history.state())
    }

    /// The Timer tab's scramble if that tab is open, and otherwise the Cube tab's.
    pub fn scramble(&self) -> Sequence {
        self.scramble_moves().to_sequence()
    }

    pub fn scramble_text(&self) -> String {
        self.scramble_moves().to_string()
    }

    fn scramble_moves(&self) -> Moves {
        let scramble = match self.app.tab {
            Tab::Timer => self.app.timer.scramble_moves(&self.app.ctx),
            Tab::Cube | Tab::Hanoi | Tab::Solves | Tab::Learn => {
                self.app.cube.attempt.scramble_moves()
            }
        };
        scramble.cloned().unwrap_or_default()
    }

    /// The elapsed time on the Timer tab if that tab is open, and otherwise on the Cube tab.
    pub fn timer_ms(&self) -> u128 {
        let App { tab, timer, cube, .. } = &self.app;
        let attempt = if *tab == Tab::Timer { &timer.attempt } else { &cube.attempt };
        attempt.clock.timer.elapsed(self.now).as_millis()
    }

    /// Identifies the Cube tab's attempt by when its scramble appeared. `None` if it has not started, was resumed
    /// or is a challenge.
    pub fn started_attempt(&self) -> Option<Instant> {
        let attempt = &self.app.cube.attempt;
        let has_started = !matches!(attempt.state(), AttemptState::Free | AttemptState::Ready);
        let is_resumed = attempt.practice == Some(PracticeReason::Resumed);
        attempt.shown_at.filter(|_| has_started && !is_resumed && attempt.challenge().is_none())
    }

    pub fn is_stopwatch_running(&self) -> bool {
        self.app.timer.attempt.is_stopwatch_running()
            || matches!(self.app.timer.awaiting, Awaiting::Solution(_))
    }

    /// The id of the last solve that the Timer tab stored.
    pub fn last_timer_solve_id(&self) -> Option<String> {
        self.app.timer.last_stored.map(String::from)
    }

    pub fn learn_cube(&self) -> &Cube {
        self.learn_board().0.cube()
    }

    /// The Learn tab's puzzle, as `apply --format facelets` prints it.
    pub fn learn_facelets(&self) -> String {
        self.learn_board().0.state().to_string()
    }

    /// The text on the picture that the open sheet would be saved as.
    pub fn printed_sheet_text(&self) -> String {
        let course = self.app.learn.sheet.as_ref().expect("a sheet is open").course;
        let scene = poster::scene(course, &self.app.ctx);
        Vec::from_iter(scene.labels().map(|label| label.text.as_str())).join(" ")
    }

    pub fn learn_scramble(&self) -> Sequence {
        self.learn_board().1.map(Moves::to_sequence).unwrap_or_default()
    }

    fn learn_board(&self) -> (&Board, Option<&Moves>) {
        match &self.app.learn.activity {
            Activity::NotationQuiz(notation) => (&notation.board, None),
            Activity::Lesson(lesson) => (&lesson.board, lesson.scramble()),
            Activity::Trainer(trainer) => (&trainer.board, trainer.scramble()),
            Activity::TimeAttack(attack) => (&attack.board, None),
            Activity::FingerTricks(tricks) => (&tricks.board, None),
            Activity::Walkthrough(walkthrough) => (&walkthrough.board, None),
            Activity::Menu
            | Activity::Pieces(_)
            | Activity::StickerEditor(_)
            | Activity::Tracing(_) => {
                panic!("this activity has no board")
            }
        }
    }

    pub fn reviewed_cube(&self) -> &Cube {
        let SolvesMode::Review(review) = &self.app.solves.mode else { panic!("no review is open") };
        review.replay.history.cube()
    }

    pub fn ghost_cube(&self) -> &Cube {
        self.app.cube.ghost.as_ref().expect("there is a race").replay.history.cube()
    }

    pub fn draw(&self, frame: &mut Frame) {
        view::draw(&self.app, frame);
    }

    pub(super) fn layout(&self) -> FrameLayout {
        let Size { width, height } = self.window;
        let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
        view::draw(&self.app, &mut terminal.get_frame())
    }

    /// The column and row of the text cursor, at the size last given to `resize`.
    pub fn cursor(&self) -> (u16, u16) {
        let Size { width, height } = self.window;
        let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
        let Ok(_) = terminal.draw(|frame| _ = view::draw(&self.app, frame));
        let Ok(position) = terminal.get_cursor_position();
        position.into()
    }

    pub(super) fn render(&self, width: u16, height: u16) -> (Buffer, FrameLayout) {
        let Ok(mut terminal) = Terminal::new(TestBackend::new(width, height));
        let mut layout = FrameLayout::default();
        let Ok(frame) = terminal.draw(|frame| layout = view::draw(&self.app, frame));
        (frame.buffer.clone(), layout)
    }

    pub fn buffer(&self, width: u16, height: u16) -> Buffer {
        self.render(width, height).0
    }

    /// The screen's text at the size last given to `resize`.
    pub fn current_screen(&self) -> String {
        self.screen(self.window.width, self.window.height)
    }

    /// The screen's text at this size, with one line for each row.
    pub fn screen(&self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let rows = buffer.content.chunks(width.max(1).into()).map(|cells| {
            let mut line = String::new();
            let mut column = 0;
            while let Some(cell) = cells.get(column) {
                line += cell.symbol();
                column += cell.symbol().width().max(1);
            }
            format!("{}\n", line.trim_end())
        });
        rows.collect()
    }

    /// The key labels and `:` commands in the footer at 80x24. A key may be listed twice.
    pub fn footer_keys(&self) -> Vec<String> {
        let (_, layout) = self.render(80, 24);
        let in_footer = layout.regions.into_iter().filter(|(area, _)| area.y == 23);
        let names = in_footer.filter_map(|(_, target)| match target {
            ClickTarget::Shortcut(shortcut) => Some(shortcut.to_string()),
            _not_in_the_footer => None,
        });
        names.collect()
    }
}
