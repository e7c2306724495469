//! What column names alone may not say: the unit of a table's times, and whether they include a +2.

use super::columns::{Column, Heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlusTwo {
    InTime,
    NotInTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeUnit {
    Seconds,
    Milliseconds,
}

/// A field is `None` if neither the timer nor the headings settle it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conventions {
    pub plus_two: Option<PlusTwo>,
    pub unit: Option<TimeUnit>,
    /// The scramble type of a timer that has only one.
    pub scramble_type: Option<&'static str>,
    /// The table is from a known timer, whose unread columns hold nothing that matters.
    pub is_known: bool,
    /// The comment comes last and is not quoted, so it takes the rest of the row.
    pub has_unquoted_comment: bool,
}

const fn known_timer(plus_two: PlusTwo) -> Conventions {
    Conventions {
        plus_two: Some(plus_two),
        unit: None,
        scramble_type: None,
        is_known: true,
        has_unquoted_comment: false,
    }
}

const SMART_CUBE: Conventions = Conventions {
    unit: Some(TimeUnit::Milliseconds),
    scramble_type: Some("333"),
    ..known_timer(PlusTwo::InTime)
};

pub const PRISMA: Conventions = known_timer(PlusTwo::NotInTime);

/// Each timer is recognised by two columns that no other has together.
const TIMERS: [([&str; 2], Conventions); 5] = [
    // Cubeast
    (["timertime", "dnf"], SMART_CUBE),
    // Acubemy
    (["totaltime", "movetimes"], SMART_CUBE),
    // Block Keeper
    (["sessionorder", "result"], known_timer(PlusTwo::NotInTime)),
    // Cube Timer
    (["scrambler", "section"], known_timer(PlusTwo::NotInTime)),
    // Nano Timer
    (
        ["solvetype", "plustwo"],
        Conventions { has_unquoted_comment: true, ..known_timer(PlusTwo::InTime) },
    ),
];

impl Conventions {
    pub fn detect(headings: &[Heading]) -> Conventions {
        let has = |name: &&str| headings.iter().any(|heading| heading.normalised == *name);
        if let Some((_, known)) = TIMERS.iter().find(|(names, _)| names.iter().all(has)) {
            return *known;
        }
        let time = headings.iter().find(|heading| heading.column == Some(Column::Time));
        let Some(time) = time else { return Conventions::default() };
        let is_final = time.normalised == "finaltime" || time.normalised == "result";
        let plus_two = time.is_raw_time().then_some(PlusTwo::NotInTime);
        let unit = time.says_milliseconds().then_some(TimeUnit::Milliseconds);
        Conventions {
            plus_two: plus_two.or(is_final.then_some(PlusTwo::InTime)),
            unit: unit.or(time.says_seconds().then_some(TimeUnit::Seconds)),
            ..Conventions::default()
        }
    }
}
