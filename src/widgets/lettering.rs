//! One line of large text in a real typeface, for terminals that show pixels.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::figure;
use super::screen::Screen;
use crate::picture::{Label, Length, Scene, has_glyphs};

/// Whether the text can be drawn. The built-in typeface has no Hangul, and a slow connection no time for a changing image.
pub fn is_available(text: &str, screen: &Screen) -> bool {
    screen.theme.render_target.is_pixels() && screen.ctx.has_fast_connection() && has_glyphs(text)
}

/// Draws the text in the middle of the area, as large as fits. It is no larger than `min_chars` characters would be,
/// so that a text that changes keeps its size.
pub fn draw(text: &str, min_chars: usize, style: Style, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let mut scene = Scene::new(figure::size_in_cell_widths(area, theme));
    let chars = text.chars().count().max(min_chars) as Length;
    let size = (0.94 * scene.size.x / (chars * Label::width(" ", 1.0))).min(0.9 * scene.size.y);
    let label = Label::new(text, scene.size / 2.0, size, theme.paint(style));
    scene.add_label(if style.add_modifier.contains(Modifier::BOLD) { label.bold() } else { label });
    figure::show_drawing(scene, screen, area);
}
