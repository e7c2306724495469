//! A course's rules as one sheet, for the screen, the terminal and the printer.

use itertools::Itertools;

use super::{RuleTerms, Text, t};
use crate::cube::Layers;
use crate::method::course::{self, Example};
use crate::method::{Colour, Course, Hand, MethodStage, Rule};
use crate::settings::{Choice, ColourScheme};

pub struct Sheet {
    pub title: String,
    pub introduction: String,
    /// Each algorithm's name and moves.
    pub algorithms: Vec<(String, String)>,
    pub stages: Vec<SheetStage>,
}

pub struct SheetStage {
    pub title: String,
    pub goal: String,
    pub rules: Vec<SheetRule>,
}

pub struct SheetRule {
    pub stage: MethodStage,
    pub rule: Rule,
    pub hand: Hand,
    base: Colour,
    pub when: String,
    pub instructions: Vec<String>,
    /// How to carry the rule out on the left, if the sheet does not list that as a rule of its own.
    pub mirror: Option<String>,
    /// Explains the wide turns or slices among the rule's moves.
    notation: Option<String>,
}

impl SheetRule {
    pub fn example(&self) -> Example {
        course::example(self.stage, self.rule, self.hand, self.base)
    }

    /// The sentences that follow the instructions.
    pub fn remarks(&self) -> impl Iterator<Item = &String> {
        self.mirror.iter().chain(&self.notation)
    }

    /// The whole rule as one paragraph.
    pub fn paragraph(&self) -> String {
        [&self.when].into_iter().chain(&self.instructions).chain(self.remarks()).join(" ")
    }
}

/// Each rule of a course with the stage that introduces it. The beginner's course spells out both hands' versions.
pub fn listed_rules(course: Course) -> Vec<(MethodStage, Rule, Hand)> {
    let rules =
        course.stages().iter().flat_map(|&stage| stage.rules().iter().map(move |&r| (stage, r)));
    let versions = rules.unique_by(|&(_, rule)| rule).flat_map(|(stage, rule)| {
        let hands = if course == Course::Beginner { rule.hands() } else { &[Hand::Right] };
        hands.iter().map(move |&hand| (stage, rule, hand))
    });
    versions.collect()
}

impl Text {
    pub fn sheet(&self, course: Course, base: Colour, colours: ColourScheme) -> Sheet {
        let listed = listed_rules(course);
        let stage = |(number, &stage): (usize, &MethodStage)| SheetStage {
            title: format!("{number}. {}", self.method_stage(stage)),
            goal: self.stage_goal(stage, base, colours),
            rules: (listed.iter().filter(|(listed_in, ..)| *listed_in == stage))
                .map(|&(_, rule, hand)| {
                    self.sheet_rule(stage, rule, RuleTerms { base, colours, hand })
                })
                .collect(),
        };
        let algorithms = listed.iter().flat_map(|&(_, rule, hand)| rule.algorithms(hand)).unique();
        let algorithms = algorithms.map(|name| (self.algorithm(name), name.moves().to_string()));
        Sheet {
            title: t!(self, SheetTitle, course = course.name()),
            introduction: self.sheet_introduction(course, base, colours),
            algorithms: algorithms.collect(),
            stages: (1..).zip(course.stages()).map(stage).collect(),
        }
    }

    fn sheet_introduction(&self, course: Course, base: Colour, colours: ColourScheme) -> String {
        let [base, top] = self.base_and_top(base, colours);
        let common = t!(self, SheetIntroduction, base = &base, top);
        match course {
            Course::Beginner | Course::TwoLook => common,
            Course::Pocket => format!("{} {common}", t!(self, SheetIntroduction2x2, base)),
        }
    }

    fn sheet_rule(&self, stage: MethodStage, rule: Rule, terms: RuleTerms) -> SheetRule {
        let mut when = self.rule_when(rule, terms);
        if rule == Rule::SidePetal {
            when = format!("{when} {}", t!(self, SheetLastResort));
        }
        let has_mirror = rule.hands().len() > 1 && stage.course() != Course::Beginner;
        let mirror = has_mirror.then(|| {
            let instructions = rule.instructions().into_iter();
            let moves = instructions.filter_map(|one| one.written_moves(Hand::Left)).join(" … ");
            t!(self, SheetMirror, moves)
        });
        let moves = rule.algorithms(terms.hand).flat_map(|algorithm| algorithm.moves().to_vec());
        let notation =
            moves.map(|turn| turn.layers).find(|&layers| layers != Layers::FACE).map(|layers| {
                if layers == Layers::Middle {
                    t!(self, SheetAboutSlice)
                } else {
                    t!(self, SheetAboutWide)
                }
            });
        let (RuleTerms { base, hand, .. }, instructions) = (terms, self.instructions(rule, terms));
        SheetRule { stage, rule, hand, base, when, instructions, mirror, notation }
    }
}
