//! Human solving methods: the beginner's method, CFOP and Roux.
//!
//! - Coaching: `plan` solves a cube in [`Step`]s, by the `rule`s of a `course` or by way of `cfop`.
//! - Training: `cases` and `set_file` hold algorithm sets, `drills` makes scrambles for them, and
//!   `recognition` and `triggers` explain a case.
//! - Advice: `effort` scores how hard moves are to turn, `find` searches for the easiest, and `advice` for a stage's.
//! - Reviewing: `splits` divides a solve into stages, and `review` and `session_review` find where it lost time.
//! - Other events: `blindfold` traces a memo, `worksheet` reads a fewest-moves attempt, and `fmc_review` reviews one.
//! - Smart cubes: `hold` and `sensed_turns` relate the face turns that they report to the moves that were made.

mod advice;
mod algorithm;
pub mod blindfold;
pub mod cases;
mod cfop;
pub mod course;
pub mod cube3;
mod detect_cfop;
mod detect_roux;
pub mod drills;
pub mod effort;
pub mod find;
pub mod fingers;
pub mod fmc_review;
mod gestures;
pub mod goal;
pub mod hold;
pub mod orientation;
pub mod pair;
mod plan;
pub mod recognition;
pub mod review;
mod rule;
mod search;
pub mod sensed_turns;
pub mod session_review;
pub mod set_file;
pub mod shortest;
mod solved_pieces;
pub mod splits;
mod stage_names;
pub mod stage_totals;
mod step;
mod sticker_map;
mod timeline;
pub mod transcript;
pub mod triggers;
pub mod usual_looking;
pub mod worksheet;

pub use algorithm::{Algorithm, Hand};
pub use plan::{PlanRequest, judge_progress, plan};
pub use rule::{Instruction, Rule};
pub use solved_pieces::{Colour, SolvedPieces, centre};
pub use step::{Course, Method, MethodStage, Part, Purpose, Step, StepReason};
pub use timeline::{MoveIndex, SplitStage};
