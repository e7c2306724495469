//! The sticker editor, in which the user enters a real puzzle's colours, by typing or by clicking.

pub mod diagnosis;
pub mod layout;
pub mod typing;

use glam::IVec2;
use itertools::Itertools;

use self::diagnosis::{Diagnosis, Problem, diagnose};
use self::layout::{ColourIndex, EntryLayout, Tile};
use self::typing::{Reading, Typing};
use crate::context::input::{Action, Bindings, ClickTarget, FooterRank};
use crate::context::{Context, ParseResult, Rejection, Tone};
use crate::cube::Sticker;
use crate::method::Method;
use crate::puzzle::{Puzzle, PuzzleState};
use crate::settings::Key;
use crate::text::{Phrase, printable_char, t};

/// Each sticker's colour. `None` is a blank sticker.
type Stickers = Vec<Option<ColourIndex>>;

const BLANK: char = '.';

#[derive(Debug)]
pub struct StickerEditor {
    pub layout: EntryLayout,
    pub stickers: Stickers,
    pub cursor: Tile,
    /// The colour that a click paints with, which is the one last picked or typed.
    pub brush: ColourIndex,
    /// The puzzle, or why it is impossible. `None` while a sticker is blank.
    pub checked: Option<Result<PuzzleState, Diagnosis>>,
    /// How the puzzle will be solved. `Short` is the computer's solution.
    pub method: Method,
    /// Set when the user has said that their puzzle differs from these colours, until they change one.
    pub is_in_doubt: bool,
    /// The letters typed since the last command of another kind.
    typing: Option<Typing>,
    /// Set when the last sticker has just been typed. A further letter is then one too many, and must not repaint it.
    is_locked: bool,
}

#[derive(Clone, Debug)]
pub enum EditorCommand {
    MoveTo(Tile),
    SelectBrush(ColourIndex),
    Type(ColourIndex),
    /// Types these colours, which are known to fit.
    Paste(Vec<ColourIndex>),
    /// Takes back the last typed letter.
    UndoLetter,
    /// Reads the letters that have been typed as eight for each face.
    LeaveOutCentres,
    /// Ends typing over old colours before the last sticker, so that they are checked.
    EndTyping,
    Paint(Tile, ColourIndex),
    /// Turns or swaps the faces that the diagnosis names.
    Mend(Vec<ColourIndex>),
    /// Clears these stickers, and goes to the first.
    Clear(Vec<Tile>),
    ClearAll,
}

impl StickerEditor {
    pub fn blank(puzzle: Puzzle, method: Method) -> StickerEditor {
        let layout = EntryLayout::new(puzzle);
        let given = |tile| layout.is_fixed(tile).then(|| layout.home_colour(tile));
        StickerEditor {
            stickers: (0..layout.tile_count()).map(given).collect(),
            cursor: layout.sides[0].tiles[0],
            layout,
            brush: 0,
            checked: None,
            method,
            is_in_doubt: false,
            typing: None,
            is_locked: false,
        }
    }

    /// Reads what [`Self::letters`] wrote. Returns `None` if the number of stickers is wrong, or a centre is blank.
    pub fn from_letters(puzzle: Puzzle, letters: &str, method: Method) -> Option<StickerEditor> {
        let mut editor = StickerEditor::blank(puzzle, method);
        let (layout, alphabet) = (&editor.layout, editor.layout.stored_letters());
        let colour = |letter| alphabet.iter().position(|&other| other == letter);
        let stickers: Stickers = letters.chars().filter(|&c| c != ' ').map(colour).collect();
        let is_valid = stickers.len() == layout.tile_count()
            && layout.entry_order().all(|tile| !layout.is_fixed(tile) || stickers[tile].is_some());
        editor.stickers = is_valid.then_some(stickers)?;
        // If a centre comes just before the first blank, the user may not have typed it yet.
        let blank = editor.first_blank();
        let before = layout.entry_order().take_while(|&tile| Some(tile) != blank).last();
        let centre = before.filter(|&tile| layout.is_fixed(tile));
        editor.cursor = centre.or(blank).unwrap_or(editor.cursor);
        editor.check();
        editor.go_to_suspect();
        Some(editor)
    }

    pub fn from_state(state: &PuzzleState, method: Method) -> StickerEditor {
        StickerEditor::from_letters(state.puzzle(), &state.to_string(), method)
            .unwrap_or_else(|| StickerEditor::blank(state.puzzle(), method))
    }

    /// The stickers as facelets, with a dot for each that is blank.
    pub fn letters(&self) -> String {
        let alphabet = self.layout.stored_letters();
        self.stickers.iter().map(|colour| colour.map_or(BLANK, |colour| alphabet[colour])).collect()
    }

    pub fn puzzle(&self) -> Puzzle {
        self.layout.puzzle
    }

    /// The puzzle as entered so far. A blank sticker gets the colour that it has on a solved puzzle.
    pub fn state(&self) -> PuzzleState {
        let colour =
            |(tile, colour): (Tile, &Option<_>)| colour.unwrap_or(self.layout.home_colour(tile));
        self.layout.state(&Vec::from_iter(self.stickers.iter().enumerate().map(colour)))
    }

    pub fn is_blank(&self) -> bool {
        self.layout
            .entry_order()
            .all(|tile| self.layout.is_fixed(tile) || self.stickers[tile].is_none())
    }

    fn first_blank(&self) -> Option<Tile> {
        self.layout.entry_order().find(|&tile| self.stickers[tile].is_none())
    }

    /// A puzzle is bound to be impossible halfway through typing over its old colours, so that is not reported yet.
    pub fn is_retyping(&self) -> bool {
        matches!(self.checked, Some(Err(_)))
            && self.typing.as_ref().is_some_and(Typing::has_several_letters)
    }

    fn diagnosis(&self) -> Option<&Diagnosis> {
        self.checked.as_ref()?.as_ref().err().filter(|_| !self.is_retyping())
    }

    /// The stickers that the user should check against the real puzzle. Empty unless it is impossible.
    pub fn suspects(&self) -> &[Tile] {
        self.diagnosis().map_or(&[], |diagnosis| &diagnosis.suspects)
    }

    pub fn reading(&self) -> Reading {
        self.typing.as_ref().map_or(Reading::WithCentres, Typing::reading)
    }

    /// What Enter does, if there is something to put right before the puzzle can be solved.
    pub fn remedy(&self) -> Option<EditorCommand> {
        match self.reading() {
            Reading::StoppedAt(_) => Some(EditorCommand::LeaveOutCentres),
            _ => self.diagnosis()?.mended.clone().map(EditorCommand::Mend),
        }
    }

    pub fn bindings<'a>(&'a self, ctx: &'a Context) -> Bindings<'a, EditorCommand> {
        let mut bindings = ctx.bindings();
        let scheme = ctx.settings.colours();
        for (colour, face) in self.layout.colours(scheme).into_iter().enumerate() {
            let letter = scheme.letters()[face.index()];
            let paint = move || match self.is_locked {
                true => Err(ctx.rejection(Phrase::PaintTooMany)),
                false => Ok(EditorCommand::Type(colour)),
            };
            bindings
                .try_key(Key::Char(letter.to_ascii_lowercase()), paint)
                .label(Phrase::FooterPaint);
            bindings.try_key(Key::Char(letter), paint);
        }
        for (key, direction) in [
            (Key::Left, IVec2::NEG_X),
            (Key::Up, IVec2::NEG_Y),
            (Key::Down, IVec2::Y),
            (Key::Right, IVec2::X),
        ] {
            let next = self.neighbour(direction).unwrap_or(self.cursor);
            let binding = bindings.key(key, EditorCommand::MoveTo(next));
            binding.label(Phrase::FooterChoose).only_if(next != self.cursor);
        }
        bindings.click(move |target| match *target {
            ClickTarget::Row(colour) if colour < self.layout.sides.len() => {
                Some(Ok(EditorCommand::SelectBrush(colour)))
            }
            // A click on the previous frame can name a sticker of a larger puzzle.
            ClickTarget::Sticker(sticker, _) => {
                Some(Ok(match *self.stickers.get(sticker.index())? {
                    Some(colour) if self.layout.is_fixed(sticker.index()) => {
                        EditorCommand::SelectBrush(colour)
                    }
                    _ => EditorCommand::Paint(sticker.index(), self.brush),
                }))
            }
            _ => None,
        });
        bindings.paste(|text| self.parse_paste(text, ctx));
        self.bind_clearing(&mut bindings);
        bindings
    }

    /// Accepts the colours' letters, with any spaces or punctuation between them.
    fn parse_paste(&self, text: &str, ctx: &Context) -> ParseResult<EditorCommand> {
        let scheme = ctx.settings.colours();
        let faces = self.layout.colours(scheme);
        let letters: Vec<char> = faces.iter().map(|face| scheme.letters()[face.index()]).collect();
        let colour = |found: char| {
            letters.iter().position(|letter| letter.eq_ignore_ascii_case(&found)).ok_or_else(|| {
                let names = letters.iter().map(char::to_ascii_lowercase).join(", ");
                Rejection::Reason(t!(
                    ctx.text,
                    NotOneOf,
                    found = printable_char(found).to_string(),
                    names
                ))
            })
        };
        let room = self.layout.entry_order().skip_while(|&tile| tile != self.cursor).count();
        let pasted = text.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_punctuation());
        let colours: Vec<ColourIndex> = pasted.take(room + 1).map(colour).try_collect()?;
        match colours.len() {
            _ if self.is_locked => Err(ctx.rejection(Phrase::PaintTooMany)),
            count if count > room => Err(Rejection::Reason(t!(ctx.text, PaintLongPaste, room))),
            _ => Ok(EditorCommand::Paste(colours)),
        }
    }

    /// Backspace takes back the last typed letter. Without one it clears the cursor's sticker or, if that is blank,
    /// the sticker before. It clears the whole of a face that was entered the wrong way up.
    fn bind_clearing(&self, bindings: &mut Bindings<EditorCommand>) {
        let cursor = self.cursor;
        let is_editable = |tile: &Tile| !self.layout.is_fixed(*tile);
        let is_painted = |tile| is_editable(&tile) && self.stickers[tile].is_some();
        let before = self.layout.entry_order().take_while(|&tile| tile != cursor);
        let is_on_turned_face = self.suspects().contains(&cursor)
            && matches!(self.checked, Some(Err(Diagnosis { problem: Problem::FaceTurned(_), .. })));
        let clear = |tile| EditorCommand::Clear(vec![tile]);
        let backspace = match self.typing {
            Some(_) => Some(EditorCommand::UndoLetter),
            None if is_on_turned_face => Some(EditorCommand::Clear(self.suspects().to_vec())),
            None if is_painted(cursor) => Some(clear(cursor)),
            None => before.filter(is_editable).last().map(clear),
        };
        if let Some(command) = backspace {
            bindings
                .key(Key::Backspace, command)
                .label(Phrase::FooterClear)
                .rank(FooterRank::Common);
        }
        bindings.key(Key::Delete, clear(cursor)).only_if(is_editable(&cursor));
        bindings
            .action(Action::Reset, EditorCommand::ClearAll)
            .label(Phrase::FooterClearAll)
            .about(Phrase::BindingClearAll)
            .rank(FooterRank::Common)
            .only_if(!self.is_blank());
    }

    pub fn run(&mut self, command: EditorCommand, ctx: &mut Context) {
        let (typing, had_blank) = (self.typing.take(), self.checked.is_none());
        let is_edit = !matches!(command, EditorCommand::MoveTo(_) | EditorCommand::SelectBrush(_));
        let is_letter = matches!(command, EditorCommand::Type(_) | EditorCommand::LeaveOutCentres);
        self.is_locked = false;
        match command {
            EditorCommand::Paste(colours) => {
                self.typing = typing;
                for colour in colours {
                    if self.is_locked {
                        return ctx.notify(Tone::Warning, t!(ctx.text, PaintTooMany));
                    }
                    self.run(EditorCommand::Type(colour), ctx);
                }
                return;
            }
            EditorCommand::MoveTo(tile) => self.cursor = tile,
            EditorCommand::SelectBrush(colour) => self.brush = colour,
            EditorCommand::Type(colour) => {
                let mut typing = typing.unwrap_or_else(|| self.begin_typing(colour));
                typing.push(colour);
                self.brush = colour;
                self.apply_typing(typing);
            }
            EditorCommand::UndoLetter => {
                if let Some(mut typing) = typing {
                    typing.pop();
                    self.apply_typing(typing);
                }
            }
            EditorCommand::LeaveOutCentres => {
                if let Some(typing) = typing {
                    self.apply_typing(typing.without_centres());
                }
            }
            EditorCommand::EndTyping => {}
            EditorCommand::Mend(colours) => {
                self.stickers = colours.into_iter().map(Some).collect();
                ctx.notify(Tone::Plain, t!(ctx.text, PaintMended));
            }
            EditorCommand::Paint(tile, colour) => {
                self.stickers[tile] = Some(colour);
                let mut onward = self.layout.entry_order().skip_while(|&other| other != tile);
                let next = onward.find(|&other| self.stickers[other].is_none());
                self.cursor = next.or(self.first_blank()).unwrap_or(tile);
            }
            EditorCommand::Clear(tiles) => {
                self.cursor = tiles.first().copied().unwrap_or(self.cursor);
                tiles.into_iter().for_each(|tile| self.stickers[tile] = None);
            }
            EditorCommand::ClearAll => *self = StickerEditor::blank(self.puzzle(), self.method),
        }
        if is_edit {
            self.is_in_doubt = false;
            self.check();
        }
        let is_typed_to_end = is_letter && self.typing.is_none();
        if self.checked.is_some() && (had_blank || is_typed_to_end) {
            self.is_locked = true;
            self.typing = None;
            self.go_to_suspect();
        }
    }

    fn go_to_suspect(&mut self) {
        self.cursor = self.suspects().first().copied().unwrap_or(self.cursor);
    }

    /// If the cursor is on a centre and `first` is another colour, typing starts at the sticker after the centre.
    /// That does not decide whether the user types the centres of later faces.
    fn begin_typing(&self, first: ColourIndex) -> Typing {
        let cursor = self.cursor;
        let skips_centre = self.layout.is_fixed(cursor) && self.stickers[cursor] != Some(first);
        Typing::new(&self.layout, self.stickers.clone(), cursor + usize::from(skips_centre))
    }

    fn apply_typing(&mut self, mut typing: Typing) {
        // Letters that make a possible puzzle without the centres were meant that way.
        if let Reading::StoppedAt(_) = typing.reading()
            && let (stickers, None) = typing.clone().without_centres().apply()
            && let Some(colours) = stickers.into_iter().collect::<Option<Vec<_>>>()
            && diagnose(&self.layout, &colours).is_none()
        {
            typing = typing.without_centres();
        }
        let (stickers, next) = typing.apply();
        self.stickers = stickers;
        let last = self.layout.entry_order().next_back();
        self.cursor = next.or(self.first_blank()).or(last).unwrap_or(self.cursor);
        self.typing = Some(typing).filter(|typing| next.is_some() && !typing.is_empty());
    }

    /// On a cube, the sticker next to the cursor on the net, skipping a centre. The other puzzles show one face at a
    /// time, so there ← and → go through the stickers, and ↑ and ↓ through the faces.
    fn neighbour(&self, direction: IVec2) -> Option<Tile> {
        let mut order = self.layout.entry_order();
        let Some(size) = self.puzzle().size() else {
            let step = direction.x + direction.y * self.layout.sides[0].tiles.len() as i32;
            let position = order.clone().position(|tile| tile == self.cursor)?;
            return order.nth(position.checked_add_signed(step as isize)?);
        };
        let cell = |tile: Tile| Sticker(tile as u16).net_cell(size);
        let at = |steps: i32| {
            let wanted = cell(self.cursor) + steps * direction;
            order.clone().find(|&tile| cell(tile) == wanted && !self.layout.is_fixed(tile))
        };
        at(1).or(at(2))
    }

    fn check(&mut self) {
        let colours: Option<Vec<ColourIndex>> = self.stickers.iter().copied().collect();
        self.checked =
            colours.map(|colours| diagnose(&self.layout, &colours).map_or(Ok(self.state()), Err));
    }
}
