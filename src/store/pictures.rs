//! Saves a picture atomically, so that a failure leaves no partial file.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::picture::file::{IfExists, PictureFile, Width};

/// With `IfExists::Keep`, an existing file gives `ErrorKind::AlreadyExists`.
pub fn save(picture: PictureFile, width: Width, path: &Path, existing: IfExists) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // `tempfile_in` would make the file private, and put the temporary name into every error message.
    let create = |path: &Path| fs::File::create_new(path);
    let mut temp = tempfile::Builder::new().prefix(".twistack-").make_in(folder, create)?;
    let mut out = BufWriter::new(temp.as_file_mut());
    picture.write(width, &mut out)?;
    out.flush()?;
    drop(out);
    match existing {
        IfExists::Keep => temp.persist_noclobber(path)?,
        IfExists::Replace => temp.persist(path)?,
    };
    Ok(())
}
