//! The room that phones join. It opens with the first game that needs it, and stays through the
//! menu, so that a class need not join again for the next game.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;

use super::view;
use crate::app::pacing::Pacing;
use crate::app::platform::{self, Hosting, Waker};
use crate::app::play::{Activity, CurrentGame, GameOpened, Revision};
use crate::app::schedule::{Phase, Screen};
use crate::app::settings::Settings;
use crate::crowd::link::{Link, ServerAddress, Status};
use crate::crowd::protocol::{RoomCode, View, VoterId};
use crate::record::Controller;

/// A saved game tells its rooms apart by the millions in a voter's number.
const IDS_A_ROOM: u32 = 1_000_000;

pub fn plugin(app: &mut App) {
    let open_for_game = open_for_game.run_if(on_message::<GameOpened>);
    // A browser's socket stays on its thread.
    app.init_non_send::<Room>()
        .add_message::<RoomOpened>()
        .add_systems(PreUpdate, listen)
        .add_systems(
            Last,
            (|mut room: NonSendMut<Room>| room.close()).run_if(on_message::<AppExit>),
        )
        .add_systems(Update, (open_for_game.in_set(Phase::Input), show_game.in_set(Phase::Effects)))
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
}

impl Room {
    pub fn link(&self) -> Option<&Link> {
        self.open.as_ref().map(|(link, _)| link)
    }

    pub fn link_mut(&mut self) -> Option<&mut Link> {
        self.open.as_mut().map(|(link, _)| link)
    }

    pub fn is_wanted(&self) -> bool {
        self.open.is_some() || self.trouble.is_some()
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

    pub fn open(&mut self, settings: &Settings, waker: &Waker) {
        // The old server must let go of its port first.
        self.close();
        let waker = waker.clone();
        let server = settings.voting.server.trim();
        match if server.is_empty() {
            platform::host_room(&settings.voting)
        } else {
            Hosting::at(server)
        } {
            Ok(hosting) => {
                let link =
                    Link::open(hosting.server.clone(), platform::earlier_ticket(), move || {
                        waker.wake()
                    });
                self.open = Some((link, hosting));
            }
            Err(trouble) => self.trouble = Some(trouble),
        }
    }

    pub fn close(&mut self) {
        if let Some((link, _server)) = std::mem::take(self).open {
            link.end();
        }
    }
}

fn listen(mut room: NonSendMut<Room>, mut pacing: ResMut<Pacing>) {
    let Some(link) = room.link_mut() else { return };
    let ticket = link.ticket();
    link.poll();
    link.poll_within().into_iter().for_each(|wait| pacing.draw_in(wait));
    link.ticket().filter(|&now| Some(now) != ticket).into_iter().for_each(platform::keep_ticket);
}

fn open_for_game(
    current: Res<CurrentGame>,
    activity: Res<State<Activity>>,
    settings: Res<Settings>,
    waker: Res<Waker>,
    mut room: NonSendMut<Room>,
    mut opened: MessageWriter<RoomOpened>,
    mut has_opened: Local<bool>,
) {
    if !activity.is_live() {
        return;
    }
    let needs_room = current.record().players.iter().any(|player| match player.controller {
        Controller::Friend => true,
        Controller::Crowd => settings.voting.phones,
        Controller::Person | Controller::Computer(_) => false,
    });
    if !needs_room {
        room.close();
    } else if room.link().is_none() || room.trouble().is_some() {
        // After a reload the phones are in the room already, and their ballot is running.
        let is_back = !std::mem::replace(&mut *has_opened, true) && platform::was_hosting();
        room.open(&settings, &waker);
        opened.write_batch((!is_back || room.trouble().is_some()).then_some(RoomOpened));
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
