//! How the client takes in the server's messages, and sends its own.

use std::time::Duration;

use web_time::Instant;

use super::connection::Connection;
use super::{ACT_PATIENCE, ClientEvent, FollowedGame, GameClient, Opening};
use crate::friend::protocol::{
    GameEvent, GameRefusal, GameRequest, GameState, ListEntry, MatchId, Rejection,
};

/// A game that the server's disk kept from opening is asked for again after this long.
const REOPEN_WAIT: Duration = Duration::from_secs(2);

impl GameClient {
    pub(super) fn handle(&mut self, index: usize, event: GameEvent, events: &mut Vec<ClientEvent>) {
        match event {
            GameEvent::Welcome(welcome) => {
                for (&id, game) in &mut self.games {
                    if self.connections.index_for(id) == Some(index)
                        && let Some(act) = game.pending.front_mut()
                    {
                        act.sent = None;
                    }
                }
                events.extend(welcome.games.into_iter().filter_map(|it| self.if_unseen(it)));
            }
            GameEvent::Listed(entry) => events.extend(self.if_unseen(entry)),
            GameEvent::State(state) => events.push(self.take_state(&state)),
            GameEvent::Moved(news) => {
                if self.games.get_mut(&news.game).and_then(|it| it.take_move(&news)).is_some() {
                    self.versions.insert(news.game, news.version);
                    events.push(ClientEvent::Changed(news.game));
                } else if self.open_game() == Some(news.game) {
                    // Something was missed, and opening the game again brings its whole state.
                    self.connections.all[index].opened = None;
                } else {
                    self.fetch(news.game);
                }
            }
            GameEvent::Attendance { game, attendance } => {
                if let Some(game) = self.games.get_mut(&game)
                    && game.attendance.presence.len() == attendance.presence.len()
                {
                    game.attendance = attendance;
                }
            }
            GameEvent::Rejected(rejection) => self.take_rejection(index, rejection, events),
            GameEvent::Clock { running: true, .. } => events.push(ClientEvent::Ready),
            GameEvent::Clock { running: false, .. } | GameEvent::Refused(_) | GameEvent::Other => {}
        }
    }

    fn if_unseen(&self, entry: ListEntry) -> Option<ClientEvent> {
        let is_seen = self.versions.get(&entry.game) == Some(&entry.version);
        (!is_seen).then_some(ClientEvent::Listed(entry))
    }

    fn take_state(&mut self, state: &GameState) -> ClientEvent {
        self.fetches.retain(|&game| game != state.game);
        let mut game = match FollowedGame::read(state) {
            Ok(game) => game,
            Err(why) => return ClientEvent::Unreadable(state.game, why),
        };
        if let Some(earlier) = self.games.remove(&state.game) {
            game.inherit(earlier, state);
        }
        self.games.insert(state.game, game);
        self.versions.insert(state.game, state.version);
        // A game that is cancelled later must not be made again at the next reconnection.
        if let Some((_, opening)) = self.open.as_mut().filter(|(id, _)| *id == state.game) {
            *opening = Opening::Visit;
        }
        ClientEvent::Changed(state.game)
    }

    fn take_rejection(
        &mut self,
        index: usize,
        rejection: Rejection,
        events: &mut Vec<ClientEvent>,
    ) {
        let id = rejection.game;
        self.fetches.retain(|&game| game != id);
        let game = self.games.get_mut(&id);
        let act = game.zip(rejection.act).and_then(|(game, act)| game.take_back(act));
        match rejection.reason {
            GameRefusal::NoGame => {
                self.games.remove(&id);
            }
            _ if act.is_some() => events.push(ClientEvent::Changed(id)),
            GameRefusal::NotStored if self.open_game() == Some(id) => {
                self.connections.all[index].opened = None;
                self.reopen_at = Some(Instant::now() + REOPEN_WAIT);
            }
            _ => {}
        }
        events.push(ClientEvent::Rejected(rejection, act));
    }

    /// Asks each server for whatever is wanted of it, and has not been asked yet.
    pub fn send_requests(&mut self) {
        self.reopen_at.take_if(|at| *at <= Instant::now());
        for index in 0..self.connections.all.len() {
            let is_here = |game: MatchId| self.connections.index_for(game) == Some(index);
            let open = self.open.as_ref().filter(|&&(game, _)| is_here(game));
            let fetch = self.fetches.iter().copied().find(|&game| is_here(game));
            let acting = Vec::from_iter(self.games.iter_mut().filter(|&(&id, _)| is_here(id)));
            let connection = &mut self.connections.all[index];
            if !connection.socket.is_admitted() {
                continue;
            }
            if self.reopen_at.is_none() {
                send_opening(connection, open);
            }
            for (_, game) in acting {
                send_act(connection, game);
            }
            // Games are fetched one by one, so that a long list never holds up a move.
            if let Some(game) = fetch.filter(|_| connection.fetching.is_none()) {
                connection.fetching = Some(game);
                connection.send(&GameRequest::Fetch { game });
            }
        }
    }
}

fn send_opening(connection: &mut Connection, open: Option<&(MatchId, Opening)>) {
    let wanted = open.map(|&(game, _)| game);
    if std::mem::replace(&mut connection.opened, wanted) == wanted {
        return;
    }
    connection.send(&match open.cloned() {
        None => GameRequest::Close,
        Some((game, Opening::Visit)) => GameRequest::Open { game, sit: false, name: String::new() },
        Some((game, Opening::Sit(name))) => GameRequest::Open { game, sit: true, name },
        Some((game, Opening::Create(transcript))) => GameRequest::Create { game, transcript },
    });
}

/// The server remembers only a seat's last act, so the next is sent once that one is answered.
fn send_act(connection: &mut Connection, game: &mut FollowedGame) {
    let Some(act) = game.pending.front_mut() else { return };
    match act.sent {
        None => connection.send(&GameRequest::Act(act.request.clone())),
        Some(sent) if sent.elapsed() >= ACT_PATIENCE => connection.socket.test(),
        Some(_) => return,
    }
    act.sent = Some(Instant::now());
}
