//! A line-up while it is being chosen.

use crate::app::boards::board;
use crate::app::lineup::Lineup;
use crate::app::platform;
use crate::app::settings::Settings;
use crate::record::Controller;
use crate::rules::{GameKind, Level, Seat, SetupError};

/// Who there is to play. It is read off the seats, so it never disagrees with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Company {
    Here,
    Computer,
    Friend,
    Room,
}

pub struct Draft {
    pub lineup: Lineup,
    /// A position to start from, as it is typed.
    pub position: Option<String>,
    pub shows_more: bool,
    /// The clock is set by its steppers, even if to one of the usual times.
    pub has_custom_clock: bool,
    pub recolouring: Option<Seat>,
    /// The opponent that a seat gets when it is given to the computer.
    level: Level,
    /// Names that were typed for a seat while it had another kind of controller.
    shelved_names: Vec<(Seat, Company, String)>,
}

fn company_of(controller: Controller) -> Company {
    match controller {
        Controller::Person => Company::Here,
        Controller::Computer(_) => Company::Computer,
        Controller::Friend => Company::Friend,
        Controller::Crowd => Company::Room,
    }
}

impl Draft {
    /// The last choice for this game, or else the gentlest opponent.
    pub fn new(kind: GameKind, settings: &Settings) -> Self {
        let mut draft = Self {
            lineup: settings.lineup(kind),
            position: None,
            shows_more: false,
            has_custom_clock: false,
            recolouring: None,
            level: Level::GENTLEST,
            shelved_names: Vec::new(),
        };
        if !settings.lineups.contains_key(&kind) {
            draft.invite(Company::Computer);
        }
        draft.lineup.by_link |=
            !platform::IS_DESKTOP && platform::named_server(&settings.voting).is_none();
        draft
    }

    pub fn kind(&self) -> GameKind {
        self.lineup.setup.kind()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.lineup.players.len())
    }

    pub fn controller(&self, seat: Seat) -> Controller {
        self.lineup.players[seat.index()].controller
    }

    pub fn company(&self) -> Company {
        self.seats().map(|seat| company_of(self.controller(seat))).max().unwrap_or(Company::Here)
    }

    /// The first computer's level, if any seat has one.
    pub fn opponent(&self) -> Option<Level> {
        self.seats().find_map(|seat| match self.controller(seat) {
            Controller::Computer(level) => Some(level),
            _ => None,
        })
    }

    /// The controller for a seat that is given to the computer.
    pub fn computer(&self) -> Controller {
        Controller::Computer(self.opponent().unwrap_or(self.level))
    }

    /// Every computer plays as this opponent.
    pub fn choose_opponent(&mut self, level: Level) {
        for player in &mut self.lineup.players {
            if let Controller::Computer(own) = &mut player.controller {
                *own = level;
            }
        }
    }

    /// A name belongs to whoever it was typed for, and comes back with them.
    pub fn seat(&mut self, seat: Seat, controller: Controller) {
        self.level = self.opponent().unwrap_or(self.level);
        let (player, shelf) = (&mut self.lineup.players[seat.index()], &mut self.shelved_names);
        shelf.push((seat, company_of(player.controller), std::mem::take(&mut player.name)));
        let is_theirs = |it: &mut (_, _, _)| (it.0, it.1) == (seat, company_of(controller));
        player.name = shelf.extract_if(.., is_theirs).last().map(|it| it.2).unwrap_or_default();
        player.controller = controller;
    }

    /// Seats two players for this company. The first person keeps their seat.
    pub fn invite(&mut self, company: Company) {
        if company != Company::Here
            && let Some((fewest, _)) =
                board(self.kind()).options(&self.lineup.setup).players.first()
        {
            self.lineup.setup = fewest.clone();
            self.lineup.fill_seats();
        }
        let (own, other) = match company {
            Company::Here => (Controller::Person, Controller::Person),
            Company::Computer => (Controller::Person, self.computer()),
            Company::Friend => (Controller::Person, Controller::Friend),
            Company::Room => (Controller::Crowd, self.computer()),
        };
        let own_seat = self.seats().find(|&seat| self.controller(seat) == Controller::Person);
        for seat in self.seats() {
            self.seat(seat, if seat == own_seat.unwrap_or(Seat(0)) { own } else { other });
        }
    }

    /// The line-up, starting from a position if one is given.
    pub fn finished(&self) -> Result<Lineup, SetupError> {
        let mut lineup = self.lineup.clone();
        if let Some(text) = self.position.as_deref().filter(|text| !text.trim().is_empty())
            && let Some(notation) = board(self.kind()).position_text()
        {
            (notation.read)(text, &mut lineup.setup)?;
            lineup.starter = None;
        }
        Ok(lineup)
    }
}
