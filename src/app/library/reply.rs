//! Joins the game in a friend's link to the stored one.

use crate::app::play::OpenGame;
use crate::i18n::{Phrase, tr};
use crate::record::{Cause, Controller, Declared, Record};
use crate::store::{GameId, Summary};

/// What to open, and what to say of it, if the reply is not simply the friend's next turn.
pub(super) fn join(id: GameId, stored: Record, reply: Record) -> (OpenGame, Option<Phrase>) {
    let is_friends = |seat| reply.controller(seat) == Controller::Friend;
    let has_nothing_new = stored.goes_on_from(&reply)
        && (reply.result().is_none() || stored.result() == reply.result());
    let mut added = reply.game().played().iter().skip(stored.game().cursor());
    let is_fair = reply.goes_on_from(&stored)
        && stored.result().is_none()
        && added.all(|ply| is_friends(ply.seat))
        && match reply.result().map(|result| result.cause) {
            Some(Cause::Declared(Declared::Resigned(seat))) => is_friends(seat),
            cause => !matches!(cause, Some(Cause::Declared(_))),
        };
    if has_nothing_new {
        let is_older = reply.game().cursor() < stored.game().cursor();
        let news = is_older.then_some(tr!("library-earlier-link"));
        (OpenGame::stored(id, stored), news)
    } else if is_fair {
        (OpenGame::replacing(&Summary::new(id, &stored), reply), None)
    } else {
        let news = tr!("library-unrelated-link");
        (OpenGame::new(reply), Some(news))
    }
}
