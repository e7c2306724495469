//! Puts the courses' rules, and the steps of a solve, into words.

use itertools::Itertools;

use super::{Text, t};
use crate::cube::Size;
use crate::method::{Algorithm, Colour, Hand, Instruction, Part, Purpose, Rule, Step, StepReason};
use crate::settings::ColourScheme;

/// What a rule's sentences depend on.
#[derive(Clone, Copy)]
pub struct RuleTerms {
    /// The colour of the first layer.
    pub base: Colour,
    pub colours: ColourScheme,
    pub hand: Hand,
}

impl RuleTerms {
    pub fn for_step(step: &Step, colours: ColourScheme) -> RuleTerms {
        RuleTerms { base: step.base, colours, hand: step.hand }
    }
}

impl Text {
    pub fn algorithm(&self, algorithm: Algorithm) -> String {
        t!(self, AlgorithmName, name = <&str>::from(algorithm))
    }

    /// Says when the rule applies.
    pub fn rule_when(&self, rule: Rule, terms: RuleTerms) -> String {
        let [base, top] = self.base_and_top(terms.base, terms.colours);
        t!(
            self,
            RuleWhen,
            rule = <&str>::from(rule),
            base,
            top,
            side = self.face(terms.hand.face())
        )
    }

    /// The instruction without a full stop, so that its moves can follow.
    pub fn instruction(&self, instruction: Instruction, terms: RuleTerms) -> String {
        let [base, top] = self.base_and_top(terms.base, terms.colours);
        let [side, away] = [terms.hand, terms.hand.other()].map(|hand| self.face(hand.face()));
        let algorithm = instruction.algorithm(terms.hand).map(|name| self.algorithm(name));
        let name: &str = match instruction {
            Instruction::SetUpFor(algorithm) => algorithm.into(),
            _ => instruction.into(),
        };
        t!(
            self,
            Instruction,
            name,
            base,
            top,
            side,
            away,
            algorithm = algorithm.unwrap_or_default()
        )
    }

    /// Each of the rule's instructions as a sentence, with its moves if those are always the same.
    pub fn instructions(&self, rule: Rule, terms: RuleTerms) -> Vec<String> {
        let sentence = |instruction: Instruction| {
            let words = self.instruction(instruction, terms);
            match instruction.written_moves(terms.hand) {
                Some(moves) => format!("{words}: {moves}."),
                None => format!("{words}."),
            }
        };
        rule.instructions().into_iter().map(sentence).collect()
    }

    /// When the rule applies, and how to hold the cube and line things up for it.
    pub fn set_up(&self, rule: Rule, terms: RuleTerms) -> String {
        let is_set_up = |instruction: &Instruction| instruction.written_moves(terms.hand).is_none();
        let count = rule.instructions().into_iter().take_while(is_set_up).count();
        let sentences = self.instructions(rule, terms).into_iter().take(count);
        [self.rule_when(rule, terms)].into_iter().chain(sentences).join(" ")
    }

    /// Says what a part of a step is for, without a full stop.
    pub fn part(&self, part: &Part, step: &Step, colours: ColourScheme) -> String {
        let terms = RuleTerms::for_step(step, colours);
        let base = self.colour(step.base, colours);
        match (part.purpose, step.reason) {
            (Purpose::Instruction(instruction), _) => self.instruction(instruction, terms),
            (Purpose::Idea(idea), _) => t!(self, PairIdea, name = <&str>::from(idea)),
            (Purpose::SetUp, _) => t!(self, StepSetUp),
            (_, StepReason::Rotate) if step.stage.course().size() == Size::TWO => {
                t!(self, StepOrient2x2, base)
            }
            (_, StepReason::Rotate) => t!(self, StepOrient, base),
            (_, StepReason::Rule(_)) => self.instruction(Instruction::UpsideDown, terms),
            (_, StepReason::Auf) => t!(self, StepAlign),
            (_, StepReason::Cross) => t!(self, StepWholeCross, base),
            (_, StepReason::Case(case)) => t!(self, StepCase, case = case.to_string()),
            (_, StepReason::Pair | StepReason::Short) => t!(self, StepShort),
        }
    }

    /// Explains a whole step on one line.
    pub fn step_reason(&self, step: &Step, colours: ColourScheme) -> String {
        let terms = RuleTerms::for_step(step, colours);
        let mut parts = step.parts.iter().filter(|part| part.purpose != Purpose::SetUp);
        match step.reason {
            StepReason::Rule(rule) => {
                format!(
                    "{} {}",
                    self.rule_when(rule, terms),
                    self.instructions(rule, terms).join(" ")
                )
            }
            StepReason::Pair => {
                let piece = self.piece(step.pieces.last().map_or(&[], Vec::as_slice), colours);
                let idea =
                    |part: &Part| format!("{} ({})", self.part(part, step, colours), part.moves);
                format!("{}: {}.", t!(self, StepPair, piece), parts.map(idea).join("; "))
            }
            _ => parts.next().map(|part| self.part(part, step, colours) + ".").unwrap_or_default(),
        }
    }
}
