//! `twistack sheet`: prints a course's rules, each with a cube before and after it.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::console::Console;
use super::values;
use crate::cube::Sticker;
use crate::method::Course;
use crate::method::course::{Example, Illustration, Viewpoint};
use crate::picture::last_layer;
use crate::text::sheet::{Sheet, SheetRule};
use crate::text::{Phrase, wrap_words};

const WIDTH: u16 = 80;
/// The picture beside a rule has three faces, each written like `U ... `.
const PICTURE_WIDTH: usize = 3 * 6;
/// What is left for a rule's text after its picture and its bullet.
const RULE_WIDTH: u16 = WIDTH - PICTURE_WIDTH as u16 - 2;

#[derive(Debug, Args)]
pub struct SheetArguments {
    #[arg(long, default_value = "beginner", help = Phrase::ArgCourse)]
    #[arg(ignore_case = true, value_parser = values::choice::<Course>())]
    course: Course,
    #[arg(long, help = Phrase::ArgJson)]
    json: bool,
}

pub fn run(arguments: &SheetArguments, console: &mut Console) -> Result<()> {
    let colours = console.settings.colours();
    let sheet = console.text.sheet(arguments.course, colours.white_face(), colours);
    if arguments.json {
        return Ok(console.write_json(&format!("{}\n", to_json(&sheet)))?);
    }
    let letters = colours.letters().map(|letter| letter.to_ascii_lowercase());
    let algorithms = sheet.algorithms.iter().map(|(name, moves)| format!("{name}: {moves}   "));
    let mut lines = wrap_words(sheet.introduction.split(' '), WIDTH).collect_vec();
    lines.extend(wrap_words(algorithms, WIDTH));
    for stage in &sheet.stages {
        let heading = format!("{}: {}", stage.title.to_uppercase(), stage.goal);
        lines.push(String::new());
        lines.extend(wrap_words(heading.split(' '), WIDTH));
        lines.extend(stage.rules.iter().flat_map(|rule| rule_lines(rule, letters)));
    }
    Ok(writeln!(console.out, "{}", lines.iter().map(|line| line.trim_end()).join("\n"))?)
}

/// The cube before the rule and, under an arrow, the cube after it. The text is beside them.
fn rule_lines(rule: &SheetRule, letters: [char; 6]) -> Vec<String> {
    let Example { before, after } = rule.example();
    let arrow = vec![format!("{:^PICTURE_WIDTH$}", "v")];
    let picture = [picture_rows(&before, letters), arrow, picture_rows(&after, letters)].concat();
    let sentences = [&rule.when].into_iter().chain(&rule.instructions).chain(rule.remarks());
    let text = sentences.flat_map(|sentence| wrap_words(sentence.split(' '), RULE_WIDTH));
    let rows = picture.into_iter().zip_longest(text).enumerate().map(|(index, row)| {
        let (picture, text) = row.or_default();
        format!("{picture:PICTURE_WIDTH$}{} {text}", if index == 0 { '-' } else { ' ' })
    });
    [String::new()].into_iter().chain(rows).collect()
}

/// Three faces side by side, or the top layer from above. A dot is a sticker that does not matter.
fn picture_rows(picture: &Illustration, letters: [char; 6]) -> Vec<String> {
    let size = picture.cube.size();
    let letter = |sticker: Sticker| match picture.shown[sticker.index()] {
        true => letters[picture.cube.sticker(sticker).index()],
        false => '.',
    };
    let Viewpoint::Corner(faces) = picture.viewpoint else {
        let mut grid = vec![vec![' '; PICTURE_WIDTH]; usize::from(size.layers()) + 2];
        for (sticker, cell) in last_layer::cells(size) {
            grid[cell.y as usize][4 + 2 * cell.x as usize] = letter(sticker);
        }
        return grid.into_iter().map(String::from_iter).collect();
    };
    let row = |row| {
        let face_row = |&face| {
            let stickers = (0..size.layers()).map(|column| Sticker::at(size, face, row, column));
            let name = if row == 0 { format!("{face}") } else { " ".into() };
            format!("{name} {} ", String::from_iter(stickers.map(letter)))
        };
        faces.iter().map(face_row).collect()
    };
    (0..size.layers()).map(row).collect()
}

fn to_json(sheet: &Sheet) -> serde_json::Value {
    let algorithms =
        sheet.algorithms.iter().map(|(name, moves)| json!({"name": name, "moves": moves}));
    let stages = sheet.stages.iter().map(|stage| {
        let rules = stage.rules.iter().map(SheetRule::paragraph).collect_vec();
        let parts = stage.rules.iter().map(|rule| {
            json!({"when": rule.when, "instructions": rule.instructions, "mirror": rule.mirror})
        });
        json!({"name": stage.title, "aim": stage.goal, "rules": rules, "parts": parts.collect_vec()})
    });
    json!({"algorithms": algorithms.collect_vec(), "stages": stages.collect_vec()})
}
