//! Replaces a file whole or not at all, on local disks and on network shares.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// A temporary file is named like `.game.ron.a1B2c3`, with this many random letters.
pub const RANDOM_LETTERS: usize = 6;

/// Writes a temporary file, syncs it, renames it over `path`, and syncs the folder. `path` must be
/// no link, or the link would be replaced by a file.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.with_file_name(".");
    let mut prefix = OsString::from(".");
    prefix.push(path.file_name().unwrap_or_default());
    prefix.push(".");
    let mut builder = tempfile::Builder::new();
    builder.prefix(&prefix).rand_bytes(RANDOM_LETTERS);
    // A failure from here on drops `temporary`, which removes its file.
    let (mut file, mut temporary) =
        builder.make_in(&folder, |name| File::create_new(name))?.into_parts();

    #[cfg(unix)]
    copy_access(path, &file)?;
    file.write_all(bytes)?;
    sync(&file)?;
    drop(file);
    fs::rename(&temporary, path)?;
    temporary.disable_cleanup(true);

    // Windows cannot open a folder as a file.
    if cfg!(unix) { sync(&File::open(folder)?) } else { Ok(()) }
}

/// Whether a drive has refused a call because it has no such thing, as network shares do.
pub fn is_unsupported(error: &io::Error) -> bool {
    // The standard library has no kind for macOS's ENOTSUP. A full sync is an ioctl there, and
    // some drives refuse those with the other two.
    #[cfg(unix)]
    if let Some(number) = rustix::io::Errno::from_io_error(error) {
        use rustix::io::Errno;
        if [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL].contains(&number) {
            return true;
        }
    }
    error.kind() == io::ErrorKind::Unsupported
}

/// Gives the new file the mode of the one that it replaces, and its owner if that is allowed.
#[cfg(unix)]
fn copy_access(old: &Path, new: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let Ok(metadata) = fs::metadata(old) else { return Ok(()) };
    // Only root may give a file away, but its owner may keep it in a group of theirs.
    let _ = fchown(new, None, Some(metadata.gid()));
    let _ = fchown(new, Some(metadata.uid()), None);
    match new.set_permissions(metadata.permissions()) {
        Err(error) if is_unsupported(&error) => Ok(()),
        result => result,
    }
}

/// On macOS, `sync_all` also empties the drive's own cache, which an SMB share refuses to do.
fn sync(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    let plain_sync = || Ok(rustix::fs::fsync(file)?);
    #[cfg(not(unix))]
    let plain_sync = || file.sync_data();
    first_supported([&|| file.sync_all(), &plain_sync])
}

/// Syncs in the first way that the drive has. On a drive with none, saving still matters more.
fn first_supported(ways: [&dyn Fn() -> io::Result<()>; 2]) -> io::Result<()> {
    for way in ways {
        match way() {
            Err(error) if is_unsupported(&error) => {}
            result => return result,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_cannot_replace_its_file_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.ron");
        fs::create_dir(&path).unwrap();
        fs::write(folder.path().join(".game.ron.backup"), "the player's own").unwrap();
        assert!(replace(&path, b"new").is_err());
        let items = fs::read_dir(&folder).unwrap();
        let mut names = Vec::from_iter(items.map(|item| item.unwrap().file_name()));
        names.sort();
        assert_eq!(names, [".game.ron.backup", "game.ron"]);
    }

    #[cfg(unix)]
    #[test]
    fn a_refused_full_sync_gives_way_to_a_plain_one_and_a_failed_sync_is_an_error() {
        use rustix::io::Errno;

        let sync_with = |full: Errno, plain: Result<(), Errno>| {
            let result = first_supported([&|| Err(full.into()), &|| Ok(plain?)]);
            result.map_err(|error| Errno::from_io_error(&error).unwrap())
        };
        for refusal in [Errno::NOTSUP, Errno::NOTTY, Errno::INVAL] {
            assert_eq!(sync_with(refusal, Ok(())), Ok(()));
            assert_eq!(sync_with(refusal, Err(refusal)), Ok(()));
            assert_eq!(sync_with(refusal, Err(Errno::NOSPC)), Err(Errno::NOSPC));
        }
        assert_eq!(sync_with(Errno::IO, Ok(())), Err(Errno::IO));
    }
}
