//! Parses Clock moves, both as WCA scrambles write them and as reconstructions do.

use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, peek, repeat, separated, separated_pair};

use super::{Pins, Side, Turn};
use crate::cube::notation::lexemes::{
    Input, Parsed, letter, line_end, number, prime, spaces, suffix, symbol, to_u32,
};
use crate::cube::notation::{ErrorKind, ParsedMoves, single};
use crate::puzzle::Steps;

const TOP_LEFT: Pins = Pins::CORNERS[0];
const LEFT: Pins = Pins(0b0101);
/// The diagonals, which are written `\` and `/`.
const FALLING: Pins = Pins(0b1001);
const RISING: Pins = Pins(0b0110);

type Hours = Result<Steps, ErrorKind>;

pub fn parse_move(input: &mut Input) -> Parsed<ParsedMoves<Turn>> {
    alt((rotation, wheels, pins_left_up)).parse_next(input)
}

fn rotation(input: &mut Input) -> Parsed<ParsedMoves<Turn>> {
    alt((
        (letter('x'), suffix)
            .map(|(_, suffix)| suffix.half_turn([Some(Turn::Flip), Turn::roll(2)])),
        (letter('y'), suffix).map(|(_, suffix)| suffix.half_turn([Some(Turn::Flip), None])),
        (letter('z'), suffix).map(|(_, suffix)| single(suffix.signed_times().map(Turn::roll))),
    ))
    .parse_next(input)
}

/// Parses `UR3+` or `R(3+,5-)`. Pins without a name are written as in `UL_DR1+`, and `BUR1+` means `y2 UR1+ y2`.
fn wheels(input: &mut Input) -> Parsed<ParsedMoves<Turn>> {
    let diagonal = alt((symbol('\\').value(FALLING), symbol('/').value(RISING))).map(Ok);
    let (side, pins) = (side, alt((diagonal, pin_sets))).parse_next(input)?;
    let hand = || delimited(spaces, |input: &mut Input| hours(input, spaces), spaces);
    let both = delimited(symbol('('), separated_pair(hand(), symbol(','), hand()), symbol(')'));
    let one = |input: &mut Input| hours(input, |_| Ok(()));
    alt((
        both.map(|(left, right)| Ok(split_two_handed(side, pins?, [left?, right?]))),
        one.map(|hours| Ok([Some(Turn::wheel(side, pins?, hours?)), None])),
    ))
    .parse_next(input)
}

/// Splits a two-handed (simul) move in two. One hand turns the wheels at the raised pins, and the other hand turns the
/// rest. Both amounts are as seen from the front.
fn split_two_handed(side: Side, pins: Pins, [left, right]: [Steps; 2]) -> [Option<Turn>; 2] {
    let [on_left, on_right] = [pins.0 & LEFT.0, pins.0 & !LEFT.0].map(u8::count_ones);
    let is_left_raised = on_left > on_right || on_left == on_right && pins.contains(TOP_LEFT);
    let (raised, rest) = if is_left_raised { (left, right) } else { (right, left) };
    let second = match pins {
        Pins::ALL => Turn::wheel(side, pins, rest),
        _ => Turn::wheel(side.other(), pins.up_on_other_side(), -rest),
    };
    [Turn::wheel(side, pins, raised), second].map(|turn| turn.times(1))
}

/// Parses and ignores the names that end an older scramble, which say which pins to leave up.
fn pins_left_up(input: &mut Input) -> Parsed<ParsedMoves<Turn>> {
    let (_, pins) = (side, pin_sets).parse_next(input)?;
    let more = repeat(0..4, (spaces, named_pins)).map(|(): ()| ());
    let end = alt((line_end, "//".void(), "/*".void()));
    let ends_line = opt(peek((more, spaces, end))).parse_next(input)?.is_some();
    let is_one_pin = pins.is_ok_and(|pins| Pins::CORNERS.contains(&pins));
    Ok(if ends_line && is_one_pin { Ok([None; 2]) } else { Err(ErrorKind::MissingHours) })
}

fn side(input: &mut Input) -> Parsed<Side> {
    opt(letter('b')).map(|back| back.map_or(Side::Front, |_| Side::Back)).parse_next(input)
}

fn pin_sets(input: &mut Input) -> Parsed<Result<Pins, ErrorKind>> {
    let sets: Vec<_> = separated(1.., named_pins, symbol('_')).parse_next(input)?;
    Ok(sets.into_iter().try_fold(Pins::default(), |all, pins| Ok(Pins(all.0 | pins?.0))))
}

/// Parses the name of a set of pins. Lower-case `ul` means every pin except UL. Lower-case `u` is rejected, since
/// whoever writes that would also write `ul` for `UL`.
fn named_pins(input: &mut Input) -> Parsed<Result<Pins, ErrorKind>> {
    let vertical = alt((letter('u'), letter('d')));
    let sideways = || alt((letter('l'), letter('r')));
    let name = alt((
        (letter('a'), letter('l'), letter('l')).map(|(a, b, c)| String::from_iter([a, b, c])),
        (vertical, opt(sideways()))
            .map(|(first, second)| [first].into_iter().chain(second).collect()),
        sideways().map(String::from),
    ));
    let pins = |name: String| {
        let pins = Pins::from_name(&name.to_ascii_uppercase())?;
        Some(if name.contains(char::is_uppercase) {
            Ok(pins)
        } else if Pins::CORNERS.contains(&pins) {
            Ok(pins.toggled(Pins::ALL))
        } else {
            Err(ErrorKind::LowerCasePins)
        })
    };
    name.verify_map(pins).parse_next(input)
}

/// Parses `3+`, `3`, `+3` or `+`. `gap` parses whatever may come between a number and its sign.
fn hours(input: &mut Input, gap: fn(&mut Input) -> Parsed<()>) -> Parsed<Hours> {
    let sign = || alt((symbol('+').value(1), symbol('-').value(-1), prime.value(-1)));
    let (hours, sign) = alt((
        (number, gap, opt(sign())).map(|(hours, (), sign)| (hours, sign.unwrap_or(1))),
        (sign(), opt(number)).map(|(sign, hours)| (hours.unwrap_or(1), sign)),
    ))
    .parse_next(input)?;
    Ok(to_u32(hours).map(|hours| sign * Steps::from(hours)))
}
