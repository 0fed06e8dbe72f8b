//! What saved games, settings and backups share: RON text with a format version.

use std::borrow::Cow;
use std::fmt;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::{Deserializer, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

use super::error::clip;
use super::import::within_file_limit;
use super::{ExportError, MAX_FILE_BYTES, ReadError};
use crate::i18n::tr;

/// The reader recurses, so this bounds its stack. Real files use a quarter of it.
const MAX_DEPTH: usize = 64;
/// An item of two bytes can take fifty in memory. A game that a room has played has at least nine
/// bytes to a vote, so none under the size limit has this many.
const MAX_ITEMS: usize = 6_000_000;

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_DEPTH)
}

/// The text of a stored file. Stray bytes count as damage, since saving it again would lose them.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::file_too_large());
    }
    decode_unbounded(bytes)
}

pub(super) fn decode_unbounded(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text),
        // The last character is cut in two.
        _ if str::from_utf8(bytes).is_err_and(|it| it.error_len().is_none()) => Err(cut_short()),
        _ => Err(ReadError::syntax(tr!("files-not-utf8"))),
    }
}

fn cut_short() -> ReadError {
    ReadError::syntax(tr!("files-cut-short"))
}

/// Whether the text ends inside a string or a bracket. The parser's errors do not say so.
fn is_cut_short(text: &str) -> bool {
    let mut depth = 0;
    let mut is_in_string = false;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' if is_in_string => {
                // An escaped character ends no string.
                bytes.next();
            }
            _ if is_in_string => {}
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    // A file that only lacks a quote or a bracket somewhere still has its last line.
    (is_in_string || depth > 0) && !text.trim_end().ends_with("\n)")
}

/// Reads a struct whose `version` field, if it has one, is at most `newest`.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str, newest: u32) -> Result<T, ReadError> {
    check_items(text)?;
    read_unbounded(text, "", newest)
}

fn check_items(text: &str) -> Result<(), ReadError> {
    if text.matches(',').nth(MAX_ITEMS).is_some() {
        let message = tr!("files-too-many-items", limit = MAX_ITEMS);
        return Err(ReadError::too_large(message));
    }
    Ok(())
}

/// Reads as [`read`] does, but with no limit on items. It suits a struct that is no larger in
/// memory than as text. The text may open with the struct's `name`.
pub(super) fn read_unbounded<'a, T: Deserialize<'a>>(
    text: &'a str,
    name: &'static str,
    newest: u32,
) -> Result<T, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::syntax(tr!("files-empty")));
    }
    if let Some(version) = version(text, name).filter(|&version| version > newest.into()) {
        return Err(ReadError::newer_version(version, newest));
    }
    options().from_str(text).map_err(|error| {
        let fault = match error.code {
            ron::Error::ExceededRecursionLimit => {
                ReadError::too_large(tr!("files-nested-too-deeply"))
            }
            _ if is_cut_short(text) => return cut_short(),
            cause => ReadError::syntax(tr!(
                "files-foreign-message",
                message = clip(&cause.to_string(), 300)
            )),
        };
        let end = error.span.end;
        fault.at(|problem| {
            tr!("files-at-column", line = end.line, column = end.col, problem = problem)
        })
    })
}

/// Writes a value, giving a line of its own to each item down to `depth`.
pub fn write(value: &impl Serialize, depth: usize) -> Result<String, ExportError> {
    let text = write_unbounded(value, depth)?;
    check_items(&text).map_err(ExportError::OverLimit)?;
    within_file_limit(text)
}

pub(super) fn write_unbounded(value: &impl Serialize, depth: usize) -> ron::Result<String> {
    let layout = PrettyConfig::new().depth_limit(depth).new_line("\n");
    Ok(options().to_string_pretty(value, layout)? + "\n")
}

/// Reads no further than the `version` field, because a later format may hold anything after it.
fn version(text: &str, name: &'static str) -> Option<u64> {
    let mut version = None;
    let mut reader = ron::Deserializer::from_str_with_options(text, &options()).ok()?;
    // Stopping early is an error to the parser. Real faults are reported by the full read.
    let _ = reader.deserialize_struct(name, &["version"], FindVersion(&mut version));
    version
}

struct FindVersion<'a>(&'a mut Option<u64>);

impl<'de> Visitor<'de> for FindVersion<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a struct")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        #[derive(Deserialize)]
        #[serde(field_identifier, rename_all = "lowercase")]
        enum Field {
            Version,
            #[serde(other)]
            Other,
        }

        while let Some(field) = fields.next_key()? {
            if let Field::Version = field {
                *self.0 = Some(fields.next_value()?);
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
