//! Every position as a point and every legal move as a line: the Sierpinski triangle.

use glam::DVec2;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::canvas::{Canvas, Context, Line, Points};

use crate::app::hanoi::{HanoiTab, Mode};
use crate::hanoi::{Disk, DiskCount, MoveCount, Peg, Position, Rules};
use crate::text::t;
use crate::ui::screen::{Screen, padded, split_bottom, split_top};
use crate::ui::theme::pen;

const MOST_DISKS: u32 = 6;

/// Within the unit square. Each disk, largest first, picks a third of what is left.
fn point(position: &Position) -> DVec2 {
    let mut corners = [DVec2::ZERO, DVec2::new(0.5, 1.0), DVec2::X];
    let mut point = DVec2::ZERO;
    let mut steps = 0.0;
    for disk in (1..=position.disks().get()).rev().map(Disk) {
        let peg = position.peg_of(disk).index();
        point = 2.0 * point + corners[peg];
        steps = 2.0 * steps + 1.0;
        // Each third is mirrored, so that the moves between thirds join neighbouring points.
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    point / steps
}

fn all_positions(disks: DiskCount) -> impl Iterator<Item = Position> {
    (0..3u32.pow(disks.get().into())).map(move |mut digits| {
        Position::from_fn(disks, || {
            let peg = Peg((digits % 3) as u8 + 1);
            digits /= 3;
            peg
        })
    })
}

fn neighbours(position: &Position, rules: Rules) -> impl Iterator<Item = Position> + '_ {
    let pairs = rules.pegs().flat_map(move |from| rules.pegs().map(move |to| (from, to)));
    pairs.filter_map(move |(from, to)| Some(position.moved(position.check(from, to, rules).ok()?)))
}

/// Positions up to the one on screen.
fn path(tab: &HanoiTab) -> Vec<Position> {
    let watch = match &tab.mode {
        Mode::Watching(watch) => watch,
        Mode::Playing(game) => {
            return game.stops().iter().map(|stop| stop.position.clone()).collect();
        }
    };
    let solution = &watch.solution;
    let made = usize::try_from(watch.moment.moves_made()).unwrap_or_default();
    let mut path = vec![Position::tower(solution.disks(), Peg::FIRST)];
    for next in solution.moves_after(&MoveCount::ZERO).take(made) {
        path.push(path[path.len() - 1].moved(next));
    }
    path
}

fn join(context: &mut Context, from: &Position, to: &Position, colour: Color) {
    let from = point(from);
    let to = point(to);
    context.draw(&Line::new(from.x, from.y, to.x, to.y, colour));
}

pub fn draw(tab: &HanoiTab, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let solution = tab.solution();
    let disks = solution.disks();
    let rules = solution.rules();
    let inside = padded(screen.pane(&t!(text, PanelGraphTitle), area), 1);
    // A cell is 2 by 4 dots, and the triangle as high as 0.87 of its side.
    let width = inside.width.min(inside.height.saturating_sub(2) * 23 / 10);
    let most = (width * 3 / 2).max(1).ilog2().min(MOST_DISKS);
    if rules.last_peg().number() > 3 || u32::from(disks.get()) > most {
        return screen
            .paragraph(Span::styled(t!(text, GraphTooLarge, disks = most), theme.muted), inside);
    }
    let framed =
        inside.centered(Constraint::Length(width), Constraint::Length(width * 10 / 23 + 2));
    let triangle = split_bottom(split_top(framed, 1).1, 1).0;
    let path = path(tab);
    let here = &path[path.len() - 1];
    let canvas =
        Canvas::default().marker(Marker::Braille).x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]).paint(
            |context| {
                for position in all_positions(disks) {
                    // Without colour the path is told apart by being the only lines.
                    if pen(theme.border) == pen(theme.accent) {
                        context.draw(&Points {
                            coords: &[point(&position).into()],
                            color: pen(theme.border),
                        });
                    } else {
                        for next in neighbours(&position, rules) {
                            join(context, &position, &next, pen(theme.border));
                        }
                    }
                }
                for pair in path
                    .windows(2)
                    .filter(|pair| neighbours(&pair[0], rules).any(|next| next == pair[1]))
                {
                    join(context, &pair[0], &pair[1], pen(theme.accent));
                }
            },
        );
    screen.render(canvas, triangle);

    let last_column = f64::from(triangle.width) - 0.5;
    let last_row = f64::from(triangle.height) - 0.25;
    let place = point(here);
    screen.label(
        "●",
        theme.warning,
        (place.x * last_column) as i32,
        ((1.0 - place.y) * last_row) as i32,
        triangle,
    );
    let room = i32::from(framed.width) - i32::from(disks.get());
    let bottom = i32::from(framed.height) - 1;
    for (peg, (x, y)) in rules.pegs().zip([(0, bottom), (room / 2, 0), (room, bottom)]) {
        screen.label(&Position::tower(disks, peg).to_string(), Style::new(), x, y, framed);
    }
    screen.pane_note(&t!(text, GraphHere, position = here.to_string()), area);
}
