//! Formats the review of a session as small tables, for the Solves tab and for `twistack review`.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::{Text, grouped, printable, t, wrapped};
use crate::cube::Face;
use crate::method::cases::Case;
use crate::method::survey::{
    CASE_SAMPLE, CrossColour, EASY_CROSS, Loss, SAMPLE, Seconds, Survey, Trend,
};
use crate::settings::Colours;
use crate::timing::{Book, Id, Precision, Solve, clock};

const NAME_WIDTH: usize = 16;
const COLUMN: usize = 8;
const PAGE_WIDTH: u16 = 76;

pub struct Section {
    pub title: String,
    /// The names of the columns, aligned with the rows.
    pub heading: String,
    pub rows: Vec<Row>,
    pub note: String,
}

pub struct Row {
    pub words: String,
    /// The length of the row's bar, as a fraction of the section's longest.
    pub bar: f64,
    pub link: Option<Link>,
}

/// What a row opens when it is selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Case(Case),
    Solve(Id),
}

impl Link {
    pub fn solve(self, database: &Book) -> Option<&Solve> {
        match self {
            Link::Solve(id) => database.solve(id).map(|(_, solve)| solve),
            Link::Case(_) => None,
        }
    }
}

fn columns(name: &str, cells: impl IntoIterator<Item = String>) -> String {
    let space = |cell: &str, width: usize| " ".repeat(width.saturating_sub(cell.width()));
    let cells = cells.into_iter().map(|cell| format!(" {}{cell}", space(&cell, COLUMN - 1)));
    format!("{name}{}{}", space(name, NAME_WIDTH), cells.collect::<String>())
}

fn reading(seconds: Seconds) -> String {
    let hundredths = (seconds.max(0.0) * 100.0).round() as u64;
    clock(Duration::from_millis(hundredths * 10), Precision::Hundredths)
}

/// Scales the rows' bars from raw values to fractions. `|` separates the heading's columns. `None` if there is no row.
fn section(
    title: String,
    heading: String,
    rows: impl Iterator<Item = Row>,
    note: String,
) -> Option<Section> {
    let mut rows: Vec<Row> = rows.collect();
    let largest = rows.iter().map(|row| row.bar).reduce(f64::max)?.max(f64::MIN_POSITIVE);
    for row in &mut rows {
        row.bar = row.bar.max(0.0) / largest;
    }
    let mut names = heading.split('|').map(|name| name.trim().to_owned());
    Some(Section { title, heading: columns(&names.next()?, names), rows, note })
}

fn loss_row<T>(name: &str, loss: &Loss<T>, link: Option<Link>) -> Row {
    let [time, looking, lost] = [loss.time, loss.looking, loss.lost].map(reading);
    Row { words: columns(name, [lost, time, looking, grouped(loss.solves)]), bar: loss.lost, link }
}

impl Text {
    pub fn survey(&self, survey: &Survey, colours: Colours) -> Vec<Section> {
        let stages = survey.stages.iter().map(|loss| loss_row(&self.stage(loss.what), loss, None));
        let case_row =
            |loss: &Loss<Case>| loss_row(&loss.what.to_string(), loss, Some(Link::Case(loss.what)));
        let cases = survey.cases.iter().map(case_row);
        let missed = survey.missed.iter().map(|solve| Row {
            words: columns(&reading(solve.time), [reading(solve.usual), solve.cross.to_string()]),
            bar: 0.0,
            link: Some(Link::Solve(solve.id)),
        });
        let stages_note = t!(self, SurveyStagesNote);
        let cases_note = t!(self, SurveyCasesNote, least = CASE_SAMPLE);
        let missed_note = t!(self, SurveyMissedNote, moves = EASY_CROSS);
        let sections = [
            section(t!(self, SurveyStages), t!(self, SurveyStagesHeading), stages, stages_note),
            section(t!(self, SurveyCases), t!(self, SurveyCasesHeading), cases, cases_note),
            self.by_length(survey),
            self.other_colours(survey, colours),
            section(t!(self, SurveyMissed), t!(self, SurveyMissedHeading), missed, missed_note),
        ];
        sections.into_iter().flatten().collect()
    }

    /// Says how many solves were reviewed, and which cross colour the review assumes.
    pub fn survey_summary(&self, survey: &Survey, colours: Colours) -> String {
        let colour = self.colour(survey.cross.colour(), colours);
        let solves = t!(self, SurveySolves, count = grouped(survey.solves));
        let about = match survey.cross {
            _ if survey.colours.is_none() && survey.stages.is_empty() => {
                t!(self, SurveyTooFew, least = SAMPLE)
            }
            CrossColour::Given(_) => t!(self, SurveyCrossGiven, colour),
            CrossColour::Seen(_, count) => {
                t!(self, SurveyCrossSeen, colour, count = grouped(count))
            }
            CrossColour::Assumed(_) => t!(self, SurveyCrossAssumed, colour),
        };
        format!("{solves} {about}")
    }

    fn by_length(&self, survey: &Survey) -> Option<Section> {
        let rows = survey.by_length.iter().map(|length| {
            let name = t!(self, MoveCount, moves = length.moves);
            let cells = [reading(length.median), grouped(length.solves)];
            Row { words: columns(&name, cells), bar: length.median, link: None }
        });
        let note = match survey.trend {
            Some(Trend { solves, a_move, margin }) if a_move > margin => {
                let [seconds, margin] = [a_move, margin].map(|seconds| format!("{seconds:.2}"));
                t!(self, SurveyTrend, seconds, margin, count = grouped(solves))
            }
            Some(trend) => t!(self, SurveyNoTrend, count = grouped(trend.solves)),
            None => String::new(),
        };
        section(t!(self, SurveyLengths), t!(self, SurveyLengthsHeading), rows, note)
    }

    /// Compares the crosses on each colour, and what dual and full colour neutrality would give.
    fn other_colours(&self, survey: &Survey, colours: Colours) -> Option<Section> {
        let crosses = survey.colours.as_ref()?;
        let name = |colour| self.colour(colour, colours);
        let base = survey.cross.colour();
        let single = colours.listed().map(|index| (name(Face::ALL[index]), crosses.each[index]));
        let dual = (format!("{}/{}", name(base), name(base.opposite())), crosses.with_opposite);
        let neutral = (t!(self, SurveyAnyColour), crosses.any);
        let rows = single.into_iter().chain([dual, neutral]).map(|(name, stats)| {
            let (length, percent) = (stats.mean_length, 100.0 * stats.easy_share);
            let cells = [format!("{length:.2}"), format!("{percent:.0}%")];
            Row { words: columns(&name, cells), bar: stats.easy_share, link: None }
        });
        let note = t!(self, SurveyColoursNote, moves = EASY_CROSS, count = grouped(survey.solves));
        section(t!(self, SurveyColours), t!(self, SurveyColoursHeading), rows, note)
    }

    /// Formats the whole review as plain text, including the scrambles that are worth another try.
    pub fn survey_page(&self, survey: &Survey, colours: Colours, database: &Book) -> String {
        let mut lines = vec![self.survey_summary(survey, colours)];
        for Section { title, heading, rows, note } in self.survey(survey, colours) {
            lines.extend([String::new(), title, format!("  {heading}")]);
            for Row { words: line, link, .. } in rows {
                let solve = link.and_then(|link| link.solve(database));
                let scramble = solve.map(|solve| printable(&solve.scramble)).unwrap_or_default();
                lines.push(format!("  {line}   {scramble}").trim_end().into());
            }
            let note = wrapped(note.split_whitespace(), PAGE_WIDTH);
            lines.extend(note.map(|line| format!("  {line}")));
        }
        lines.join("\n")
    }
}
