//! The text with which the trainer teaches a case: how to recognise it, and its algorithm in named triggers.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::components::board::view::moves;
use crate::context::input::Action;
use crate::cube::{Cube, Move};
use crate::method::cases::Case;
use crate::method::{Hand, recognition};
use crate::tabs::learn::trainer::teaching::Answer;
use crate::tabs::learn::training_sets::{TrainingSet, look_of};
use crate::text::{RuleTerms, pad_to_width, t};
use crate::timing::Cues;
use crate::widgets::{Cells, Screen, wrap_lines};

/// What to look for on `cube`, which is held as the algorithm needs. A two-look set also says which look it is.
pub fn recognition(
    set: TrainingSet,
    case: Case,
    cube: &Cube,
    width: Cells,
    screen: &Screen,
) -> Vec<Line<'static>> {
    let Screen { text, theme, ctx, .. } = *screen;
    let (base, colours) = (ctx.white_face(), ctx.settings.colours());
    if !matches!(set, TrainingSet::TwoLook(_)) {
        let features = recognition::features(case.set, cube, base);
        let words = features.iter().map(|feature| text.feature(feature, base, colours)).join(" ");
        return wrap_lines(&words, Style::new().bold(), width);
    }
    let (look, rule) = look_of(case);
    let words = match rule {
        Some(rule) => text.set_up(rule, RuleTerms { base, colours, hand: Hand::Right }),
        None => text.feature(&recognition::edge_shape(cube, base.opposite()), base, colours),
    };
    let look = wrap_lines(&text.stage_goal(look, base, colours), theme.muted, width);
    [look, wrap_lines(&words, Style::new().bold(), width)].concat()
}

/// The answer, a trigger on each line. With only names as cues, a trigger's moves appear once they are made.
pub fn answer(answer: &Answer, cues: Cues, width: Cells, screen: &Screen) -> Vec<Line<'static>> {
    let Screen { text, theme, ctx, .. } = *screen;
    let triggers = answer
        .triggers
        .iter()
        .map(|trigger| (trigger.name.map(|name| t!(text, TriggerName, name)), &trigger.moves[..]));
    let [first, last] = &answer.aufs;
    let rows = [(Some(t!(text, TriggerSetUp)), &first[..])].into_iter().chain(triggers);
    let rows = rows.chain([(Some(t!(text, TriggerFinish)), &last[..])]);
    let rows = rows.filter(|(_, moves)| !moves.is_empty()).collect_vec();
    let then = t!(text, TriggerThen);
    let name_width =
        rows.iter().map(|(name, _)| name.as_ref().unwrap_or(&then).width()).max().unwrap_or(0) + 1;

    let mut lines = Vec::new();
    let mut done = Some(answer.guide.done);
    for (name, turns) in rows {
        let is_shown = |index: usize| {
            cues == Cues::Moves || Some(index) < done || index == 0 && name.is_none()
        };
        let word = |(index, turn): (usize, &Move)| {
            if is_shown(index) { turn.to_string() } else { "?".into() }
        };
        let words = turns.iter().enumerate().map(word).collect_vec();
        // Without a label of their own, moves would seem to belong to the name above them.
        let label = match name {
            Some(name) => Span::styled(pad_to_width(&name, name_width), theme.accent),
            None if lines.is_empty() => Span::from(" ".repeat(name_width)),
            None => Span::styled(pad_to_width(&then, name_width), theme.muted),
        };
        let row = moves::lines(&words, done, Cells::MAX - 1, screen)
            .into_iter()
            .flat_map(|line| line.spans);
        lines.push(Line::from_iter([label].into_iter().chain(row)));
        done = done.and_then(|done| done.checked_sub(turns.len()));
    }
    if let Some(next) = answer.next_move().filter(|_| cues == Cues::Moves) {
        let words = text.move_in_short(next).unwrap_or_else(|| text.describe_move(next));
        lines.extend(wrap_lines(&format!("{next}: {words}"), theme.muted, width));
    }
    if !answer.is_followed {
        let [undo, restart] = [Action::Undo, Action::Hint].map(|action| ctx.keymap.label(action));
        lines.extend(wrap_lines(&t!(text, TrainOffTrack, undo, restart), theme.bad, width));
    }
    lines
}
