//! A guest's stay in a friend's room: how it begins, and when it ends.

use bevy::prelude::*;

use super::NAMELESS;
use crate::app::platform::{Key, Keyring, Waker};
use crate::app::play::{Activity, CurrentGame, GameOpened, Role};
use crate::app::schedule::{Phase, Screen};
use crate::app::settings::Settings;
use crate::crowd::link::{GuestLink, Pass, Place, ServerAddress};
use crate::friend::{Requests, ShareLink, Table};
use crate::record::Record;
use crate::store::GameId;

pub fn plugin(app: &mut App) {
    // A browser's socket stays on its thread.
    app.init_non_send::<Visit>()
        .add_systems(Update, follow_game.in_set(Phase::Stage))
        .add_systems(OnExit(Screen::Game), |mut visit: NonSendMut<Visit>| visit.end());
}

#[derive(Default)]
pub struct Visit(pub(super) Option<Stay>);

pub(super) struct Stay {
    pub link: GuestLink,
    /// The host's latest, with its game.
    pub table: Option<(Table, Record)>,
    /// Why the host's latest could not be taken.
    pub problem: Option<String>,
    pub requests: Requests,
    /// This window's copy of the game, once it has one.
    pub game: Option<GameId>,
    /// The place that the copy was made for, unless something has changed since.
    pub followed: Option<Place>,
    /// What the keyring has.
    pub kept: Option<(GameId, Pass)>,
}

impl Visit {
    pub fn begin(&mut self, server: ServerAddress, pass: Pass, settings: &Settings, waker: &Waker) {
        let name = Some(settings.name.trim()).filter(|name| !name.is_empty()).unwrap_or(NAMELESS);
        let waker = waker.clone();
        let mut link = GuestLink::open(server, pass, name.into(), move || waker.wake());
        link.poll();
        let (table, problem, requests, game, followed, kept) = default();
        self.0 = Some(Stay { link, table, problem, requests, game, followed, kept });
    }

    pub fn end(&mut self) {
        self.0 = None;
    }

    /// It has begun, and has no game to show yet.
    pub fn is_joining(&self) -> bool {
        self.0.as_ref().is_some_and(|stay| stay.game.is_none())
    }

    /// What stands in its way, as a sentence.
    pub fn trouble(&self) -> Option<String> {
        let Stay { link, problem, table, .. } = self.0.as_ref()?;
        let for_phones = (link.is_for_phones && table.is_none()).then(|| {
            let page = link.server.join_url(link.pass().code);
            format!("This room is played from the phone page. Open {page} in a browser.")
        });
        link.failure().map(String::from).or(problem.clone()).or(for_phones)
    }

    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page is reloaded"))]
    pub fn link_to_room(&self) -> Option<String> {
        let link = &self.0.as_ref()?.link;
        Some(ShareLink::to_room(&link.server, &link.server, link.pass().code))
    }
}

/// A stored game that was played as a guest goes back to its room. Any other game ends the visit.
fn follow_game(
    mut openings: MessageReader<GameOpened>,
    activity: Res<State<Activity>>,
    settings: Res<Settings>,
    keyring: Res<Keyring>,
    waker: Res<Waker>,
    mut current: ResMut<CurrentGame>,
    mut visit: NonSendMut<Visit>,
) {
    let Some(&GameOpened { is_back, .. }) = openings.read().last() else { return };
    if current.role != Role::Referee {
        return;
    }
    visit.end();
    if let Some(Key::Guest { server, pass }) = keyring.of_game(&current.id)
        && let Ok(server) = server.parse()
        && (activity.is_live() || is_back)
    {
        visit.begin(server, pass, &settings, &waker);
        visit.0.iter_mut().for_each(|stay| stay.game = Some(current.id.clone()));
        current.role = Role::Guest;
    }
}
