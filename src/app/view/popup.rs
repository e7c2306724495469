//! Draws the popup that covers the tab.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{help, settings};
use crate::app::App;
use crate::app::popup::{Popup, PopupPage};
use crate::components::case_picker;
use crate::components::picker;
use crate::components::scroll::Scroll;
use crate::tabs::TabLifecycle;
use crate::tabs::timer::Awaiting;
use crate::text::{Phrase, printable, t, wrap_words};
use crate::widgets::{Cells, Screen, padded, split_top};

const MAX_PAGE_WIDTH: Cells = 104;
const QUESTION_WIDTH: Cells = 48;

pub fn draw(popup: &Popup, app: &App, screen: &mut Screen, area: Rect) {
    match popup {
        Popup::Page(page, scroll) => draw_page(page, scroll, app, screen, area),
        Popup::Settings(selected) => settings::draw(*selected, screen, area),
        Popup::Picker(picker) => picker::view::draw(picker, screen, area),
        Popup::Cases(picker) => case_picker::view::draw(picker, screen, area),
        Popup::ConfirmQuit => {
            let is_fewest_moves = matches!(app.timer.awaiting, Awaiting::Solution(_));
            let question = if app.hanoi.is_attempting() {
                Phrase::ConfirmQuitHanoi
            } else if is_fewest_moves {
                Phrase::ConfirmQuitFmc
            } else {
                Phrase::ConfirmQuit
            };
            draw_question(Phrase::ConfirmQuitTitle, screen.text.phrase(question), 6, screen, area);
        }
        Popup::ConfirmOverwrite(export) => {
            let question = t!(screen.text, ConfirmOverwrite, file = printable(&export.file));
            draw_question(Phrase::ConfirmOverwriteTitle, question, 7, screen, area);
        }
    }
}

fn draw_question(title: Phrase, question: String, height: Cells, screen: &mut Screen, area: Rect) {
    let inside = screen.popup(&screen.text.phrase(title), QUESTION_WIDTH, height, area);
    screen.paragraph(Line::from(question).centered(), padded(split_top(inside, 1).1, 1));
}

fn draw_page(page: &PopupPage, scroll: &Scroll, app: &App, screen: &mut Screen, area: Rect) {
    let width = area.width.min(MAX_PAGE_WIDTH);
    let text_width = width - 4;
    let (title, lines) = match page {
        PopupPage::Help => (t!(screen.text, HelpTitle), help::lines(app, screen, text_width)),
        PopupPage::Text { title, body } => {
            let lines = body.lines().flat_map(|line| wrap_words(line.split(' '), text_width));
            (title.clone(), lines.map(|line| Line::from(printable(&line))).collect())
        }
    };
    let height = lines.len().min(area.height.into()) as Cells + 2;
    let inside = screen.popup(&title, width, height, area);
    let first = scroll.first_line(0, lines.len(), inside.height.into());
    if first + usize::from(inside.height) < lines.len() {
        screen.note_more_below(inside);
    }
    screen.lines(lines.into_iter().skip(first), padded(inside, 1));
}
