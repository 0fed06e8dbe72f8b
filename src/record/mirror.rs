//! Keeps a player's own copy of a game in step with the one that a server referees.

use std::sync::Arc;

use chrono::TimeDelta;

use super::{Ballot, NodeId, Record};

/// Two estimates of when a position arose may differ by this much, and mean the same.
const DATE_TOLERANCE: TimeDelta = TimeDelta::minutes(1);

impl Record {
    /// Takes the moves, players, clocks and result of `refereed`. This copy's name, notes and
    /// ballots stay, and moves that no longer stand become a variation. Says whether anything
    /// worth storing has changed.
    pub fn mirror(&mut self, refereed: &Self) -> bool {
        let is_same_position = self.game == refereed.game;
        if is_same_position && self.result().is_some() && self.result() == refereed.result() {
            return false;
        }
        let before = self.digest();
        let dates = self.last_played.zip(refereed.last_played);
        let is_redated = dates.is_none_or(|(own, theirs)| (own - theirs).abs() > DATE_TOLERANCE);

        if self.game.setup() != refereed.game.setup() {
            self.tree.clone_from(&refereed.tree);
        }
        let mut node = NodeId::START;
        for (ply, note) in refereed.game.line().iter().zip(refereed.notes()) {
            node = self.tree.extend(node, ply.played);
            self.tree[node].spent = note.spent;
        }
        self.tree.end_line(node);
        if !is_same_position || refereed.turn().is_none() {
            self.pending_ballot = None;
        }
        self.game.clone_from(&refereed.game);
        self.declared = refereed.declared;
        self.clocks.clone_from(&refereed.clocks);
        self.players.clone_from(&refereed.players);
        self.series.clone_from(&refereed.series);
        self.flags = refereed.flags;
        self.first_chosen = refereed.first_chosen;
        self.time_control = refereed.time_control;
        self.slow = refereed.slow;
        self.has_open_invitation = refereed.has_open_invitation;
        self.hosts_computers = refereed.hosts_computers;
        self.started = refereed.started;
        self.last_played = refereed.last_played;
        is_redated || self.digest() != before
    }

    /// Says whether this copy has a person's move that `refereed` lacks, at the end of its line.
    pub fn has_own_move_beyond(&self, refereed: &Self) -> bool {
        let next = self.game.played().get(refereed.game.cursor());
        self.goes_on_from(refereed)
            && refereed.turn().is_some()
            && next.is_some_and(|ply| self.controller(ply.seat) == super::Controller::Person)
    }

    /// Keeps the ballot that chose the last move. A server hears nothing of ballots.
    pub fn note_ballot(&mut self, ballot: Ballot) {
        let node = self.live_node();
        self.tree[node].ballot = Some(Arc::new(ballot));
    }
}
