//! Which event a session is for, by its scrambles.
//!
//! Each scramble rules out the puzzles that it cannot be for. The session's puzzle is the one that is left.

use crate::cube::Size;
use crate::event::Event;
use crate::event::{BLINDFOLD, FEWEST_MOVES, MULTI_BLIND};
use crate::puzzle::Puzzle;
use crate::timing::{Solve, SolveResult};

/// No event's scramble is this short, so these face turns tell nothing against the 3x3.
const TOO_FEW_TO_TELL: usize = 5;
/// One Pyraminx scramble in 81 turns no tip, and so reads as a Skewb's. This many in a row are no coincidence.
const WITHOUT_TIPS: usize = 3;
const TWO: Puzzle = Puzzle::Cube(Size::TWO);

/// Why the scrambles do not show an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Undetected {
    NoScrambles,
    /// They fit each of these puzzles.
    Ambiguous(Vec<Puzzle>),
    /// They are for several puzzles, or for one that twistack lacks.
    NoOnePuzzle,
}

#[derive(Default)]
pub struct Detector {
    /// The puzzles that every scramble so far fits. `None` before the first that tells.
    candidates: Option<Vec<Puzzle>>,
    has_short_scrambles: bool,
    scrambles: usize,
    with_tips: usize,
    /// How many scrambles have the marks of each challenge.
    blindfolded: usize,
    multi_blind: usize,
    fewest_moves: usize,
    has_multi_blind_score: bool,
}

impl Detector {
    pub fn add(&mut self, solve: &Solve) {
        self.has_multi_blind_score |= matches!(solve.result, SolveResult::MultiBlind { .. });
        let words: Vec<&str> = solve.scramble.split_whitespace().collect();
        if words.len() <= TOO_FEW_TO_TELL && words.iter().all(|word| is_face_turn(word)) {
            self.has_short_scrambles |= !words.is_empty();
            return;
        }
        self.scrambles += 1;
        let fitting = self.puzzles_for(&words);
        self.candidates.get_or_insert_with(|| fitting.clone()).retain(|it| fitting.contains(it));
    }

    pub fn event(&self) -> Result<Event, Undetected> {
        if self.has_multi_blind_score {
            return Event::find(Puzzle::THREE, MULTI_BLIND).ok_or(Undetected::NoOnePuzzle);
        }
        let is_usual = |count: usize| count > 0 && 2 * count >= self.scrambles;
        let puzzle = match self.candidates.as_deref() {
            None if self.has_short_scrambles => Puzzle::THREE,
            None => return Err(Undetected::NoScrambles),
            Some([]) => return Err(Undetected::NoOnePuzzle),
            Some([Puzzle::PYRAMINX]) if !is_usual(self.with_tips) => {
                return Err(Undetected::NoOnePuzzle);
            }
            Some(&[only]) => only,
            Some([Puzzle::SKEWB, Puzzle::PYRAMINX]) if self.scrambles >= WITHOUT_TIPS => {
                Puzzle::SKEWB
            }
            Some(several) => return Err(Undetected::Ambiguous(several.into())),
        };
        let marked = [
            (self.multi_blind, MULTI_BLIND),
            (self.blindfolded, BLINDFOLD),
            (self.fewest_moves, FEWEST_MOVES),
        ];
        let variant = marked.into_iter().find(|(count, _)| is_usual(*count));
        Ok(variant
            .and_then(|(_, variant)| Event::find(puzzle, variant))
            .unwrap_or(Event::speed(puzzle)))
    }

    fn puzzles_for(&mut self, words: &[&str]) -> Vec<Puzzle> {
        let has = |is_wanted: fn(&str) -> bool| words.iter().any(|word| is_wanted(word));
        let is_square1 = |word: &&str| word.chars().all(|mark| "0123456789(),/-`".contains(mark));
        if words.iter().all(|word| is_face_turn(word)) {
            self.of_face_turns(words)
        } else if has(|word| word.contains('/')) && words.iter().all(is_square1) {
            vec![Puzzle::Square1]
        } else if has(|word| matches!(word, "R++" | "R--"))
            && has(|word| matches!(word, "D++" | "D--"))
        {
            vec![Puzzle::MEGAMINX]
        } else if has(|word| word.starts_with("ALL")) {
            vec![Puzzle::Clock]
        } else if is_pyraminx(words) {
            self.with_tips += 1;
            vec![Puzzle::PYRAMINX]
        } else if is_multi_blind(words) {
            self.multi_blind += 1;
            vec![Puzzle::THREE]
        } else {
            self.with_wide_turns(words).map(Puzzle::Cube).into_iter().collect()
        }
    }

    fn of_face_turns(&mut self, words: &[&str]) -> Vec<Puzzle> {
        const PADDING: [&str; 3] = ["R'", "U'", "F"];
        self.fewest_moves += usize::from(words.starts_with(&PADDING) && words.ends_with(&PADDING));
        let keeps_to = |faces: &[char]| words.iter().all(|word| word.starts_with(faces));
        let turns = |face: char| words.iter().any(|word| word.starts_with(face));
        let is_ruf = keeps_to(&['R', 'U', 'F']);
        let has_ruf = turns('R') && turns('U') && turns('F');
        // Older timers scramble a 2x2 with 25 random moves.
        let is_pocket = is_ruf && (words.len() <= 11 || has_ruf && words.len() <= 25);
        let is_cornered = words.len() <= 25
            && keeps_to(&['R', 'U', 'L', 'B'])
            && !words.iter().any(|word| word.contains('2'));
        let may_be_two = is_ruf && has_ruf && words.len() <= 11;
        let is_three = !is_cornered && !may_be_two;
        let fits = [
            (is_pocket, TWO),
            (is_three, Puzzle::THREE),
            (is_cornered, Puzzle::SKEWB),
            (is_cornered, Puzzle::PYRAMINX),
        ];
        fits.into_iter().filter_map(|(fits, puzzle)| fits.then_some(puzzle)).collect()
    }

    /// A big cube is known by the length of its scramble. Blindfolded, up to two moves at the end turn it over.
    fn with_wide_turns(&mut self, words: &[&str]) -> Option<Size> {
        let widths: Vec<Width> = words.iter().map(|word| Width::of(word)).collect::<Option<_>>()?;
        let (body, ending) = widths.split_at(widths.len().saturating_sub(2));
        let deepest = body.iter().filter(|width| **width != Width::Rotation).max();
        let (size, blindfold_mark) = match (deepest, widths.len()) {
            (None | Some(Width::Face), ..=30) => (Size::THREE, Some(Width::Two)),
            (Some(Width::Two), 35..=55) => (Size::FOUR, Some(Width::Rotation)),
            (Some(Width::Two), 56..=65) => (Size::FIVE, Some(Width::Three)),
            (Some(Width::Three), 70..=90) => (Size::SIX, None),
            (Some(Width::Three), 91..=110) => (Size::MAX, None),
            _no_usual_scramble => return None,
        };
        self.blindfolded += usize::from(blindfold_mark.is_some_and(|mark| ending.contains(&mark)));
        Some(size)
    }
}

/// How many layers a move turns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Width {
    Face,
    Two,
    Three,
    Rotation,
}

impl Width {
    fn of(word: &str) -> Option<Width> {
        match word.trim_end_matches(['\'', '’', '2']).as_bytes() {
            [b'U' | b'D' | b'L' | b'R' | b'F' | b'B'] => Some(Width::Face),
            [b'U' | b'D' | b'L' | b'R' | b'F' | b'B', b'w']
            | [b'u' | b'd' | b'l' | b'r' | b'f' | b'b'] => Some(Width::Two),
            [b'3', b'U' | b'D' | b'L' | b'R' | b'F' | b'B', b'w']
            | [b'3', b'u' | b'd' | b'l' | b'r' | b'f' | b'b'] => Some(Width::Three),
            [b'x' | b'y' | b'z'] => Some(Width::Rotation),
            _no_move_of_a_cube => None,
        }
    }
}

fn is_face_turn(word: &str) -> bool {
    Width::of(word) == Some(Width::Face)
}

/// Thirds of a turn about four vertices, with tips among them.
fn is_pyraminx(words: &[&str]) -> bool {
    let is_turn = |word: &&str| {
        matches!(word.trim_end_matches(['\'', '’']), "U" | "L" | "R" | "B" | "u" | "l" | "r" | "b")
    };
    words.iter().all(is_turn)
}

/// `1) … 2) …`, each a 3x3's. A relay of 3x3s is numbered too, but has no wide turns.
fn is_multi_blind(words: &[&str]) -> bool {
    let is_number =
        |word: &str| word.strip_suffix([')', '.']).is_some_and(|it| it.parse::<u8>().is_ok());
    let mut cubes = words.split(|word| is_number(word)).skip(1);
    words.first().is_some_and(|first| is_number(first))
        && words.iter().any(|word| Width::of(word) == Some(Width::Two))
        && cubes.all(|cube| cube.len() <= 30 && cube.iter().all(|word| Width::of(word).is_some()))
}
