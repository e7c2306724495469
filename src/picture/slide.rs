//! Lays a tower out for a picture file, with the code and the call stack beside it.

use std::time::Duration;

use glam::Vec2;

use super::file::{MOST_MOVES, TooLong, Width};
use super::film::{self, Film};
use super::palette::Inks;
use super::scene::{Label, Length, Part, Point, Polygon, Scene};
use super::tower::{self, Airborne, Stand, Takeoff, Tower};
use crate::hanoi::code::{self, Arguments, PegNames};
use crate::hanoi::{Frame, Moment, MoveCount, Rules, Solution};
use crate::settings::palette::Paint;
use crate::settings::{Dialect, Settings};

pub const USUAL_WIDTH: Width = 1200;
const WIDTH: Length = USUAL_WIDTH as Length;
/// The minimum and maximum number of rows for the call stack.
const STACK_ROWS: [u16; 2] = [5, 14];
const MARGIN: Length = 24.0;
const CODE_WIDTH: Length = 510.0;
const EM: Length = 18.0;
const LINE: Length = 27.0;
const BETWEEN_MOVES: Duration = Duration::from_millis(450);

/// An index into the call stack, where 0 is the outermost call.
type StackDepth = usize;

pub struct Slide {
    pub solution: Solution,
    pub inks: Inks,
    names: PegNames,
    dialect: Dialect,
}

/// Draws the tower without the code, as in a game.
pub fn pegs(tower: &Tower, palette: &Inks) -> Scene {
    let mut scene = Scene::new(Vec2::new(WIDTH, WIDTH / 2.0));
    add_pegs(tower, scene.size - 2.0 * MARGIN, palette, &mut scene);
    scene
}

fn add_pegs(tower: &Tower, room: Vec2, palette: &Inks, scene: &mut Scene) {
    let layout = Stand::smooth(tower.position.disks(), tower.rules, room, LINE);
    scene.inset(tower::scene(tower, layout, palette), Vec2::splat(MARGIN), room);
}

impl Slide {
    pub fn new(solution: Solution, palette: Inks, settings: &Settings) -> Slide {
        let names = PegNames::new(settings.peg_names);
        Slide { solution, inks: palette, names, dialect: settings.code }
    }

    pub fn start(&self) -> Scene {
        self.at(&self.solution.seek(&MoveCount::ZERO), None)
    }

    pub fn film(self) -> Result<Film, TooLong> {
        let count = usize::try_from(self.solution.count()).ok();
        let count = count.filter(|count| *count <= MOST_MOVES).ok_or(TooLong)?;
        let solution = self.solution.clone();
        let moments = (0..count).map(move |index| solution.seek(&(index + 1).into()));
        Ok(film::from_moves(self.start(), moments, BETWEEN_MOVES, move |moment, progress| {
            let flying = |step| Airborne::Flying(step, Takeoff::OnPeg, progress);
            self.at(moment, moment.last_move().map(flying))
        }))
    }

    fn at(&self, moment: &Moment, airborne: Option<Airborne>) -> Scene {
        let innermost = moment.stack().len() - 1;
        let tower = Tower {
            position: moment.position().clone(),
            rules: self.solution.rules(),
            names: self.names.clone(),
            airborne,
            call: Some(moment.stack()[innermost].call),
        };
        self.scene(&tower, moment, innermost)
    }

    pub fn scene(&self, tower: &Tower, moment: &Moment, selected: StackDepth) -> Scene {
        let mut scene = Scene::new(self.size());
        let room = scene.size - Vec2::new(CODE_WIDTH + 3.0 * MARGIN, 2.0 * MARGIN);
        add_pegs(tower, room, &self.inks, &mut scene);
        let progress = format!("{} / {}", moment.moves_made(), self.solution.count());
        let height = EM.min(EM * room.x / Label::width(&progress, EM));
        scene.add_text(&progress, Vec2::splat(MARGIN), height, self.inks.muted);

        let legend = format!("{} the disks of this call", tower::POINTER);
        let start = Vec2::new(MARGIN, MARGIN + LINE);
        scene.add_text(&legend, start, 0.8 * EM, self.inks.muted);

        let corner = Vec2::new(WIDTH - MARGIN - CODE_WIDTH, MARGIN);
        let below = self.code(moment.stack()[selected], corner, &mut scene);
        let rule = Polygon::rectangle(below, Vec2::new(CODE_WIDTH, 1.5), 0.0);
        scene.fill(rule, self.inks.border, Part::Mark);
        self.stack(moment, selected, below + Vec2::Y * LINE / 2.0, &mut scene);
        scene
    }

    /// The size of the scene, which stays the same throughout the solution.
    fn size(&self) -> Vec2 {
        let [min, max] = STACK_ROWS;
        let stack = (self.solution.disks().get() + 1).clamp(min, max);
        let code = if self.solution.rules() == Rules::CLASSIC { 5 } else { 7 }
            + u16::from(self.dialect.closing().is_some());
        Vec2::new(WIDTH, 2.0 * MARGIN + LINE * (Length::from(code + stack) + 1.5))
    }

    /// Returns the top left corner of the free space below the code.
    fn code(&self, frame: Frame, corner: Point, scene: &mut Scene) -> Point {
        let listing = code::listing(&self.solution, frame, &self.names, self.dialect);
        let column = listing.values_column();
        let em = EM.min((CODE_WIDTH - EM) / Label::width(&" ".repeat(listing.width()), 1.0));
        let mut pen = corner;
        for (index, line) in listing.lines.iter().enumerate() {
            let [code, values] = self.row(pen, CODE_WIDTH, index == listing.current, scene);
            let start = pen + Vec2::new(EM / 2.0, LINE / 2.0);
            scene.add_text(&line.code, start, em, code);
            let beside = start + Vec2::X * Label::width(&" ".repeat(column), em);
            scene.add_text(&line.values, beside, em, values);
            pen.y += LINE;
        }
        pen + Vec2::Y * LINE / 2.0
    }

    fn stack(&self, moment: &Moment, selected: StackDepth, corner: Point, scene: &mut Scene) {
        let stack = moment.stack();
        let rows = ((scene.size.y - MARGIN - corner.y) / LINE) as usize;
        let first = (selected + 1).saturating_sub(rows);
        let indent = (0.22 * CODE_WIDTH / rows as Length).min(EM);
        for (row, depth) in (first..stack.len()).take(rows).enumerate() {
            let pen = corner + Vec2::new(indent, LINE) * row as Length;
            let call = code::call(stack[depth].call, &self.names, Arguments::Named);
            let width = Label::width(&call, EM) + EM;
            let [paint, _] = self.row(pen, width, depth == selected, scene);
            scene.add_text(&call, pen + Vec2::new(EM / 2.0, LINE / 2.0), EM, paint);
        }
    }

    /// Highlights the row if it is the current one. Returns the colours for the row's main and secondary text.
    fn row(&self, corner: Point, width: Length, is_current: bool, scene: &mut Scene) -> [Paint; 2] {
        if !is_current {
            return [self.inks.text, self.inks.muted];
        }
        let outline = Polygon::rectangle(corner, Vec2::new(width, LINE), EM / 3.0);
        scene.fill(outline, self.inks.accent, Part::Mark);
        [self.inks.on_accent; 2]
    }
}
