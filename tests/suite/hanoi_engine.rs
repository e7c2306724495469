use std::collections::{HashMap, VecDeque};

use twistack::hanoi::{DiskCount, Move, MoveCount, Position, Route, Rules, Solution};

use crate::common::read_cases;

pub fn solution(disks: usize, rules: Rules) -> Solution {
    Solution::new(DiskCount::new(disks as u16).unwrap(), rules)
}

fn format_move(step: Move) -> String {
    format!("d{}:{}>{}", step.disk, step.from, step.to)
}

/// Each set of rules, with its own statement of where a disk may go.
type Allowed = fn(u8, u8) -> bool;
pub fn all_rules() -> Vec<(Rules, Allowed)> {
    let mut all: Vec<(Rules, Allowed)> = vec![
        (Rules::CYCLIC, |from, to| to == from % 3 + 1),
        (Rules::ADJACENT, |from, to| from.abs_diff(to) == 1),
    ];
    all.extend(
        (3..=6).map(|pegs| (Rules::with_pegs(pegs).unwrap(), (|from, to| from != to) as Allowed)),
    );
    all
}

pub fn flags(rules: Rules) -> String {
    match rules {
        Rules::CYCLIC => "--rules cyclic".into(),
        Rules::ADJACENT => "--rules adjacent".into(),
        _ => format!("--pegs {}", rules.last_peg()),
    }
}

/// The positions one legal move away, worked out on the digits alone.
pub fn neighbours(position: &str, pegs: u8, allowed: Allowed) -> Vec<String> {
    let digits: Vec<u8> = position.bytes().map(|digit| digit - b'0').collect();
    let mut found = Vec::new();
    for (disk, &from) in digits.iter().enumerate() {
        let smaller = &digits[disk + 1..];
        for to in (1..=pegs).filter(|&to| allowed(from, to)) {
            if !smaller.contains(&from) && !smaller.contains(&to) {
                found.push(format!("{}{to}{}", &position[..disk], &position[disk + 1..]));
            }
        }
    }
    found
}

pub fn distances_from(start: &str, pegs: u8, allowed: Allowed) -> HashMap<String, usize> {
    let mut distances = HashMap::from([(start.to_string(), 0)]);
    let mut queue = VecDeque::from([start.to_string()]);
    while let Some(position) = queue.pop_front() {
        let distance = distances[&position] + 1;
        for next in neighbours(&position, pegs, allowed) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance
            });
        }
    }
    distances
}

#[test]
fn known_counts_moves_and_positions() {
    let mut checked = 0;
    for row in read_cases("hanoi") {
        let disks = row[1].parse().unwrap();
        let count = |rules| solution(disks, rules).count().to_string();
        let moment = || solution(disks, Rules::CLASSIC).at(&row[2].parse().unwrap()).unwrap();
        let found = match row[0].as_str() {
            "kth_move" => format_move(moment().last_move().unwrap()),
            "state_after" => moment().position().to_string(),
            "classic" => count(Rules::CLASSIC),
            "cyclic_1to3" => count(Rules::CYCLIC),
            "adjacent_1to3" => count(Rules::ADJACENT),
            "frame_stewart_4" => count(Rules::with_pegs(4).unwrap()),
            "frame_stewart_5" => count(Rules::with_pegs(5).unwrap()),
            _ => continue,
        };
        assert_eq!(found, row[3], "{row:?}");
        checked += 1;
    }
    assert_eq!(checked, 78);
}

#[test]
fn seeking_agrees_with_plain_recursion() {
    fn hanoi(n: usize, from: u8, via: u8, to: u8, moves: &mut Vec<String>) {
        if n > 0 {
            hanoi(n - 1, from, to, via, moves);
            moves.push(format!("d{n}:{from}>{to}"));
            hanoi(n - 1, via, from, to, moves);
        }
    }
    let mut moves = Vec::new();
    hanoi(9, 1, 2, 3, &mut moves);
    let solution = solution(9, Rules::CLASSIC);
    for (index, expected) in moves.iter().enumerate() {
        let moment = solution.at(&MoveCount::from(index + 1)).unwrap();
        assert_eq!(&format_move(moment.last_move().unwrap()), expected);
    }
    assert!(solution.at(&MoveCount::from(512u16)).is_none());
}

#[test]
fn every_rule_gives_a_legal_and_shortest_way() {
    for (rules, allowed) in all_rules() {
        let pegs = rules.last_peg().number();
        for disks in 0..=if pegs == 6 { 5 } else { 6 } {
            let (start, goal) = ("1".repeat(disks), pegs.to_string().repeat(disks));
            let shortest = distances_from(&start, pegs, allowed)[&goal];
            let solution = solution(disks, rules);
            assert_eq!(*solution.count(), MoveCount::from(shortest), "{rules:?} {disks}");
            let positions: Vec<String> = (0..=shortest)
                .map(|number| solution.at(&number.into()).unwrap().position().to_string())
                .collect();
            assert_eq!((&positions[0], &positions[shortest]), (&start, &goal));
            assert!(
                positions
                    .windows(2)
                    .all(|pair| neighbours(&pair[0], pegs, allowed).contains(&pair[1]))
            );
        }
    }
}

#[test]
fn frame_stewart_takes_the_best_of_all_splits() {
    let mut fewer: Vec<u128> = (0..=60).map(|disks| (1 << disks) - 1).collect();
    for pegs in 4..=6 {
        let mut best = vec![0, 1];
        for disks in 2..=60 {
            best.push(
                (1..disks).map(|parked| 2 * best[parked] + fewer[disks - parked]).min().unwrap(),
            );
            let found = solution(disks, Rules::with_pegs(pegs).unwrap());
            assert_eq!(*found.count(), MoveCount::from(best[disks]), "{pegs} pegs, {disks} disks");
        }
        fewer = best;
    }
}

fn position(text: &str) -> Position {
    Position::parse(text, Rules::CLASSIC).unwrap()
}

#[test]
fn known_routes() {
    for row in
        read_cases("hanoi").iter().filter(|row| ["to_peg3", "between"].contains(&row[0].as_str()))
    {
        let goal = "3".repeat(row[2].len());
        let (from, to) = row[2].split_once('>').unwrap_or((&row[2], &goal));
        let route = Route::shortest(&position(from), &position(to)).unwrap();
        assert_eq!(Some(route.count().to_string().as_str()), row[3].split(' ').next(), "{row:?}");
        for (number, expected) in
            (1u8..).zip(row[3].split(' ').filter(|word| word.starts_with('d')))
        {
            assert_eq!(format_move(route.at(&number.into()).unwrap().0), expected, "{row:?}");
        }
    }
}

#[test]
fn routes_between_all_positions_are_legal_and_shortest() {
    let allowed: Allowed = |from, to| from != to;
    for from in distances_from("1111", 3, allowed).keys() {
        for (to, distance) in distances_from(from, 3, allowed) {
            let route = Route::shortest(&position(from), &position(&to)).unwrap();
            assert_eq!(*route.count(), MoveCount::from(distance), "{from} to {to}");
            let end = (1..=distance).fold(from.clone(), |before, number| {
                let after = route.at(&number.into()).unwrap().1.to_string();
                assert!(neighbours(&before, 3, allowed).contains(&after));
                after
            });
            assert_eq!(end, to);
        }
    }
}

#[test]
fn moves_one_by_one_are_those_found_by_seeking() {
    for (rules, _) in all_rules() {
        let solution = solution(5, rules);
        let sought = (4u16..).map_while(|number| solution.at(&number.into())?.last_move());
        assert!(solution.moves_after(&3u8.into()).eq(sought), "{rules:?}");
    }
}
