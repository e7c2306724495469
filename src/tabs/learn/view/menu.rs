//! The menu, with what has been done and what is next.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::coach::Help;
use crate::context::input::ClickTarget;
use crate::cube::{Cube, Face, Size, Sticker};
use crate::method::cases::{CustomSet, StandardSet};
use crate::method::{Method, MethodStage, cube3};
use crate::picture::{Camera, Emphasis, PuzzleView, ViewOptions};
use crate::settings::{CameraPreset, Choice, Settings};
use crate::tabs::learn::training_sets::Set;
use crate::tabs::learn::{Item, LearnTab, course};
use crate::text::{Phrase, printable, t};
use crate::widgets::{
    Cells, Screen, pad_to_width, padded, solid, split_left, split_top, truncate_to_width,
    wrap_lines,
};

const WIDTH: Cells = 34;
const NAME_WIDTH: usize = 20;

/// An item's name, and what it is.
pub fn words(item: Item, screen: &Screen) -> [String; 2] {
    let text = screen.text;
    let phrases = match item {
        Item::Stage(phase) => {
            let aim = text.phase_goal(phase, screen.ctx.white(), screen.ctx.settings.colours());
            return [text.phase(phase), aim.unwrap_or_default()];
        }
        Item::Notation => [Phrase::MenuNotation, Phrase::AboutNotation],
        Item::Exam => [Phrase::MenuExam, Phrase::AboutExam],
        Item::Sheet => [Phrase::MenuSheet, Phrase::AboutSheet],
        Item::RealCube(Size::TWO) => [Phrase::MenuReal2x2, Phrase::AboutReal2x2],
        Item::RealCube(_) | Item::Solve(Method::Short) => {
            [Phrase::MenuRealCube, Phrase::AboutRealCube]
        }
        Item::Solve(Method::Beginner) => [Phrase::MenuBeginner, Phrase::AboutBeginner],
        Item::Solve(Method::Cfop) => [Phrase::MenuCfop, Phrase::AboutCfop],
        Item::Train(Set::Cross) => [Phrase::MenuTrainCross, Phrase::AboutTrainCross],
        Item::Train(Set::TwoLook(StandardSet::Oll)) => {
            [Phrase::MenuTrainTwoLookOll, Phrase::AboutTrainTwoLookOll]
        }
        Item::Train(Set::TwoLook(_)) => [Phrase::MenuTrainTwoLookPll, Phrase::AboutTrainTwoLookPll],
        Item::Train(Set::Whole(StandardSet::F2l)) => {
            [Phrase::MenuTrainPairs, Phrase::AboutTrainPairs]
        }
        Item::Train(Set::Whole(StandardSet::Oll)) => [Phrase::MenuTrainOll, Phrase::AboutTrainOll],
        Item::Train(Set::Whole(StandardSet::Pll)) => [Phrase::MenuTrainPll, Phrase::AboutTrainPll],
        Item::Train(Set::Whole(StandardSet::Coll)) => {
            [Phrase::MenuTrainColl, Phrase::AboutTrainColl]
        }
        Item::Train(Set::Whole(StandardSet::Cmll)) => {
            [Phrase::MenuTrainCmll, Phrase::AboutTrainCmll]
        }
        Item::Train(Set::Whole(StandardSet::Cll)) => [Phrase::MenuTrainCll, Phrase::AboutTrainCll],
        Item::Train(Set::Reviewed) => [Phrase::MenuTrainReviewed; 2],
        Item::Train(Set::Own(CustomSet { file, result })) => {
            return match result {
                Ok(set) => [
                    t!(text, MenuTrainOwn, name = &set.name),
                    t!(text, AboutTrainOwn, count = set.cases.len(), file = printable(file)),
                ],
                Err(error) => [
                    t!(text, MenuTrainInvalidSet, file = truncate_to_width(&printable(file), 16)),
                    text.set_error(file, error),
                ],
            };
        }
    };
    phrases.map(|phrase| text.phrase(phrase))
}

pub fn draw(tab: &LearnTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let (left, right) = split_left(area, WIDTH);
    let inside = split_left(screen.pane(&t!(text, TabLearn), left), 1).1;
    let next = course::suggestion(&screen.ctx.records);
    let items = &tab.menu;
    let first = tab.window.first_line(tab.selected, items.len(), inside.height.into());
    let lines: Vec<Line> =
        items.iter().skip(first).map(|&item| row(item, tab, next, screen)).collect();
    screen.lines(lines, inside);
    screen.clickable_rows((first..items.len()).map(ClickTarget::Row), inside);
    if first + usize::from(inside.height) < items.len() {
        screen.pane_note(&t!(text, MoreBelow), left);
    }

    let [name, about] = words(tab.item(), screen);
    let inside = padded(screen.pane(&name, right), 1);
    let about = wrap_lines(&about, Style::new(), inside.width);
    let (above, mut below) = split_top(inside, about.len() as Cells + 1);
    screen.lines(about, above);
    if matches!(tab.item(), Item::Stage(_)) {
        let (own, rest) = split_top(below, 4);
        helps(tab.help(screen.ctx), screen, own);
        below = rest;
    }
    goal(tab.item(), screen, below);
}

fn row(item: Item, tab: &LearnTab, next: Option<Item>, screen: &Screen) -> Line<'static> {
    let theme = screen.theme;
    let [name, _] = words(item, screen);
    let indent = if matches!(item, Item::Stage(_)) { "  " } else { "" };
    let style = if item == tab.item() { theme.selected } else { Style::new() };
    let mastery = item.mastery(&screen.ctx.records);
    let dots: String = match item {
        Item::Stage(_) => {
            Help::ALL.iter().map(|&help| if Some(help) <= mastery { '●' } else { '○' }).collect()
        }
        Item::Exam if mastery != Some(Help::Alone) => String::new(),
        _once => mastery.map(|_| '●').into_iter().collect(),
    };
    let mut line = Span::from(indent) + Span::styled(format!(" {name} "), style);
    line.push_span(pad_to_width("", NAME_WIDTH.saturating_sub(line.width())));
    line.push_span(Span::styled(
        pad_to_width(&dots, 4),
        if mastery.is_some() { theme.good } else { theme.muted },
    ));
    if next == Some(item) {
        line.push_span(Span::styled(t!(screen.text, MenuNext), theme.warning));
    }
    line
}

/// Its name, and what it means.
pub fn help_words(help: Help) -> [Phrase; 2] {
    match help {
        Help::Show => [Phrase::HelpLevelShow, Phrase::AboutShow],
        Help::Try => [Phrase::HelpLevelTry, Phrase::AboutTry],
        Help::Alone => [Phrase::HelpLevelAlone, Phrase::AboutAlone],
    }
}

fn helps(chosen: Help, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let parts = Help::ALL.iter().flat_map(|&help| {
        let style = if help == chosen { theme.selected } else { theme.muted };
        let name = Span::styled(format!(" {} ", text.phrase(help_words(help)[0])), style);
        [(name, Some(ClickTarget::Choice(help.name()))), (Span::from(" "), None)]
    });
    let (choices, about) = split_top(area, 1);
    screen.clickable(parts.collect(), choices);
    screen.paragraph(Span::styled(text.phrase(help_words(chosen)[1]), theme.muted), about);
}

/// The cube as an item leaves it.
fn goal(item: Item, screen: &mut Screen, area: Rect) {
    let size = match item {
        Item::RealCube(size) => size,
        Item::Train(Set::Whole(StandardSet::Cll)) => Size::TWO,
        Item::Train(Set::Own(CustomSet { result: Err(_), .. })) => return,
        Item::Train(Set::Own(CustomSet { result: Ok(set), .. })) => set.size,
        _for_the_standard_cube => Size::THREE,
    };
    let solved = Cube::solved(Size::THREE);
    let reached = if let Item::Stage(phase) = item { phase } else { MethodStage::Twist };
    let base = screen.ctx.white();
    let mut cube = Cube::solved(size).after(&cube3::rotate_to_bottom(&solved, base));
    match reached {
        MethodStage::Daisy => cube.apply_all(&cube3::parse_moves("F2 R2 B2 L2")),
        MethodStage::TopCorners => {
            cube.apply_all(&cube3::parse_moves("(R' D' R D)2 U (R' D' R D)4 U'"))
        }
        _pieces_are_home => {}
    }
    let emphasis = |sticker: Sticker| {
        let is_corner = (sticker.index() % 9).is_multiple_of(2);
        let is_shown = match (sticker.depth(size, Face::D), is_corner) {
            _ if reached >= MethodStage::TopCorners || sticker.index() % 9 == 4 => true,
            _ if reached == MethodStage::Daisy => !is_corner && cube.sticker(sticker) == base,
            (0, false) => true,
            (0, true) => reached >= MethodStage::Corners,
            (1, _) => reached >= MethodStage::Middle,
            (_, false) if sticker.face(size) == Face::U => reached >= MethodStage::TopCross,
            (_, is_corner) => !is_corner && reached >= MethodStage::TopEdges,
        };
        if is_shown { Emphasis::Plain } else { Emphasis::Dimmed }
    };
    let above = Camera::from_preset(CameraPreset::Corner);
    let pitch = if matches!(reached, MethodStage::Cross | MethodStage::Corners) {
        -above.pitch
    } else {
        above.pitch
    };
    let staging =
        ViewOptions { camera: Camera { pitch, ..above }, ..ViewOptions::new(&Settings::default()) };
    solid::draw(&PuzzleView::with_emphasis(&cube, emphasis), staging, screen, area);
}
