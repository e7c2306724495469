//! A screen as an SVG picture.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;
const BACKGROUND: &str = "#121216";

fn hex(colour: Color) -> Option<String> {
    let Color::Rgb(red, green, blue) = colour else { return None };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// The colours of a cell's upper and lower half.
fn halves(cell: &Cell) -> [Color; 2] {
    match cell.symbol() {
        "▀" => [cell.fg, cell.bg],
        "▄" => [cell.bg, cell.fg],
        "█" => [cell.fg; 2],
        _ => [cell.bg; 2],
    }
}

/// Lines and small blocks as paths, so that they join whatever the viewer's font.
fn outline(glyph: &str) -> Option<String> {
    let quadrants = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟".chars().position(|known| glyph.starts_with(known));
    let path = match (glyph, quadrants) {
        ("─", _) => "m0 10h10v1h-10z",
        ("│", _) => "m5 0h1v20h-1z",
        ("╭", _) => "m5 20v-5q0-5 5-5v1q-4 0-4 4v5z",
        ("╮", _) => "m0 10q6 0 6 5v5h-1v-5q0-4-5-4z",
        ("╰", _) => "m5 0v6q0 5 5 5v-1q-4 0-4-4v-6z",
        ("╯", _) => "m6 0v6q0 5-6 5v-1q5 0 5-4v-6z",
        _ if glyph.chars().all(|dots| ('\u{2800}'..='\u{28ff}').contains(&dots)) => {
            let bits = glyph.chars().next()? as u32;
            let dots = [(1, 1), (1, 6), (1, 11), (6, 1), (6, 6), (6, 11), (1, 16), (6, 16)]
                .into_iter()
                .enumerate();
            let filled = dots.filter(|(bit, _)| bits >> bit & 1 == 1);
            return Some(filled.map(|(_, (x, y))| format!("m{x} {y}h3v3h-3zm-{x}-{y}")).collect());
        }
        (_, Some(bits)) => {
            let filled =
                (0..4).filter(|bit| bits >> bit & 1 == 1).map(|bit| (bit % 2 * 5, bit / 2 * 10));
            return Some(filled.map(|(x, y)| format!("m{x} {y}h5v10h-5zm-{x}-{y}")).collect());
        }
        _ => return None,
    };
    Some(path.into())
}

pub fn svg(buffer: &Buffer) -> String {
    let mut shapes: std::collections::BTreeMap<String, String> = Default::default();
    let mut writing = String::new();
    for (row, cells) in buffer.content.chunks(buffer.area.width.into()).enumerate() {
        let y = row * CELL_HEIGHT;
        for half in 0..2 {
            let mut x = 0;
            for run in cells.chunk_by(|left, right| halves(left)[half] == halves(right)[half]) {
                let width = run.len() * CELL_WIDTH;
                if let Some(fill) = hex(halves(&run[0])[half]) {
                    write!(
                        shapes.entry(fill).or_default(),
                        "M{x} {}h{width}v10h-{width}z",
                        y + 10 * half
                    )
                    .unwrap();
                }
                x += width;
            }
        }
        let glyphs: Vec<_> = (0..)
            .step_by(CELL_WIDTH)
            .zip(cells)
            .filter(|(_, cell)| !" ▀▄█".contains(cell.symbol()))
            .collect();
        for run in glyphs.chunk_by(|left, right| left.1.style() == right.1.style()) {
            let fill = hex(run[0].1.fg).unwrap_or("#d7d7d7".into());
            let (mut places, mut letters) = (Vec::new(), String::new());
            for (x, cell) in run {
                if let Some(path) = outline(cell.symbol()) {
                    write!(shapes.entry(fill.clone()).or_default(), "M{x} {y}{path}").unwrap();
                } else {
                    places.push(x.to_string());
                    letters += &cell.symbol().replace('&', "&amp;").replace('<', "&lt;");
                }
            }
            let weight =
                if run[0].1.modifier.contains(Modifier::BOLD) { " font-weight='bold'" } else { "" };
            if !letters.is_empty() {
                writeln!(
                    writing,
                    "<text x='{}' y='{}' fill='{fill}'{weight}>{letters}</text>",
                    places.join(" "),
                    y + 15
                )
                .unwrap();
            }
        }
    }
    let shapes: String =
        shapes.iter().map(|(fill, path)| format!("<path fill='{fill}' d='{path}'/>\n")).collect();
    let (width, height) = (
        usize::from(buffer.area.width) * CELL_WIDTH + 20,
        usize::from(buffer.area.height) * CELL_HEIGHT + 20,
    );
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-10 -10 {width} {height}' font-size='16' \
         font-family='DejaVu Sans Mono,Menlo,Consolas,monospace'>\n\
         <rect x='-10' y='-10' width='{width}' height='{height}' rx='10' fill='{BACKGROUND}'/>\n\
         <g shape-rendering='crispEdges'>\n{shapes}</g>\n{writing}</svg>\n"
    )
}
