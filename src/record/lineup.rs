//! A game as the set-up step describes it: the board, the players, who starts, and the clock.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Controller, Player, Record, Series, SlowPace, TimeControl};
use crate::rules::{Seat, Setup, SetupError, Starting};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub setup: Setup,
    #[serde(default)]
    pub players: Vec<Player>,
    /// The player who starts, as an index into `players`. Without one, the rules say who starts.
    #[serde(default)]
    pub starter: Option<Seat>,
    #[serde(default)]
    pub time_control: Option<TimeControl>,
    /// The game goes on over days, if the seats allow it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slow: Option<SlowPace>,
    /// A friend is sent the game after every turn, if the seats allow it.
    #[serde(default)]
    pub by_link: bool,
}

impl Lineup {
    pub fn of(setup: Setup) -> Self {
        Self {
            setup,
            players: Vec::new(),
            starter: None,
            time_control: None,
            slow: None,
            by_link: false,
        }
    }

    /// The same game again from the start. A die that was seen is rolled again.
    pub fn repeating(record: &Record) -> Self {
        Self {
            setup: record.game().setup().without_chance(),
            players: record.players.clone(),
            starter: record.first_chosen.then(|| record.game().position_at(0).mover()),
            time_control: record.time_control,
            slow: record.slow,
            by_link: record.by_link,
        }
    }

    /// The same game again, with the next player starting.
    pub fn rematch_of(record: &Record) -> Self {
        // Where a die says who starts, the players keep their seats. Elsewhere they move round.
        let game = record.game();
        let starter = match game.setup().starting() {
            Starting::Die => game.position_at(0).mover().opponent(),
            _ => game.position_at(0).first_seat().next(game.seats()),
        };
        Self { starter: Some(starter), ..Self::repeating(record) }
    }

    fn count(&self, controller: Controller) -> usize {
        self.players.iter().filter(|player| player.controller == controller).count()
    }

    pub fn can_go_by_link(&self) -> bool {
        self.players.len() == 2
            && self.count(Controller::Person) == 1
            && self.count(Controller::Friend) == 1
    }

    pub fn goes_by_link(&self) -> bool {
        self.by_link && self.can_go_by_link()
    }

    /// A slow game needs a friend, and no crowd, which could not wait for days.
    pub fn can_be_slow(&self) -> bool {
        self.count(Controller::Friend) > 0 && self.count(Controller::Crowd) == 0
    }

    pub fn is_slow(&self) -> bool {
        self.slow.is_some() && self.can_be_slow() && !self.goes_by_link()
    }

    /// A game cannot be timed with a crowd, which has its ballot's countdown, or if it may wait for
    /// days.
    pub fn can_be_timed(&self) -> bool {
        self.count(Controller::Crowd) == 0 && !self.goes_by_link() && !self.is_slow()
    }

    /// Makes the players as many as the seats, in colours that differ.
    pub fn fill_seats(&mut self) {
        let seats = self.setup.start().map_or(2, |start| start.scores().len());
        super::fill_seats(&mut self.players, &self.setup, seats);
        self.starter = self.starter.filter(|starter| starter.index() < seats);
    }

    /// The seats in the order of play. There are none if the set-up describes no game.
    pub fn seats_in_turn(&self) -> Vec<Seat> {
        self.setup.start().map(|start| start.seats_in_turn()).unwrap_or_default()
    }

    /// Changes to other rules. Whoever was to start still does, on whichever side starts now.
    pub fn change_rules(&mut self, setup: Setup) {
        let order = self.seats_in_turn();
        super::follow_usual_colours(&mut self.players, &self.setup, &setup);
        self.setup = setup;
        if self.seats_in_turn() != order {
            self.swap_players();
        }
    }

    /// Has two players change seats. Each seat keeps its colour.
    pub fn swap_players(&mut self) {
        if let [first, second] = &mut self.players[..] {
            std::mem::swap(first, second);
            std::mem::swap(&mut first.colour, &mut second.colour);
            self.starter = self.starter.map(Seat::opponent);
        }
    }

    /// Begins the first game of a series.
    pub fn begin(&self, chance: &mut impl Rng) -> Result<Record, SetupError> {
        self.begin_after(Series::new(self.players.len()), chance)
    }

    /// Begins the game that follows `last` in its series.
    pub fn begin_next(&self, last: &Record, chance: &mut impl Rng) -> Result<Record, SetupError> {
        self.begin_after(last.series.with(last.final_result()), chance)
    }

    /// Seats the players, and draws whatever is left to chance. `series` is in the players' order,
    /// and its teams follow them to their seats.
    pub fn begin_after(
        &self,
        mut series: Series,
        chance: &mut impl Rng,
    ) -> Result<Record, SetupError> {
        let mut setup = self.setup.clone();
        let mut players = self.players.clone();
        let starting = setup.starting();
        match (starting, self.starter) {
            (_, None) => {}
            (Starting::Die, Some(seat)) => setup.load_die(seat),
            (_, Some(seat)) => {
                let places = setup.start()?.place_of(seat);
                players.rotate_left(places);
                series.rotate(places);
            }
        }
        if starting == Starting::FixedColour {
            for (player, earlier) in players.iter_mut().zip(&self.players) {
                player.colour = earlier.colour;
            }
        }
        setup.draw_chance(chance);
        let mut record = Record::new(setup, players)?;
        record.series = series;
        record.first_chosen = starting == Starting::Die && self.starter.is_some();
        self.set_pace_of(&mut record);
        Ok(record)
    }

    /// Gives a new game its clock, its days for a move or its links, as far as the seats allow.
    pub fn set_pace_of(&self, record: &mut Record) {
        record.time_control = self.time_control.filter(|it| self.can_be_timed() && it.seconds > 0);
        record.slow = self.slow.filter(|_| self.is_slow());
        record.by_link = self.goes_by_link();
        record.link_unsent = record.by_link;
    }
}
