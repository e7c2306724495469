//! Makes each frame of its text and its images, and sends it in one write.

mod flow_control;
mod image_cache;
mod protocols;
mod sixel;
mod tiles;

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Instant;

use crossterm::cursor::{Hide, Show};
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

pub use image_cache::Gallery;
pub use protocols::KITTY_DELETE_ALL;
pub use tiles::{Protocol, Surface};

use self::flow_control::Link;
use super::capabilities::{ATTRIBUTES, Abilities};
use crate::app::{App, Tab};
use crate::settings::Graphics;
use crate::ui::{self, Placed};

/// What ratatui has written since the last frame went out.
#[derive(Clone, Default)]
struct Text(Rc<RefCell<Vec<u8>>>);

pub struct Display {
    terminal: Terminal<CrosstermBackend<Text>>,
    text: Text,
    /// Of the last frame. Any other starts from a cleared screen, since some fonts leave slivers of block characters.
    setting: Option<(Rect, Tab)>,
    gallery: Gallery,
    pub link: Link,
    /// By the last frame.
    pub placed: Placed,
    /// The last frame left part of a picture for the next.
    pub is_unfinished: bool,
}

impl Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `None` where pictures are text.
pub fn surface(app: &App, abilities: &Abilities) -> Option<Surface> {
    let detected = &app.shell.detected;
    let protocol = match app.shell.settings.graphics(detected) {
        Graphics::Kitty => Protocol::Kitty,
        Graphics::Sixel => Protocol::Sixel { registers: abilities.registers() },
        Graphics::Iterm => Protocol::Iterm,
        Graphics::Auto | Graphics::Text => return None,
    };
    Some(Surface { protocol, cell: detected.cell_or_usual(), background: abilities.background })
}

impl Display {
    pub fn new() -> io::Result<Display> {
        let text = Text::default();
        // Fixed, so that the screen is never cleared without the gallery hearing of it.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        Ok(Display {
            terminal: Terminal::with_options(CrosstermBackend::new(text.clone()), options)?,
            text,
            setting: None,
            gallery: Gallery::default(),
            link: Link::default(),
            placed: Placed::default(),
            is_unfinished: false,
        })
    }

    /// The next frame starts from a cleared screen.
    pub fn repaint(&mut self) {
        self.setting = None;
    }

    pub fn draw(&mut self, app: &App, surface: Option<Surface>) -> io::Result<()> {
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        let area = Rect::from(self.terminal.size()?);
        if self.setting.replace((area, app.tab)) != Some((area, app.tab)) {
            // Not `Terminal::clear`, which asks the terminal a question that the input thread would swallow.
            self.terminal.resize(area)?;
            self.text.0.take();
            frame.extend(self.gallery.forget().bytes());
            queue!(frame, Clear(ClearType::All))?;
        }
        self.terminal.draw(|frame| self.placed = ui::draw(app, frame))?;
        let changes = self.gallery.update(&self.placed, surface, self.link.allowance())?;
        self.is_unfinished = changes.is_unfinished;
        frame.extend(changes.before);
        frame.extend(self.text.0.take());
        // Or it would be seen jumping from picture to picture.
        if self.placed.has_cursor && !changes.after.is_empty() {
            queue!(frame, Hide)?;
            frame.extend(changes.after);
            queue!(frame, Show)?;
        } else {
            frame.extend(changes.after);
        }
        queue!(frame, EndSynchronizedUpdate)?;
        self.send(frame)
    }

    /// Where the app would put things now, without sending anything.
    pub fn lay_out(&self, app: &App) -> Placed {
        let area = self.terminal.size().unwrap_or_default();
        let backend = ratatui::backend::TestBackend::new(area.width, area.height);
        let Ok(mut unseen) = Terminal::new(backend);
        ui::draw(app, &mut unseen.get_frame())
    }

    fn send(&mut self, mut frame: Vec<u8>) -> io::Result<()> {
        let began = Instant::now();
        let bytes = frame.len();
        let has_receipt = self.link.wants_receipt(bytes);
        if has_receipt {
            frame.extend(ATTRIBUTES.bytes());
            self.link.asked(bytes, began);
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()?;
        if !has_receipt {
            self.link.wrote(bytes, began.elapsed(), Instant::now());
        }
        Ok(())
    }
}
