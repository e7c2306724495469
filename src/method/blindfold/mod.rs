//! Solving the 3x3 blindfolded: the letters to memorise, a check of the user's own letters, and why an attempt failed.
//!
//! A solver follows the sticker in a *buffer* to the place where it belongs, notes that place's letter, and goes on with the
//! sticker that lies there. Each letter is then solved by swapping its piece with the buffer's.

mod algorithms;
mod check;
mod diagnosis;
mod letter_fault;
mod move_fault;
mod places;
#[cfg(test)]
mod tests;
mod tracing;

pub use self::check::{Verdict, check};
pub use self::diagnosis::{Diagnosis, diagnose};
pub use self::letter_fault::LetterFault;
pub use self::move_fault::{MoveFault, MoveFaultKind};
pub use self::places::{PieceKind, Place};
pub use self::tracing::{Expected, Memo, MemoScheme, Tracer};
