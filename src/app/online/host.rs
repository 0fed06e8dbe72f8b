//! The referee's end of a game with friends: it takes their requests, keeps their time, and shares
//! the table.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use serde_json::json;

use super::{Friends, NAMELESS, OfferAnswer};
use crate::app::library::Library;
use crate::app::notices::Notices;
use crate::app::pacing::{Pacing, time_awake};
use crate::app::play::{Action, CurrentGame, Mode, MoveRequested, PlayAction, Revision};
use crate::app::schedule::Phase;
use crate::app::voting::Room;
use crate::app::voting::side;
use crate::crowd::link::Status;
use crate::crowd::protocol::SideId;
use crate::crowd::protocol::host::Voter;
use crate::friend::{GameSnapshot, GuestAct, GuestRequests, Presence, SeatStatus};
use crate::i18n::tr;
use crate::net::ServerRefusal;
use crate::record::{Controller, Declared, Record};
use crate::referee::{Offer, OfferKind};
use crate::rules::Seat;

/// At most this much of a move's time is put down to the network, and not to the friend.
const LAG_LIMIT: Duration = Duration::from_secs(1);
/// Guests run the clocks themselves, and are corrected once in so many seconds.
const CLOCK_SECONDS: u64 = 5;

pub fn plugin(app: &mut App) {
    let referee = (see_who_is_here, keep_friends_time, take_requests, settle_offer).chain();
    let systems = (referee.in_set(Phase::Input), share.in_set(Phase::Effects));
    app.init_resource::<Host>()
        .add_systems(Update, systems.run_if(is_hosting))
        .add_systems(Update, step_aside.in_set(Phase::Input))
        .add_systems(PostUpdate, share_absence.run_if(not(is_hosting)));
}

#[derive(Resource, Default)]
struct Host {
    /// The id of each side's last request that has been dealt with.
    handled: BTreeMap<SideId, u32>,
    /// An action has been sent for, and the table is not to be shared without its effect.
    is_acting: bool,
    /// The server had been silent for this long in the last frame.
    silence: Duration,
    table: GameSnapshot,
    /// The table has changed since it was last shared.
    has_news: bool,
    /// The table's game was last written at this revision and in this period of the clock.
    written: Option<(Revision, u64)>,
}

fn is_hosting(current: Option<Single<&CurrentGame>>, room: NonSend<Room>) -> bool {
    current.is_some_and(|current| current.is_online() && room.holds(&current.id))
}

fn holder<'a>(room: &'a Room, record: &Record, seat: Seat) -> Option<&'a Voter> {
    room.connection()?.roster().holder(side(record, seat))
}

fn see_who_is_here(
    room: NonSend<Room>,
    mut current: Single<&mut CurrentGame>,
    mut friends: Single<&mut Friends>,
) {
    let Some(connection) = room.connection() else { return };
    friends.presence = vec![Presence::Here; current.record().players.len()];
    for seat in Vec::from_iter(current.record().seats_of(Controller::Friend)) {
        let (holder, record) = (holder(&room, current.record(), seat), current.record());
        // A server that has restarted knows nothing yet of a friend who has played.
        let has_been_here = record.game().has_moved(seat) || record.series.has_results();
        friends.presence[seat.index()] = match holder {
            Some(holder) if holder.connected => Presence::Here,
            None if !has_been_here => Presence::Invited,
            _ => Presence::Away,
        };
        let name = holder.map(|holder| &holder.name).filter(|&name| {
            name != NAMELESS
                && *name != record.players[seat.index()].name
                && record.turn().is_some()
        });
        if let Some(name) = name {
            current.name_player(seat, name.clone());
        }
        if holder.map_or(has_been_here, |holder| holder.guest) {
            current.guests.insert(seat);
        } else {
            current.guests.remove(&seat);
        }
    }
    let onlookers =
        connection.roster().iter().filter(|voter| voter.connected && voter.side.is_none());
    (friends.watchers, friends.can_answer) = (onlookers.count(), !current.guests.is_empty());
    friends.trouble = match connection.status() {
        Status::Reconnecting(_) => Some(tr!("room-reconnecting")),
        Status::Failed(why) => Some(why.clone()),
        Status::Connecting | Status::Open(_) => None,
    };
}

/// A friend is charged only for time in which their move could have arrived. When it does arrive,
/// it says how long it really took.
fn keep_friends_time(
    time: Res<Time<Real>>,
    mode: Mode,
    room: NonSend<Room>,
    mut current: Single<&mut CurrentGame>,
    mut host: ResMut<Host>,
    mut actions: MessageWriter<PlayAction>,
    mut pacing: ResMut<Pacing>,
) {
    let silence = room.connection().and_then(|connection| connection.silence());
    let unheard = std::mem::replace(&mut host.silence, silence.unwrap_or_default());
    let record = current.record();
    let is_timed = record.time_control.is_some() && record.has_clock_started();
    let mover = record.turn().filter(|&seat| record.controller(seat) == Controller::Friend);
    let Some(seat) = mover.filter(|_| is_timed && mode.is_running()) else { return };
    let thinking = record.clocks().thinking();
    let Some(silence) = silence else {
        return current.set_thinking(thinking.saturating_sub(unheard));
    };
    current.tick(time_awake(&time));
    // A guest calls its own time. This is for one who has gone, once the line is known to be up.
    if current.record().overtime(seat).is_some_and(|over| over > LAG_LIMIT + silence) {
        actions.write(PlayAction::Declare(Declared::OutOfTime(seat)));
        pacing.keep_drawing();
    }
}

/// Takes one request in each frame, so that each request meets the game as the one before it left
/// it.
fn take_requests(
    mode: Mode,
    room: NonSend<Room>,
    mut current: Single<&mut CurrentGame>,
    mut host: ResMut<Host>,
    mut friends: Single<&mut Friends>,
    mut moves: MessageWriter<MoveRequested>,
    mut actions: MessageWriter<PlayAction>,
    mut pacing: ResMut<Pacing>,
) {
    host.is_acting = false;
    let record = current.record();
    let next = record.seats_of(Controller::Friend).find_map(|seat| {
        let mut requests = GuestRequests::read(holder(&room, record, seat)?.note.as_ref()?);
        requests.drop_through(host.handled.get(&side(record, seat)).copied());
        Some((seat, requests.first()?.clone()))
    });
    let is_waiting = mode.is_playing() && !mode.is_running();
    let Some((seat, request)) = next.filter(|_| !is_waiting) else { return };
    host.handled.insert(side(record, seat), request.id);
    pacing.keep_drawing();
    let mut declared = request.act.declared(seat);
    match request.act {
        _ if !request.applies_to(record, seat) => return,
        GuestAct::Move { play, ms } => {
            let Ok(wanted) = record.game().read_move(&play) else { return };
            if record.has_clock_started() {
                let least = record.clocks().thinking().saturating_sub(LAG_LIMIT);
                current.set_thinking(least.max(Duration::from_millis(ms.into())));
            }
            declared = current.record().overtime(seat).map(|_| Declared::OutOfTime(seat));
            let request = MoveRequested { wanted, revision: current.revision(), ballot: None };
            moves.write_batch(declared.is_none().then_some(request));
        }
        GuestAct::OutOfTime => {
            let left = record.time_left(seat).unwrap_or_default();
            current.tick(left);
        }
        GuestAct::Resign | GuestAct::Unknown => {}
        GuestAct::Agree { kind } => Offer::agree(&mut friends.offer, seat, kind, record),
        GuestAct::Decline => Offer::decline(&mut friends.offer, seat),
    }
    host.is_acting = declared.is_some();
    actions.write_batch(declared.map(PlayAction::Declare));
}

/// Takes the answers at this screen, and carries out an offer that has everyone's.
fn settle_offer(
    mut answers: MessageReader<OfferAnswer>,
    current: Single<&CurrentGame>,
    mut host: ResMut<Host>,
    mut friends: Single<&mut Friends>,
    mut actions: MessageWriter<PlayAction>,
    mut rematches: MessageWriter<Action>,
    mut pacing: ResMut<Pacing>,
) {
    let (record, offer) = (current.record(), &mut friends.offer);
    offer.take_if(|offer| offer.has_lapsed(record));
    for &answer in answers.read() {
        for seat in current.home_seats() {
            match answer {
                OfferAnswer::Agree(kind) => Offer::agree(offer, seat, kind, record),
                OfferAnswer::Decline => Offer::decline(offer, seat),
            }
        }
    }
    let mut asked = current.home_seats().chain(current.guests.iter().copied());
    if let Some(agreed) = offer.take_if(|offer| asked.all(|seat| offer.agreed.contains(&seat))) {
        match agreed.kind {
            OfferKind::Draw => {
                actions.write(PlayAction::Declare(Declared::AgreedDraw));
            }
            OfferKind::TakeBack => {
                actions.write(PlayAction::TakeBack(agreed.by));
            }
            OfferKind::Rematch => {
                rematches.write(Action::Rematch);
            }
        }
        host.is_acting = true;
        pacing.keep_drawing();
    }
}

fn share(
    current: Single<&CurrentGame>,
    library: Res<Library>,
    mut friends: Single<&mut Friends>,
    mut host: ResMut<Host>,
    mut room: NonSendMut<Room>,
) -> Result {
    let (record, host) = (current.record(), &mut *host);
    let Some(connection) = room.connection_mut().filter(|_| !host.is_acting) else { return Ok(()) };
    friends.offer.take_if(|offer| offer.has_lapsed(record));
    let status = |(seat, &presence)| SeatStatus {
        presence,
        handled: host.handled.get(&side(record, seat)).copied(),
    };
    let seats = Vec::from_iter(Seat::all(record.players.len()).zip(&friends.presence).map(status));
    let period =
        record.time_control.map_or(0, |_| record.clocks().total().as_secs() / CLOCK_SECONDS);
    let is_same = host.written.replace((current.revision(), period))
        == Some((current.revision(), period))
        && (&seats, friends.watchers, &friends.offer)
            == (&host.table.seats, host.table.watchers, &host.table.offer);
    if !is_same {
        let (watchers, offer) = (friends.watchers, friends.offer.clone());
        host.table = GameSnapshot {
            game: record.bare().to_ron()?,
            seats,
            watchers,
            offer,
            is_unattended: false,
        };
        host.has_news = true;
    }
    // A guest forgets a request once it is shown as handled, so by then it must outlast a reload.
    if (host.has_news || !connection.has_table()) && !library.is_saving(&current) {
        host.has_news = false;
        connection.share(Some(json!(host.table)));
    }
    Ok(())
}

/// Tells the guests that the host is at the menu, or in another game.
fn share_absence(
    current: Option<Single<&CurrentGame>>,
    mut host: ResMut<Host>,
    mut room: NonSendMut<Room>,
) {
    let has_moved_on = current.is_some_and(|current| room.holds(&current.id));
    let Some(connection) = room.connection_mut().filter(|connection| connection.has_table()) else {
        return;
    };
    if has_moved_on {
        connection.share(None);
    } else if host.written.take().is_some() {
        (host.table.is_unattended, host.table.offer) = (true, None);
        connection.share(Some(json!(host.table)));
    }
}

/// Turns to a replay when another window has taken the room, because two referees would each go
/// their own way.
fn step_aside(
    current: Single<&CurrentGame>,
    mode: Mode,
    room: NonSend<Room>,
    mut actions: MessageWriter<Action>,
    mut notices: ResMut<Notices>,
) {
    let is_replaced = room.holds(&current.id)
        && room.connection().is_some_and(|connection| connection.is_replaced());
    if is_replaced && room.is_for_friends() && mode.is_playing() {
        actions.write(Action::Replay);
        notices.tell(ServerRefusal::Replaced.phrase());
    }
}
