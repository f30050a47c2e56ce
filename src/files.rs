//! Makes and replaces the player's own files.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Makes a folder that only its owner can enter. A folder that is there already stays as it is.
pub(crate) fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Replaces a file's contents with what `edit` makes of the open file, and keeps its mode. The new
/// file is whole before it takes the name, so a kill leaves the old one or the new one.
pub(crate) fn rewrite(
    path: &Path,
    edit: impl FnOnce(&mut File) -> io::Result<Vec<u8>>,
) -> io::Result<()> {
    path.parent().map_or(Ok(()), create_private_folder)?;
    let mut old = locked(path)?;
    let bytes = edit(&mut old)?;
    let path = path.canonicalize()?;
    let (draft, mut new) = create_beside(&path)?;
    let mut replace = || {
        new.set_permissions(old.metadata()?.permissions())?;
        new.write_all(&bytes)?;
        new.sync_all()?;
        fs::rename(&draft, &path)
    };
    replace().inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Opens and locks a file. It tries again if the lock's last holder has replaced the file.
fn locked(path: &Path) -> io::Result<File> {
    let stamp = |data: fs::Metadata| (data.len(), data.modified().ok(), data.created().ok());
    loop {
        let file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        file.lock()?;
        if fs::metadata(path).ok().map(stamp) == Some(stamp(file.metadata()?)) {
            return Ok(file);
        }
    }
}

/// Makes a file under a name that no other file has.
pub(crate) fn create_beside(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut number = std::process::id();
    loop {
        let draft = path.with_extension(format!("{number}.new"));
        match File::create_new(&draft) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            outcome => return outcome.map(|file| (draft, file)),
        }
    }
}
