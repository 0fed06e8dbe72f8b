//! The computer's moves.

use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::activity::running;
use super::search::{Search, Searches};
use super::{Activity, Chance, CurrentGame, MoveRequested, Revision};
use crate::ai::{Answer, Job, Task};
use crate::app::opponents;
use crate::app::pacing::Pacing;
use crate::app::schedule::{Phase, Screen};
use crate::record::Controller;
use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.init_resource::<Computer>()
        .add_systems(Update, (think, request.run_if(running)).chain().in_set(Phase::Seats))
        .add_systems(OnExit(Screen::Game), |mut computer: ResMut<Computer>| computer.0 = None);
}

#[derive(Resource, Default)]
struct Computer(Option<Turn>);

struct Turn {
    revision: Revision,
    search: Search,
    chosen: Option<Move>,
    /// The earliest that it moves.
    due: Duration,
}

fn think(
    current: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    mut computer: ResMut<Computer>,
    mut chance: ResMut<Chance>,
    mut searches: Searches,
) {
    let (record, revision) = (current.record(), current.revision());
    let seat = record.turn().filter(|_| activity.is_live());
    let Some(Controller::Computer(level)) = seat.map(|seat| record.controller(seat)) else {
        return computer.0 = None;
    };
    computer.0.take_if(|turn| turn.revision != revision);
    let turn = computer.0.get_or_insert_with(|| {
        let level = opponents::level(level);
        let job = Job::new(record.game(), Task::Move { level, seed: chance.random() });
        let due = searches.time.elapsed() + current.pause_before_move();
        Turn { revision, search: searches.start(job), chosen: None, due }
    });
    if let Some(Answer::Move(notation)) = searches.poll(&mut turn.search) {
        turn.chosen = record.game().read_move(&notation).ok();
    }
}

fn request(
    computer: Res<Computer>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequested>,
) {
    if let Some(Turn { revision, chosen: Some(wanted), due, .. }) = computer.0
        && pacing.has_come(due, &time)
    {
        requests.write(MoveRequested { wanted, revision, ballot: None });
    }
}
