//! A game as it goes to a friend, and as they keep it.

use super::{Controller, Record};
use crate::rules::Seat;

impl Record {
    /// The moves played and all that decides the game, without its name, notes, ballots or
    /// variations.
    fn bare(&self) -> Self {
        let mut game = self.game.clone();
        game.forget_undone();
        let mut bare = Self {
            series: self.series.clone(),
            started: self.started,
            flags: self.flags,
            first_chosen: self.first_chosen,
            time_control: self.time_control,
            slow: self.slow,
            by_link: self.by_link,
            declared: self.declared.filter(|_| self.result().is_some()),
            ..Self::undated(game, self.players.clone())
        };
        if !self.by_link {
            bare.clocks = self.clocks.clone();
            let nodes = Vec::from_iter(bare.tree.main_line().map(|edge| edge.node));
            for (node, note) in nodes.into_iter().zip(self.notes()) {
                bare.tree[node].spent = note.spent;
            }
        }
        bare
    }

    /// The game as it is for someone elsewhere, who plays the seat `own` or watches. To them, all
    /// other people are friends.
    pub fn seen_from(&self, own: Option<Seat>) -> Self {
        let mut seen = self.bare();
        seen.flags.imported = false;
        for (seat, player) in (0..).map(Seat).zip(&mut seen.players) {
            player.controller = match player.controller {
                _ if own == Some(seat) => Controller::Person,
                Controller::Computer(level) => Controller::Computer(level),
                Controller::Person | Controller::Crowd | Controller::Friend => Controller::Friend,
            };
        }
        // With no friend the game would pass for a game at one screen, with its undo and hints.
        if !seen.has_friend() {
            let others = seen.players.iter_mut().filter(|it| it.controller != Controller::Person);
            for player in others {
                player.controller = Controller::Friend;
            }
        }
        seen
    }

    /// Whether the moves played in `earlier` begin this game's.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.game.setup() == earlier.game.setup()
            && self.game.played().starts_with(earlier.game.played())
    }
}
