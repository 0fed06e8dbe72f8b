//! Plays one game's section through the rules.

use std::borrow::Cow;

use super::lexer::SEPARATORS;
use super::section::{Section, Written};
use super::tags::{self, Tag};
use super::{Fault, routes};
use crate::record::error::clip;
use crate::record::{Declared, ReadError, Record};
use crate::rules::checkers::{Fen, Options, RuleSet};
use crate::rules::{Game, MoveError, Refusal, Setup};

pub fn record(mut section: Section) -> Result<Record, Fault> {
    let game_type = section.tag("GameType").filter(|tag| tag.known().is_some());
    if let Some(Tag { value, line, .. }) = game_type {
        tags::check_game_type(value).map_err(|error| Fault { line: *line, error })?;
    }
    let game = start(&section).and_then(|game| play(game, &section.moves));
    // A broken tag may be why the moves do not fit, so the earlier fault is the one to report.
    let game = match (game, section.fault.take()) {
        (Err(late), Some(early)) if early.line < late.line => return Err(early),
        (Err(fault), _) if section.tag("GameType").is_none() => {
            return Err(sign_of_larger_board(&section).unwrap_or(fault));
        }
        (Err(fault), _) | (_, Some(fault)) => return Err(fault),
        (Ok(game), None) => game,
    };

    let known = |name| section.tag(name).and_then(Tag::known).map(String::from);
    let mut record = Record::undated(game, Vec::new());
    record.name = known("Event");
    for (player, side) in record.players.iter_mut().zip(["Black", "White"]) {
        player.name = known(side).unwrap_or_default();
    }
    // Where the rules give the same result, they also say why.
    let by_rules = record.game.outcome().map(|outcome| outcome.winner);
    let is_news = |result: &Declared| Some(result.result(record.game.scores()).winner) != by_rules;
    record.declared = tagged_result(&section).or(section.result).filter(is_news);
    let carried = section.tags.into_iter().filter(|tag| tags::is_carried(tag.name));
    record.tags = carried.map(|tag| (tag.name.into(), tag.value.into())).collect();
    Ok(record)
}

pub fn result_conflict(section: &Section) -> Option<&'static str> {
    (tagged_result(section)? != section.result?)
        .then_some("The Result tag and the result after the moves differ. The tag was taken.")
}

fn tagged_result(section: &Section) -> Option<Declared> {
    tags::declared(&section.tag("Result")?.value)
}

fn start(section: &Section) -> Result<Game, Fault> {
    let tag = section.tag("FEN").filter(|tag| tag.known().is_some());
    let fen = tag.map(|tag| tag.value.parse::<Fen>()).transpose();
    let setup = |fen| Setup::Checkers(Options { rules: RuleSet::English, roll: None, fen });
    fen.map(setup).and_then(Game::new).map_err(|error| Fault {
        line: tag.map_or(section.line, |tag| tag.line),
        error: ReadError::syntax(clip(&error.to_string(), 200)),
    })
}

fn play(mut game: Game, moves: &[Written]) -> Result<Game, Fault> {
    let mut settled = Vec::new().into_iter();
    for (index, written) in moves.iter().enumerate() {
        let text = settled.next().unwrap_or_else(|| notation(written));
        let mut played = game.play_past_draw(&text).map(drop);
        if played == Err(MoveError::Refused(Refusal::Ambiguous))
            && let Some(&position) = game.position().checkers()
        {
            let attempts = moves[index..].iter().map_while(|later| notation(later).parse().ok());
            let certain = routes::settle(position, attempts);
            settled = Vec::from_iter(certain.iter().map(|it| it.to_string().into())).into_iter();
            if let Some(route) = settled.next() {
                played = game.play_past_draw(&route).map(drop);
            }
        }
        played.map_err(|error| Fault {
            line: written.line,
            error: ReadError::bad_move(written.text, error),
        })?;
    }
    Ok(game)
}

/// The move with separators that the rules read.
fn notation<'a>(written: &Written<'a>) -> Cow<'a, str> {
    let text = written.text;
    if text.contains(['–', ':']) { text.replace(SEPARATORS, "-").into() } else { text.into() }
}

/// Looks at the FEN, and for several moves off the board. One alone is more likely a slip.
fn sign_of_larger_board(section: &Section) -> Option<Fault> {
    let sign = |text, line| tags::check_board_size(text).err().map(|error| Fault { line, error });
    section.tag("FEN").and_then(|tag| sign(&tag.value, tag.line)).or_else(|| {
        let mut signs = section.moves.iter().filter_map(|it| sign(it.text, it.line));
        signs.next().filter(|_| signs.next().is_some())
    })
}
