//! The Learn tab.

mod paint;
mod trainer;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::scramble::Caption;
use super::board::{self, Look, coach};
use super::screen::{Screen, padded, prose, split_left, split_top};
use crate::app::learn::lesson::Lesson;
use crate::app::learn::notation::{Notation, QUESTIONS};
use crate::app::learn::sets::Set;
use crate::app::learn::{Activity, Item, LearnTab, menu};
use crate::app::mouse::Target;
use crate::method::Method;
use crate::settings::Action;
use crate::text::{Phrase, Text, t};

/// An item's name, and what it is.
fn words(item: Item, text: &Text) -> [String; 2] {
    let phrases = match item {
        Item::Stage(phase) => return [text.phase(phase), text.aim(phase).unwrap_or_default()],
        Item::Notation => [Phrase::ItemNotation, Phrase::AboutNotation],
        Item::RealCube | Item::Solve(Method::Short) => {
            [Phrase::ItemRealCube, Phrase::AboutRealCube]
        }
        Item::Solve(Method::Beginner) => [Phrase::ItemBeginner, Phrase::AboutBeginner],
        Item::Solve(Method::Cfop) => [Phrase::ItemCfop, Phrase::AboutCfop],
        Item::Train(Set::Cross) => [Phrase::ItemTrainCross, Phrase::AboutTrainCross],
        Item::Train(Set::TwoLookOll) => [Phrase::ItemTrainTwoLookOll, Phrase::AboutTrainTwoLookOll],
        Item::Train(Set::TwoLookPll) => [Phrase::ItemTrainTwoLookPll, Phrase::AboutTrainTwoLookPll],
        Item::Train(Set::Oll) => [Phrase::ItemTrainOll, Phrase::AboutTrainOll],
        Item::Train(Set::Pll) => [Phrase::ItemTrainPll, Phrase::AboutTrainPll],
    };
    phrases.map(|phrase| text.phrase(phrase))
}

/// Returns the status for the header.
pub fn draw(tab: &LearnTab, screen: &mut Screen, area: Rect) -> String {
    match &tab.activity {
        Activity::Menu => draw_menu(tab, screen, area),
        Activity::Painting => paint::draw(&tab.paint, screen, area),
        Activity::Training(training) => trainer::draw(training, screen, area),
        Activity::Notation(notation) => {
            let area = board::keys(&notation.board, screen, area);
            let look = Look::Turning;
            let panes = board::draw(&notation.board, look, Caption::Nothing, screen, area);
            draw_notation(notation, screen, panes.side);
        }
        Activity::Lesson(lesson) => draw_lesson(lesson, screen, area),
    }
    let [name, _] = words(tab.item(), screen.text);
    if matches!(tab.activity, Activity::Menu) { String::new() } else { name }
}

fn draw_lesson(lesson: &Lesson, screen: &mut Screen, area: Rect) {
    let look = Look::with(lesson.coach.as_ref());
    let area = board::keys(&lesson.board, screen, area);
    let side = board::draw(&lesson.board, look, Caption::of(lesson.scramble()), screen, area).side;
    match &lesson.coach {
        Some(coaching) => coach::draw(coaching, screen, side),
        None => {
            let inside = padded(screen.pane(&t!(screen.text, Coach), side), 1);
            let key = screen.shell.keymap.label(Action::Coach);
            screen.paragraph(t!(screen.text, CoachAway, key = key), inside);
        }
    }
}

fn draw_menu(tab: &LearnTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let (left, right) = split_left(area, 32);
    let inside = padded(screen.pane(&t!(text, TabLearn), left), 1);
    let lines = menu().into_iter().enumerate().map(|(index, item)| {
        let [name, _] = words(item, text);
        let style = if index == tab.selected { theme.selected } else { Style::new() };
        Span::from(if matches!(item, Item::Stage(_)) { "   " } else { "" })
            + Span::styled(format!(" {name} "), style)
    });
    let count = menu().len();
    let first = tab.window.first_line(tab.selected, count, inside.height.into());
    screen.lines(lines.skip(first), inside);
    screen.clickable_rows((first..count).map(Target::Row), inside);
    let [name, about] = words(tab.item(), text);
    let inside = padded(screen.pane(&name, right), 1);
    let (above, below) = split_top(inside, 6);
    screen.paragraph(about, above);
    super::cube_view::goal(tab.item(), screen, below);
}

fn draw_notation(notation: &Notation, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let width = area.width - 4;
    let (title, headline, advice) = match notation.turn() {
        None => {
            (t!(text, Quiz), t!(text, QuizDone, mistakes = notation.mistakes), t!(text, QuizNext))
        }
        Some(turn) if notation.is_asking() => {
            let title = format!(
                "{} {}/{QUESTIONS}",
                t!(text, Quiz),
                notation.page - notation.shown_count() + 1
            );
            (title, text.describe(turn), t!(text, QuizAsk))
        }
        Some(turn) => {
            let title = format!(
                "{} {}/{}",
                t!(text, PrimerTitle),
                notation.page + 1,
                notation.shown_count()
            );
            (title, format!("{turn}: {}", text.describe(turn)), t!(text, NotationAdvice))
        }
    };
    let inside = padded(screen.pane(&title, area), 1);
    screen.lines(
        [
            prose(&headline, theme.accent.bold(), width),
            vec![Line::default()],
            prose(&advice, Style::new(), width),
        ]
        .concat(),
        inside,
    );
}
