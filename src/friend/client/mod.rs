//! A device's end of the game protocol, for one server and one key.
//!
//! Nothing blocks. The client keeps what it wants of the server: the open game, the acts that have
//! had no answer, and the games to fetch. It asks for them again after each reconnection.

mod clock;
mod connection;
mod exchange;
mod game;
#[cfg(all(test, not(target_family = "wasm")))]
mod kills;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use connection::Connections;
pub use game::FollowedGame;

use super::protocol::{
    ActRequest, GameRefusal, GameRequest, ListEntry, MatchId, Rejection, SeatAct, ServerTime,
};
use crate::i18n::Phrase;
use crate::net::socket::Urgency;
use crate::net::{Secret, ServerAddress};
use crate::record::Transcript;
use crate::rules::Seat;

/// A connection that leaves an act unanswered for this long is tested.
const ACT_PATIENCE: Duration = Duration::from_secs(3);

/// How a game is to be opened.
#[derive(Clone, Debug)]
pub enum Opening {
    /// The device has its seat already, or only watches.
    Visit,
    /// The device takes a free seat under this name, if there is one.
    Sit(String),
    Create(Box<Transcript>),
}

#[derive(Debug)]
pub enum ClientEvent {
    /// A server takes requests: it has been reached, or its disk has room again.
    Ready,
    /// The server has a version of this game that the client has not seen.
    Listed(ListEntry),
    /// [`GameClient::game`] has this game's new state, at least until the next poll.
    Changed(MatchId),
    /// The server has turned down a request, which may have been this act.
    Rejected(Rejection, Option<ActRequest>),
    /// The server's state of this game cannot be right, for this reason.
    Unreadable(MatchId, Phrase),
}

pub struct GameClient {
    server: ServerAddress,
    key: Secret,
    connections: Connections,
    open: Option<(MatchId, Opening)>,
    /// No game is opened before this time.
    reopen_at: Option<Instant>,
    games: HashMap<MatchId, FollowedGame>,
    /// This has the last version that was seen of each game, also of those no longer followed.
    versions: HashMap<MatchId, u32>,
    fetches: Vec<MatchId>,
}

impl GameClient {
    /// `wake` is called, from any thread, when there is something to [`poll`](Self::poll).
    pub fn new(
        server: ServerAddress,
        key: Secret,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            server,
            key,
            connections: Connections::new(Arc::new(wake)),
            open: None,
            reopen_at: None,
            games: HashMap::new(),
            versions: HashMap::new(),
            fetches: Vec::new(),
        }
    }

    pub fn server(&self) -> &ServerAddress {
        &self.server
    }

    /// Draws an id for a new game, once the server has said which letters it takes.
    pub fn draw_id(&self) -> Option<MatchId> {
        let connection = self.connections.all.iter().find(|it| it.socket.is_admitted())?;
        Some(MatchId::random(&connection.initials, &mut rand::rng()))
    }

    /// Says whether the server also serves the web build, once that is known.
    pub fn has_site(&self) -> Option<bool> {
        let first = &self.connections.all[0];
        (!first.initials.is_empty()).then_some(first.has_site)
    }

    /// Lists the addresses at which other devices reach the server, each with its network's name.
    pub fn addresses_for_others(&self) -> Vec<(String, ServerAddress)> {
        self.server.for_other_devices(&self.connections.all[0].networks)
    }

    /// Says whether this key has a part in a game, while its server is there to say so.
    pub fn lists(&self, game: MatchId) -> Option<bool> {
        let connection = self.connections.of(game).filter(|it| it.socket.is_admitted())?;
        Some(connection.listed.contains(&game))
    }

    /// Says why there is no connection for a game, or with no game, none to the address at all.
    pub fn trouble(&self, game: Option<MatchId>) -> Option<&Phrase> {
        let index = game.map_or(Some(0), |game| self.connections.index_for(game))?;
        self.connections.all[index].trouble.as_ref()
    }

    /// Says whether the client has stopped trying to reach a game's server.
    pub fn has_given_up(&self, game: MatchId) -> bool {
        self.connections.of(game).is_some_and(|it| it.socket.failure().is_some())
    }

    /// Forgets why connections have failed, and tries them again at once.
    pub fn try_now(&mut self) {
        for connection in &mut self.connections.all {
            connection.trouble = None;
            connection.socket.try_now();
        }
    }

    pub fn set_urgency(&mut self, urgency: Urgency) {
        for connection in &mut self.connections.all {
            connection.socket.set_urgency(urgency);
        }
    }

    /// Estimates the time on the clock of a game's server.
    pub fn now(&self, game: MatchId) -> ServerTime {
        self.connections.of(game).map(|it| it.clock.at(Instant::now())).unwrap_or_default()
    }

    /// The server's clock stands still while it cannot write to its disk.
    pub fn is_clock_running(&self, game: MatchId) -> bool {
        self.connections.of(game).is_some_and(|it| it.clock.is_running)
    }

    pub fn game(&self, id: MatchId) -> Option<&FollowedGame> {
        self.games.get(&id)
    }

    pub fn has_pending_acts(&self) -> bool {
        self.games.values().any(FollowedGame::has_pending_acts)
    }

    pub fn open_game(&self) -> Option<MatchId> {
        self.open.as_ref().map(|&(game, _)| game)
    }

    /// Makes this the one game of which the client hears every change, and in which it shows up.
    pub fn open(&mut self, game: MatchId, opening: Opening) {
        self.open = Some((game, opening));
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    /// Asks for a game's state without opening it.
    pub fn fetch(&mut self, game: MatchId) {
        if !self.fetches.contains(&game) {
            self.fetches.push(game);
        }
    }

    /// Asks the server to delete a game that nobody has joined. The request is not repeated. If it
    /// succeeds, the answer is that there is no such game.
    pub fn cancel(&mut self, game: MatchId) {
        if let Some(index) = self.connections.index_for(game)
            && self.connections.all[index].socket.is_admitted()
        {
            self.connections.all[index].send(&GameRequest::Cancel { game });
        }
    }

    /// Shows an act in the game at once, and sends it as soon as it can be.
    pub fn act(&mut self, game: MatchId, seat: Seat, act: SeatAct) -> Result<(), GameRefusal> {
        let now = self.now(game);
        self.games.get_mut(&game).ok_or(GameRefusal::NoGame)?.act(seat, act, now)?;
        self.send_requests();
        Ok(())
    }

    /// Takes in what has arrived, reconnects if it is time to, and sends what is wanted.
    pub fn poll(&mut self) -> Vec<ClientEvent> {
        let open = self.open_game();
        self.games.retain(|&id, game| Some(id) == open || game.has_pending_acts());
        let mut events = Vec::new();
        loop {
            for index in 0..self.connections.all.len() {
                while let Some(event) = self.connections.all[index].receive(&self.server, self.key)
                {
                    self.handle(index, event, &mut events);
                }
            }
            if !self.connections.cover_letters() {
                break;
            }
        }
        self.send_requests();
        events
    }

    /// Says how soon to poll again even if `wake` is not called.
    pub fn poll_within(&self) -> Option<Duration> {
        let connected = self.games.iter().filter(|&(&id, _)| self.lists(id).is_some());
        let sent = connected.filter_map(|(_, game)| game.pending.front()?.sent);
        let moments = sent.map(|sent| sent + ACT_PATIENCE).chain(self.reopen_at);
        let waits = moments.map(|moment| moment.saturating_duration_since(Instant::now()));
        waits.chain(self.connections.receive_within()).min()
    }
}
