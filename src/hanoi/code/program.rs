//! Builds a whole program that reads the number of disks, and prints the count and the moves as online judges expect.

use itertools::Itertools;

use super::dialect::Dialect;
use super::listing::function_lines;
use crate::hanoi::recursion::Procedure;
use crate::hanoi::{RuleVariant, Rules};

/// In a template, a line such as `--- main` starts a named section.
const HEADING: &str = "--- ";

fn template(dialect: Dialect) -> &'static str {
    match dialect {
        Dialect::Python => include_str!("../../../assets/programs/python.txt"),
        Dialect::Cpp => include_str!("../../../assets/programs/cpp.txt"),
        Dialect::Java => include_str!("../../../assets/programs/java.txt"),
        Dialect::Rust => include_str!("../../../assets/programs/rust.txt"),
    }
}

fn section(name: &str, dialect: Dialect) -> String {
    let lines = template(dialect).lines();
    let from_heading = lines.skip_while(|line| line.strip_prefix(HEADING) != Some(name));
    from_heading.skip(1).take_while(|line| !line.starts_with(HEADING)).join("\n")
}

pub fn build_program(rules: Rules, dialect: Dialect) -> String {
    let pegs = rules.last_peg().number();
    // The template's section that counts the moves, the functions to define, and the call that `main` makes.
    let (counting, procedures, start): (_, &[Procedure], _) = match rules.variant {
        RuleVariant::Classic if rules.has_three_pegs() => {
            ("classic", &[Procedure::Classic], "hanoi(n, 1, 2, 3)".into())
        }
        RuleVariant::Classic => (
            "split",
            &[Procedure::Classic, Procedure::Split],
            format!("split(n, 1, {pegs}, 0b{}0)", "1".repeat(pegs.into())),
        ),
        RuleVariant::Cyclic => {
            ("cyclic", &[Procedure::OneOn, Procedure::TwoOn], "two_on(n, 1, 2, 3)".into())
        }
        RuleVariant::Adjacent => ("adjacent", &[Procedure::Across], "across(n, 1, 2, 3)".into()),
    };
    let mut parts = vec![section(counting, dialect).replace("$PEGS", &pegs.to_string())];
    parts.extend(procedures.iter().map(|&procedure| function_lines(procedure, dialect).join("\n")));
    let mut functions = parts.join("\n\n");
    if dialect == Dialect::Java {
        let indent = |line: &str| format!("    {line}").trim_end().to_owned();
        functions = functions.lines().map(indent).join("\n");
    }
    section("main", dialect).replace("$FUNCTIONS", &functions).replace("$START", &start) + "\n"
}
