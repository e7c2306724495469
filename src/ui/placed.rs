//! What a frame put where, for whoever has to know after it is drawn.

use ratatui::layout::{Position, Rect};

use crate::app::Click;

/// What a picture is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Net,
    Solid,
    Pegs,
    Chart,
}

/// In both lists, later ones lie on top.
#[derive(Clone, Debug, Default)]
pub struct Placed {
    pub regions: Vec<(Rect, Click)>,
    pub pictures: Vec<(Rect, Subject)>,
}

impl Placed {
    pub fn click_at(&self, position: Position) -> Option<Click> {
        self.regions.iter().rfind(|(area, _)| area.contains(position)).map(|(_, click)| *click)
    }

    /// How many pictures of this subject can be seen.
    pub fn count(&self, subject: Subject) -> usize {
        self.pictures.iter().filter(|(area, of)| *of == subject && !area.is_empty()).count()
    }
}
