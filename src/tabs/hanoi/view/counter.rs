//! The move's number in binary: the bit that turns on is the disk that moves.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::hanoi::Rules;
use crate::tabs::hanoi::Watch;
use crate::text::t;
use crate::widgets::{Cells, Screen, pad_to_width, wrap_lines};

const LABEL_WIDTH: usize = 9;

/// Nothing under rules that have no such counter. Of a tall tower it shows the digits around the one that matters.
pub fn lines(watch: &Watch, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let theme = screen.theme;
    let (base, about) = match watch.solution.rules() {
        Rules::CLASSIC => (2, t!(text, CounterBinary)),
        Rules::ADJACENT => (3, t!(text, CounterTernary)),
        _no_counter => return Vec::new(),
    };
    let disks = usize::from(watch.solution.disks().get());
    let mut digits = watch.moment.moves_made().to_radix_le(base);
    digits.resize(disks, 0);
    let raised = digits.iter().position(|digit| *digit > 0);
    let column = disks.to_string().len() + 1;
    let shown = (usize::from(width).saturating_sub(LABEL_WIDTH) / column).clamp(1, disks);
    let lowest = (raised.unwrap_or_default() + 1).saturating_sub(shown);
    let row = |label: String, plain: Style, value: &dyn Fn(usize) -> usize| {
        let cells = (lowest..lowest + shown).rev().flat_map(|place| {
            let style = if Some(place) == raised { theme.selected } else { plain };
            [Span::from(" "), Span::styled(format!("{:>1$}", value(place), column - 1), style)]
        });
        Line::from_iter(
            [Span::styled(pad_to_width(&label, LABEL_WIDTH), theme.muted)].into_iter().chain(cells),
        )
    };
    let mut lines = vec![
        row(t!(text, CounterMove), Style::new().bold(), &|place| digits[place].into()),
        row(t!(text, CounterDisk), theme.muted, &|place| place + 1),
    ];
    lines.extend(wrap_lines(&about, theme.muted, width));
    lines.push(Line::default());
    lines
}
