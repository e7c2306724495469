//! What the coach says, and which stickers it lights.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Coach, Finished, Help, Hint, Place, Tutor, Way, rule_pictures};
use crate::components::board::Board;
use crate::components::board::view::Look;
use crate::components::board::view::moves;
use crate::context::input::Action;
use crate::cube::{Cube, Move, Sequence, Size};
use crate::method::beginner::{self, Algorithm, Rule};
use crate::method::{MethodStage, StepReason, cube3};
use crate::picture::Emphasis;
use crate::puzzle::Turn;
use crate::text::{Phrase, t};
use crate::widgets::{Cells, Screen, pad_to_width, padded, wrap_lines};

/// How to draw a board that may have a coach.
pub fn look(coach: Option<&Coach>, board: &Board) -> Look {
    coach.map_or(Look::Plain, |coach| Look::Coached {
        arrow: coach.wanted_move().map(Turn::from),
        emphasis: board.playback.shown().as_cube().and_then(|cube| emphasis(coach, cube)),
    })
}

/// Whether the learner turns a cube in their hands too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hands {
    Real,
    Empty,
}

/// What goes first where not all fits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Extra,
    Useful,
    Important,
    Vital,
}

type Paragraph = (Need, Vec<Line<'static>>);

struct Speaker<'a, 'b> {
    coach: &'a Coach,
    cube: &'a Cube,
    hands: Hands,
    width: Cells,
    rows: usize,
    screen: &'a Screen<'b>,
}

/// For each sticker: the step's pieces and their places stand out, and what does not matter yet is dimmed.
/// `None` leaves the cube in all its colours, as a real one is.
fn emphasis(coach: &Coach, cube: &Cube) -> Option<Vec<Emphasis>> {
    let Place { step, .. } = coach.place().filter(|_| coach.hint() > Hint::None)?;
    if step.stage == MethodStage::Short || step.reason == StepReason::Rotate {
        return None;
    }
    let plain = |matters| if matters { Emphasis::Plain } else { Emphasis::Dimmed };
    let mut looks: Vec<Emphasis> =
        beginner::relevant_stickers(step.stage, cube, step.base).into_iter().map(plain).collect();
    let has_target = !matches!(step.reason, StepReason::Rule(rule) if !rule.solves_piece());
    for piece in &step.pieces {
        for sticker in cube3::home_stickers(cube, piece).into_iter().filter(|_| has_target) {
            looks[sticker.index()] = Emphasis::Target;
        }
    }
    for sticker in step.pieces.iter().flat_map(|piece| cube3::current_stickers(cube, piece)) {
        looks[sticker.index()] = Emphasis::Outlined;
    }
    Some(looks)
}

pub fn draw(coach: &Coach, cube: &Cube, hands: Hands, screen: &mut Screen, area: Rect) {
    let speaker = Speaker {
        coach,
        cube,
        hands,
        width: area.width.saturating_sub(4),
        rows: area.height.saturating_sub(2).into(),
        screen,
    };
    let title = speaker.title();
    let lines = fitted(speaker.paragraphs(), speaker.rows);
    let accent = screen.theme.accent;
    let inside = screen.styled_pane(Span::styled(title, accent.bold()), accent, area);
    screen.lines(lines, padded(inside, 1));
}

/// The blank lines go before anything that is useful does.
fn fitted(paragraphs: Vec<Paragraph>, rows: usize) -> Vec<Line<'static>> {
    let joined = |least: Need, gap: &[Line<'static>]| {
        let kept = paragraphs.iter().filter(|(need, lines)| *need >= least && !lines.is_empty());
        kept.map(|(_, lines)| lines.clone()).collect::<Vec<_>>().join(gap)
    };
    let gap = [Line::default()];
    let ways = [
        (Need::Extra, &gap[..]),
        (Need::Useful, &gap),
        (Need::Useful, &[]),
        (Need::Important, &[]),
    ];
    let fitting =
        ways.into_iter().map(|(least, gap)| joined(least, gap)).find(|lines| lines.len() <= rows);
    fitting.unwrap_or_else(|| joined(Need::Vital, &[]))
}

impl Speaker<'_, '_> {
    fn say(&self, need: Need, words: String, style: Style) -> Paragraph {
        (need, wrap_lines(&words, style, self.width))
    }

    fn key(&self, action: Action) -> String {
        self.screen.ctx.keymap.label(action)
    }

    fn title(&self) -> String {
        let text = self.screen.text;
        let tutored = self
            .coach
            .tutor()
            .map(|it| it.checkpoint.map_or(it.standing().stage, |done| done.stage));
        let Some(phase) = tutored.or(self.coach.place().map(|place| place.step.stage)) else {
            return t!(text, Coach);
        };
        let phases = self.coach.course.method.stages().len();
        format!("{}/{phases} {}", self.number_of(phase), text.phase(phase))
    }

    fn number_of(&self, phase: MethodStage) -> usize {
        self.coach.course.method.stages().iter().take_while(|own| **own != phase).count() + 1
    }

    fn paragraphs(&self) -> Vec<Paragraph> {
        let text = self.screen.text;
        let theme = self.screen.theme;
        let hold = text.orientation(self.cube, self.screen.ctx.settings.colours());
        let style = if self.hands == Hands::Real { theme.good } else { theme.muted };
        let mut paragraphs = vec![self.say(Need::Vital, hold, style)];
        paragraphs.extend(match (&self.coach.way, self.coach.place(), self.coach.way_back()) {
            (Way::Unmade(_), ..) => vec![self.say(Need::Vital, t!(text, Thinking), theme.muted)],
            (Way::Tutored(tutor), ..) => self.tutoring(tutor),
            (Way::Planned(_), _, Some(back)) => self.turning_back(Phrase::CoachWrongMove, back),
            (Way::Planned(_), Some(place), None) => self.step(place),
            (Way::Planned(_), None, None) => {
                vec![self.say(Need::Vital, self.ending(), theme.good.bold())]
            }
        });
        paragraphs
    }

    fn ending(&self) -> String {
        self.screen.text.phrase(if self.cube.is_solved() {
            Phrase::CoachDone
        } else {
            Phrase::CoachStageDone
        })
    }

    fn tutoring(&self, tutor: &Tutor) -> Vec<Paragraph> {
        match (tutor.checkpoint, self.coach.way_back(), self.coach.place()) {
            (Some(finished), ..) => self.checkpoint(finished, tutor),
            _ if tutor.is_finished() => {
                vec![self.say(Need::Vital, self.ending(), self.screen.theme.good.bold())]
            }
            (None, Some(back), _) if tutor.is_broken() => {
                self.turning_back(Phrase::CoachProgressUndone, back)
            }
            (None, Some(back), _) if tutor.shows_way_back() => {
                self.turning_back(Phrase::CoachOwnWay, back)
            }
            (None, None, Some(place)) if tutor.hint > Hint::None => self.step(place),
            (None, ..) => self.unhinted(tutor),
        }
    }

    fn checkpoint(&self, finished: Finished, tutor: &Tutor) -> Vec<Paragraph> {
        let text = self.screen.text;
        let theme = self.screen.theme;
        let praise =
            match (self.cube.is_solved() && self.coach.course.until.is_none(), finished.with) {
                (true, _) if tutor.was_unaided() => t!(text, CoachAllAlone),
                (false, Help::Alone) => t!(text, CoachStageAlone),
                (true, _) | (false, Help::Show | Help::Try) => self.ending(),
            };
        let mut paragraphs = vec![self.say(Need::Vital, praise, theme.good.bold())];
        let next = self.key(Action::Primary);
        if self.hands == Hands::Real {
            let words = t!(text, CoachCompare, yes = next, no = self.key(Action::Different));
            paragraphs.push(self.say(Need::Vital, words, theme.warning));
        } else if self.coach.course.until.is_some() {
            let words = match finished.with {
                Help::Show => t!(text, CoachNowTry, key = next),
                Help::Try => t!(text, CoachNowAlone, key = next),
                Help::Alone => t!(text, CoachNowNext, key = next),
            };
            paragraphs.push(self.say(Need::Vital, words, Style::new()));
        }
        let standing = tutor.standing();
        if let Some(aim) = text
            .phase_goal(standing.stage, standing.base, self.screen.ctx.settings.colours())
            .filter(|_| !tutor.is_finished())
        {
            let number = self.number_of(standing.stage);
            if number > self.number_of(finished.stage) + 1 {
                paragraphs.push(self.say(Need::Useful, t!(text, CoachLucky), Style::new()));
            }
            let words = t!(
                text,
                CoachNextAim,
                number = number,
                stage = text.phase(standing.stage),
                aim = aim
            );
            paragraphs.push(self.say(Need::Useful, words, Style::new()));
        }
        paragraphs
    }

    /// The goal, and the stage's rules if they are part of the exercise and fit.
    fn unhinted(&self, tutor: &Tutor) -> Vec<Paragraph> {
        let text = self.screen.text;
        let colours = self.screen.ctx.settings.colours();
        let standing = tutor.standing();
        let aim = text.phase_goal(standing.stage, standing.base, colours).unwrap_or_default();
        let keys =
            t!(text, CoachYourTurn, hint = self.key(Action::Hint), sheet = self.key(Action::Cases));
        let written = |(place, rule)| {
            if rule_pictures::fits_beside(self.width) {
                return (
                    Need::Important,
                    rule_pictures::illustrated(rule, standing.base, self.width, self.screen),
                );
            }
            // There may be no room for blank lines between them.
            let style = if place % 2 == 0 { Style::new() } else { self.screen.theme.accent };
            self.say(Need::Important, text.rule(rule, standing.base, colours), style)
        };
        let wanted =
            Rule::for_stage(standing.stage).filter(|_| self.coach.course.help == Help::Try);
        let mut rules: Vec<Paragraph> = wanted.enumerate().map(written).collect();
        let hold_rows =
            wrap_lines(&text.orientation(self.cube, colours), Style::new(), self.width).len();
        if hold_rows + rules.iter().map(|(_, lines)| lines.len()).sum::<usize>() > self.rows {
            rules.clear();
        }
        let need = if rules.is_empty() { Need::Vital } else { Need::Useful };
        let aim = self.say(need, aim, Style::new().bold());
        let algorithms = (Need::Important, self.algorithms_of(standing.stage));
        let fits = hold_rows
            + rules.iter().chain([&algorithms]).map(|(_, lines)| lines.len()).sum::<usize>()
            <= self.rows;
        if fits && !rules.is_empty() {
            rules.push(algorithms);
        }
        [vec![aim], rules, vec![self.say(need, keys, self.screen.theme.muted)]].concat()
    }

    /// The moves of those that a stage's rules name.
    fn algorithms_of(&self, stage: MethodStage) -> Vec<Line<'static>> {
        let named =
            Rule::for_stage(stage).flat_map(Rule::sheet_moves).filter_map(|chunk| chunk.algorithm);
        let lines = |name: Algorithm| {
            named_moves(
                &self.screen.text.algorithm(name),
                name.moves(),
                None,
                self.width,
                self.screen,
            )
        };
        named.unique_by(|name| *name as usize).flat_map(lines).collect()
    }

    fn turning_back(&self, why: Phrase, back: &Sequence) -> Vec<Paragraph> {
        let text = self.screen.text;
        let style =
            if why == Phrase::CoachOwnWay { Style::new() } else { self.screen.theme.warning };
        let keys = t!(
            text,
            CoachUndoOrContinue,
            back = self.key(Action::Primary),
            coach = self.key(Action::Coach)
        );
        vec![
            self.say(Need::Vital, text.phrase(why), style),
            (Need::Vital, moves::lines(back, Some(0), self.width, self.screen)),
            self.say(Need::Useful, keys, self.screen.theme.muted),
        ]
    }

    fn step(&self, place: Place) -> Vec<Paragraph> {
        let text = self.screen.text;
        let theme = self.screen.theme;
        let colours = self.screen.ctx.settings.colours();
        let hint = self.coach.hint();
        let step = place.step;
        let mut paragraphs = Vec::new();
        if let StepReason::Rule(rule) = step.reason {
            let aim = text.phase_goal(step.stage, step.base, colours).unwrap_or_default();
            // The daisy's rules speak of petals, which only its aim explains.
            let need = if step.stage == MethodStage::Daisy { Need::Important } else { Need::Extra };
            paragraphs.push(self.say(need, aim, Style::new().bold()));
            if let Some(piece) = step.pieces.first() {
                let faces: Vec<_> = cube3::current_stickers(self.cube, piece)
                    .iter()
                    .map(|it| it.face(Size::THREE))
                    .collect();
                let need = if hint == Hint::Piece { Need::Vital } else { Need::Useful };
                paragraphs.push(self.say(
                    need,
                    text.piece_at(piece, &faces, colours),
                    theme.warning,
                ));
            }
            if let Some(example) =
                self.coach.tutor().and_then(Tutor::picture).filter(|_| hint >= Hint::Rule)
            {
                paragraphs.push((Need::Extra, rule_pictures::picture(rule, &example, self.screen)));
            }
        }
        if hint >= Hint::Rule {
            let need = if hint == Hint::Rule { Need::Vital } else { Need::Important };
            paragraphs.push(self.say(need, text.step_reason(step, colours), Style::new()));
        }
        match self.coach.wanted_move() {
            Some(next) => {
                paragraphs.push((Need::Vital, self.chunks(place)));
                paragraphs.push(self.say(
                    Need::Vital,
                    format!("{next}: {}", text.describe_move(next)),
                    theme.accent,
                ));
            }
            None => {
                let more = if hint == Hint::Piece {
                    t!(text, CoachWhichRule, hint = self.key(Action::Hint))
                } else {
                    t!(text, CoachWhichMoves, hint = self.key(Action::Hint))
                };
                paragraphs.push(self.say(Need::Vital, more, theme.muted));
            }
        }
        paragraphs
    }

    /// The set-up, and then each algorithm under its name.
    fn chunks(&self, Place { step, made }: Place) -> Vec<Line<'static>> {
        let text = self.screen.text;
        let mut lines =
            named_moves(&t!(text, CoachSetUp), &step.setup, Some(made), self.width, self.screen);
        let mut made = made.checked_sub(step.setup.len());
        if step.chunks.is_empty() {
            lines.extend(moves::lines(&step.moves, made, self.width, self.screen));
        }
        for chunk in &step.chunks {
            let length = chunk.moves.len();
            let round = (made.unwrap_or_default() / length).min(chunk.times - 1);
            let mut name =
                chunk.algorithm.map_or_else(|| t!(text, CoachThen), |name| text.algorithm(name));
            if chunk.times > 1 {
                name = format!("{name} {}/{}", round + 1, chunk.times);
            }
            lines.extend(named_moves(
                &name,
                &chunk.moves,
                made.map(|it| it - round * length),
                self.width,
                self.screen,
            ));
            made = made.and_then(|made| made.checked_sub(length * chunk.times));
        }
        lines
    }
}

/// A name and its moves: on one line if they fit, or else with the moves under the name.
fn named_moves(
    name: &str,
    moves: &[Move],
    done: Option<usize>,
    width: Cells,
    screen: &Screen,
) -> Vec<Line<'static>> {
    const NAME_WIDTH: usize = 11;
    if moves.is_empty() {
        return Vec::new();
    }
    let name = Span::styled(pad_to_width(name, NAME_WIDTH - 1) + " ", screen.theme.accent);
    match &moves::lines(moves, done, width.saturating_sub(name.width() as Cells).max(4), screen)[..]
    {
        [only] => vec![Line::from_iter([name].into_iter().chain(only.spans.clone()))],
        _several => [vec![name.into()], moves::lines(moves, done, width, screen)].concat(),
    }
}
