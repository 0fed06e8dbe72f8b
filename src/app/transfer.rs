//! Files that come from outside and go outside: import and export.

use std::collections::{HashMap, VecDeque};
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::boards::count;
use super::library::{Library, Purpose};
use super::notices::Notices;
use super::pacing::{Pacing, Waker};
use super::play::{OpenGame, Session};
use super::{Screen, platform};
use crate::record::{self, Date, Format, Import, Imported, Record};
use crate::store::{Command, GameId};

/// How much of a frame an import may take.
const SLICE: Duration = Duration::from_millis(8);

pub fn plugin(app: &mut App) {
    let (sender, arrivals) = mpsc::channel();
    let courier = Courier { sender, waker: app.world().resource::<Waker>().clone() };
    app.insert_resource(Transfers {
        courier,
        ask_for_files: platform::pick_files,
        hand_over_file: platform::offer_file,
        arrivals: Mutex::new(arrivals),
        reading: default(),
    })
    .add_systems(First, (receive, read_games).chain());
}

/// What a file dialog, a drop or the command line came to.
pub enum Arrival {
    File { name: String, import: Import },
    News(String),
    Problem(String),
}

/// Brings an [`Arrival`] to the app from any thread.
#[derive(Clone)]
pub struct Courier {
    sender: mpsc::Sender<Arrival>,
    waker: Waker,
}

impl Courier {
    pub fn deliver(&self, arrival: Arrival) {
        if self.sender.send(arrival).is_ok() {
            self.waker.wake();
        }
    }
}

/// A file that is being read, a slice in each frame.
struct Reading {
    name: String,
    import: Import,
    arrived: Date,
    /// The library's games by fingerprint, as they were before this file.
    known: Option<HashMap<u64, GameId>>,
    games: usize,
    repeats: usize,
    last_repeat: Option<GameId>,
}

#[derive(Resource)]
pub struct Transfers {
    pub courier: Courier,
    /// The platform's file dialogs, which tests replace.
    pub ask_for_files: fn(Courier),
    pub hand_over_file: fn(name: String, text: String, Courier),
    arrivals: Mutex<mpsc::Receiver<Arrival>>,
    reading: VecDeque<Reading>,
}

impl Transfers {
    pub fn import(&self) {
        (self.ask_for_files)(self.courier.clone());
    }

    pub fn export_game(&self, record: &Record, format: Format) {
        match format.write(record) {
            Ok(text) => self.export(record.game().kind().word(), format.extension(), text),
            Err(error) => self.courier.deliver(Arrival::Problem(error.to_string())),
        }
    }

    /// The suggested file name holds nothing that a player typed.
    pub fn export(&self, subject: &str, extension: &str, text: String) {
        let name = format!("{subject}-{}.{extension}", record::now().format("%Y-%m-%d-%H%M"));
        (self.hand_over_file)(name, text, self.courier.clone());
    }
}

fn receive(mut transfers: ResMut<Transfers>, mut notices: ResMut<Notices>) {
    let Transfers { arrivals, reading, .. } = &mut *transfers;
    for arrival in arrivals.get_mut().into_iter().flat_map(|arrivals| arrivals.try_iter()) {
        match arrival {
            Arrival::File { name, import } => reading.push_back(Reading {
                name,
                import,
                arrived: record::now(),
                known: None,
                games: 0,
                repeats: 0,
                last_repeat: None,
            }),
            Arrival::News(news) => notices.tell(news),
            Arrival::Problem(problem) => notices.problem(problem),
        }
    }
}

fn read_games(
    mut transfers: ResMut<Transfers>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut screen: ResMut<NextState<Screen>>,
    mut openings: MessageWriter<OpenGame>,
) {
    let Some(file) = transfers.reading.front_mut().filter(|_| library.is_listed) else { return };
    pacing.keep_drawing();
    let known = file.known.get_or_insert_with(|| {
        library.games().map(|game| (game.fingerprint, game.id.clone())).collect()
    });
    let (started, mut batch, mut has_more) = (Instant::now(), Vec::new(), true);
    // A file's only game is opened and not just listed, so the first two are read together.
    while has_more && (started.elapsed() < SLICE || file.games + file.repeats == 1) {
        match file.import.next() {
            Some(Imported::Game(record)) if let Some(id) = known.get(&record.fingerprint()) => {
                (file.repeats, file.last_repeat) = (file.repeats + 1, Some(id.clone()));
            }
            Some(Imported::Game(mut record)) => {
                // The library lists the newest first, so this keeps the file's order.
                record.last_played = Some(file.arrived - Duration::from_millis(file.games as u64));
                file.games += 1;
                batch.push((GameId::generate(), *record));
            }
            Some(Imported::Failed(error)) => notices.problem(format!("{}: {error}", file.name)),
            Some(Imported::Notice(notice)) => notices.problem(format!("{}: {notice}", file.name)),
            None => has_more = false,
        }
    }
    match (file.games + file.repeats, file.last_repeat.clone()) {
        (0, _) => {}
        (1, Some(id)) => library.read(id, Purpose::Open),
        (1, None) => {
            for (id, record) in batch {
                library.save(&id, record.clone());
                openings.write(OpenGame(Session::stored(id, record)));
            }
        }
        _ => {
            library.send(Command::Import(batch));
            let repeats = (file.repeats > 0)
                .then(|| format!(" Another {} had been imported before.", file.repeats));
            let games = count(file.games, "game", "games");
            notices.tell(format!(
                "Imported {games} from {}.{}",
                file.name,
                repeats.unwrap_or_default()
            ));
            NextState::set_if_neq(&mut screen, Screen::Library);
        }
    }
    if !has_more {
        transfers.reading.pop_front();
    }
}
