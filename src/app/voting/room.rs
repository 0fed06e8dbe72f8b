//! The room that phones and friends join. A crowd's stays through the menu, so that a class need not
//! join again for the next game. A friend's belongs to one game and its rematches.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;

use super::view;
use crate::app::pacing::Pacing;
use crate::app::platform::{self, Hosting, Key, Keyring, Waker};
use crate::app::play::{Activity, CurrentGame, GameOpened, Revision, Role};
use crate::app::schedule::{Phase, Screen};
use crate::app::settings::Settings;
use crate::crowd::link::{Link, ServerAddress, Status};
use crate::crowd::protocol::host::Ticket;
use crate::crowd::protocol::{RoomCode, View, VoterId};
use crate::store::GameId;

/// A saved game tells its rooms apart by the millions in a voter's number.
const IDS_A_ROOM: u32 = 1_000_000;

pub fn plugin(app: &mut App) {
    // A browser's socket stays on its thread.
    app.init_non_send::<Room>()
        .add_message::<RoomOpened>()
        .add_systems(PreUpdate, listen)
        .add_systems(
            Last,
            (|mut room: NonSendMut<Room>| room.leave()).run_if(on_message::<AppExit>),
        )
        .add_systems(
            Update,
            (open_for_game.in_set(Phase::Pointer), show_game.in_set(Phase::Effects)),
        )
        .add_systems(OnExit(Screen::Game), show_interval);
}

/// The room has been opened for a game, or could not be. The host needs to see which.
#[derive(Message)]
pub struct RoomOpened;

#[derive(Default)]
pub struct Room {
    open: Option<(Link, Hosting)>,
    /// Why there is none, although one is wanted.
    trouble: Option<String>,
    /// Which of the addresses is on the screen.
    pub address: usize,
    shown: Option<(Revision, View)>,
    /// Its latest game.
    game: Option<GameId>,
    /// That game has no crowd on phones.
    is_for_friends: bool,
    /// The crowd is being invited, and the room is to be locked once the game starts.
    awaits_start: bool,
    /// What has been stored, to get the room back with.
    kept: Option<(Ticket, GameId)>,
}

impl Room {
    pub fn link(&self) -> Option<&Link> {
        self.open.as_ref().map(|(link, _)| link)
    }

    pub fn link_mut(&mut self) -> Option<&mut Link> {
        self.open.as_mut().map(|(link, _)| link)
    }

    /// Whether it is open for this game, or ought to be.
    pub fn is_for(&self, game: &GameId) -> bool {
        self.game.as_ref() == Some(game)
    }

    pub fn holds(&self, game: &GameId) -> bool {
        self.open.is_some() && self.is_for(game)
    }

    pub fn is_for_friends(&self) -> bool {
        self.is_for_friends
    }

    /// Whether its server is the one inside the game.
    pub fn is_local(&self) -> bool {
        self.open.as_ref().is_some_and(|(_, hosting)| hosting.is_local())
    }

    pub fn trouble(&self) -> Option<&str> {
        match self.link().map(Link::status) {
            Some(Status::Failed(why)) => Some(why),
            _ => self.trouble.as_deref(),
        }
    }

    pub fn addresses(&self) -> &[(String, ServerAddress)] {
        self.open.as_ref().map_or(&[], |(_, hosting)| &hosting.addresses)
    }

    /// The room's code, and the address to show with it.
    pub fn invitation(&self) -> Option<(RoomCode, &ServerAddress)> {
        let (Status::Open(code) | Status::Reconnecting(code)) = self.link()?.status() else {
            return None;
        };
        Some((code, &self.addresses().get(self.address)?.1))
    }

    /// A saved game may go on in another room, which numbers its voters from 0 again.
    pub fn recorded_id(&self, voter: VoterId) -> u32 {
        let mut hasher = DefaultHasher::new();
        self.link().and_then(Link::ticket).map(|ticket| ticket.code.to_string()).hash(&mut hasher);
        self.link().and_then(Link::instance).hash(&mut hasher);
        ((1 + hasher.finish() % 4000) as u32 * IDS_A_ROOM).saturating_add(voter.0)
    }

    /// Whether a recorded id is one of this room's.
    pub fn issued(&self, recorded: u32) -> bool {
        recorded / IDS_A_ROOM == self.recorded_id(VoterId(0)) / IDS_A_ROOM
    }

    pub fn name_of(&self, voter: VoterId) -> &str {
        self.link().and_then(|link| link.roster().get(voter)).map_or("Someone", |it| &it.name)
    }

    /// Locks a crowd's room as its game starts, so that nobody can bring in more names to vote under.
    pub fn start_game(&mut self) {
        if std::mem::take(&mut self.awaits_start)
            && let Some(link) = self.link_mut()
        {
            link.set_locked(true);
        }
    }

    /// Opens a new room for the same game, or the one that `ticket` is for.
    pub fn open(&mut self, ticket: Option<Ticket>, settings: &Settings, waker: &Waker) {
        let (game, is_for_friends) = (self.game.take(), self.is_for_friends);
        // The old server must let go of its port first.
        *self = Self { game, is_for_friends, awaits_start: !is_for_friends, ..default() };
        let hosting = match platform::named_server(&settings.voting) {
            Some(server) => Hosting::at(&server),
            None => platform::host_room(&settings.voting),
        };
        let hosting = match hosting {
            Ok(hosting) => hosting,
            Err(trouble) => return self.trouble = Some(trouble),
        };
        let (server, waker) = (hosting.server.clone(), waker.clone());
        let wake = move || waker.wake();
        let link = match ticket {
            Some(ticket) => Link::resume(server, ticket, wake),
            None if is_for_friends => Link::open(server, None, wake),
            None => Link::open(server, platform::earlier_ticket(), wake),
        };
        self.open = Some((link, hosting));
    }

    /// For good: its link leads nowhere from now on.
    pub fn close(&mut self, keyring: &Keyring) {
        self.game.iter().for_each(|game| keyring.set(game, None));
        self.is_for_friends = false;
        self.leave();
    }

    /// A friend's room waits for its game to go on. A crowd's ends.
    fn leave(&mut self) {
        if let Self { open: Some((link, _server)), is_for_friends: false, .. } =
            std::mem::take(self)
        {
            link.end();
        }
    }
}

fn listen(mut room: NonSendMut<Room>, keyring: Res<Keyring>, mut pacing: ResMut<Pacing>) {
    let Some(link) = room.link_mut() else { return };
    link.poll();
    link.poll_within().into_iter().for_each(|wait| pacing.draw_in(wait));
    let now = link.ticket().zip(room.game.clone());
    if let Some((ticket, game)) = now.as_ref().filter(|_| now != room.kept) {
        match room.is_for_friends {
            true => keyring.set(game, Some(Key::Host(*ticket))),
            false => platform::keep_ticket(*ticket),
        }
        room.kept = now;
    }
}

fn open_for_game(
    mut openings: MessageReader<GameOpened>,
    current: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    settings: Res<Settings>,
    keyring: Res<Keyring>,
    waker: Res<Waker>,
    mut room: NonSendMut<Room>,
    mut opened: MessageWriter<RoomOpened>,
) {
    let Some(&GameOpened { is_rematch, is_back }) = openings.read().last() else { return };
    let has_crowd = settings.voting.phones && current.record().has_crowd();
    let ticket = match keyring.of_game(&current.id) {
        Some(Key::Host(ticket)) => Some(ticket),
        _ => None,
    };
    let is_awaited = is_back && ticket.is_some();
    if !activity.is_live() && !is_awaited {
        return;
    }
    if current.role != Role::Referee || !(has_crowd || current.is_online()) {
        return room.leave();
    }
    let stays = room.link().filter(|_| room.trouble().is_none()).is_some_and(|link| match ticket {
        Some(_) => link.ticket() == ticket,
        None if has_crowd => !room.is_for_friends,
        None => room.holds(&current.id) || (is_rematch && room.is_for_friends),
    });
    if !stays {
        room.leave();
    }
    room.awaits_start = has_crowd && !room.is_for(&current.id);
    (room.game, room.is_for_friends) = (Some(current.id.clone()), !has_crowd);
    if !stays {
        room.open(ticket, &settings, &waker);
        let is_news = room.trouble().is_some() || (!is_back && ticket.is_none());
        opened.write_batch(is_news.then_some(RoomOpened));
        // After a reload the room is as the host left it.
        room.awaits_start &= is_news;
    }
}

/// The phones see the live node, wherever the host is looking.
fn show_game(
    current: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    mut room: NonSendMut<Room>,
) {
    let Room { open: Some((link, _)), shown, .. } = &mut *room else { return };
    if activity.is_live() && shown.as_ref().is_none_or(|(it, _)| *it != current.revision()) {
        link.show(shown.insert((current.revision(), view::of(&current))).1.clone());
    }
}

fn show_interval(mut room: NonSendMut<Room>) {
    let Room { open: Some((link, _)), shown, .. } = &mut *room else { return };
    link.cancel_ballot();
    if let Some((_, view)) = shown.take() {
        link.show(View { prompt: "Waiting for the next game".into(), ..view });
    }
}
