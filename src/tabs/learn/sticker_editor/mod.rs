//! Entering a real cube's stickers.

mod suspects;
mod typing;

use glam::IVec2;

use self::typing::{Habit, Typing, in_order};
use crate::context::input::Action;
use crate::context::input::{Bindings, ClickTarget, FooterRank};
use crate::context::{Context, Tone};
use crate::cube::geometry::net_position;
use crate::cube::{Cube, Face, LegalCube, Size, StateError, Sticker};
use crate::method::{Colour, Method};
use crate::settings::Key;
use crate::text::{Phrase, t};

/// For each sticker, in the cube's order.
type Stickers = Vec<Option<Colour>>;

#[derive(Debug)]
pub struct Paint {
    pub size: Size,
    pub stickers: Stickers,
    pub cursor: Sticker,
    /// What a click paints with: the colour that was last picked or typed.
    pub brush: Colour,
    /// The verdict, once every sticker has a colour. Its letters are the faces where the colours belong.
    pub checked: Option<Result<Cube, StateError>>,
    /// What Enter starts.
    pub method: Method,
    /// The letters since the cursor was last moved by hand.
    typing: Option<Typing>,
}

#[derive(Clone, Copy, Debug)]
pub enum PaintCommand {
    MoveTo(Sticker),
    PickUp(Colour),
    Type(Colour),
    Untype,
    Paint(Sticker, Colour),
    Clear(Sticker),
    ClearAll,
}

fn is_centre(sticker: Sticker, size: Size) -> bool {
    size == Size::THREE && sticker.index() % 9 == 4
}

fn on_net(sticker: Sticker, size: Size) -> IVec2 {
    let side = i32::from(size.layers());
    let place = i32::from(sticker.0) % (side * side);
    side * net_position(sticker.face(size)) + IVec2::new(place % side, place / side)
}

impl Paint {
    pub fn blank(size: Size) -> Paint {
        let stickers =
            Sticker::all(size).map(|it| is_centre(it, size).then(|| it.face(size))).collect();
        let method = if Method::Beginner.supports(size) { Method::Beginner } else { Method::Short };
        let cursor = Sticker::at(size, Face::F, 0, 0);
        Paint { size, stickers, cursor, brush: Face::U, checked: None, method, typing: None }
    }

    /// `None` if these are not the stickers of such a cube, with its centres.
    pub fn of(size: Size, stickers: Stickers, method: Method) -> Option<Paint> {
        let is_whole = stickers.len() == Sticker::all(size).count()
            && Sticker::all(size).all(|it| !is_centre(it, size) || stickers[it.index()].is_some());
        let mut paint = is_whole.then(|| Paint { stickers, method, ..Paint::blank(size) })?;
        // A centre that comes just before the first blank may still be to be typed.
        let blank = paint.first_blank();
        let before = in_order(size).take_while(|it| Some(*it) != blank).last();
        paint.cursor = before.filter(|it| is_centre(*it, size)).or(blank).unwrap_or(paint.cursor);
        paint.check();
        Some(paint)
    }

    /// To be corrected.
    pub fn showing(cube: &Cube, method: Method) -> Paint {
        let size = cube.size();
        let stickers = Sticker::all(size).map(|sticker| Some(cube.sticker(sticker))).collect();
        Paint::of(size, stickers, method).unwrap_or_else(|| Paint::blank(size))
    }

    /// With the blank stickers as on a solved cube.
    pub fn cube(&self) -> Cube {
        let colour =
            |sticker: Sticker| self.stickers[sticker.index()].unwrap_or(sticker.face(self.size));
        Cube::from_stickers(self.size, Sticker::all(self.size).map(colour))
    }

    fn first_blank(&self) -> Option<Sticker> {
        in_order(self.size).find(|sticker| self.stickers[sticker.index()].is_none())
    }

    pub fn bindings<'a>(&self, ctx: &'a Context) -> Bindings<'a, PaintCommand> {
        let size = self.size;
        let mut bindings = ctx.bindings();
        let here = self.stickers[self.cursor.index()];
        let is_last = in_order(size).last() == Some(self.cursor);
        for (colour, letter) in Face::ALL.into_iter().zip(ctx.settings.colours().letters()) {
            bindings
                .key(Key::Char(letter.to_ascii_lowercase()), PaintCommand::Type(colour))
                .label(Phrase::HintPaint)
                .only_if(here != Some(colour) || !is_last || self.checked.is_none());
            bindings.key(Key::Char(letter), PaintCommand::Type(colour));
        }
        for (key, direction) in [
            (Key::Left, IVec2::NEG_X),
            (Key::Up, IVec2::NEG_Y),
            (Key::Down, IVec2::Y),
            (Key::Right, IVec2::X),
        ] {
            let next = self.neighbour(direction);
            bindings
                .key(key, PaintCommand::MoveTo(next))
                .label(Phrase::HintChoose)
                .only_if(next != self.cursor);
        }
        let brush = self.brush;
        let cube = self.cube();
        bindings.click(move |target| {
            if let ClickTarget::Brush(colour) = *target {
                return Some(Ok(PaintCommand::PickUp(colour)));
            }
            let ClickTarget::Sticker(sticker, _) = *target else { return None };
            // It may be of another cube, from the frame before this one.
            let sticker = Sticker::all(size).find(|own| *own == sticker)?;
            Some(Ok(if is_centre(sticker, size) {
                PaintCommand::PickUp(cube.sticker(sticker))
            } else {
                PaintCommand::Paint(sticker, brush)
            }))
        });
        self.bind_clearing(&mut bindings);
        bindings
    }

    /// As in a line of text, Backspace takes the last letter, or on a blank the sticker before.
    fn bind_clearing(&self, bindings: &mut Bindings<PaintCommand>) {
        let own = |sticker: &Sticker| !is_centre(*sticker, self.size);
        let is_painted =
            |sticker: &Sticker| own(sticker) && self.stickers[sticker.index()].is_some();
        let before =
            in_order(self.size).take_while(|sticker| *sticker != self.cursor).filter(own).last();
        let rubbed = Some(self.cursor).filter(is_painted).or(before);
        let command = if self.typing.is_some() {
            Some(PaintCommand::Untype)
        } else {
            rubbed.map(PaintCommand::Clear)
        };
        if let Some(command) = command {
            bindings.key(Key::Backspace, command).label(Phrase::HintClear).rank(FooterRank::Common);
        }
        bindings.key(Key::Delete, PaintCommand::Clear(self.cursor)).only_if(own(&self.cursor));
        bindings
            .action(Action::Reset, PaintCommand::ClearAll)
            .label(Phrase::HintClearAll)
            .about(Phrase::BindingClearAll)
            .rank(FooterRank::Common)
            .only_if(in_order(self.size).any(|sticker| is_painted(&sticker)));
    }

    pub fn run(&mut self, command: PaintCommand, ctx: &mut Context) {
        let typing = self.typing.take();
        match command {
            PaintCommand::MoveTo(sticker) => self.cursor = sticker,
            PaintCommand::PickUp(colour) => self.brush = colour,
            PaintCommand::Type(colour) => {
                let mut typing = typing.unwrap_or_else(|| self.begin_typing(colour));
                let before = typing.habit();
                typing.letters.push(colour);
                if before == Habit::WithCentres && typing.habit() == Habit::WithoutCentres {
                    let centre = self.stickers[self.cursor.index()].unwrap_or(colour);
                    let centre = ctx.text.colour(centre, ctx.settings.colours());
                    ctx.notify(Tone::Warning, t!(ctx.text, PaintNotTheCentre, centre = centre));
                }
                self.brush = colour;
                self.lay(typing);
            }
            PaintCommand::Untype => {
                if let Some(mut typing) = typing {
                    typing.letters.pop();
                    self.lay(typing);
                }
            }
            PaintCommand::Paint(sticker, colour) => {
                self.stickers[sticker.index()] = Some(colour);
                let onward = in_order(self.size).skip_while(|it| *it != sticker);
                let next = onward.into_iter().find(|it| self.stickers[it.index()].is_none());
                self.cursor = next.or(self.first_blank()).unwrap_or(sticker);
            }
            PaintCommand::Clear(sticker) => {
                self.cursor = sticker;
                self.stickers[sticker.index()] = None;
            }
            PaintCommand::ClearAll => *self = Paint::blank(self.size),
        }
        self.check();
    }

    /// Another colour on a centre is for the sticker after it, and says nothing of the later faces.
    fn begin_typing(&self, first: Colour) -> Typing {
        let is_passed =
            is_centre(self.cursor, self.size) && self.stickers[self.cursor.index()] != Some(first);
        let start = Sticker(self.cursor.0 + u16::from(is_passed));
        Typing::new(self.size, self.stickers.clone(), start)
    }

    fn lay(&mut self, typing: Typing) {
        let (stickers, next) = typing.laid();
        self.stickers = stickers;
        self.cursor =
            next.or(self.first_blank()).or(in_order(self.size).last()).unwrap_or(self.cursor);
        self.typing = Some(typing).filter(|typing| next.is_some() && !typing.letters.is_empty());
    }

    /// The next sticker that way on the net, past a centre. At the net's edge it is the cursor's own.
    fn neighbour(&self, direction: IVec2) -> Sticker {
        let size = self.size;
        let at = |steps: i32| {
            let wanted = on_net(self.cursor, size) + steps * direction;
            in_order(size)
                .find(|&sticker| on_net(sticker, size) == wanted && !is_centre(sticker, size))
        };
        at(1).or(at(2)).unwrap_or(self.cursor)
    }

    fn check(&mut self) {
        let letters: Option<String> =
            self.stickers.iter().map(|colour| Some(colour.as_ref()?.to_string())).collect();
        self.checked = letters
            .map(|letters| LegalCube::from_facelets(&letters, self.size).map(|_| self.cube()));
    }

    /// The stickers worth checking against the real cube.
    pub fn suspects(&self) -> Vec<Sticker> {
        match &self.checked {
            Some(Err(StateError(flaw))) => suspects::of(flaw, &self.cube()),
            Some(Ok(_)) | None => Vec::new(),
        }
    }
}
