//! What a user of the library can do, through its public names alone.

use twistack::cube::{
    Amount, Cube, Face, Flaw, Layers, LegalCube, Move, MoveError, Seed, Sequence, Size,
};
use twistack::hanoi::{DiskCount, Illegal, Position, Rules};
use twistack::solver::{self, Cancel, Error, Options};

use crate::common::{cube_after, size};

#[test]
fn a_move_is_built_and_taken_apart() {
    for (face, layers, amount, written) in [
        (Face::R, Layers::FACE, Amount::Anticlockwise, "R'"),
        (Face::U, Layers::Block { first: 1, last: 2 }, Amount::Half, "2-3Uw2"),
        (Face::L, Layers::Middle, Amount::Clockwise, "M"),
        (Face::F, Layers::Whole, Amount::Clockwise, "z"),
    ] {
        assert_eq!(Move::new(face, layers, amount).unwrap().to_string(), written);
        let read = Sequence::parse(written, size(5)).unwrap()[0];
        assert_eq!((read.face(), read.layers(), read.amount()), (face, layers, amount));
    }
    assert_eq!(Move::new(Face::R, Layers::Middle, Amount::Clockwise).unwrap().to_string(), "M'");
    let block = |first, last| Move::new(Face::R, Layers::Block { first, last }, Amount::Half);
    assert_eq!(block(2, 1), Err(MoveError::BackwardRange));
    assert_eq!(block(0, 255), Err(MoveError::NoSuchLayer(size(7))));

    let mut cube = Cube::solved(Size::THREE);
    assert_eq!(cube.try_apply(block(3, 3).unwrap()), Err(MoveError::NoSuchLayer(Size::THREE)));
    assert_eq!(cube.try_apply(block(0, 0).unwrap()), Ok(()));
    assert_eq!(cube, cube_after(3, "R2"));
}

#[test]
fn a_search_is_cancelled_with_its_best_so_far() {
    let scramble = solver::scramble(Size::THREE, Seed(1), 0).to_string();
    let cube = LegalCube::try_from(&cube_after(3, &scramble)).unwrap();
    let mut options = Options::default();
    options.optimal = true;

    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(solver::solve_until(&cube, &options, &cancel), Err(Error::Cancelled));

    // Left alone, this proof would take about an hour. Each try waits longer, until one has found a solution.
    let unproven = (0..).find_map(|doubling| {
        let cancel = Cancel::default();
        std::thread::scope(|scope| {
            let search = scope.spawn(|| solver::solve_until(&cube, &options, &cancel));
            std::thread::sleep(std::time::Duration::from_millis(50 << doubling));
            cancel.cancel();
            search.join().unwrap().ok()
        })
    });
    let unproven = unproven.unwrap();
    assert!(!unproven.is_shortest());
    assert!(cube_after(3, &format!("{scramble} {}", unproven.moves())).is_solved());
}

#[test]
fn a_hanoi_move_is_checked() {
    let rules = Rules::CLASSIC;
    let [first, second, third] = [1, 2, 3].map(|number| rules.peg(number).unwrap());
    let mut position = Position::tower(DiskCount::new(2).unwrap(), first);
    assert_eq!(position.check(second, third, rules), Err(Illegal::Empty(second)));
    assert_eq!(position.check(first, third, Rules::CYCLIC), Err(Illegal::Forbidden(Rules::CYCLIC)));
    let fourth = Rules::with_pegs(4).unwrap().last_peg();
    assert_eq!(position.check(first, fourth, rules), Err(Illegal::Forbidden(rules)));
    assert_eq!(position.play(first, second, rules).unwrap().disk.number(), 1);
    let Err(Illegal::Covers { disk, smaller }) = position.play(first, second, rules) else {
        panic!("disk 2 went on disk 1")
    };
    assert_eq!((disk.number(), smaller.number(), position.to_string()), (2, 1, "12".into()));
}

#[test]
fn an_impossible_state_says_why() {
    let flaw = |text: &str| LegalCube::from_facelets(text, Size::THREE).unwrap_err().flaw().clone();
    let mut stickers = Cube::solved(Size::THREE).to_string().into_bytes();
    // The two stickers of the UF edge.
    stickers.swap(7, 19);
    assert_eq!(flaw(std::str::from_utf8(&stickers).unwrap()), Flaw::Flipped);
    assert_eq!(flaw("UUU"), Flaw::Length { found: 3, expected: 54 });
}
