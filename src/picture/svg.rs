//! Writes a scene as SVG.

use std::io::{self, Write};

use itertools::Itertools;
use tiny_skia::{Path, PathSegment, Point, Transform};

use super::image::PixelSize;
use super::scene::Scene;
use crate::settings::palette::Rgb;

pub fn write(
    scene: &Scene,
    size: PixelSize,
    background: Option<Rgb>,
    out: &mut impl Write,
) -> io::Result<()> {
    let [width, height] = size.to_array();
    let scale = width as f32 / scene.size.x;
    let transform = Transform::from_scale(scale, scale);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linejoin="round">"#
    )?;
    if let Some(background) = background {
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="{background}"/>"#)?;
    }
    for item in &scene.items {
        let Some(path) = item.path().and_then(|path| path.transform(transform)) else { continue };
        let colour = item.paint().rgb;
        write!(out, r#"<path fill="{colour}""#)?;
        if item.spread() > 0.0 {
            write!(out, r#" stroke="{colour}" stroke-width="{:.2}""#, 2.0 * item.spread() * scale)?;
        }
        writeln!(out, r#" d="{}"/>"#, format_path(&path))?;
    }
    writeln!(out, "</svg>")
}

fn format_path(path: &Path) -> String {
    let command = |letter: char, points: &[Point]| {
        let mut pairs = points.iter().map(|point| format!("{:.2} {:.2}", point.x, point.y));
        format!("{letter}{}", pairs.join(" "))
    };
    let commands = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => command('M', &[to]),
        PathSegment::LineTo(to) => command('L', &[to]),
        PathSegment::QuadTo(control, to) => command('Q', &[control, to]),
        PathSegment::CubicTo(first, second, to) => command('C', &[first, second, to]),
        PathSegment::Close => command('Z', &[]),
    });
    commands.collect()
}
