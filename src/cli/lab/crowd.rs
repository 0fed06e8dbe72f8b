//! `quadrille lab crowd`: how simulated crowds play against their own members.

use std::collections::BTreeMap;
use std::error::Error;
use std::process::ExitCode;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::ai::{JobError, Level, Limits, Random, ask};
use crate::cli::Exit;
use crate::cli::arena::{Score, opening};
use crate::console;
use crate::crowd::ballot::Decision;
use crate::crowd::protocol::VoterId;
use crate::crowd::report::{JudgedBallot, earned_weights};
use crate::rules::{Game, Seat, Setup};

const OPENING_MOVES: usize = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game and its options, as after the engine's `new`
    game: Setup,
    #[arg(long, value_delimiter = ',', default_value = "1,5,25,125", value_parser = clap::value_parser!(u16).range(1..))]
    sizes: Vec<u16>,
    /// Each voter plays at one of these, drawn afresh for every game
    #[arg(long, value_delimiter = ',', default_value = "1,2,3")]
    levels: Vec<Level>,
    /// Games in each match
    #[arg(long, default_value_t = 40)]
    games: u32,
    /// Nodes for a vote, and for judging a closed ballot
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Count {
    Plain,
    Earned,
}

#[derive(Clone, Copy, Debug)]
enum Rival {
    /// A member drawn at random for each game.
    Average,
    /// A member of the highest level in the crowd.
    Best,
}

pub fn run(study: Arguments) -> Exit {
    if Game::new(study.game.clone())?.seats() != 2 {
        return Err(JobError::NotTwoPlayers.into());
    }
    for &size in &study.sizes {
        for count in [Count::Plain, Count::Earned] {
            for rival in [Rival::Average, Rival::Best] {
                let score = study.play_match(size, count, rival)?;
                let line = format!("{size} simulated, {count:?} count, against {rival:?} member");
                console::print(format_args!("{}: {score}", line.to_lowercase()))?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl Arguments {
    fn play_match(&self, size: u16, count: Count, rival: Rival) -> Result<Score, Box<dyn Error>> {
        let mut score = Score::default();
        for number in 0..self.games {
            // Both games of a pair, and both counts, get the same opening and the same voters.
            let mut random = Random::seed_from_u64(self.seed ^ u64::from(number / 2) << 32);
            let mut game = opening(&self.game, OPENING_MOVES, &mut random)?;
            let draws = (0..size).filter_map(|_| self.levels.choose(&mut random));
            let levels: Vec<_> = draws.copied().collect();
            let rival = *match rival {
                Rival::Average => levels.first(),
                Rival::Best => levels.iter().max(),
            }
            .ok_or("A crowd needs a member.")?;

            let mut crowd = Crowd { levels, count, nodes: self.nodes, judged: Vec::new() };
            let seat = Seat((number % 2) as u8);
            let mut random = Random::seed_from_u64(random.random::<u64>() ^ u64::from(number));
            while let Some(turn) = game.turn() {
                let chosen = if turn == seat {
                    crowd.decide(&game, &mut random)?
                } else {
                    ask::choose(&game, rival, &Limits::nodes(self.nodes).start(), random.random())?
                };
                game.play_text(&chosen)?;
            }
            score.add(&game, seat);
        }
        Ok(score)
    }
}

/// Voters who begin the game with equal weights.
struct Crowd {
    levels: Vec<Level>,
    count: Count,
    nodes: u64,
    judged: Vec<JudgedBallot>,
}

impl Crowd {
    fn decide(&mut self, game: &Game, random: &mut Random) -> Result<String, Box<dyn Error>> {
        let budget = || Limits::nodes(self.nodes).start();
        let (mut choices, mut counts, mut votes) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (id, &level) in (0..).zip(&self.levels) {
            let vote = ask::choose(game, level, &budget(), random.random())?;
            let choice = choices.iter().position(|known| *known == vote).unwrap_or_else(|| {
                choices.push(vote);
                counts.push(0);
                choices.len() - 1
            });
            counts[choice] += 1;
            votes.insert(VoterId(id), choice);
        }
        let decision = Decision::draw(&counts, &votes, &earned_weights(&self.judged), random);
        let played = decision.ok_or("Nobody voted.")?.choice;
        if self.count == Count::Earned && choices.len() > 1 {
            let values = ask::judge(game, &choices, &budget())?.candidates;
            let quality = values.iter().map(|value| value.quality.into()).collect();
            self.judged.push(JudgedBallot { played, votes, quality });
        }
        Ok(choices.swap_remove(played))
    }
}
