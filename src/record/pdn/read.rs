//! Makes records of one game's section.

use super::movetext::{SourceText, WrittenLine};
use super::replay::{Replay, TreeLocation};
use super::results::WrittenResult;
use super::section::Section;
use super::start::Start;
use super::tags::Tags;
use super::trial::{PlayedPart, Trial};
use super::{LineError, LineNotice, comment};
use crate::i18n::{Phrase, tr};
use crate::record::error::{clip, quote};
use crate::record::{Declared, MAX_MOVES, NodeId, ReadError, Record};
use crate::rules::checkers::BLACK;
use crate::rules::{Game, Seat};

/// A whole section, ready to be tried under some rules.
pub struct WrittenGame<'a> {
    pub line: usize,
    pub tags: Tags<'a>,
    /// The main line, cut before each `/FEN …/`. There is at least one part.
    pub parts: Vec<WrittenLine<'a>>,
    result: Option<WrittenResult>,
    /// The first word that stood outside braces in the main line.
    remark: Option<SourceText<'a>>,
    /// The first thing that could not be read.
    fault: Option<LineError>,
}

impl<'a> WrittenGame<'a> {
    pub fn new(section: Section<'a>) -> Self {
        let Section { line, tags, movetext, result, fault, .. } = section;
        let remark = movetext.remark;
        let mut parts = movetext.into_parts();
        if let (Some(tag), Some(last), None) = (tags.get("Result"), parts.last_mut(), result) {
            last.take_off_result(tag.value.trim());
        }
        Self { line, tags, parts, result, remark, fault }
    }

    /// The position that the part with this index starts from, if the file gives one.
    pub fn fen(&self, index: usize) -> Option<SourceText<'_>> {
        let tag = self.tags.known("FEN").filter(|_| index == 0);
        self.parts[index].fen.or(tag.map(|tag| SourceText { text: &tag.value, line: tag.line }))
    }
}

/// Gives one record, unless a `/FEN …/` breaks the game off. A problem that cost no game goes to
/// `notices`.
pub fn records(
    game: WrittenGame,
    trial: Trial,
    notices: &mut Vec<LineNotice>,
) -> Result<Vec<Record>, LineError> {
    let WrittenGame { line, tags, parts, result, remark, fault } = game;
    // A broken tag may be why the moves do not fit, so the earlier fault is the one to report.
    match (trial.error, fault) {
        (Some(late), Some(early)) if early.line < late.line => return Err(early),
        (Some(fault), _) | (_, Some(fault)) => return Err(fault),
        (None, None) => {}
    }
    if let Some(SourceText { text, line }) = remark {
        notices
            .push(LineNotice { line, message: tr!("files-pdn-bare-remark", text = quote(text)) });
    }
    let (mut records, first_in_result) = replay(parts, trial.parts, notices)?;
    for record in &records {
        comment::check_lengths(&record.tree).map_err(|error| LineError { line, error })?;
    }
    if let [first, later @ ..] = &mut records[..] {
        tags.describe(first, trial.rules);
        // The later games get clipped names, or a small file of long tags and many FENs could fill
        // the memory.
        for record in later {
            record.name = first.name().map(|name| clip(name, 200));
            for (player, named) in record.players.iter_mut().zip(&first.players) {
                player.name = clip(&named.name, 200);
            }
        }
    }
    if let Some(last) = records.last_mut() {
        let mut notify = |message| notices.push(LineNotice { line, message });
        last.declared = declared(&tags, result, first_in_result, last.game(), &mut notify);
    }
    Ok(records)
}

/// The file's result, where the rules do not already give one.
fn declared(
    tags: &Tags,
    ending: Option<WrittenResult>,
    first: Seat,
    game: &Game,
    notify: &mut impl FnMut(Phrase),
) -> Option<Declared> {
    let tagged = tags.get("Result").and_then(|tag| WrittenResult::of_tag(&tag.value));
    let [tagged, ending] = [tagged, ending].map(|verdict| verdict?.declared(first, tags.red()));
    if tagged.zip(ending).is_some_and(|(one, other)| one != other) {
        notify(tr!("files-pdn-results-differ"));
    }
    let declared = tagged.or(ending)?;
    match game.outcome().map(|outcome| outcome.winner) {
        Some(winner) if winner == declared.result(game.scores()).winner => None,
        Some(Some(BLACK)) => {
            notify(tr!("files-pdn-black-has-won"));
            None
        }
        Some(Some(_)) => {
            notify(tr!("files-pdn-white-has-won"));
            None
        }
        _ => Some(declared),
    }
}

/// Gives the records, and the side whose points come first in the result.
fn replay(
    parts: Vec<WrittenLine>,
    played: Vec<PlayedPart>,
    notices: &mut Vec<LineNotice>,
) -> Result<(Vec<Record>, Seat), LineError> {
    let mut games = Vec::<(Game, Replay, TreeLocation)>::new();
    let mut first = BLACK;
    for (part, PlayedPart { start, roles }) in parts.into_iter().zip(played) {
        let Start { game, names, first_in_result, .. } = start;
        let position = *game.position();
        if games.last().is_none_or(|(.., end)| end.position.key() != position.key()) {
            if let Some(fen) = part.fen.filter(|_| !games.is_empty()) {
                notices.push(LineNotice { line: fen.line, message: tr!("files-pdn-new-position") });
            }
            first = first_in_result;
            games.push((game, Replay::new(names), TreeLocation { node: NodeId::START, position }));
        }
        let (_, replay, end) = games.last_mut().expect("one was just added");
        let line = part.moves.last().map_or(0, |last| last.written.line);
        *end = replay.main_line(*end, part, roles);
        if replay.tree.count_moves() > MAX_MOVES {
            return Err(LineError { line, error: ReadError::too_many_moves() });
        }
    }
    let records = games.into_iter().map(|(game, replay, _)| finish(game, replay, notices));
    Ok((records.collect(), first))
}

/// Makes a record of a game at its start, and of the tree that has grown from there.
fn finish(mut game: Game, replay: Replay, notices: &mut Vec<LineNotice>) -> Record {
    let Replay { tree, kept_as_comments, .. } = replay;
    if let [first, others @ ..] = &kept_as_comments[..] {
        let message =
            tr!("files-pdn-illegal-variation", text = quote(first.text), others = others.len());
        notices.push(LineNotice { line: first.line, message });
    }
    let bare = Record::undated(game.clone(), Vec::new());
    for edge in tree.main_line() {
        game.push(edge.played);
    }
    Record { game, tree, ..bare }
}
