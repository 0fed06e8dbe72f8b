//! The computer's moves.

use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::activity::running;
use super::search::{Search, Searches};
use super::{Activity, Chance, CurrentGame, MoveRequested, Revision};
use crate::ai::{Answer, Job, Task};
use crate::app::pacing::Pacing;
use crate::app::schedule::{Phase, Screen};
use crate::record::{Controller, Record};
use crate::rules::{Move, Seat};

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

/// A share of its clock, less what the frames and a worker's start may take on a slow device.
fn time_for_move(record: &Record, seat: Seat) -> Option<Duration> {
    const RESERVE: Duration = Duration::from_secs(5);
    let spare = record.time_left(seat)?.saturating_sub(RESERVE);
    let increment = Duration::from_secs(record.time_control?.increment.into());
    // A long turn is many moves on one increment.
    Some((spare / 60 + increment / 2).min(spare / 8))
}

fn think(
    current: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    mut computer: ResMut<Computer>,
    mut chance: ResMut<Chance>,
    mut searches: Searches,
) {
    let (record, revision) = (current.record(), current.revision());
    let seat = record.turn().filter(|&seat| activity.is_live() && current.plays(seat));
    let Some((seat, Controller::Computer(level))) = seat.map(|it| (it, record.controller(it)))
    else {
        return computer.0 = None;
    };
    computer.0.take_if(|turn| turn.revision != revision);
    let turn = computer.0.get_or_insert_with(|| {
        let within = time_for_move(record, seat);
        let job = Job::new(record.game(), Task::Move { level, seed: chance.random(), within });
        let pause = current.pause_before_move().min(within.unwrap_or(Duration::MAX));
        let due = searches.time.elapsed() + pause;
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
