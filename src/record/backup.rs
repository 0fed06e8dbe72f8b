//! One file that holds every stored game, the settings and the progress. `docs/reference/files.md` describes
//! it.

use serde::{Deserialize, Serialize};

use super::{ExportError, ReadError, ron_text};
use crate::i18n::tr;

const VERSION: u32 = 2;
/// This limit leaves room for some hundred thousand games.
pub const MAX_BACKUP_BYTES: usize = 250 << 20;

/// Each part is the text of its own file, so that a game from a newer version, or a damaged one,
/// travels as it is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    pub settings: Option<String>,
    pub progress: Option<String>,
    /// Each game's file name and contents.
    pub games: Vec<(String, Vec<u8>)>,
}

/// The name of the type opens the file, and tells it from a saved game.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Backup", deny_unknown_fields)]
struct SavedBackup {
    version: u32,
    #[serde(default)]
    settings: Option<String>,
    #[serde(default)]
    progress: Option<String>,
    #[serde(default)]
    games: Vec<(String, Contents)>,
}

#[derive(Serialize, Deserialize)]
enum Contents {
    Text(String),
    /// The contents of a file that is not UTF-8.
    Bytes(Vec<u8>),
}

fn too_large() -> ReadError {
    ReadError::too_large(tr!("files-backup-too-large", limit = MAX_BACKUP_BYTES >> 20))
}

impl Backup {
    pub fn write(self) -> Result<String, ExportError> {
        let contents = |bytes| match String::from_utf8(bytes) {
            Ok(text) => Contents::Text(text),
            Err(error) => Contents::Bytes(error.into_bytes()),
        };
        let games = self.games.into_iter().map(|(name, bytes)| (name, contents(bytes))).collect();
        let saved = SavedBackup {
            version: VERSION,
            settings: self.settings,
            progress: self.progress,
            games,
        };
        let text = format!("Backup{}", ron_text::write_unbounded(&saved, 2)?);
        if text.len() > MAX_BACKUP_BYTES {
            return Err(ExportError::OverLimit(too_large()));
        }
        Ok(text)
    }

    /// Whether a file is a backup, going by its first word after any comment lines.
    pub fn is_in(bytes: &[u8]) -> bool {
        let (opening, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(4096)]);
        let mut lines = opening.lines().map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.starts_with("//"));
        first.is_some_and(|line| line.starts_with("Backup("))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BACKUP_BYTES {
            return Err(too_large());
        }
        let text = ron_text::decode_unbounded(bytes)?;
        let SavedBackup { settings, progress, games, .. } =
            ron_text::read_unbounded(&text, "Backup", VERSION)?;
        let bytes = |contents| match contents {
            Contents::Text(text) => text.into_bytes(),
            Contents::Bytes(bytes) => bytes,
        };
        Ok(Self {
            settings,
            progress,
            games: games.into_iter().map(|(name, it)| (name, bytes(it))).collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{Import, Imported, Record};

    const FIXTURE: &str = include_str!("../../tests/fixtures/backup-v1.ron");

    #[test]
    fn version_1_opens_however_an_editor_has_saved_it() {
        let backup = Backup::read(FIXTURE.as_bytes()).unwrap();
        assert_eq!(Record::from_bytes(&backup.games[0].1).unwrap().name(), Some("Zoë's game"));
        assert_eq!(backup.games[1], ("broken.ron".into(), b"(\xe9".to_vec()));
        assert!(backup.settings.as_ref().unwrap().contains("Dark"));
        let progress = Some(include_str!("../../tests/fixtures/progress-v1.ron").replace('\r', ""));
        let (newer, text) = (
            Backup { progress, ..backup.clone() },
            include_str!("../../tests/fixtures/backup-v2.ron"),
        );
        assert_eq!(Backup::read(text.as_bytes()).as_ref(), Ok(&newer));
        assert_eq!(newer.write().unwrap(), text.replace('\r', ""));

        let edited = format!("\u{feff}// Mine\r\n\r\n{}", FIXTURE.replace('\n', "\r\n"));
        let utf_16 = Vec::from_iter(edited.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [edited.as_bytes(), &utf_16] {
            assert!(Backup::is_in(bytes));
            assert_eq!(Backup::read(bytes).as_ref(), Ok(&backup));
        }
    }

    #[test]
    fn a_newer_or_cut_backup_is_refused_and_none_passes_for_a_game() {
        let newer = FIXTURE.replacen("version: 1", "version: 3", 1);
        assert_eq!(Backup::read(newer.as_bytes()).unwrap_err().code, "newer-version");
        for length in "Backup(".len()..FIXTURE.trim_end().len() {
            let error = Backup::read(&FIXTURE.as_bytes()[..length]).unwrap_err();
            assert!(
                error.code == "syntax" && error.to_string().contains("end is missing"),
                "{error}"
            );
        }
        let items = Vec::from_iter(Import::new("backup.ron", FIXTURE.as_bytes()));
        assert!(matches!(&items[..], [Imported::Failed(it)] if it.to_string().contains("backup")));
    }
}
