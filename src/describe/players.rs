//! How the players appear: a name, a colour and a mark each, no two alike.

use unicode_segmentation::UnicodeSegmentation;

use crate::art::{BoardStyle, Palette, visual_key};
use crate::i18n::tr;
use crate::record::{Controller, Player};
use crate::rules::{Colour, Level, Seat};

/// The most letters of a name that are shown. A file can hold a name of any length.
const SHOWN_LIMIT: usize = 80;

/// The players of one game, as they are shown.
#[derive(Clone)]
pub struct ShownPlayers {
    /// The palette and the players, as the art takes them.
    pub board: BoardStyle,
    names: Vec<String>,
    colours: Vec<Colour>,
}

impl ShownPlayers {
    pub fn new(players: &[Player], palette: Palette) -> Self {
        let colours = distinct_colours(players.iter().map(|player| player.colour));
        let names =
            players.iter().zip(&colours).map(|(player, &colour)| shown_name(player, colour));
        let names = distinct_names(names);
        Self { board: BoardStyle::new(palette, &names, &colours), names, colours }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.names.len())
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat.index()]
    }

    pub fn colour(&self, seat: Seat) -> Colour {
        self.colours[seat.index()]
    }
}

/// The computer's opponents have the same names in every language.
pub fn computer_name(level: Level) -> &'static str {
    level.pick(["Pip", "Moss", "Juno", "Fern", "Otto", "Wren", "Bram", "Sage", "Vega"])
}

fn shown_name(player: &Player, colour: Colour) -> String {
    let typed = player.name.split_whitespace().collect::<Vec<_>>().join(" ");
    if typed.is_empty() {
        return default_name(player.controller, colour);
    }
    match typed.grapheme_indices(true).nth(SHOWN_LIMIT) {
        Some((end, _)) => format!("{}…", &typed[..end]),
        None => typed,
    }
}

fn default_name(controller: Controller, colour: Colour) -> String {
    match controller {
        Controller::Person => colour.phrase().to_string(),
        Controller::Computer(level) => computer_name(level).to_string(),
        Controller::Crowd => tr!("player-team", colour = colour.phrase()).to_string(),
        Controller::Friend => tr!("player-friend").to_string(),
    }
}

/// Replaces any colour that looks like an earlier one, as an edited file may ask for.
fn distinct_colours(wanted: impl Iterator<Item = Colour>) -> Vec<Colour> {
    let mut given = Vec::new();
    for wish in wanted {
        let is_free = |&colour: &Colour| given.iter().all(|&taken| !colour.looks_like(taken));
        let free = [wish].into_iter().chain(Colour::ALL).find(is_free);
        given.push(free.unwrap_or(wish));
    }
    given
}

/// Adds a number to any name that looks like an earlier one.
fn distinct_names(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut given: Vec<String> = Vec::new();
    for name in names {
        let mut candidate = name.clone();
        let mut number = 1;
        while given.iter().any(|taken| visual_key(taken) == visual_key(&candidate)) {
            number += 1;
            candidate = format!("{name} {number}");
        }
        given.push(candidate);
    }
    given
}
