//! The one way in for a file from outside: its bytes become games, one at a time.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::{Backup, ExportError, MAX_FILE_BYTES, ReadError, Record, pdn};
use crate::rules::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Pdn,
}

impl Format {
    /// The format that a file name's extension stands for.
    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "ron" => Some(Self::Ron),
            "pdn" => Some(Self::Pdn),
            _ => None,
        }
    }

    /// RON opens with a bracket, a comment or an attribute, and PDN with none of them.
    fn of_text(text: &str) -> Self {
        if text.trim_start().starts_with(['(', '/', '#']) { Self::Ron } else { Self::Pdn }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Pdn => "pdn",
        }
    }

    /// Whether it can hold a game of this set-up.
    pub fn holds(self, setup: &Setup) -> bool {
        self == Self::Ron || pdn::english_options(setup).is_ok()
    }

    pub fn write(self, record: &Record) -> Result<String, ExportError> {
        match self {
            Self::Ron => record.to_ron(),
            Self::Pdn => pdn::write(record),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Imported {
    /// Its [`Flags::imported`](super::Flags::imported) is set.
    Game(Box<Record>),
    /// It stands in the place of one game, or of a file that holds none.
    Failed(ReadError),
    /// A sentence about something that cost no game.
    Notice(String),
}

/// The games of a file. Each step reads at most one, so a caller can spread them over frames.
#[derive(Default)]
pub struct Import {
    ready: VecDeque<Imported>,
    pdn: Option<pdn::Reader>,
}

impl Import {
    pub fn new(file_name: &str, bytes: &[u8]) -> Self {
        let (text, has_stray_bytes) = match decode(bytes) {
            Ok(decoded) => decoded,
            Err(error) => return Self { ready: [Imported::Failed(error)].into(), pdn: None },
        };
        let mut import = Self::default();
        if has_stray_bytes {
            import.ready.push_back(Imported::Notice(
                "Some bytes are not UTF-8 text, and show as \u{fffd}. To keep accented letters, \
                 save the file as UTF-8."
                    .into(),
            ));
        }
        match Format::of_file(file_name).unwrap_or_else(|| Format::of_text(&text)) {
            Format::Pdn => import.pdn = Some(pdn::Reader::new(text.into_owned())),
            Format::Ron => import.ready.push_back(match Record::from_ron(&text) {
                Ok(record) => Imported::Game(Box::new(record)),
                Err(error) => Imported::Failed(error),
            }),
        }
        import
    }
}

impl Iterator for Import {
    type Item = Imported;

    fn next(&mut self) -> Option<Imported> {
        let mut item = self.ready.pop_front().or_else(|| self.pdn.as_mut()?.next())?;
        if let Imported::Game(record) = &mut item {
            record.flags.imported = true;
        }
        Some(item)
    }
}

/// A file's text, and whether some bytes had to be replaced. A byte order mark is heeded.
fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool), ReadError> {
    if Backup::is_in(bytes) {
        let advice = "This is a backup of a whole library. Import it in the game to restore it.";
        return Err(ReadError::new("unsupported", advice));
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::file_too_large());
    }
    let (text, _, replaced) = encoding_rs::UTF_8.decode(bytes);
    Ok((text, replaced))
}
