//! Writes a picture to its file, all of it or nothing.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::picture::file::{Artwork, Existing, Width};

/// With `Existing::Keep`, a file in the way gives `ErrorKind::AlreadyExists`.
pub fn save(artwork: Artwork, width: Width, path: &Path, existing: Existing) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // Not tempfile's own way, which makes the file private and puts its name into every error.
    let create = |path: &Path| fs::File::create_new(path);
    let mut draft = tempfile::Builder::new().prefix(".twistack-").make_in(folder, create)?;
    let mut out = BufWriter::new(draft.as_file_mut());
    artwork.write(width, &mut out)?;
    out.flush()?;
    drop(out);
    match existing {
        Existing::Keep => draft.persist_noclobber(path)?,
        Existing::Replace => draft.persist(path)?,
    };
    Ok(())
}
