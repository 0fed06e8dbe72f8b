//! Defers a crowd's move: opens a ballot, closes it, shows the decision, and requests the move.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::choices;
use super::room::Room;
use crate::app::boards::pointer::Pointer;
use crate::app::pacing::Pacing;
use crate::app::play::{
    Analysis, Aside, Mode, MoveChosen, MoveRefused, MoveRequested, Revision, Session, Status,
};
use crate::app::settings::Settings;
use crate::app::sound::Sound;
use crate::app::ui::Dialog;
use crate::app::{Phase, Screen};
use crate::crowd::ballot::{Ballot, Weights};
use crate::crowd::protocol::{SideId, VoterId};
use crate::crowd::report::earned_weights;
use crate::record::{self, Controller};
use crate::rules::Seat;

const EXTENSION: Duration = Duration::from_secs(15);
/// The last seconds of a countdown are heard.
const TICKING: u64 = 3;

pub fn plugin(app: &mut App) {
    app.add_message::<BallotAction>()
        .init_resource::<Poll>()
        .add_systems(Update, (open, take_votes, close, play_decision).chain().in_set(Phase::Seats))
        .add_systems(OnExit(Screen::Game), |mut poll: ResMut<Poll>| *poll = default());
}

/// The host's say in the open ballot.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum BallotAction {
    Pause(bool),
    Extend,
    Close,
}

#[derive(Resource, Default)]
pub struct Poll {
    /// The position that all of this belongs to.
    revision: Option<Revision>,
    pub open: Option<Ballot>,
    pub is_paused: bool,
    /// The closed ballot, while it is on show before its move.
    pub decided: Option<record::Ballot>,
    /// The moves that have been decided on, and when the first is due.
    coming: VecDeque<String>,
    pub due: Duration,
    /// The last request was ours, so the next position carries the run on.
    has_requested: bool,
}

fn voting_seat(session: &Session) -> Option<Seat> {
    let seat = session.seat_to_play().filter(|_| session.mode == Mode::Play)?;
    matches!(session.controller(seat), Controller::Crowd | Controller::Friend).then_some(seat)
}

fn open(
    session: Res<Session>,
    status: Res<Status>,
    settings: Res<Settings>,
    dialog: Res<Dialog>,
    time: Res<Time<Real>>,
    mut poll: ResMut<Poll>,
    mut room: NonSendMut<Room>,
) {
    let seat = voting_seat(&session);
    if poll.revision != Some(session.revision()) || seat.is_none() {
        // Undo, restart and every other change cancel whatever was under way.
        let coming = if poll.has_requested && seat.is_some() {
            std::mem::take(&mut poll.coming)
        } else {
            default()
        };
        if let Some(link) = room.link_mut().filter(|_| poll.open.is_some()) {
            link.cancel_ballot();
        }
        *poll = Poll {
            revision: Some(session.revision()),
            coming,
            due: time.elapsed() + session.pause_before_move(),
            ..default()
        };
    }
    if let Some(ballot) = &mut poll.open {
        return ballot.advance(time.delta());
    }
    let Some(seat) =
        seat.filter(|_| poll.coming.is_empty() && !status.is_held && !dialog.covers_board())
    else {
        return;
    };
    let legal = session.game().legal_moves();
    if legal.len() == 1 {
        return poll.coming = legal.into();
    }
    let countdown = (session.controller(seat) == Controller::Crowd).then(|| settings.voting.time());
    poll.open =
        Some(Ballot::new(SideId(session.series.side(seat)), choices::offered(&session), countdown));
}

fn take_votes(
    mut chosen: MessageReader<MoveChosen>,
    mut actions: MessageReader<BallotAction>,
    session: Res<Session>,
    settings: Res<Settings>,
    dialog: Res<Dialog>,
    mut poll: ResMut<Poll>,
    mut aside: ResMut<Aside>,
    mut pointer: ResMut<Pointer>,
    mut refusals: MessageWriter<MoveRefused>,
    mut sounds: MessageWriter<Sound>,
) {
    let (chosen, actions): (Vec<_>, Vec<_>) = (chosen.read().collect(), actions.read().collect());
    let Poll { open: Some(ballot), is_paused, .. } = &mut *poll else { return };
    for MoveChosen(text) in chosen.into_iter().filter(|_| session.seat_at_screen().is_some()) {
        // The text is a choice as it stands, or else the rules must read it.
        let counted = if ballot.click(text) {
            Ok(true)
        } else {
            session.read_move(text).map(|key| ballot.click(&key))
        };
        match counted {
            Ok(_) => {
                *aside = Aside::Advice(format!("Vote {} is counted.", ballot.voted()));
                sounds.write(Sound::Move);
                // The preview would show the next voter this one's choice.
                pointer.at.take_if(|_| ballot.is_hidden());
            }
            Err(error) => _ = refusals.write(MoveRefused(error.to_string())),
        }
    }
    for action in actions {
        match *action {
            BallotAction::Pause(pause) => *is_paused = pause,
            BallotAction::Extend => ballot.extend(EXTENSION),
            BallotAction::Close => ballot.close(),
        }
    }
    ballot.set_paused(*is_paused || dialog.covers_board());
    ballot.set_hidden(settings.voting.hide_tallies);
}

fn close(
    session: Res<Session>,
    settings: Res<Settings>,
    analysis: Res<Analysis>,
    time: Res<Time<Real>>,
    mut poll: ResMut<Poll>,
    mut room: NonSendMut<Room>,
    mut pacing: ResMut<Pacing>,
    mut sounds: MessageWriter<Sound>,
    mut aside: ResMut<Aside>,
    mut second_heard: Local<u64>,
) {
    let Some(ballot) = &mut poll.open else { return };
    let is_settled = room.link_mut().is_none_or(|link| link.sync_ballot(ballot));
    if let Some(left) = ballot
        .clock()
        .filter(|clock| !clock.paused && !clock.remaining.is_zero())
        .map(|clock| clock.remaining)
    {
        // Four times a second, and so on each second.
        pacing.draw_in(Duration::from_nanos((left.subsec_nanos() % 250_000_000).into()));
        if std::mem::replace(&mut *second_heard, left.as_secs()) != left.as_secs()
            && left.as_secs() < TICKING
        {
            sounds.write(Sound::Tick);
        }
    }
    if !is_settled || !ballot.is_due() {
        return;
    }
    let weights =
        if settings.voting.earned_weight { weights(&session, &analysis, &room) } else { default() };
    let Some(decision) = ballot.decide(&weights, &mut rand::rng()) else { return };
    let decided = choices::recorded(ballot.choices(), &decision, &weights, &room);
    let is_crowd = ballot.clock().is_some();
    let shown_for = match (decided.tied.len(), ballot.is_hidden()) {
        _ if !is_crowd => 0,
        (0, false) => 500,
        (0, true) => 1500,
        _ => 2400,
    };
    room.link_mut().into_iter().for_each(|link| link.announce(&decision));
    *aside = Aside::None;
    poll.coming = decided.chosen.split(' ').map(String::from).collect();
    (poll.open, poll.decided) = (None, is_crowd.then_some(decided));
    poll.due = time.elapsed() + Duration::from_millis(shown_for);
}

/// What the mover's voters have earned in this game's closed ballots.
fn weights(session: &Session, analysis: &Analysis, room: &Room) -> Weights {
    let earned =
        earned_weights(&analysis.ballots(session.record(), session.game().position().mover()));
    let voters = room.link().into_iter().flat_map(|link| link.roster().iter());
    voters.map(|voter| (voter.id, earned.of(VoterId(room.recorded_id(voter.id))))).collect()
}

fn play_decision(
    session: Res<Session>,
    dialog: Res<Dialog>,
    time: Res<Time<Real>>,
    mut poll: ResMut<Poll>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequested>,
) {
    if !poll.coming.is_empty()
        && !dialog.covers_board()
        && pacing.has_come(poll.due, &time)
        && let Some(notation) = poll.coming.pop_front()
    {
        requests.write(MoveRequested {
            notation,
            revision: session.revision(),
            ballot: poll.decided.take(),
        });
        poll.has_requested = true;
    }
}
