//! The room that phones join. It opens with the first game that needs it, and stays through the
//! menu, so that a class need not join again for the next game.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;

use super::view;
use crate::app::pacing::{Pacing, Waker};
use crate::app::play::{Mode, Revision, Session};
use crate::app::settings::Settings;
use crate::app::ui::Dialog;
use crate::app::{Phase, Screen, platform};
use crate::crowd::link::{Link, ServerAddress, Status};
use crate::crowd::protocol::{RoomCode, View, VoterId};
use crate::record::Controller;

pub fn plugin(app: &mut App) {
    // A browser's socket stays on its thread.
    app.init_non_send::<Room>()
        .add_systems(PreUpdate, listen)
        .add_systems(
            Last,
            (|mut room: NonSendMut<Room>| room.close()).run_if(on_message::<AppExit>),
        )
        .add_systems(Update, (open_for_game.in_set(Phase::Input), show_game.in_set(Phase::Effects)))
        .add_systems(OnExit(Screen::Game), show_interval);
}

/// A room server to connect to, and how phones reach it.
pub struct Hosting {
    pub server: ServerAddress,
    /// Each with the name of its network. The likeliest is first.
    pub addresses: Vec<(String, ServerAddress)>,
    /// The server itself, if it runs inside the game. It stops when this is dropped.
    pub _running: Option<Box<dyn std::any::Any>>,
}

impl Hosting {
    /// A server that runs elsewhere.
    pub fn at(text: &str) -> Result<Self, String> {
        let server: ServerAddress = text.parse().map_err(|error| format!("{error}"))?;
        Ok(Self { addresses: vec![(String::new(), server.clone())], server, _running: None })
    }
}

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
        ((1 + hasher.finish() % 4000) as u32 * 1_000_000).saturating_add(voter.0)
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
    session: Res<Session>,
    settings: Res<Settings>,
    waker: Res<Waker>,
    mut room: NonSendMut<Room>,
    mut dialog: ResMut<Dialog>,
) {
    if !session.is_added() || session.mode != Mode::Play {
        return;
    }
    let needs_room =
        |kind| kind == Controller::Friend || (kind == Controller::Crowd && settings.voting.phones);
    if !session.record().players.iter().any(|player| needs_room(player.controller)) {
        room.close();
    } else if room.link().is_none() || room.trouble().is_some() {
        room.open(&settings, &waker);
        *dialog = Dialog::Room;
    }
}

fn show_game(session: Res<Session>, mut room: NonSendMut<Room>) {
    let Room { open: Some((link, _)), shown, .. } = &mut *room else { return };
    if session.mode == Mode::Play
        && shown.as_ref().is_none_or(|(revision, _)| *revision != session.revision())
    {
        link.show(shown.insert((session.revision(), view::of(&session))).1.clone());
    }
}

fn show_interval(mut room: NonSendMut<Room>) {
    let Room { open: Some((link, _)), shown, .. } = &mut *room else { return };
    link.cancel_ballot();
    if let Some((_, view)) = shown.take() {
        link.show(View { prompt: "Waiting for the next game".into(), ..view });
    }
}
