//! The text of the coach's pane. Each paragraph has a priority, and a small pane leaves out the lowest ones.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use self::Priority::{Essential, High, Low, Medium};
use super::tutor::{FinishedStage, HelpLevel, HintLevel, Tutor};
use super::{Coach, CoachState, CurrentStep, rule_pictures};
use crate::components::board::view::moves;
use crate::context::input::Action;
use crate::cube::{Cube, Move, Sequence, Size};
use crate::method::beginner::{Algorithm, BeginnerProgress, Rule};
use crate::method::{MethodStage, StepReason, cube3};
use crate::settings::ColourScheme;
use crate::text::{Phrase, Text, t};
use crate::widgets::{Cells, Screen, Theme, pad_to_width, wrap_lines};

/// Whether the user turns a real cube along with the one on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CubeKind {
    Real,
    Virtual,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Low,
    Medium,
    High,
    Essential,
}

#[derive(Clone)]
struct Paragraph {
    priority: Priority,
    lines: Vec<Line<'static>>,
}

fn total_height(paragraphs: &[Paragraph]) -> usize {
    paragraphs.iter().map(|paragraph| paragraph.lines.len()).sum()
}

pub struct PaneText<'a> {
    pub coach: &'a Coach,
    pub cube: &'a Cube,
    pub kind: CubeKind,
    pub width: Cells,
    pub height: usize,
    pub screen: &'a Screen<'a>,
    pub text: &'a Text,
    pub theme: &'a Theme,
    pub colours: ColourScheme,
}

impl PaneText<'_> {
    /// For example, `3/8 First corners`.
    pub fn title(&self) -> String {
        let tutor_stage = |tutor: &Tutor| {
            tutor.paused_after.map_or(tutor.progress().stage, |finished| finished.stage)
        };
        let step_stage = self.coach.current_step().map(|current| current.step.stage);
        let Some(stage) = self.coach.tutor().map(tutor_stage).or(step_stage) else {
            return t!(self.text, Coach);
        };
        let stage_count = self.coach.options.method.stages().len();
        format!("{}/{stage_count} {}", self.stage_number(stage), self.text.method_stage(stage))
    }

    /// Joins as many of the paragraphs as fit. Only those of low priority are left out before the blank lines are.
    pub fn lines(&self) -> Vec<Line<'static>> {
        let paragraphs = [vec![self.orientation()], self.body()].concat();
        let join = |(lowest, gap): (Priority, &[Line<'static>])| {
            let is_kept = |p: &&Paragraph| p.priority >= lowest && !p.lines.is_empty();
            paragraphs.iter().filter(is_kept).map(|p| &p.lines[..]).collect_vec().join(gap)
        };
        let blank = &[Line::default()][..];
        let mut candidates =
            [(Low, blank), (Medium, blank), (Medium, &[]), (High, &[])].into_iter().map(join);
        candidates
            .find(|lines| lines.len() <= self.height)
            .unwrap_or_else(|| join((Essential, &[])))
    }

    fn body(&self) -> Vec<Paragraph> {
        let coach = self.coach;
        match (&coach.state, coach.moves_back(), coach.current_step()) {
            (CoachState::Starting(_), ..) => {
                vec![self.prose(Essential, t!(self.text, Thinking), self.theme.muted)]
            }
            (CoachState::Tutored(tutor), back, current) => {
                match (tutor.paused_after, back, current) {
                    (Some(finished), ..) => self.stage_finished(finished, tutor),
                    _ if tutor.is_finished() => vec![self.praise(self.done_phrase())],
                    (None, Some(back), _) if tutor.has_lost_progress() => {
                        self.off_track(Phrase::CoachProgressUndone, self.theme.bad, back)
                    }
                    (None, Some(back), _) if tutor.shows_moves_back() => {
                        self.off_track(Phrase::CoachOwnWay, Style::new(), back)
                    }
                    (None, None, Some(current)) if tutor.hint_level > HintLevel::None => {
                        self.step(current)
                    }
                    (None, ..) => self.goal_and_rules(tutor.progress()),
                }
            }
            (CoachState::Planned(_), Some(back), _) => {
                self.off_track(Phrase::CoachWrongMove, self.theme.bad, back)
            }
            (CoachState::Planned(_), None, Some(current)) => self.step(current),
            (CoachState::Planned(_), None, None) => vec![self.praise(self.done_phrase())],
        }
    }

    fn prose(&self, priority: Priority, text: String, style: Style) -> Paragraph {
        Paragraph { priority, lines: wrap_lines(&text, style, self.width) }
    }

    fn key(&self, action: Action) -> String {
        self.screen.ctx.keymap.label(action)
    }

    fn stage_number(&self, stage: MethodStage) -> usize {
        self.coach.options.method.stages().iter().take_while(|&&other| other != stage).count() + 1
    }

    /// Says which colours face up and to the front.
    fn orientation(&self) -> Paragraph {
        let style = if self.kind == CubeKind::Real { self.theme.good } else { self.theme.muted };
        self.prose(Essential, self.text.orientation(self.cube, self.colours), style)
    }

    fn praise(&self, phrase: Phrase) -> Paragraph {
        self.prose(Essential, self.text.phrase(phrase), self.theme.good.bold())
    }

    fn done_phrase(&self) -> Phrase {
        if self.cube.is_solved() { Phrase::CoachDone } else { Phrase::CoachStageDone }
    }

    /// The pause after a stage: praise, how to go on, and the next stage's goal.
    fn stage_finished(&self, finished: FinishedStage, tutor: &Tutor) -> Vec<Paragraph> {
        let text = self.text;
        let is_single_stage = self.coach.options.last_stage.is_some();
        let is_whole_solve_done = self.cube.is_solved() && !is_single_stage;
        let mut paragraphs = vec![self.praise(match (is_whole_solve_done, finished.help) {
            (true, _) if tutor.was_unaided() => Phrase::CoachAllAlone,
            (false, HelpLevel::Alone) => Phrase::CoachStageAlone,
            _ => self.done_phrase(),
        })];
        let key = self.key(Action::Primary);
        if self.kind == CubeKind::Real {
            let question = t!(text, CoachCompare, yes = key, no = self.key(Action::Different));
            paragraphs.push(self.prose(Essential, question, Style::new().bold()));
        } else if is_single_stage {
            let next_exercise = match finished.help {
                HelpLevel::Show => t!(text, CoachNowTry, key),
                HelpLevel::Try => t!(text, CoachNowAlone, key),
                HelpLevel::Alone => t!(text, CoachNowNext, key),
            };
            paragraphs.push(self.prose(Essential, next_exercise, Style::new()));
        }
        let BeginnerProgress { stage, base, .. } = tutor.progress();
        if let Some(goal) = text.stage_goal(stage, base, self.colours)
            && !tutor.is_finished()
        {
            let number = self.stage_number(stage);
            if number > self.stage_number(finished.stage) + 1 {
                paragraphs.push(self.prose(Medium, t!(text, CoachLucky), Style::new()));
            }
            let next_stage =
                t!(text, CoachNextAim, number, stage = text.method_stage(stage), aim = goal);
            paragraphs.push(self.prose(Medium, next_stage, Style::new()));
        }
        paragraphs
    }

    /// What the user sees before asking for a hint: the stage's goal, and at the `Try` level its rules if they fit.
    fn goal_and_rules(&self, progress: BeginnerProgress) -> Vec<Paragraph> {
        let BeginnerProgress { stage, base, .. } = progress;
        let rule_paragraph = |(index, rule)| {
            if rule_pictures::text_fits_beside(self.width) {
                let lines = rule_pictures::picture_with_text(rule, base, self.width, self.screen);
                return Paragraph { priority: High, lines };
            }
            // The colours alternate, because there may be no room for blank lines between the rules.
            let style = if index % 2 == 0 { Style::new() } else { self.theme.accent };
            self.prose(High, self.text.rule(rule, base, self.colours), style)
        };
        let rules = Rule::for_stage(stage).filter(|_| self.coach.options.help == HelpLevel::Try);
        let mut rules = rules.enumerate().map(rule_paragraph).collect_vec();
        let room = self.height.saturating_sub(self.orientation().lines.len());
        let algorithms = self.algorithms(stage);
        if total_height(&rules) > room {
            rules.clear();
        } else if !rules.is_empty() && total_height(&rules) + algorithms.lines.len() <= room {
            rules.push(algorithms);
        }

        let priority = if rules.is_empty() { Essential } else { Medium };
        let goal = self.text.stage_goal(stage, base, self.colours).unwrap_or_default();
        let [hint, sheet] = [Action::Hint, Action::Cases].map(|action| self.key(action));
        let keys =
            self.prose(priority, t!(self.text, CoachYourTurn, hint, sheet), self.theme.muted);
        [vec![self.prose(priority, goal, Style::new().bold())], rules, vec![keys]].concat()
    }

    /// The algorithms that a stage's rules mention, with their moves.
    fn algorithms(&self, stage: MethodStage) -> Paragraph {
        let chunks = Rule::for_stage(stage).flat_map(Rule::sheet_moves);
        let algorithms =
            chunks.filter_map(|chunk| chunk.algorithm).unique_by(|&name| name as usize);
        let lines =
            |name: Algorithm| self.named_moves(&self.text.algorithm(name), &name.moves(), None);
        Paragraph { priority: High, lines: algorithms.flat_map(lines).collect() }
    }

    fn off_track(&self, reason: Phrase, style: Style, moves_back: &Sequence) -> Vec<Paragraph> {
        let [back, coach] = [Action::Primary, Action::Coach].map(|action| self.key(action));
        let lines = moves::lines(moves_back, Some(0), self.width, self.screen);
        vec![
            self.prose(Essential, self.text.phrase(reason), style),
            Paragraph { priority: Essential, lines },
            self.prose(Medium, t!(self.text, CoachUndoOrContinue, back, coach), self.theme.muted),
        ]
    }

    /// As much of the step as the hint level reveals. The part that the latest hint added is never left out.
    fn step(&self, current: CurrentStep) -> Vec<Paragraph> {
        let PaneText { text, theme, colours, .. } = *self;
        let (step, hint_level) = (current.step, self.coach.hint_level());
        let mut paragraphs = Vec::new();
        if let StepReason::Rule(rule) = step.reason {
            let goal = text.stage_goal(step.stage, step.base, colours).unwrap_or_default();
            // The daisy's rules speak of petals, which only its goal explains.
            let priority = if step.stage == MethodStage::Daisy { High } else { Low };
            paragraphs.push(self.prose(priority, goal, Style::new().bold()));
            if let Some(piece) = step.pieces.first() {
                let stickers = cube3::current_stickers(self.cube, piece);
                let faces = stickers.iter().map(|sticker| sticker.face(Size::THREE)).collect_vec();
                let location = text.piece_at(piece, &faces, colours);
                let priority = if hint_level == HintLevel::Piece { Essential } else { Medium };
                paragraphs.push(self.prose(priority, location, Style::new()));
            }
            if hint_level >= HintLevel::Rule
                && let Some(example) = self.coach.tutor().and_then(Tutor::example)
            {
                let lines = rule_pictures::picture(rule, &example, theme);
                paragraphs.push(Paragraph { priority: Low, lines });
            }
        }
        if hint_level >= HintLevel::Rule {
            let priority = if hint_level == HintLevel::Rule { Essential } else { High };
            paragraphs.push(self.prose(priority, text.step_reason(step, colours), Style::new()));
        }
        if let Some(next) = self.coach.next_move() {
            paragraphs.push(Paragraph { priority: Essential, lines: self.step_moves(current) });
            let description = format!("{next}: {}", text.describe_move(next));
            paragraphs.push(self.prose(Essential, description, theme.accent));
        } else {
            let hint = self.key(Action::Hint);
            let next_hint = match hint_level {
                HintLevel::Piece => t!(text, CoachWhichRule, hint),
                _ => t!(text, CoachWhichMoves, hint),
            };
            paragraphs.push(self.prose(Essential, next_hint, theme.muted));
        }
        paragraphs
    }

    /// The set-up moves, and then each algorithm with its name. A repeated algorithm is written once, with a count.
    fn step_moves(&self, current: CurrentStep) -> Vec<Line<'static>> {
        let CurrentStep { step, moves_done, .. } = current;
        let text = self.text;
        let mut lines = self.named_moves(&t!(text, CoachSetUp), &step.setup, Some(moves_done));
        // How far the user is past the start of each part, or `None` for a part that is not reached yet.
        let mut done = moves_done.checked_sub(step.setup.len());
        if step.chunks.is_empty() {
            lines.extend(moves::lines(&step.moves, done, self.width, self.screen));
        }
        for chunk in &step.chunks {
            let length = chunk.moves.len();
            let repeat = (done.unwrap_or_default() / length).min(chunk.times - 1);
            let mut name =
                chunk.algorithm.map_or_else(|| t!(text, CoachThen), |name| text.algorithm(name));
            if chunk.times > 1 {
                name = format!("{name} {}/{}", repeat + 1, chunk.times);
            }
            let done_in_repeat = done.map(|done| done - repeat * length);
            lines.extend(self.named_moves(&name, &chunk.moves, done_in_repeat));
            done = done.and_then(|done| done.checked_sub(length * chunk.times));
        }
        lines
    }

    /// A name and its moves: on one line if they fit, and otherwise with the moves under the name.
    fn named_moves(&self, name: &str, moves: &[Move], done: Option<usize>) -> Vec<Line<'static>> {
        const NAME_WIDTH: usize = 10;
        if moves.is_empty() {
            return Vec::new();
        }
        let name = Span::styled(pad_to_width(name, NAME_WIDTH) + " ", self.theme.accent);
        let room = self.width.saturating_sub(name.width() as Cells).max(4);
        match &moves::lines(moves, done, room, self.screen)[..] {
            [only] => vec![Line::from_iter([name].into_iter().chain(only.spans.clone()))],
            _ => [vec![name.into()], moves::lines(moves, done, self.width, self.screen)].concat(),
        }
    }
}
