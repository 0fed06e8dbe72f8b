//! A guest's visit to a friend's room: how it begins, and when it ends.

use bevy::prelude::*;

use super::NAMELESS;
use crate::app::platform::{Keyring, RoomKey, Waker};
use crate::app::play::{CurrentGame, GameOpened, Mode, Role};
use crate::app::schedule::{Phase, Screen};
use crate::app::settings::Settings;
use crate::crowd::link::{GuestConnection, GuestRole, Pass};
use crate::friend::{GameSnapshot, GuestRequests, ShareLink};
use crate::i18n::{Phrase, tr};
use crate::net::ServerAddress;
use crate::record::Record;
use crate::store::GameId;

pub fn plugin(app: &mut App) {
    // A browser's socket stays on its thread.
    app.init_non_send::<Visit>()
        .add_systems(Update, follow_game.in_set(Phase::Stage))
        .add_systems(OnExit(Screen::Game), |mut visit: NonSendMut<Visit>| visit.end());
}

#[derive(Default)]
pub struct Visit(pub(super) Option<ActiveVisit>);

pub(super) struct ActiveVisit {
    pub connection: GuestConnection,
    /// This is the host's latest table, with its game.
    pub table: Option<(GameSnapshot, Record)>,
    /// This says why the host's latest table could not be read.
    pub problem: Option<Phrase>,
    pub requests: GuestRequests,
    /// This window's copy of the game, once it has one.
    pub game: Option<GameId>,
    /// The copy was made for this role. It is `None` while the copy is out of date.
    pub followed: Option<GuestRole>,
    /// This is what was last put in the keyring.
    pub kept: Option<(GameId, Pass)>,
}

impl Visit {
    pub fn begin(&mut self, server: ServerAddress, pass: Pass, settings: &Settings, waker: &Waker) {
        let name = Some(settings.name.trim()).filter(|name| !name.is_empty()).unwrap_or(NAMELESS);
        let waker = waker.clone();
        let mut connection = GuestConnection::open(server, pass, name.into(), move || waker.wake());
        connection.poll();
        self.0 = Some(ActiveVisit {
            connection,
            table: None,
            problem: None,
            requests: default(),
            game: None,
            followed: None,
            kept: None,
        });
    }

    pub fn end(&mut self) {
        self.0 = None;
    }

    /// Says whether the visit has begun, and has no game to show yet.
    pub fn is_joining(&self) -> bool {
        self.0.as_ref().is_some_and(|active| active.game.is_none())
    }

    /// Says what stands in the visit's way, if anything does.
    pub fn trouble(&self) -> Option<Phrase> {
        let ActiveVisit { connection, problem, table, .. } = self.0.as_ref()?;
        if let Some(why) = connection.failure().or(problem.as_ref()) {
            return Some(why.clone());
        }
        if connection.is_for_phones && table.is_none() {
            let page = connection.server.join_url(connection.pass().code);
            return Some(tr!("join-phones-only", page = page));
        }
        None
    }

    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page is reloaded"))]
    pub fn link_to_room(&self) -> Option<String> {
        let connection = &self.0.as_ref()?.connection;
        Some(ShareLink::to_room(&connection.server, &connection.server, connection.pass().code))
    }
}

/// A stored game that was played as a guest goes back to its room. Any other game ends the visit.
fn follow_game(
    mut openings: MessageReader<GameOpened>,
    mode: Mode,
    settings: Res<Settings>,
    keyring: Res<Keyring>,
    waker: Res<Waker>,
    current: Option<Single<&mut CurrentGame>>,
    mut visit: NonSendMut<Visit>,
) {
    let Some(&GameOpened { is_back, .. }) = openings.read().last() else { return };
    let Some(mut current) = current else { return visit.end() };
    if current.role != Role::Referee {
        return;
    }
    visit.end();
    if let Some(RoomKey::Guest { server, pass }) = keyring.of_game(&current.id)
        && let Ok(server) = server.parse()
        && (mode.is_playing() || is_back)
    {
        visit.begin(server, pass, &settings, &waker);
        if let Some(active) = &mut visit.0 {
            active.game = Some(current.id.clone());
        }
        current.role = Role::Guest;
    }
}
