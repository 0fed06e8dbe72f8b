//! Makes records of one game's section.

use super::movetext::{SourceText, WrittenLine};
use super::replay::{Replay, TreeLocation};
use super::results::WrittenResult;
use super::section::Section;
use super::start::{self, Start};
use super::tags::{self, Tags};
use super::{LineError, LineNotice, comment};
use crate::i18n::{Phrase, tr};
use crate::record::error::{clip, quote};
use crate::record::{Declared, MAX_MOVES, NodeId, ReadError, Record};
use crate::rules::checkers::BLACK;
use crate::rules::{Game, Seat};

/// Gives one record, unless a `/FEN …/` breaks the game off. A problem that cost no game goes to
/// `notices`.
pub fn records(section: Section, notices: &mut Vec<LineNotice>) -> Result<Vec<Record>, LineError> {
    let Section { line, tags, movetext, result, fault, .. } = section;
    tags.check_game()?;
    if let Some(SourceText { text, line }) = movetext.remark {
        notices
            .push(LineNotice { line, message: tr!("files-pdn-bare-remark", text = quote(text)) });
    }
    let mut parts = movetext.into_parts();
    let tagged = tags.known("FEN").map(|tag| SourceText { text: &tag.value, line: tag.line });
    parts[0].fen = parts[0].fen.or(tagged);
    let larger_board = sign_of_larger_board(&parts[0]).filter(|_| tags.get("GameType").is_none());
    // A broken tag may be why the moves do not fit, so the earlier fault is the one to report.
    let (mut records, first_in_result) = match (replay(parts, &tags, notices), fault) {
        (Err(late), Some(early)) if early.line < late.line => return Err(early),
        (Err(fault), _) => return Err(larger_board.unwrap_or(fault)),
        (_, Some(fault)) => return Err(fault),
        (Ok(replayed), None) => replayed,
    };
    for record in &records {
        comment::check_lengths(&record.tree).map_err(|error| LineError { line, error })?;
    }
    if let [first, later @ ..] = &mut records[..] {
        tags.describe(first);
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
    tags: &Tags,
    notices: &mut Vec<LineNotice>,
) -> Result<(Vec<Record>, Seat), LineError> {
    let mut games = Vec::<(Game, Replay, TreeLocation)>::new();
    let mut first = BLACK;
    for part in parts {
        let Start { game, layout, first_in_result, .. } = start::find(&part, tags.first_colour())?;
        let position = *game.position();
        if games.last().is_none_or(|(.., end)| end.position.key() != position.key()) {
            if let Some(fen) = part.fen.filter(|_| !games.is_empty()) {
                notices.push(LineNotice { line: fen.line, message: tr!("files-pdn-new-position") });
            }
            first = first_in_result;
            games.push((game, Replay::new(layout), TreeLocation { node: NodeId::START, position }));
        }
        let (_, replay, end) = games.last_mut().expect("one was just added");
        let line = part.moves.last().map_or(0, |last| last.written.line);
        *end = replay.main_line(*end, part)?;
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

/// Looks for a square of a larger board in the FEN, or in several moves. In one move alone it is
/// more likely a slip.
fn sign_of_larger_board(line: &WrittenLine) -> Option<LineError> {
    let sign = |SourceText { text, line }| {
        tags::check_board_size(text).err().map(|error| LineError { line, error })
    };
    line.fen.and_then(sign).or_else(|| {
        let mut signs = line.moves.iter().filter_map(|it| sign(it.written));
        signs.next().filter(|_| signs.next().is_some())
    })
}
