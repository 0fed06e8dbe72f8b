//! A large table on disk: its verdicts, packed by zlib, whose checksum tells any damage.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_slice_iter_to_slice;

use super::{Material, PackedResults};

/// The format is part of each file's name, so that a program with another order of places or
/// packing never reads these files.
const FORMAT: u32 = 1;

pub struct TableFile {
    pub path: PathBuf,
    places: usize,
}

impl TableFile {
    pub fn new(folder: &Path, material: Material) -> Self {
        let name = format!("{}-{material}.{FORMAT}.zlib", material.rules.word());
        Self { path: folder.join(name), places: material.places() }
    }

    /// Reads the table, or gives `None` if the file is missing, damaged or cut short.
    pub fn read(&self) -> Option<PackedResults> {
        let packed = fs::read(&self.path).ok()?;
        let mut verdicts = vec![[0; 2]; self.places];
        let bytes = verdicts.as_flattened_mut();
        let length = decompress_slice_iter_to_slice(bytes, [&packed[..]].into_iter(), true, false);
        (length.ok()? == bytes.len()).then_some(verdicts)
    }

    pub fn write(&self, verdicts: &PackedResults) -> io::Result<()> {
        let packed = compress_to_vec_zlib(verdicts.as_flattened(), 3);
        let lock = lock_file(&self.path.with_file_name(""))?;
        // A drive that has no locks is never swept, so the write is safe there too.
        let _ = lock.lock_shared();
        crate::whole_file::replace(&self.path, &packed)
    }
}

/// Every write holds a shared lock on this file, which the system releases if the process dies.
fn lock_file(folder: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(".lock"))
}

/// Removes the temporary files of writes that were killed. It does nothing during another's write.
pub fn remove_leftovers(folder: &Path) -> io::Result<()> {
    let is_temporary = |name: &str| name.starts_with('.') && name.contains(".zlib.");
    for item in fs::read_dir(folder)? {
        let item = item?;
        if item.file_name().to_str().is_some_and(is_temporary) {
            let lock = lock_file(folder)?;
            lock.try_lock()?;
            fs::remove_file(item.path())?;
        }
    }
    Ok(())
}
