//! The computer's moves.

use std::time::Duration;

use bevy::prelude::*;
use rand::RngExt;

use super::search::{Search, Searches};
use super::{Chance, CurrentGame, MoveRequested, Revision, running};
use crate::ai::{Answer, Job, Task};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;
use crate::record::{Controller, Record};
use crate::rules::{Level, Move, Seat};

/// The computer keeps this much of its clock for the frames and a worker's start on a slow device.
const RESERVE: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (think, request.run_if(running)).chain().in_set(Phase::Seats));
}

/// The move that the computer is working on, if it is the computer's turn.
#[derive(Component, Default)]
pub(super) struct ComputerTurn(Option<Thinking>);

struct Thinking {
    revision: Revision,
    search: Search,
    chosen: Option<Move>,
    /// The computer moves no earlier than this.
    due: Duration,
}

/// The share of its clock that the computer may spend on one move.
fn time_for_move(record: &Record, seat: Seat) -> Option<Duration> {
    let spare = record.time_left(seat)?.saturating_sub(RESERVE);
    let increment = Duration::from_secs(record.time_control?.increment.into());
    // A long turn is many moves on one increment.
    Some((spare / 60 + increment / 2).min(spare / 8))
}

/// The seat to move and its level, if this window's computer has that seat.
fn computer_to_move(current: &CurrentGame) -> Option<(Seat, Level)> {
    let seat = current.record().turn().filter(|&seat| current.plays(seat))?;
    match current.record().controller(seat) {
        Controller::Computer(level) => Some((seat, level)),
        Controller::Person | Controller::Crowd | Controller::Friend => None,
    }
}

fn think(
    current: Single<&CurrentGame>,
    mut turn: Single<&mut ComputerTurn>,
    mut chance: ResMut<Chance>,
    mut searches: Searches,
) {
    let record = current.record();
    let revision = current.revision();
    turn.0.take_if(|thinking| thinking.revision != revision);
    let Some((seat, level)) = computer_to_move(&current) else {
        turn.0 = None;
        return;
    };
    let thinking = turn.0.get_or_insert_with(|| {
        let within = time_for_move(record, seat);
        let job = Job::new(record.game(), Task::Move { level, seed: chance.random(), within });
        let pause = current.pause_before_move().min(within.unwrap_or(Duration::MAX));
        let due = searches.time.elapsed() + pause;
        Thinking { revision, search: searches.start(job), chosen: None, due }
    });
    if let Some(Answer::Move(notation)) = searches.poll(&mut thinking.search) {
        thinking.chosen = record.game().read_move(&notation).ok();
    }
}

fn request(
    turn: Single<&ComputerTurn>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequested>,
) {
    if let Some(Thinking { revision, chosen: Some(wanted), due, .. }) = turn.0
        && pacing.has_come(due, &time)
    {
        requests.write(MoveRequested { wanted, revision, ballot: None });
    }
}
