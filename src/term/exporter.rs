//! Writes pictures to files on background threads, since a GIF can take seconds.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::thread::JoinHandle;
use std::time::Instant;

use super::LoopEvent;
use crate::app::{self, App, Input};
use crate::context::{Export, ExportStatus};
use crate::picture::file::IfExists;
use crate::store::pictures;
use crate::widgets::FrameLayout;

pub struct Exporter {
    events: Sender<LoopEvent>,
    threads: Vec<JoinHandle<()>>,
}

impl Exporter {
    pub fn new(events: Sender<LoopEvent>) -> Exporter {
        Exporter { events, threads: Vec::new() }
    }

    /// An existing file is reported at once, so that the prompt to overwrite it cannot catch a later key press.
    pub fn start(&mut self, export: Export, app: &App, layout: &FrameLayout) -> ExportStatus {
        let (file, width) = match app::view::export_picture(app, layout, export.format) {
            Ok(picture) => picture,
            Err(status) => return status,
        };
        let path = expand_tilde(&export.file);
        if export.existing == IfExists::Keep && path.symlink_metadata().is_ok() {
            return ExportStatus::Exists;
        }
        let sender = self.events.clone();
        self.threads.push(std::thread::spawn(move || {
            let status = match pictures::save(file, width, &path, export.existing) {
                Ok(()) => ExportStatus::Saved,
                Err(error) => ExportStatus::Failed(error.to_string()),
            };
            let _ = sender.send(LoopEvent::Input(Input::Export(export, status), Instant::now()));
        }));
        ExportStatus::Started
    }

    pub fn finish(self) {
        for thread in self.threads {
            let _ = thread.join();
        }
    }
}

/// Expands a leading `~/` or, on Windows, `~\`, since a name that is typed in the app does not pass through a shell.
fn expand_tilde(file: &str) -> PathBuf {
    let rest = file.strip_prefix('~').and_then(|rest| rest.strip_prefix(std::path::is_separator));
    match (rest, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        (None, _) | (_, None) => file.into(),
    }
}
