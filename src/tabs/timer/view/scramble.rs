//! The scramble, in aligned groups and as large as there is room for.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::components::attempt::ScrambleOrigin;
use crate::context::input::Action;
use crate::picture::{Label, RenderTarget, Scene};
use crate::puzzle::{MEGAMINX_ROW, Moves, Puzzle};
use crate::tabs::timer::TimerTab;
use crate::text::{printable, t, wrap_words};
use crate::widgets::{
    Cells, Figure, Screen, Subject, block_font, figure, pen, split_bottom, split_top, wrap_lines,
};

/// Of a line of large letters.
const LARGE_ROWS: Cells = 3;
/// The height of letters in pixels, in widths of a cell, for each row that their line takes.
const EM_A_ROW: f32 = 1.5;

/// Moves in columns, with a wider gap between groups. Widths are in cells.
struct Grid {
    words: Vec<String>,
    pitch: f32,
    group: usize,
    gap: f32,
    per_line: usize,
}

enum Size {
    Plain,
    Blocks,
    /// With the rows that a line takes.
    Pixels(Cells),
}

pub struct Banner {
    grid: Option<(Grid, Size)>,
    /// Under the grid.
    lines: Vec<Line<'static>>,
}

/// A slash stays with the turn before it.
fn words(moves: &Moves) -> Vec<String> {
    moves.to_string().replace(" /", "_/").split(' ').map(|word| word.replace('_', " ")).collect()
}

impl Grid {
    /// As few lines as hold whole groups, and about equally long. `None` if not one group fits.
    fn new(words: &[String], [pitch, gap]: [f32; 2], group: usize, width: Cells) -> Option<Grid> {
        let most = ((f32::from(width) + gap + 1.0) / (pitch * group as f32 + gap)) as usize;
        // A Megaminx's rows are read one under another.
        let most = if group == MEGAMINX_ROW { most.min(1) } else { most };
        let groups = words.len().div_ceil(group);
        let lines = groups.div_ceil(std::num::NonZeroUsize::new(most)?.get());
        Some(Grid {
            words: words.into(),
            pitch,
            group,
            gap,
            per_line: groups.div_ceil(lines.max(1)).max(1) * group,
        })
    }

    fn lines(&self) -> Cells {
        self.words.len().div_ceil(self.per_line).min(Cells::MAX.into()) as Cells
    }

    /// Each word with its left end and its line, for a grid in the middle of this width.
    fn places(&self, width: Cells) -> impl Iterator<Item = (&str, f32, Cells)> {
        let x =
            |column: usize| column as f32 * self.pitch + (column / self.group) as f32 * self.gap;
        let used = x(self.per_line.min(self.words.len()) - 1) + self.pitch - 1.0;
        let margin = ((f32::from(width) - used) / 2.0).max(0.0).floor();
        let words = self.words.iter().enumerate();
        words.map(move |(place, word)| {
            (word.as_str(), margin + x(place % self.per_line), (place / self.per_line) as Cells)
        })
    }
}

impl Size {
    fn rows_a_line(&self) -> Cells {
        match self {
            Size::Plain => 1,
            Size::Blocks => LARGE_ROWS,
            Size::Pixels(rows) => *rows,
        }
    }
}

/// The largest that keeps to its rows: `large_rows` for large letters, and `rows` for plain ones.
fn fitted(
    moves: &Moves,
    puzzle: Puzzle,
    screen: &Screen,
    width: Cells,
    [rows, large_rows]: [Cells; 2],
) -> Option<(Grid, Size)> {
    let words = words(moves);
    let group = match puzzle {
        Puzzle::MEGAMINX => MEGAMINX_ROW,
        Puzzle::Clock => 5,
        Puzzle::Square1 => 1,
        Puzzle::Cube(_) | Puzzle::Polyhedral(_) => 4,
    };
    let longest = (words.iter().map(String::len).max()? + 1) as f32;
    let mut sizes = Vec::new();
    if screen.theme.grain == RenderTarget::Pixels {
        let advance = |rows: Cells| Label::width(" ", EM_A_ROW * f32::from(rows));
        sizes.extend(
            [LARGE_ROWS, 2]
                .map(|rows| ([longest * advance(rows), advance(rows)], Size::Pixels(rows))),
        );
    } else if !screen.theme.is_ascii {
        let widest = words.iter().map(|word| block_font::width(word)).collect::<Option<Vec<_>>>();
        sizes.extend(
            widest
                .and_then(|widths| widths.into_iter().max())
                .map(|widest| ([widest as f32 + 3.0, 4.0], Size::Blocks)),
        );
    }
    let large = sizes
        .into_iter()
        .filter_map(|(measures, size)| Some((Grid::new(&words, measures, group, width)?, size)));
    let mut large =
        large.filter(|(grid, size)| grid.lines().saturating_mul(size.rows_a_line()) <= large_rows);
    let plain = [([longest, 2.0], group), ([longest, 0.0], 1)];
    let mut plain =
        plain.into_iter().filter_map(|(measures, group)| Grid::new(&words, measures, group, width));
    large.next().or_else(|| Some((plain.find(|grid| grid.lines() <= rows)?, Size::Plain)))
}

impl Banner {
    pub fn new(
        tab: &TimerTab,
        screen: &Screen,
        width: Cells,
        rows: Cells,
        large_rows: Cells,
    ) -> Banner {
        let text = screen.text;
        let theme = screen.theme;
        let ctx = screen.ctx;
        let notes = notes(tab, screen, width);
        let rows = rows.saturating_sub(notes.len() as Cells).max(1);
        if tab.hides_scramble(ctx) {
            let hidden = wrap_lines(&t!(text, ScrambleIsHidden), theme.muted, width);
            return Banner { grid: None, lines: [hidden, notes].concat() };
        }
        let moves = tab.moves(ctx);
        let grid = moves.and_then(|moves| {
            fitted(moves, tab.event().puzzle(), screen, width, [rows, large_rows])
        });
        let written = moves
            .map(Moves::to_string)
            .or_else(|| tab.scrambles.current().map(|it| printable(&it.text)));

        let mut lines = match (&grid, written) {
            (Some((_, Size::Plain)), _) => Vec::new(),
            // Large letters cannot be selected, or read aloud.
            (Some(_), Some(written)) => {
                wrap_lines(&written, theme.muted, width).into_iter().take(2).collect()
            }
            (None, Some(written)) => {
                let mut rest = wrap_words(written.split(' '), width)
                    .map(|line| Line::styled(line, Style::new().bold()));
                let mut lines: Vec<Line> = rest.by_ref().take(rows.into()).collect();
                if let (Some(_), Some(last)) = (rest.next(), lines.last_mut()) {
                    *last = Line::styled(
                        t!(text, ScrambleTruncated, key = ctx.keymap.label(Action::ShowScramble)),
                        theme.accent,
                    );
                }
                lines
            }
            (_, None) if !tab.has_scrambles(ctx) => wrap_lines(
                &t!(text, NoScramblesOfType, kind = printable(&tab.info(ctx).scramble_type.0)),
                theme.warning,
                width,
            ),
            (_, None) if ctx.scramble_queue.has_failed(tab.event()) => {
                vec![Line::styled(t!(text, ScrambleFailed), theme.bad)]
            }
            (_, None) => vec![Line::styled(t!(text, Thinking), theme.muted)],
        };
        lines.extend(notes);
        Banner { grid, lines }
    }

    /// At least two, which most scrambles need, so that the panes stay where they are.
    pub fn rows(&self) -> Cells {
        let grid = self
            .grid
            .as_ref()
            .map_or(0, |(grid, size)| grid.lines().saturating_mul(size.rows_a_line()));
        grid.saturating_add(self.lines.len().min(Cells::MAX.into()) as Cells).max(2)
    }

    pub fn draw(self, screen: &mut Screen, area: Rect) {
        let (own, below) = match &self.grid {
            Some((grid, size)) => split_top(area, grid.lines() * size.rows_a_line()),
            None => split_bottom(area, area.height),
        };
        screen.lines(self.lines.into_iter().map(Line::centered), below);
        let Some((grid, size)) = self.grid else { return };
        let places = grid.places(own.width);
        match size {
            Size::Plain => {
                for (word, x, line) in places {
                    screen.label(word, Style::new().bold(), x as i32, line.into(), own);
                }
            }
            Size::Blocks => {
                let top = |line| i32::from(2 * LARGE_ROWS * line) + 1;
                let words = places.map(|(word, x, line)| (word, IVec2::new(x as i32, top(line))));
                let (theme, colour) = (screen.theme, pen(screen.theme.accent));
                screen.render(block_font::BlockText { words, scale: 1, colour, theme }, own);
            }
            Size::Pixels(rows) => {
                let theme = screen.theme;
                let mut scene = Scene::new(figure::room(own, theme));
                for (word, x, line) in places {
                    let start =
                        Vec2::new(x, (f32::from(line) + 0.5) * f32::from(rows) * theme.cell.y);
                    scene.add_label(
                        Label::left_aligned(
                            word,
                            start,
                            EM_A_ROW * f32::from(rows),
                            theme.inks.text,
                        )
                        .bold(),
                    );
                }
                let placing = figure::scaled(scene.size, own, theme);
                screen.layout.figures.push(Figure::new(
                    scene,
                    placing,
                    own,
                    Subject::Drawing,
                    theme,
                ));
            }
        }
    }
}

/// Where the scramble is from, if not simply from the deck.
fn notes(tab: &TimerTab, screen: &Screen, width: Cells) -> Vec<Line<'static>> {
    let text = screen.text;
    let kind = tab.info(screen.ctx).scramble_type;
    let current = tab.scrambles.current();
    let note = match current.map(|scramble| (scramble.origin, scramble.cubes.len())) {
        Some((_, count @ 2..)) => {
            t!(text, CubeOf, number = tab.scrambles.cube_shown + 1, count = count)
        }
        Some((ScrambleOrigin::Pasted { number, of }, _)) => {
            t!(text, PastedOf, number = number, count = of)
        }
        Some((ScrambleOrigin::Practice, _)) => t!(text, PracticeMark),
        Some((ScrambleOrigin::Generated, _)) | None if kind.has_stand_in() => {
            t!(text, FallbackScrambles, kind = printable(&kind.0))
        }
        Some((ScrambleOrigin::Generated, _)) | None => String::new(),
    };
    wrap_lines(&note, screen.theme.warning, width)
}
