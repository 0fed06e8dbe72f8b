//! How the players appear: a name, a colour and a mark each, no two alike.

use std::ops::Index;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use unicode_segmentation::UnicodeSegmentation;

use super::opponents;
use super::theme::{Theme, luminance};
use crate::record::{Controller, Player};
use crate::rules::{Colour, GameKind, Seat};

/// The most letters of a name that can be typed.
pub const NAME_LIMIT: usize = 32;
/// A file can hold a longer one. Past this it is no name, and only its start is shown.
const SHOWN_LIMIT: usize = 80;

#[derive(Clone, Debug)]
pub struct PlayerStyle {
    pub name: String,
    /// One or two letters, for boxes and badges.
    pub mark: String,
    /// It names the side, whoever plays it.
    pub hue: Colour,
    pub colour: Color32,
    pub text: Color32,
    /// For pieces on a coloured board, which are the same in both themes.
    pub solid: Color32,
    /// The lighter side of two has square or light-faced pieces, so colour is never the only sign.
    pub is_lighter: bool,
}

#[derive(Resource, Clone)]
pub struct PlayerStyles {
    pub theme: Theme,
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
        let names = distinct_names(players.iter().zip(&colours).map(|(player, &colour)| {
            let typed = player.name.split_whitespace().collect::<Vec<_>>().join(" ");
            match typed.grapheme_indices(true).nth(SHOWN_LIMIT) {
                Some((end, _)) => format!("{}…", &typed[..end]),
                None if typed.is_empty() => default_name(player.controller, colour),
                None => typed,
            }
        }));
        let lightness = |colour| luminance(Theme::LIGHT.player(colour));
        let styles = (0..players.len()).map(|seat| PlayerStyle {
            name: names[seat].clone(),
            mark: mark(&names, seat),
            hue: colours[seat],
            colour: theme.player(colours[seat]),
            text: theme.player_text(colours[seat]),
            solid: Theme::LIGHT.player(colours[seat]),
            is_lighter: colours.iter().all(|&other| lightness(other) <= lightness(colours[seat])),
        });
        Self { theme, seats: styles.collect() }
    }

    /// Nameless people in a game's usual colours.
    pub fn usual(game: GameKind, theme: Theme) -> Self {
        let person =
            |&colour| Player { name: String::new(), colour, controller: Controller::Person };
        Self::new(&game.colours().iter().map(person).collect::<Vec<_>>(), theme)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats.len())
    }

    /// "Ann and Bo", or "Ann, Bo and Cy".
    pub fn list(&self) -> String {
        let names: Vec<_> = self.seats.iter().map(|style| style.name.as_str()).collect();
        names
            .split_last()
            .map_or_else(String::new, |(last, rest)| format!("{} and {last}", rest.join(", ")))
    }
}

fn default_name(controller: Controller, colour: Colour) -> String {
    match controller {
        Controller::Person => format!("{colour:?}"),
        Controller::Computer(level) => opponents::name(level).into(),
        Controller::Crowd => format!("{colour:?} team"),
        Controller::Friend => "Friend".into(),
    }
}

pub fn look_alike(one: Colour, other: Colour) -> bool {
    let family = |colour| match colour {
        Colour::Purple => Colour::Blue,
        Colour::Black => Colour::Green,
        other => other,
    };
    family(one) == family(other)
}

/// Replaces any colour that looks like an earlier one, as an edited file may ask for.
pub fn distinct_colours(wanted: impl Iterator<Item = Colour>) -> Vec<Colour> {
    wanted.fold(Vec::new(), |mut given, wish| {
        let is_free = |&colour: &Colour| given.iter().all(|&taken| !look_alike(taken, colour));
        given.push([wish].into_iter().chain(Colour::ALL).find(is_free).unwrap_or(wish));
        given
    })
}

fn distinct_names(names: impl Iterator<Item = String>) -> Vec<String> {
    names.fold(Vec::new(), |mut given: Vec<String>, name| {
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let is_free = |name: &String| given.iter().all(|taken| shape(taken) != shape(name));
        let free = [name.clone()].into_iter().chain(numbered).find(is_free);
        given.extend(free);
        given
    })
}

/// The initial, or else two letters, or else the initial and the seat's number: the first that
/// nobody shares.
fn mark(names: &[String], seat: usize) -> String {
    let opening = |name: &String, length| -> String {
        let is_letter = |letter: &&str| letter.starts_with(char::is_alphabetic);
        let letters = name.graphemes(true).filter(is_letter).take(length).enumerate();
        letters
            .map(|(at, letter)| if at == 0 { letter.to_uppercase() } else { letter.to_lowercase() })
            .collect()
    };
    let unshared = |length| {
        let own = opening(&names[seat], length);
        let sharers = names.iter().filter(|name| shape(&opening(name, length)) == shape(&own));
        (!own.is_empty() && sharers.count() == 1).then_some(own)
    };
    (1..=2)
        .find_map(unshared)
        .unwrap_or_else(|| format!("{}{}", opening(&names[seat], 1), seat + 1))
}

/// Text in capitals, with the Greek and Cyrillic ones that look Latin made Latin.
fn shape(text: &str) -> String {
    const TWINS: [&str; 17] = [
        "AΑА", "BΒВ", "CС", "EΕЕ", "HΗН", "IΙІ", "KΚК", "MΜМ", "NΝ", "OΟО", "PΡР", "TΤТ", "XΧХ",
        "YΥУ", "ZΖ", "ΓГ", "ΠП",
    ];
    let first_twin = |letter| TWINS.iter().find(|twins| twins.contains(letter))?.chars().next();
    text.to_uppercase().chars().map(|letter| first_twin(letter).unwrap_or(letter)).collect()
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
            assert_eq!(styles(&names).iter().map(|style| &style.mark).collect::<Vec<_>>(), marks);
        }
    }

    #[test]
    fn blank_names_and_shared_colours_get_defaults() {
        let names: Vec<_> =
            styles(&["", " \n", "Red", ""]).into_iter().map(|style| style.name).collect();
        assert_eq!(names, ["Blue", "Red", "Red 2", "Gold"]);
    }
}
