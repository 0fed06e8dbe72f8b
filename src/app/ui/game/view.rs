//! The game on the screen, as the interface reads it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::boards::MoveEntry;
use crate::app::online::Friends;
use crate::app::play::{Activity, BoardInput, CurrentGame, Exercise, Hint, Role, Shown, Source};
use crate::friend::{Offer, OfferKind};
use crate::record::{Controller, NodeId, Record};
use crate::rules::{Game, Seat};

#[derive(SystemParam)]
pub struct GameView<'w> {
    pub current: Res<'w, CurrentGame>,
    pub shown: Res<'w, Shown>,
    pub input: Res<'w, BoardInput>,
    pub entry: Res<'w, MoveEntry>,
    pub friends: Res<'w, Friends>,
    pub exercise: Option<Res<'w, Exercise>>,
    activity: Res<'w, State<Activity>>,
}

impl GameView<'_> {
    pub fn record(&self) -> &Record {
        self.current.record()
    }

    /// With its cursor at the position on the board.
    pub fn game(&self) -> &Game {
        self.shown.game()
    }

    pub fn activity(&self) -> Activity {
        **self.activity
    }

    /// It is being played here, and has no result yet.
    pub fn is_in_play(&self) -> bool {
        self.activity.is_live() && !self.current.is_finished()
    }

    /// It has been played to its end here, and the board shows that.
    pub fn shows_result(&self) -> bool {
        self.activity.is_live()
            && self.shown.result().is_some()
            && self.shown.is_live(&self.current)
    }

    /// A countdown takes its place, and a game sent by link has no time worth telling.
    pub fn shows_game_time(&self) -> bool {
        let record = self.record();
        let has_time = self.is_in_play() || !record.clocks().total().is_zero();
        has_time
            && !self.activity.is_study()
            && !self.is_reviewing()
            && record.time_control.is_none()
            && !record.by_link
    }

    fn is_at_turn(&self) -> bool {
        self.is_in_play() && self.shown.is_live(&self.current)
    }

    pub fn awaits_crowd(&self) -> bool {
        self.is_at_turn()
            && self.record().controller(self.game().position().mover()) == Controller::Crowd
    }

    /// The seat that would resign: of those that move at this screen, the next.
    pub fn resigner(&self) -> Option<Seat> {
        let (home, mover) = (self.current.home_seats(), self.game().position().mover());
        home.min_by_key(|seat| seat.index() < mover.index()).filter(|_| self.is_at_turn())
    }

    pub fn is_own_turn(&self) -> bool {
        self.record().turn().is_some_and(|seat| self.current.plays(seat))
    }

    /// Whether those at this screen can bring it about, if any friends agree.
    pub fn can_offer(&self, kind: OfferKind) -> bool {
        let is_open = |seat| kind.is_open_to(seat, self.record());
        let is_made = self.has_offered() && self.friends.offer.iter().any(|it| it.kind == kind);
        match kind {
            _ if is_made || self.current.role == Role::Watcher => false,
            // Guests ask each other, and a host with no seat has no say.
            _ if self.friends.can_answer && self.current.home_seats().next().is_none() => false,
            OfferKind::Rematch => self.current.is_finished(),
            _ if self.record().by_link || self.friends.has_free_seat() => false,
            _ => self.is_at_turn() && self.current.home_seats().any(is_open),
        }
    }

    /// The offer that waits for an answer from this screen.
    pub fn question(&self) -> Option<&Offer> {
        self.friends.question(&self.current)
    }

    /// An offer from this screen waits for its answer.
    pub fn has_offered(&self) -> bool {
        let standing = self.friends.offer.iter().filter(|offer| offer.declined_by.is_none());
        standing.map(|offer| offer.by).any(|by| self.current.home_seats().any(|seat| seat == by))
    }

    /// A lesson or a puzzle is on the screen, and no game.
    pub fn is_exercise(&self) -> bool {
        self.activity() == Activity::Exercise
    }

    /// The index of the move whose turning point is open.
    pub fn turning_point(&self) -> Option<usize> {
        let Source::TurningPoint(index) = self.exercise.as_ref()?.source else { return None };
        Some(index)
    }

    /// How far into its line the board is. The tries at a turning point do not count.
    pub fn place(&self) -> usize {
        self.turning_point().unwrap_or(self.game().cursor())
    }

    pub fn is_studying(&self) -> bool {
        self.activity() == Activity::Studying
    }

    /// The position on the study board.
    pub fn node(&self) -> NodeId {
        self.record().tree().find(self.game().moves())
    }

    pub fn is_reviewing(&self) -> bool {
        self.activity() == Activity::Reviewing
    }

    pub fn can_review(&self) -> bool {
        self.current.can_review(self.activity())
    }

    pub fn can_hint(&self) -> bool {
        Hint::is_allowed(&self.current, self.activity(), &self.input)
    }

    pub fn has_ballots(&self) -> bool {
        self.record().notes().any(|note| note.ballot.is_some())
    }
}
