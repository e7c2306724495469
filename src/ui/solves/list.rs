//! A session's solves, newest first.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::text::{printable, t};
use crate::timing::{AO5, AO12, Centis, Event, Penalty, Scoring, Session, written};
use crate::ui::screen::{Screen, split_top};

/// Narrower than this, a comment is only marked.
const WIDTH_FOR_COMMENTS: u16 = 46;

pub fn draw(session: &Session, cursor: usize, screen: &mut Screen, area: Rect) {
    let text = screen.text;
    let theme = screen.theme;
    let summary = session.summary();
    let title =
        format!("{} · {}", printable(&session.info.name), printable(&session.info.puzzle.0));
    let (heading, body) = split_top(screen.pane(&title, area), 1);
    let records = &screen.shell.records;
    if let Some(trouble) = &records.load_trouble {
        screen.pane_note(&text.trouble(trouble), area);
    }
    let digits = summary.rows.len().to_string().len() + 1;
    screen.line(
        Line::styled(
            format!("{:>digits$}{:>10} {:>8}{:>8}", "#", "", AO5.name, AO12.name),
            theme.muted,
        ),
        heading,
    );
    screen.label(&t!(text, Time), theme.muted, digits as i32 + 5, 0, heading);

    let scoring = session.info.puzzle.event().map_or(Scoring::Time, Event::scoring);
    let page = usize::from(body.height);
    let first = cursor.saturating_sub(page / 2).min(summary.rows.len().saturating_sub(page));
    let lines = summary.rows.iter().enumerate().rev().enumerate().skip(first).take(page).map(
        |(from_newest, (place, &(index, counted)))| {
            let solve = &session.all[index].0;
            let time = match scoring {
                _ if solve.penalty == Penalty::Dnf => "DNF".into(),
                Scoring::Time => written(solve.time(), solve.penalty),
                Scoring::Moves => solve.time().as_secs().to_string(),
            };
            let [short, long] = [AO5, AO12].map(|window| {
                summary
                    .stats
                    .average_after(counted, window)
                    .map_or("-".into(), |average| average.to_string())
            });
            let averages = if solve.practice.is_some() {
                format!("   {}", t!(text, PracticeMark))
            } else {
                format!("{short:>8}{long:>8}")
            };
            let mark = if solve.comment.is_empty() { ' ' } else { '*' };
            let comment = if area.width >= WIDTH_FOR_COMMENTS {
                printable(&solve.comment)
            } else {
                String::new()
            };
            let style = match solve.practice {
                _ if from_newest == cursor => theme.selected,
                Some(_) => theme.muted,
                None if solve.penalty == Penalty::Dnf => theme.bad,
                None if Some(Centis::of(solve)) == summary.stats.rolling[0].best => {
                    theme.good.bold()
                }
                None => Style::new(),
            };
            Line::styled(
                format!("{:>digits$}{time:>10}{mark}{averages}  {comment}", place + 1),
                style,
            )
        },
    );
    screen.lines(lines, body);
}
