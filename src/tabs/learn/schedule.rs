//! Spaced repetition: which of a set's cases are new, being learnt or due, and which to train next.
//!
//! Nothing but the attempts is stored. A case's status follows from them, so it merges between machines as they do.

use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::training_sets::{self, drill_name};
use crate::context::Context;
use crate::cube::random::SeededRng;
use crate::method::cases::Case;
use crate::method::drills::Drill;
use crate::timing::{Cues, TrainerAttempt, UnixTime};

/// A day in the user's time zone, counted from 1970.
type Day = i64;

/// The days until a case is due again: after its first success, and after each further one on a day when it was due.
const INTERVALS: [Day; 6] = [1, 3, 7, 16, 35, 80];
/// The most cases of a set that are taught in one day, unless the user picks them.
pub const NEW_CASES_A_DAY: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The case has been neither taught nor solved.
    New,
    /// The case is to be done soon, with these cues.
    Learning(Cues),
    /// The case is known. It is due if `days_left` is 0 or less.
    Known { level: usize, days_left: Day },
}

/// How many of a set's cases have each status.
#[derive(Clone, Copy, Debug, Default)]
pub struct Workload {
    pub due: usize,
    pub new: usize,
    pub known: usize,
    /// The days until the next known case is due.
    pub next_due_in: Option<Day>,
}

fn day_of(date: UnixTime, zone: &TimeZone) -> Day {
    const SECONDS_A_DAY: UnixTime = 24 * 60 * 60;
    let offset = Timestamp::from_second(date).map_or(0, |time| zone.to_offset(time).seconds());
    date.saturating_add(offset.into()).div_euclid(SECONDS_A_DAY)
}

/// How many days ago the attempt was. One without a date is from before dates were stored, and so is long past.
fn age(attempt: &TrainerAttempt, ctx: &Context) -> Day {
    let day = |date| day_of(date, &ctx.detected.time_zone);
    (day(ctx.records.date) - day(attempt.date.unwrap_or(0))).max(0)
}

impl Status {
    pub fn of(drill: Drill, ctx: &Context) -> Status {
        let attempts = ctx.records.database.trainer_attempts(&drill_name(drill));
        let in_order = attempts.iter().sorted_by_key(|attempt| attempt.date);
        in_order.fold(Status::New, |status, attempt| status.after(attempt, age(attempt, ctx)))
    }

    fn after(self, attempt: &TrainerAttempt, age: Day) -> Status {
        let known = |level: usize| {
            let level = level.min(INTERVALS.len() - 1);
            Status::Known { level, days_left: INTERVALS[level] - age }
        };
        match (self, attempt.cues) {
            (Status::New, _) if attempt.failed => Status::New,
            _ if attempt.failed => Status::Learning(Cues::Names),
            (Status::Known { .. }, Cues::Moves | Cues::Names) => self,
            (_, Cues::Moves) => Status::Learning(Cues::Names),
            (_, Cues::Names) => Status::Learning(Cues::None),
            (Status::Known { level, days_left }, _) if days_left + age <= 0 => known(level + 1),
            // Practice before a case is due does not put it off.
            (Status::Known { .. }, _) => self,
            (Status::New | Status::Learning(_), Cues::None) => known(0),
        }
    }

    pub fn is_due(self) -> bool {
        matches!(self, Status::Learning(_) | Status::Known { days_left: ..=0, .. })
    }
}

impl Workload {
    pub fn of(drills: &[Drill], ctx: &Context) -> Workload {
        let mut workload = Workload::default();
        for status in drills.iter().map(|&drill| Status::of(drill, ctx)) {
            match status {
                Status::New => workload.new += 1,
                Status::Known { days_left: days @ 1.., .. } => {
                    workload.known += 1;
                    workload.next_due_in = Some(workload.next_due_in.map_or(days, |d| d.min(days)));
                }
                Status::Learning(_) | Status::Known { .. } => workload.due += 1,
            }
        }
        workload
    }
}

/// Whether the set has room for another new case today.
pub fn can_teach_more(drills: &[Drill], ctx: &Context) -> bool {
    let was_taught_today = |drill: &&Drill| {
        let attempts = ctx.records.database.trainer_attempts(&drill_name(**drill));
        let first_lesson = attempts.iter().find(|attempt| attempt.cues == Cues::Moves);
        first_lesson.is_some_and(|attempt| age(attempt, ctx) == 0)
    };
    drills.iter().filter(was_taught_today).count() < NEW_CASES_A_DAY
}

/// Picks what is due, then a new case if `may_teach`, and otherwise a known one for practice. It avoids `last`.
pub fn pick(
    drills: &[Drill],
    last: Option<Drill>,
    may_teach: bool,
    rng: &mut SeededRng,
    ctx: &Context,
) -> Drill {
    let statuses = drills.iter().map(|&drill| (drill, Status::of(drill, ctx))).collect_vec();
    let others = |is_wanted: &dyn Fn(Status) -> bool| {
        let wanted =
            statuses.iter().filter(|&&(drill, status)| last != Some(drill) && is_wanted(status));
        wanted.map(|&(drill, _)| drill).collect_vec()
    };
    let new = others(&|status| status == Status::New).into_iter().take(1).collect_vec();
    let choices = [
        others(&Status::is_due),
        if may_teach { new.clone() } else { Vec::new() },
        others(&|status| status != Status::New),
        new,
    ];
    let candidates = choices.into_iter().find(|drills| !drills.is_empty());
    training_sets::pick_weighted(&candidates.unwrap_or_else(|| drills.to_vec()), rng, ctx)
}

/// How many cases are due today. It looks only at cases that have been trained, so no other set has to be loaded.
pub fn due_in_all_sets(ctx: &Context) -> usize {
    let is_due = |case: &Case| Status::of(Drill::Case(*case), ctx).is_due();
    ctx.records.trained_cases().filter(is_due).count()
}
