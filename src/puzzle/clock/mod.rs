//! Rubik's Clock: nine dials on each side, and four pins that decide which dials turn together.

mod notation;

use std::fmt;

pub(super) use self::notation::parse_move;
use super::{Steps, normalise_steps};

pub const HOURS: Steps = 12;
/// The hour that a dial shows, from 0 (twelve o'clock) to 11.
pub type Hour = u8;
/// The index of a dial on one side, in reading order.
pub type Dial = usize;
pub const DIALS: usize = 9;
const QUARTERS: Steps = 4;
/// For each dial, the dial that moves into its position in a `z` rotation.
const Z_PERMUTATION: [Dial; DIALS] = [6, 3, 0, 7, 4, 1, 8, 5, 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    #[default]
    Front,
    Back,
}

/// A set of pins, with one bit for each in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pins(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Turns the dials next to `pins`. The pins and `hours` are as seen from `side`. Scrambles include 0-hour turns.
    Wheel { side: Side, pins: Pins, hours: i8 },
    /// The rotation `y2`.
    Flip,
    /// The rotation `z`, by this many quarter turns clockwise.
    Roll(i8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clock {
    /// The dials of the front side, then those of the back.
    dials: [[Hour; DIALS]; 2],
    /// Where the side that started in front is now.
    pub original_front: Side,
    /// How many quarter turns clockwise from the top the front side's twelve o'clock is.
    tilt: u8,
}

impl Side {
    pub fn other(self) -> Side {
        if self == Side::Front { Side::Back } else { Side::Front }
    }
}

impl Pins {
    /// The single pins, in reading order.
    pub const CORNERS: [Pins; 4] = [Pins(1), Pins(2), Pins(4), Pins(8)];
    const ALL: Pins = Pins(0b1111);

    /// The sets of pins that have names. Entry `i` has the pins next to dial `i`.
    pub const NAMED: [(&str, Pins); DIALS] = [
        ("UL", Pins(0b0001)),
        ("U", Pins(0b0011)),
        ("UR", Pins(0b0010)),
        ("L", Pins(0b0101)),
        ("ALL", Pins::ALL),
        ("R", Pins(0b1010)),
        ("DL", Pins(0b0100)),
        ("D", Pins(0b1100)),
        ("DR", Pins(0b1000)),
    ];

    pub fn from_name(name: &str) -> Option<Pins> {
        Pins::NAMED.iter().find(|(known, _)| *known == name).map(|(_, pins)| *pins)
    }

    pub fn contains(self, pins: Pins) -> bool {
        self.0 & pins.0 == pins.0
    }

    pub fn toggled(self, pins: Pins) -> Pins {
        Pins(self.0 ^ pins.0)
    }

    /// Returns the same pins as seen from the other side.
    fn mirrored(self) -> Pins {
        Pins((self.0 & 0b0101) << 1 | (self.0 & 0b1010) >> 1)
    }

    /// Given the pins that are up on one side, returns those that are up on the other.
    pub fn up_on_other_side(self) -> Pins {
        self.toggled(Pins::ALL).mirrored()
    }

    /// Returns the move made by turning the wheel at `corner` while these pins are up.
    pub fn turn_at(self, corner: Pins, hours: Steps) -> Turn {
        if self.contains(corner) {
            Turn::wheel(Side::Front, self, hours)
        } else {
            Turn::wheel(Side::Back, self.up_on_other_side(), -hours)
        }
    }
}

impl Turn {
    pub fn wheel(side: Side, pins: Pins, hours: Steps) -> Turn {
        Turn::Wheel { side, pins, hours: normalise_steps(hours, HOURS) }
    }

    pub fn roll(quarters: Steps) -> Option<Turn> {
        (quarters % QUARTERS != 0).then(|| Turn::Roll(normalise_steps(quarters, QUARTERS)))
    }

    pub fn times(self, times: Steps) -> Option<Turn> {
        let (step, count) = self.to_steps();
        match step {
            Turn::Wheel { side, pins, .. } => {
                (times * count % HOURS != 0).then(|| Turn::wheel(side, pins, times * count))
            }
            Turn::Flip => (times % 2 != 0).then_some(self),
            Turn::Roll(_) => Turn::roll(times * count),
        }
    }

    pub fn to_steps(self) -> (Turn, Steps) {
        match self {
            Turn::Wheel { side, pins, hours } => (Turn::wheel(side, pins, 1), hours.into()),
            Turn::Flip => (self, 1),
            Turn::Roll(quarters) => (Turn::Roll(1), quarters.into()),
        }
    }

    /// Returns the number of hours by which this move turns a dial.
    pub fn hours_on_dial(self, dial_side: Side, dial: Dial) -> Steps {
        let Turn::Wheel { side, pins, hours } = self else { return 0 };
        let adjacent = Pins::NAMED[dial].1;
        let is_corner = Pins::CORNERS.contains(&adjacent);
        if dial_side == side && pins.0 & adjacent.0 != 0 {
            hours.into()
        } else if dial_side != side && is_corner && pins.mirrored().contains(adjacent) {
            (-hours).into()
        } else {
            0
        }
    }
}

impl Clock {
    pub fn dials(&self, side: Side) -> [Hour; DIALS] {
        self.dials[side as usize]
    }

    /// Returns how many quarter turns clockwise from the top a side's twelve o'clock is, as seen from that side.
    pub fn tilt(&self, side: Side) -> Steps {
        match side {
            Side::Front => self.tilt.into(),
            Side::Back => (-Steps::from(self.tilt)).rem_euclid(QUARTERS),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.dials == [[0; DIALS]; 2]
    }

    pub fn apply(&mut self, turn: Turn) {
        if turn == Turn::Flip {
            self.dials.reverse();
            self.original_front = self.original_front.other();
            self.tilt = self.tilt(Side::Back) as u8;
        } else if let Turn::Roll(quarters) = turn {
            self.roll(quarters.into());
        }
        for side in [Side::Front, Side::Back] {
            for (dial, hour) in self.dials[side as usize].iter_mut().enumerate() {
                *hour =
                    (Steps::from(*hour) + turn.hours_on_dial(side, dial)).rem_euclid(HOURS) as Hour;
            }
        }
    }

    fn roll(&mut self, quarters: Steps) {
        // Seen from behind, the clock turns the other way.
        for (dials, quarters) in self.dials.iter_mut().zip([quarters, -quarters]) {
            for _ in 0..quarters.rem_euclid(QUARTERS) {
                *dials = Z_PERMUTATION.map(|dial| dials[dial]);
            }
        }
        self.tilt = (self.tilt(Side::Front) + quarters).rem_euclid(QUARTERS) as u8;
    }
}

impl fmt::Display for Pins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((name, _)) = Pins::NAMED.iter().find(|(_, pins)| pins == self) {
            return f.write_str(name);
        }
        let corners = Pins::CORNERS.into_iter().filter(|corner| self.contains(*corner));
        f.write_str(&corners.map(|corner| corner.to_string()).collect::<Vec<_>>().join("_"))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Turn::Wheel { side, pins, hours } => {
                let prefix = if side == Side::Back { "B" } else { "" };
                write!(f, "{prefix}{pins}{}{}", hours.abs(), if hours < 0 { '-' } else { '+' })
            }
            Turn::Flip => f.write_str("y2"),
            Turn::Roll(1) => f.write_str("z"),
            Turn::Roll(-1) => f.write_str("z'"),
            Turn::Roll(_) => f.write_str("z2"),
        }
    }
}

/// Prints the dials with twelve o'clock at the top, since the text cannot show where it is otherwise.
impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut upright = *self;
        upright.roll(-self.tilt(Side::Front));
        let sides = upright.dials.map(|side| side.map(|hour| hour.to_string()).join(","));
        f.write_str(&sides.join(" "))
    }
}
