//! Maps the names that timers and people give to columns to what the columns hold.

use itertools::Itertools;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Number,
    Time,
    /// The time without any penalty.
    RawTime,
    Scramble,
    Comment,
    Date,
    /// A word, such as `OK`, `+2` or `DNF`.
    Penalty,
    /// A yes-or-no flag. A table may have several such columns, whose +2s add up.
    PlusTwo,
    Dnf,
    Dns,
    /// A yes-or-no flag, where no means a DNF.
    Solved,
    Blindfolded,
    /// If there are several such columns, their cells are joined into one name.
    Session,
    /// Names the session only if there is no `Session` column.
    SessionId,
    Puzzle,
    /// A puzzle or a session, as its cells show.
    Category,
    /// A puzzle or a make of cube, as its cells show.
    Cube,
    Solution,
    MoveTimes,
    /// A solving method, such as CFOP.
    Method,
    /// The length of a phase, numbered from 1.
    Phase(u8),
}

/// The names of each column, as `normalise` returns them. If a table has two names for a column that cannot repeat, the
/// name that comes first here is used.
const SYNONYMS: [(Column, &str); 20] = [
    (Column::Number, "no nr num number order index solveno solvenumber 번호 序号"),
    (
        Column::Time,
        "finaltime solvetime totaltime time times timems timemillis timeinms timesec timeseconds solvetimems duration \
         durationms seconds single zeit temps tiempo tempo tijd czas время 시간 기록 时间 成绩 タイム",
    ),
    (Column::RawTime, "rawtime rawtimems raw timertime basetime originaltime timebeforednf"),
    (
        Column::Scramble,
        "scramble scrambles scrambler mélange mezcla embaralhamento скрамбл 스크램블 섞기 打乱 スクランブル",
    ),
    (
        Column::Comment,
        "comment comments note notes description remark remarks kommentar commentaire comentario 메모 비고 备注",
    ),
    (
        Column::Date,
        "date datetime timestamp startedat solvedat createdat recordedat datum fecha data дата 날짜 日期 日付",
    ),
    (
        Column::Penalty,
        "penalty penalties pen result status state outcome verdict modifier strafe pénalité penalización penalidade \
         штраф 페널티 패널티 벌점 惩罚 ペナルティ",
    ),
    (
        Column::PlusTwo,
        "2 plus2 plustwo isplus2 isplustwo penalty2 2penalty oneturnawaytwosecondpenalty inspectiontwosecondpenalty",
    ),
    (Column::Dnf, "dnf isdnf didnotfinish"),
    (Column::Dns, "dns isdns didnotstart"),
    (Column::Solved, "solved issolved success successful finished completed 성공"),
    (Column::Blindfolded, "blind blindfolded bld"),
    (
        Column::Session,
        "session sessionname section solvetype group folder sitzung sesión sessão сессия 세션 分组 セッション",
    ),
    (Column::SessionId, "sessionid sessionno sessionnumber"),
    (
        Column::Puzzle,
        "puzzle puzzletype puzzlename cubetype event eventid eventname discipline disziplin épreuve evento 종목 퍼즐 项目 種目",
    ),
    (
        Column::Category,
        "category type mode scrambletype scrtype kategorie catégorie categoría 분류",
    ),
    (Column::Cube, "cube size cubesize würfel cubo 큐브"),
    (Column::Solution, "solution reconstruction"),
    (Column::MoveTimes, "movetimes"),
    (Column::Method, "solvingmethod"),
];

/// Parts of a name that show what an unknown column may hold.
const KEYWORDS: [(&str, Column); 7] = [
    ("penal", Column::Penalty),
    ("dnf", Column::Penalty),
    ("plus", Column::Penalty),
    ("session", Column::Session),
    ("puzzle", Column::Puzzle),
    ("event", Column::Puzzle),
    ("categor", Column::Puzzle),
];

impl Column {
    fn may_repeat(self) -> bool {
        use Column::{Category, Cube, PlusTwo, Puzzle, Session};
        matches!(self, PlusTwo | Session | Puzzle | Category | Cube)
    }
}

#[derive(Clone, Debug)]
pub struct Heading {
    /// The name as the file spells it.
    pub original: String,
    pub normalised: String,
    /// `None` for a column that is not read.
    pub column: Option<Column>,
    /// The name mentions minutes, as in `Time (min)` or `Minutes`.
    pub says_minutes: bool,
}

const MINUTES: [&str; 7] = ["min", "mins", "minute", "minutes", "minuten", "minutos", "분"];

/// Returns a name in lower case, without spaces, punctuation or anything from the first bracket on.
pub fn normalise(original: &str) -> impl Iterator<Item = char> {
    let name = original.split(['(', '[']).next().unwrap_or_default();
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

pub fn parse_headings<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<Heading> {
    let heading = |name: &str| {
        let original = name.trim().trim_matches('"').trim();
        let normalised: String =
            if original == "#" { "number".into() } else { normalise(original).collect() };
        let column = normalised.strip_prefix('p').and_then(|n| n.parse().ok()).map(Column::Phase);
        let lower = original.to_lowercase();
        let says_minutes =
            lower.split(|c: char| !c.is_alphabetic()).any(|word| MINUTES.contains(&word));
        Heading { original: original.into(), normalised, column, says_minutes }
    };
    let mut headings: Vec<Heading> = names.into_iter().map(heading).collect();
    for (column, synonyms) in SYNONYMS {
        let named =
            |synonym| headings.iter().positions(move |heading| heading.normalised == synonym);
        let limit = if column.may_repeat() { usize::MAX } else { 1 };
        for index in synonyms.split(' ').flat_map(named).take(limit).collect_vec() {
            headings[index].column = Some(column);
        }
    }
    // In a table with no other time, `Result` or `Raw time` is the time.
    let find = |column| headings.iter().position(|heading| heading.column == Some(column));
    let result = headings.iter().position(|heading| heading.normalised == "result");
    if let Some(index) = find(Column::Time).or(find(Column::RawTime)).or(result) {
        headings[index].column = Some(Column::Time);
    }
    headings
}

impl Heading {
    pub fn is_raw_time(&self) -> bool {
        let is_named = |(column, synonyms): &(Column, &str)| {
            *column == Column::RawTime && synonyms.split(' ').any(|name| name == self.normalised)
        };
        SYNONYMS.iter().any(is_named)
    }

    /// Whether the name is like `Time (ms)`, `time_ms` or `Time(millis)`.
    pub fn says_milliseconds(&self) -> bool {
        let lower = self.original.to_lowercase();
        lower.contains("milli") || lower.trim_end_matches([')', ']']).ends_with("ms")
    }

    pub fn says_seconds(&self) -> bool {
        let lower = self.original.to_lowercase();
        lower.contains("sec") && !self.says_milliseconds() || lower.ends_with("(s)")
    }

    /// Guesses what a column may hold whose name is not among the synonyms.
    pub fn may_hold(&self) -> Option<Column> {
        KEYWORDS.iter().find(|(word, _)| self.normalised.contains(word)).map(|(_, column)| *column)
    }
}
