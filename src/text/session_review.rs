//! Formats the review of a session as small tables, for the Solves tab and for `twistack review`.

use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use super::{Phrase, Text, group_digits, printable, t, wrap_words};
use crate::method::cases::Case;
use crate::method::session_review::{
    CrossColour, EASY_CROSS, Loss, MIN_CASE_SAMPLE, MIN_SAMPLE, Seconds, SessionReview, Trend,
};
use crate::settings::ColourScheme;
use crate::timing::{Id, Precision, Solve, SolveDatabase, format_time};

const NAME_WIDTH: usize = 16;
const COLUMN_WIDTH: usize = 8;
const PAGE_WIDTH: u16 = 76;

pub struct Section {
    pub title: String,
    /// The names of the columns, aligned with the rows.
    pub heading: String,
    pub rows: Vec<Row>,
    pub note: String,
}

pub struct Row {
    pub text: String,
    /// The length of the row's bar, as a fraction of the section's longest. It comes from the figure as it is printed,
    /// so that equal figures get equal bars.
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
    pub fn solve(self, database: &SolveDatabase) -> Option<&Solve> {
        match self {
            Link::Solve(id) => database.solve(id).map(|(_, solve)| solve),
            Link::Case(_) => None,
        }
    }
}

fn align_columns(name: &str, cells: impl IntoIterator<Item = String>) -> String {
    let space = |cell: &str, width: usize| " ".repeat(width.saturating_sub(cell.width()));
    let cells = cells.into_iter().map(|cell| format!(" {}{cell}", space(&cell, COLUMN_WIDTH - 1)));
    format!("{name}{}{}", space(name, NAME_WIDTH), cells.collect::<String>())
}

fn format_seconds(seconds: Seconds) -> String {
    let hundredths = (seconds.max(0.0) * 100.0).round() as u64;
    format_time(Duration::from_millis(hundredths * 10), Precision::Hundredths)
}

fn loss_row<T>(name: &str, loss: &Loss<T>, link: Option<Link>) -> Row {
    let [time, looking, lost] = [loss.time, loss.looking, loss.lost].map(format_seconds);
    let text = align_columns(name, [lost, time, looking, group_digits(loss.solves)]);
    Row { text, bar: (100.0 * loss.lost).round(), link }
}

impl Text {
    pub fn session_review(&self, review: &SessionReview, colours: ColourScheme) -> Vec<Section> {
        let sections = [
            self.stages_section(review),
            self.cases_section(review),
            self.cross_length_section(review),
            self.colours_section(review, colours),
            self.missed_section(review),
        ];
        sections.into_iter().flatten().collect()
    }

    /// Says how many solves were reviewed, and which cross colour the review assumes.
    pub fn session_review_summary(&self, review: &SessionReview, colours: ColourScheme) -> String {
        let colour = self.colour(review.cross.colour(), colours);
        let solves = t!(self, SessionReviewSolves, count = group_digits(review.solves));
        let about = match review.cross {
            _ if review.colours.is_none() && review.stages.is_empty() => {
                t!(self, SessionReviewTooFew, least = MIN_SAMPLE)
            }
            CrossColour::Given(_) => t!(self, SessionReviewCrossGiven, colour),
            CrossColour::Detected(_, count) => {
                t!(self, SessionReviewCrossSeen, colour, count = group_digits(count))
            }
            CrossColour::Assumed(_) => t!(self, SessionReviewCrossAssumed, colour),
        };
        format!("{solves} {about}")
    }

    /// Scales the rows' bars from raw values to fractions. `|` separates the heading's columns. `None` without rows.
    fn section(
        &self,
        title: Phrase,
        heading: Phrase,
        rows: impl Iterator<Item = Row>,
        note: String,
    ) -> Option<Section> {
        let mut rows: Vec<Row> = rows.collect();
        let largest = rows.iter().map(|row| row.bar).reduce(f64::max)?.max(f64::MIN_POSITIVE);
        for row in &mut rows {
            row.bar = row.bar.max(0.0) / largest;
        }
        let [title, heading] = [title, heading].map(|phrase| self.phrase(phrase));
        let mut names = heading.split('|').map(|name| name.trim().to_owned());
        Some(Section { title, heading: align_columns(&names.next()?, names), rows, note })
    }

    fn stages_section(&self, review: &SessionReview) -> Option<Section> {
        let rows = review.stages.iter().map(|loss| loss_row(&self.stage(loss.subject), loss, None));
        let note = t!(self, SessionReviewStagesNote);
        self.section(Phrase::SessionReviewStages, Phrase::SessionReviewStagesHeading, rows, note)
    }

    fn cases_section(&self, review: &SessionReview) -> Option<Section> {
        let rows = review
            .cases
            .iter()
            .map(|loss| loss_row(&loss.subject.to_string(), loss, Some(Link::Case(loss.subject))));
        let note = t!(self, SessionReviewCasesNote, least = MIN_CASE_SAMPLE);
        self.section(Phrase::SessionReviewCases, Phrase::SessionReviewCasesHeading, rows, note)
    }

    fn missed_section(&self, review: &SessionReview) -> Option<Section> {
        let rows = review.missed.iter().map(|solve| {
            let cells = [format_seconds(solve.usual), solve.cross_length.to_string()];
            let text = align_columns(&format_seconds(solve.time), cells);
            Row { text, bar: 0.0, link: Some(Link::Solve(solve.id)) }
        });
        let note = t!(self, SessionReviewMissedNote, moves = EASY_CROSS);
        self.section(Phrase::SessionReviewMissed, Phrase::SessionReviewMissedHeading, rows, note)
    }

    fn cross_length_section(&self, review: &SessionReview) -> Option<Section> {
        let rows = review.by_length.iter().map(|length| {
            let name = t!(self, MoveCount, moves = length.moves);
            let cells = [format_seconds(length.median), group_digits(length.solves)];
            Row {
                text: align_columns(&name, cells),
                bar: (100.0 * length.median).round(),
                link: None,
            }
        });
        let note = match review.trend {
            Some(Trend { solves, per_move, margin }) if per_move > margin => {
                let [seconds, margin] = [per_move, margin].map(|seconds| format!("{seconds:.2}"));
                t!(self, SessionReviewTrend, seconds, margin, count = group_digits(solves))
            }
            Some(trend) => t!(self, SessionReviewNoTrend, count = group_digits(trend.solves)),
            None => String::new(),
        };
        self.section(Phrase::SessionReviewLengths, Phrase::SessionReviewLengthsHeading, rows, note)
    }

    /// Compares the crosses on each colour, and what dual and full colour neutrality would give.
    fn colours_section(&self, review: &SessionReview, colours: ColourScheme) -> Option<Section> {
        let crosses = review.colours.as_ref()?;
        let name = |colour| self.colour(colour, colours);
        let base = review.cross.colour();
        let single = colours.listing_order().map(|face| (name(face), crosses.each[face.index()]));
        let dual = (format!("{}/{}", name(base), name(base.opposite())), crosses.with_opposite);
        let neutral = (t!(self, SessionReviewAnyColour), crosses.any);
        let rows = single.into_iter().chain([dual, neutral]).map(|(name, stats)| {
            let (length, percent) = (stats.mean_length, (100.0 * stats.easy_share).round());
            let cells = [format!("{length:.2}"), format!("{percent:.0}%")];
            Row { text: align_columns(&name, cells), bar: percent, link: None }
        });
        let count = group_digits(review.solves);
        let note = t!(self, SessionReviewColoursNote, moves = EASY_CROSS, count);
        self.section(Phrase::SessionReviewColours, Phrase::SessionReviewColoursHeading, rows, note)
    }

    /// Formats the whole review as plain text, including the scrambles that are worth another try.
    pub fn session_review_page(
        &self,
        review: &SessionReview,
        colours: ColourScheme,
        database: &SolveDatabase,
    ) -> String {
        let mut lines = vec![self.session_review_summary(review, colours)];
        for Section { title, heading, rows, note } in self.session_review(review, colours) {
            lines.extend([String::new(), title, format!("  {heading}")]);
            for Row { text: line, link, .. } in rows {
                let solve = link.and_then(|link| link.solve(database));
                let scramble = solve.map(|solve| printable(&solve.scramble)).unwrap_or_default();
                lines.push(format!("  {line}   {scramble}").trim_end().into());
            }
            let note = wrap_words(note.split_whitespace(), PAGE_WIDTH);
            lines.extend(note.map(|line| format!("  {line}")));
        }
        lines.join("\n")
    }
}
