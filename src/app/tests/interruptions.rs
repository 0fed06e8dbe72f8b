//! Random games with every kind of seat at one screen, interrupted as life does. After each step the game is
//! compared with a plain model of what must have survived.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Tester;
use crate::app::library::Library;
use crate::app::play::{CurrentGame, Playing};
use crate::app::voting::Poll;
use crate::record::Controller::{self, Computer, Crowd, Friend, Person};
use crate::record::Lineup;
use crate::record::{PendingBallot, Record};
use crate::rules::{GameKind, Level, Move, Seat};
use crate::store::{self, Memory};

/// Small boards, so that games end.
const TABLES: [(&str, &[Controller]); 6] = [
    ("dots size=3x2", &[Person, Crowd]),
    ("dots size=3x3 players=4", &[Person, Computer(Level::whole(1)), Crowd, Person]),
    ("dots size=2x2", &[Person, Person]),
    ("tribe size=5", &[Computer(Level::whole(2)), Person]),
    ("checkers rules=english fen=B:W22,23:B10,11", &[Crowd, Crowd]),
    ("checkers", &[Person, Crowd]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Move,
    Think,
    Undo,
    LookBack,
    Sleep,
    Menu,
    RestartApp,
    SecondWindow,
    ToggleStorage,
}

#[derive(Clone, Default)]
struct Model {
    /// Each with whether people chose it.
    moves: Vec<(Move, bool)>,
    /// The move that people have settled on, while it waits to be played.
    chosen: Option<Move>,
    /// In the open ballot.
    votes: usize,
    /// The whole seconds that the clock has shown.
    seconds: u64,
    /// By the players' names.
    teams: BTreeMap<String, u8>,
    wins: BTreeMap<String, u16>,
    finished_games: usize,
    is_finished: bool,
}

struct Run {
    tester: Tester,
    storage: Memory,
    rng: Xoshiro256PlusPlus,
    model: Model,
    /// While the storage fails, the model as it was stored.
    stored: Option<Model>,
}

impl Run {
    fn new(seed: u64, setup: &str, controllers: &[Controller]) -> Self {
        let storage = Memory::default();
        let mut tester = Tester::with_storage(storage.clone());
        tester.seed(seed);
        (tester.settings().voting.phones, tester.settings().voting.seconds) = (false, 300);
        let (mut lineup, mut model) = (Lineup::of(setup.parse().unwrap()), Model::default());
        lineup.fill_seats();
        for ((team, player), &controller) in (0..).zip(&mut lineup.players).zip(controllers) {
            (player.name, player.controller) = (format!("Player{team}"), controller);
            model.teams.insert(player.name.clone(), team);
            model.wins.insert(player.name.clone(), 0);
        }
        tester.open(&lineup);
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { tester, storage, rng, model, stored: None }
    }

    fn take(&mut self, step: Step) {
        self.clear_the_screen();
        self.check();
        match step {
            Step::Move if self.model.is_finished => self.rematch(),
            Step::Move => self.choose(),
            Step::Think => self.tester.frames(self.rng.random_range(1..25)),
            Step::Undo => self.undo(),
            Step::LookBack => self.tester.press(Key::Home),
            Step::Sleep => self.tester.sleep(),
            Step::Menu => {
                self.tester.at_pace(Duration::ZERO, |tester| {
                    if tester.shows("‹ Back") {
                        tester.click("command-back");
                    }
                    tester.click("command-menu");
                });
                self.resume();
            }
            Step::RestartApp => {
                // Whatever could not be stored is lost.
                self.model = self.stored.take().unwrap_or(self.model.clone());
                self.tester.app.world_mut().remove_resource::<Library>();
                self.storage.fail_writes(None);
                drop(self.open_window());
            }
            // A rematch there would be another game, which this window never had.
            Step::SecondWindow if self.stored.is_none() && !self.model.is_finished => {
                let first = self.open_window();
                self.clear_the_screen();
                self.check();
                if !self.model.is_finished {
                    self.choose();
                }
                self.take(Step::Think);
                self.tester = first;
                self.tester.at_pace(Duration::ZERO, |tester| tester.focus(true));
            }
            Step::SecondWindow => {}
            Step::ToggleStorage => self.fail_storage(self.stored.is_none()),
        }
        self.check();
    }

    /// Goes on in a new window, and gives the old one.
    fn open_window(&mut self) -> Tester {
        let mut window = Tester::with_storage(self.storage.clone());
        window.seed(self.rng.random());
        let old = std::mem::replace(&mut self.tester, window);
        self.resume();
        old
    }

    /// Opens the game that was played last.
    fn resume(&mut self) {
        let last = self.tester.get::<Library>().games().max_by_key(|game| game.date).unwrap();
        let (kind, is_in_progress): (GameKind, _) = (last.setup.kind(), last.in_progress);
        self.clear_the_screen();
        if is_in_progress {
            self.tester.click(&format!("Continue {}", kind.title()));
        } else {
            self.tester.click_all(["command-library", &format!("Open {}", kind.title())]);
        }
    }

    fn clear_the_screen(&mut self) {
        let covers = ["Join the vote", "Dismiss", "Dismiss all"];
        while covers.iter().any(|it| self.tester.words().contains(it)) {
            self.tester.press(Key::Escape);
        }
    }

    fn fail_storage(&mut self, fails: bool) {
        self.tester.get::<Library>().settle();
        self.storage.fail_writes(fails.then_some(ErrorKind::StorageFull));
        self.stored = fails.then(|| self.model.clone());
        self.tester.focus(true);
    }

    /// Has whoever is to move do their part, at the live node.
    fn choose(&mut self) {
        let (record, tester) = (self.tester.record().clone(), &mut self.tester);
        let (seat, legal) = (record.game().position().mover(), record.game().legal_moves());
        let Some(&wanted) = legal.choose(&mut self.rng).filter(|_| self.model.chosen.is_none())
        else {
            return tester.frames(5);
        };
        let go_to_live = |tester: &mut Tester| {
            tester.press(Key::End);
            tester.until("the die", |tester| tester.try_get() == Some(&Playing::Live));
            tester.frames(4);
        };
        match record.controller(seat) {
            Computer(_) => return tester.frames(5),
            Crowd if legal.len() == 1 => return tester.frames(5),
            Person => {
                go_to_live(tester);
                tester.play(&wanted.to_string());
            }
            // It takes two votes, at different times, for one move.
            Crowd => {
                go_to_live(tester);
                tester.play(&legal[record.game().cursor() % legal.len()].to_string());
                self.model.votes += 1;
                if self.model.votes < 2 {
                    return;
                }
                tester.click("command-close-vote");
                self.model.chosen = Some(legal[record.game().cursor() % legal.len()]);
            }
            Friend => unreachable!("games with friends have tests of their own"),
        }
        self.model.chosen.get_or_insert(wanted);
        // A room takes its time to close a ballot.
        let is_closed =
            |it: &Tester| it.get::<Poll>().open.as_ref().is_none_or(|it| it.voted() == 0);
        tester.at_pace(Duration::ZERO, |tester| tester.until("the close", is_closed));
    }

    fn undo(&mut self) {
        let target = self.model.moves.iter().rposition(|&(_, was_chosen)| was_chosen);
        let may_undo = self.tester.has::<Playing>();
        let Some(target) = target.filter(|_| may_undo) else { return };
        if self.model.is_finished {
            self.fail_storage(false);
        }
        // With no time passing, no move can slip in before the key.
        self.tester.at_pace(Duration::ZERO, |tester| tester.write("u"));
        self.model.moves.truncate(target);
        (self.model.chosen, self.model.votes, self.model.is_finished) = (None, 0, false);
        self.tester.frames(10);
        assert_eq!(self.tester.record().game().cursor(), target, "an undone move came back");
    }

    fn rematch(&mut self) {
        self.fail_storage(false);
        let record = self.tester.record();
        if let Some(winner) = record.final_result().unwrap().winner {
            *self.model.wins.get_mut(&record.players[winner.index()].name).unwrap() += 1;
        }
        let Model { teams, wins, finished_games, .. } = self.model.clone();
        self.model = Model { teams, wins, finished_games, ..default() };
        self.tester.press(Key::End);
        self.tester.ask_for("command-rematch");
    }

    fn check(&mut self) {
        let (record, model) = (self.tester.record().clone(), &mut self.model);
        let game = record.game();
        let played = Vec::from_iter(game.played().iter().map(|ply| ply.played));
        let known = Vec::from_iter(model.moves.iter().map(|&(known, _)| known));
        assert!(played.starts_with(&known), "{known:?} became {played:?}");
        for (index, ply) in game.played().iter().enumerate().skip(known.len()) {
            let chosen = model.chosen.take();
            let is_forced = game.position_at(index).perft(1) == 1;
            let is_automatic = match record.controller(ply.seat) {
                Person | Friend => false,
                Computer(_) => true,
                Crowd => is_forced,
            };
            assert!(
                chosen.map_or(is_automatic, |it| it == ply.played),
                "nobody chose {}",
                ply.played
            );
            model.moves.push((ply.played, chosen.is_some()));
            model.votes = 0;
        }

        match (&record.pending_ballot, model.chosen) {
            (Some(PendingBallot::Decided(it)), Some(chosen)) => {
                assert_eq!(it.chosen, chosen.to_string())
            }
            (Some(PendingBallot::Open { votes, .. }), None) => assert_eq!(votes.len(), model.votes),
            (pending, _) => assert_eq!((pending, model.chosen, model.votes), (&None, None, 0)),
        }

        let time = record.clocks().total();
        assert!(time.as_secs() >= model.seconds, "the clock went back from {} s", model.seconds);
        assert!(time < Duration::from_secs(3600), "the clock ran during sleep");
        model.seconds = time.as_secs();

        for (seat, player) in Seat::all(game.seats()).zip(&record.players) {
            let expected = (model.teams[&player.name], model.wins[&player.name]);
            assert_eq!((record.series.team(seat).0, record.series.wins(seat)), expected);
        }

        let is_finished = record.final_result().is_some();
        model.finished_games += usize::from(is_finished && !model.is_finished);
        model.is_finished = is_finished;
        self.tester.assert_board_matches();
        if self.stored.is_none() {
            self.check_storage(&record);
        }
    }

    fn check_storage(&self, record: &Record) {
        self.tester.get::<Library>().settle();
        let read = |id| {
            Record::from_bytes(&self.storage.get(&store::StorageKey::Game(id)).unwrap()).unwrap()
        };
        let stored = read(self.tester.get::<CurrentGame>().id.clone());
        assert_eq!(stored.digest(), record.digest(), "the stored game is behind");
        let entries = pollster::block_on(store::Backend::list(&self.storage)).unwrap();
        let results = entries.into_iter().map(|entry| read(entry.id).final_result().is_some());
        let (finished, unfinished): (Vec<_>, Vec<_>) =
            results.partition(|&is_finished| is_finished);
        let expected = (self.model.finished_games, usize::from(!self.model.is_finished));
        assert_eq!((finished.len(), unfinished.len()), expected, "games were lost or split");
    }
}

/// Says how many games were finished.
fn run(seed: u64, steps: usize) -> usize {
    use Step::*;
    let (setup, controllers) = TABLES[seed as usize % TABLES.len()];
    let mut run = Run::new(seed, setup, controllers);
    let others = [Think, Undo, LookBack, Sleep, Menu, RestartApp, SecondWindow, ToggleStorage];
    for number in 0..steps {
        let step =
            if run.rng.random_ratio(3, 5) { Move } else { *others.choose(&mut run.rng).unwrap() };
        println!("seed {seed}, step {number}: {step:?}");
        run.take(step);
    }
    run.model.finished_games
}

#[test]
fn every_table_survives_its_interruptions() {
    let finished: usize = (0..TABLES.len() as u64).map(|seed| run(seed, 50)).sum();
    assert!(finished >= 4, "too few games reached a rematch");
}

#[test]
#[ignore = "takes several minutes"]
fn many_seeds() {
    for seed in 6..66 {
        run(seed, 100);
    }
}
