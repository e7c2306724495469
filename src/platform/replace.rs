//! Replaces a file atomically: the new content goes into a temporary file, which is then renamed.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// Creates a hidden file in the same folder as `path`, since a rename cannot cross file systems.
pub fn create_temp_file_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // `tempfile_in` would make the file private, and put the temporary name into every error message.
    tempfile::Builder::new().prefix(".twistack-").make_in(folder, |path| File::create_new(path))
}

/// Renames `new` to `path`, even if `path` exists and another program is reading it.
#[cfg(not(windows))]
pub fn replace_file(new: &Path, path: &Path) -> io::Result<()> {
    fs::rename(new, path)
}

/// Renames `new` to `path`. Windows refuses while another program holds either file open, as virus scanners and sync
/// clients do for a moment after every write, so this tries again for a short while.
#[cfg(windows)]
pub fn replace_file(new: &Path, path: &Path) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;
    use std::time::{Duration, Instant};

    const TIMEOUT: Duration = Duration::from_secs(1);
    const RETRY_INTERVAL: Duration = Duration::from_millis(20);
    const ERROR_ACCESS_DENIED: i32 = 5;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    const DELETE_ACCESS: u32 = 0x0001_0000;

    let deadline = Instant::now() + TIMEOUT;
    loop {
        let Err(error) = fs::rename(new, path) else { return Ok(()) };
        if !matches!(error.raw_os_error(), Some(ERROR_ACCESS_DENIED | ERROR_SHARING_VIOLATION)) {
            return Err(error);
        }
        if Instant::now() >= deadline {
            // The rename says only that access is denied. Opening the file says that another program is using it.
            let cause = File::options().access_mode(DELETE_ACCESS).open(path).err();
            let is_in_use =
                |cause: &io::Error| cause.raw_os_error() == Some(ERROR_SHARING_VIOLATION);
            return Err(cause.filter(is_in_use).unwrap_or(error));
        }
        std::thread::sleep(RETRY_INTERVAL);
    }
}
