//! The Clock's moves as the WCA writes scrambles, and as solvers write their solves.

use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, peek, repeat, separated, separated_pair};

use super::{Pins, Side, Turn};
use crate::cube::notation::lexemes::{
    Input, Parsed, Suffix, checked, letter, line_end, number, prime, spaces, suffix, symbol,
};
use crate::cube::notation::{Fault, Words, alone};
use crate::puzzle::Steps;

const TOP_LEFT: Pins = Pins::CORNERS[0];
const LEFT: Pins = Pins(0b0101);
/// `\` and `/`.
const FALLING: Pins = Pins(0b1001);
const RISING: Pins = Pins(0b0110);

type Hours = Result<Steps, Fault>;

#[derive(Clone, Copy)]
enum Amount {
    OneHand(Hours),
    /// The left hand's wheel and the right hand's.
    TwoHands(Hours, Hours),
}

pub fn word(input: &mut Input) -> Parsed<Words<Turn>> {
    alt((rotation, wheels, pins_left_up)).parse_next(input)
}

fn rotation(input: &mut Input) -> Parsed<Words<Turn>> {
    let over = |suffix: Suffix, then: Option<Turn>| match suffix.times {
        2 => Ok([Some(Turn::Round), then]),
        _ => Err(Fault::NotAHalfTurn),
    };
    alt((
        (letter('x'), suffix).map(|(_, suffix)| over(suffix, Turn::roll(2))),
        (letter('y'), suffix).map(|(_, suffix)| over(suffix, None)),
        (letter('z'), suffix).map(|(_, suffix)| alone(suffix.signed_times().map(Turn::roll))),
    ))
    .parse_next(input)
}

/// `UR3+` or `R(3+,5-)`; `UL_DR1+` for pins that have no name; `BUR1+` for `y2 UR1+ y2`.
fn wheels(input: &mut Input) -> Parsed<Words<Turn>> {
    let diagonal = alt((symbol('\\').value(FALLING), symbol('/').value(RISING))).map(Ok);
    let (side, pins, amount) = (side, alt((diagonal, pin_sets)), amount).parse_next(input)?;
    Ok(pins.and_then(|pins| match amount {
        Amount::OneHand(hours) => Ok([Some(Turn::wheel(side, pins, hours?)), None]),
        Amount::TwoHands(left, right) => Ok(both_hands(side, pins, [left?, right?])),
    }))
}

/// One hand turns the wheels of the raised pins and the other the rest, and both count as seen from the front.
fn both_hands(side: Side, pins: Pins, [left, right]: [Steps; 2]) -> [Option<Turn>; 2] {
    let [on_left, on_right] = [pins.0 & LEFT.0, pins.0 & !LEFT.0].map(u8::count_ones);
    let is_left_raised = on_left > on_right || on_left == on_right && pins.holds(TOP_LEFT);
    let (raised, rest) = if is_left_raised { (left, right) } else { (right, left) };
    let second = match pins {
        Pins::ALL => Turn::wheel(side, pins, rest),
        _ => Turn::wheel(side.other(), pins.behind(), -rest),
    };
    [Turn::wheel(side, pins, raised), second].map(|turn| turn.times(1))
}

/// Older scrambles end by naming the pins to leave up.
fn pins_left_up(input: &mut Input) -> Parsed<Words<Turn>> {
    let (_, pins) = (side, pin_sets).parse_next(input)?;
    let more = repeat(0..4, (spaces, named_pins)).map(|(): ()| ());
    let end = alt((line_end, "//".void(), "/*".void()));
    let ends_line = opt(peek((more, spaces, end))).parse_next(input)?.is_some();
    let is_one_pin = pins.is_ok_and(|pins| Pins::CORNERS.contains(&pins));
    Ok(if ends_line && is_one_pin { Ok([None; 2]) } else { Err(Fault::NoHours) })
}

fn side(input: &mut Input) -> Parsed<Side> {
    opt(letter('b')).map(|back| back.map_or(Side::Front, |_| Side::Back)).parse_next(input)
}

fn pin_sets(input: &mut Input) -> Parsed<Result<Pins, Fault>> {
    let sets: Vec<Result<Pins, Fault>> =
        separated(1.., named_pins, symbol('_')).parse_next(input)?;
    Ok(sets.into_iter().try_fold(Pins::default(), |all, pins| Ok(Pins(all.0 | pins?.0))))
}

/// `ul` is every pin but that one. A small `u` is refused, since whoever wrote it would also write `ul` for `UL`.
fn named_pins(input: &mut Input) -> Parsed<Result<Pins, Fault>> {
    let upright = alt((letter('u'), letter('d')));
    let across = || alt((letter('l'), letter('r')));
    let name = alt((
        (letter('a'), letter('l'), letter('l'))
            .map(|name| String::from_iter(<[char; 3]>::from(name))),
        (upright, opt(across())).map(|(first, second)| [first].into_iter().chain(second).collect()),
        across().map(String::from),
    ));
    let pins = |name: String| {
        let pins = Pins::named(&name.to_ascii_uppercase())?;
        Some(if name.contains(char::is_uppercase) {
            Ok(pins)
        } else if Pins::CORNERS.contains(&pins) {
            Ok(pins.toggled(Pins::ALL))
        } else {
            Err(Fault::LowerCasePins)
        })
    };
    name.verify_map(pins).parse_next(input)
}

fn amount(input: &mut Input) -> Parsed<Amount> {
    let hand = || delimited(spaces, |input: &mut Input| hours(input, spaces), spaces);
    let both = delimited(symbol('('), separated_pair(hand(), symbol(','), hand()), symbol(')'));
    let touching = |input: &mut Input| hours(input, |_| Ok(()));
    alt((both.map(|(left, right)| Amount::TwoHands(left, right)), touching.map(Amount::OneHand)))
        .parse_next(input)
}

/// `3+`, `3`, `+3` or `+`. `gap` is what may stand between a number and the sign after it.
fn hours(input: &mut Input, gap: fn(&mut Input) -> Parsed<()>) -> Parsed<Hours> {
    let sign = || alt((symbol('+').value(1), symbol('-').value(-1), prime.value(-1)));
    let (hours, sign) = alt((
        (number, gap, opt(sign())).map(|(hours, (), sign)| (hours, sign.unwrap_or(1))),
        (sign(), opt(number)).map(|(sign, hours)| (hours.unwrap_or(1), sign)),
    ))
    .parse_next(input)?;
    Ok(checked(hours).map(|hours| sign * Steps::from(hours)))
}
