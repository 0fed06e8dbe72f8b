//! The weights that a room's voters have earned, over all of its games.

use std::collections::HashMap;

use bevy::prelude::*;

use super::room::Room;
use crate::app::play::{CurrentGame, Judging, Mode};
use crate::app::schedule::Phase;
use crate::crowd::ballot::VoteWeights;
use crate::crowd::protocol::VoterId;
use crate::crowd::report::Standings;
use crate::store::GameId;

pub fn plugin(app: &mut App) {
    app.init_resource::<Earned>().add_systems(Update, credit.in_set(Phase::Effects));
}

#[derive(Resource, Default)]
pub struct Earned {
    /// The first of the room's recorded ids, which tells it from another room.
    room: u32,
    /// Each game's standings come with the number of ballots behind them. Games are kept apart, so
    /// that one that is opened again counts once.
    games: HashMap<GameId, (usize, Standings)>,
}

impl Earned {
    /// Gives the weights by the ids that the room's ballots know its voters by.
    pub fn weights(&self, room: &Room) -> VoteWeights {
        let mut all = Standings::default();
        for (_, standings) in self.games.values() {
            all.merge(standings);
        }
        let earned = all.weights();
        let voters =
            room.connection().into_iter().flat_map(|connection| connection.roster().iter());
        voters.map(|voter| (voter.id, earned.of(VoterId(room.recorded_id(voter.id))))).collect()
    }
}

fn credit(
    current: Single<&CurrentGame>,
    mode: Mode,
    judging: Single<&Judging>,
    room: NonSend<Room>,
    mut earned: ResMut<Earned>,
) {
    let first_id = room.recorded_id(VoterId(0));
    if std::mem::replace(&mut earned.room, first_id) != first_id {
        earned.games.clear();
    }
    if !mode.is_playing() {
        return;
    }
    let Some(ballots) = judging.all_ballots_judged(&current) else { return };
    if earned.games.get(&current.id).is_none_or(|(credited, _)| *credited != ballots) {
        earned.games.insert(current.id.clone(), (ballots, judging.standings(current.record())));
    }
}
