//! `twistack sheet`: prints the beginner's method on one page.

use std::io::Write;

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use super::console::Console;
use crate::cube::Face;
use crate::method::beginner;
use crate::text::sheet::{self, Row, Sheet};
use crate::text::wrap_words;

const WIDTH: u16 = 80;
/// The picture beside a rule has three faces, each written like `U ... `.
const PICTURE_WIDTH: usize = 3 * 6;
/// What is left for a rule's text after its picture and its bullet.
const RULE_WIDTH: u16 = WIDTH - PICTURE_WIDTH as u16 - 2;

pub fn run(json: bool, console: &mut Console) -> Result<()> {
    let colours = console.settings.colours();
    let base = colours.white_face();
    let page = console.text.sheet(base, colours);
    if json {
        return Ok(console.write_json(&format!("{}\n", to_json(&page)))?);
    }
    let letters = colours.letters().map(|letter| letter.to_ascii_lowercase());
    let letter = |colour: Option<Face>| colour.map_or('.', |colour| letters[colour.index()]);
    let algorithms = page.algorithms.iter().map(|(name, moves)| format!("{name}: {moves}   "));
    let mut lines = wrap_words(page.introduction.split(' '), WIDTH).collect_vec();
    lines.extend(wrap_words(algorithms, WIDTH));
    for stage in &page.stages {
        let heading = format!("{}: {}", stage.title.to_uppercase(), stage.goal);
        lines.extend(wrap_words(heading.split(' '), WIDTH));
        for (rule, advice) in &stage.rules {
            let rows = sheet::rows(*rule, advice, beginner::example(*rule, base), RULE_WIDTH);
            for (index, Row { faces, text: line }) in rows.into_iter().enumerate() {
                let mut faces = faces.into_iter().map(|(face, stickers)| {
                    let name = if index == 0 { face.to_string() } else { " ".into() };
                    format!("{name} {} ", String::from_iter(stickers.map(letter)))
                });
                let bullet = if index == 0 { '-' } else { ' ' };
                lines.push(format!("{:PICTURE_WIDTH$}{bullet} {line}", faces.join("")));
            }
        }
    }
    Ok(writeln!(console.out, "{}", lines.iter().map(|line| line.trim_end()).join("\n"))?)
}

fn to_json(page: &Sheet) -> serde_json::Value {
    let algorithms =
        page.algorithms.iter().map(|(name, moves)| json!({"name": name, "moves": moves}));
    let stages = page.stages.iter().map(|stage| {
        let rules = stage.rules.iter().map(|(_, advice)| advice).collect_vec();
        json!({"name": stage.title, "aim": stage.goal, "rules": rules})
    });
    json!({"algorithms": algorithms.collect_vec(), "stages": stages.collect_vec()})
}
