//! The words that programs print around their moves, in English and Korean.

use crate::hanoi::recursion::PegRole;

/// What a word says about the numbers and letters beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    From,
    To,
    /// The Korean particles for "from" and "to" come after their peg.
    FromSuffix,
    ToSuffix,
    Disk,
    /// A word for all the disks, which appears in a heading or a prompt rather than in a move.
    Disks,
    Peg,
    Move,
    Step,
    /// The unit of a count, as in "7 moves".
    Moves,
    Total,
    Time,
    Prompt,
    Heading,
    /// The Korean counter 번, which means "number" in "disk number 1" and "times" in "7 times".
    Counter,
    Filler,
}

pub const CUES: &[(Cue, &[&str])] = &[
    (Cue::From, &["from"]),
    (Cue::To, &["to", "onto", "into"]),
    (Cue::FromSuffix, &["에서", "으로부터", "로부터", "부터"]),
    (Cue::ToSuffix, &["으로", "로", "에", "까지"]),
    (Cue::Disks, &["disks", "discs", "rings", "plates", "n", "개수", "갯수", "개"]),
    (Cue::Disk, &["disk", "disc", "ring", "plate", "block", "원반", "원판", "디스크", "고리"]),
    (Cue::Peg, &["peg", "rod", "tower", "pole", "stack", "pin", "post", "pillar", "needle"]),
    (Cue::Peg, &["stick", "column", "position", "기둥", "탑", "막대기", "막대", "장대", "봉"]),
    (Cue::Move, &["move", "moved", "moving", "이동", "옮"]),
    (Cue::Step, &["step", "단계"]),
    (Cue::Moves, &["moves", "steps", "movements", "times", "횟수", "회"]),
    (Cue::Total, &["total", "count", "cnt", "minimum", "answer", "result", "총", "최소"]),
    (Cue::Time, &["time", "elapsed", "seconds", "sec", "ms", "calls", "시간", "초", "호출"]),
    // Python prints "Previous line repeated 996 more times" for an endless recursion. That is not a count of moves.
    (Cue::Time, &["repeated"]),
    (Cue::Prompt, &["enter", "input", "many", "입력", "몇"]),
    (Cue::Heading, &["hanoi", "solving", "using", "call", "calling", "하노이"]),
    (Cue::Counter, &["번째", "번"]),
    (Cue::Filler, &["the", "no", "number", "top", "을", "를", "으", "의"]),
];

pub const PEGS: &[(PegRole, &[&str])] = &[
    (PegRole::From, &["source", "src", "start", "origin", "left", "first", "출발", "시작", "왼쪽"]),
    (
        PegRole::Via,
        &["auxiliary", "aux", "helper", "help", "spare", "temp", "tmp", "temporary", "via"],
    ),
    (PegRole::Via, &["middle", "mid", "center", "centre", "second", "buffer", "intermediate"]),
    (PegRole::Via, &["보조", "중간", "경유", "임시", "가운데"]),
    (PegRole::To, &["target", "destination", "dest", "dst", "end", "goal", "right", "third"]),
    (PegRole::To, &["목표", "목적", "도착", "끝", "오른쪽"]),
];
