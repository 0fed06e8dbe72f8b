//! The engine's judgement of closed ballots, for the crowd report and earned weights.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bevy::prelude::*;

use super::search::{Search, Searches};
use super::{CurrentGame, Mode, Revision};
use crate::ai::{Answer, Job, Judgement, Task};
use crate::app::schedule::Phase;
use crate::app::settings::Settings;
use crate::crowd::protocol::VoterId;
use crate::crowd::report::{JudgedBallot, Standings};
use crate::record::{Ballot, Record};
use crate::rules::Seat;

/// The thinking time for each move, in milliseconds.
const DEPTH_MS: u64 = 200;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, judge.in_set(Phase::Effects));
}

struct JudgedMove {
    /// The move played, then whatever else its ballot had votes for.
    candidates: Vec<String>,
    has_ballot: bool,
    judgement: Option<Judgement>,
}

impl JudgedMove {
    /// A voter is judged by what they found alone, before any run-off. Clicks at the screen are
    /// nobody's.
    fn judged(&self, ballot: &Ballot) -> Option<JudgedBallot> {
        let values = &self.judgement.as_ref()?.candidates;
        let index = |choice: &str| self.candidates.iter().position(|it| it == choice);
        let named = ballot.first_votes().iter().filter(|vote| !vote.name.is_empty());
        let votes: BTreeMap<_, _> =
            named.filter_map(|vote| Some((VoterId(vote.voter), index(&vote.choice)?))).collect();
        let quality = values.iter().map(|value| value.quality.into()).collect();
        Some(JudgedBallot { played: index(&ballot.chosen)?, votes, quality })
    }
}

#[derive(Component, Default)]
pub struct Judging {
    /// Whether the crowd report waits for the judgements.
    pub is_awaited: bool,
    /// There is one entry for each move of the line.
    entries: Vec<JudgedMove>,
    seen: Option<Revision>,
    /// The running search, with the index of the move that it judges.
    search: Option<(usize, Search)>,
}

impl Judging {
    /// The share of the ballots that have been judged.
    pub fn progress(&self, current: &CurrentGame) -> f32 {
        if self.seen != Some(current.revision()) {
            return 0.0;
        }
        let ballots = self.entries.iter().filter(|entry| entry.has_ballot);
        let judged = ballots.clone().filter(|entry| entry.judgement.is_some()).count();
        match ballots.count() {
            0 => 1.0,
            all => judged as f32 / all as f32,
        }
    }

    /// Keeps the judgements of the moves that still stand.
    fn follow(&mut self, record: &Record) {
        for (index, (ply, note)) in record.game().line().iter().zip(record.notes()).enumerate() {
            let ballot = note.ballot.as_deref();
            let voted = ballot.iter().flat_map(|it| {
                it.first_votes().iter().map(|vote| &*vote.choice).chain([&*it.chosen])
            });
            let played = ply.played.to_string();
            let others = voted.filter(|&choice| choice != played).collect::<BTreeSet<_>>();
            let candidates: Vec<_> =
                [&*played].into_iter().chain(others).map(String::from).collect();
            if self.entries.get(index).is_none_or(|entry| entry.candidates != candidates) {
                self.entries.truncate(index);
                self.search.take_if(|(judging, _)| *judging >= index);
                self.entries.push(JudgedMove {
                    candidates,
                    has_ballot: ballot.is_some(),
                    judgement: None,
                });
            }
        }
        self.entries.truncate(record.game().line().len());
    }

    /// A seat's closed ballots that have been judged. A voter has a new number in each room, as after
    /// a restart of the server, so those of one name are given the first of their numbers.
    pub fn ballots(&self, record: &Record, seat: Seat) -> Vec<JudgedBallot> {
        let moves = self.entries.iter().zip(record.game().line()).zip(record.notes());
        let own = moves.filter(|((_, ply), _)| ply.seat == seat);
        let mut ballots = Vec::from_iter(
            own.filter_map(|((entry, _), note)| entry.judged(note.ballot.as_ref()?)),
        );
        let names = record.voters_names();
        let mut first_numbers = HashMap::new();
        for ballot in &mut ballots {
            for (voter, choice) in std::mem::take(&mut ballot.votes) {
                let first = first_numbers.entry(names[&voter.0]).or_insert(voter);
                ballot.votes.insert(*first, choice);
            }
        }
        ballots
    }

    /// How many ballots led to the live node, once each of them has been judged.
    pub fn all_ballots_judged(&self, current: &CurrentGame) -> Option<usize> {
        let played = self.entries.iter().take(current.record().game().cursor());
        let ballots = played.filter(|entry| entry.has_ballot);
        let is_done = ballots.clone().all(|entry| entry.judgement.is_some());
        (is_done && self.seen == Some(current.revision())).then(|| ballots.count())
    }

    /// What voters of either side have earned on the way to the live node. An undone ballot is left
    /// out, since its judgement is of a position that may be voted on again.
    pub fn standings(&self, record: &Record) -> Standings {
        let mut standings = Standings::default();
        let played = self.entries.iter().zip(record.notes()).take(record.game().cursor());
        let judged = played.filter_map(|(entry, note)| entry.judged(note.ballot.as_ref()?));
        for ballot in judged {
            standings.add(&ballot);
        }
        standings
    }
}

fn judge(
    settings: Res<Settings>,
    current: Single<&CurrentGame>,
    mode: Mode,
    mut judging: Single<&mut Judging>,
    mut searches: Searches,
) {
    let game = current.record().game();
    let weighs_votes = settings.voting.weighs_votes(game.seats()) && mode.is_playing();
    if !judging.is_awaited && !weighs_votes {
        judging.search = None;
        return;
    }
    if judging.seen.replace(current.revision()) != Some(current.revision()) {
        judging.follow(current.record());
    }
    let Judging { entries, search, .. } = &mut **judging;
    if let Some((index, running)) = search
        && let Some(Answer::Judgement(judgement)) = searches.poll(running)
    {
        if let Some(entry) = entries.get_mut(*index) {
            entry.judgement = Some(judgement);
        }
        *search = None;
    }
    if search.is_none()
        && let Some(index) = entries.iter().position(|it| it.has_ballot && it.judgement.is_none())
    {
        let mut before = game.clone();
        before.seek(index);
        let task = Task::Judge { candidates: entries[index].candidates.clone(), ms: DEPTH_MS };
        *search = Some((index, searches.start(Job::new(&before, task))));
    }
}
