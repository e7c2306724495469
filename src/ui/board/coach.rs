//! What the coach says, and which stickers it lights.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::moves;
use crate::app::coach::Coach;
use crate::cube::pieces::{CORNERS, EDGES};
use crate::cube::{Cube, Face, Size, Sticker};
use crate::method::{Phase, Progress, look};
use crate::picture::Emphasis;
use crate::settings::Action;
use crate::text::{Phrase, t};
use crate::ui::screen::{Screen, padded, prose};

/// For each sticker: the step's pieces and their places stand out, and what does not matter yet is dimmed.
pub fn emphasis(coach: &Coach, cube: &Cube) -> Option<Vec<Emphasis>> {
    let (step, _) = coach.plan.as_ref().filter(|plan| !plan.is_lost)?.current()?;
    if step.phase == Phase::Short {
        return None;
    }
    let progress = Progress::of(cube);
    let top = step.base.opposite();
    let mut looks: Vec<Emphasis> = Sticker::all(Size::THREE)
        .map(|sticker| if sticker.index() % 9 == 4 { Emphasis::Plain } else { Emphasis::Dimmed })
        .collect();
    let corners = CORNERS.iter().map(|piece| &piece[..]);
    for piece in corners.chain(EDGES.iter().map(|piece| &piece[..])) {
        let is_last_layer = piece.contains(&top);
        let is_edge = piece.len() == 2;
        for (sticker, &colour) in look::place_of(cube, piece).into_iter().zip(piece) {
            let matters = match step.phase {
                Phase::Cross => is_edge && piece.contains(&step.base) && progress.has(piece),
                Phase::Corners => piece.contains(&step.base) && (is_edge || progress.has(piece)),
                Phase::Middle => {
                    piece.contains(&step.base) || !is_last_layer && progress.has(piece)
                }
                Phase::Pairs => !is_last_layer && progress.has(piece),
                Phase::TopCross => !is_last_layer || is_edge && colour == top,
                Phase::TopFace | Phase::Oll => !is_last_layer || colour == top,
                Phase::TopCorners => !is_last_layer || !is_edge || colour == top,
                Phase::TopEdges | Phase::Pll | Phase::Short => true,
            };
            if matters {
                looks[sticker.index()] = Emphasis::Plain;
            }
        }
    }
    type Locate = fn(&Cube, &[Face]) -> Vec<Sticker>;
    for (locate, emphasis) in
        [(look::home_of as Locate, Emphasis::Target), (look::place_of, Emphasis::Outlined)]
    {
        for sticker in step.pieces.iter().flat_map(|piece| locate(cube, piece)) {
            looks[sticker.index()] = emphasis;
        }
    }
    Some(looks)
}

pub fn draw(coach: &Coach, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let shell = screen.shell;
    let width = area.width - 4;
    let say = |words: String, style: Style| prose(&words, style, width);
    let mut title = t!(text, Coach);
    let lines = match coach.plan.as_ref().map(|plan| (plan, plan.current())) {
        None => say(t!(text, Thinking), theme.muted),
        Some((plan, step)) if plan.is_lost => {
            let [undo, coach] =
                [Action::Undo, Action::Coach].map(|action| shell.keymap.label(action));
            let reminder =
                step.map(|(step, _)| text.why(step, shell.settings.colours())).unwrap_or_default();
            [
                say(t!(text, CoachLost, undo = undo, coach = coach), theme.warning),
                say(format!("\n{reminder}"), theme.muted),
            ]
            .concat()
        }
        Some((_, None)) => say(
            text.phrase(if coach.course.until.is_some() {
                Phrase::CoachStageDone
            } else {
                Phrase::CoachDone
            }),
            theme.good.bold(),
        ),
        Some((plan, Some((step, range)))) => {
            let phases = coach.course.method.phases();
            let number = phases.iter().take_while(|phase| **phase != step.phase).count() + 1;
            title = format!("{number}/{} {}", phases.len(), text.phase(step.phase));
            let next = plan.guide.rest()[0];
            let made = plan.guide.done - range.start;
            let mut lines = say(text.why(step, shell.settings.colours()), Style::new());
            lines.push(Line::default());
            lines.extend(moves::lines(&step.setup, Some(made), width, screen));
            lines.extend(
                moves::lines(&step.moves, made.checked_sub(step.setup.len()), width, screen)
                    .into_iter()
                    .map(Stylize::bold),
            );
            lines.push(Line::default());
            lines.extend(say(format!("{next}: {}", text.describe(next)), theme.accent));
            if step.breaks {
                lines.push(Line::default());
                lines.extend(say(t!(text, CoachBreaks), theme.warning));
            }
            if lines.len() + 2 > area.height.into() {
                lines.retain(|line| line.width() > 0);
            }
            lines
        }
    };
    let inside = screen.styled_pane(Span::styled(title, theme.accent.bold()), theme.accent, area);
    screen.lines(lines, padded(inside, 1));
}
