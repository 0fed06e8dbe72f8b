//! A game as the set-up step describes it: the board, the players, and who starts.

use serde::{Deserialize, Serialize};

use crate::app::boards::board;
use crate::app::cast::distinct_colours;
use crate::record::{Colour, Controller, Player, Record};
use crate::rules::{Seat, Setup, SetupError};

/// How a game lets one player start rather than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Starting {
    /// The starter takes seat 0, and brings their colour.
    FirstSeat,
    /// The rules name the side that starts, so the players change seats and colours.
    FixedColour,
    /// The seats stay, and a die decides unless the players do.
    Die,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub setup: Setup,
    #[serde(default)]
    pub players: Vec<Player>,
    /// An index into `players`. Without one, the rules say who starts.
    #[serde(default)]
    pub starter: Option<Seat>,
}

impl Lineup {
    pub fn of(setup: Setup) -> Self {
        Self { setup, players: Vec::new(), starter: None }
    }

    /// The same game again from the start. A die that was seen is rolled again.
    pub fn repeating(record: &Record) -> Self {
        let mut setup = record.game().setup().clone();
        if let Setup::Checkers(options) = &mut setup {
            options.roll = None;
        }
        let starter = record.first_chosen.then(|| record.game().position_at(0).mover());
        Self { setup, players: record.players.clone(), starter }
    }

    pub fn starting(&self) -> Starting {
        board(self.setup.kind()).starting(&self.setup)
    }

    /// Makes the players as many as the seats, in colours that differ.
    pub fn fill_seats(&mut self) {
        let seats = self.setup.start().map_or(2, |start| start.scores().len());
        let newcomers = self.setup.kind().colours().iter().skip(self.players.len());
        self.players.extend(newcomers.map(|&colour| Player {
            name: String::new(),
            colour,
            controller: Controller::Person,
        }));
        self.players.truncate(seats);
        let colours = distinct_colours(self.players.iter().map(|player| player.colour));
        self.players.iter_mut().zip(colours).for_each(|(player, colour)| player.colour = colour);
        self.starter = self.starter.filter(|starter| starter.index() < seats);
    }

    /// Seats the players, and draws whatever is left to chance.
    pub fn begin(&self) -> Result<Record, SetupError> {
        let (mut setup, mut players) = (self.setup.clone(), self.players.clone());
        let starting = self.starting();
        match (starting, self.starter) {
            (_, None) => {}
            (Starting::Die, Some(seat)) => {
                setup.set("roll", if seat == Seat(0) { "1" } else { "10" })?
            }
            (_, Some(seat)) => players.rotate_left(seat.index()),
        }
        if starting == Starting::FixedColour {
            players
                .iter_mut()
                .zip(&self.players)
                .for_each(|(player, seat)| player.colour = seat.colour);
        }
        setup.draw_chance(&mut rand::rng());
        let mut record = Record::new(setup, players)?;
        record.first_chosen = starting == Starting::Die && self.starter.is_some();
        Ok(record)
    }
}
