//! Passes the window's requests and the time to the game's [`Match`](crate::referee::Match), and
//! reports what happened.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::shown::follow_record;
use super::{
    ActForServer, BoardChanged, CurrentGame, Feedback, GameEnded, Mode, MoveChosen, MoveRefused,
    MoveRequested, Playing, Revision, Role, ServerRuling, Shown, running,
};
use crate::app::pacing::{Pacing, time_awake};
use crate::app::schedule::Phase;
use crate::record::Controller;
use crate::referee::{Act, ActRefusal, MatchEvent, OfferKind, Timestamp};
use crate::rules::Seat;

/// This is added to each wait, so that the frame comes just after the clock's second has changed.
const MARGIN: Duration = Duration::from_millis(2);

pub fn plugin(app: &mut App) {
    let systems = (
        request_for_person.in_set(Phase::Seats),
        (judge.before(ServerRuling), follow_record.after(ServerRuling), announce)
            .chain()
            .in_set(Phase::Referee),
        wake_for_clocks.run_if(running).in_set(Phase::Settle),
    );
    app.configure_sets(Update, ServerRuling.in_set(Phase::Referee)).add_systems(Update, systems);
}

/// Applies acts at this frame's time, and sends the messages that follow from them.
#[derive(SystemParam)]
pub(super) struct Referee<'w, 's> {
    pub current: Single<'w, 's, &'static mut CurrentGame>,
    time: Res<'w, Time<Real>>,
    for_server: MessageWriter<'w, ActForServer>,
    endings: MessageWriter<'w, GameEnded>,
}

impl Referee<'_, '_> {
    fn now(&self) -> Timestamp {
        Timestamp(self.time.elapsed())
    }

    pub fn apply(&mut self, seat: Seat, act: Act) -> Result<(), ActRefusal> {
        match (self.current.role, &act) {
            (Role::Referee, _) | (Role::Waiting, Act::HandOver(_)) => {}
            (Role::Creator | Role::Guest, Act::Move { .. } | Act::Resign) => {
                self.for_server.write(ActForServer { seat, act });
                return Ok(());
            }
            _ => return Err(ActRefusal::NeedsAgreement),
        }
        let now = self.now();
        for event in self.current.apply(seat, act, now)? {
            self.report(event);
        }
        Ok(())
    }

    /// Makes an offer that everyone at this screen has already agreed to.
    pub fn agree_on(&mut self, by: Seat, kind: OfferKind) -> Result<(), ActRefusal> {
        self.apply(by, Act::Offer(kind))?;
        for seat in self.current.game_match().awaited_seats() {
            self.apply(seat, Act::Answer { accepts: true })?;
        }
        Ok(())
    }

    fn report(&mut self, event: MatchEvent) {
        if let MatchEvent::Ended(result) = event {
            self.endings.write(GameEnded(result));
        }
    }
}

/// Charges the time since the last frame to whoever was to move, unless the device was asleep.
pub(super) fn keep_time(mut referee: Referee) {
    let now = referee.now();
    let was_asleep = time_awake(&referee.time).is_zero();
    if let Some(ending) = referee.current.advance(now, was_asleep) {
        referee.report(ending);
    }
}

/// Requests the move that was chosen at this screen, if a person is to move. Ballots, the study
/// board and exercises read [`MoveChosen`] themselves.
fn request_for_person(
    mut chosen: MessageReader<MoveChosen>,
    current: Single<&CurrentGame, With<Playing>>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let controller = current.record().turn().map(|seat| current.record().controller(seat));
    for &MoveChosen(wanted) in chosen.read() {
        if controller == Some(Controller::Person) {
            requests.write(MoveRequested { wanted, revision: current.revision(), ballot: None });
        }
    }
}

/// Pauses or resumes the match to suit the mode, and then plays or refuses each requested move.
fn judge(
    mut requests: ResMut<Messages<MoveRequested>>,
    mode: Mode,
    mut referee: Referee,
    mut refusals: MessageWriter<MoveRefused>,
) {
    if !referee.current.is_online() {
        // A move need not wait for the die.
        let has_move = !requests.is_empty() && mode.playing() != Some(Playing::Paused);
        let act = if mode.is_running() || has_move { Act::Resume } else { Act::Pause };
        referee.apply(Seat(0), act).expect("any seat may pause or resume");
    }

    for MoveRequested { wanted, revision, ballot } in requests.drain() {
        // The game may have changed since the move was requested.
        if revision != referee.current.revision() {
            continue;
        }
        let mover = referee.current.record().game().position().mover();
        if let Err(refusal) = referee.apply(mover, Act::Move { wanted, ballot }) {
            refusals.write(MoveRefused(refusal.into()));
        }
    }
}

/// Tells the boards if the position has changed, and tells the player why a move was refused.
fn announce(
    game: Single<(&mut Shown, &mut Feedback, Option<&CurrentGame>)>,
    mut refusals: MessageReader<MoveRefused>,
    mut changes: MessageWriter<BoardChanged>,
    mut pacing: ResMut<Pacing>,
    mut announced: Local<Option<Revision>>,
) {
    let (mut shown, mut feedback, current) = game.into_inner();
    let change = shown.take_change();
    changes.write_batch(change);
    let revision = current.map(CurrentGame::revision);
    if *announced != revision || change.is_some() {
        *announced = revision;
        *feedback = Feedback::None;
        // Whoever moves next sees the new position in the next frame.
        pacing.keep_drawing();
    }
    if let Some(MoveRefused(reason)) = refusals.read().last() {
        *feedback = Feedback::Refusal(reason.clone());
    }
}

/// Asks for a frame when the clock on the screen shows a new second, and at the match's deadline.
fn wake_for_clocks(
    current: Single<&CurrentGame>,
    time: Res<Time<Real>>,
    mut pacing: ResMut<Pacing>,
) {
    let record = current.record();
    let shows_seconds = record.slow.is_none() && current.role != Role::Waiting;
    let is_running = shows_seconds && record.has_clock_started() && !current.is_clock_stopped;
    let Some(mover) = record.turn().filter(|_| is_running) else { return };
    let time_shown = match record.time_control {
        Some(_) => record.time_used(mover),
        None => record.clocks().total(),
    };
    let into_second = Duration::from_nanos(time_shown.subsec_nanos().into());
    pacing.draw_in(Duration::from_secs(1) + MARGIN - into_second);
    if !current.is_online()
        && let Some(Timestamp(deadline)) = current.game_match().next_deadline()
    {
        pacing.draw_in(deadline.saturating_sub(time.elapsed()) + MARGIN);
    }
}
