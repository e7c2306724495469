//! The `graph` panel: each position is a point, and each legal move a line. Three pegs give the Sierpinski triangle.

use std::f64::consts::TAU;

use glam::DVec2;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Context, Line, Points};

use crate::hanoi::{Disk, DiskCount, Peg, Position, Rules, Solution, Step};
use crate::picture::{Length, Polygon, RenderTarget, Scene, ShapeKind};
use crate::tabs::hanoi::debugger::Debugger;
use crate::tabs::hanoi::game::Game;
use crate::text::t;
use crate::widgets::{Cells, Screen, figure, split_bottom, split_top, text_colour, wrap_lines};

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

    /// The legal moves that are drawn. On more than three pegs, all of them together would fill the picture, so only
    /// those of disk 1 are.
    fn edges(&self) -> impl Iterator<Item = [DVec2; 2]> {
        self.positions().flat_map(|position| {
            let moves = position
                .legal_moves(self.rules)
                .filter(|mv| self.rules.has_three_pegs() || mv.disk == Disk(1));
            moves
                .map(|mv| [&position, &position.with_move(mv)].map(|end| self.point(end)))
                .collect::<Vec<_>>()
        })
    }

    /// The steps of the path that are single moves in this graph.
    fn path_edges(&self, path: &[Position]) -> impl Iterator<Item = [DVec2; 2]> {
        let steps =
            path.windows(2).filter(|pair| self.neighbours(&pair[0]).any(|next| next == pair[1]));
        steps.map(|pair| [&pair[0], &pair[1]].map(|end| self.point(end)))
    }

    fn draw_in_braille(&self, path: &[Position], screen: &mut Screen, area: Rect) {
        let [faint, bright] = [screen.theme.border, screen.theme.accent].map(text_colour);
        let points: Vec<(f64, f64)> =
            self.positions().map(|position| self.point(&position).into()).collect();
        let canvas =
            Canvas::default().marker(Marker::Braille).x_bounds([0.0, 1.0]).y_bounds([0.0, 1.0]);
        let paint = |context: &mut Context| {
            context.draw(&Points { coords: &points, color: faint });
            // Without colour, only the path is drawn as lines.
            let edges = self.edges().filter(|_| faint != bright).map(|edge| (edge, faint));
            for ([from, to], colour) in
                edges.chain(self.path_edges(path).map(|edge| (edge, bright)))
            {
                context.draw(&Line::new(from.x, from.y, to.x, to.y, colour));
            }
        };
        screen.render(canvas.paint(paint), area);
        let here = self.point(&path[path.len() - 1]);
        let column = here.x * (f64::from(area.width) - 0.5);
        let row = (1.0 - here.y) * (f64::from(area.height) - 0.25);
        screen.text_at("●", Style::new(), column as i32, row as i32, area);
    }

    fn draw_in_pixels(&self, path: &[Position], screen: &mut Screen, area: Rect) {
        /// Like the other lengths here, this is measured in cell widths.
        const MARGIN: Length = 0.7;
        let palette = &screen.theme.palette;
        let mut scene = Scene::new(figure::size_in_cell_widths(area, screen.theme));
        let size = scene.size - 2.0 * MARGIN;
        let place = |point: DVec2| point.with_y(1.0 - point.y).as_vec2() * size + MARGIN;
        let edges = self.edges().map(|edge| (edge, 0.1, palette.border));
        for ([from, to], width, paint) in
            edges.chain(self.path_edges(path).map(|edge| (edge, 0.28, palette.accent)))
        {
            scene.fill(Polygon::stroke(place(from), place(to), width), paint, ShapeKind::Mark);
        }
        let here = place(self.point(&path[path.len() - 1]));
        scene.fill(Polygon::circle(here, 0.6), palette.text, ShapeKind::Mark);
        figure::show_drawing(scene, screen, area);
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
    match theme.render_target {
        RenderTarget::Cells => graph.draw_in_braille(&path, screen, figure),
        RenderTarget::Pixels => graph.draw_in_pixels(&path, screen, figure),
    }

    let here = &path[path.len() - 1];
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
