//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use crate::rules::{Colour, Level, Seat, Setup};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player {
    /// The name is empty if the player typed none.
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub colour: Colour,
    #[serde(default, rename = "kind")]
    pub controller: Controller,
}

/// Who chooses a seat's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Controller {
    #[default]
    Person,
    Computer(Level),
    Crowd,
    /// One person on another device.
    #[serde(rename = "Remote")]
    Friend,
}

/// Leaves one player for each seat, and no two of one colour. The seats that are left over go to
/// nameless people, in the game's usual colours as far as those stand out from the others.
///
/// Two given players keep colours that only look alike, so a file is written back as it was read.
pub fn fill_seats(players: &mut Vec<Player>, setup: &Setup, seats: usize) {
    let usual = setup.colours();
    let given = players.len();
    for &colour in usual.iter().skip(given) {
        players.push(Player { name: String::new(), colour, controller: Controller::Person });
    }
    players.truncate(seats);
    replace_repeated_colours(players, usual);
    for newcomer in given..players.len() {
        replace_similar_colour(players, newcomer);
    }
}

/// Gives each player who has their seat's usual colour in one set-up the usual one of another.
pub fn follow_usual_colours(players: &mut [Player], from: &Setup, to: &Setup) {
    for (player, (old, new)) in players.iter_mut().zip(from.colours().iter().zip(to.colours())) {
        if player.colour == *old {
            player.colour = *new;
        }
    }
    replace_repeated_colours(players, to.colours());
}

/// Gives a player who has an earlier player's colour one that nobody has, a usual one if possible.
fn replace_repeated_colours(players: &mut [Player], usual: &[Colour]) {
    let is_free = |colour, among: &[Player]| among.iter().all(|other| other.colour != colour);
    for seat in 1..players.len() {
        if !is_free(players[seat].colour, &players[..seat])
            && let Some(&free) = usual.iter().chain(&Colour::ALL).find(|&&it| is_free(it, players))
        {
            players[seat].colour = free;
        }
    }
}

/// Gives a player whose colour looks like an earlier player's the first colour that does not.
fn replace_similar_colour(players: &mut [Player], seat: usize) {
    let earlier = &players[..seat];
    let stands_out = |colour: Colour| earlier.iter().all(|it| !it.colour.looks_like(colour));
    if !stands_out(players[seat].colour)
        && let Some(other) = Colour::ALL.into_iter().find(|&colour| stands_out(colour))
    {
        players[seat].colour = other;
    }
}

/// The seat of the one person who plays at this screen, if nobody else does.
pub fn lone_person(players: &[Player]) -> Option<Seat> {
    let controller = |seat: Seat| players[seat.index()].controller;
    let is_here = |&seat: &Seat| matches!(controller(seat), Controller::Person | Controller::Crowd);
    match Vec::from_iter(Seat::all(players.len()).filter(is_here))[..] {
        [only] if controller(only) == Controller::Person => Some(only),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Colour::{Black, Blue, Gold, Green, Purple, Red};

    fn colours_given(setup: &str, wishes: &[Colour]) -> Vec<Colour> {
        let setup: Setup = setup.parse().unwrap();
        let person =
            |&colour| Player { name: String::new(), colour, controller: Controller::Person };
        let mut players = Vec::from_iter(wishes.iter().map(person));
        fill_seats(&mut players, &setup, setup.start().unwrap().scores().len());
        players.iter().map(|player| player.colour).collect()
    }

    #[test]
    fn each_seat_gets_a_player_and_the_earlier_of_two_keeps_a_colour() {
        assert_eq!(colours_given("tribe", &[]), [Green, Gold]);
        assert_eq!(colours_given("tribe", &[Purple, Red, Green]), [Purple, Red]);
        assert_eq!(colours_given("tribe", &[Gold, Gold]), [Gold, Green]);
        assert_eq!(colours_given("tribe", &[Green, Black]), [Green, Black]);
        assert_eq!(colours_given("checkers", &[Red]), [Red, Black]);
        assert_eq!(colours_given("dots players=3", &[Blue, Blue, Red]), [Blue, Green, Red]);
        assert_eq!(colours_given("dots players=3", &[Purple, Green]), [Purple, Green, Red]);
        assert_eq!(colours_given("dots players=4", &[Black, Gold]), [Black, Gold, Blue, Red]);
    }

    #[test]
    fn newcomers_look_like_nobody_else_and_filling_again_changes_nothing() {
        for first in Colour::ALL {
            for second in Colour::ALL.into_iter().filter(|second| !second.looks_like(first)) {
                let colours = colours_given("dots players=4", &[first, second]);
                assert_eq!(colours[..2], [first, second]);
                for (seat, &colour) in colours.iter().enumerate() {
                    assert!(colours[..seat].iter().all(|it| !it.looks_like(colour)), "{colours:?}");
                }
                assert_eq!(colours_given("dots players=4", &colours), colours);
            }
        }
    }
}
