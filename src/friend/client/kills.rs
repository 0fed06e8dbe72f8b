//! Kills a server's process again and again, while real clients play on it as fast as they can.

use std::io::{BufRead, BufReader, Read};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::process::{self, Child, Stdio};
use std::{env, io, thread};

use rand::RngExt;

use super::*;
use crate::record::samples::{Rng, random, rng};
use crate::record::{Controller, Record};
use crate::server::{Server, ServerOptions};

const KILLS: usize = 100;
const TABLES: usize = 12;
/// Only a test that would otherwise hang waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

const TEST: &str = "friend::client::kills::no_acknowledged_move_is_lost_or_doubled_in_100_kills";
/// These are set in the copy of the test binary that is to be killed.
const VICTIM_DATABASE: &str = "QUADRILLE_TEST_VICTIM_DATABASE";
const VICTIM_ADDRESS: &str = "QUADRILLE_TEST_VICTIM_ADDRESS";

/// The server's process, which is killed when this is dropped.
struct Victim(Child);

impl Victim {
    fn start(database: &Path, address: SocketAddr) -> Self {
        let mut command = process::Command::new(env::current_exe().unwrap());
        command.args(["--exact", TEST, "--nocapture"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        command.env(VICTIM_DATABASE, database).env(VICTIM_ADDRESS, address.to_string());
        let mut victim = Self(command.spawn().unwrap());
        let mut lines = BufReader::new(victim.0.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "serving"), "the server did not start");
        victim
    }

    /// Serves until it is killed, or until the test's own process has gone.
    fn serve(database: &Path, address: SocketAddr) {
        let options = ServerOptions { data: Some(database.into()), ..ServerOptions::default() };
        let _server = Server::start(address, options).unwrap();
        println!("\nserving");
        io::stdin().read_to_end(&mut Vec::new()).unwrap();
    }
}

impl Drop for Victim {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// Finds a port below those that the system hands out, so that no other test gets it between kills.
fn quiet_address() -> SocketAddr {
    let is_free = |address: &SocketAddr| TcpListener::bind(address).is_ok();
    let ports = rand::random_range(20_000..29_000)..30_000;
    ports.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port))).find(is_free).unwrap()
}

/// Two players, who play one planned game after another.
struct Table {
    /// The creator of each game comes first.
    players: [GameClient; 2],
    plan: Record,
    game: Option<MatchId>,
    /// This is the latest version of the game that the server has told each player of.
    acknowledged: [u32; 2],
    moves_finished: usize,
}

impl Table {
    fn new(address: SocketAddr, rng: &mut Rng) -> Self {
        let players = [(); 2].map(|()| {
            let mut client = GameClient::new(address.into(), Secret::random(), || {});
            client.set_urgency(Urgency::Countdown);
            client
        });
        Self { players, plan: plan(rng), game: None, acknowledged: [0; 2], moves_finished: 0 }
    }

    /// Lets both players hear what there is to hear, and act on it.
    fn step(&mut self, rng: &mut Rng) {
        for player in &mut self.players {
            for event in player.poll() {
                let is_fault =
                    matches!(event, ClientEvent::Rejected(..) | ClientEvent::Unreadable(..));
                assert!(!is_fault, "{event:?}");
            }
        }
        let Some(game) = self.game else { return self.create() };
        if self.players[0].game(game).is_some() && self.players[1].open_game() != Some(game) {
            self.players[1].open(game, Opening::Sit("Bo".into()));
        }
        for seat in Seat::all(2) {
            self.check_and_move(seat, game);
        }
        if self.players.iter().all(|player| player.game(game).is_some_and(FollowedGame::is_over)) {
            self.finish(game, rng);
        }
    }

    fn create(&mut self) {
        let Some(game) = self.players[0].draw_id() else { return };
        let transcript = Transcript { moves: Vec::new(), ..self.plan.transcript() };
        self.players[0].open(game, Opening::Create(transcript.into()));
        self.game = Some(game);
    }

    fn check_and_move(&mut self, seat: Seat, id: MatchId) {
        let player = &mut self.players[seat.index()];
        let Some(game) = player.game(id) else { return };
        let acknowledged = &mut self.acknowledged[seat.index()];
        assert!(game.version >= *acknowledged, "an acknowledged change was lost");
        *acknowledged = game.version;

        let record = game.record(player.now(id));
        if record.turn() == Some(seat) {
            let play = self.plan.game().line()[record.game().cursor()].played.to_string();
            player.act(id, seat, SeatAct::Move { play, ms: None }).unwrap();
        }
    }

    fn finish(&mut self, id: MatchId, rng: &mut Rng) {
        let moves = self.plan.game().cursor();
        for player in &self.players {
            let game = player.game(id).unwrap();
            assert_eq!(game.record(player.now(id)).game(), self.plan.game());
            // The game was created, was joined, and then had each move once.
            assert_eq!(game.version as usize, 2 + moves);
        }
        self.moves_finished += moves;
        self.plan = plan(rng);
        self.game = None;
        self.acknowledged = [0; 2];
    }

    /// Gives a value that changes whenever the server acknowledges something.
    fn progress(&self) -> (usize, [u32; 2]) {
        (self.moves_finished, self.acknowledged)
    }
}

fn plan(rng: &mut Rng) -> Record {
    let setup = ["dots size=4x4", "tribe size=5"][rng.random_range(..2_usize)];
    let mut record = random(setup, 1000, rng);
    record.players[0].controller = Controller::Person;
    record.players[1].controller = Controller::Friend;
    record
}

fn play_until(tables: &mut [Table], rng: &mut Rng, is_done: impl Fn(&[Table]) -> bool) {
    let start = Instant::now();
    while !is_done(tables) {
        assert!(start.elapsed() < PATIENCE, "a client did not carry on");
        for table in tables.iter_mut() {
            table.step(rng);
        }
        thread::sleep(Duration::from_micros(200));
    }
}

#[test]
fn no_acknowledged_move_is_lost_or_doubled_in_100_kills() {
    if let Some(database) = env::var_os(VICTIM_DATABASE) {
        return Victim::serve(
            database.as_ref(),
            env::var(VICTIM_ADDRESS).unwrap().parse().unwrap(),
        );
    }
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("server.sqlite");
    let address = quiet_address();
    let rng = &mut rng(1);
    let mut tables = Vec::from_iter((0..TABLES).map(|_| Table::new(address, rng)));

    let mut acts_cut_off = 0;
    for _ in 0..KILLS {
        let victim = Victim::start(&database, address);
        let before = Vec::from_iter(tables.iter().map(Table::progress));
        play_until(&mut tables, rng, |tables| {
            let moving =
                tables.iter().zip(&before).filter(|(table, was)| table.progress() != **was);
            moving.count() >= TABLES / 2
        });
        let moment = Instant::now() + Duration::from_micros(rng.random_range(0..50_000));
        play_until(&mut tables, rng, |_| Instant::now() >= moment);
        drop(victim);
        let players = tables.iter().flat_map(|table| &table.players);
        acts_cut_off += players.filter(|player| player.has_pending_acts()).count();
    }

    let _server = Victim::start(&database, address);
    let before = Vec::from_iter(tables.iter().map(|table| table.moves_finished));
    play_until(&mut tables, rng, |tables| {
        tables.iter().zip(&before).all(|(table, &was)| table.moves_finished > was)
    });
    assert!(acts_cut_off >= KILLS, "only {acts_cut_off} acts were unanswered at a kill");
    let moves: usize = tables.iter().map(|table| table.moves_finished).sum();
    println!("{moves} moves were played, and {acts_cut_off} were unanswered at a kill");
}
