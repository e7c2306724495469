//! The text of the coach's pane. Each paragraph has a priority, and a small pane leaves out the lowest ones.

use itertools::Itertools;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use self::Priority::{Essential, High, Low};
use super::tutor::{FinishedStage, HelpLevel, HintLevel, Slip, Tutor};
use super::{Coach, CoachState, CubeKind, CurrentStep, Detour};
use crate::components::board::view::moves;
use crate::components::smart_cube::view::hold_note;
use crate::context::input::Action;
use crate::cube::{Amount, Cube, Face, Layers, Move};
use crate::method::course::{self, Diagnosis, Mistake, MistakeKind};
use crate::method::hold::Hold;
use crate::method::{Instruction, Part, Step, StepReason, cube3};
use crate::settings::{ColourScheme, Key};
use crate::text::{Phrase, RuleTerms, Text, pad_to_width, t};
use crate::widgets::{Cells, Screen, Theme, wrap_lines};

/// The columns before the rule's moves and the user's, where the two are compared.
const LABEL_WIDTH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Low,
    High,
    Essential,
}

#[derive(Clone)]
struct Paragraph {
    priority: Priority,
    lines: Vec<Line<'static>>,
}

pub struct PaneText<'a> {
    pub coach: &'a Coach,
    pub cube: &'a Cube,
    /// While a line is being typed, Space is only a space.
    pub has_line: bool,
    pub width: Cells,
    pub screen: &'a Screen<'a>,
    pub text: &'a Text,
    pub theme: &'a Theme,
    pub colours: ColourScheme,
}

impl PaneText<'_> {
    /// Joins as many of the paragraphs as fit `height`. The blank lines between them go first.
    pub fn lines(&self, height: Cells) -> Vec<Line<'static>> {
        let paragraphs = self.paragraphs();
        let join = |(lowest, gap): (Priority, &[Line<'static>])| {
            let is_kept = |p: &&Paragraph| p.priority >= lowest && !p.lines.is_empty();
            paragraphs.iter().filter(is_kept).map(|p| &p.lines[..]).collect_vec().join(gap)
        };
        let blank = &[Line::default()][..];
        let mut candidates = [(Low, blank), (Low, &[]), (High, &[])].into_iter().map(join);
        candidates
            .find(|lines| lines.len() <= height.into())
            .unwrap_or_else(|| join((Essential, &[])))
    }

    fn paragraphs(&self) -> Vec<Paragraph> {
        let coach = self.coach;
        let paused = coach.tutor().and_then(|tutor| Some((tutor.paused_after?, tutor)));
        match (paused, coach.shown_detour(), coach.current_step()) {
            _ if matches!(coach.state, CoachState::Starting(_)) => {
                vec![self.prose(Essential, t!(self.text, Thinking), self.theme.muted)]
            }
            (Some((finished, tutor)), ..) => self.stage_finished(finished, tutor),
            _ if coach.is_finished() => vec![self.praise(self.done_phrase())],
            (None, Some(detour), _) => self.detour(detour),
            (None, None, Some(current)) if coach.hint_level() > HintLevel::None => {
                self.step(current)
            }
            (None, None, _) => vec![self.your_turn()],
        }
    }

    fn prose(&self, priority: Priority, text: String, style: Style) -> Paragraph {
        Paragraph { priority, lines: wrap_lines(&text, style, self.width) }
    }

    fn key(&self, action: Action) -> String {
        let key = self.screen.ctx.keymap.label(action);
        if self.has_line && action == Action::Primary {
            t!(self.text, CoachAfterEnter, key)
        } else {
            key
        }
    }

    fn praise(&self, phrase: Phrase) -> Paragraph {
        self.prose(Essential, self.text.phrase(phrase), self.theme.good.bold())
    }

    fn done_phrase(&self) -> Phrase {
        if self.cube.is_solved() { Phrase::CoachDone } else { Phrase::CoachStageDone }
    }

    /// The pause after a stage: praise, and how to go on.
    fn stage_finished(&self, finished: FinishedStage, tutor: &Tutor) -> Vec<Paragraph> {
        let (text, options) = (self.text, self.coach.options);
        let is_alone = finished.help == HelpLevel::Alone && !self.cube.is_solved();
        let praise =
            self.praise(if is_alone { Phrase::CoachStageAlone } else { self.done_phrase() });
        let key = self.key(Action::Primary);
        let or_menu = format!("\n{}", t!(text, CoachOrMenu, key = self.key(Action::Cancel)));
        let (next, style) = match (
            options.cube_kind,
            options.last_stage.filter(|_| tutor.is_finished()),
            finished.help,
        ) {
            (CubeKind::Real, ..) => {
                let question = t!(text, CoachCompare, yes = key, no = self.key(Action::Different));
                (question, Style::new().bold())
            }
            (_, Some(_), HelpLevel::Show) => (t!(text, CoachNowTry, key) + &or_menu, Style::new()),
            (_, Some(_), HelpLevel::Try) => (t!(text, CoachNowAlone, key) + &or_menu, Style::new()),
            (_, Some(_), HelpLevel::Alone) => (t!(text, CoachNowNext, key), Style::new()),
            _ if tutor.is_finished() => return vec![praise],
            (_, None, _) => {
                let stages = finished.stage.course().stages().iter();
                let next = tutor.progress().stage;
                let is_lucky = stages.clone().any(|&stage| finished.stage < stage && stage < next);
                let number = stages.take_while(|&&stage| stage <= next).count();
                let next = t!(text, CoachNextStage, number, stage = text.method_stage(next));
                let luck = is_lucky.then(|| t!(text, CoachLucky));
                (luck.into_iter().chain([next, t!(text, CoachGoOn, key)]).join(" "), Style::new())
            }
        };
        vec![praise, self.prose(Essential, next, style)]
    }

    /// What the user sees when working alone. It warns that a hint costs the pass.
    fn your_turn(&self) -> Paragraph {
        let [hint, sheet] = [Action::Hint, Action::Cases].map(|action| self.key(action));
        let words = match self.coach.tutor().is_some_and(Tutor::was_helped) {
            true => t!(self.text, CoachYourTurnHelped, hint, sheet),
            false => t!(self.text, CoachYourTurn, hint, sheet),
        };
        self.prose(Essential, words, Style::new())
    }

    fn detour(&self, detour: &Detour) -> Vec<Paragraph> {
        let PaneText { text, theme, .. } = *self;
        let is_only_rotated = detour.moves_back.iter().all(|turn| turn.layers == Layers::Whole);
        let is_guess = |mistake: &Mistake| matches!(mistake.kind, MistakeKind::WrongMove { .. });
        let mut paragraphs = match &detour.diagnosis {
            Diagnosis::Unfinished(moves) => {
                let advice = self.prose(Essential, t!(text, CoachUnfinished), Style::new().bold());
                return vec![advice, self.moves_to_make(moves, 0)];
            }
            Diagnosis::Mistake(mistake) if !is_guess(mistake) || !is_only_rotated => {
                self.mistake(mistake)
            }
            _ if is_only_rotated => {
                vec![self.prose(Essential, t!(text, CoachRotated), theme.bad.bold())]
            }
            _ if self.coach.tutor().is_none_or(Tutor::is_leading) => {
                let made = detour.moves_back.last().map(|turn| turn.inverse());
                let words = match made.zip(self.coach.tutor().and_then(Tutor::step_move)) {
                    Some((made, wanted)) => text.mistake(MistakeKind::WrongMove { made, wanted }),
                    None => t!(text, CoachWrongMove),
                };
                vec![self.prose(Essential, words, theme.bad.bold())]
            }
            _ => {
                let may_be_meant =
                    self.coach.tutor().is_some_and(|tutor| !tutor.has_lost_progress());
                vec![match may_be_meant {
                    true => self.prose(Essential, t!(text, CoachOwnWay), Style::new()),
                    false => self.prose(Essential, t!(text, CoachComeApart), theme.bad.bold()),
                }]
            }
        };
        if self.coach.options.cube_kind == CubeKind::Smart && !is_only_rotated {
            paragraphs.push(self.prose(Essential, t!(text, SmartUndoByHand), Style::new()));
            let lines = moves::lines(&detour.moves_back, Some(0), self.width, self.screen);
            paragraphs.push(Paragraph { priority: Essential, lines });
            return paragraphs;
        }
        let offer = t!(text, CoachGoBack, back = self.key(Action::Primary));
        paragraphs.push(self.prose(Essential, offer, Style::new()));
        let by_hand = format!("{} {}", t!(text, CoachTurnBack), detour.moves_back);
        paragraphs.push(self.prose(High, by_hand, theme.muted));
        paragraphs
    }

    /// Names the mistake, and sets the user's moves under the rule's. For a wrong hold, it repeats the set-up instead.
    fn mistake(&self, mistake: &Mistake) -> Vec<Paragraph> {
        let PaneText { text, theme, colours, .. } = *self;
        let name = self.prose(Essential, text.mistake(mistake.kind), theme.bad.bold());
        if let (MistakeKind::WrongHold, Some(tutor)) = (mistake.kind, self.coach.tutor()) {
            let terms = RuleTerms { base: tutor.progress().base, colours, hand: mistake.hand };
            let set_up = text.set_up(mistake.rule, terms);
            return vec![name, self.prose(High, set_up, Style::new())];
        }
        let longest =
            mistake.wanted.iter().chain(&mistake.made).map(|turn| turn.to_string().len()).max();
        let pitch = longest.unwrap_or(0).max(2) + 1;
        // A long algorithm is shown around the mistake.
        let room = (usize::from(self.width).saturating_sub(LABEL_WIDTH + 2) / pitch).max(1);
        let first = (mistake.differs_at + 3).min(mistake.wanted.len()).saturating_sub(room);
        let row = |label: String, moves: &[Move], style: Style| {
            let spans = moves.iter().enumerate().skip(first).take(room).map(|(index, turn)| {
                let style = if index == mistake.differs_at { style.bold() } else { Style::new() };
                Span::styled(format!("{:pitch$}", turn.to_string()), style)
            });
            let label =
                pad_to_width(&label, LABEL_WIDTH - 1) + if first > 0 { "… " } else { "  " };
            let more = (moves.len() > first + room).then(|| Span::styled("…", theme.muted));
            Line::from_iter([Span::styled(label, theme.muted)].into_iter().chain(spans).chain(more))
        };
        let lines = vec![
            row(t!(text, CoachWantedMoves), &mistake.wanted, theme.good),
            row(t!(text, CoachMadeMoves), &mistake.made, theme.bad),
        ];
        vec![name, Paragraph { priority: High, lines }]
    }

    /// What the coach sees, and then one instruction with its moves.
    fn step(&self, current: CurrentStep) -> Vec<Paragraph> {
        let PaneText { text, theme, colours, .. } = *self;
        let step = current.step;
        let Some((part, done)) = current.part() else { return Vec::new() };
        let mut seen = self.legend(current);
        let situation = match step.reason {
            StepReason::Rule(rule) => text.rule_when(rule, RuleTerms::for_step(step, colours)),
            StepReason::Case(case) if step.is_set_up(part) => {
                t!(text, StepCase, case = case.to_string()) + "."
            }
            _the_instruction_says_it => String::new(),
        };
        let mut when =
            self.prose(High, self.finished_corner(current).unwrap_or(situation), Style::new());
        // Once the pieces move, the description is no longer true. Its lines stay, so that the moves do not jump.
        if current.moves_done > step.set_up_length() && !step.stage.is_twist() {
            when.lines.fill(Line::default());
        }

        seen.extend(self.whereabouts(step));
        let mut words = text.part(part, step, colours);
        if let Some(first) = words.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        let instruction = self.prose(Essential, words + ".", Style::new().bold());
        let moves = if self.coach.shows_moves() {
            self.part_moves(part, done)
        } else {
            let turn = Move { amount: Amount::Clockwise, ..part.moves[0] };
            let [turn, other] = [turn, turn.inverse()].map(|turn| turn.to_string());
            let advice = t!(text, CoachWhichMoves, turn, other, hint = self.key(Action::Hint));
            self.prose(Essential, advice, theme.accent)
        };
        let first = match self.coach.tutor().and_then(Tutor::slip) {
            Some(slip) => self.prose(Essential, self.slip(slip), theme.accent),
            None => Paragraph { priority: Low, lines: seen },
        };
        vec![first, when, instruction, moves]
    }

    fn slip(&self, slip: Slip) -> String {
        let text = self.text;
        let what = match slip {
            Slip::LostPetal if self.has_line => {
                return t!(text, CoachLostPetal, undo = Key::Backspace.to_string());
            }
            Slip::LostPetal => return t!(text, CoachLostPetal, undo = self.key(Action::Undo)),
            Slip::Move { made, wanted } => {
                t!(text, CoachSlip, made = made.to_string(), wanted = wanted.to_string())
            }
            Slip::Algorithm(kind) => text.mistake(kind),
            Slip::OtherMoves => t!(text, CoachOtherMoves),
        };
        format!("{what} {}", t!(text, CoachNothingBroken))
    }

    /// A 2x2 is held by its last finished corner, which may be out of sight.
    fn finished_corner(&self, current: CurrentStep) -> Option<String> {
        let next = current
            .step
            .pieces
            .first()
            .filter(|_| current.instruction() == Some(Instruction::HoldFinishedCorner))?;
        let corner = course::corner_before(next);
        let slot = self.text.position(&cube3::current_faces(self.cube, &corner));
        Some(t!(
            self.text,
            CoachFinishedCorner,
            piece = self.text.piece(&corner, self.colours),
            slot
        ))
    }

    /// Names the marks on the cube, each after a sample of its colour.
    fn legend(&self, current: CurrentStep) -> Vec<Line<'static>> {
        let PaneText { text, theme, colours, .. } = *self;
        let Some(name) = text.pieces(current.marked_pieces(), colours) else { return Vec::new() };
        let sample = |glyph, paint| Span::styled(glyph, Style::new().fg(theme.colour(paint)));
        let mut marks = vec![(sample("□ ", theme.palette.target), name)];
        if current.step.aims_at_place() {
            let glyph = if theme.needs_letters() { "* " } else { "□ " };
            marks.push((sample(glyph, theme.palette.accent), t!(text, CoachLegendPlace)));
        }
        let glyph = if theme.needs_letters() { ". " } else { "■ " };
        marks.push((sample(glyph, theme.palette.blank), t!(text, CoachLegendGrey)));
        let mut line = Line::default();
        for (sample, words) in marks {
            let longer = line.clone() + sample + Span::styled(words + "  ", theme.muted);
            if longer.width() <= usize::from(self.width) + 2 {
                line = longer;
            }
        }
        vec![line]
    }

    /// Says where a piece is, if none of its stickers can be seen from the usual angle.
    fn whereabouts(&self, step: &Step) -> Vec<Line<'static>> {
        let hidden = step.pieces.iter().take(2).filter_map(|piece| {
            let faces = cube3::current_faces(self.cube, piece);
            let is_seen = faces.iter().any(|face| [Face::U, Face::F, Face::R].contains(face));
            (!is_seen).then(|| self.text.piece_at(piece, &faces, self.colours))
        });
        hidden.flat_map(|words| wrap_lines(&words, self.theme.muted, self.width)).collect()
    }

    fn part_moves(&self, part: &Part, done: usize) -> Paragraph {
        let length = part.moves.len();
        let mut paragraph = self.moves_to_make(&part.moves, done % length);
        if part.times > 1 && self.coach.hint_level() == HintLevel::Moves {
            let count = t!(self.text, CoachRepeat, number = done / length + 1, count = part.times);
            paragraph.lines[0].push_span(Span::styled(format!(" {count}"), self.theme.muted));
        }
        paragraph
    }

    /// The moves, and under them the next one in words.
    fn moves_to_make(&self, moves: &[Move], done: usize) -> Paragraph {
        // Of a move that has been begun, only what is left is shown.
        let mut moves = moves.to_vec();
        if let Some((turn, next)) = moves.get_mut(done).zip(self.coach.next_move()) {
            *turn = next;
        }
        let mut lines = moves::lines(&moves, Some(done), self.width, self.screen);
        if let Some(next) = self.coach.next_move() {
            let words =
                self.text.move_in_short(next).unwrap_or_else(|| self.text.describe_move(next));
            // A single move has its words beside it, if they fit.
            if moves.len() == 1 && lines[0].width() + words.width() <= self.width.into() {
                lines[0].push_span(Span::styled(words, self.theme.accent));
            } else {
                lines.extend(wrap_lines(
                    &format!("{next}: {words}"),
                    self.theme.accent,
                    self.width,
                ));
            }
            if self.coach.options.cube_kind == CubeKind::Smart && next.layers == Layers::Whole {
                let hold = hold_note(Hold::of(self.cube).after(next), self.screen);
                let note = t!(self.text, SmartCannotSense, hold, key = self.key(Action::Primary));
                lines.extend(wrap_lines(&note, Style::new(), self.width));
            }
        }
        Paragraph { priority: Essential, lines }
    }
}
