//! The referee alone: single rulings, and seeded runs that are compared with a plain model.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::ai::Random;
use crate::record::{Cause, GameResult, TimeControl};
use crate::rules::Level;

const FIRST: Seat = Seat(0);
const SECOND: Seat = Seat(1);

fn at(seconds: u64) -> Timestamp {
    Timestamp(Duration::from_secs(seconds))
}

/// A match that was resumed at second 0.
fn running(setup: &str, time_control: Option<TimeControl>) -> Match {
    let mut record = Record::new(setup.parse().unwrap(), Vec::new()).unwrap();
    record.time_control = time_control;
    let mut game = Match::new(record);
    game.apply(FIRST, Act::Resume, at(0)).unwrap();
    game
}

fn play(game: &mut Match, seat: Seat, notation: &str, second: u64) -> Ruling {
    let wanted = game.record().game().read_move(notation).unwrap();
    game.apply(seat, Act::Move { wanted, ballot: None }, at(second))
}

fn lost_on_time(loser: Seat) -> MatchEvent {
    let cause = Cause::Declared(Declared::OutOfTime(loser));
    MatchEvent::Ended(GameResult { winner: Some(loser.opponent()), cause })
}

#[test]
fn a_move_is_refused_out_of_turn_in_a_pause_and_from_a_seat_that_is_not_there() {
    let mut game = running("tribe", None);
    assert_eq!(play(&mut game, SECOND, "a1", 1), Err(ActRefusal::NotYourTurn));
    assert_eq!(play(&mut game, Seat(2), "a1", 1), Err(ActRefusal::NoSuchSeat));
    game.apply(SECOND, Act::Pause, at(2)).unwrap();
    assert_eq!(play(&mut game, FIRST, "a1", 50), Err(ActRefusal::Paused));
    game.apply(SECOND, Act::Resume, at(60)).unwrap();
    assert_eq!(play(&mut game, FIRST, "a1", 63), Ok(vec![MatchEvent::Moved]));
    assert_eq!(game.record().note(1).spent, Duration::from_secs(5));
}

#[test]
fn the_deadline_follows_moves_increments_pauses_and_sleep() {
    let mut game = running("tribe", Some(TimeControl::new(1, 5)));
    assert_eq!(game.next_deadline(), Some(at(60)));
    play(&mut game, FIRST, "a1", 10).unwrap();
    play(&mut game, SECOND, "b1", 30).unwrap();
    assert_eq!(game.next_deadline(), Some(at(85)));
    game.skip_to(at(1030));
    assert_eq!(game.next_deadline(), Some(at(1085)));
    game.apply(FIRST, Act::Pause, at(1035)).unwrap();
    assert_eq!(game.next_deadline(), None);
    game.apply(FIRST, Act::Resume, at(2000)).unwrap();
    assert_eq!(game.advance(at(2049)), None);
    assert_eq!(game.advance(at(2050)), Some(lost_on_time(FIRST)));
    assert_eq!(game.next_deadline(), None);
}

#[test]
fn a_move_after_the_deadline_loses_and_the_clock_stops_at_zero() {
    let mut game = running("tribe", Some(TimeControl::new(1, 0)));
    assert_eq!(play(&mut game, FIRST, "a1", 600), Ok(vec![lost_on_time(FIRST)]));
    assert_eq!(game.record().game().cursor(), 0);
    assert_eq!(game.record().clocks().of(FIRST), Duration::from_secs(60));
}

#[test]
fn a_clock_that_is_set_back_charges_no_time_twice() {
    let mut game = running("tribe", None);
    for second in [10, 4, 12] {
        game.advance(at(second));
    }
    assert_eq!(game.record().clocks().of(FIRST), Duration::from_secs(12));
}

#[test]
fn a_draw_needs_every_seat_and_a_declined_one_cannot_be_accepted() {
    let mut game = running("dots players=3", None);
    let accept = Act::Answer { accepts: true };
    game.apply(FIRST, Act::Offer(OfferKind::Draw), at(1)).unwrap();
    game.apply(SECOND, Act::Answer { accepts: false }, at(2)).unwrap();
    assert_eq!(game.apply(Seat(2), accept.clone(), at(3)), Err(ActRefusal::NoOffer));

    game.apply(SECOND, Act::Offer(OfferKind::Draw), at(4)).unwrap();
    assert_eq!(game.apply(FIRST, accept.clone(), at(5)), Ok(vec![MatchEvent::OfferChanged]));
    assert_eq!(game.awaited_seats(), [Seat(2)]);
    let draw = GameResult { winner: None, cause: Cause::Declared(Declared::AgreedDraw) };
    assert_eq!(game.apply(Seat(2), accept, at(6)), Ok(vec![MatchEvent::Ended(draw)]));
}

#[test]
fn with_a_friend_only_an_agreed_take_back_changes_what_was_played() {
    let mut game = running("tribe", None);
    game.apply(SECOND, Act::HandOver(Controller::Friend), at(0)).unwrap();
    play(&mut game, FIRST, "a1", 1).unwrap();
    play(&mut game, SECOND, "b1", 2).unwrap();
    for act in [Act::Undo, Act::Redo, Act::PlayOnAfter(0)] {
        assert_eq!(game.apply(FIRST, act, at(3)), Err(ActRefusal::NeedsAgreement));
    }
    game.apply(FIRST, Act::Offer(OfferKind::TakeBack), at(4)).unwrap();
    let answer = game.apply(SECOND, Act::Answer { accepts: true }, at(5));
    assert_eq!(answer, Ok(vec![MatchEvent::Jumped]));
    assert!(game.record().game().line().is_empty());
}

#[test]
fn undo_passes_over_the_computers_move_and_the_computer_takes_no_draw() {
    let mut game = running("tribe", None);
    game.apply(SECOND, Act::HandOver(Controller::Computer(Level::GENTLEST)), at(0)).unwrap();
    play(&mut game, FIRST, "a1", 1).unwrap();
    play(&mut game, SECOND, "b1", 2).unwrap();
    let offer = game.apply(FIRST, Act::Offer(OfferKind::Draw), at(3));
    assert_eq!(offer, Err(ActRefusal::CannotOffer));
    game.apply(FIRST, Act::Undo, at(4)).unwrap();
    assert_eq!(game.record().game().cursor(), 0);
    game.apply(FIRST, Act::Redo, at(5)).unwrap();
    assert_eq!(game.record().game().cursor(), 2);
}

#[test]
fn redo_brings_back_the_move_that_ended_the_game_with_its_time() {
    let mut game = running("dots size=2x2", None);
    for (second, notation) in (1..).zip(["a1-b1", "a2-b2", "a1-a2", "b1-b2"]) {
        let mover = game.record().turn().unwrap();
        play(&mut game, mover, notation, second).unwrap();
    }
    let result = game.record().result().unwrap();
    for _ in 0..2 {
        game.apply(FIRST, Act::Undo, at(9)).unwrap();
    }
    assert!(game.record().is_in_progress());
    assert_eq!(game.apply(FIRST, Act::Redo, at(9)), Ok(vec![MatchEvent::Jumped]));
    let events = game.apply(FIRST, Act::Redo, at(20));
    assert_eq!(events, Ok(vec![MatchEvent::Jumped, MatchEvent::Ended(result)]));
    assert_eq!(game.record().note(4).spent, Duration::from_secs(1));
    assert_eq!(game.redo_target(), None);

    // The ending belongs to its own line, and follows no other.
    for _ in 0..2 {
        game.apply(FIRST, Act::Undo, at(20)).unwrap();
    }
    play(&mut game, FIRST, "b1-b2", 21).unwrap();
    assert_eq!(game.redo_target(), None);
}

/// What a game between two people should come to, worked out with no help from the referee.
struct Model {
    /// The moves of the main line: who made each, and the seconds that it took.
    moves: Vec<(Seat, u64)>,
    /// How many of the moves stand. The others have been undone.
    live: usize,
    /// The seconds that have gone into the coming move.
    thinking: u64,
    is_paused: bool,
    ending: Option<Cause>,
    /// The kind of offer that can be accepted, and who made it.
    offer: Option<(OfferKind, Seat)>,
}

/// The seconds that each seat has in the seeded runs.
const ALLOWANCE: u64 = 120;

impl Model {
    fn seconds_left(&self, seat: Seat, moves: usize) -> u64 {
        let own = self.moves[..moves].iter().filter(|(mover, _)| *mover == seat);
        ALLOWANCE - own.map(|(_, seconds)| seconds).sum::<u64>()
    }

    fn end(&mut self, cause: Cause) {
        self.moves.truncate(self.live);
        self.ending = Some(cause);
        self.offer = None;
    }

    fn go_to(&mut self, moves: usize) {
        self.live = moves;
        self.thinking = 0;
    }

    /// Lets time pass, and says whether the mover's ran out.
    fn wait(&mut self, mover: Seat, seconds: u64) -> bool {
        if self.is_paused || self.ending.is_some() {
            return false;
        }
        let left = self.seconds_left(mover, self.live);
        self.thinking = left.min(self.thinking + seconds);
        if self.thinking == left {
            self.end(Cause::Declared(Declared::OutOfTime(mover)));
        }
        self.ending.is_some()
    }

    /// Says whether the act is allowed. An ending by the rules is not the model's to know.
    fn apply(&mut self, seat: Seat, mover: Seat, act: &Act) -> bool {
        let is_over = self.ending.is_some();
        match *act {
            Act::Pause | Act::Resume => self.is_paused = *act == Act::Pause,
            Act::Undo => return self.undo(mover),
            _ if is_over => return false,
            Act::Move { .. } if seat == mover && !self.is_paused => {
                self.moves.truncate(self.live);
                self.moves.push((seat, self.thinking));
                self.go_to(self.live + 1);
                self.offer.take_if(|offer| *offer != (OfferKind::Draw, seat));
            }
            Act::Resign => self.end(Cause::Declared(Declared::Resigned(seat))),
            Act::Offer(kind) => return self.offer(seat, kind),
            Act::Answer { accepts } if let Some((kind, maker)) = self.offer => {
                if !accepts {
                    self.offer = None;
                } else if seat != maker {
                    self.carry_out(kind, maker);
                }
            }
            _ => return false,
        }
        true
    }

    fn last_move_of(&self, seat: Seat) -> Option<usize> {
        self.moves[..self.live].iter().rposition(|(mover, _)| *mover == seat)
    }

    fn offer(&mut self, seat: Seat, kind: OfferKind) -> bool {
        if kind == OfferKind::TakeBack && self.last_move_of(seat).is_none() {
            return false;
        }
        if self.offer == Some((kind, seat.opponent())) {
            self.carry_out(kind, seat.opponent());
        } else {
            self.offer = Some((kind, seat));
        }
        true
    }

    fn carry_out(&mut self, kind: OfferKind, maker: Seat) {
        if kind == OfferKind::Draw {
            return self.end(Cause::Declared(Declared::AgreedDraw));
        }
        self.go_to(self.last_move_of(maker).unwrap());
        self.moves.truncate(self.live);
        self.offer = None;
    }

    fn undo(&mut self, mover: Seat) -> bool {
        match self.ending {
            Some(Cause::Declared(Declared::OutOfTime(loser))) => {
                let mover_after = |moves: usize| self.moves.get(moves).map_or(mover, |next| next.0);
                let has_time = |&moves: &usize| {
                    mover_after(moves) == loser && self.seconds_left(loser, moves) >= 5
                };
                self.go_to((0..=self.live).rev().find(has_time).unwrap_or(0));
            }
            Some(Cause::Declared(_)) => {}
            _ if self.live == 0 => return false,
            _ => self.go_to(self.live - 1),
        }
        if self.ending.take().is_some() {
            self.moves.truncate(self.live);
        }
        self.offer = None;
        true
    }
}

fn random_act(game: &Match, random: &mut Random) -> Act {
    let legal = game.record().game().legal_moves();
    match random.random_range(0..40) {
        0 => Act::Resign,
        1 => Act::Pause,
        2..6 => Act::Resume,
        6..10 => Act::Undo,
        10..12 => Act::Offer(OfferKind::Draw),
        12..14 => Act::Offer(OfferKind::TakeBack),
        14..18 => Act::Answer { accepts: random.random() },
        _ if let Some(&wanted) = legal.choose(random) => Act::Move { wanted, ballot: None },
        _ => Act::Undo,
    }
}

#[test]
fn seeded_runs_of_moves_offers_undo_clocks_and_sleep_agree_with_a_plain_model() {
    let mut endings_seen = BTreeSet::new();
    for seed in 0..60 {
        let mut random = Random::seed_from_u64(seed);
        let setup = ["dots size=3x3", "tribe size=5", "checkers rules=english"][seed as usize % 3];
        let mut game = running(setup, Some(TimeControl::new(2, 0)));
        let mut model = Model {
            moves: Vec::new(),
            live: 0,
            thinking: 0,
            is_paused: false,
            ending: None,
            offer: None,
        };
        let mut now = 0;
        for step in 0..300 {
            if random.random_bool(0.05) {
                now += 3600;
                game.skip_to(at(now));
            }
            let wait = random.random_range(0..5);
            now += wait;

            let mover = game.record().game().position().mover();
            let seat = if random.random_bool(0.7) { mover } else { mover.opponent() };
            let act = random_act(&game, &mut random);
            let place = format!("seed {seed}, step {step}, {seat:?}: {act:?}");
            let is_allowed = model.wait(mover, wait) || model.apply(seat, mover, &act);
            let ruling = game.apply(seat, act, at(now));
            assert_eq!(ruling.is_ok(), is_allowed, "{place}: {ruling:?}");

            let record = game.record();
            if let Some(outcome) = record.game().outcome() {
                model.end(Cause::Rules(outcome.ending));
            }
            assert_eq!(record.result().map(|result| result.cause), model.ending, "{place}");
            assert_eq!(record.game().cursor(), model.live, "{place}");
            assert_eq!(record.game().line().len(), model.moves.len(), "{place}");
            let deadline = record
                .turn()
                .filter(|_| !model.is_paused)
                .map(|mover| at(now + model.seconds_left(mover, model.live) - model.thinking));
            assert_eq!(game.next_deadline(), deadline, "{place}");

            endings_seen.extend(model.ending.map(|cause| match cause {
                Cause::Rules(_) => "the rules",
                Cause::Declared(Declared::OutOfTime(_)) => "time",
                Cause::Declared(Declared::AgreedDraw) => "agreement",
                Cause::Declared(_) => "resignation",
            }));
        }
    }
    assert_eq!(endings_seen.len(), 4, "the runs ended only by {endings_seen:?}");
}
