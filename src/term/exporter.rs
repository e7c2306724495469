//! Writes pictures to files on background threads, since a GIF can take seconds.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Instant;

use super::LoopEvent;
use crate::app::{self, App, Input};
use crate::context::{Export, ExportNews};
use crate::picture::file::Existing;
use crate::store::pictures;
use crate::widgets::Placed;

pub struct Exporter {
    news: Sender<LoopEvent>,
    writing: Vec<JoinHandle<()>>,
}

impl Exporter {
    pub fn new(events: Sender<LoopEvent>) -> Exporter {
        Exporter { news: events, writing: Vec::new() }
    }

    /// An existing file is reported at once, so that the prompt to overwrite it cannot catch a later key press.
    pub fn begin(&mut self, export: Export, app: &App, placed: &Placed) -> ExportNews {
        let (file, width) = match app::view::artwork(app, placed, export.format) {
            Ok(picture) => picture,
            Err(status) => return status,
        };
        let path = expanded(&export.file);
        if export.existing == Existing::Keep && path.symlink_metadata().is_ok() {
            return ExportNews::Exists;
        }
        let sender = self.news.clone();
        self.writing.push(std::thread::spawn(move || {
            let status = match pictures::save(file, width, &path, export.existing) {
                Ok(()) => ExportNews::Saved,
                Err(error) => ExportNews::Failed(error.to_string()),
            };
            let _ = sender.send(LoopEvent::Input(Input::Export(export, status), Instant::now()));
        }));
        ExportNews::Begun
    }

    pub fn finish(self) {
        for thread in self.writing {
            let _ = thread.join();
        }
    }
}

/// Expands a leading `~/`, since a name that is typed in the app does not pass through a shell.
fn expanded(file: &str) -> PathBuf {
    match (file.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        (None, _) | (_, None) => file.into(),
    }
}
