//! Detects a session's event from its scrambles.
//!
//! Each scramble rules out the puzzles that it cannot be for. The session's puzzle is the one that is left.

use crate::cube::Size;
use crate::event::{BLINDFOLD, Event, FEWEST_MOVES, MULTI_BLIND};
use crate::puzzle::Puzzle;
use crate::timing::{Solve, SolveResult};

/// No event's scramble is this short. If a session has only such scrambles of face turns, it is taken for a 3x3's.
const MAX_SHORT_SCRAMBLE: usize = 5;
/// One Pyraminx scramble in 81 turns no tip, and so looks like a Skewb's. This many without tips must be a Skewb's.
const MIN_SKEWB_SCRAMBLES: usize = 3;
const FTO_LAYERS: [&str; 8] = ["U", "R", "F", "L", "B", "D", "BL", "BR"];
/// The lower-case letters are the tips.
const PYRAMINX_LAYERS: [&str; 8] = ["U", "L", "R", "B", "u", "l", "r", "b"];
const TWO_BY_TWO: Puzzle = Puzzle::Cube(Size::TWO);

/// Why the scrambles do not show an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DetectError {
    NoScrambles,
    /// The scrambles fit each of these puzzles.
    Ambiguous(Vec<Puzzle>),
    /// The scrambles are for different puzzles, or for one that twistack does not have.
    NoCommonPuzzle,
}

#[derive(Default)]
pub struct EventDetector {
    /// The puzzles that every scramble so far fits. `None` until a scramble is long enough to judge.
    candidates: Option<Vec<Puzzle>>,
    has_short_scrambles: bool,
    scrambles: usize,
    with_tips: usize,
    /// How many scrambles look like those of each variant.
    blindfolded: usize,
    multi_blind: usize,
    fewest_moves: usize,
    has_multi_blind_score: bool,
}

impl EventDetector {
    pub fn add(&mut self, solve: &Solve) {
        self.has_multi_blind_score |= matches!(solve.result, SolveResult::MultiBlind { .. });
        let words: Vec<&str> = solve.scramble.split_whitespace().collect();
        if words.len() <= MAX_SHORT_SCRAMBLE && words.iter().all(|word| is_face_turn(word)) {
            self.has_short_scrambles |= !words.is_empty();
            return;
        }
        self.scrambles += 1;
        let fitting = self.puzzles_for(&words);
        let candidates = self.candidates.get_or_insert_with(|| fitting.clone());
        candidates.retain(|puzzle| fitting.contains(puzzle));
    }

    pub fn event(&self) -> Result<Event, DetectError> {
        if self.has_multi_blind_score {
            return Event::find(Puzzle::THREE, MULTI_BLIND).ok_or(DetectError::NoCommonPuzzle);
        }
        let is_usual = |count: usize| count > 0 && 2 * count >= self.scrambles;
        let puzzle = match self.candidates.as_deref() {
            None if self.has_short_scrambles => Puzzle::THREE,
            None => return Err(DetectError::NoScrambles),
            Some([]) => return Err(DetectError::NoCommonPuzzle),
            Some([Puzzle::PYRAMINX]) if !is_usual(self.with_tips) => {
                return Err(DetectError::NoCommonPuzzle);
            }
            // An FTO scramble may lack BL and BR, but a session of them does not.
            Some(&[only] | &[only, Puzzle::FTO]) => only,
            Some([Puzzle::SKEWB, Puzzle::PYRAMINX]) if self.scrambles >= MIN_SKEWB_SCRAMBLES => {
                Puzzle::SKEWB
            }
            Some(several) => return Err(DetectError::Ambiguous(several.into())),
        };
        let counts = [
            (self.multi_blind, MULTI_BLIND),
            (self.blindfolded, BLINDFOLD),
            (self.fewest_moves, FEWEST_MOVES),
        ];
        let usual = counts.into_iter().find(|(count, _)| is_usual(*count));
        let event = usual.and_then(|(_, variant)| Event::find(puzzle, variant));
        Ok(event.unwrap_or(Event::speed(puzzle)))
    }

    fn puzzles_for(&mut self, words: &[&str]) -> Vec<Puzzle> {
        let has = |is_wanted: fn(&str) -> bool| words.iter().any(|word| is_wanted(word));
        let is_square1 = |word: &&str| word.chars().all(|c| "0123456789(),/-`".contains(c));
        if words.iter().all(|word| is_face_turn(word)) {
            self.puzzles_for_face_turns(words)
        } else if has(|word| word.contains('/')) && words.iter().all(is_square1) {
            vec![Puzzle::Square1]
        } else if has(|word| matches!(word, "R++" | "R--"))
            && has(|word| matches!(word, "D++" | "D--"))
        {
            vec![Puzzle::MEGAMINX]
        } else if has(|word| word.starts_with("ALL")) {
            vec![Puzzle::Clock]
        } else if has_only_turns_of(&FTO_LAYERS, words) {
            vec![Puzzle::FTO]
        } else if has_only_turns_of(&PYRAMINX_LAYERS, words) {
            self.with_tips += 1;
            vec![Puzzle::PYRAMINX]
        } else if is_multi_blind(words) {
            self.multi_blind += 1;
            vec![Puzzle::THREE]
        } else {
            self.size_for_wide_turns(words).map(Puzzle::Cube).into_iter().collect()
        }
    }

    fn puzzles_for_face_turns(&mut self, words: &[&str]) -> Vec<Puzzle> {
        const FMC_PADDING: [&str; 3] = ["R'", "U'", "F"];
        self.fewest_moves +=
            usize::from(words.starts_with(&FMC_PADDING) && words.ends_with(&FMC_PADDING));
        let uses_only = |faces: &[char]| words.iter().all(|word| word.starts_with(faces));
        let turns = |face: char| words.iter().any(|word| word.starts_with(face));
        let is_ruf = uses_only(&['R', 'U', 'F']);
        let has_ruf = turns('R') && turns('U') && turns('F');
        // Older timers scramble a 2x2 with 25 random moves.
        let fits_two = is_ruf && (words.len() <= 11 || has_ruf && words.len() <= 25);
        let fits_skewb = words.len() <= 25
            && uses_only(&['R', 'U', 'L', 'B'])
            && !words.iter().any(|word| word.contains('2'));
        let is_likely_two = is_ruf && has_ruf && words.len() <= 11;
        let fits_three = !fits_skewb && !is_likely_two;
        let fits = [
            (fits_two, TWO_BY_TWO),
            (fits_three, Puzzle::THREE),
            (fits_skewb, Puzzle::SKEWB),
            (fits_skewb, Puzzle::PYRAMINX),
            (fits_three && has_only_turns_of(&FTO_LAYERS, words), Puzzle::FTO),
        ];
        fits.into_iter().filter_map(|(fits, puzzle)| fits.then_some(puzzle)).collect()
    }

    /// Tells cubes apart by the scramble's length and its widest turn. A blindfolded scramble ends in up to two moves
    /// that change the orientation.
    fn size_for_wide_turns(&mut self, words: &[&str]) -> Option<Size> {
        let widths: Vec<MoveWidth> =
            words.iter().map(|word| MoveWidth::parse(word)).collect::<Option<_>>()?;
        let (body, ending) = widths.split_at(widths.len().saturating_sub(2));
        let deepest = body.iter().filter(|width| **width != MoveWidth::Rotation).max();
        let (size, blindfold_move) = match (deepest, widths.len()) {
            (None | Some(MoveWidth::Face), ..=30) => (Size::THREE, Some(MoveWidth::Two)),
            (Some(MoveWidth::Two), 35..=55) => (Size::FOUR, Some(MoveWidth::Rotation)),
            (Some(MoveWidth::Two), 56..=65) => (Size::FIVE, Some(MoveWidth::Three)),
            (Some(MoveWidth::Three), 70..=90) => (Size::SIX, None),
            (Some(MoveWidth::Three), 91..=110) => (Size::MAX, None),
            _no_usual_scramble => return None,
        };
        self.blindfolded +=
            usize::from(blindfold_move.is_some_and(|width| ending.contains(&width)));
        Some(size)
    }
}

/// How many layers a move turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MoveWidth {
    Face,
    Two,
    Three,
    Rotation,
}

impl MoveWidth {
    fn parse(word: &str) -> Option<MoveWidth> {
        match word.trim_end_matches(['\'', '’', '2']).as_bytes() {
            [b'U' | b'D' | b'L' | b'R' | b'F' | b'B'] => Some(MoveWidth::Face),
            [b'U' | b'D' | b'L' | b'R' | b'F' | b'B', b'w']
            | [b'u' | b'd' | b'l' | b'r' | b'f' | b'b'] => Some(MoveWidth::Two),
            [b'3', b'U' | b'D' | b'L' | b'R' | b'F' | b'B', b'w']
            | [b'3', b'u' | b'd' | b'l' | b'r' | b'f' | b'b'] => Some(MoveWidth::Three),
            [b'x' | b'y' | b'z'] => Some(MoveWidth::Rotation),
            _no_move_of_a_cube => None,
        }
    }
}

fn is_face_turn(word: &str) -> bool {
    MoveWidth::parse(word) == Some(MoveWidth::Face)
}

/// Whether every move is one of these layers, with or without a prime.
fn has_only_turns_of(layers: &[&str], words: &[&str]) -> bool {
    words.iter().all(|word| layers.contains(&word.trim_end_matches(['\'', '’'])))
}

/// Whether this is `1) … 2) …` with a 3x3 scramble after each number. A 3x3 relay is numbered too, but has no wide
/// turns.
fn is_multi_blind(words: &[&str]) -> bool {
    let is_number =
        |word: &str| word.strip_suffix([')', '.']).is_some_and(|n| n.parse::<u8>().is_ok());
    let mut cubes = words.split(|word| is_number(word)).skip(1);
    words.first().is_some_and(|first| is_number(first))
        && words.iter().any(|word| MoveWidth::parse(word) == Some(MoveWidth::Two))
        && cubes.all(|cube| {
            cube.len() <= 30 && cube.iter().all(|word| MoveWidth::parse(word).is_some())
        })
}
