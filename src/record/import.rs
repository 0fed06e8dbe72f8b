//! The one way in for a file from outside: its bytes become games, one at a time.

use std::borrow::Cow;
use std::collections::VecDeque;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::{Deserialize, Serialize};

use super::{Backup, ExportError, GameType, MAX_FILE_BYTES, ReadError, Record, RulesDoubt, pdn};
use crate::i18n::{Phrase, tr};
use crate::rules::{GameKind, Position, Setup};

/// The games that a file of several brought.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Collection {
    /// What the collection was called at first. The settings hold any later name, so renaming
    /// rewrites no game.
    pub name: String,
    pub id: String,
}

/// A position as [`Import::text`] reads it: a FEN where PDN has one, and else a whole set-up.
pub fn position_text(position: &Position) -> String {
    let setup = position.as_start();
    pdn::fen(&setup).unwrap_or_else(|| setup.to_string())
}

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
        let is_ron = ["(", "//", "/*", "#"].iter().any(|sign| text.trim_start().starts_with(sign));
        if is_ron { Self::Ron } else { Self::Pdn }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Ron => "ron",
            Self::Pdn => "pdn",
        }
    }

    /// Whether the format can hold a game of this set-up.
    pub fn holds(self, setup: &Setup) -> bool {
        self == Self::Ron || GameType::of(setup).is_ok()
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
    /// A game, whose [`Flags::imported`](super::Flags::imported) is set.
    Game(Box<Record>),
    /// An error that stands in the place of one game, or of a file that holds none.
    Failed(ReadError),
    /// A sentence about something that cost no game.
    Notice(Phrase),
}

/// The games of a file. Each step reads at most one, so a caller can spread them over frames.
#[derive(Default)]
pub struct Import {
    ready: VecDeque<Imported>,
    pdn: Option<Box<pdn::Reader>>,
    /// Some bytes were no text in the encoding of the rest.
    pub has_lost_text: bool,
}

impl Import {
    pub fn new(file_name: &str, bytes: &[u8]) -> Self {
        let (text, has_stray_bytes) = match decode(bytes) {
            Ok(decoded) => decoded,
            Err(error) => return Self::of(Err(error)),
        };
        let mut import = Self { has_lost_text: has_stray_bytes, ..Self::default() };
        if has_stray_bytes {
            import.ready.push_back(Imported::Notice(tr!("files-damaged-bytes")));
        }
        match Format::of_file(file_name).unwrap_or_else(|| Format::of_text(&text)) {
            Format::Pdn => import.pdn = Some(Box::new(pdn::Reader::new(text.into_owned()))),
            Format::Ron => import.ready.extend(Self::of(Record::from_ron(&text)).ready),
        }
        import
    }

    /// Reads what someone has pasted: the text of a file, or a set-up such as `tribe size=5`.
    pub fn text(text: &str) -> Self {
        let mut words = text.split_whitespace();
        let names_game = words.next().is_some_and(|first| {
            GameKind::ALL.iter().any(|it| it.word().eq_ignore_ascii_case(first))
        });
        if names_game && words.all(|word| word.contains('=')) {
            return Self::of(text.parse().and_then(Record::new_study).map_err(ReadError::syntax));
        }
        Self::new("", text.as_bytes())
    }

    /// Reads the games that name no rules under these, in place of working theirs out.
    pub fn assume_rules(&mut self, rules: GameType) {
        if let Some(pdn) = &mut self.pdn {
            pdn.assume_rules(rules);
        }
    }

    /// Looks at one more game to learn the file's rules, and says whether there is more to look at.
    /// That must all be done before a game can be read, and this lets a caller spread it over frames.
    pub fn survey_next(&mut self) -> bool {
        self.pdn.as_deref_mut().is_some_and(pdn::Reader::survey_next)
    }

    /// Where the file fits several rule sets. The caller should tell the player, or ask them, before
    /// it reads any game.
    pub fn doubts(&mut self) -> Vec<RulesDoubt> {
        self.pdn.as_deref_mut().map_or_else(Vec::new, pdn::Reader::doubts)
    }

    /// Reads the games that a doubt is about under the `chosen` rules.
    pub fn settle(&mut self, doubt: &RulesDoubt, chosen: GameType) {
        if let Some(pdn) = &mut self.pdn {
            pdn.settle(doubt, chosen);
        }
    }

    /// Whether the file holds more than one game. This reads no further ahead than the second.
    pub fn has_several_games(&mut self) -> bool {
        let is_game = |item: &&Imported| !matches!(item, Imported::Notice(_));
        while self.ready.iter().filter(is_game).count() < 2 {
            let Some(item) = self.pdn.as_deref_mut().and_then(Iterator::next) else { return false };
            self.ready.push_back(item);
        }
        true
    }

    /// How much of the file has been read, from 0 to 1.
    pub fn share_read(&self) -> f32 {
        self.pdn.as_deref().map_or(1.0, pdn::Reader::share_read)
    }

    pub fn of(game: Result<Record, ReadError>) -> Self {
        let item = game.map_or_else(Imported::Failed, |record| Imported::Game(record.into()));
        Self { ready: [item].into(), ..Self::default() }
    }
}

impl Iterator for Import {
    type Item = Imported;

    fn next(&mut self) -> Option<Imported> {
        let mut item = self.ready.pop_front().or_else(|| self.pdn.as_deref_mut()?.next())?;
        if let Imported::Game(record) = &mut item {
            record.flags.imported = true;
        }
        Some(item)
    }
}

/// A file's text, in the encoding that a browser would choose, and whether some bytes had to be
/// replaced.
fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool), ReadError> {
    if Backup::is_in(bytes) {
        return Err(ReadError::unsupported(tr!("files-is-backup")));
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::file_too_large());
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, replaced) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if is_binary(&text) {
        return Err(ReadError::syntax(tr!("files-not-games")));
    }
    Ok((text, replaced))
}

/// Whether control characters are strewn through the text, as in a picture or a zip file. A damaged
/// file of games has a few, and an old one may be padded with zeros or DOS's Ctrl-Z.
fn is_binary(text: &str) -> bool {
    let is_control = |byte: &u8| matches!(byte, 1..=8 | 14..=25 | 27..=31);
    let controls = text.bytes().filter(is_control).count();
    controls >= 8 && controls > text.len() / 100
}

/// The text of one file that holds the games of these, unless that would be too large to read.
pub fn join_games(texts: &[String]) -> Result<String, ExportError> {
    within_file_limit(texts.join("\n"))
}

pub(super) fn within_file_limit(text: String) -> Result<String, ExportError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(ExportError::OverLimit(ReadError::file_too_large()));
    }
    Ok(text)
}
