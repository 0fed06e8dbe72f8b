//! A guest's end of a game: it follows the host's table, and asks for what is done at this screen.
//! Its own moves show at once, and are taken back only if the host does not have them.

use bevy::prelude::*;

use super::visit::{ActiveVisit, Visit};
use super::{Friends, OfferAnswer};
use crate::app::library::{self, Library};
use crate::app::notices::Notices;
use crate::app::opponents;
use crate::app::pacing::Pacing;
use crate::app::platform::{Keyring, RoomKey};
use crate::app::play::{Action, CurrentGame, GameEnded, Mode, MoveAccepted, OpenGame, Role};
use crate::app::schedule::Phase;
use crate::app::voting::side;
use crate::crowd::link::GuestRole;
use crate::friend::{GameSnapshot, GuestAct, GuestRequests, Presence};
use crate::i18n::tr;
use crate::net::ServerRefusal;
use crate::record::{self, Cause, Controller, Declared, Record};
use crate::referee::Offer;
use crate::rules::Seat;

pub fn plugin(app: &mut App) {
    let in_game = (ask, describe, step_aside).chain().in_set(Phase::Effects);
    app.add_systems(First, (listen, follow, keep_pass).chain().after(library::receive))
        .add_systems(
            Update,
            in_game.run_if(|current: Option<Single<&CurrentGame>>| {
                current.is_some_and(|it| it.role != Role::Referee)
            }),
        );
}

fn seat_at(place: GuestRole, record: &Record) -> Option<Seat> {
    let is_own = |&seat: &Seat| place == GuestRole::Seated(side(record, seat));
    Seat::all(record.players.len()).find(is_own)
}

fn listen(mut visit: NonSendMut<Visit>, mut pacing: ResMut<Pacing>) {
    let Some(active) = &mut visit.0 else { return };
    if let Some(wait) = active.connection.poll() {
        pacing.draw_in(wait);
    }
    // What was asked before a reload may be waiting for the host still.
    if let Some(note) = active.connection.take_earlier_note() {
        active.requests = GuestRequests::read(&note);
    }
    match active.connection.take_table().map(GameSnapshot::read) {
        Some(Ok((table, record))) => {
            let seats = record.seats_of(Controller::Friend);
            active.connection.sit_at(seats.map(|seat| side(&record, seat)).collect());
            active.table = Some((table, record));
            active.problem = None;
            active.followed = None;
        }
        Some(Err(problem)) => active.problem = Some(problem),
        None => {}
    }
}

fn follow(
    library: Res<Library>,
    mode: Mode,
    current: Option<Single<&mut CurrentGame>>,
    mut visit: NonSendMut<Visit>,
    mut openings: MessageWriter<OpenGame>,
    mut endings: MessageWriter<GameEnded>,
) {
    let Some(ActiveVisit {
        connection, table: Some((table, hosts)), requests, game, followed, ..
    }) = &mut visit.0
    else {
        return;
    };
    // The game waits until the library is listed, because the library may have a copy of it
    // already.
    let Some(place) = connection.role().filter(|&it| library.is_listed && Some(it) != *followed)
    else {
        return;
    };
    *followed = Some(place);
    let seat = seat_at(place, hosts);
    let mut record = seen_with_names(hosts, seat);
    if let Some(seat) = seat {
        requests.drop_through(table.seats[seat.index()].handled);
        requests.foresee(seat, &mut record, &mut table.offer);
        connection.tell(requests.note());
    }
    let role = if seat.is_some() { Role::Guest } else { Role::Watcher };
    let goes_on = record.result().is_some() || mode.is_playing();
    let current = current.filter(|current| {
        let own = current.record();
        goes_on
            && (Some(&current.id), current.role) == (game.as_ref(), role)
            && (own.started, own.game().setup()) == (record.started, record.game().setup())
    });
    // The time on a move is counted from when it showed here, and the host's may lag behind.
    let here = current.iter().map(|it| it.record()).filter(|own| own.game() == record.game());
    let thinking =
        here.map(|own| own.clocks().thinking()).fold(record.clocks().thinking(), Ord::max);
    record.set_thinking(thinking);
    record.last_played = Some(record::now() - thinking);
    if let Some(mut current) = current {
        endings.write_batch(current.mirror(record));
        return;
    }
    let opening = match library.copy_of(&record).filter(|_| seat.is_some()) {
        Some(copy) => OpenGame::replacing(copy, record),
        None => OpenGame::new(record),
    };
    *game = Some(opening.id().clone());
    openings.write(opening.taking_part_as(role));
}

/// The host's computer may stand here as a friend, and still goes by its own name.
fn seen_with_names(hosts: &Record, seat: Option<Seat>) -> Record {
    let mut record = hosts.seen_from(seat);
    for (player, at_host) in record.players.iter_mut().zip(&hosts.players) {
        if let (Controller::Friend, Controller::Computer(level), "") =
            (player.controller, at_host.controller, &*player.name)
        {
            player.name = opponents::name(level).to_string();
        }
    }
    record
}

fn keep_pass(mut visit: NonSendMut<Visit>, keyring: Res<Keyring>) {
    let Some(ActiveVisit { connection, game: Some(game), kept, .. }) = &mut visit.0 else { return };
    if kept.as_ref().is_none_or(|(id, pass)| (id, pass) != (game, connection.pass())) {
        let (server, pass) = (connection.server.to_string(), connection.pass().clone());
        *kept = Some((game.clone(), pass.clone()));
        keyring.set(game, Some(RoomKey::Guest { server, pass }));
    }
}

fn ask(
    mut moves: MessageReader<MoveAccepted>,
    mut endings: MessageReader<GameEnded>,
    mut answers: MessageReader<OfferAnswer>,
    current: Single<&CurrentGame>,
    mut visit: NonSendMut<Visit>,
) {
    let (record, Some(active), Some(seat)) =
        (current.record(), &mut visit.0, current.lone_person())
    else {
        return;
    };
    let (now, mut acts) = (record.game().cursor(), Vec::new());
    if let Some(last) = record.game().played().last().filter(|_| moves.read().count() > 0) {
        let ms = record.note(now).spent.as_millis().try_into().unwrap_or(u32::MAX);
        acts.push((GuestAct::Move { play: last.played.to_string(), ms }, now - 1));
    }
    let is_hosts_word = active.table.as_ref().is_some_and(|(_, hosts)| hosts.result().is_some());
    for GameEnded(result) in endings.read().filter(|_| !is_hosts_word) {
        match result.cause {
            Cause::Declared(Declared::Resigned(_)) => acts.push((GuestAct::Resign, now)),
            Cause::Declared(Declared::OutOfTime(_)) => acts.push((GuestAct::OutOfTime, now)),
            _ => {}
        }
    }
    for &answer in answers.read() {
        let Some((GameSnapshot { offer, .. }, _)) = &mut active.table else { continue };
        match answer {
            OfferAnswer::Agree(kind) => Offer::agree(offer, seat, kind, record),
            OfferAnswer::Decline => Offer::decline(offer, seat),
        }
        acts.push((
            if let OfferAnswer::Agree(kind) = answer {
                GuestAct::Agree { kind }
            } else {
                GuestAct::Decline
            },
            now,
        ));
    }
    for (act, after) in acts {
        active.requests.push(act, after, record);
        active.connection.tell(active.requests.note());
    }
}

fn describe(
    visit: NonSend<Visit>,
    current: Single<&CurrentGame>,
    mut friends: Single<&mut Friends>,
) {
    let Some(ActiveVisit { connection, table, .. }) = &visit.0 else { return };
    let seats = Seat::all(current.record().players.len());
    let presence = |seat: Seat| match table {
        _ if current.plays(seat) => Presence::Here,
        Some((table, hosts)) if let Some(status) = table.seats.get(seat.index()) => {
            let is_attended = connection.is_hosted() && !table.is_unattended;
            let is_hosts = hosts.controller(seat) != Controller::Friend;
            if is_hosts && !is_attended { Presence::Away } else { status.presence }
        }
        _ => Presence::Away,
    };
    let offer = table.as_ref().and_then(|(table, _)| table.offer.clone());
    let waiting = if connection.is_connected() {
        None
    } else if connection.is_shut_out {
        Some(tr!("friend-room-closed"))
    } else {
        Some(tr!("room-reconnecting"))
    };
    **friends = Friends {
        presence: seats.map(presence).collect(),
        watchers: table.as_ref().map_or(0, |(table, _)| table.watchers),
        offer: offer.filter(|offer| !offer.has_lapsed(current.record())),
        can_answer: true,
        trouble: visit.trouble().or(waiting),
    };
}

/// Turns to a replay when another window of this player's has taken the seat, because that window
/// now stores the game.
fn step_aside(
    visit: NonSend<Visit>,
    mode: Mode,
    mut actions: MessageWriter<Action>,
    mut notices: ResMut<Notices>,
) {
    if mode.is_playing() && visit.0.as_ref().is_some_and(|active| active.connection.is_replaced) {
        actions.write(Action::Replay);
        notices.tell(ServerRefusal::Replaced.phrase());
    }
}
