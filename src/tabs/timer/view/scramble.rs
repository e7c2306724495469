//! Draws the scramble in aligned groups of moves, and as large as there is room for.

use std::cmp::Ordering;
use std::num::NonZeroUsize;

use glam::{IVec2, Vec2};
use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::components::attempt::ScrambleOrigin;
use crate::components::smart_cube::ScrambleGuide;
use crate::components::smart_cube::view::{guide_note, hold_note};
use crate::context::ScrambleRequest;
use crate::context::input::Action;
use crate::event::CaseChoice;
use crate::method::hold::Hold;
use crate::picture::{Label, RenderTarget, Scene};
use crate::puzzle::{MEGAMINX_ROW, Moves, Puzzle};
use crate::settings::ScrambleSize;
use crate::tabs::timer::TimerTab;
use crate::text::{printable, t, wrap_words};
use crate::widgets::block_font::{self, BlockText};
use crate::widgets::{Cells, Screen, figure, split_top, wrap_lines};

/// The rows that one line of the largest letters takes.
const LARGE_LINE_ROWS: Cells = 3;
/// The size of the pixel font, in cell widths, for each row that a line takes.
const FONT_SIZE_PER_ROW: f32 = 1.5;

pub struct ScrambleBanner {
    /// `None` if there are no moves, or if they do not fit in columns.
    grid: Option<MoveGrid>,
    /// The text under the grid.
    lines: Vec<Line<'static>>,
    /// How many of the moves have been made on a smart cube.
    done: Option<usize>,
}

/// How many rows the scramble may take in plain text, and how many spaced out or in large letters.
#[derive(Clone, Copy)]
pub struct MaxRows {
    pub plain: Cells,
    pub large: Cells,
}

/// Moves in columns, with a wider gap between groups.
struct MoveGrid {
    words: Vec<String>,
    style: GridStyle,
    words_per_line: usize,
}

/// The widths are in cells.
#[derive(Clone, Copy)]
struct GridStyle {
    font: Font,
    column_width: f32,
    group_size: usize,
    group_gap: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Font {
    Plain,
    /// Plain text with wider columns, and a blank row above each line.
    Spaced,
    /// Letters of half blocks, for a large scramble in a terminal without pixels.
    Blocks,
    Pixels {
        rows: Cells,
    },
}

impl MoveGrid {
    /// The grid with the largest font that fits.
    fn largest(
        moves: &Moves,
        puzzle: Puzzle,
        screen: &Screen,
        width: Cells,
        max_rows: MaxRows,
    ) -> Option<MoveGrid> {
        // A Square-1 slash stays with the turn before it.
        let joined = moves.to_string().replace(" /", "_/");
        let words: Vec<String> = joined.split(' ').map(|word| word.replace('_', " ")).collect();
        let group_size = match puzzle {
            Puzzle::MEGAMINX => MEGAMINX_ROW,
            Puzzle::Clock => 5,
            Puzzle::Square1 => 1,
            Puzzle::Cube(_) | Puzzle::Polyhedral(_) => 4,
        };
        let style =
            |font, column_width, group_gap| GridStyle { font, column_width, group_size, group_gap };
        let column_chars = (words.iter().map(String::len).max()? + 1) as f32;
        let mut styles = Vec::new();
        let size = screen.ctx.settings.scramble_size;
        let pixel_rows: &[Cells] = match size {
            _ if screen.theme.render_target == RenderTarget::Cells => &[],
            ScrambleSize::Small => &[],
            ScrambleSize::Auto => &[LARGE_LINE_ROWS, 2],
            ScrambleSize::Large => &[5, 4, LARGE_LINE_ROWS, 2],
        };
        for &rows in pixel_rows {
            let advance = Label::width(" ", FONT_SIZE_PER_ROW * f32::from(rows));
            styles.push(style(Font::Pixels { rows }, column_chars * advance, advance));
        }
        if size == ScrambleSize::Large && pixel_rows.is_empty() && !screen.theme.is_ascii {
            let widths: Option<Vec<_>> = words.iter().map(|word| block_font::width(word)).collect();
            let widest = widths.into_iter().flatten().max();
            // The narrow gap is for a window in which the wide one does not fit.
            for width in widest.into_iter().flat_map(|widest| [widest + 5, widest + 2]) {
                styles.push(GridStyle { group_size: 1, ..style(Font::Blocks, width as f32, 0.0) });
            }
        }
        if size != ScrambleSize::Small {
            styles.push(style(Font::Spaced, column_chars + 1.0, 3.0));
        }
        styles.push(style(Font::Plain, column_chars, 2.0));
        styles.push(GridStyle { group_size: 1, ..style(Font::Plain, column_chars, 0.0) });
        let mut grids = styles.into_iter().filter_map(|style| MoveGrid::new(&words, style, width));
        grids.find(|grid| {
            grid.rows() <= if grid.is_plain() { max_rows.plain } else { max_rows.large }
        })
    }

    /// Spreads whole groups evenly over as few lines as possible. `None` if not even one group fits in `width`.
    fn new(words: &[String], style: GridStyle, width: Cells) -> Option<MoveGrid> {
        let GridStyle { column_width, group_size, group_gap, .. } = style;
        let group_width = column_width * group_size as f32 + group_gap;
        let max_groups = ((f32::from(width) + group_gap + 1.0) / group_width) as usize;
        // Each row of a Megaminx scramble gets a line of its own.
        let max_groups = if group_size == MEGAMINX_ROW { max_groups.min(1) } else { max_groups };
        let groups = words.len().div_ceil(group_size);
        let lines = groups.div_ceil(NonZeroUsize::new(max_groups)?.get());
        let words_per_line = groups.div_ceil(lines.max(1)).max(1) * group_size;
        Some(MoveGrid { words: words.into(), style, words_per_line })
    }

    fn is_plain(&self) -> bool {
        self.style.font == Font::Plain
    }

    fn rows(&self) -> Cells {
        let lines = self.words.len().div_ceil(self.words_per_line).min(Cells::MAX.into()) as Cells;
        lines.saturating_mul(match self.style.font {
            Font::Plain => 1,
            Font::Spaced => 2,
            Font::Blocks => LARGE_LINE_ROWS,
            Font::Pixels { rows } => rows,
        })
    }

    /// Each word with its left edge and its line, when the grid is centred in `width`.
    fn positions(&self, width: Cells) -> impl Iterator<Item = (&str, f32, Cells)> {
        let GridStyle { column_width, group_size, group_gap, .. } = self.style;
        let per_line = self.words_per_line;
        let x = move |column: usize| {
            column as f32 * column_width + (column / group_size) as f32 * group_gap
        };
        let used = x(per_line.min(self.words.len()) - 1) + column_width - 1.0;
        let margin = ((f32::from(width) - used) / 2.0).max(0.0).floor();
        self.words.iter().enumerate().map(move |(index, word)| {
            (word.as_str(), margin + x(index % per_line), (index / per_line) as Cells)
        })
    }

    /// Moves that are `done` are dim, and the next one stands out.
    fn draw(&self, done: Option<usize>, screen: &mut Screen, area: Rect) {
        let theme = screen.theme;
        let style = |index: usize| match done.map(|done| index.cmp(&done)) {
            Some(Ordering::Less) => theme.muted,
            Some(Ordering::Equal) => theme.accent.bold().underlined(),
            Some(Ordering::Greater) | None => Style::new().bold(),
        };
        let positions = self.positions(area.width).zip((0..).map(style));
        match self.style.font {
            Font::Plain | Font::Spaced => {
                for ((word, x, line), style) in positions {
                    let y = if self.is_plain() { line } else { 2 * line + 1 };
                    screen.text_at(word, style, x as i32, y.into(), area);
                }
            }
            Font::Blocks => {
                let line_height = i32::from(2 * LARGE_LINE_ROWS);
                for (style, alike) in &positions.chunk_by(|(_, style)| *style) {
                    let words = alike.map(|((word, x, line), _)| {
                        (word, IVec2::new(x as i32, i32::from(line) * line_height + 1))
                    });
                    let colour = theme.colour(theme.paint(style));
                    screen.render(BlockText { words, scale: 1, colour, theme }, area);
                }
            }
            Font::Pixels { rows } => {
                let size = FONT_SIZE_PER_ROW * f32::from(rows);
                let mut scene = Scene::new(figure::size_in_cell_widths(area, theme));
                for ((word, x, line), style) in positions {
                    let start =
                        Vec2::new(x, (f32::from(line) + 0.5) * f32::from(rows) * theme.cell_size.y);
                    scene.add_label(
                        Label::left_aligned(word, start, size, theme.paint(style)).bold(),
                    );
                }
                figure::show_drawing(scene, screen, area);
            }
        }
    }
}

impl ScrambleBanner {
    pub fn new(tab: &TimerTab, screen: &Screen, width: Cells, mut max_rows: MaxRows) -> Self {
        let Screen { text, theme, ctx, .. } = *screen;
        let note = [
            (origin_note(tab, screen), Style::new()),
            (training_note(tab, screen), theme.muted),
            smart_note(tab, screen),
        ];
        let note = note.map(|(note, style)| wrap_lines(&note, style, width)).concat();
        max_rows.plain = max_rows.plain.saturating_sub(note.len() as Cells).max(1);
        if tab.hides_scramble(ctx) {
            let hidden = wrap_lines(&t!(text, ScrambleIsHidden), theme.muted, width);
            return ScrambleBanner { grid: None, lines: [hidden, note].concat(), done: None };
        }
        let guide = tab.smart.guide.as_ref();
        let other_moves = guide.and_then(ScrambleGuide::other_moves).cloned().map(Moves::from);
        let (moves, puzzle) =
            (other_moves.as_ref().or(tab.scramble_moves(ctx)), tab.event().puzzle());
        let grid =
            moves.and_then(|moves| MoveGrid::largest(moves, puzzle, screen, width, max_rows));
        let unparsed = || tab.scrambles.current().map(|scramble| printable(&scramble.text));

        let mut lines = match (&grid, moves.map(Moves::to_string).or_else(unparsed)) {
            (Some(_), _) => Vec::new(),
            (None, Some(scramble)) => wrap_scramble(&scramble, screen, width, max_rows.plain),
            (_, None) if !tab.has_scrambles(ctx) => {
                let kind = printable(&tab.session_info(ctx).scramble_type.0);
                wrap_lines(&t!(text, NoScramblesOfType, kind), Style::new(), width)
            }
            (_, None) if tab.has_scramble_failed(ctx) => {
                vec![Line::styled(t!(text, ScrambleFailed), theme.bad)]
            }
            (_, None) => vec![Line::styled(t!(text, Thinking), theme.muted)],
        };
        lines.extend(note);
        ScrambleBanner { grid, lines, done: guide.and_then(ScrambleGuide::moves_done) }
    }

    /// At least two rows, which is what most scrambles need, so that the panes below stay where they are.
    pub fn rows(&self) -> Cells {
        self.grid_rows().saturating_add(self.lines.len().min(Cells::MAX.into()) as Cells).max(2)
    }

    /// The rows of the note under a scramble that is in columns.
    pub fn note_rows(&self) -> Cells {
        self.grid.as_ref().map_or(0, |_| self.lines.len() as Cells)
    }

    fn grid_rows(&self) -> Cells {
        self.grid.as_ref().map_or(0, MoveGrid::rows)
    }

    pub fn draw(self, screen: &mut Screen, area: Rect) {
        let (above, below) = split_top(area, self.grid_rows());
        screen.lines(self.lines.into_iter().map(Line::centered), below);
        if let Some(grid) = self.grid {
            grid.draw(self.done, screen, above);
        }
    }
}

/// If the scramble needs more than `max_rows`, the last row says how to see all of it.
fn wrap_scramble(
    scramble: &str,
    screen: &Screen,
    width: Cells,
    max_rows: Cells,
) -> Vec<Line<'static>> {
    let Screen { text, theme, ctx, .. } = *screen;
    let bold = |line| Line::styled(line, Style::new().bold());
    let mut wrapped = wrap_words(scramble.split(' '), width);
    let mut lines: Vec<Line> = wrapped.by_ref().take(max_rows.into()).map(bold).collect();
    if let (Some(_), Some(last)) = (wrapped.next(), lines.last_mut()) {
        let key = ctx.keymap.label(Action::ShowScramble);
        *last = Line::styled(t!(text, ScrambleTruncated, key), theme.accent);
    }
    lines
}

/// Says where the scramble is from, or which multi-blind cube it is for. Empty for an ordinary generated scramble.
fn origin_note(tab: &TimerTab, screen: &Screen) -> String {
    let text = screen.text;
    let kind = tab.session_info(screen.ctx).scramble_type;
    match tab.scrambles.current().map(|scramble| (scramble.origin, scramble.cubes.len())) {
        Some((_, count @ 2..)) => {
            t!(text, CubeOf, number = tab.scrambles.cube_shown + 1, count)
        }
        Some((ScrambleOrigin::Pasted { number, total }, _)) => {
            t!(text, PastedOf, number, count = total)
        }
        Some((ScrambleOrigin::Practice, _)) => t!(text, PracticeMark),
        Some((ScrambleOrigin::Generated, _)) | None if kind.uses_standard_scrambles() => {
            t!(text, FallbackScrambles, kind = printable(&kind.0))
        }
        Some((ScrambleOrigin::Generated | ScrambleOrigin::Challenge(_), _)) | None => String::new(),
    }
}

/// What to do with the smart cube, if one times the session. The line is always there, so that the panes do not jump.
fn smart_note(tab: &TimerTab, screen: &Screen) -> (String, Style) {
    let Screen { text, theme, ctx, .. } = *screen;
    match &tab.smart.guide {
        None => Default::default(),
        Some(_) if tab.attempt.is_running() => (t!(text, SmartSolving), theme.muted),
        Some(_) if tab.is_scrambled() && tab.event().is_blindfolded => {
            (t!(text, SmartReadyBlind, key = ctx.keymap.label(Action::Primary)), theme.good)
        }
        Some(_) if tab.is_scrambled() => (t!(text, SmartReady), theme.good),
        Some(guide) => guide_note(guide, screen),
    }
}

/// How to hold the cube for a training scramble, and the cases that have been chosen.
fn training_note(tab: &TimerTab, screen: &Screen) -> String {
    let Screen { text, ctx, .. } = *screen;
    let ScrambleRequest { scramble_type, cases } = tab.scramble_request(ctx);
    let rotation = ctx.starting_rotation(scramble_type).to_sequence();
    let held = (scramble_type.is_held_white_down && tab.smart.guide.is_none())
        .then(|| hold_note(Hold::STANDARD.after_all(&rotation), screen));
    let table = scramble_type.case_table().filter(|_| cases != CaseChoice::default());
    held.into_iter().chain(table.map(|table| text.case_choice(table, &cases))).join(" · ")
}
