//! Pictures as block characters.

use std::collections::HashSet;

use ratatui::style::{Color, Modifier};
use twistack::internals::Driver;

use crate::common::assert_shows;

/// Eight by eight samples of each cell, as the Unicode names of the block characters say.
fn samples(app: &Driver, width: u16, height: u16) -> Vec<Vec<Color>> {
    let buffer = app.buffer(width, height);
    let sample = |x: usize, y: usize| {
        let cell = &buffer[((x / 8) as u16, (y / 8) as u16)];
        let index_in =
            |glyphs: &str| glyphs.chars().position(|glyph| cell.symbol().starts_with(glyph));
        let [x, y] = [x % 8, y % 8];
        let is_foreground =
            match (index_in(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"), index_in(" ▁▂▃▄▅▆▇"), index_in(" ▏▎▍▌▋▊▉"))
            {
                (Some(bits), ..) => bits >> (x / 4 + y / 4 * 2) & 1 == 1,
                (_, Some(eighths), _) => y >= 8 - eighths,
                (.., Some(eighths)) => x < eighths,
                _ => false,
            };
        if is_foreground { cell.fg } else { cell.bg }
    };
    let row = |y| (0..8 * usize::from(width)).map(|x| sample(x, y)).collect();
    (0..8 * usize::from(height)).map(row).collect()
}

/// The size, in cells, of each patch of these colours.
fn patch_sizes(samples: &[Vec<Color>], colours: &[u8]) -> Vec<usize> {
    let mut unvisited: HashSet<(usize, usize)> = HashSet::new();
    for (y, row) in samples.iter().enumerate() {
        let is_wanted =
            |x: &usize| matches!(row[*x], Color::Indexed(index) if colours.contains(&index));
        unvisited.extend((0..row.len()).filter(is_wanted).map(|x| (x + 1, y + 1)));
    }
    let mut sizes = Vec::new();
    while let Some(&start) = unvisited.iter().next() {
        let mut stack = vec![start];
        let before = unvisited.len();
        while let Some((x, y)) = stack.pop() {
            if unvisited.remove(&(x, y)) {
                stack.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        sizes.push((before - unvisited.len()) / 64);
    }
    sizes
}

/// A solved cube is the hardest case, since only the gaps part its stickers.
#[test]
fn at_80x24_every_sticker_of_three_faces_is_a_patch_of_its_own() {
    let mut app = Driver::launch("--color 256");
    let samples = samples(app.enter(":view 3d"), 80, 24);
    for colours in [[231, 249], [34, 28], [196, 124]] {
        let sizes = patch_sizes(&samples, &colours);
        assert!(
            sizes.len() == 9 && sizes.iter().all(|cells| *cells >= 4),
            "{colours:?}: {sizes:?}"
        );
    }
}

#[test]
fn a_larger_window_gives_both_views_more_room() {
    let app = Driver::launch("--color 256");
    let smallest = |width, height, colours: &[u8]| {
        patch_sizes(&samples(&app, width, height), colours).into_iter().min().unwrap()
    };
    // Blue is only on the net, and shaded red only in 3D.
    assert!(smallest(160, 48, &[27]) >= 4 * smallest(80, 24, &[27]));
    assert!(smallest(160, 48, &[124]) > 40);
}

#[test]
fn the_cameras_show_the_faces_that_they_promise() {
    let mut app = Driver::launch("--color 256");
    let faces = |app: &Driver| {
        let samples = samples(app, 160, 48);
        let colours = [[231, 249], [196, 124], [34, 28], [226, 184], [208, 172], [27, 25]];
        let shown = "URFDLB"
            .chars()
            .zip(colours)
            .filter(|(_, colours)| !patch_sizes(&samples, colours).is_empty());
        shown.map(|(face, _)| face).collect::<String>()
    };
    assert_eq!(faces(app.enter(":view 3d")), "URF");
    assert_eq!(faces(app.press("F7")), "DLB");
    assert_eq!(faces(app.press("Ctrl+A")), "UF");
    assert_eq!(faces(app.press("Ctrl+B")), "URFDLB");
    assert_eq!(faces(app.press("Ctrl+A")), "URFDLB");
}

#[test]
fn an_outline_follows_its_piece() {
    let mut app = Driver::launch("--color never");
    let outlined = |app: &Driver| {
        let cells = app.buffer(80, 24).content;
        let marked = cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| cell.modifier.contains(Modifier::UNDERLINED));
        marked
            .map(|(index, cell)| (cell.symbol().to_owned(), index))
            .unzip::<_, _, String, Vec<_>>()
    };
    let (letters, indices) = outlined(app.enter(":outline GWR"));
    assert_eq!(letters, "WGR");
    let (letters, moved) = outlined(app.enter("R").wait_ms(1000));
    assert!(letters == "GRW" && moved != indices);
    assert_shows(app.enter(":outline wy"), "No piece is “wy”");
    assert_eq!(outlined(app.press("Esc").enter(":outline")).0, "");
}

#[test]
fn a_hint_puts_an_arrow_on_the_layer() {
    let mut app = Driver::launch("--color never");
    let arrows = |app: &Driver| {
        let screen = app.screen(80, 24);
        let pane = screen.lines().take(19).flat_map(|line| line.chars().take(50));
        pane.filter(|glyph| ('←'..='↙').contains(glyph)).collect::<String>()
    };
    app.enter(":view 3d").enter(":scramble R'");
    assert_eq!(arrows(&app), "");
    assert_eq!(arrows(app.press("F4")), "↗↑");
    assert_eq!(arrows(app.enter(":scramble U").press("F4").enter(":view net")), "→".repeat(5));
}

#[test]
fn a_solve_ends_in_a_brief_spin() {
    let mut app = Driver::launch("");
    let image = |app: &Driver| app.image().2;
    let at_rest = image(app.with_pixels().enter(":view 3d").enter("x x'").wait_ms(2000));
    app.enter(":scramble R").enter("R'").wait_ms(400);
    assert!(!app.is_idle() && image(&app) != at_rest);
    assert!(app.wait_ms(1400).is_idle() && image(&app) == at_rest);
    app.enter(":animation off").enter(":scramble R").enter("R'").wait_ms(500);
    assert!(app.is_idle() && image(&app) == at_rest);
}
