//! The players' names, colours and marks in the window's theme.

use std::ops::Index;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::theme::Theme;
use crate::art::PieceStyle;
use crate::describe::ShownPlayers;
use crate::i18n::{Phrase, PlayerName, tr};
use crate::record::{Controller, Player};
use crate::rules::{Colour, Seat, Setup};

/// The most letters of a name that can be typed.
pub const NAME_LIMIT: usize = 32;

#[derive(Clone, Debug)]
pub struct PlayerStyle {
    pub name: PlayerName,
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
#[derive(Resource, Clone, Deref)]
pub struct PlayerStyles {
    pub theme: Theme,
    #[deref]
    shown: ShownPlayers,
    seats: Vec<PlayerStyle>,
}

impl Index<Seat> for PlayerStyles {
    type Output = PlayerStyle;

    fn index(&self, seat: Seat) -> &PlayerStyle {
        &self.seats[seat.index()]
    }
}

impl PlayerStyles {
    /// Styles the players for any reader, so that nobody is "You".
    pub fn new(players: &[Player], theme: Theme) -> Self {
        Self::seen_by(None, "", players, theme)
    }

    /// See [`ShownPlayers::seen_by`].
    pub fn seen_by(
        own_seat: Option<Seat>,
        own_name: &str,
        players: &[Player],
        theme: Theme,
    ) -> Self {
        let shown = ShownPlayers::seen_by(own_seat, own_name, players, theme.board_palette());
        let style = |seat| PlayerStyle {
            name: shown.name(seat).clone(),
            hue: shown.colour(seat),
            colour: theme.player(shown.colour(seat)),
            pieces: shown.board[seat].clone(),
        };
        let seats = shown.seats().map(style).collect();
        Self { theme, shown, seats }
    }

    /// The styles of nameless people in a game's usual colours.
    pub fn usual(setup: &Setup, theme: Theme) -> Self {
        let person =
            |&colour| Player { name: String::new(), colour, controller: Controller::Person };
        Self::new(&setup.colours().iter().map(person).collect::<Vec<_>>(), theme)
    }

    /// All the names, as in "Ann and Bo" or "You, Bo and Cy".
    pub fn list(&self) -> String {
        self.list_of(self.seats())
    }

    /// The names of some seats, in the manner of [`Self::list`].
    pub fn list_of(&self, seats: impl Iterator<Item = Seat>) -> String {
        let mut seats = Vec::from_iter(seats);
        seats.sort_by_key(|&seat| !self[seat].name.is_you());
        let names = Vec::from_iter(seats.iter().map(|&seat| &*self[seat].name));
        match names.split_last() {
            Some((&only, [])) => only.into(),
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
        let names: Vec<_> = styles(&["", " \n", "Red", ""])
            .into_iter()
            .map(|style| style.name.to_string())
            .collect();
        assert_eq!(names, ["Blue", "Red", "Red 2", "Gold"]);
    }
}
