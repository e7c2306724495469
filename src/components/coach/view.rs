//! Draws the coach's pane, and chooses the arrow and the highlights that the coach puts on the cube.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::pane_text::PaneText;
use super::tutor::{HintLevel, Tutor};
use super::{Coach, CubeKind};
use crate::components::board::Board;
use crate::components::board::view::BoardStyle;
use crate::cube::{Cube, Face, Size};
use crate::method::course::{self, Example, Illustration, Viewpoint};
use crate::method::{Colour, MethodStage, StepReason, cube3};
use crate::picture::{Emphasis, PuzzleView};
use crate::puzzle::Turn;
use crate::settings::{Choice, View};
use crate::text::t;
use crate::widgets::{
    Cells, Screen, illustration, last_layer, net, padded, split_left, split_right, split_top,
    wrap_lines,
};

/// The height of the goal's picture in a small pane and in a tall one. It is twice as many columns wide.
const GOAL_ROWS: Cells = 6;
const LARGE_GOAL_ROWS: Cells = 9;
const NARROW_GOAL_COLUMNS: Cells = 10;
/// The smallest net in the shape of a cross.
const NET_COLUMNS: Cells = 30;
const NET_ROWS: Cells = 11;
/// From this height, the pane has room for more pictures under its text.
const TALL: Cells = 32;
/// In a tall pane the text always gets this many rows, so that the pictures under it stay where they are.
const TEXT_ROWS: Cells = 12;

/// The stage on screen and the colour of its first layer. During a pause, that is the stage just finished.
fn shown_stage(coach: &Coach) -> Option<(MethodStage, Colour)> {
    let of_tutor = |tutor: &Tutor| {
        let progress = tutor.progress();
        (tutor.paused_after.map_or(progress.stage, |finished| finished.stage), progress.base)
    };
    let of_step = || coach.current_step().map(|current| (current.step.stage, current.step.base));
    coach.tutor().map(of_tutor).or_else(of_step)
}

pub fn draw(coach: &Coach, board: &Board, screen: &mut Screen, area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let cube = board.cube();
    let stage = shown_stage(coach);
    let stages = coach.options.method.stages(cube.size());
    let title = stage.map_or(t!(text, Coach), |(stage, _)| text.stage_title(stage, stages));
    let inside = padded(screen.highlighted_pane(&title, theme.accent, area), 1);
    let is_tall = inside.height >= TALL;
    let (width, colours) = (inside.width, ctx.settings.colours());
    let pane =
        PaneText { coach, cube, has_line: board.has_line(), width, screen, text, theme, colours };
    let goal_rows = if is_tall { LARGE_GOAL_ROWS } else { GOAL_ROWS };

    // Without instructions, the user has to find the pieces on the sides that the 3D view hides.
    let needs_all_sides = matches!(ctx.settings.view, View::Auto | View::Solid)
        && match coach.tutor() {
            Some(tutor) if tutor.paused_after.is_some() => {
                coach.options.cube_kind == CubeKind::Real
            }
            Some(tutor) => tutor.hint_level == HintLevel::None && !tutor.shows_detour(),
            None => false,
        };
    let has_small_net = needs_all_sides && !is_tall && width >= NET_COLUMNS + NARROW_GOAL_COLUMNS;
    let stage = stage.filter(|&(stage, _)| stage != MethodStage::Short);
    let (header_rows, lines) = match stage {
        Some((stage, base)) if has_small_net => {
            let goal =
                wrap_lines(&text.stage_goal(stage, base, colours), Style::new().bold(), width);
            (NET_ROWS + 1, [goal, pane.lines(0)].concat())
        }
        _ => {
            let lines = pane.lines(inside.height.saturating_sub(goal_rows + 1));
            (if stage.is_some() { goal_rows + 1 } else { 0 }, lines)
        }
    };
    let (header, rest) =
        split_top(inside, header_rows.min(inside.height.saturating_sub(lines.len() as Cells)));
    let (text_area, below) = split_top(rest, TEXT_ROWS.max(lines.len() as Cells + 1));
    screen.lines(lines, text_area);

    let Some((stage, base)) = stage else {
        return;
    };
    let goal = Goal { stage, base, size: cube.size(), done: count_done(coach, cube) };
    if has_small_net && header.height >= NET_ROWS {
        let (left, right) = split_right(header, NET_COLUMNS);
        goal.draw_narrow(screen, left);
        draw_net(board, screen, right);
    } else {
        let (header, _) = split_top(header, goal_rows);
        let is_top_shown =
            stage.needs_only_top_layer() && coach.current_step().is_some() && !is_tall;
        let top = board.playback.shown().as_cube().filter(|_| is_top_shown);
        goal.draw(top, screen, header);
    }
    if is_tall {
        draw_more_pictures(coach, board, screen, below);
    }
}

/// How many of the stage's four pieces are done. A plan does not count them.
fn count_done(coach: &Coach, cube: &Cube) -> Option<usize> {
    coach
        .tutor()
        .map(|tutor| if tutor.paused_after.is_some() { 4 } else { tutor.progress().done_on(cube) })
}

struct Goal {
    stage: MethodStage,
    base: Colour,
    size: Size,
    done: Option<usize>,
}

impl Goal {
    fn dots(&self, screen: &Screen) -> Line<'static> {
        let Some(done) = self.done else { return Line::default() };
        Span::styled("●".repeat(done), screen.theme.good)
            + Span::styled("○".repeat(4 - done), screen.theme.muted)
    }

    fn noun(&self, screen: &Screen) -> Span<'static> {
        let noun = self.done.map(|_| t!(screen.text, StageProgress, stage = self.stage.name()));
        Span::styled(noun.unwrap_or_default(), screen.theme.muted)
    }

    /// The picture, and beside it the progress. Under that is the goal in words or, where the case has to be recognised
    /// from stickers that the 3D view hides, the top layer of `cube`.
    fn draw(&self, cube: Option<&Cube>, screen: &mut Screen, area: Rect) {
        let Screen { text, theme, ctx, .. } = *screen;
        let has_picture = area.height >= GOAL_ROWS && area.width >= 5 * area.height;
        let (picture, beside) = split_left(area, if has_picture { 2 * area.height + 1 } else { 0 });
        let goal = course::goal(self.stage, self.size, self.base);
        illustration::draw(&goal, screen, split_right(picture, 1).0);
        let heading = Line::from(Span::styled(t!(text, CoachGoal) + "  ", theme.muted));
        let progress = self.dots(screen) + Span::from(" ") + self.noun(screen);
        let heading = progress.spans.into_iter().fold(heading, |line, span| line + span);
        if let Some(cube) = cube.filter(|_| area.height > last_layer::rows(self.size)) {
            let (above, below) = split_top(beside, 1);
            let (diagram, caption) = split_left(below, 3 * last_layer::rows(self.size) + 1);
            let shown = course::relevant_stickers(self.stage, self.base, cube, cube, &[]);
            let viewpoint = Viewpoint::LastLayer;
            illustration::draw(
                &Illustration { cube: cube.clone(), shown, viewpoint },
                screen,
                diagram,
            );
            screen.paragraph(
                Span::styled(t!(text, CoachFromAbove), theme.muted),
                split_top(caption, 1).1,
            );
            return screen.line(heading, above);
        }
        let words = text.stage_goal(self.stage, self.base, ctx.settings.colours());
        let words = wrap_lines(&words, Style::new(), beside.width);
        let fits = words.len() < area.height.into();
        screen.lines([heading].into_iter().chain(words.into_iter().filter(|_| fits)), beside);
    }

    /// The picture, with the progress under it.
    fn draw_narrow(&self, screen: &mut Screen, area: Rect) {
        let (heading, rest) = split_top(area, 1);
        let (picture, below) = split_top(rest, GOAL_ROWS);
        screen
            .line(Line::styled(t!(screen.text, CoachGoal), screen.theme.muted).centered(), heading);
        illustration::draw(
            &course::goal(self.stage, self.size, self.base),
            screen,
            split_right(picture, 1).0,
        );
        screen
            .lines([self.dots(screen).centered(), Line::from(self.noun(screen)).centered()], below);
    }
}

fn draw_net(board: &Board, screen: &mut Screen, area: Rect) {
    net::draw(&PuzzleView::new(board.playback.shown().clone()), screen, area);
}

/// Fills the rest of a tall pane: with the rule's effect on this cube while a rule is shown, and with the net.
fn draw_more_pictures(coach: &Coach, board: &Board, screen: &mut Screen, mut area: Rect) {
    let Screen { text, theme, ctx, .. } = *screen;
    let shown = coach.current_step().filter(|_| coach.hint_level() > HintLevel::None);
    if let (Some(current), Some(tutor)) = (shown, coach.tutor()) {
        let has_net_too = area.height >= 2 * (NET_ROWS + 2);
        let (pictures, rest) = split_top(area, area.height / if has_net_too { 2 } else { 1 });
        let (heading, pictures) = split_top(pictures, 1);
        screen.line(Span::styled(t!(text, CoachAfterThis), theme.muted), heading);
        let example = Example::from_step(current.step, tutor.step_start());
        illustration::draw_example(&example, screen, pictures);
        area = rest;
    }
    if area.height > NET_ROWS && matches!(ctx.settings.view, View::Auto | View::Solid) {
        let (heading, below) = split_top(area, 1);
        screen.line(Span::styled(t!(text, CoachAllSides), theme.muted), heading);
        draw_net(board, screen, below);
    }
}

/// Says in the border of the cube's pane how a 3x3 is held.
pub fn note_orientation(board: &Board, screen: &mut Screen, pane: Rect) {
    if let Some(cube) = board.state().as_cube().filter(|cube| cube.size() == Size::THREE) {
        screen.pane_note(&screen.text.orientation(cube, screen.ctx.settings.colours()), pane);
    }
}

pub fn board_style(coach: Option<&Coach>, board: &Board) -> BoardStyle {
    coach.map_or(BoardStyle::Plain, |coach| BoardStyle::Coached {
        arrow: coach.next_move().map(Turn::from),
        emphasis: board.playback.shown().as_cube().and_then(|cube| sticker_emphasis(coach, cube)),
        seen_from: coach.tutor().map_or(Face::U, face_to_see),
    })
}

/// The bottom has to be seen while its corners are twisted, and to admire a first layer that has just been finished.
fn face_to_see(tutor: &Tutor) -> Face {
    let (progress, start) = (tutor.progress(), tutor.step_start());
    match tutor.paused_after {
        Some(finished) => {
            course::goal(finished.stage, start.size(), progress.base).viewpoint.top_or_bottom()
        }
        None if progress.stage.is_twist() && course::is_upside_down(start, progress.base) => {
            Face::D
        }
        None => Face::U,
    }
}

/// Outlines the step's pieces and their place, and dims the stickers that do not matter yet.
/// `None` leaves the cube in all its colours.
fn sticker_emphasis(coach: &Coach, cube: &Cube) -> Option<Vec<Emphasis>> {
    let is_hinted = coach.hint_level() > HintLevel::None;
    let current = coach.current_step().filter(|_| is_hinted)?;
    let step = current.step;
    if step.stage == MethodStage::Short || step.reason == StepReason::Rotate {
        return None;
    }
    let start = coach.tutor().map_or(cube, Tutor::step_start);
    let relevant = course::relevant_stickers(step.stage, step.base, cube, start, &step.pieces);
    let plain_or_dimmed =
        |is_relevant| if is_relevant { Emphasis::Plain } else { Emphasis::Dimmed };
    let mut emphasis: Vec<Emphasis> = relevant.into_iter().map(plain_or_dimmed).collect();
    for piece in step.pieces.iter().filter(|_| step.aims_at_place()) {
        for sticker in cube3::home_stickers(cube, piece) {
            // Earlier work passes through the place during an algorithm, and keeps its colours.
            if emphasis[sticker.index()] == Emphasis::Dimmed {
                emphasis[sticker.index()] = Emphasis::Target;
            }
        }
    }
    for sticker in
        current.marked_pieces().iter().flat_map(|piece| cube3::current_stickers(cube, piece))
    {
        emphasis[sticker.index()] = Emphasis::Outlined;
    }
    Some(emphasis)
}
