//! Runs the [`AppCommand`]s through which a tab reaches other tabs and the popups.

use super::App;
use super::popup::{Popup, PopupPage};
use super::routing::{Focus, RoutedCommand};
use crate::components::case_picker::CasePicker;
use crate::components::picker::Picker;
use crate::components::review_links;
use crate::components::scroll::Scroll;
use crate::context::{AppCommand, Effect, ReviewStart, Tab, Tone};
use crate::event::Event;
use crate::tabs::cube::CubeCommand;
use crate::tabs::learn::LearnCommand;
use crate::tabs::solves::SolvesMode;
use crate::tabs::solves::review::SolveReviewScreen;
use crate::tabs::timer::TimerCommand;
use crate::text::t;
use crate::timing::PuzzleMode;

impl App {
    pub(super) fn run_app_command(&mut self, command: AppCommand) {
        let ctx = &mut self.ctx;
        match command {
            AppCommand::OpenTab(tab) => self.open_tab(tab),
            AppCommand::Run(action) => match self.parse_action(action, "") {
                Ok(command) => self.run(command),
                Err(rejection) => self.explain(&rejection),
            },
            AppCommand::ShowText { title, body } => {
                self.popup = Some(Popup::Page(PopupPage::Text { title, body }, Scroll::default()));
            }
            // The text is shown too, because not every terminal lets a program set the clipboard.
            AppCommand::Copy(body) => {
                ctx.request(Effect::Copy(body.clone()));
                let title = t!(ctx.text, Copied);
                self.run_app_command(AppCommand::ShowText { title, body });
            }
            AppCommand::UseSession(id) => self.use_session(id),
            AppCommand::TimeSession(id) => {
                // The notice that says what will be drilled matters more than the one that names the session.
                let notice = ctx.notice.take();
                self.open_tab(Tab::Timer);
                self.use_session(id);
                self.ctx.notice = notice;
            }
            AppCommand::PickCases(session) => {
                self.popup = CasePicker::new(session, ctx).map(Popup::Cases)
            }
            // The picker and the palette refresh the journal, so that they offer sessions made in other windows.
            AppCommand::OpenPicker(kind, session) => {
                ctx.request(Effect::RefreshJournal);
                self.popup = Some(Popup::Picker(Picker::new(kind, session, ctx)));
            }
            AppCommand::OpenPalette(text) => {
                ctx.request(Effect::RefreshJournal);
                let entries = self.palette_entries(&self.bindings(Focus::Tab));
                self.open_palette(text, entries);
            }
            AppCommand::Retry(event, scramble) => self.run(match self.ctx.last_discipline.mode {
                PuzzleMode::Virtual => RoutedCommand::Cube(CubeCommand::Retry(event, scramble)),
                PuzzleMode::Real => RoutedCommand::Timer(TimerCommand::Retry(event, scramble)),
            }),
            AppCommand::Review(id, start) => {
                if let Some(review) = SolvesMode::review_of(id, start, ctx) {
                    self.open_review(review);
                }
            }
            AppCommand::ReviewPasted(transcript) => {
                self.cube.mark_helped_if_seen(&transcript.reconstruction.start);
                self.open_review(SolvesMode::Review(Box::new(SolveReviewScreen::new(
                    *transcript,
                    ReviewStart::Start,
                ))));
            }
            AppCommand::ReviewSession(session, cross) => {
                let from = self.tab;
                self.open_tab(Tab::Solves);
                self.solves.open_session_review(session, cross, from);
            }
            AppCommand::Practise(puzzle, moves) => {
                self.run(RoutedCommand::Cube(CubeCommand::Retry(Event::speed(puzzle), moves)));
                self.ctx.notify(Tone::Plain, t!(self.ctx.text, ReviewSuspended));
            }
            AppCommand::Race(id) => {
                if let Some(transcript) = review_links::stored_transcript(id, ctx) {
                    self.run(RoutedCommand::Cube(CubeCommand::Race(Box::new(transcript))));
                }
            }
            AppCommand::Drill(cases) => self.run(RoutedCommand::Learn(LearnCommand::Drill(cases))),
            AppCommand::OpenTracing => self.run(RoutedCommand::Learn(LearnCommand::OpenTracing)),
            AppCommand::EventChosen(event) => self.timer.follow_cube_tab(event, ctx),
            AppCommand::Leave if self.is_attempting() => self.popup = Some(Popup::ConfirmQuit),
            AppCommand::Leave => self.ctx.request(Effect::Quit),
        }
    }

    fn open_review(&mut self, review: SolvesMode) {
        let from = self.tab;
        self.open_tab(Tab::Solves);
        self.solves.open(review, from);
    }
}
