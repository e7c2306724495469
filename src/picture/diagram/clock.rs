//! The Clock's diagram: the front on the left, and the back on the right.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec2;

use super::Limits;
use super::painter::{Paper, Spot};
use crate::picture::arrow::glyph;
use crate::picture::puzzle_view::{Emphasis, Grip, Handle, Travel, Turning};
use crate::picture::scene::{Label, Length, Part, TileId};
use crate::puzzle::clock::{Clock, DIALS, Dial, HOURS, Pins, Side, Turn};
use crate::puzzle::{self, Steps};
use crate::settings::palette::Paint;

/// In units of the distance between neighbouring dials.
const BODY: Length = 1.85;
const DIAL: Length = 0.42;
const PIN: Length = 0.13;
pub const EXTENT: Vec2 = Vec2::new(4.0 * BODY + 0.2, 2.0 * BODY);
pub const LIMITS: Limits = Limits { least: 4.0, roomy: 6.0 };
/// Below this scale in cells a hand would be a smear, so the hour is written instead.
const SMALLEST_WITH_HANDS: Length = 16.0;
const HOURS_A_QUARTER: Travel = 3.0;
/// A side's tiles are its dials and then its pins.
const TILES_A_SIDE: usize = DIALS + Pins::CORNERS.len();

#[derive(Clone, Copy)]
struct Colours {
    body: Paint,
    dial: Paint,
    hand: Paint,
}

/// How one side is drawn.
#[derive(Clone, Copy)]
struct SideView {
    colours: Colours,
    /// The rotation of a `z` in progress, as a unit vector.
    roll: Vec2,
    /// The position of twelve o'clock, in hours from the top.
    twelve: Travel,
}

/// A dial is dragged sideways, and turns as if the pins around it were up. A click on the back flips the Clock over.
pub fn handle(tile: TileId) -> Handle {
    match tile {
        ..DIALS => {
            let turn = Turn::wheel(Side::Front, Pins::NAMED[tile].1, 1).into();
            Handle::Grips(vec![Grip { turn, pull: Vec2::X * DIAL }])
        }
        DIALS..TILES_A_SIDE => Handle::Pin(Pins::CORNERS[tile - DIALS]),
        TILES_A_SIDE.. => Handle::Turn(Turn::Round.into()),
    }
}

fn place_of(dial: Dial) -> Vec2 {
    Vec2::new((dial % 3) as f32, (dial / 3) as f32) - 1.0
}

fn pointing_to(hours: Travel) -> Vec2 {
    Vec2::from_angle(hours * TAU / HOURS as f32).rotate(Vec2::NEG_Y)
}

pub fn draw(mut clock: Clock, painter: &mut Paper) {
    let mut squash = Vec2::ONE;
    let mut wheel = None;
    let mut rolled = 0.0;
    if let Some(Turning { layers: puzzle::Turn::Clock(step), by: amount }) =
        painter.portrait.turning
    {
        match step {
            Turn::Round => squash.x = (amount * PI).cos().abs().max(0.05),
            Turn::Roll(_) => rolled = amount,
            Turn::Wheel { .. } => wheel = Some((step, amount)),
        }
        // More than half a flip away from the state, the other side faces the viewer.
        if step == Turn::Round && amount.abs() > 0.5 {
            clock.apply(step);
        }
    }
    let front_pins = match painter.portrait.arrow {
        Some(puzzle::Turn::Clock(Turn::Wheel { side: Side::Front, pins, .. })) => pins,
        Some(puzzle::Turn::Clock(Turn::Wheel { side: Side::Back, pins, .. })) => pins.behind(),
        Some(_) | None => painter.portrait.pins,
    };
    let front = (Side::Front, BODY, front_pins, rolled);
    let back = (Side::Back, EXTENT.x - BODY, front_pins.behind(), -rolled);
    for (side, x, pins, rolled) in [front, back] {
        painter.anchor = Spot { middle: Vec2::new(x, BODY), squash };
        let colours = colours(side == clock.first_side, painter);
        let first_tile = side as usize * TILES_A_SIDE;
        let roll = Vec2::from_angle(rolled * FRAC_PI_2);
        let twelve = (clock.tilt(side) as Travel + rolled) * HOURS_A_QUARTER;
        let view = SideView { colours, roll, twelve };
        body(view, painter);
        for (dial, hour) in clock.dials(side).into_iter().enumerate() {
            let moved =
                wheel.map_or(0.0, |(step, amount)| step.effect(side, dial) as Travel * amount);
            draw_dial(first_tile + dial, Travel::from(hour) + moved, view, painter);
        }
        for (index, corner) in Pins::CORNERS.into_iter().enumerate() {
            let at = roll.rotate(Vec2::new((index % 2) as f32, (index / 2) as f32) - 0.5);
            pin(first_tile + DIALS + index, pins.holds(corner), at, colours, painter);
        }
    }
}

/// The side that began in front has a dark body and light dials.
fn colours(began_in_front: bool, painter: &Paper) -> Colours {
    let palette = painter.inks;
    let dark = palette.coloured('B').in_light(0.0);
    if palette.is_colourless() {
        let dial = if began_in_front { palette.on_plastic } else { palette.plastic };
        Colours { body: palette.plastic, dial, hand: palette.text }
    } else if began_in_front {
        Colours { body: dark, dial: palette.coloured('W').lit, hand: palette.on_colour }
    } else {
        Colours { body: palette.coloured('b').lit, dial: dark, hand: palette.on_plastic }
    }
}

fn body(SideView { colours, roll, .. }: SideView, painter: &mut Paper) {
    painter.disc(Vec2::ZERO, BODY - 0.08, colours.body, Part::Body);
    for corner in [0, 2, 6, 8].map(place_of) {
        painter.disc(roll.rotate(corner), DIAL + 0.2, colours.body, Part::Body);
    }
}

fn draw_dial(tile: TileId, hours: Travel, view: SideView, painter: &mut Paper) {
    let SideView { colours, roll, twelve } = view;
    let centre = roll.rotate(place_of(tile % TILES_A_SIDE));
    let is_hidden = painter.portrait.emphasis[tile] == Emphasis::Dimmed;
    painter.disc(centre, DIAL, colours.dial, Part::Tile(tile));
    let dir = pointing_to(twelve + hours);
    let prefers_text =
        painter.layout.scale.x < SMALLEST_WITH_HANDS || painter.inks.lettering.is_on();
    if painter.layout.grain.is_cells() && prefers_text {
        let hour = (hours.round() as Steps - 1).rem_euclid(HOURS) + 1;
        let text = if is_hidden { " . ".into() } else { format!("{}{hour:>2}", glyph(dir)) };
        let label = painter.label(&text, centre, DIAL, colours.hand);
        return painter.write(Label { ground: Some(colours.dial), ..label });
    }
    let red = painter.inks.coloured('R').lit;
    // Cells have room only for the dot at twelve o'clock.
    let dots = if painter.layout.grain.is_pixels() { HOURS } else { 1 };
    for hour in 0..dots {
        let (radius, paint) = if hour == 0 { (0.055, red) } else { (0.022, colours.hand) };
        let at = centre + pointing_to(twelve + hour as Travel) * (DIAL - 0.06);
        painter.disc(at, radius, paint, Part::Mark);
    }
    if !is_hidden {
        let hand = [dir * (DIAL - 0.07), dir.perp() * 0.075, dir * -0.11, dir.perp() * -0.075];
        painter.fill(&hand.map(|corner| centre + corner), colours.hand, Part::Mark);
    }
}

fn pin(tile: TileId, is_up: bool, at: Vec2, colours: Colours, painter: &mut Paper) {
    let paint = if is_up { painter.inks.coloured('Y').lit } else { painter.inks.blank };
    if painter.layout.grain.is_pixels() {
        return painter.disc(at, PIN, paint, Part::Tile(tile));
    }
    painter.disc(at, PIN, colours.body, Part::Tile(tile));
    let label = painter.label(if is_up { "●" } else { "○" }, at, PIN, paint);
    painter.write(Label { ground: Some(colours.body), ..label });
}
