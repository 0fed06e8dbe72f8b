//! `quadrille arena`: a match between two levels, or programs that speak the engine protocol.

mod opening;
mod pairs;
mod player;
mod program;
mod score;

use std::process::ExitCode;
use std::time::Duration;

use rand::{RngExt, SeedableRng};

use super::Exit;
use crate::ai::Random;
use crate::console::{self, OutputError};
use crate::rules::{Game, Seat, Setup};
pub use opening::opening;
use pairs::{PairScores, SequentialTest, TestVerdict};
use player::Contestant;
pub use score::MatchScore;
use score::SeatResult;

const USUAL_GAMES: u32 = 100;

#[derive(clap::Args)]
#[command(after_help = "\
A player is a level, `beginner`, or options for `go` followed by a program and its arguments:
  quadrille arena 4 3 --game \"dots size=8x8\"
  quadrille arena 5 \"ms=500 python3 'my bot.py'\" --game \"checkers rules=english\" --ms 100")]
pub struct ArenaArguments {
    /// The player whose score is reported
    first: String,
    /// Its opponent
    second: String,
    /// The game and its options, as after the engine's `new`
    #[arg(long, default_value = "dots")]
    game: Setup,
    /// How many games. Each opening is played twice, with the sides swapped [default: 100, or
    /// with --sprt as many as it takes]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Stop once the first player is shown to be LOWER or UPPER Elo points stronger, as in 0,10
    #[arg(long, value_name = "LOWER,UPPER", allow_hyphen_values = true)]
    sprt: Option<SequentialTest>,
    /// Milliseconds a move [default: 100, unless nodes are given]
    #[arg(long)]
    ms: Option<u64>,
    /// Nodes a move. With a seed and one thread, the match then repeats
    #[arg(long)]
    nodes: Option<u64>,
    /// Threads for each player
    #[arg(long, default_value_t = 1)]
    threads: u16,
    /// Random moves at the start of each game
    #[arg(long, default_value_t = 4)]
    opening: u16,
    /// Seeds the openings and the players [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Seconds beyond its time that a program may take to reply
    #[arg(long, default_value_t = 30)]
    patience: u32,
    /// Print each game's moves
    #[arg(long)]
    moves: bool,
}

pub fn run(arguments: ArenaArguments) -> Exit {
    if Game::new(arguments.game.clone())?.seats() != 2 {
        return Err("The arena needs a game of two players.".into());
    }
    let limits = [
        ("ms", arguments.ms),
        ("nodes", arguments.nodes),
        ("threads", Some(arguments.threads.into())),
    ];
    let limits: Vec<_> =
        limits.iter().filter_map(|&(key, value)| Some(format!("{key}={}", value?))).collect();
    let patience = Duration::from_secs(arguments.patience.into());
    let enter = |description| Contestant::new(description, &limits, patience);
    let mut players = [enter(&arguments.first)?, enter(&arguments.second)?];

    let seed = arguments.seed.unwrap_or_else(rand::random);
    let mut random = Random::seed_from_u64(seed);
    console::print(format_args!(
        "{} against {}: {}, seed {seed}",
        players[0], players[1], arguments.game
    ))?;
    let mut score = MatchScore::default();
    let mut pairs = PairScores::default();
    let games =
        arguments.games.unwrap_or(if arguments.sprt.is_some() { u32::MAX } else { USUAL_GAMES });
    for pair in 0..games.div_ceil(2) {
        let start = opening(&arguments.game, arguments.opening.into(), &mut random)?;
        let mut results = Vec::new();
        for (number, seat) in (2 * pair + 1..=games).zip(Seat::all(2)) {
            let mut game = start.clone();
            play(&mut game, &mut players, seat, &mut random)
                .map_err(|error| format!("Game {number}, move {}: {error}", game.cursor() + 1))?;
            let result = score.add(&game, seat);
            print_game(number, &game, seat, result, arguments.moves)?;
            results.push(result);
        }
        // An odd number of games leaves the last without its pair.
        if let [first, second] = results[..] {
            pairs.add(first.half_points() + second.half_points());
        }
        if arguments.sprt.is_some_and(|test| test.verdict(pairs) != TestVerdict::Undecided) {
            break;
        }
    }
    for player in &players {
        console::print(format_args!(
            "{player} took {:.1} ms a move",
            player.mean_time().as_secs_f64() * 1e3
        ))?;
    }
    if !pairs.is_empty() {
        console::print(format_args!("Pairs with 0 to 4 half points: {pairs}"))?;
    }
    if let Some(test) = arguments.sprt {
        console::print(test.report(pairs))?;
    }
    console::print(format_args!("{}: {score}", players[0]))?;
    Ok(ExitCode::SUCCESS)
}

fn print_game(
    number: u32,
    game: &Game,
    seat: Seat,
    result: SeatResult,
    with_moves: bool,
) -> Result<(), OutputError> {
    let [own, other] = [seat, seat.opponent()].map(|seat| game.scores()[seat.index()]);
    let word = result.word();
    console::print(format_args!("Game {number}: {word} from seat {}, {own} to {other}", seat.0))?;
    if with_moves {
        let moves = Vec::from_iter(game.moves().map(|played| played.to_string()));
        console::print(format_args!("  {}", moves.join(" ")))?;
    }
    Ok(())
}

/// Plays a game to its end, with the first player on `seat`.
fn play(
    game: &mut Game,
    players: &mut [Contestant; 2],
    seat: Seat,
    random: &mut Random,
) -> Result<(), String> {
    for player in players.iter_mut() {
        player.begin(game)?;
    }
    while let Some(turn) = game.turn() {
        players[usize::from(turn != seat)].make_move(game, random.random())?;
    }
    Ok(())
}
