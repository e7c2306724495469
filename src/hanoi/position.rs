//! Where the disks are, and which moves are legal from there.

use std::fmt;

use super::{Disk, DiskCount, Error, Move, Peg, Rules, Step};

/// Error when checking or playing an illegal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// This peg has no disk to move.
    #[error("peg {0} is empty")]
    Empty(Peg),
    /// The disk would land on a smaller one.
    #[error("disk {disk} cannot go on disk {smaller}")]
    Covers {
        /// The disk that moves.
        disk: Disk,
        /// The top disk of the peg that it goes to.
        smaller: Disk,
    },
    /// These rules have no move between the two pegs.
    #[error("the rules allow no move between these pegs")]
    Forbidden(Rules),
}

/// The peg of every disk. As text, a position is one digit for each disk, largest disk first.
///
/// # Examples
///
/// ```
/// use twistack::hanoi::{Position, Rules};
///
/// let rules = Rules::CLASSIC;
/// let [left, right] = [1, 3].map(|number| rules.peg(number).unwrap());
/// let mut position = Position::parse("111", rules)?;
/// assert!(position.play(left, right, rules).is_ok());
/// assert_eq!(position.to_string(), "113");
/// # Ok::<(), twistack::hanoi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) Vec<Peg>);

impl Position {
    /// Parses one digit for each disk, largest disk first.
    ///
    /// # Errors
    ///
    /// Returns [`Error::NoSuchPeg`] if a character is not a peg, or [`Error::DiskCount`] for more than 10,000 disks.
    pub fn parse(text: &str, rules: Rules) -> Result<Position, Error> {
        let last = rules.last_peg();
        let parse_peg = |found: char| {
            let peg = found.to_digit(10).and_then(|number| rules.peg(number as u8));
            peg.ok_or(Error::NoSuchPeg { found, last })
        };
        let mut pegs: Vec<Peg> = text.chars().map(parse_peg).collect::<Result<_, _>>()?;
        DiskCount::new(u16::try_from(pegs.len()).map_err(|_| Error::DiskCount)?)?;
        pegs.reverse();
        Ok(Position(pegs))
    }

    /// The number of disks.
    pub fn disks(&self) -> DiskCount {
        DiskCount(self.0.len() as u16)
    }

    /// The disks on a peg, from the bottom up.
    pub fn disks_on(&self, peg: Peg) -> impl Iterator<Item = Disk> + '_ {
        (1..=self.disks().0).rev().map(Disk).filter(move |disk| self.peg_of(*disk) == peg)
    }

    /// The position with all disks on one peg.
    pub fn tower(disks: DiskCount, peg: Peg) -> Position {
        Position::from_fn(disks, || peg)
    }

    /// Calls `peg` once for each disk, smallest first.
    pub(crate) fn from_fn(disks: DiskCount, peg: impl FnMut() -> Peg) -> Position {
        Position(std::iter::repeat_with(peg).take(disks.0.into()).collect())
    }

    pub(crate) fn peg_of(&self, disk: Disk) -> Peg {
        self.0[disk.index()]
    }

    pub(crate) fn top_disk(&self, peg: Peg) -> Option<Disk> {
        self.disks_on(peg).last()
    }

    /// Returns the move from one peg to another without playing it, or the reason why the move is [`Illegal`].
    pub fn check(&self, from: Peg, to: Peg, rules: Rules) -> Result<Move, Illegal> {
        check_move(from, to, rules, |peg| self.top_disk(peg))
    }

    /// Moves the top disk of one peg to another. An [`Illegal`] move leaves the position unchanged.
    pub fn play(&mut self, from: Peg, to: Peg, rules: Rules) -> Result<Move, Illegal> {
        self.check(from, to, rules).inspect(|mv| self.set_peg(mv.disk, to))
    }

    /// Puts a disk on a peg without checking that the move is legal.
    pub(crate) fn set_peg(&mut self, disk: Disk, peg: Peg) {
        self.0[disk.index()] = peg;
    }

    /// Each disk with its peg, smallest disk first.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (Disk, Peg)> + '_ {
        (1..=self.disks().0).map(|number| (Disk(number), self.peg_of(Disk(number))))
    }

    pub(crate) fn legal_moves(&self, rules: Rules) -> impl Iterator<Item = Move> + '_ {
        let pairs = rules.pegs().flat_map(move |from| rules.pegs().map(move |to| (from, to)));
        pairs.filter_map(move |(from, to)| self.check(from, to, rules).ok())
    }

    pub(crate) fn with_move(&self, mv: Move) -> Position {
        self.clone().with_step(Step::Move(mv))
    }

    pub(super) fn with_step(mut self, step: Step) -> Position {
        let (disks, peg) = step.destination();
        self.0[disks].fill(peg);
        self
    }
}

/// Checks a move against the rules. `top` gives the top disk of a peg.
pub(super) fn check_move(
    from: Peg,
    to: Peg,
    rules: Rules,
    top: impl Fn(Peg) -> Option<Disk>,
) -> Result<Move, Illegal> {
    let disk = top(from).ok_or(Illegal::Empty(from))?;
    match top(to) {
        _ if !rules.allows(from, to) => Err(Illegal::Forbidden(rules)),
        Some(smaller) if smaller < disk => Err(Illegal::Covers { disk, smaller }),
        _ => Ok(Move { disk, from, to }),
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().rev().try_for_each(|peg| write!(f, "{peg}"))
    }
}
