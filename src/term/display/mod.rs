//! Assembles each frame from its text and its images, and sends it to the terminal in one write.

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

pub use image_cache::ImageCache;
pub use protocols::KITTY_DELETE_ALL;
pub use tiles::{GraphicsConfig, Protocol};

use self::flow_control::FlowControl;
use super::capabilities::{Capabilities, QUERY_ATTRIBUTES};
use crate::app::{self, App};
use crate::context::Tab;
use crate::settings::Graphics;
use crate::widgets::FrameLayout;

/// The bytes that ratatui has written since the last frame was sent.
#[derive(Clone, Default)]
struct TextBuffer(Rc<RefCell<Vec<u8>>>);

pub struct Display {
    terminal: Terminal<CrosstermBackend<TextBuffer>>,
    text: TextBuffer,
    /// The last frame's size and tab. A change clears the screen, since some fonts leave slivers of block characters.
    last_screen: Option<(Rect, Tab)>,
    images: ImageCache,
    pub flow: FlowControl,
    /// Where the last frame put everything.
    pub layout: FrameLayout,
    /// Whether the last frame left part of a picture for the next one to send.
    pub is_unfinished: bool,
}

impl Write for TextBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `None` if pictures are drawn with text.
pub fn graphics_config(app: &App, capabilities: &Capabilities) -> Option<GraphicsConfig> {
    let detected = &app.ctx.detected;
    let protocol = match app.ctx.settings.graphics(detected) {
        Graphics::Kitty => Protocol::Kitty,
        Graphics::Sixel => Protocol::Sixel { registers: capabilities.registers() },
        Graphics::Iterm => Protocol::Iterm,
        Graphics::Auto | Graphics::Text => return None,
    };
    Some(GraphicsConfig {
        protocol,
        cell_size: detected.cell_size(),
        background: capabilities.background,
    })
}

impl Display {
    pub fn new() -> io::Result<Display> {
        let text = TextBuffer::default();
        // A fixed viewport stops ratatui from clearing the screen without the image cache knowing.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        Ok(Display {
            terminal: Terminal::with_options(CrosstermBackend::new(text.clone()), options)?,
            text,
            last_screen: None,
            images: ImageCache::default(),
            flow: FlowControl::default(),
            layout: FrameLayout::default(),
            is_unfinished: false,
        })
    }

    /// Makes the next frame start from a cleared screen.
    pub fn invalidate(&mut self) {
        self.last_screen = None;
    }

    pub fn draw(&mut self, app: &App, config: Option<GraphicsConfig>) -> io::Result<()> {
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        let area = Rect::from(self.terminal.size()?);
        if self.last_screen.replace((area, app.tab)) != Some((area, app.tab)) {
            // `Terminal::clear` would send a query, and the input thread would swallow the reply.
            self.terminal.resize(area)?;
            self.text.0.take();
            frame.extend(self.images.clear().bytes());
            queue!(frame, Clear(ClearType::All))?;
        }
        self.terminal.draw(|frame| self.layout = app::view::draw(app, frame))?;
        let update = self.images.update(&self.layout, config, self.flow.byte_budget())?;
        self.is_unfinished = update.is_unfinished;
        frame.extend(update.before_text);
        frame.extend(self.text.0.take());
        // The cursor is hidden, or it would be seen jumping from image to image.
        if self.layout.has_cursor && !update.after_text.is_empty() {
            queue!(frame, Hide)?;
            frame.extend(update.after_text);
            queue!(frame, Show)?;
        } else {
            frame.extend(update.after_text);
        }
        queue!(frame, EndSynchronizedUpdate)?;
        self.send(frame)
    }

    /// Lays the app out as it is now, without sending anything.
    pub fn lay_out(&self, app: &App) -> FrameLayout {
        let area = self.terminal.size().unwrap_or_default();
        let backend = ratatui::backend::TestBackend::new(area.width, area.height);
        let Ok(mut offscreen) = Terminal::new(backend);
        app::view::draw(app, &mut offscreen.get_frame())
    }

    fn send(&mut self, mut frame: Vec<u8>) -> io::Result<()> {
        let began = Instant::now();
        let bytes = frame.len();
        let needs_ack = self.flow.needs_ack(bytes);
        if needs_ack {
            frame.extend(QUERY_ATTRIBUTES.bytes());
            self.flow.on_query(bytes, began);
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()?;
        if !needs_ack {
            self.flow.on_write(bytes, began.elapsed(), Instant::now());
        }
        Ok(())
    }
}
