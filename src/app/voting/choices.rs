//! What a ballot offers, and what is recorded of it.

use std::sync::Arc;

use super::room::Room;
use super::view::shapes;
use crate::app::boards::board;
use crate::app::boards::sketch::Sketch;
use crate::app::cast::Cast;
use crate::app::play::Session;
use crate::app::theme::Theme;
use crate::app::ui::words;
use crate::crowd::ballot::{Decision, Weights};
use crate::crowd::protocol::Choice;
use crate::record::{Ballot, Vote};

/// A choice as people read it: a move, or a run of them.
pub fn label(key: &str) -> String {
    match key.split(' ').count() {
        1 => words::notation(key),
        _ => "The whole run".into(),
    }
}

/// Every legal move, and a whole run of them if the game has one.
pub fn offered(session: &Session) -> Vec<Choice> {
    let (game, board) = (session.game(), board(session.game().kind()));
    let colour = Cast::new(&session.record().players, Theme::LIGHT)[game.position().mover()].colour;
    let choice = |key: String, label: String, is_tapped: bool| {
        let mut marks = Sketch::default();
        key.split(' ')
            .for_each(|notation| board.suggest(game, notation, false, colour, &mut marks));
        let taps = if is_tapped { board.clicks(game, &key, false) } else { Vec::new() };
        Choice {
            label,
            taps: taps.into_iter().map(Into::into).collect(),
            marks: shapes(&marks),
            key,
        }
    };
    let run = board.run(game).map(|(key, label)| choice(key, label, false));
    game.legal_moves()
        .into_iter()
        .map(|key| choice(key.clone(), label(&key), true))
        .chain(run)
        .collect()
}

pub fn recorded(choices: &[Choice], decision: &Decision, weights: &Weights, room: &Room) -> Ballot {
    let keys: Vec<Arc<str>> = choices.iter().map(|choice| choice.key.as_str().into()).collect();
    let mut clicks = decision.counts.clone();
    let mut votes = Vec::new();
    for (&voter, &choice) in &decision.votes {
        clicks[choice] -= 1;
        let name =
            room.link().and_then(|link| link.roster().get(voter)).map_or("Someone", |it| &it.name);
        votes.push(Vote {
            voter: room.recorded_id(voter),
            name: name.into(),
            choice: keys[choice].clone(),
            weight: weights.of(voter) as f32,
        });
    }
    // A click at the screen is a vote with no name.
    let clicked =
        keys.iter().zip(clicks).flat_map(|(key, count)| std::iter::repeat_n(key, count as usize));
    votes.extend((0..).zip(clicked).map(|(voter, key)| Vote {
        voter,
        name: "".into(),
        choice: key.clone(),
        weight: 1.0,
    }));
    let key = |&choice: &usize| choices[choice].key.clone();
    Ballot { votes, chosen: key(&decision.choice), tied: decision.tied.iter().map(key).collect() }
}
