//! Saves a picture atomically, so that a failure leaves no partial file.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::picture::file::{IfExists, PictureFile, Width};
use crate::platform;

/// With `IfExists::Keep`, an existing file gives `ErrorKind::AlreadyExists`.
pub fn save(picture: PictureFile, width: Width, path: &Path, existing: IfExists) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut temp = platform::create_temp_file_beside(&path)?;
    let mut out = BufWriter::new(temp.as_file_mut());
    picture.write(width, &mut out)?;
    out.flush()?;
    drop(out);
    match existing {
        IfExists::Keep => Ok(temp.persist_noclobber(path).map(drop)?),
        IfExists::Replace => platform::replace_file(temp.path(), &path),
    }
}
