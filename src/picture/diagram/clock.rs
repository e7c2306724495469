//! The Clock's diagram: the front on the left, and the back on the right.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::Vec2;

use super::Dimensions;
use super::painter::{Anchor, Painter};
use crate::picture::arrow::glyph;
use crate::picture::puzzle_view::{DragTurn, Emphasis, PartialTurn, TileAction, TurnSteps};
use crate::picture::scene::{Label, Length, ShapeKind, TileId};
use crate::puzzle::clock::{Clock, DIALS, Dial, HOURS, Pins, Side, Turn};
use crate::puzzle::{self, Steps};
use crate::settings::palette::TermColour;

/// In units of the distance between neighbouring dials.
const BODY_RADIUS: Length = 1.85;
const DIAL_RADIUS: Length = 0.42;
const PIN_RADIUS: Length = 0.13;
const EXTENT: Vec2 = Vec2::new(4.0 * BODY_RADIUS + 0.2, 2.0 * BODY_RADIUS);
pub const DIMENSIONS: Dimensions =
    Dimensions { extent: EXTENT, min_scale: 4.0, legible_scale: 6.0 };
/// Below this scale in cells a hand would be a smear, so the hour is written instead.
const MIN_SCALE_FOR_HANDS: Length = 16.0;
const HOURS_PER_QUARTER: TurnSteps = 3.0;
/// A side's tiles are its dials and then its pins.
const TILES_PER_SIDE: usize = DIALS + Pins::CORNERS.len();

#[derive(Clone, Copy)]
struct SideColours {
    body: TermColour,
    dial: TermColour,
    hand: TermColour,
}

/// How one side is drawn.
#[derive(Clone, Copy)]
struct SideView {
    colours: SideColours,
    /// The rotation of a `z` in progress, as a unit vector.
    roll: Vec2,
    /// The position of twelve o'clock, in hours from the top.
    twelve: TurnSteps,
}

/// A dial is dragged sideways, and turns as if the pins around it were up. A click on the back flips the Clock over.
pub fn tile_action(tile: TileId) -> TileAction {
    match tile {
        ..DIALS => {
            let turn = Turn::wheel(Side::Front, Pins::NAMED[tile].1, 1).into();
            TileAction::Drag(vec![DragTurn { turn, displacement: Vec2::X * DIAL_RADIUS }])
        }
        DIALS..TILES_PER_SIDE => TileAction::TogglePin(Pins::CORNERS[tile - DIALS]),
        TILES_PER_SIDE.. => TileAction::Turn(Turn::Flip.into()),
    }
}

fn dial_position(dial: Dial) -> Vec2 {
    Vec2::new((dial % 3) as f32, (dial / 3) as f32) - 1.0
}

fn hour_direction(hours: TurnSteps) -> Vec2 {
    Vec2::from_angle(hours * TAU / HOURS as f32).rotate(Vec2::NEG_Y)
}

pub fn draw(mut clock: Clock, painter: &mut Painter) {
    let mut squash = Vec2::ONE;
    let mut wheel = None;
    let mut rolled = 0.0;
    if let Some(PartialTurn { step: puzzle::Turn::Clock(step), amount }) = painter.view.turning {
        match step {
            Turn::Flip => squash.x = (amount * PI).cos().abs().max(0.05),
            Turn::Roll(_) => rolled = amount,
            Turn::Wheel { .. } => wheel = Some((step, amount)),
        }
        // More than half a flip away from the state, the other side faces the viewer.
        if step == Turn::Flip && amount.abs() > 0.5 {
            clock.apply(step);
        }
    }
    let front_pins = match painter.view.arrow {
        Some(puzzle::Turn::Clock(Turn::Wheel { side: Side::Front, pins, .. })) => pins,
        Some(puzzle::Turn::Clock(Turn::Wheel { side: Side::Back, pins, .. })) => {
            pins.up_on_other_side()
        }
        Some(_) | None => painter.view.pins,
    };
    let front = (Side::Front, BODY_RADIUS, front_pins, rolled);
    let back = (Side::Back, EXTENT.x - BODY_RADIUS, front_pins.up_on_other_side(), -rolled);
    for (side, x, pins, rolled) in [front, back] {
        painter.anchor = Anchor { centre: Vec2::new(x, BODY_RADIUS), squash };
        let colours = side_colours(side == clock.original_front, painter);
        let first_tile = side as usize * TILES_PER_SIDE;
        let roll = Vec2::from_angle(rolled * FRAC_PI_2);
        let twelve = (clock.tilt(side) as TurnSteps + rolled) * HOURS_PER_QUARTER;
        let view = SideView { colours, roll, twelve };
        draw_body(view, painter);
        for (dial, hour) in clock.dials(side).into_iter().enumerate() {
            let moved = wheel
                .map_or(0.0, |(step, amount)| step.hours_on_dial(side, dial) as TurnSteps * amount);
            draw_dial(first_tile + dial, TurnSteps::from(hour) + moved, view, painter);
        }
        for (index, corner) in Pins::CORNERS.into_iter().enumerate() {
            let at = roll.rotate(Vec2::new((index % 2) as f32, (index / 2) as f32) - 0.5);
            draw_pin(first_tile + DIALS + index, pins.contains(corner), at, colours, painter);
        }
    }
}

/// The side that began in front has a dark body and light dials.
fn side_colours(began_in_front: bool, painter: &Painter) -> SideColours {
    let palette = painter.palette;
    let dark = palette.material('B').shade(0.0);
    if palette.is_monochrome() {
        let dial = if began_in_front { palette.on_plastic } else { palette.plastic };
        SideColours { body: palette.plastic, dial, hand: palette.text }
    } else if began_in_front {
        SideColours { body: dark, dial: palette.material('W').lit, hand: palette.on_colour }
    } else {
        SideColours { body: palette.material('b').lit, dial: dark, hand: palette.on_plastic }
    }
}

fn draw_body(SideView { colours, roll, .. }: SideView, painter: &mut Painter) {
    painter.draw_disc(Vec2::ZERO, BODY_RADIUS - 0.08, colours.body, ShapeKind::Body);
    for corner in [0, 2, 6, 8].map(dial_position) {
        painter.draw_disc(roll.rotate(corner), DIAL_RADIUS + 0.2, colours.body, ShapeKind::Body);
    }
}

fn draw_dial(tile: TileId, hours: TurnSteps, view: SideView, painter: &mut Painter) {
    let SideView { colours, roll, twelve } = view;
    let centre = roll.rotate(dial_position(tile % TILES_PER_SIDE));
    let is_hidden = painter.view.emphasis[tile] == Emphasis::Dimmed;
    painter.draw_disc(centre, DIAL_RADIUS, colours.dial, ShapeKind::Tile(tile));
    let dir = hour_direction(twelve + hours);
    let prefers_text =
        painter.layout.scale.x < MIN_SCALE_FOR_HANDS || painter.palette.lettering.is_on();
    if painter.layout.target.is_cells() && prefers_text {
        let hour = (hours.round() as Steps - 1).rem_euclid(HOURS) + 1;
        let text = if is_hidden { " . ".into() } else { format!("{}{hour:>2}", glyph(dir)) };
        let label = painter.label(&text, centre, DIAL_RADIUS, colours.hand);
        return painter.add_label(Label { background: Some(colours.dial), ..label });
    }
    let red = painter.palette.material('R').lit;
    // Cells have room only for the dot at twelve o'clock.
    let dots = if painter.layout.target.is_pixels() { HOURS } else { 1 };
    for hour in 0..dots {
        let (radius, paint) = if hour == 0 { (0.055, red) } else { (0.022, colours.hand) };
        let at = centre + hour_direction(twelve + hour as TurnSteps) * (DIAL_RADIUS - 0.06);
        painter.draw_disc(at, radius, paint, ShapeKind::Mark);
    }
    if !is_hidden {
        let hand =
            [dir * (DIAL_RADIUS - 0.07), dir.perp() * 0.075, dir * -0.11, dir.perp() * -0.075];
        painter.fill(&hand.map(|corner| centre + corner), colours.hand, ShapeKind::Mark);
    }
}

fn draw_pin(tile: TileId, is_up: bool, at: Vec2, colours: SideColours, painter: &mut Painter) {
    let paint = if is_up { painter.palette.material('Y').lit } else { painter.palette.blank };
    if painter.layout.target.is_pixels() {
        return painter.draw_disc(at, PIN_RADIUS, paint, ShapeKind::Tile(tile));
    }
    painter.draw_disc(at, PIN_RADIUS, colours.body, ShapeKind::Tile(tile));
    let label = painter.label(if is_up { "●" } else { "○" }, at, PIN_RADIUS, paint);
    painter.add_label(Label { background: Some(colours.body), ..label });
}
