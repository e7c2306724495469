//! The `graph` panel: each position is a point, and each legal move a line. Three pegs give the Sierpinski triangle.

use std::f64::consts::TAU;

use glam::DVec2;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Context, Line, Points};

use crate::hanoi::{Disk, DiskCount, Move, Peg, Position, Rules, Solution, Step};
use crate::tabs::hanoi::debugger::Debugger;
use crate::tabs::hanoi::game::Game;
use crate::text::t;
use crate::widgets::{Cells, Screen, split_bottom, split_top, text_colour, wrap_lines};

/// The mode whose moves are highlighted as a path through the graph.
#[derive(Clone, Copy)]
pub enum PathSource<'a> {
    Debugger(&'a Debugger),
    Game(&'a Game),
}

/// The graph of a tower's largest disks. It has only as many disks as leave the points far enough apart to see.
struct Graph {
    rules: Rules,
    disks: DiskCount,
    /// The corner of each peg, within the unit square.
    corners: Vec<DVec2>,
}

impl Graph {
    fn new(solution: &Solution, width: Cells) -> Graph {
        let rules = solution.rules();
        let max_disks = match rules.last_peg().number() {
            3 => (width * 3 / 2).max(2).ilog2().min(6) as u16,
            4 if width >= 28 => 3,
            _more_pegs => 2,
        };
        // Clockwise from the lower left, so that the start and the goal stand side by side.
        let pegs = f64::from(rules.last_peg().number());
        let angle = |peg: Peg| -TAU / 4.0 - TAU * (peg.index() as f64 + 0.5) / pegs;
        let circle: Vec<DVec2> = rules.pegs().map(|peg| DVec2::from_angle(angle(peg))).collect();
        let low = circle.iter().copied().fold(DVec2::MAX, DVec2::min);
        let high = circle.iter().copied().fold(DVec2::MIN, DVec2::max);
        let corners = circle.into_iter().map(|corner| (corner - low) / (high - low)).collect();
        Graph { rules, disks: solution.disks().min(DiskCount(max_disks)), corners }
    }

    /// The largest disk's peg picks a corner of the graph, the next disk's a corner of that corner, and so on.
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
        position.legal_moves(self.rules).map(|mv| position.with_move(mv))
    }

    /// Drops the disks that are too small to be in the graph.
    fn project(&self, position: &Position) -> Position {
        let mut pegs = position.iter().skip((position.disks().get() - self.disks.get()).into());
        Position::from_fn(self.disks, || pegs.next().map_or(Peg::FIRST, |(_, peg)| peg))
    }

    /// The positions that have been visited, ending with the one on screen.
    fn path(&self, source: PathSource) -> Vec<Position> {
        let debugger = match source {
            PathSource::Debugger(debugger) => debugger,
            PathSource::Game(game) => {
                return game.history().iter().map(|entry| self.project(&entry.position)).collect();
            }
        };
        let solution = &debugger.solution;
        let smaller = Disk(solution.disks().get() - self.disks.get());
        let landed = debugger.moves_landed();
        let moves = solution.moves_larger_than(Step::Call(solution.root()), smaller);
        let mut position = Position::tower(self.disks, Peg::FIRST);
        let mut path = vec![position.clone()];
        for (_, mv) in moves.take_while(|(before, _)| *before < landed) {
            position.set_peg(Disk(mv.disk.number() - smaller.number()), mv.to);
            path.push(position.clone());
        }
        path
    }

    fn draw_edge(&self, context: &mut Context, from: &Position, to: &Position, colour: Color) {
        let from = self.point(from);
        let to = self.point(to);
        context.draw(&Line::new(from.x, from.y, to.x, to.y, colour));
    }

    fn paint(&self, path: &[Position], [faint, bright]: [Color; 2], context: &mut Context) {
        for position in self.positions() {
            context.draw(&Points { coords: &[self.point(&position).into()], color: faint });
            // Without colour, only the path is drawn as lines. On more than three pegs, only the moves of disk 1 are
            // added to it, because all the lines together would fill the picture.
            let is_drawn =
                |mv: &Move| faint != bright && (self.rules.has_three_pegs() || mv.disk == Disk(1));
            for mv in position.legal_moves(self.rules).filter(is_drawn) {
                self.draw_edge(context, &position, &position.with_move(mv), faint);
            }
        }
        for pair in
            path.windows(2).filter(|pair| self.neighbours(&pair[0]).any(|next| next == pair[1]))
        {
            self.draw_edge(context, &pair[0], &pair[1], bright);
        }
    }
}

pub fn draw(source: PathSource, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, .. } = *screen;
    let names = screen.ctx.peg_names();
    let solution = match source {
        PathSource::Debugger(debugger) => &debugger.solution,
        PathSource::Game(game) => game.solution(),
    };
    let rules = solution.rules();
    let inside = screen.padded_pane(&t!(text, PanelGraphTitle), area);
    let explanation =
        if rules.has_three_pegs() { t!(text, GraphTriangle) } else { t!(text, GraphMorePegs) };
    let explanation = wrap_lines(&explanation, theme.muted, inside.width);
    let (room, explanation_area) =
        split_bottom(inside, (explanation.len() as Cells).min(inside.height / 2));
    screen.lines(explanation, explanation_area);

    // A cell has 2 by 4 braille dots, and the height of the triangle is 0.87 of its side. So 23 columns need 10 rows.
    let width = room.width.min(room.height.saturating_sub(2) * 23 / 10);
    let framed = room.centered(Constraint::Length(width), Constraint::Length(width * 10 / 23 + 2));
    let figure = split_bottom(split_top(framed, 1).1, 1).0;
    let graph = Graph::new(solution, width);
    let path = graph.path(source);
    let canvas =
        Canvas::default().marker(Marker::Braille).x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]);
    let colours = [text_colour(theme.border), text_colour(theme.accent)];
    screen.render(canvas.paint(|context| graph.paint(&path, colours, context)), figure);

    let here = &path[path.len() - 1];
    let point = graph.point(here);
    let column = point.x * (f64::from(figure.width) - 0.5);
    let row = (1.0 - point.y) * (f64::from(figure.height) - 0.25);
    screen.text_at("●", theme.warning, column as i32, row as i32, figure);
    let is_at_top_or_bottom = |(_, corner): &(Peg, &DVec2)| corner.y < 0.01 || corner.y > 0.99;
    for (peg, corner) in rules.pegs().zip(&graph.corners).filter(is_at_top_or_bottom) {
        let x = corner.x * (f64::from(framed.width) - f64::from(graph.disks.get()));
        let y = if corner.y < 0.5 { i32::from(framed.height) - 1 } else { 0 };
        let label = names.format_position(&Position::tower(graph.disks, peg));
        screen.text_at(&label, Style::new(), x.round() as i32, y, framed);
    }
    let position = names.format_position(here);
    let note = if graph.disks == solution.disks() {
        t!(text, GraphHere, position = position)
    } else {
        t!(text, GraphHereLargest, position = position, disks = graph.disks.get())
    };
    screen.pane_note(&note, area);
}
