//! The menu on the first screen, which leads to everything that is not free play.

use super::{CubeCommand, CubeTab};
use crate::components::attempt::{AttemptState, Challenge};
use crate::components::list;
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank, RowIndex};
use crate::context::{AppCommand, Context};
use crate::settings::Key;
use crate::text::{Phrase, t};

/// The actions that follow the challenge in the menu.
const LINKS: [(Action, Phrase); 4] = [
    (Action::Course, Phrase::StartLearn),
    (Action::RealCube, Phrase::StartRealCube),
    (Action::Timer, Phrase::StartTimer),
    (Action::Hanoi, Phrase::StartHanoi),
];

pub struct StartItem {
    pub name: String,
    action: Action,
}

impl CubeTab {
    /// The selected row, while the menu is on screen. Other puzzles show their notation instead.
    pub(super) fn start_menu_row(&self) -> Option<RowIndex> {
        self.start_menu.filter(|_| self.board.puzzle().size().is_some())
    }

    pub(super) fn start_items(&self, ctx: &Context) -> Vec<StartItem> {
        let text = &ctx.text;
        let resume = self.resumable_attempt(ctx).map(|_| (Action::Resume, t!(text, StartResume)));
        let challenge = match Challenge::due(&ctx.records).number() {
            1 => t!(text, StartFirstChallenge),
            number => t!(text, StartChallenge, number),
        };
        let links = LINKS.map(|(action, name)| (action, text.phrase(name)));
        let items = resume.into_iter().chain([(Action::Challenge, challenge)]).chain(links);
        items.map(|(action, name)| StartItem { name, action }).collect()
    }

    pub(super) fn start_menu_bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, CubeCommand> {
        let mut bindings = ctx.bindings();
        let is_free = self.attempt.state() == AttemptState::Free && self.solved_at.is_none();
        let has_menu = self.attempt.challenge().is_none() && self.board.puzzle().size().is_some();
        if is_free && has_menu && self.start_menu.is_none() {
            let menu = bindings.action(Action::Cancel, CubeCommand::SelectStart(0));
            menu.label(Phrase::FooterStartMenu)
                .about(Phrase::BindingStartMenu)
                .rank(FooterRank::Common);
        }
        let Some(selected) = self.start_menu_row().filter(|_| !self.board.has_line()) else {
            return bindings;
        };
        let items = self.start_items(ctx);
        let count = items.len();
        let open = |item: &StartItem| CubeCommand::App(AppCommand::Run(item.action));
        bindings.include(
            list::arrow_bindings(selected, count, FooterRank::Main, ctx),
            CubeCommand::SelectStart,
        );
        if let Some(item) = items.get(selected) {
            bindings.key(Key::Enter, open(item)).label(Phrase::FooterOpen);
        }
        bindings.click(move |target| {
            let &ClickTarget::Row(row) = target else { return None };
            items.get(row).map(open).map(Ok)
        });
        bindings
    }
}
