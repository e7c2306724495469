//! The Learn tab.

mod paint;
mod trainer;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::cube::{self, coach};
use super::screen::{Screen, padded, prose, split_left, split_top};
use crate::app::learn::notation::{Notation, QUESTIONS};
use crate::app::learn::{Activity, Item, LearnTab, menu};
use crate::settings::Action;
use crate::text::{Text, t};

/// An item's name, and what it is.
fn words(item: Item, text: &Text) -> [String; 2] {
    let name = match item {
        Item::Stage(phase) => {
            return [text.phase(phase), text.aim(phase)];
        }
        Item::Notation => "notation".into(),
        Item::RealCube => "real-cube".into(),
        Item::Solve(method) => <&str>::from(method).into(),
        Item::Train(set) => format!("train-{}", <&str>::from(set)),
    };
    [t!(text, format!("item-{name}")), t!(text, format!("about-{name}"))]
}

/// Returns the status for the header.
pub fn draw(tab: &LearnTab, screen: &mut Screen, area: Rect) -> String {
    let bench = &tab.bench;
    match &tab.activity {
        Activity::Menu => draw_menu(tab, screen, area),
        Activity::Painting => paint::draw(&tab.paint, screen, area),
        Activity::Training(training) => trainer::draw(training, bench, screen, area),
        Activity::Notation(notation) => {
            let side = cube::with_side(bench, true, screen, area);
            draw_notation(notation, screen, side);
        }
        Activity::Coached => {
            let side = cube::with_side(bench, false, screen, area);
            match bench.coach.as_ref().filter(|_| tab.ordered.is_none()) {
                Some(coaching) => coach::draw(coaching, screen, side),
                None => {
                    let inside = padded(screen.pane(&t!(screen.text, "coach"), side), 1);
                    let key = screen.shell.keymap.label(Action::Coach);
                    screen.paragraph(
                        t!(
                            screen.text,
                            if tab.ordered.is_some() { "thinking" } else { "coach-away" },
                            key = key
                        ),
                        inside,
                    );
                }
            }
        }
    }
    let [name, _] = words(tab.item(), screen.text);
    if matches!(tab.activity, Activity::Menu) { String::new() } else { name }
}

fn draw_menu(tab: &LearnTab, screen: &mut Screen, area: Rect) {
    let (text, theme) = (screen.text, screen.theme);
    let (left, right) = split_left(area, 32);
    let inside = padded(screen.pane(&t!(text, "tab-learn"), left), 1);
    let lines = menu().into_iter().enumerate().map(|(index, item)| {
        let [name, _] = words(item, text);
        let style = if index == tab.selected { theme.selected } else { Style::new() };
        Span::from(if matches!(item, Item::Stage(_)) { "   " } else { "" })
            + Span::styled(format!(" {name} "), style)
    });
    screen.lines(lines.skip((tab.selected + 1).saturating_sub(inside.height.into())), inside);
    let [name, about] = words(tab.item(), text);
    let inside = padded(screen.pane(&name, right), 1);
    let (above, below) = split_top(inside, 6);
    screen.paragraph(about, above);
    super::cube_view::goal(tab.item(), screen, below);
}

fn draw_notation(notation: &Notation, screen: &mut Screen, area: Rect) {
    let (text, theme, width) = (screen.text, screen.theme, area.width - 4);
    let (title, headline, advice) = match notation.turn() {
        None => (
            t!(text, "quiz"),
            t!(text, "quiz-done", mistakes = notation.mistakes),
            t!(text, "quiz-next"),
        ),
        Some(turn) if notation.is_asking() => {
            let title = format!(
                "{} {}/{QUESTIONS}",
                t!(text, "quiz"),
                notation.page - notation.shown_count() + 1
            );
            (title, text.describe(turn), t!(text, "quiz-ask"))
        }
        Some(turn) => {
            let title = format!(
                "{} {}/{}",
                t!(text, "primer-title"),
                notation.page + 1,
                notation.shown_count()
            );
            (title, format!("{turn}: {}", text.describe(turn)), t!(text, "notation-advice"))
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
