//! Pictures as files.

use crate::home::{Home, split_args};

pub struct Picture {
    pub width: usize,
    /// RGBA.
    pub bytes: Vec<u8>,
}

pub fn decode_png(file: &[u8]) -> Picture {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Picture { width, bytes }
}

/// Each frame laid over those before it.
pub fn decode_gif(file: &[u8]) -> Vec<Picture> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let mut bytes = vec![0; 4 * width * usize::from(decoder.height())];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let x = usize::from(frame.left) + index % usize::from(frame.width);
            let y = usize::from(frame.top) + index / usize::from(frame.width);
            bytes[4 * (y * width + x)..][..4].copy_from_slice(pixel);
        }
        frames.push(Picture { width, bytes: bytes.clone() });
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    frames
}

/// A sticker's colour as a person would name it, in any light.
pub fn colour_letter(pixel: &[u8]) -> char {
    let [red, green, blue] = [0, 1, 2].map(|channel| f32::from(pixel[channel]));
    let most = red.max(green).max(blue);
    match [red, green, blue].map(|channel| channel / most) {
        _ if most < 110.0 || pixel[3] < 255 => '.',
        [0.9..=1.0, 0.9..=1.0, 0.9..=1.0] => 'W',
        [1.0, 0.75..=1.0, ..0.3] => 'Y',
        [1.0, 0.4..0.75, ..0.3] => 'O',
        [1.0, ..0.3, ..0.4] => 'R',
        [..0.3, 1.0, _] => 'G',
        [..0.3, ..0.6, 1.0] => 'B',
        _ => '?',
    }
}

impl Picture {
    fn height(&self) -> usize {
        self.bytes.len() / 4 / self.width
    }

    /// At shares of the width and the height.
    pub fn colour_at(&self, x: f32, y: f32) -> char {
        let [x, y] = [x * self.width as f32, y * self.height() as f32].map(|at| at as usize);
        colour_letter(&self.bytes[4 * (y * self.width + x)..][..4])
    }

    /// The top, the front and the right of a cube that is seen from its corner.
    pub fn face_colours(&self) -> String {
        [(0.5, 0.24), (0.33, 0.58), (0.72, 0.56)]
            .map(|(x, y)| self.colour_at(x, y))
            .iter()
            .collect()
    }

    /// The patches of colour along a row.
    pub fn colours_across(&self, y: f32) -> String {
        let row: Vec<char> =
            (0..self.width).map(|x| self.colour_at(x as f32 / self.width as f32, y)).collect();
        let patches =
            row.chunk_by(|left, right| left == right).filter(|run| run.len() > self.width / 50);
        patches.map(|run| run[0]).filter(|colour| *colour != '.').collect()
    }

    fn differing_fraction(&self, other: &Picture) -> f32 {
        let differing = self.bytes.iter().zip(&other.bytes).filter(|(a, b)| a.abs_diff(**b) > 30);
        differing.count() as f32 / self.bytes.len() as f32
    }
}

fn render_file(arguments: &[&str], file: &str) -> Vec<u8> {
    let home = Home::new();
    assert_eq!(home.run_ok(&[arguments, &["--output", file]].concat(), ""), "");
    std::fs::read(home.path(file)).unwrap()
}

#[test]
fn a_still_shows_the_cube_after_the_setup_and_the_moves() {
    let solid = |arguments: &[&str]| decode_png(&render_file(arguments, "cube.PNG"));
    assert_eq!(solid(&["render"]).face_colours(), "WGR");
    assert_eq!(solid(&["render", "y", "--setup", "x"]).face_colours(), "GRW");
    assert_eq!(solid(&["render", "--width", "333"]).width, 333);
    assert_eq!(solid(&["render"]).bytes[3], 0, "it is transparent");
    assert_eq!(solid(&split_args("render --background #102030")).bytes[..4], [16, 32, 48, 255]);

    let net = solid(&["render", "U", "--setup", "R", "--view", "net"]);
    assert_eq!(net.colours_across(0.42), "GGYRRRWBBOOO");
    assert_eq!(net.colours_across(0.5), "OOOGGYRRRWBB");
    assert_eq!(solid(&split_args("render --view net --size 2")).colours_across(0.45), "OOGGRRBB");
}

#[test]
fn an_svg_is_only_paths() {
    let svg = String::from_utf8(render_file(&split_args("render --view net --width 400"), "a.svg"))
        .unwrap();
    assert!(
        svg.starts_with("<svg xmlns=")
            && svg.contains(r#" width="400" "#)
            && svg.ends_with("</svg>\n")
    );
    for colour in ["#f5f5f0", "#e5283c", "#14b356", "#ffdd1c", "#ff8a1c", "#2468f2"] {
        assert_eq!(svg.matches(colour).count(), 9, "{colour}");
    }
    assert!(!svg.contains("<text") && !svg.contains("NaN"));
}

#[test]
fn a_gif_runs_from_the_setup_to_the_end_and_loops() {
    for view in ["3d", "net"] {
        let options = ["--view", view, "--width", "200", "--background", "black"];
        let render = |moves, file| {
            render_file(&[&["render", moves, "--setup", "F"], &options[..]].concat(), file)
        };
        let frames = decode_gif(&render("R U2 x'", "a.gif"));
        assert_eq!(frames.len(), 31);
        for (frame, moves) in [(0, ""), (10, "R"), (20, "R U2"), (30, "R U2 x'")] {
            assert!(
                frames[frame].differing_fraction(&decode_png(&render(moves, "a.png"))) < 0.001,
                "{view} {moves}"
            );
        }
        assert!(
            frames[4].differing_fraction(&frames[0]).min(frames[4].differing_fraction(&frames[10]))
                > 0.01
        );
    }
}

#[test]
fn a_tower_starts_on_the_first_peg_and_its_film_ends_on_the_last() {
    // The middle of the largest disk, which of two is orange.
    let disk_position = |picture: &Picture| {
        let pixels = picture
            .bytes
            .chunks(4)
            .enumerate()
            .filter(|(_, pixel)| pixel[..3] == [0xff, 0xa9, 0x4d]);
        let columns: Vec<usize> = pixels.map(|(index, _)| index % picture.width).collect();
        100 * columns.iter().sum::<usize>() / columns.len() / picture.width
    };
    let still = decode_png(&render_file(&split_args("hanoi render 2 --width 600"), "a.png"));
    let frames = decode_gif(&render_file(&split_args("hanoi render 2 --width 600"), "a.gif"));
    assert_eq!((frames.len(), disk_position(&frames[0])), (31, disk_position(&still)));
    assert!(disk_position(&still) < 15 && (40..50).contains(&disk_position(&frames[30])));
    let cyclic =
        decode_gif(&render_file(&split_args("hanoi render 2 --rules cyclic --width 100"), "a.gif"));
    assert_eq!(cyclic.len(), 71);
    assert_eq!(
        decode_png(&render_file(&split_args("hanoi render 100 --pegs 6"), "a.png")).width,
        1200
    );
}

#[test]
fn a_picture_that_cannot_be_made_is_refused_and_leaves_the_old_file() {
    let home = Home::new();
    std::fs::write(home.path("a.gif"), "old").unwrap();
    for (line, reason) in [
        ("render -o a.jpg", ".png, .svg or .gif"),
        ("render RK -o a.gif", "column 2"),
        ("render --setup RK -o a.gif", "column 2"),
        ("render -o a.gif --width 1601", "16 to 1600"),
        ("render -o a.png --width 4097", "16 to 4096"),
        ("render -o a.png --width -1", "16 to 4096"),
        ("render (RU)200R -o a.gif", "400 moves"),
        ("render -o a.gif --outline wy", "No piece"),
        ("render -o a.gif --arrow RU", "one move"),
        ("hanoi render 9 -o a.gif", "400 moves"),
        ("hanoi render 100 -o a.gif", "400 moves"),
        ("hanoi render 101 -o a.png", "1 to 100"),
    ] {
        let error = home.run_err(&split_args(line), "");
        assert!(error.contains(reason), "{line}: {error}");
    }
    let output = home.run(&split_args("render -o nowhere/a.png"), "");
    assert!(
        output.code == 1 && output.err.contains("Cannot write nowhere/a.png"),
        "{}",
        output.err
    );
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
    assert_eq!(std::fs::read(home.path("a.gif")).unwrap(), b"old");
}
