//! What the library shows of a game, without its moves.

use std::time::Duration;

use super::GameId;
use super::top_ten::{self, Win};
use crate::record::{Date, Player, Record, Verdict};
use crate::rules::dots::Line;
use crate::rules::{Game, GameKind, Point, Position, Seat, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: GameId,
    pub name: Option<String>,
    pub players: Vec<Player>,
    pub setup: Setup,
    /// When it was last played, or else imported. The library's order.
    pub date: Option<Date>,
    /// The date that a PDN file gave, which may be partial: `1841-??-??`.
    pub pdn_date: Option<String>,
    /// The result, scores and move count at the end of the line.
    pub outcome: Option<Verdict>,
    pub scores: Vec<u32>,
    pub moves: usize,
    pub time: Duration,
    /// Whether Continue may offer it.
    pub in_progress: bool,
    /// Present if the game counts for the top ten.
    pub win: Option<Win>,
    pub is_imported: bool,
    /// See [`Record::fingerprint`].
    pub fingerprint: u64,
    pub thumbnail: Thumbnail,
}

/// The board at the cursor.
#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    pub position: Position,
    /// Dots and Boxes: who drew each line.
    pub lines: Vec<(Line, Seat)>,
    /// Dots and Boxes: who claimed each box, named by its bottom left dot.
    pub boxes: Vec<(Point, Seat)>,
}

impl Thumbnail {
    pub fn of(game: &Game) -> Self {
        let drawn = || game.played().iter().filter_map(|ply| Some((ply.effects.dots()?, ply.seat)));
        Self {
            position: *game.position(),
            lines: drawn().map(|(effects, seat)| (effects.line, seat)).collect(),
            boxes: drawn()
                .flat_map(|(effects, seat)| effects.claimed().map(move |at| (at, seat)))
                .collect(),
        }
    }
}

impl Summary {
    pub fn new(id: GameId, record: &Record) -> Self {
        let game = record.game();
        let outcome = record.final_outcome();
        let ending_undone = record.flags.used_undo && record.turn().is_some();
        let pdn_date = record.tags.iter().find(|(tag, _)| tag == "Date").map(|(_, date)| date);
        Self {
            id,
            name: record.name.clone(),
            players: record.players.clone(),
            setup: game.setup().clone(),
            date: record.last_played.or(record.started),
            pdn_date: pdn_date.filter(|date| date.contains(char::is_numeric)).cloned(),
            outcome,
            scores: record.final_scores().to_vec(),
            moves: game.line().len(),
            time: record.time(),
            in_progress: !record.flags.imported && (outcome.is_none() || ending_undone),
            win: top_ten::win(record).ok(),
            is_imported: record.flags.imported,
            fingerprint: record.fingerprint(),
            thumbnail: Thumbnail::of(game),
        }
    }
}

/// The game of this kind that Continue offers.
pub fn to_continue<'a>(
    library: impl IntoIterator<Item = &'a Summary>,
    kind: GameKind,
) -> Option<&'a Summary> {
    let unfinished = |game: &&Summary| game.in_progress && game.setup.kind() == kind;
    library.into_iter().filter(unfinished).max_by_key(|game| (game.date, &game.id))
}
