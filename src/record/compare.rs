//! Tells whether two records are the same game, and the same state of it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{NodeId, PendingBallot, Record, Vote};

/// Stands for one state of a game, whatever its clocks and countdown show. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digest(u64);

impl Digest {
    /// Of a file that holds no game.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self(hash(bytes))
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The same in any order, since a file sorts them.
fn hash_votes(votes: &[Vote]) -> u64 {
    votes.iter().map(|vote| hash((vote.voter, &vote.choice))).fold(0, u64::wrapping_add)
}

impl Record {
    /// The same for two copies of one game, whenever each was imported, and whatever it has been
    /// renamed to. It is never stored.
    pub fn fingerprint(&self) -> u64 {
        let name = self.first_name.as_deref().or(self.name()).unwrap_or_default();
        let names = Vec::from_iter(self.players.iter().map(|player| &player.name));
        let setup = self.game.setup().to_string();
        hash((setup, name, names, &self.tags, self.declared, self.flags.study, self.hash_tree()))
    }

    fn hash_tree(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let note = |node| {
            let note = &self.tree[node];
            (note.spent.as_millis(), &note.comment, note.mark)
        };
        note(NodeId::START).hash(&mut hasher);
        for line in self.tree.lines() {
            (line.after, line.moves.len()).hash(&mut hasher);
            for edge in line.moves {
                (edge.played.to_string(), note(edge.node)).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    pub fn digest(&self) -> Digest {
        // A ballot in which nothing has happened is as good as none.
        let ballot = match &self.pending_ballot {
            None => (0, false, None),
            Some(PendingBallot::Open { votes, countdown, run_off }) => {
                let finalists = run_off.as_ref().map_or(0, |it| hash(&it.finalists));
                (hash_votes(votes) ^ finalists, countdown.is_paused, None)
            }
            Some(PendingBallot::Decided(it)) => (hash_votes(&it.votes), false, Some(&it.chosen)),
        };
        let table = (&self.players, &self.series, self.flags, self.started, self.time_control);
        Digest(hash((self.fingerprint(), &self.name, self.game.cursor(), table, ballot)))
    }

    /// Whether it holds every move, note, tag and result of `other`, as a later state of it does.
    pub fn includes(&self, other: &Self) -> bool {
        self.game.setup() == other.game.setup()
            && self.tree.includes(&other.tree)
            && other.tags.iter().all(|tag| self.tags.contains(tag))
            && other.declared.is_none_or(|declared| self.declared == Some(declared))
    }
}
