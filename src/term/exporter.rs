//! Writes pictures to files, on a thread, since a film can take seconds.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Instant;

use super::Message;
use crate::app::Input;
use crate::app::{self, App};
use crate::context::{Export, ExportNews};
use crate::picture::file::Existing;
use crate::store::pictures;
use crate::widgets::Placed;

pub struct Exporter {
    news: Sender<Message>,
    writing: Vec<JoinHandle<()>>,
}

impl Exporter {
    pub fn new(news: Sender<Message>) -> Exporter {
        Exporter { news, writing: Vec::new() }
    }

    /// A file in the way is found at once, so that the question about it cannot catch a later key.
    pub fn begin(&mut self, export: Export, app: &App, placed: &Placed) -> ExportNews {
        let (artwork, width) = match app::view::artwork(app, placed, export.format) {
            Ok(made) => made,
            Err(news) => return news,
        };
        let path = expanded(&export.file);
        if export.existing == Existing::Keep && path.symlink_metadata().is_ok() {
            return ExportNews::Exists;
        }
        let sender = self.news.clone();
        self.writing.push(std::thread::spawn(move || {
            let news = match pictures::save(artwork, width, &path, export.existing) {
                Ok(()) => ExportNews::Saved,
                Err(error) => ExportNews::Failed(error.to_string()),
            };
            let _ = sender.send(Message::Input(Input::Export(export, news), Instant::now()));
        }));
        ExportNews::Begun
    }

    pub fn finish(self) {
        for thread in self.writing {
            let _ = thread.join();
        }
    }
}

/// There is no shell to do it.
fn expanded(file: &str) -> PathBuf {
    match (file.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        (None, _) | (_, None) => file.into(),
    }
}
