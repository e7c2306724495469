//! The menu, with what has been done and what is next.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::components::coach::Help;
use crate::context::input::Target;
use crate::cube::{Cube, Face, Size, Sticker};
use crate::method::cases::{OwnSet, Standard};
use crate::method::{Method, Phase, look};
use crate::picture::{Camera, Emphasis, Portrait, Staging};
use crate::settings::{Choice, Settings, Stance};
use crate::tabs::learn::sets::Set;
use crate::tabs::learn::{Item, LearnTab, course};
use crate::text::{Phrase, printable, t};
use crate::widgets::{
    Cells, Screen, padded, prose, shortened, solid, split_left, split_top, widened,
};

const WIDTH: Cells = 34;
const NAME_WIDTH: usize = 20;

/// An item's name, and what it is.
pub fn words(item: Item, screen: &Screen) -> [String; 2] {
    let text = screen.text;
    let phrases = match item {
        Item::Stage(phase) => {
            let aim = text.aim(phase, screen.shell.white(), screen.shell.settings.colours());
            return [text.phase(phase), aim.unwrap_or_default()];
        }
        Item::Notation => [Phrase::ItemNotation, Phrase::AboutNotation],
        Item::Exam => [Phrase::ItemExam, Phrase::AboutExam],
        Item::Sheet => [Phrase::ItemSheet, Phrase::AboutSheet],
        Item::RealCube(Size::TWO) => [Phrase::ItemRealPocket, Phrase::AboutRealPocket],
        Item::RealCube(_) | Item::Solve(Method::Short) => {
            [Phrase::ItemRealCube, Phrase::AboutRealCube]
        }
        Item::Solve(Method::Beginner) => [Phrase::ItemBeginner, Phrase::AboutBeginner],
        Item::Solve(Method::Cfop) => [Phrase::ItemCfop, Phrase::AboutCfop],
        Item::Train(Set::Cross) => [Phrase::ItemTrainCross, Phrase::AboutTrainCross],
        Item::Train(Set::TwoLook(Standard::Oll)) => {
            [Phrase::ItemTrainTwoLookOll, Phrase::AboutTrainTwoLookOll]
        }
        Item::Train(Set::TwoLook(_)) => [Phrase::ItemTrainTwoLookPll, Phrase::AboutTrainTwoLookPll],
        Item::Train(Set::Whole(Standard::F2l)) => [Phrase::ItemTrainPairs, Phrase::AboutTrainPairs],
        Item::Train(Set::Whole(Standard::Oll)) => [Phrase::ItemTrainOll, Phrase::AboutTrainOll],
        Item::Train(Set::Whole(Standard::Pll)) => [Phrase::ItemTrainPll, Phrase::AboutTrainPll],
        Item::Train(Set::Whole(Standard::Coll)) => [Phrase::ItemTrainColl, Phrase::AboutTrainColl],
        Item::Train(Set::Whole(Standard::Cmll)) => [Phrase::ItemTrainCmll, Phrase::AboutTrainCmll],
        Item::Train(Set::Whole(Standard::Cll)) => [Phrase::ItemTrainCll, Phrase::AboutTrainCll],
        Item::Train(Set::Reviewed) => [Phrase::ItemTrainReviewed; 2],
        Item::Train(Set::Own(OwnSet { file, read })) => {
            return match read {
                Ok(set) => [
                    t!(text, ItemTrainOwn, name = &set.name),
                    t!(text, AboutTrainOwn, count = set.cases.len(), file = printable(file)),
                ],
                Err(error) => [
                    t!(text, ItemTrainBroken, file = shortened(&printable(file), 16)),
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
    let next = course::suggestion(&screen.shell.records);
    let items = &tab.menu;
    let first = tab.window.first_line(tab.selected, items.len(), inside.height.into());
    let lines: Vec<Line> =
        items.iter().skip(first).map(|&item| row(item, tab, next, screen)).collect();
    screen.lines(lines, inside);
    screen.clickable_rows((first..items.len()).map(Target::Row), inside);
    if first + usize::from(inside.height) < items.len() {
        screen.pane_note(&t!(text, MoreBelow), left);
    }

    let [name, about] = words(tab.item(), screen);
    let inside = padded(screen.pane(&name, right), 1);
    let about = prose(&about, Style::new(), inside.width);
    let (above, mut below) = split_top(inside, about.len() as Cells + 1);
    screen.lines(about, above);
    if matches!(tab.item(), Item::Stage(_)) {
        let (own, rest) = split_top(below, 4);
        helps(tab.help(screen.shell), screen, own);
        below = rest;
    }
    goal(tab.item(), screen, below);
}

fn row(item: Item, tab: &LearnTab, next: Option<Item>, screen: &Screen) -> Line<'static> {
    let theme = screen.theme;
    let [name, _] = words(item, screen);
    let indent = if matches!(item, Item::Stage(_)) { "  " } else { "" };
    let style = if item == tab.item() { theme.selected } else { Style::new() };
    let mastery = item.mastery(&screen.shell.records);
    let dots: String = match item {
        Item::Stage(_) => {
            Help::ALL.iter().map(|&help| if Some(help) <= mastery { '●' } else { '○' }).collect()
        }
        Item::Exam if mastery != Some(Help::Alone) => String::new(),
        _once => mastery.map(|_| '●').into_iter().collect(),
    };
    let mut line = Span::from(indent) + Span::styled(format!(" {name} "), style);
    line.push_span(widened("", NAME_WIDTH.saturating_sub(line.width())));
    line.push_span(Span::styled(
        widened(&dots, 4),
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
        Help::Show => [Phrase::HelpShow, Phrase::AboutShow],
        Help::Try => [Phrase::HelpTry, Phrase::AboutTry],
        Help::Alone => [Phrase::HelpAlone, Phrase::AboutAlone],
    }
}

fn helps(chosen: Help, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let parts = Help::ALL.iter().flat_map(|&help| {
        let style = if help == chosen { theme.selected } else { theme.muted };
        let name = Span::styled(format!(" {} ", text.phrase(help_words(help)[0])), style);
        [(name, Some(Target::Choice(help.name()))), (Span::from(" "), None)]
    });
    let (choices, about) = split_top(area, 1);
    screen.clickable(parts.collect(), choices);
    screen.paragraph(Span::styled(text.phrase(help_words(chosen)[1]), theme.muted), about);
}

/// The cube as an item leaves it.
fn goal(item: Item, screen: &mut Screen, area: Rect) {
    let size = match item {
        Item::RealCube(size) => size,
        Item::Train(Set::Whole(Standard::Cll)) => Size::TWO,
        Item::Train(Set::Own(OwnSet { read: Err(_), .. })) => return,
        Item::Train(Set::Own(OwnSet { read: Ok(set), .. })) => set.size,
        _for_the_standard_cube => Size::THREE,
    };
    let solved = Cube::solved(Size::THREE);
    let reached = if let Item::Stage(phase) = item { phase } else { Phase::Twist };
    let base = screen.shell.white();
    let mut cube = Cube::solved(size).after(&look::tilt(&solved, base));
    match reached {
        Phase::Daisy => cube.apply_all(&look::moves("F2 R2 B2 L2")),
        Phase::TopCorners => cube.apply_all(&look::moves("(R' D' R D)2 U (R' D' R D)4 U'")),
        _pieces_are_home => {}
    }
    let emphasis = |sticker: Sticker| {
        let is_corner = (sticker.index() % 9).is_multiple_of(2);
        let is_shown = match (sticker.depth(size, Face::D), is_corner) {
            _ if reached >= Phase::TopCorners || sticker.index() % 9 == 4 => true,
            _ if reached == Phase::Daisy => !is_corner && cube.sticker(sticker) == base,
            (0, false) => true,
            (0, true) => reached >= Phase::Corners,
            (1, _) => reached >= Phase::Middle,
            (_, false) if sticker.face(size) == Face::U => reached >= Phase::TopCross,
            (_, is_corner) => !is_corner && reached >= Phase::TopEdges,
        };
        if is_shown { Emphasis::Plain } else { Emphasis::Dimmed }
    };
    let above = Camera::at(Stance::Corner);
    let pitch =
        if matches!(reached, Phase::Cross | Phase::Corners) { -above.pitch } else { above.pitch };
    let staging =
        Staging { camera: Camera { pitch, ..above }, ..Staging::new(&Settings::default()) };
    solid::draw(&Portrait::emphasised(&cube, emphasis), staging, screen, area);
}
