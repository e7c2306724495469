//! Draws the Learn tab's menu with the user's progress, and beside it a description of the selected row.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row};

use super::item_texts::{self, help_texts, section_texts};
use crate::components::coach::HelpLevel;
use crate::context::input::{Action, ClickTarget};
use crate::cube::Size;
use crate::method::cases::CustomSet;
use crate::method::course::goal;
use crate::method::drills::{Drill, Exercise};
use crate::picture::{PuzzleView, ViewOptions};
use crate::puzzle::{Puzzle, PuzzleState};
use crate::settings::{Choice, Settings};
use crate::tabs::learn::course::{self, MenuItem};
use crate::tabs::learn::menu::{Menu, MenuRow, Section};
use crate::tabs::learn::schedule::{self, Workload};
use crate::tabs::learn::trainer::active_drills;
use crate::tabs::learn::training_sets::TrainingSet;
use crate::text::{Phrase, t};
use crate::widgets::{Cells, Screen, illustration, right, split_left, split_top, wrap_lines};

const WIDTH: Cells = 36;
/// The widths of an item's name, of its progress dots and of the "next" marker.
const COLUMNS: [Cells; 3] = [22, 4, 7];

pub fn draw(menu: &Menu, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let (left, right) = split_left(area, WIDTH.min(area.width * 2 / 3));
    let inside = screen.pane(&t!(text, TabLearn), left);
    let rows = menu.rows();
    let (count, height) = (rows.len(), inside.height.into());
    let first = menu.scroll.first_line(menu.selected_index(), count, height);
    let table = rows[first..].iter().take(height).map(|&one| row(one, menu, screen));
    screen.table(Vec::from_iter(table), &COLUMNS, inside);
    screen.clickable_rows((first..count).map(ClickTarget::Row), inside);
    if first + height < count {
        screen.pane_note(&t!(text, MoreBelow), left);
    }

    let (name, about, item) = match menu.selected {
        MenuRow::Item(item) => {
            (item_texts::name(item, text), item_texts::description(item, ctx), item)
        }
        MenuRow::Section(section) => {
            let (name, about) = section_texts(section);
            (text.phrase(name), text.phrase(about), menu.items(section)[0])
        }
    };
    let inside = screen.padded_pane(&name, right);
    let mut lines = wrap_lines(&about, Style::new(), inside.width);
    let is_item = menu.selected == MenuRow::Item(item);
    let note = status(item, menu, screen).filter(|_| is_item);
    lines.extend(note.iter().flat_map(|note| wrap_lines(note, theme.accent, inside.width)));
    let (above, mut below) = split_top(inside, lines.len() as Cells + 1);
    screen.lines(lines, above);
    if is_item && item.has_help_levels() {
        let (levels, rest) = split_top(below, 4);
        draw_help_levels(item, menu.help(item, &ctx.records), screen, levels);
        below = rest;
    }
    draw_picture(item, is_item, screen, below);
}

/// What is waiting behind the item: an unfinished cube, or cases that are due.
fn status(item: MenuItem, menu: &Menu, screen: &Screen) -> Option<String> {
    let Screen { text, ctx, .. } = *screen;
    if let MenuItem::Train(set) = item {
        return workload(set, screen).map(|workload| item_texts::workload(workload, text));
    }
    let saved = ctx.records.database.saved_lesson(&item.stored_name()?)?;
    let is_resumed = saved.help == menu.help(item, &ctx.records).name();
    is_resumed.then(|| t!(text, MenuResumes, key = ctx.keymap.label(Action::Open)))
}

/// `None` for the cross, which has no cases, and for a set with an error.
fn workload(set: TrainingSet, screen: &Screen) -> Option<Workload> {
    let drills = active_drills(set, &set.drills(), screen.ctx);
    matches!(drills.first(), Some(Drill::Case(_))).then(|| Workload::of(&drills, screen.ctx))
}

fn row(row: MenuRow, menu: &Menu, screen: &Screen) -> Row<'static> {
    let Screen { text, theme, ctx, .. } = *screen;
    let style = if row == menu.selected { theme.selected } else { Style::new() };
    let item = match row {
        MenuRow::Item(item) => item,
        MenuRow::Section(section) => {
            let arrow =
                Span::styled(if menu.open == Some(section) { " ▾" } else { " ▸" }, theme.muted);
            let name = Span::styled(format!(" {} ", text.phrase(section_texts(section).0)), style);
            let due = if section == Section::Trainer { schedule::due_in_all_sets(ctx) } else { 0 };
            return with_due_count(arrow + name.bold(), due, screen);
        }
    };
    let name =
        Span::from("    ") + Span::styled(format!(" {} ", item_texts::name(item, text)), style);
    let mastery = item.mastery(&ctx.records);
    let dot = |&help: &HelpLevel| if Some(help) <= mastery { '●' } else { '○' };
    let dots: String = match item {
        MenuItem::Train(set) => {
            return with_due_count(name, workload(set, screen).map_or(0, |one| one.due), screen);
        }
        _ if item.course().is_none() => return with_due_count(name, 0, screen),
        _ if item.has_help_levels() => HelpLevel::ALL.iter().map(dot).collect(),
        MenuItem::Exam(_) if mastery != Some(HelpLevel::Alone) => String::new(),
        _done_once => mastery.iter().map(dot).collect(),
    };
    let dots = Span::styled(dots, if mastery.is_some() { theme.good } else { theme.muted });
    let is_next = item.course().and_then(|one| course::next_item(one, &ctx.records)) == Some(item);
    let marker = match (is_next, item.is_begun(&ctx.records)) {
        (true, _) => Span::styled(t!(text, MenuNext), theme.accent),
        (false, true) => Span::styled(t!(text, MenuBegun), theme.muted),
        (false, false) => Span::default(),
    };
    Row::new([name, Line::from(dots), marker.into()])
}

/// A row without progress dots, whose name may take their room.
fn with_due_count(name: Line<'static>, due: usize, screen: &Screen) -> Row<'static> {
    if due == 0 {
        return Row::new([Cell::new(name).column_span(3)]);
    }
    let count = right(t!(screen.text, MenuDue, due)).style(screen.theme.accent);
    Row::new([Cell::new(name).column_span(2), Cell::new(count)])
}

fn draw_help_levels(item: MenuItem, chosen: HelpLevel, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let parts = HelpLevel::ALL.iter().flat_map(|&help| {
        let style = if help == chosen { theme.selected } else { theme.muted };
        let name = Span::styled(format!(" {} ", text.phrase(help_texts(help).0)), style);
        [(name, Some(ClickTarget::Choice(help.name()))), (Span::from(" "), None)]
    });
    let (choices, about) = split_top(area, 1);
    screen.clickable_spans(parts.collect(), choices);
    let description = match (item, chosen) {
        (MenuItem::FingerTricks, HelpLevel::Show) => Phrase::AboutFingersShow,
        (MenuItem::FingerTricks, HelpLevel::Try) => Phrase::AboutFingersTry,
        (MenuItem::FingerTricks, HelpLevel::Alone) => Phrase::AboutFingersAlone,
        _ => help_texts(chosen).1,
    };
    screen.paragraph(Span::styled(text.phrase(description), theme.muted), about);
}

/// Draws a stage's goal, or else the solved puzzle that the item is about.
fn draw_picture(item: MenuItem, is_item: bool, screen: &mut Screen, area: Rect) {
    let puzzle: Puzzle = match item {
        MenuItem::Stage(stage) if is_item => {
            let goal = goal(stage, stage.course().size(), screen.ctx.white_face());
            return illustration::draw(&goal, screen, area);
        }
        MenuItem::Train(TrainingSet::Custom(CustomSet { result: Err(_), .. })) => return,
        MenuItem::Train(set) => {
            set.drills().first().map_or(Size::THREE, |&drill| Exercise::Drill(drill).size()).into()
        }
        MenuItem::SolveMine(puzzle) => puzzle,
        MenuItem::CoachMine(size) => size.into(),
        _ => item.course().map_or(Size::THREE, |course| course.size()).into(),
    };
    let view = PuzzleView::new(PuzzleState::solved(puzzle));
    illustration::draw_view(&view, ViewOptions::new(&Settings::default()), screen, area);
}
