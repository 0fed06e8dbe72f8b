//! Files that come from outside and go outside: import and export.

use std::collections::VecDeque;
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::boards::count;
use super::library::Library;
use super::notices::Notices;
use super::pacing::{Pacing, Waker};
use super::play::{OpenGame, Session};
use super::{Screen, platform};
use crate::record::{self, Format, Import, Imported, Record};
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

struct Reading {
    name: String,
    import: Import,
    games: usize,
    first: Option<(GameId, Record)>,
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
            Arrival::File { name, import } => {
                reading.push_back(Reading { name, import, games: 0, first: None })
            }
            Arrival::News(news) => notices.tell(news),
            Arrival::Problem(problem) => notices.problem(problem),
        }
    }
}

fn read_games(
    mut transfers: ResMut<Transfers>,
    library: Res<Library>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut screen: ResMut<NextState<Screen>>,
    mut openings: MessageWriter<OpenGame>,
) {
    let Some(file) = transfers.reading.front_mut() else { return };
    pacing.keep_drawing();
    let (started, mut batch, mut has_more) = (Instant::now(), Vec::new(), true);
    // A file's only game is opened and not just listed, so the first two are read together.
    while has_more && (started.elapsed() < SLICE || file.games + batch.len() == 1) {
        match file.import.next() {
            Some(Imported::Game(record)) => batch.push((GameId::generate(), *record)),
            Some(Imported::Failed(error)) => notices.problem(format!("{}: {error}", file.name)),
            Some(Imported::Notice(notice)) => notices.problem(format!("{}: {notice}", file.name)),
            None => has_more = false,
        }
    }
    if !batch.is_empty() {
        file.first.get_or_insert_with(|| batch[0].clone());
        file.games += batch.len();
        notices.tell(format!(
            "Imported {} from {}.",
            count(file.games, "game", "games"),
            file.name
        ));
        if has_more || file.games > 1 {
            library.send(Command::Import(batch));
        }
    }
    if !has_more {
        match file.first.take() {
            Some((id, record)) if file.games == 1 => {
                library.save(&id, record.clone());
                openings.write(OpenGame(Session::stored(id, record)));
            }
            Some(_) => NextState::set_if_neq(&mut screen, Screen::Library),
            None => {}
        }
        transfers.reading.pop_front();
    }
}
