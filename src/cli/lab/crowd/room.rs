//! A room of simulated voters, whose ballots are counted as a real room's are.

use std::collections::BTreeMap;
use std::error::Error;

use super::voter::{Habits, Thoughts};
use crate::ai::{Limits, Random, ask};
use crate::crowd::ballot::{Decision, finalists};
use crate::crowd::protocol::VoterId;
use crate::crowd::report::{JudgedBallot, Standings};
use crate::rules::{Game, Level};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum CountingMethod {
    Plain,
    Earned,
    RunOff,
    /// Earned weight and a run-off
    Both,
}

pub struct SimulatedRoom {
    levels: Vec<Level>,
    habits: Habits,
    count: CountingMethod,
    limits: Limits,
    standings: Standings,
    /// This counts the first ballots, and leaves out their run-offs.
    pub ballots: u32,
    pub run_offs: u32,
}

impl SimulatedRoom {
    /// Makes a room with a voter of each of the `levels`. They begin with equal weights.
    pub fn new(levels: Vec<Level>, habits: Habits, count: CountingMethod, limits: Limits) -> Self {
        let standings = Standings::default();
        Self { levels, habits, count, limits, standings, ballots: 0, run_offs: 0 }
    }

    pub fn decide(&mut self, game: &Game, random: &mut Random) -> Result<String, Box<dyn Error>> {
        if let [forced] = game.legal_moves()[..] {
            return Ok(forced.to_string());
        }
        self.ballots += 1;
        let mut thoughts = Thoughts::new(game, self.habits, self.limits);
        let mut choices = Vec::new();
        let mut votes = BTreeMap::new();
        for (id, &level) in (0..).zip(&self.levels) {
            let vote = thoughts.think(level, random)?;
            let choice = choices.iter().position(|known| *known == vote).unwrap_or_else(|| {
                choices.push(vote);
                choices.len() - 1
            });
            votes.insert(VoterId(id), choice);
        }

        let weights = self.standings.weights();
        let mut deciding = votes.clone();
        if matches!(self.count, CountingMethod::RunOff | CountingMethod::Both)
            && let Some(left) = finalists(&heads(&votes, &choices), &votes, &weights, random)
        {
            self.run_offs += 1;
            let mut run_off = thoughts.run_off(left.iter().map(|&it| &*choices[it]))?;
            for (vote, &level) in deciding.values_mut().zip(&self.levels) {
                *vote = left[run_off.vote(level, &choices[*vote], random)?];
            }
        }
        let decision = Decision::draw(&heads(&deciding, &choices), &deciding, &weights, random);
        let played = decision.ok_or("Nobody voted.")?.choice;

        if matches!(self.count, CountingMethod::Earned | CountingMethod::Both) && choices.len() > 1
        {
            let values = ask::judge(game, &choices, &self.limits.start())?.candidates;
            let quality = values.iter().map(|value| value.quality.into()).collect();
            self.standings.add(&JudgedBallot { played, votes, quality });
        }
        Ok(choices.swap_remove(played))
    }
}

fn heads(votes: &BTreeMap<VoterId, usize>, choices: &[String]) -> Vec<u32> {
    let mut heads = vec![0; choices.len()];
    for &choice in votes.values() {
        heads[choice] += 1;
    }
    heads
}
