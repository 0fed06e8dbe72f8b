//! Gets a crowd's move by ballot: opens the ballot, closes it, shows the decision, and requests the
//! move. The ballot is kept in the record at each step, so that it outlasts a reload.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::earned::Earned;
use super::room::Room;
use super::{OpenBallot, choices};
use crate::app::boards::pointer::Pointer;
use crate::app::pacing::{Pacing, time_awake};
use crate::app::play::{
    Chance, CurrentGame, Feedback, GameOpened, Mode, MoveChosen, MoveRefused, MoveRequested,
    Revision, Unsaved,
};
use crate::app::schedule::Phase;
use crate::app::settings::Settings;
use crate::app::sound::Sound;
use crate::i18n::tr;
use crate::record::{self, PendingBallot, Record};
use crate::rules::{Move, Seat};

const EXTENSION: Duration = Duration::from_secs(15);
/// A countdown ticks through this many of its last seconds.
const TICKING_SECONDS: u64 = 3;

pub fn plugin(app: &mut App) {
    // A game's first frame may bring up the room's invitation, which the ballot must wait for.
    let open = open_or_advance.run_if(not(on_message::<GameOpened>));
    let systems = (
        follow_game,
        follow_room,
        open,
        take_votes,
        count_down,
        copy_to_record,
        close,
        play_decision,
    )
        .chain();
    app.add_message::<BallotAction>()
        .register_required_components::<CurrentGame, Poll>()
        .add_observer(cancel_with_game)
        .add_systems(Update, systems.in_set(Phase::Seats));
}

/// The phones must not go on voting in a game that has been closed.
fn cancel_with_game(removal: On<Remove, Poll>, polls: Query<&Poll>, mut room: NonSendMut<Room>) {
    let is_open = polls.get(removal.entity).is_ok_and(|poll| poll.open.is_some());
    if is_open && let Some(connection) = room.connection_mut() {
        connection.cancel_ballot();
    }
}

/// What the screen's buttons do to the open ballot.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum BallotAction {
    /// Casts a vote for the choice with this key.
    Vote(String),
    Pause(bool),
    Extend,
    Close,
}

#[derive(Component, Default)]
pub struct Poll {
    /// The position that all of this belongs to.
    revision: Option<Revision>,
    pub open: Option<OpenBallot>,
    /// This changes when the room reopens on a server that had lost it, where voters get new ids.
    instance: Option<u32>,
    /// The open ballot's count of changes, and its pause, when it was last copied to the record.
    recorded_state: Option<(u64, bool)>,
    /// No more votes can arrive from phones: the room has sent all that it took, or there is no room.
    is_settled: bool,
    /// A crowd's closed ballot, while it is on show before its move.
    pub decided: Option<record::Ballot>,
    /// The moves that have been decided on, and when the first is due.
    coming: VecDeque<Move>,
    pub due: Duration,
    /// One vote can choose several moves, such as a run of boxes. The rest of `coming` is kept only
    /// if the game next has this many moves.
    goes_on_at: Option<usize>,
}

impl Poll {
    pub fn has_votes(&self) -> bool {
        self.open.as_ref().is_some_and(|ballot| ballot.voted() > 0)
    }

    fn adopt(&mut self, decided: record::Ballot, record: &Record) {
        let position = record.game().position();
        self.coming = choices::moves(position, &decided.chosen).into();
        self.open = None;
        self.decided = (!self.coming.is_empty()).then_some(decided);
    }
}

fn voting_seat(current: &CurrentGame, mode: &Mode) -> Option<Seat> {
    current.record().turn().filter(|&seat| mode.is_playing() && current.moves_by_ballot(seat))
}

/// Undo, restart and every other change cancel whatever was under way.
fn follow_game(
    current: Single<&CurrentGame>,
    mode: Mode,
    time: Res<Time<Real>>,
    mut poll: Single<&mut Poll>,
    mut room: NonSendMut<Room>,
) {
    let record = current.record();
    let revision = voting_seat(&current, &mode).map(|_| current.revision());
    if poll.revision == revision {
        return;
    }
    let old = std::mem::take(&mut **poll);
    if old.open.is_some()
        && let Some(connection) = room.connection_mut()
    {
        connection.cancel_ballot();
    }
    poll.revision = revision;
    poll.due = time.elapsed() + current.pause_before_move();
    if revision.is_none() {
        return;
    }
    match &record.pending_ballot {
        Some(PendingBallot::Decided(decided)) => poll.adopt(decided.clone(), record),
        _ if old.goes_on_at == Some(record.game().cursor()) => poll.coming = old.coming,
        _ => poll.coming = choices::rest_of_run(record).into(),
    }
}

/// In a room that was reopened, the ballot is taken up from the record, which has the voters' names.
fn follow_room(room: NonSend<Room>, mut poll: Single<&mut Poll>) {
    let instance = room.connection().and_then(|connection| connection.instance());
    let earlier = std::mem::replace(&mut poll.instance, instance);
    if earlier.zip(instance).is_some_and(|(earlier, now)| earlier != now) {
        poll.open = None;
        poll.recorded_state = None;
    }
}

fn open_or_advance(
    current: Single<&CurrentGame>,
    mode: Mode,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut poll: Single<&mut Poll>,
) {
    if let Some(ballot) = &mut poll.open {
        return ballot.advance(time_awake(&time));
    }
    if !poll.coming.is_empty() || !mode.is_running() {
        return;
    }
    if voting_seat(&current, &mode).is_none() {
        return;
    }
    let record = current.record();
    if let [forced] = record.game().legal_moves()[..] {
        return poll.coming.push_back(forced);
    }
    poll.open = Some(OpenBallot::new(record, settings.voting.time()));
}

fn take_votes(
    mut chosen: MessageReader<MoveChosen>,
    mut actions: MessageReader<BallotAction>,
    settings: Res<Settings>,
    mode: Mode,
    mut poll: Single<&mut Poll>,
    mut room: NonSendMut<Room>,
    mut feedback: Single<&mut Feedback>,
    mut refusals: MessageWriter<MoveRefused>,
    mut pointer: ResMut<Pointer>,
    mut sounds: MessageWriter<Sound>,
) {
    let clicks = chosen.read().map(|MoveChosen(legal)| BallotAction::Vote(legal.to_string()));
    let actions = Vec::from_iter(clicks.chain(actions.read().cloned()));
    let Poll { open: Some(ballot), is_settled, .. } = &mut **poll else { return };
    for action in actions {
        match action {
            BallotAction::Vote(key) => {
                if ballot.click(&key) {
                    **feedback =
                        Feedback::Advice(tr!("ballot-vote-counted", number = ballot.voted()));
                    sounds.write(Sound::Move);
                    // The preview would show the next voter this one's choice.
                    if ballot.is_hidden() {
                        pointer.at = None;
                    }
                } else if ballot.run_off.is_some() {
                    refusals.write(MoveRefused(tr!("ballot-not-a-finalist")));
                }
            }
            BallotAction::Pause(is_paused) => ballot.is_paused_by_host = is_paused,
            BallotAction::Extend => ballot.extend(EXTENSION),
            BallotAction::Close => ballot.close(),
        }
    }
    let is_waiting = ballot.is_paused_by_host || !mode.is_running();
    ballot.set_paused(is_waiting);
    ballot.set_hidden(settings.voting.hide_tallies);
    *is_settled = room.connection_mut().is_none_or(|connection| connection.sync_ballot(ballot));
    ballot.drop_void_votes(&room);
}

fn count_down(
    poll: Single<&Poll>,
    mut pacing: ResMut<Pacing>,
    mut sounds: MessageWriter<Sound>,
    mut second_heard: Local<u64>,
) {
    let clock = poll.open.as_ref().and_then(|ballot| ballot.clock()).filter(|clock| !clock.paused);
    let Some(left) = clock.map(|clock| clock.remaining).filter(|left| !left.is_zero()) else {
        return;
    };
    // Frames are asked for four times a second, so one falls on each whole second.
    pacing.draw_in(Duration::from_nanos((left.subsec_nanos() % 250_000_000).into()));
    let second = left.as_secs();
    if std::mem::replace(&mut *second_heard, second) != second && second < TICKING_SECONDS {
        sounds.write(Sound::Tick);
    }
}

/// Puts the open ballot in the record.
fn copy_to_record(
    mut poll: Single<&mut Poll>,
    mut current: Single<&mut CurrentGame>,
    room: NonSend<Room>,
) {
    let Poll { open: Some(ballot), recorded_state, .. } = &mut **poll else { return };
    let Some(latest) = ballot.countdown() else { return };
    let state = (ballot.changes(), ballot.is_paused_by_host);
    if recorded_state.replace(state) != Some(state) {
        let votes = ballot.recorded_votes(&default(), &room);
        let run_off = ballot.recorded_run_off();
        *current.ballot_mut(Unsaved::Change) =
            Some(PendingBallot::Open { votes, countdown: latest, run_off });
    } else if let Some(PendingBallot::Open { countdown, .. }) = current.record().pending_ballot
        && countdown != latest
    {
        // Time that the host has added is saved at once. Time that merely passes can wait.
        let change = if latest.left > countdown.left { Unsaved::Change } else { Unsaved::Time };
        if let Some(PendingBallot::Open { countdown, .. }) = current.ballot_mut(change) {
            *countdown = latest;
        }
    }
}

fn close(
    settings: Res<Settings>,
    earned: Res<Earned>,
    time: Res<Time<Real>>,
    mut current: Single<&mut CurrentGame>,
    mut poll: Single<&mut Poll>,
    mut room: NonSendMut<Room>,
    mut chance: ResMut<Chance>,
    mut feedback: Single<&mut Feedback>,
    mut pacing: ResMut<Pacing>,
) {
    let Some(ballot) = poll.open.as_ref().filter(|it| poll.is_settled && it.is_due()) else {
        return;
    };
    let voting = &settings.voting;
    let seats = current.record().game().seats();
    let weights = if voting.weighs_votes(seats) { earned.weights(&room) } else { default() };
    let may_run_off = voting.run_off && ballot.run_off.is_none();
    if may_run_off && let Some(finalists) = ballot.finalists(&weights, &mut **chance) {
        *current.ballot_mut(Unsaved::Change) =
            Some(ballot.next_round(&finalists, voting.time(), &room));
        poll.open = Some(OpenBallot::new(current.record(), voting.time()));
        poll.recorded_state = None;
        poll.is_settled = false;
        **feedback = Feedback::Advice(tr!("ballot-run-off-begins"));
        // The phones hear of the run-off in the next frame.
        return pacing.keep_drawing();
    }
    let Some(decision) = ballot.decide(&weights, &mut **chance) else { return };
    let decided = ballot.recorded(&decision, &weights, &room);
    let shown_for = time_on_show(ballot, &decided);
    if let Some(connection) = room.connection_mut() {
        connection.announce(&decision);
    }
    **feedback = Feedback::None;
    *current.ballot_mut(Unsaved::Change) = Some(PendingBallot::Decided(decided.clone()));
    poll.adopt(decided, current.record());
    poll.due = time.elapsed() + shown_for;
}

/// Says how long a decision is shown before its move is played. The more there is to take in, the
/// longer it stays.
fn time_on_show(ballot: &OpenBallot, decided: &record::Ballot) -> Duration {
    if !decided.tied.is_empty() {
        Duration::from_millis(2400)
    } else if ballot.is_hidden() {
        Duration::from_millis(1500)
    } else {
        Duration::from_millis(500)
    }
}

fn play_decision(
    current: Single<&CurrentGame>,
    mode: Mode,
    time: Res<Time<Real>>,
    mut poll: Single<&mut Poll>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequested>,
) {
    if !poll.coming.is_empty()
        && mode.is_running()
        && pacing.has_come(poll.due, &time)
        && let Some(wanted) = poll.coming.pop_front()
    {
        let revision = current.revision();
        let ballot = poll.decided.take();
        requests.write(MoveRequested { wanted, revision, ballot });
        poll.goes_on_at = Some(current.record().game().cursor() + 1);
    }
}
