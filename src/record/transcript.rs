//! The part of a record that a server referees: the players, the moves played, and the result.
//!
//! The game protocol sends it as JSON, and the server's database holds it in the same form.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::file::millis;
use super::{Date, Declared, Flags, MAX_MOVES, NodeId, Player, ReadError, Record};
use super::{Series, SlowPace, TimeControl};
use crate::i18n::tr;
use crate::rules::{Game, Setup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    /// The set-up is written as the commands take it, such as `dots size=4x4`.
    pub setup: String,
    pub players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_control: Option<TimeControl>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow: Option<SlowPace>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub first_chosen: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flags: Option<Flags>,
    #[serde(default)]
    pub moves: Vec<TimedMove>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declared: Option<Declared>,
    /// The time between the last move and a declared result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub final_ms: Option<u32>,
}

/// A move in notation, and the milliseconds that it took.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedMove(pub String, pub u32);

impl Record {
    /// Writes the game down as far as its live node.
    pub fn transcript(&self) -> Transcript {
        let played = self.game.played().iter().zip(self.notes());
        let moves = played.map(|(ply, note)| TimedMove(ply.played.to_string(), millis(note.spent)));
        let declared = self.declared.filter(|_| self.result().is_some());
        let is_first_game = self.series == Series::new(self.game.seats());
        Transcript {
            setup: self.game.setup().to_string(),
            players: self.players.clone(),
            started: self.started,
            time_control: self.time_control,
            slow: self.slow,
            series: (!is_first_game).then(|| self.series.clone()),
            first_chosen: self.first_chosen,
            flags: Some(self.flags).filter(|&flags| flags != Flags::default()),
            moves: moves.collect(),
            declared,
            final_ms: declared.map(|_| millis(self.clocks.thinking())),
        }
    }

    /// Replays a transcript through the rules.
    pub fn from_transcript(transcript: &Transcript) -> Result<Self, ReadError> {
        let game = replay(transcript)?;
        let seats = game.seats();
        if transcript.players.len() > seats {
            let players = transcript.players.len();
            let message = tr!("files-too-many-players", players = players, seats = seats);
            return Err(ReadError::syntax(message));
        }
        let mut record = Self {
            started: transcript.started,
            time_control: transcript.time_control,
            slow: transcript.slow,
            series: transcript.series.clone().unwrap_or_else(|| Series::new(seats)),
            first_chosen: transcript.first_chosen,
            flags: transcript.flags.unwrap_or_default(),
            ..Self::undated(game, transcript.players.clone())
        };
        let nodes: Vec<NodeId> = record.tree.main_line().map(|edge| edge.node).collect();
        for (node, &TimedMove(_, spent)) in nodes.into_iter().zip(&transcript.moves) {
            record.tree[node].spent = Duration::from_millis(spent.into());
        }
        record.clocks.seats = record.time_in_moves();
        record.set_thinking(Duration::from_millis(transcript.final_ms.unwrap_or(0).into()));
        record.declared = transcript.declared;
        record.check(record.game.cursor()).map_err(ReadError::syntax)?;
        Ok(record)
    }
}

fn replay(transcript: &Transcript) -> Result<Game, ReadError> {
    if transcript.moves.len() > MAX_MOVES {
        return Err(ReadError::too_many_moves());
    }
    let setup: Setup = transcript.setup.parse().map_err(ReadError::syntax)?;
    let mut game = Game::new(setup).map_err(ReadError::syntax)?;
    for TimedMove(notation, _) in &transcript.moves {
        // A game that goes on from an imported one may have been played past an automatic draw.
        if let Err(error) = game.play_past_draw(notation) {
            let position = game.position();
            let mover = tr!("files-mover-player", number = position.place_of(position.mover()) + 1);
            return Err(ReadError::bad_move(notation, error, position, mover));
        }
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::Lineup;
    use crate::record::samples::{played, random, rng};
    use crate::rules::{GameKind, Seat};

    fn through_json(record: &Record) -> Record {
        let text = serde_json::to_string(&record.transcript()).unwrap();
        Record::from_transcript(&serde_json::from_str(&text).unwrap()).unwrap()
    }

    #[test]
    fn a_game_comes_back_with_its_moves_times_and_result() {
        for setup in ["dots size=5x3 players=3", "tribe", "checkers rules=english"] {
            let mut record = random(setup, 9, &mut rng(1));
            record.tick(Duration::from_millis(1234));
            record.declare(Declared::Resigned(Seat(1))).unwrap();
            let back = through_json(&record);
            assert_eq!(back.game(), record.game());
            assert_eq!(back.result(), record.result());
            assert_eq!(back.started, record.started);
            for seat in Seat::all(record.players.len()) {
                assert_eq!(back.time_used(seat), record.time_used(seat));
            }
        }
    }

    #[test]
    fn every_set_up_comes_back_equal_with_its_die_and_its_start_position() {
        for &kind in GameKind::ALL {
            for seed in 0..8 {
                let mut lineup = Lineup::of(kind.default_setup());
                lineup.fill_seats();
                let rolled = lineup.begin(&mut rng(seed)).unwrap();
                let midway = random(kind.word(), 7, &mut rng(seed)).game().position().as_start();
                for record in [rolled, Record::new(midway, Vec::new()).unwrap()] {
                    assert_eq!(through_json(&record).game().setup(), record.game().setup());
                }
            }
        }
    }

    #[test]
    fn an_illegal_move_and_a_result_for_no_seat_are_refused() {
        let good = played("tribe", "a1 b1").transcript();
        let repeated = Transcript { moves: vec![good.moves[0].clone(); 2], ..good.clone() };
        let stranger = Transcript { declared: Some(Declared::Resigned(Seat(2))), ..good };
        for (bad, cause) in [(repeated, "\"a1\" cannot be played"), (stranger, "seat 2")] {
            let error = Record::from_transcript(&bad).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
