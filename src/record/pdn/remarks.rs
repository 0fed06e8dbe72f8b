//! Tells the moves of a game from those that a remark without braces only talks about.
//!
//! Moves that follow a word may be either. Both readings are followed, and what comes later
//! decides: first whether the moves are legal, and then whether the move numbers fit.

use std::collections::BTreeSet;
use std::ops::Range;

use super::LineError;
use super::movetext::{SourceText, WrittenMove};
use super::path::{self, Path, SquareNames};
use crate::i18n::tr;
use crate::record::ReadError;
use crate::record::error::quote;
use crate::rules::Rules;
use crate::rules::checkers::Position;

/// Real games keep a few readings open. The limit keeps a contrived one cheap.
const MAX_READINGS: usize = 64;

/// How likely a run of moves is to be part of a remark.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    None,
    /// The run follows a word. It is played, unless the next move's number leaves no room for it.
    Slight,
    /// The run is a move or two inside a sentence, or has no number where one is due. It may be
    /// played, or be part of the remark.
    Real,
}

/// Moves in a row, which are all played or all part of a remark.
struct Run {
    moves: Range<usize>,
    doubt: Doubt,
}

/// One way to take the runs so far.
#[derive(Clone, Copy)]
struct RemarkReading {
    position: Position,
    /// The last move number, and how many moves have been played from it on.
    number: usize,
    moves_since: usize,
    /// The reading has played a move that has a number.
    is_numbered: bool,
    /// How many move numbers have not fitted, or have been missing after a round that had one.
    misfits: usize,
    /// The reading has passed over a run in slight doubt, and stands only if the next move's
    /// number fits.
    needs_number: bool,
    /// The last run that the reading has passed over, as an index into the [`Skip`]s.
    last_skip: Option<usize>,
}

/// A run that a reading has passed over. Readings share the skips that they have in common.
struct Skip {
    run: usize,
    earlier: Option<usize>,
}

/// Says of each move whether it is part of a remark. Where no reading fits, it gives the one that
/// goes furthest, so that playing it names the move at fault.
pub fn find(
    start: Position,
    moves: &[WrittenMove],
    names: SquareNames,
) -> Result<Vec<bool>, LineError> {
    let mut is_remark = vec![false; moves.len()];
    if !moves.iter().any(|it| it.follows_word) {
        return Ok(is_remark);
    }
    let runs = runs(moves);
    let first = RemarkReading {
        position: start,
        number: 1,
        moves_since: 0,
        is_numbered: false,
        misfits: 0,
        needs_number: false,
        last_skip: None,
    };
    let mut readings = vec![first];
    let mut skips = Vec::new();
    let mut furthest = first;
    for (index, run) in runs.iter().enumerate() {
        let paths = path::whole_moves(run.moves.clone().map(|it| (it, &moves[it])), names);
        let mut next = Vec::new();
        for reading in readings {
            next.extend(reading.play(&paths, moves));
            if run.doubt != Doubt::None {
                skips.push(Skip { run: index, earlier: reading.last_skip });
                next.push(RemarkReading {
                    needs_number: reading.needs_number || run.doubt == Doubt::Slight,
                    last_skip: Some(skips.len() - 1),
                    ..reading
                });
            }
        }
        // The sort is stable, so of two readings that fit as well, the one that plays more is
        // first.
        next.sort_by_key(|reading| reading.misfits);
        next.truncate(MAX_READINGS);
        furthest = next.iter().copied().find(|it| !it.needs_number).unwrap_or(furthest);
        readings = next;
    }

    let skipped_by = |reading: &RemarkReading| {
        let chain = std::iter::successors(reading.last_skip, |&skip| skips[skip].earlier);
        BTreeSet::from_iter(chain.map(|skip| skips[skip].run))
    };
    let skipped = skipped_by(&furthest);
    for rival in readings.iter().filter(|it| !it.needs_number && it.misfits == furthest.misfits) {
        let rivals_skipped = skipped_by(rival);
        if let Some(&run) = skipped.symmetric_difference(&rivals_skipped).next()
            && runs[run].doubt == Doubt::Real
        {
            return Err(ambiguity(moves[runs[run].moves.start].written));
        }
    }
    for run in skipped {
        is_remark[runs[run].moves.clone()].fill(true);
    }
    Ok(is_remark)
}

impl RemarkReading {
    /// What the reading becomes by playing these moves. That is several readings where a capture
    /// has several routes, and none where a move is not legal.
    fn play(self, paths: &[(usize, Path)], moves: &[WrittenMove]) -> Vec<Self> {
        let mut readings = vec![self];
        for (index, path) in paths {
            let mut next = Vec::new();
            for reading in
                readings.into_iter().filter_map(|it| it.after_numbered_move(moves[*index].number))
            {
                for legal in path.candidates(&reading.position) {
                    next.push(Self { position: reading.position.after(legal), ..reading });
                }
            }
            next.truncate(MAX_READINGS);
            readings = next;
        }
        readings
    }

    /// The reading after one more move, which has this number before it. A number that does not fit
    /// may rule the reading out.
    fn after_numbered_move(mut self, number: Option<usize>) -> Option<Self> {
        let expected = self.number.saturating_add(self.moves_since.div_ceil(2));
        if self.needs_number && number != Some(expected) {
            return None;
        }
        if let Some(number) = number {
            // Only a game's first round may have a single move, where the second side begins.
            let is_whole_round = self.moves_since.is_multiple_of(2) || self.number == 1;
            self.misfits += usize::from(number != expected || !is_whole_round);
            self.number = number;
            self.moves_since = 0;
            self.is_numbered = true;
        } else if self.is_numbered && self.moves_since == 2 {
            self.misfits += 1;
        }
        self.moves_since += 1;
        self.needs_number = false;
        Some(self)
    }
}

fn runs(moves: &[WrittenMove]) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut start = 0;
    while let Some(first) = moves.get(start) {
        let length = if first.follows_word { doubtful_length(&moves[start..]) } else { 1 };
        let is_enclosed = moves[start + length - 1].precedes_word;
        let lacks_number = matches!(moves[..start], [.., WrittenMove { number: Some(_), .. }, _]);
        let doubt = if !first.follows_word {
            Doubt::None
        } else if (is_enclosed || lacks_number) && length <= 2 && first.number.is_none() {
            Doubt::Real
        } else {
            Doubt::Slight
        };
        match runs.last_mut() {
            Some(Run { moves, doubt: Doubt::None }) if doubt == Doubt::None => moves.end += 1,
            _ => runs.push(Run { moves: start..start + length, doubt }),
        }
        start += length;
    }
    runs
}

/// How many of the moves go with the first: those up to the next word, the end of the line, or a
/// move number that does not follow on from the first's.
fn doubtful_length(moves: &[WrittenMove]) -> usize {
    let mut last_number = moves[0].number;
    for (index, next) in moves.iter().enumerate().skip(1) {
        let follows_on =
            next.number.is_none() || next.number == last_number.and_then(|it| it.checked_add(1));
        if next.follows_word || next.written.line != moves[0].written.line || !follows_on {
            return index;
        }
        last_number = next.number.or(last_number);
    }
    moves.len()
}

fn ambiguity(SourceText { text, line }: SourceText) -> LineError {
    let message = tr!("files-pdn-move-or-remark", text = quote(text));
    LineError { line, error: ReadError::ambiguous(message) }
}
