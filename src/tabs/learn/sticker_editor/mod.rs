//! The sticker editor, in which the user enters a real cube's colours on a net, by typing or by clicking.

mod suspects;
mod typing;

use glam::IVec2;
use itertools::Itertools;

use self::typing::{Typing, entry_order};
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank};
use crate::context::{Context, Tone};
use crate::cube::geometry::net_position;
use crate::cube::{Cube, Face, LegalCube, Size, StateError, Sticker};
use crate::method::{Colour, Method};
use crate::settings::Key;
use crate::text::{Phrase, t};

/// Each sticker's colour, indexed by `Sticker::index`. `None` is a blank sticker.
type Stickers = Vec<Option<Colour>>;

#[derive(Debug)]
pub struct StickerEditor {
    pub size: Size,
    pub stickers: Stickers,
    pub cursor: Sticker,
    /// The colour that a click paints with, which is the one last picked or typed.
    pub brush: Colour,
    /// The cube, or why it is impossible. `None` while a sticker is blank. An error names colours by their home faces.
    pub checked: Option<Result<Cube, StateError>>,
    /// The method of the lesson that Enter starts.
    pub method: Method,
    /// The letters typed since the last command of another kind.
    typing: Option<Typing>,
}

#[derive(Clone, Copy, Debug)]
pub enum EditorCommand {
    MoveTo(Sticker),
    SelectBrush(Colour),
    Type(Colour),
    /// Takes back the last typed letter.
    UndoLetter,
    Paint(Sticker, Colour),
    Clear(Sticker),
    ClearAll,
}

fn is_centre(sticker: Sticker, size: Size) -> bool {
    size == Size::THREE && sticker.index() % 9 == 4
}

/// A sticker's column and row on the net.
fn net_cell(sticker: Sticker, size: Size) -> IVec2 {
    let side = i32::from(size.layers());
    let index = i32::from(sticker.0) % (side * side);
    side * net_position(sticker.face(size)) + IVec2::new(index % side, index / side)
}

impl StickerEditor {
    pub fn blank(size: Size) -> StickerEditor {
        let centre_colour = |sticker: Sticker| is_centre(sticker, size).then(|| sticker.face(size));
        let stickers = Sticker::all(size).map(centre_colour).collect();
        let method = if Method::Beginner.supports(size) { Method::Beginner } else { Method::Short };
        let cursor = Sticker::at(size, Face::F, 0, 0);
        StickerEditor {
            size,
            stickers,
            cursor,
            brush: Face::U,
            checked: None,
            method,
            typing: None,
        }
    }

    /// Returns `None` if the number of stickers is wrong for the size, or if a centre is blank.
    pub fn from_stickers(size: Size, stickers: Stickers, method: Method) -> Option<StickerEditor> {
        let mut centres = Sticker::all(size).filter(|&sticker| is_centre(sticker, size));
        let is_valid = stickers.len() == Sticker::all(size).count()
            && centres.all(|centre| stickers[centre.index()].is_some());
        let mut editor =
            is_valid.then(|| StickerEditor { stickers, method, ..StickerEditor::blank(size) })?;
        // If a centre comes just before the first blank, the user may not have typed it yet.
        let blank = editor.first_blank();
        let before = entry_order(size).take_while(|&sticker| Some(sticker) != blank).last();
        let centre = before.filter(|&sticker| is_centre(sticker, size));
        editor.cursor = centre.or(blank).unwrap_or(editor.cursor);
        editor.check();
        Some(editor)
    }

    pub fn from_cube(cube: &Cube, method: Method) -> StickerEditor {
        let size = cube.size();
        let stickers = Sticker::all(size).map(|sticker| Some(cube.sticker(sticker))).collect();
        StickerEditor::from_stickers(size, stickers, method)
            .unwrap_or_else(|| StickerEditor::blank(size))
    }

    /// The cube as entered so far. A blank sticker gets the colour that it has on a solved cube.
    pub fn cube(&self) -> Cube {
        let colour = |sticker| self.colour(sticker).unwrap_or(sticker.face(self.size));
        Cube::from_stickers(self.size, Sticker::all(self.size).map(colour))
    }

    pub fn colour(&self, sticker: Sticker) -> Option<Colour> {
        self.stickers[sticker.index()]
    }

    fn first_blank(&self) -> Option<Sticker> {
        entry_order(self.size).find(|&sticker| self.colour(sticker).is_none())
    }

    pub fn bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, EditorCommand> {
        let size = self.size;
        let mut bindings = ctx.bindings();
        let is_at_end = entry_order(size).last() == Some(self.cursor) && self.checked.is_some();
        for (colour, letter) in Face::ALL.into_iter().zip(ctx.settings.colours().letters()) {
            bindings
                .key(Key::Char(letter.to_ascii_lowercase()), EditorCommand::Type(colour))
                .label(Phrase::FooterPaint)
                .only_if(!is_at_end || self.colour(self.cursor) != Some(colour));
            bindings.key(Key::Char(letter), EditorCommand::Type(colour));
        }
        for (key, direction) in [
            (Key::Left, IVec2::NEG_X),
            (Key::Up, IVec2::NEG_Y),
            (Key::Down, IVec2::Y),
            (Key::Right, IVec2::X),
        ] {
            let next = self.neighbour(direction);
            let binding = bindings.key(key, EditorCommand::MoveTo(next));
            binding.label(Phrase::FooterChoose).only_if(next != self.cursor);
        }
        let brush = self.brush;
        let cube = self.cube();
        bindings.click(move |target| match *target {
            ClickTarget::Brush(colour) => Some(Ok(EditorCommand::SelectBrush(colour))),
            // A click on the previous frame can name a sticker of a larger cube.
            ClickTarget::Sticker(sticker, _) if !Sticker::all(size).contains(&sticker) => None,
            ClickTarget::Sticker(centre, _) if is_centre(centre, size) => {
                Some(Ok(EditorCommand::SelectBrush(cube.sticker(centre))))
            }
            ClickTarget::Sticker(sticker, _) => Some(Ok(EditorCommand::Paint(sticker, brush))),
            _ => None,
        });
        self.bind_clearing(&mut bindings);
        bindings
    }

    /// Backspace takes back the last typed letter. Without one it clears the cursor's sticker or, if that is blank,
    /// the sticker before.
    fn bind_clearing(&self, bindings: &mut Bindings<EditorCommand>) {
        let cursor = self.cursor;
        let is_editable = |sticker: &Sticker| !is_centre(*sticker, self.size);
        let is_painted = |sticker| is_editable(&sticker) && self.colour(sticker).is_some();
        let before = entry_order(self.size).take_while(|&sticker| sticker != cursor);
        let backspace = match self.typing {
            Some(_) => Some(EditorCommand::UndoLetter),
            None if is_painted(cursor) => Some(EditorCommand::Clear(cursor)),
            None => before.filter(is_editable).last().map(EditorCommand::Clear),
        };
        if let Some(command) = backspace {
            bindings
                .key(Key::Backspace, command)
                .label(Phrase::FooterClear)
                .rank(FooterRank::Common);
        }
        bindings.key(Key::Delete, EditorCommand::Clear(cursor)).only_if(is_editable(&cursor));
        bindings
            .action(Action::Reset, EditorCommand::ClearAll)
            .label(Phrase::FooterClearAll)
            .about(Phrase::BindingClearAll)
            .rank(FooterRank::Common)
            .only_if(entry_order(self.size).any(is_painted));
    }

    pub fn run(&mut self, command: EditorCommand, ctx: &mut Context) {
        let typing = self.typing.take();
        match command {
            EditorCommand::MoveTo(sticker) => self.cursor = sticker,
            EditorCommand::SelectBrush(colour) => self.brush = colour,
            EditorCommand::Type(colour) => {
                let mut typing = typing.unwrap_or_else(|| self.begin_typing(colour));
                let had_centres = typing.has_centres();
                typing.letters.push(colour);
                if had_centres && !typing.has_centres() {
                    let centre = self.colour(self.cursor).unwrap_or(colour);
                    let centre = ctx.text.colour(centre, ctx.settings.colours());
                    ctx.notify(Tone::Warning, t!(ctx.text, PaintNotTheCentre, centre));
                }
                self.brush = colour;
                self.apply_typing(typing);
            }
            EditorCommand::UndoLetter => {
                if let Some(mut typing) = typing {
                    typing.letters.pop();
                    self.apply_typing(typing);
                }
            }
            EditorCommand::Paint(sticker, colour) => {
                self.stickers[sticker.index()] = Some(colour);
                let mut onward = entry_order(self.size).skip_while(|&other| other != sticker);
                let next = onward.find(|&other| self.colour(other).is_none());
                self.cursor = next.or(self.first_blank()).unwrap_or(sticker);
            }
            EditorCommand::Clear(sticker) => {
                self.cursor = sticker;
                self.stickers[sticker.index()] = None;
            }
            EditorCommand::ClearAll => *self = StickerEditor::blank(self.size),
        }
        self.check();
    }

    /// If the cursor is on a centre and `first` is another colour, typing starts at the sticker after the centre.
    /// That does not decide whether the user types the centres of later faces.
    fn begin_typing(&self, first: Colour) -> Typing {
        let cursor = self.cursor;
        let skips_centre = is_centre(cursor, self.size) && self.colour(cursor) != Some(first);
        let start = Sticker(cursor.0 + u16::from(skips_centre));
        Typing::new(self.size, self.stickers.clone(), start)
    }

    fn apply_typing(&mut self, typing: Typing) {
        let (stickers, next) = typing.apply();
        self.stickers = stickers;
        self.cursor =
            next.or(self.first_blank()).or(entry_order(self.size).last()).unwrap_or(self.cursor);
        self.typing = Some(typing).filter(|typing| next.is_some() && !typing.letters.is_empty());
    }

    /// The sticker next to the cursor on the net, skipping a centre. At the edge of the net it is the cursor itself.
    fn neighbour(&self, direction: IVec2) -> Sticker {
        let size = self.size;
        let at = |steps: i32| {
            let wanted = net_cell(self.cursor, size) + steps * direction;
            entry_order(size)
                .find(|&sticker| net_cell(sticker, size) == wanted && !is_centre(sticker, size))
        };
        at(1).or(at(2)).unwrap_or(self.cursor)
    }

    fn check(&mut self) {
        let letters: Option<String> = self.stickers.iter().map(|c| c.map(Face::letter)).collect();
        let legal = letters.map(|letters| LegalCube::from_facelets(&letters, self.size));
        self.checked = legal.map(|result| result.map(|_| self.cube()));
    }

    /// The stickers that the user should check against the real cube. Empty unless the cube is impossible.
    pub fn suspects(&self) -> Vec<Sticker> {
        match &self.checked {
            Some(Err(StateError(kind))) => suspects::find(kind, &self.cube()),
            Some(Ok(_)) | None => Vec::new(),
        }
    }
}
