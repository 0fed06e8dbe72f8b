//! Makes records of one game's section.

use super::movetext::{Line, Written};
use super::replay::{Place, Replay};
use super::results::Verdict;
use super::section::Section;
use super::start::{self, Start};
use super::tags::{self, Tags};
use super::{Fault, Remark, comment};
use crate::record::error::{clip, quote};
use crate::record::{Declared, MAX_MOVES, NodeId, ReadError, Record};
use crate::rules::checkers::BLACK;
use crate::rules::{Game, Seat};

/// There is one record, unless a `/FEN …/` breaks the game off. What cost no game goes to `remarks`.
pub fn records(section: Section, remarks: &mut Vec<Remark>) -> Result<Vec<Record>, Fault> {
    let Section { line, tags, movetext, result, fault, .. } = section;
    tags.check_game()?;
    if let Some(Written { text, line }) = movetext.remark {
        let words =
            format!("A remark without braces, from {} on, was kept as a comment.", quote(text));
        remarks.push(Remark { line, words });
    }
    let mut parts = movetext.into_parts();
    let tagged = tags.known("FEN").map(|tag| Written { text: &tag.value, line: tag.line });
    parts[0].fen = parts[0].fen.or(tagged);
    let larger_board = sign_of_larger_board(&parts[0]).filter(|_| tags.get("GameType").is_none());
    // A broken tag may be why the moves do not fit, so the earlier fault is the one to report.
    let (mut records, first_in_result) = match (replay(parts, &tags, remarks), fault) {
        (Err(late), Some(early)) if early.line < late.line => return Err(early),
        (Err(fault), _) => return Err(larger_board.unwrap_or(fault)),
        (_, Some(fault)) => return Err(fault),
        (Ok(replayed), None) => replayed,
    };
    for record in &records {
        comment::check_lengths(&record.tree).map_err(|error| Fault { line, error })?;
    }
    if let [first, later @ ..] = &mut records[..] {
        tags.describe(first);
        // Only so much, or a small file of long tags and many FENs could fill the memory.
        for record in later {
            record.name = first.name().map(|name| clip(name, 200));
            let seats = record.players.iter_mut().zip(&first.players);
            seats.for_each(|(player, named)| player.name = clip(&named.name, 200));
        }
    }
    if let Some(last) = records.last_mut() {
        let mut remark = |words: &str| remarks.push(Remark { line, words: words.into() });
        last.declared = declared(&tags, result, first_in_result, last.game(), &mut remark);
    }
    Ok(records)
}

/// The file's result, where the rules do not already give one.
fn declared(
    tags: &Tags,
    ending: Option<Verdict>,
    first: Seat,
    game: &Game,
    remark: &mut impl FnMut(&str),
) -> Option<Declared> {
    let tagged = tags.get("Result").and_then(|tag| Verdict::of_tag(&tag.value));
    let [tagged, ending] = [tagged, ending].map(|verdict| verdict?.declared(first, tags.red()));
    if tagged.zip(ending).is_some_and(|(one, other)| one != other) {
        remark("The Result tag and the result after the moves differ. The tag was taken.");
    }
    let declared = tagged.or(ending)?;
    match game.outcome().map(|outcome| outcome.winner) {
        Some(winner) if winner == declared.result(game.scores()).winner => None,
        Some(Some(winner)) => {
            let side = if winner == BLACK { "Black" } else { "White" };
            remark(&format!(
                "The file gives another result, but {side} has won on the board. The board was taken."
            ));
            None
        }
        _ => Some(declared),
    }
}

/// Gives the records, and the side whose points come first in the result.
fn replay(
    parts: Vec<Line>,
    tags: &Tags,
    remarks: &mut Vec<Remark>,
) -> Result<(Vec<Record>, Seat), Fault> {
    let mut games = Vec::<(Game, Replay, Place)>::new();
    let mut first = BLACK;
    for part in parts {
        let Start { game, view, first_in_result, .. } = start::find(&part, tags.first_colour())?;
        let position = *game.position();
        if games.last().is_none_or(|(.., end)| end.position.key() != position.key()) {
            if let Some(fen) = part.fen.filter(|_| !games.is_empty()) {
                let words = "The FEN sets up another position, so the rest is a game of its own.";
                remarks.push(Remark { line: fen.line, words: words.into() });
            }
            first = first_in_result;
            games.push((game, Replay::new(view), Place { node: NodeId::START, position }));
        }
        let (_, replay, end) = games.last_mut().expect("one was just added");
        let line = part.moves.last().map_or(0, |last| last.written.line);
        *end = replay.main_line(*end, part)?;
        if replay.tree.count_moves() > MAX_MOVES {
            return Err(Fault { line, error: ReadError::too_many_moves() });
        }
    }
    let finish = |(mut game, Replay { tree, kept_as_comments, .. }, _): (Game, Replay, _)| {
        if let [first, others @ ..] = &kept_as_comments[..] {
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(" So were {} more.", others.len())
            };
            let words = format!(
                "The variation {} is not legal, and was kept as a comment.{more}",
                quote(first.text)
            );
            remarks.push(Remark { line: first.line, words });
        }
        let bare = Record::undated(game.clone(), Vec::new());
        tree.main_line().for_each(|edge| _ = game.push(edge.played));
        Record { game, tree, ..bare }
    };
    Ok((games.into_iter().map(finish).collect(), first))
}

/// Looks at the FEN, and for several moves off the board. One alone is more likely a slip.
fn sign_of_larger_board(line: &Line) -> Option<Fault> {
    let sign = |Written { text, line }| {
        tags::check_board_size(text).err().map(|error| Fault { line, error })
    };
    line.fen.and_then(sign).or_else(|| {
        let mut signs = line.moves.iter().filter_map(|it| sign(it.written));
        signs.next().filter(|_| signs.next().is_some())
    })
}
