//! Draws the Learn tab's menu with the user's progress, and beside it a description of the selected item.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Row};

use super::{corner_view, highlight};
use crate::components::coach::HelpLevel;
use crate::context::input::ClickTarget;
use crate::cube::{Cube, Face, Size, Sticker};
use crate::method::cases::{CustomSet, StandardSet};
use crate::method::{Method, MethodStage, cube3};
use crate::settings::Choice;
use crate::tabs::learn::LearnTab;
use crate::tabs::learn::course::{self, MenuItem};
use crate::tabs::learn::training_sets::TrainingSet;
use crate::text::{Phrase, Text, printable, t};
use crate::widgets::{Cells, Screen, solid, split_left, split_top, truncate_to_width, wrap_lines};

const WIDTH: Cells = 34;
/// The widths of an item's name and of its progress dots. The "next" marker gets the rest.
const COLUMNS: [Cells; 2] = [20, 4];

/// An item's name and its description.
pub fn item_texts(item: MenuItem, screen: &Screen) -> (String, String) {
    let Screen { text, ctx, .. } = *screen;
    let (name, about) = match item {
        MenuItem::Stage(stage) => {
            let goal = text.stage_goal(stage, ctx.white_face(), ctx.settings.colours());
            return (text.method_stage(stage), goal.unwrap_or_default());
        }
        MenuItem::Notation => (Phrase::MenuNotation, Phrase::AboutNotation),
        MenuItem::Exam => (Phrase::MenuExam, Phrase::AboutExam),
        MenuItem::Sheet => (Phrase::MenuSheet, Phrase::AboutSheet),
        MenuItem::RealCube(Size::TWO) => (Phrase::MenuReal2x2, Phrase::AboutReal2x2),
        MenuItem::RealCube(_) | MenuItem::Solve(Method::Short) => {
            (Phrase::MenuRealCube, Phrase::AboutRealCube)
        }
        MenuItem::Solve(Method::Beginner) => (Phrase::MenuBeginner, Phrase::AboutBeginner),
        MenuItem::Solve(Method::Cfop) => (Phrase::MenuCfop, Phrase::AboutCfop),
        MenuItem::Train(set) => return set_texts(set, text),
    };
    (text.phrase(name), text.phrase(about))
}

/// A training set's name and its description.
fn set_texts(set: TrainingSet, text: &Text) -> (String, String) {
    use StandardSet::{Cll, Cmll, Coll, F2l, Oll, Pll};
    let (name, about) = match set {
        TrainingSet::Cross => (Phrase::MenuTrainCross, Phrase::AboutTrainCross),
        TrainingSet::TwoLook(Oll) => (Phrase::MenuTrainTwoLookOll, Phrase::AboutTrainTwoLookOll),
        TrainingSet::TwoLook(_) => (Phrase::MenuTrainTwoLookPll, Phrase::AboutTrainTwoLookPll),
        TrainingSet::Full(F2l) => (Phrase::MenuTrainPairs, Phrase::AboutTrainPairs),
        TrainingSet::Full(Oll) => (Phrase::MenuTrainOll, Phrase::AboutTrainOll),
        TrainingSet::Full(Pll) => (Phrase::MenuTrainPll, Phrase::AboutTrainPll),
        TrainingSet::Full(Coll) => (Phrase::MenuTrainColl, Phrase::AboutTrainColl),
        TrainingSet::Full(Cmll) => (Phrase::MenuTrainCmll, Phrase::AboutTrainCmll),
        TrainingSet::Full(Cll) => (Phrase::MenuTrainCll, Phrase::AboutTrainCll),
        TrainingSet::FromReview => (Phrase::MenuTrainReviewed, Phrase::MenuTrainReviewed),
        TrainingSet::Custom(CustomSet { file, result: Ok(set) }) => {
            let about = t!(text, AboutTrainOwn, count = set.cases.len(), file = printable(file));
            return (t!(text, MenuTrainOwn, name = &set.name), about);
        }
        TrainingSet::Custom(CustomSet { file, result: Err(error) }) => {
            let name = truncate_to_width(&printable(file), 16);
            return (t!(text, MenuTrainInvalidSet, file = name), text.set_error(file, error));
        }
    };
    (text.phrase(name), text.phrase(about))
}

pub fn draw(tab: &LearnTab, screen: &mut Screen, area: Rect) {
    let (left, right) = split_left(area, WIDTH);
    let inside = split_left(screen.pane(&t!(screen.text, TabLearn), left), 1).1;
    let next = course::next_item(&screen.ctx.records);
    let (count, height) = (tab.menu.len(), inside.height.into());
    let first = tab.list_scroll.first_line(tab.selected, count, height);
    let rows = tab.menu[first..].iter().take(height).map(|&item| row(item, tab, next, screen));
    screen.table(Vec::from_iter(rows), &COLUMNS, inside);
    screen.clickable_rows((first..count).map(ClickTarget::Row), inside);
    if first + height < count {
        screen.pane_note(&t!(screen.text, MoreBelow), left);
    }

    let (name, about) = item_texts(tab.item(), screen);
    let inside = screen.padded_pane(&name, right);
    let about = wrap_lines(&about, Style::new(), inside.width);
    let (above, mut below) = split_top(inside, about.len() as Cells + 1);
    screen.lines(about, above);
    if matches!(tab.item(), MenuItem::Stage(_)) {
        let (levels, rest) = split_top(below, 4);
        draw_help_levels(tab.help(screen.ctx), screen, levels);
        below = rest;
    }
    draw_goal(tab.item(), screen, below);
}

fn row(item: MenuItem, tab: &LearnTab, next: Option<MenuItem>, screen: &Screen) -> Row<'static> {
    let Screen { text, theme, ctx, .. } = *screen;
    let indent = if matches!(item, MenuItem::Stage(_)) { "  " } else { "" };
    let style = if item == tab.item() { theme.selected } else { Style::new() };
    let name =
        Span::from(indent) + Span::styled(format!(" {} ", item_texts(item, screen).0), style);
    let mastery = item.mastery(&ctx.records);
    let dot = |&help: &HelpLevel| if Some(help) <= mastery { '●' } else { '○' };
    let dots: String = match item {
        // A training set has no progress, and its name may need the whole row.
        MenuItem::Train(_) => return Row::new([Cell::new(name).column_span(3)]),
        MenuItem::Stage(_) => HelpLevel::ALL.iter().map(dot).collect(),
        MenuItem::Exam if mastery != Some(HelpLevel::Alone) => String::new(),
        _done_once => mastery.iter().map(dot).collect(),
    };
    let dots = Span::styled(dots, if mastery.is_some() { theme.good } else { theme.muted });
    let marker = if next == Some(item) { t!(text, MenuNext) } else { String::new() };
    Row::new([name, Line::from(dots), Span::styled(marker, theme.accent).into()])
}

/// A help level's name and its description.
pub fn help_texts(help: HelpLevel) -> (Phrase, Phrase) {
    match help {
        HelpLevel::Show => (Phrase::HelpLevelShow, Phrase::AboutShow),
        HelpLevel::Try => (Phrase::HelpLevelTry, Phrase::AboutTry),
        HelpLevel::Alone => (Phrase::HelpLevelAlone, Phrase::AboutAlone),
    }
}

fn draw_help_levels(chosen: HelpLevel, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let parts = HelpLevel::ALL.iter().flat_map(|&help| {
        let style = if help == chosen { theme.selected } else { theme.muted };
        let name = Span::styled(format!(" {} ", text.phrase(help_texts(help).0)), style);
        [(name, Some(ClickTarget::Choice(help.name()))), (Span::from(" "), None)]
    });
    let (choices, about) = split_top(area, 1);
    screen.clickable_spans(parts.collect(), choices);
    screen.paragraph(Span::styled(text.phrase(help_texts(chosen).1), theme.muted), about);
}

/// Draws the cube as it is once the item is finished. For a stage, the pieces of later stages are dimmed.
fn draw_goal(item: MenuItem, screen: &mut Screen, area: Rect) {
    let size = match item {
        MenuItem::RealCube(size) => size,
        MenuItem::Train(TrainingSet::Full(StandardSet::Cll)) => Size::TWO,
        MenuItem::Train(TrainingSet::Custom(CustomSet { result: Err(_), .. })) => return,
        MenuItem::Train(TrainingSet::Custom(CustomSet { result: Ok(set), .. })) => set.size,
        _ => Size::THREE,
    };
    let reached = if let MenuItem::Stage(stage) = item { stage } else { MethodStage::Twist };
    let setup = match reached {
        MethodStage::Daisy => "F2 R2 B2 L2",
        MethodStage::TopCorners => "(R' D' R D)2 U (R' D' R D)4 U'",
        _pieces_are_in_place => "",
    };
    let base = screen.ctx.white_face();
    let rotation = cube3::rotate_to_bottom(&Cube::solved(Size::THREE), base);
    let cube = Cube::solved(size).after(&rotation).after(&cube3::parse_moves(setup));
    let is_shown = |sticker: Sticker| {
        let is_corner = (sticker.index() % 9).is_multiple_of(2);
        match (sticker.depth(size, Face::D), is_corner) {
            _ if reached >= MethodStage::TopCorners || sticker.index() % 9 == 4 => true,
            _ if reached == MethodStage::Daisy => !is_corner && cube.sticker(sticker) == base,
            (0, false) => true,
            (0, true) => reached >= MethodStage::Corners,
            (1, _) => reached >= MethodStage::Middle,
            (_, false) if sticker.face(size) == Face::U => reached >= MethodStage::TopCross,
            (_, is_corner) => !is_corner && reached >= MethodStage::TopEdges,
        }
    };
    let is_first_layer = matches!(reached, MethodStage::Cross | MethodStage::Corners);
    let options = corner_view(&[if is_first_layer { Face::D } else { Face::U }]);
    solid::draw(&highlight(&cube, is_shown), options, screen, area);
}
