//! The connections to one address. Behind a proxy, each of several servers has some of the letters
//! that games' ids begin with, and needs a connection of its own.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::clock::ServerClock;
use crate::friend::protocol::{
    GameEvent, GameGreeting, GameRequest, MatchId, ServerTime, VERSION, Welcome,
};
use crate::i18n::Phrase;
use crate::net::socket::{Signal, Socket};
use crate::net::{NetworkAddress, Secret, ServerAddress, ServerRefusal, code, encode};

pub(super) struct Connection {
    pub socket: Socket,
    /// The path names this letter, so that a proxy always leads to the same server.
    letter: Option<u8>,
    /// The server has these letters. There are none until its first welcome.
    pub initials: Vec<u8>,
    pub has_site: bool,
    pub networks: Vec<NetworkAddress>,
    /// These are the games in which the server has said that this key has a part.
    pub listed: HashSet<MatchId>,
    pub clock: ServerClock,
    /// This says why the last attempt has failed, until one succeeds.
    pub trouble: Option<Phrase>,
    /// The server has been asked to open this game, since the last welcome.
    pub opened: Option<MatchId>,
    /// The server has been asked for this game's state, and has yet to answer.
    pub fetching: Option<MatchId>,
}

impl Connection {
    fn new(letter: Option<u8>, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self {
            socket: Socket::new(move || wake()).with_ping(encode(&GameRequest::Ping)),
            letter,
            initials: Vec::new(),
            has_site: false,
            networks: Vec::new(),
            listed: HashSet::new(),
            clock: ServerClock::new(ServerTime(0), Instant::now(), true),
            trouble: None,
            opened: None,
            fetching: None,
        }
    }

    pub fn send(&mut self, request: &GameRequest) {
        self.socket.send(encode(request));
    }

    /// Gives the next message, and meanwhile greets the server and follows its clock.
    pub fn receive(&mut self, server: &ServerAddress, key: Secret) -> Option<GameEvent> {
        loop {
            let signal = self.socket.receive(|| match self.letter {
                Some(letter) => server.socket_url(format!("games/{}", char::from(letter))),
                None => server.socket_url("games"),
            })?;
            match signal {
                Signal::Connected => {
                    let hello = GameGreeting::Hello { version: VERSION, key, pictures: false };
                    self.socket.send(encode(&hello));
                }
                Signal::Lost => self.lose(self.socket.why_lost(server)),
                Signal::Garbled => self.fail(ServerRefusal::WrongVersion.phrase()),
                Signal::Event(GameEvent::Refused(refused)) => match refused.reason {
                    _ if !refused.fatal => {}
                    ServerRefusal::ServerFull | ServerRefusal::TooFast => {
                        self.lose(refused.phrase());
                    }
                    _ => self.fail(refused.phrase()),
                },
                Signal::Event(event) => {
                    self.take_note(&event);
                    return Some(event);
                }
            }
        }
    }

    fn take_note(&mut self, event: &GameEvent) {
        let arrived = self.socket.last_heard().unwrap_or_else(Instant::now);
        match event {
            GameEvent::Welcome(welcome) => self.take_welcome(welcome),
            &GameEvent::Clock { at, running } => {
                self.clock = ServerClock::new(at, arrived, running);
            }
            GameEvent::State(state) => {
                self.clock.observe(state.at, arrived);
                self.fetching.take_if(|game| *game == state.game);
            }
            GameEvent::Moved(news) => self.clock.observe(news.at, arrived),
            GameEvent::Listed(entry) => {
                self.listed.insert(entry.game);
            }
            GameEvent::Rejected(rejection) => {
                self.fetching.take_if(|game| *game == rejection.game);
            }
            GameEvent::Attendance { .. } | GameEvent::Refused(_) | GameEvent::Other => {}
        }
    }

    fn take_welcome(&mut self, welcome: &Welcome) {
        let letters = code::LETTERS.bytes();
        self.initials = letters.filter(|&it| welcome.initials.contains(char::from(it))).collect();
        let Some(&first) = self.initials.first() else {
            return self.fail(ServerRefusal::WrongVersion.phrase());
        };
        self.socket.admit();
        self.letter.get_or_insert(first);
        self.has_site = welcome.site;
        self.networks.clone_from(&welcome.networks);
        self.listed = welcome.games.iter().map(|entry| entry.game).collect();
        self.trouble = None;
        self.opened = None;
        self.fetching = None;
    }

    fn lose(&mut self, why: Phrase) {
        self.trouble = Some(why);
        self.socket.retry();
    }

    fn fail(&mut self, why: Phrase) {
        self.trouble = Some(why.clone());
        self.socket.fail(why);
    }
}

pub(super) struct Connections {
    /// The first connection goes to whichever server answers, and always stays.
    pub all: Vec<Connection>,
    /// A connection has been made for each of these letters, whatever came of it.
    asked: BTreeSet<u8>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Connections {
    pub fn new(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { all: vec![Connection::new(None, Arc::clone(&wake))], asked: BTreeSet::new(), wake }
    }

    /// Gives the index of the connection that has a game, or is being made for it. A letter that no
    /// server has falls to the first connection, whose server then says that it has no such game.
    pub fn index_for(&self, game: MatchId) -> Option<usize> {
        let letter = game.initial();
        let has_it = self.all.iter().position(|it| it.initials.contains(&letter));
        let is_for_it = self.all.iter().position(|it| it.letter == Some(letter));
        let falls_to_first = self.asked.contains(&letter) || self.all[0].initials.is_empty();
        has_it.or(is_for_it).or(falls_to_first.then_some(0))
    }

    pub fn of(&self, game: MatchId) -> Option<&Connection> {
        Some(&self.all[self.index_for(game)?])
    }

    /// Drops the connections that lead nowhere new, and makes one for a letter that none has.
    /// Says whether it has made one.
    pub fn cover_letters(&mut self) -> bool {
        let mut covered = BTreeSet::from_iter(self.all[0].initials.iter().copied());
        let mut further = self.all.split_off(1);
        // Those that have had a welcome come first, since they make the others needless.
        further.sort_by_key(|connection| connection.initials.is_empty());
        for connection in further {
            let is_needless = connection.letter.is_some_and(|it| covered.contains(&it))
                || connection.initials.iter().any(|it| covered.contains(it));
            if !is_needless {
                covered.extend(&connection.initials);
                self.all.push(connection);
            }
        }

        // One answer may cover many letters, so each is awaited before the next letter is tried.
        let is_awaited = |it: &Connection| it.initials.is_empty() && it.trouble.is_none();
        if self.all[0].initials.is_empty() || self.all.iter().any(is_awaited) {
            return false;
        }
        let is_new = |letter: &u8| !covered.contains(letter) && !self.asked.contains(letter);
        let Some(letter) = code::LETTERS.bytes().find(is_new) else { return false };
        self.asked.insert(letter);
        self.all.push(Connection::new(Some(letter), Arc::clone(&self.wake)));
        true
    }

    pub fn receive_within(&self) -> Option<Duration> {
        self.all.iter().filter_map(|connection| connection.socket.receive_within()).min()
    }
}
