//! The Hanoi tab.

mod lanes;
mod move_list;
mod pegs;

use ratatui::layout::Rect;
use ratatui::text::Line;

use self::pegs::Upright;
use super::screen::{Screen, padded, split_bottom, split_right};
use crate::app::hanoi::HanoiTab;
use crate::hanoi::{Move, Position, Rules};
use crate::text::t;

/// What the pegs show.
struct Tower<'a> {
    position: &'a Position,
    rules: Rules,
    /// The move under way, and how far along it is from 0 to 1.
    flight: Option<(Move, f32)>,
}

/// Returns the status for the header.
pub fn draw(tab: &HanoiTab, screen: &mut Screen, area: Rect) -> String {
    let (watch, text) = (&tab.watch, screen.text);
    let tower = Tower {
        position: watch.moment.position(),
        rules: watch.solution.rules(),
        flight: watch.flight.map(|flight| (flight.of, flight.progress(screen.shell.now))),
    };
    let (panes, count) = split_bottom(area, 1);
    let (main, side) = split_right(panes, 23);
    let inside = screen.pane(&t!(text, "tab-hanoi"), main);
    match Upright::fitting(&tower, inside) {
        Some(layout) => pegs::draw(&tower, layout, screen, inside),
        None => lanes::draw(&tower, screen, inside),
    }
    move_list::draw(watch, screen, side);
    let (made, total) = (watch.moment.moves_made(), watch.solution.count());
    screen.line(
        t!(text, "move-of", made = made.to_string(), total = total.to_string()),
        padded(count, 1),
    );
    t!(text, "hanoi-status", disks = watch.solution.disks().get(), speed = watch.speed.per_second())
}

pub fn caption(tab: &HanoiTab, screen: &mut Screen, area: Rect) {
    let sentence = match tab.watch.moment.last_move() {
        Some(made) => t!(
            screen.text,
            "disk-moves",
            disk = made.disk.number(),
            from = made.from.number(),
            to = made.to.number()
        ),
        None => t!(screen.text, "hanoi-goal"),
    };
    screen.paragraph(Line::from(sentence), area);
}
