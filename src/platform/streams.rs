//! The standard streams as plain files.

use std::fs::File;
use std::io::{self, IsTerminal, Write};

/// `Stdout` scans everything written for line ends, which is slow. Its bare file does not.
pub fn raw_stdout() -> Box<dyn Write> {
    let stdout = io::stdout();
    // A Windows console takes UTF-16, and only `Stdout` converts to that.
    let is_console = cfg!(windows) && stdout.is_terminal();
    match duplicate(&stdout) {
        Ok(file) if !is_console => Box::new(file),
        Ok(_) | Err(_) => Box::new(stdout),
    }
}

/// Whether standard input is redirected from a regular file, which has an end, whereas a pipe may not.
pub fn is_stdin_a_file() -> bool {
    duplicate(&io::stdin()).is_ok_and(|file| is_regular(&file))
}

#[cfg(unix)]
fn duplicate(stream: &impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(windows)]
fn duplicate(stream: &impl std::os::windows::io::AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

#[cfg(unix)]
fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// On Windows, a pipe's metadata calls it a file too.
#[cfg(windows)]
fn is_regular(file: &File) -> bool {
    winapi_util::file::typ(file).is_ok_and(|kind| kind.is_disk())
}

/// Whether the path leads to a terminal or a serial port. On Windows those have names, and no paths.
pub fn is_character_device(path: &std::path::Path) -> bool {
    #[cfg(unix)]
    let is_device = |kind: std::fs::FileType| std::os::unix::fs::FileTypeExt::is_char_device(&kind);
    #[cfg(not(unix))]
    let is_device = |_| false;
    path.metadata().is_ok_and(|metadata| is_device(metadata.file_type()))
}
