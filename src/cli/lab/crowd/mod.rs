//! `quadrille lab crowd`: how simulated crowds play against their own members.

mod room;
mod voter;

use std::error::Error;
use std::process::ExitCode;

use clap::ValueEnum;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::ai::{JobError, Limits, Random, ask};
use crate::cli::Exit;
use crate::cli::arena::{MatchScore, opening};
use crate::console;
use crate::rules::{Game, Level, Seat, Setup};
use room::{CountingMethod, SimulatedRoom};
use voter::Habits;

const OPENING_MOVES: usize = 4;

#[derive(clap::Args)]
pub struct CrowdArguments {
    /// The game and its options, as after the engine's `new`
    game: Setup,
    #[arg(long, value_delimiter = ',', default_value = "1,5,25,125", value_parser = clap::value_parser!(u16).range(1..))]
    sizes: Vec<u16>,
    /// Each voter plays at one of these, drawn afresh for every room
    #[arg(long, value_delimiter = ',', default_value = "1,2,3")]
    levels: Vec<Level>,
    #[arg(long, value_delimiter = ',', default_value = "plain,earned,run-off,both")]
    counts: Vec<CountingMethod>,
    #[arg(long, value_delimiter = ',', default_value = "average,best")]
    rivals: Vec<Rival>,
    /// Games in each match
    #[arg(long, default_value_t = 40)]
    games: u32,
    /// Games that a room plays with the same voters, whose earned weights last that long
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..))]
    room_games: u32,
    #[command(flatten)]
    habits: Habits,
    /// Nodes for a vote, and for judging a closed ballot
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rival {
    /// A member drawn at random for each room
    Average,
    /// A member of the highest level in the crowd
    Best,
}

/// The outcome of one match between a crowd and its rival.
#[derive(Default)]
struct MatchOutcome {
    score: MatchScore,
    ballots: u32,
    run_offs: u32,
}

pub fn run(study: CrowdArguments) -> Exit {
    if Game::new(study.game.clone())?.seats() != 2 {
        return Err(JobError::NotTwoPlayers.into());
    }
    for &size in &study.sizes {
        for &count in &study.counts {
            for &rival in &study.rivals {
                let MatchOutcome { score, ballots, run_offs } =
                    study.play_match(size, count, rival)?;
                let count = word(&count);
                let rival = word(&rival);
                let line = format!("{size} simulated, {count} count, against {rival} member");
                let run_offs = match run_offs {
                    0 => String::new(),
                    _ => format!(", run-offs after {run_offs} of {ballots} ballots"),
                };
                console::print(format_args!("{line}: {score}{run_offs}"))?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn word(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|it| it.get_name().into()).unwrap_or_default()
}

impl CrowdArguments {
    fn play_match(
        &self,
        size: u16,
        count: CountingMethod,
        rival: Rival,
    ) -> Result<MatchOutcome, Box<dyn Error>> {
        let mut outcome = MatchOutcome::default();
        let limits = Limits::nodes(self.nodes);
        for first in (0..self.games).step_by(self.room_games as usize) {
            // Every counting method gets the same voters.
            let mut random = Random::seed_from_u64(!self.seed ^ u64::from(first) << 32);
            let draws = (0..size).filter_map(|_| self.levels.choose(&mut random));
            let levels: Vec<_> = draws.copied().collect();
            let rival = match rival {
                Rival::Average => levels.first(),
                Rival::Best => levels.iter().max(),
            };
            let rival = *rival.ok_or("A crowd needs a member.")?;

            let mut room = SimulatedRoom::new(levels, self.habits, count, limits);
            for number in (first..self.games).take(self.room_games as usize) {
                // Both games of a pair, and every counting method, get the same opening.
                let mut random = Random::seed_from_u64(self.seed ^ u64::from(number / 2) << 32);
                let mut game = opening(&self.game, OPENING_MOVES, &mut random)?;
                let seat = Seat((number % 2) as u8);
                let mut random = Random::seed_from_u64(random.random::<u64>() ^ u64::from(number));
                while let Some(turn) = game.turn() {
                    let chosen = if turn == seat {
                        room.decide(&game, &mut random)?
                    } else {
                        ask::choose(&game, rival, &limits.start(), random.random())?
                    };
                    game.play_text(&chosen)?;
                }
                outcome.score.add(&game, seat);
            }
            outcome.ballots += room.ballots;
            outcome.run_offs += room.run_offs;
        }
        Ok(outcome)
    }
}
