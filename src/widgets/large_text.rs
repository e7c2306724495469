//! One line of large text in a real typeface, for terminals that show pixels.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::figure;
use super::screen::Screen;
use crate::picture::{Label, Scene, Typeface};

const TYPEFACE: Typeface = Typeface::Proportional;

/// Whether the terminal shows pixels, and the built-in fonts have every character.
pub fn is_available(text: &str, screen: &Screen) -> bool {
    screen.theme.render_target.is_pixels() && TYPEFACE.has_glyphs(text)
}

/// Draws the text in the middle of the area, as large as fits. It gets the room of at least `min_width` ems, so that a
/// text that changes keeps its size.
pub fn draw(text: &str, min_width: f32, style: Style, screen: &mut Screen, area: Rect) {
    let theme = screen.theme;
    let mut scene = Scene::new(figure::size_in_cell_widths(area, theme));
    let size = (0.94 * scene.size.x / TYPEFACE.width(text).max(min_width)).min(0.8 * scene.size.y);
    let label = Label::new(text, scene.size / 2.0, size, theme.paint(style)).bold();
    scene.add_label(Label { typeface: TYPEFACE, ..label });
    figure::show_drawing(scene, screen, area);
}
