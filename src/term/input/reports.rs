//! Parses the terminal's reports: its replies to queries, and SGR mouse events.

use std::time::Instant;

use glam::IVec2;

use crate::context::input::MouseAction;
use crate::hanoi::Direction;
use crate::settings::palette::Rgb;
use crate::term::LoopEvent;
use crate::term::capabilities::Reply;

/// `sequence` is a complete report without its ESC and any string terminator. `None` if the app has no use for it.
pub fn parse(sequence: &str, at: Instant) -> Option<LoopEvent> {
    if let Some(report) = sequence.strip_prefix("[<") {
        let (action, position) = parse_mouse(report)?;
        return Some(LoopEvent::Mouse(action, position, at));
    }
    Some(LoopEvent::Reply(parse_reply(sequence)?, at))
}

fn parse_numbers(list: &str) -> Vec<i32> {
    list.split(';').filter_map(|number| number.parse().ok()).collect()
}

/// In pixel mode, a position left of or above the window is negative.
fn parse_mouse(report: &str) -> Option<(MouseAction, IVec2)> {
    const SHIFT_ALT_CTRL: i32 = 4 | 8 | 16;
    let [code, x, y] = parse_numbers(report.strip_suffix(['M', 'm'])?)[..] else { return None };
    let action = match (code & !SHIFT_ALT_CTRL, report.ends_with('M')) {
        (0, true) => MouseAction::Press,
        (0, false) => MouseAction::Release,
        (32, true) => MouseAction::Drag,
        (64, true) => MouseAction::Wheel(Direction::Back),
        (65, true) => MouseAction::Wheel(Direction::Forward),
        _another_button_or_mere_movement => return None,
    };
    Some((action, IVec2::new(x, y).saturating_sub(IVec2::ONE)))
}

fn parse_reply(sequence: &str) -> Option<Reply> {
    if let Some(reply) = sequence.strip_prefix("_G") {
        return reply.ends_with(";OK").then_some(Reply::KittyGraphics);
    }
    if let Some(colour) = sequence.strip_prefix("]11;") {
        return parse_colour(colour).map(Reply::Background);
    }
    if let Some(name) = sequence.strip_prefix("P>|") {
        return Some(Reply::Name(name.into()));
    }
    if let Some(size) = sequence.strip_prefix("[6;").and_then(|size| size.strip_suffix('t')) {
        let [height, width] = parse_numbers(size)[..] else { return None };
        return Some(Reply::CellSize(IVec2::new(width, height).try_into().ok()?));
    }
    let reply = sequence.strip_prefix("[?")?;
    if let Some(attributes) = reply.strip_suffix('c') {
        // The first number is the terminal's class. The others are its features, of which 4 is sixel.
        let has_sixel = parse_numbers(attributes).iter().skip(1).any(|&feature| feature == 4);
        return Some(Reply::Attributes { has_sixel });
    }
    if reply.ends_with('u') {
        return Some(Reply::KittyKeyboard);
    }
    if let Some([1, 0, registers]) = reply.strip_suffix('S').map(parse_numbers).as_deref() {
        return Some(Reply::Registers(usize::try_from(*registers).ok()?));
    }
    matches!(reply, "1016;1$y" | "1016;2$y").then_some(Reply::PixelMouse)
}

/// Parses a colour such as `rgb:1e1e/1e1e/2e2e`, which has one to four hex digits for each channel.
fn parse_colour(colour: &str) -> Option<Rgb> {
    let channel = |digits: &str| {
        let value = u32::from(u16::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?);
        Some((value * 255 / (16u32.pow(digits.len() as u32) - 1)) as u8)
    };
    let mut channels = colour.split_once(':')?.1.split('/').map(channel);
    Some(Rgb([channels.next()??, channels.next()??, channels.next()??]))
}
