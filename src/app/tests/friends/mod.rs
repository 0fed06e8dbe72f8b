//! Whole games that play each other through a server.

mod interruptions;
mod links;
mod play;

use std::time::Duration;

use tempfile::TempDir;

use super::Tester;
use super::network::{Line, see, server_keeping, until};
use crate::app::library::Library;
use crate::app::online::{Friends, Online};
use crate::app::probe::Probe;
use crate::record::Cause;
use crate::record::Controller::{Friend, Person};
use crate::server::Server;
use crate::store::Memory;

/// The host has set the game up, and is first in each array. Each window has its own storage, and
/// its own line to the server.
struct Pair {
    host: Tester,
    guest: Tester,
    storage: [Memory; 2],
    lines: [Line; 2],
    server: Option<Server>,
    folder: TempDir,
    /// This is the invitation, with the address of the guest's line.
    link: String,
}

impl Pair {
    /// The guest has yet to open the invitation.
    fn invited(begin: impl FnOnce(&mut Tester)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let server = server_keeping(0, &folder.path().join("games.sqlite"));
        let storage = [Memory::default(), Memory::default()];
        let lines = [(); 2].map(|()| Line::to(server.address()));
        let [mut host, guest] = [0, 1].map(|index| {
            let mut tester = Tester::with_storage(storage[index].clone());
            tester.settings().voting.server = lines[index].address.to_string();
            tester
        });
        begin(&mut host);
        let [own, other] = lines.each_ref().map(|line| line.address.to_string());
        let link = host.link().replace(&own, &other);
        Self { host, guest, storage, lines, server: Some(server), folder, link }
    }

    fn new(begin: impl FnOnce(&mut Tester)) -> Self {
        let mut pair = Self::invited(begin);
        pair.guest.join(&pair.link, "Bo");
        pair.guest_sees("Here");
        pair.host_sees("Here");
        for window in [&mut pair.host, &mut pair.guest] {
            window.frames(30);
        }
        pair
    }

    fn playing(setup: &str) -> Self {
        Self::new(|host| host.begin(setup, &[Person, Friend]))
    }

    fn host_sees(&mut self, text: &str) {
        see([&mut self.host, &mut self.guest], text);
    }

    fn guest_sees(&mut self, text: &str) {
        see([&mut self.guest, &mut self.host], text);
    }

    /// Waits until both windows follow the server, and both boards have so many moves.
    fn reach(&mut self, moves: usize) {
        let has_them = |it: &Tester| it.get::<Probe>().moves == Some(moves) && is_on_server(it);
        until([&mut self.host, &mut self.guest], "the host's move", has_them);
        until([&mut self.guest, &mut self.host], "the guest's move", has_them);
    }

    /// Each move is made at its own player's screen.
    fn play(&mut self, moves: &str) {
        for notation in moves.split(' ') {
            let before = self.host.moves().len();
            let seat = self.host.record().turn().unwrap();
            let is_hosts = self.host.record().controller(seat) == Person;
            let mover = if is_hosts { &mut self.host } else { &mut self.guest };
            mover.at_pace(Duration::ZERO, |mover| mover.play(notation));
            self.reach(before + 1);
        }
    }

    /// Stops the server, and gives its port.
    fn stop_server(&mut self) -> u16 {
        self.server.take().unwrap().address().port()
    }

    fn start_server(&mut self, port: u16, database: &str) {
        self.server = Some(server_keeping(port, &self.folder.path().join(database)));
    }
}

fn is_on_server(tester: &Tester) -> bool {
    tester.try_get::<Friends>().is_some_and(Friends::is_on_server)
}

fn online(tester: &Tester) -> &Online {
    tester.app.world().non_send()
}

/// Lists how each game of the library has ended.
fn results(tester: &Tester) -> Vec<Option<Cause>> {
    tester.get::<Library>().games().map(|game| game.result.map(|it| it.cause)).collect()
}

/// Lists how many moves each game of the library has.
fn lengths(tester: &Tester) -> Vec<usize> {
    tester.get::<Library>().games().map(|game| game.moves).collect()
}
