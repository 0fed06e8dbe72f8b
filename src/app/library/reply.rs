//! Joins the game in a link to the stored one.

use crate::app::play::OpenGame;
use crate::i18n::{Phrase, tr};
use crate::record::{self, Cause, Controller, Declared, Record};
use crate::store::{GameId, Summary};

/// What to open, and what to say of it, if the reply is not simply the friend's next turn.
pub(super) fn join(id: GameId, stored: Record, reply: Record) -> (OpenGame, Option<Phrase>) {
    if has_nothing_new(&stored, &reply) {
        let is_older = reply.game().cursor() < stored.game().cursor();
        let news = is_older.then_some(tr!("library-earlier-link"));
        (OpenGame::stored(id, stored), news)
    } else if !continues(&stored, &reply) {
        (OpenGame::new(reply), Some(tr!("library-unrelated-link")))
    } else if acts_for_player(&stored, &reply) {
        // The player may have moved on another device, or the friend may have moved for them.
        (OpenGame::new(reply), Some(tr!("library-link-moves-for-you")))
    } else {
        (replace(id, &stored, reply), None)
    }
}

/// What to open, and what to say of it, for a link that the player made here or on another device.
pub(super) fn join_own(id: GameId, stored: Record, own: Record) -> (OpenGame, Phrase) {
    if continues(&stored, &own) && !has_nothing_new(&stored, &own) {
        (replace(id, &stored, own), tr!("library-own-later-link"))
    } else {
        (OpenGame::stored(id, stored), tr!("link-is-own"))
    }
}

fn replace(id: GameId, stored: &Record, mut later: Record) -> OpenGame {
    // A link does not say when its last move was made.
    later.last_played = Some(record::now());
    OpenGame::replacing(&Summary::new(id, stored), later)
}

fn has_nothing_new(stored: &Record, link: &Record) -> bool {
    stored.goes_on_from(link) && (link.result().is_none() || stored.result() == link.result())
}

/// Whether the link's game can have come from the stored one by moves and a resignation, which are
/// all that a game by link allows.
fn continues(stored: &Record, link: &Record) -> bool {
    let is_allowed = matches!(declared(link), None | Some(Declared::Resigned(_)));
    is_allowed && link.goes_on_from(stored) && stored.result().is_none()
}

/// Whether the link adds a move or a resignation of the player's own.
fn acts_for_player(stored: &Record, link: &Record) -> bool {
    let is_own = |seat| link.controller(seat) != Controller::Friend;
    let mut added = link.game().played().iter().skip(stored.game().cursor());
    added.any(|ply| is_own(ply.seat))
        || matches!(declared(link), Some(Declared::Resigned(seat)) if is_own(seat))
}

fn declared(record: &Record) -> Option<Declared> {
    match record.result()?.cause {
        Cause::Declared(declared) => Some(declared),
        Cause::Rules(_) => None,
    }
}
