//! Every position as a point and every legal move as a line. On three pegs that is the Sierpinski triangle.

use std::f64::consts::TAU;

use glam::DVec2;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Context, Line, Points};

use crate::hanoi::{Disk, DiskCount, Move, Peg, Position, Rules, Solution, Step};
use crate::tabs::hanoi::{Game, Watch};
use crate::text::t;
use crate::widgets::{Cells, Screen, padded, pen, split_bottom, split_top, wrap_lines};

/// Whose way is drawn on the graph.
#[derive(Clone, Copy)]
pub enum Path<'a> {
    Watched(&'a Watch),
    Played(&'a Game),
}

/// The graph of the largest disks of a tower, as many as there is room to tell apart.
struct Graph {
    rules: Rules,
    disks: DiskCount,
    /// The corner of each peg, within the unit square.
    corners: Vec<DVec2>,
}

impl Graph {
    fn new(solution: &Solution, width: Cells) -> Graph {
        let rules = solution.rules();
        let most = match rules.last_peg().number() {
            3 => (width * 3 / 2).max(2).ilog2().min(6) as u16,
            4 if width >= 28 => 3,
            _more_pegs => 2,
        };
        // Clockwise from the lower left, so that the start and the goal stand side by side.
        let pegs = f64::from(rules.last_peg().number());
        let angle = |peg: Peg| -TAU / 4.0 - TAU * (peg.index() as f64 + 0.5) / pegs;
        let round: Vec<DVec2> = rules.pegs().map(|peg| DVec2::from_angle(angle(peg))).collect();
        let low = round.iter().copied().fold(DVec2::MAX, DVec2::min);
        let high = round.iter().copied().fold(DVec2::MIN, DVec2::max);
        let corners = round.into_iter().map(|corner| (corner - low) / (high - low)).collect();
        Graph { rules, disks: solution.disks().min(DiskCount(most)), corners }
    }

    /// Each disk, largest first, picks a corner of what is left.
    fn point(&self, position: &Position) -> DVec2 {
        let mut corners = self.corners.clone();
        let spread = if self.rules.has_three_pegs() { 2.0 } else { 3.2 };
        let mut point = DVec2::ZERO;
        let mut steps = 0.0;
        for (_, peg) in position.iter().rev() {
            point = spread * point + corners[peg.index()];
            steps = spread * steps + 1.0;
            // Each third is mirrored, so that the moves between thirds join neighbouring points.
            if self.rules.has_three_pegs() {
                corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
            }
        }
        point / steps
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        let pegs = u32::from(self.rules.last_peg().number());
        (0..pegs.pow(self.disks.get().into())).map(move |mut digits| {
            Position::from_fn(self.disks, || {
                let peg = Peg((digits % pegs) as u8 + 1);
                digits /= pegs;
                peg
            })
        })
    }

    fn neighbours<'a>(&self, position: &'a Position) -> impl Iterator<Item = Position> + 'a {
        position.legal_moves(self.rules).map(|made| position.with_move(made))
    }

    fn largest_of(&self, position: &Position) -> Position {
        let mut pegs = position.iter().skip((position.disks().get() - self.disks.get()).into());
        Position::from_fn(self.disks, || pegs.next().map_or(Peg::FIRST, |(_, peg)| peg))
    }

    /// Up to the one on screen.
    fn way(&self, path: Path) -> Vec<Position> {
        let watch = match path {
            Path::Watched(watch) => watch,
            Path::Played(game) => {
                return game.stops().iter().map(|stop| self.largest_of(&stop.position)).collect();
            }
        };
        let solution = &watch.solution;
        let smaller = Disk(solution.disks().get() - self.disks.get());
        let landed = watch.landed();
        let moves = solution.moves_larger_than(Step::Call(solution.root()), smaller);
        let mut position = Position::tower(self.disks, Peg::FIRST);
        let mut way = vec![position.clone()];
        for (_, made) in moves.take_while(|(before, _)| *before < landed) {
            position.set_peg(Disk(made.disk.number() - smaller.number()), made.to);
            way.push(position.clone());
        }
        way
    }

    fn join(&self, context: &mut Context, from: &Position, to: &Position, colour: Color) {
        let from = self.point(from);
        let to = self.point(to);
        context.draw(&Line::new(from.x, from.y, to.x, to.y, colour));
    }

    fn paint(&self, way: &[Position], [faint, bright]: [Color; 2], context: &mut Context) {
        for position in self.positions() {
            context.draw(&Points { coords: &[self.point(&position).into()], color: faint });
            // Without colour the way is the only lines. On more pegs, all moves together would be a blot.
            let is_drawn = |made: &Move| {
                faint != bright && (self.rules.has_three_pegs() || made.disk == Disk(1))
            };
            for made in position.legal_moves(self.rules).filter(is_drawn) {
                self.join(context, &position, &position.with_move(made), faint);
            }
        }
        for pair in
            way.windows(2).filter(|pair| self.neighbours(&pair[0]).any(|next| next == pair[1]))
        {
            self.join(context, &pair[0], &pair[1], bright);
        }
    }
}

pub fn draw(path: Path, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let names = screen.ctx.peg_names();
    let solution = match path {
        Path::Watched(watch) => &watch.solution,
        Path::Played(game) => &game.behind.solution,
    };
    let rules = solution.rules();
    let inside = padded(screen.pane(&t!(text, PanelGraphTitle), area), 1);
    let about =
        if rules.has_three_pegs() { t!(text, GraphTriangle) } else { t!(text, GraphMorePegs) };
    let about = wrap_lines(&about, theme.muted, inside.width);
    let (room, words) = split_bottom(inside, (about.len() as Cells).min(inside.height / 2));
    screen.lines(about, words);

    // A cell is 2 by 4 dots, and the triangle as high as 0.87 of its side.
    let width = room.width.min(room.height.saturating_sub(2) * 23 / 10);
    let framed = room.centered(Constraint::Length(width), Constraint::Length(width * 10 / 23 + 2));
    let figure = split_bottom(split_top(framed, 1).1, 1).0;
    let graph = Graph::new(solution, width);
    let way = graph.way(path);
    let canvas =
        Canvas::default().marker(Marker::Braille).x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]);
    screen.render(
        canvas.paint(|context| graph.paint(&way, [pen(theme.border), pen(theme.accent)], context)),
        figure,
    );

    let here = &way[way.len() - 1];
    let place = graph.point(here);
    let column = place.x * (f64::from(figure.width) - 0.5);
    let row = (1.0 - place.y) * (f64::from(figure.height) - 0.25);
    screen.label("●", theme.warning, column as i32, row as i32, figure);
    for (peg, corner) in
        rules.pegs().zip(&graph.corners).filter(|(_, it)| it.y < 0.01 || it.y > 0.99)
    {
        let x = corner.x * (f64::from(framed.width) - f64::from(graph.disks.get()));
        let y = if corner.y < 0.5 { i32::from(framed.height) - 1 } else { 0 };
        screen.label(
            &names.format_position(&Position::tower(graph.disks, peg)),
            Style::new(),
            x.round() as i32,
            y,
            framed,
        );
    }
    let position = names.format_position(here);
    let note = if graph.disks == solution.disks() {
        t!(text, GraphHere, position = position)
    } else {
        t!(text, GraphHereLargest, position = position, disks = graph.disks.get())
    };
    screen.pane_note(&note, area);
}
