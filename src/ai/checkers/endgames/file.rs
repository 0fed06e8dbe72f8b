//! A large table on disk: its verdicts, packed by zlib, whose checksum tells any damage.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_slice_iter_to_slice;

use super::{Material, Verdicts};
use crate::rules::checkers::RuleSet;

/// Part of the name, so that another order of places or packing never meets these files.
const FORMAT: u32 = 1;

pub struct TableFile {
    pub path: PathBuf,
    places: usize,
}

impl TableFile {
    pub fn new(folder: &Path, rules: RuleSet, material: Material) -> Self {
        let name = format!("{}-{material}.{FORMAT}.zlib", rules.word());
        Self { path: folder.join(name), places: material.places() }
    }

    /// `None` if it is missing, damaged or cut short.
    pub fn read(&self) -> Option<Verdicts> {
        let (packed, mut verdicts) = (std::fs::read(&self.path).ok()?, vec![[0; 2]; self.places]);
        let bytes = verdicts.as_flattened_mut();
        let length = decompress_slice_iter_to_slice(bytes, [&packed[..]].into_iter(), true, false);
        (length.ok()? == bytes.len()).then_some(verdicts)
    }

    pub fn write(&self, verdicts: &Verdicts) -> io::Result<()> {
        let packed = compress_to_vec_zlib(verdicts.as_flattened(), 3);
        let mut file = AtomicWriteFile::open(&self.path)?;
        file.write_all(&packed)?;
        file.commit()
    }
}
