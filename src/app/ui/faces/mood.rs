//! How an opponent feels about its game.
//!
//! A mood follows only from the moves and the scores, which every player can see. It never asks an
//! engine, so a face gives nothing away, and it changes only when the position does.

use crate::record::GameResult;
use crate::rules::{Game, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Ahead,
    Behind,
    /// The opponent has just gained a lot.
    Delighted,
    /// Someone else has just gained a lot.
    Shocked,
    Won,
    Lost,
}

/// A gain is big if it is at least this much, and a fifth of all that has been scored.
const LEAST_BIG_GAIN: u32 = 2;

impl Mood {
    /// The mood of a seat at the game's cursor. `result` is the game's, if it has ended there.
    pub fn of(seat: Seat, game: &Game, result: Option<GameResult>) -> Self {
        if let Some(result) = result {
            return match result.winner {
                Some(winner) if winner == seat => Self::Won,
                Some(_) => Self::Lost,
                None => Self::Calm,
            };
        }
        match big_gainer(game) {
            Some(gainer) if gainer == seat => Self::Delighted,
            Some(_) => Self::Shocked,
            None if game.turn() == Some(seat) => Self::Thinking,
            None => Self::from_scores(seat, game),
        }
    }

    /// A lead counts once it is a tenth of all that has been scored.
    fn from_scores(seat: Seat, game: &Game) -> Self {
        let scores = game.scores();
        let own = scores[seat.index()];
        let others = Seat::all(game.seats()).filter(|&other| other != seat);
        let best_other = others.map(|other| scores[other.index()]).max().unwrap_or(0);
        if own == best_other || own.abs_diff(best_other) < total(game) / 10 {
            Self::Calm
        } else if own > best_other {
            Self::Ahead
        } else {
            Self::Behind
        }
    }
}

fn total(game: &Game) -> u32 {
    game.scores().iter().fold(0, |sum, &score| sum.saturating_add(score))
}

/// The seat that moved last, if its turn has gained a lot.
fn big_gainer(game: &Game) -> Option<Seat> {
    let seat = game.played().last()?.seat;
    let moves = game.played().iter().rev().take_while(|ply| ply.seat == seat).count();
    let before = game.position_at(game.cursor() - moves).scores()[seat.index()];
    let gain = game.scores()[seat.index()].saturating_sub(before);
    (gain >= LEAST_BIG_GAIN && gain >= total(game) / 5).then_some(seat)
}

#[cfg(test)]
mod tests {
    use super::Mood::*;
    use super::*;
    use crate::app::ui::faces::face_in_mood;
    use crate::record::samples::played;
    use crate::rules::Level;

    fn moods(setup: &str, moves: &str) -> [Mood; 2] {
        let record = played(setup, moves);
        [Seat(0), Seat(1)].map(|seat| Mood::of(seat, record.game(), record.result()))
    }

    #[test]
    fn a_mood_follows_the_turn_the_score_and_the_result() {
        assert_eq!(moods("checkers rules=english", "11-15"), [Calm, Thinking]);
        let one_up = "checkers fen=B:W14,29:B9";
        assert_eq!(moods(one_up, "9x18"), [Ahead, Thinking]);
        assert_eq!(moods(one_up, "9x18 29-25"), [Thinking, Behind]);
        assert_eq!(moods("checkers fen=B:W14,23,29:B9", "9x18x27"), [Delighted, Shocked]);
        assert_eq!(moods("checkers fen=B:W14,23:B9", "9x18x27"), [Won, Lost]);
    }

    #[test]
    fn every_opponent_has_a_face_of_its_own_for_playing_winning_and_losing() {
        let moods = [Calm, Thinking, Ahead, Behind, Shocked, Won, Lost];
        for level in Level::ALL {
            let faces = moods.map(|mood| format!("{:?}", face_in_mood(level, mood).sketch.iter()));
            assert_eq!(std::collections::BTreeSet::from(faces).len(), moods.len(), "{level}");
        }
    }
}
