//! The site fetches the puzzles once its menu is shown. Until then there are none.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::learn::Puzzle;
use crate::rules::Variant;

/// Each file of `assets/puzzles` is here under its name, without its folder and its extension.
static FILES: OnceLock<BTreeMap<String, Vec<Puzzle>>> = OnceLock::new();

/// Takes the text that `scripts/web` makes of those files, and says whether it was whole.
pub fn install_puzzles(text: &str) -> bool {
    let Ok(files) = ron::from_str(text) else { return false };
    FILES.get_or_init(|| files);
    true
}

pub fn have_puzzles_arrived() -> bool {
    FILES.get().is_some()
}

pub fn puzzles(variant: Variant) -> &'static [Puzzle] {
    let Some(files) = FILES.get() else { return &[] };
    let own = variant.rules.and_then(|rules| files.get(rules.word()));
    own.or(files.get(variant.kind.word())).map_or(&[], Vec::as_slice)
}
