//! How the players appear: a name, a colour and a mark each, no two alike.

use std::ops::Index;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use unicode_segmentation::UnicodeSegmentation;

use super::opponents;
use super::theme::Theme;
use crate::art::{BoardStyle, PieceStyle, visual_key};
use crate::i18n::{Phrase, tr};
use crate::record::{Controller, Player};
use crate::rules::{Colour, GameKind, Seat};

/// The most letters of a name that can be typed.
pub const NAME_LIMIT: usize = 32;
/// The most letters of a name that are shown. A file can hold a name of any length.
const SHOWN_LIMIT: usize = 80;

#[derive(Clone, Debug)]
pub struct PlayerStyle {
    pub name: String,
    /// Which colour the player has. It also names their side, whoever plays it.
    pub hue: Colour,
    /// That colour in this theme, for widgets.
    pub colour: Color32,
    pub pieces: PieceStyle,
}

impl PlayerStyle {
    /// The name of the player's side, such as "Blue".
    pub fn side(&self) -> Phrase {
        self.hue.phrase()
    }
}

/// The styles of a game's players. Indexing it by a seat gives that player's.
#[derive(Resource, Clone)]
pub struct PlayerStyles {
    pub theme: Theme,
    /// The same theme and players, as the art takes them.
    pub board: BoardStyle,
    seats: Vec<PlayerStyle>,
}

impl Index<Seat> for PlayerStyles {
    type Output = PlayerStyle;

    fn index(&self, seat: Seat) -> &PlayerStyle {
        &self.seats[seat.index()]
    }
}

impl PlayerStyles {
    pub fn new(players: &[Player], theme: Theme) -> Self {
        let colours = distinct_colours(players.iter().map(|player| player.colour));
        let names =
            players.iter().zip(&colours).map(|(player, &colour)| shown_name(player, colour));
        let names = distinct_names(names);
        let board = BoardStyle::new(theme.palette, &names, &colours);
        let seats = Seat::all(players.len()).zip(names).zip(colours).map(|((seat, name), hue)| {
            PlayerStyle { name, hue, colour: theme.player(hue), pieces: board[seat].clone() }
        });
        let seats = seats.collect();
        Self { theme, board, seats }
    }

    /// The styles of nameless people in a game's usual colours.
    pub fn usual(game: GameKind, theme: Theme) -> Self {
        let person =
            |&colour| Player { name: String::new(), colour, controller: Controller::Person };
        Self::new(&game.colours().iter().map(person).collect::<Vec<_>>(), theme)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats.len())
    }

    /// All the names, as in "Ann and Bo" or "Ann, Bo and Cy".
    pub fn list(&self) -> String {
        let names: Vec<_> = self.seats.iter().map(|style| style.name.as_str()).collect();
        match names.split_last() {
            Some((&last, others)) => tr!(
                "player-list",
                others = others.join(&tr!("list-separator").to_string()),
                last = last
            )
            .to_string(),
            None => String::new(),
        }
    }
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
        Controller::Computer(level) => opponents::name(level).to_string(),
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

#[cfg(test)]
mod tests {
    use super::*;

    fn styles(names: &[&str]) -> Vec<PlayerStyle> {
        let player = |name: &&str| Player {
            name: name.to_string(),
            colour: Colour::Blue,
            controller: Controller::Person,
        };
        let players: Vec<_> = names.iter().map(player).collect();
        PlayerStyles::new(&players, Theme::LIGHT).seats
    }

    #[test]
    fn no_two_marks_look_alike() {
        for (names, marks) in [
            (["élodie", "Ωμέγα"], ["É", "Ω"]),
            (["Green", "Gold"], ["Gr", "Go"]),
            (["Alex", "Анна"], ["Al", "Ан"]),
            (["Ann", "ann"], ["A1", "A2"]),
            (["山田", "山本"], ["山田", "山本"]),
            (["?", "🙂"], ["1", "2"]),
        ] {
            assert_eq!(
                styles(&names).iter().map(|style| &style.pieces.mark).collect::<Vec<_>>(),
                marks
            );
        }
    }

    #[test]
    fn blank_names_and_shared_colours_get_defaults() {
        let names: Vec<_> =
            styles(&["", " \n", "Red", ""]).into_iter().map(|style| style.name).collect();
        assert_eq!(names, ["Blue", "Red", "Red 2", "Gold"]);
    }
}
