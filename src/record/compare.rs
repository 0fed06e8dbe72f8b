//! Tells whether two records are the same game, the same state of it, or a state and a later one.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::{Mark, NodeId, Note, PendingBallot, Record, Vote};

/// Stands for one state of a game, whatever its clocks and countdown show. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(u64);

impl Digest {
    /// The digest of a file that holds no game.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(hash(bytes))
    }
}

/// Stands for a game's contents: its name, players, tags, moves, notes and result. Saved games hold
/// fingerprints, so the same contents must give the same one on every platform and in every
/// release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(u64);

/// Takes in the parts of a [`Fingerprint`], so that no two lists of parts run together.
#[derive(Default)]
struct Fingerprinter(Sha256);

impl Fingerprinter {
    fn number(&mut self, number: u64) {
        self.0.update(number.to_le_bytes());
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.update(text);
    }

    fn note(&mut self, note: &Note) {
        self.number(note.spent.as_millis() as u64);
        self.text(&note.comment);
        self.text(note.mark.map_or("", Mark::sign));
    }

    fn finish(self) -> Fingerprint {
        let bytes = self.0.finalize();
        Fingerprint(u64::from_le_bytes(std::array::from_fn(|index| bytes[index])))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The hash ignores the order of the votes, since a file sorts them.
fn hash_votes(votes: &[Vote]) -> u64 {
    votes.iter().map(|vote| hash((vote.voter, &vote.choice))).fold(0, u64::wrapping_add)
}

impl Record {
    /// This fingerprint is the same for two copies of one game, whenever each was imported, and
    /// whatever it has been renamed to.
    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint_as(self.first_name.as_deref().or(self.name()))
    }

    /// The fingerprint under the game's present name, which a later state has in its `history`.
    pub fn current_fingerprint(&self) -> Fingerprint {
        self.fingerprint_as(self.name())
    }

    fn fingerprint_as(&self, name: Option<&str>) -> Fingerprint {
        let mut parts = Fingerprinter::default();
        parts.text(&self.game.setup().to_string());
        parts.text(name.unwrap_or_default());
        for player in &self.players {
            parts.text(&player.name);
        }
        parts.number(self.tags.len() as u64);
        for (tag, value) in &self.tags {
            parts.text(tag);
            parts.text(value);
        }
        parts.text(&serde_json::json!(self.declared).to_string());
        parts.number(self.flags.study.into());
        parts.note(&self.tree[NodeId::START]);
        for line in self.tree.lines() {
            parts.number(line.after as u64);
            parts.number(line.moves.len() as u64);
            for edge in line.moves {
                parts.text(&edge.played.to_string());
                parts.note(&self.tree[edge.node]);
            }
        }
        parts.finish()
    }

    pub fn digest(&self) -> Digest {
        // A ballot in which nothing has happened is as good as none.
        // Its parts are the votes, whether it is paused, and the move that was chosen.
        let ballot = match &self.pending_ballot {
            None => (0, false, None),
            Some(PendingBallot::Open { votes, countdown, run_off }) => {
                let finalists = run_off.as_ref().map_or(0, |it| hash(&it.finalists));
                (hash_votes(votes) ^ finalists, countdown.is_paused, None)
            }
            Some(PendingBallot::Decided(it)) => (hash_votes(&it.votes), false, Some(&it.chosen)),
        };
        let pace = (self.time_control, self.slow, self.by_link);
        let waiting = (self.link_unsent, self.has_open_invitation, self.hosts_computers);
        let context = (&self.players, &self.series, self.flags, self.started, pace, waiting);
        Digest(hash((self.fingerprint(), &self.name, self.game.cursor(), context, ballot)))
    }

    /// The `history` of a state that follows this one.
    pub fn history_through_now(&self) -> Vec<Fingerprint> {
        let mut history = self.history.clone();
        let current = self.current_fingerprint();
        if history.last() != Some(&current) {
            history.push(current);
        }
        history
    }

    /// The one record that stands for two copies of a game, or `None` if they have gone different
    /// ways. Of two copies that are as good, it is this one.
    pub fn merged_with(&self, other: &Self) -> Option<Self> {
        let own = self.current_fingerprint();
        let theirs = other.current_fingerprint();
        if own != theirs {
            let follows_other = self.history.contains(&theirs);
            let precedes_other = other.history.contains(&own);
            match (follows_other, precedes_other) {
                (true, false) => return Some(self.clone()),
                (false, true) => return Some(other.clone()),
                // A change was made and then taken back.
                (true, true) if self.history.len() < other.history.len() => {
                    return Some(other.clone());
                }
                (true, true) => return Some(self.clone()),
                (false, false) => {}
            }
        }
        let (later, earlier) = match (self.includes(other), other.includes(self)) {
            (true, true) if other.last_played > self.last_played => (other, self),
            (true, _) => (self, other),
            (false, true) => (other, self),
            (false, false) => return None,
        };
        let mut merged = later.clone();
        if merged.first_name.is_none() && earlier.first_name.is_some() {
            merged.take_name_of(earlier);
        }
        Some(merged)
    }

    /// Whether this record holds every move, note, tag and result of `other`.
    pub(super) fn includes(&self, other: &Self) -> bool {
        self.game.setup() == other.game.setup()
            && self.tree.includes(&other.tree)
            && other.tags.iter().all(|tag| self.tags.contains(tag))
            && other.declared.is_none_or(|declared| self.declared == Some(declared))
    }
}
