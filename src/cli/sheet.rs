//! `twistack sheet`.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::console::Console;
use crate::cube::Face;
use crate::method::beginner;
use crate::text::sheet::{self, Row, Sheet};
use crate::text::wrapped;

const COLUMNS: u16 = 80;
/// Three faces, each with its name and a space.
const PICTURE_COLUMNS: usize = 3 * 6;

pub fn run(json: bool, console: &mut Console) -> Result<()> {
    let colours = console.settings.colours();
    let base = Face::ALL[colours.white()];
    let page = console.text.sheet(base, colours);
    let out = &mut console.out;
    if json {
        return Ok(writeln!(out, "{}", as_json(&page))?);
    }
    let algorithms: Vec<String> =
        page.algorithms.iter().map(|(name, moves)| format!("{name}: {moves}   ")).collect();
    let lines =
        wrapped(page.introduction.split(' '), COLUMNS).chain(wrapped(algorithms.iter(), COLUMNS));
    for line in lines {
        writeln!(out, "{}", line.trim_end())?;
    }
    for stage in &page.stages {
        for line in
            wrapped(format!("{}: {}", stage.title.to_uppercase(), stage.aim).split(' '), COLUMNS)
        {
            writeln!(out, "{line}")?;
        }
        for (rule, words) in &stage.rules {
            let rows = sheet::rows(
                *rule,
                words,
                beginner::example(*rule, base),
                COLUMNS - PICTURE_COLUMNS as u16 - 2,
            );
            for (number, Row { faces, words }) in rows.into_iter().enumerate() {
                let letter = |colour: Option<Face>| {
                    colour.map_or('.', |it| colours.letters()[it.index()].to_ascii_lowercase())
                };
                let face = |(face, row): (Face, sheet::FaceRow)| {
                    let name = if number == 0 { face.to_string() } else { " ".into() };
                    format!("{name} {} ", row.map(letter).iter().collect::<String>())
                };
                let picture: String = faces.into_iter().map(face).collect();
                let bullet = if number == 0 { '-' } else { ' ' };
                writeln!(
                    out,
                    "{}",
                    format!("{picture:PICTURE_COLUMNS$}{bullet} {words}").trim_end()
                )?;
            }
        }
    }
    Ok(())
}

fn as_json(page: &Sheet) -> serde_json::Value {
    let algorithms =
        page.algorithms.iter().map(|(name, moves)| json!({"name": name, "moves": moves}));
    let stages = page.stages.iter().map(|stage| {
        let rules: Vec<&String> = stage.rules.iter().map(|(_, words)| words).collect();
        json!({"name": stage.title, "aim": stage.aim, "rules": rules})
    });
    json!({"algorithms": algorithms.collect::<Vec<_>>(), "stages": stages.collect::<Vec<_>>()})
}
