//! Puts a question to the engine of whichever game is being played, in notation.

use std::cmp::Ordering;
use std::time::Duration;

use rand::SeedableRng;

use super::coach::{self, Advice, Coach, Continuation, Scrutiny, Verdict};
use super::{Analyser, Analysis, Budget, Engine, JobError, Judgement, Limits, MoveValue, Random};
use super::{Solution, Value, Variation, unless_forced};
use crate::excerpt::quote;
use crate::games::with_games;
use crate::i18n::{Phrase, tr};
use crate::rules::{Game, Level, Move, Position, Rules};

/// How many earlier positions an engine is given. No rule looks as far back, and without a limit
/// the time to review a game would grow with the square of its length.
const HISTORY: usize = 256;

/// Evaluates `$answer` with the game's own type of position, and the positions before it.
macro_rules! with_engine {
    ($game:expr, |$position:ident, $earlier:pat_param| $answer:expr) => {
        with_games!(with_engine, $game, $position, $earlier, $answer)
    };
    (
        $game:expr, $position:ident, $earlier:pat_param, $answer:expr;
        $($Game:ident: $module:ident $title:literal),+
    ) => {
        match $game.position() {
            // A draw by repetition is not refused, since the players of a recorded game may have
            // gone on.
            ended if ended.outcome().is_some() => Err(JobError::GameOver),
            $(Position::$Game($position) => {
                let $earlier = earlier($game, Position::$module);
                $answer
            })+
        }
    };
}

fn earlier<E: Engine>(game: &Game, own: fn(&Position) -> Option<&E>) -> Vec<E> {
    let oldest = game.cursor().saturating_sub(HISTORY);
    (oldest..game.cursor()).filter_map(|moves| own(game.position_at(moves))).copied().collect()
}

/// Returns the move that the computer makes at `level`.
pub fn choose(game: &Game, level: Level, budget: &Budget, seed: u64) -> Result<String, JobError> {
    with_engine!(game, |position, earlier| {
        let search = || position.choose(&earlier, level, budget, &mut Random::seed_from_u64(seed));
        Ok(unless_forced(position, search).to_string())
    })
}

/// Finds a good move, and a reason for it.
pub fn hint(game: &Game, budget: &Budget) -> Result<Advice, JobError> {
    with_engine!(game, |position, earlier| Ok(hint_in(position, &earlier, budget)))
}

/// Explains a move that is known to be good. For `proven`, see [`Continuation::proven`].
pub fn explain(
    game: &Game,
    good: Move,
    proven: Option<Ordering>,
    budget: &Budget,
) -> Result<Advice, JobError> {
    with_engine!(game, |position, earlier| {
        let own = read_line(*position, &good.to_string())?[0];
        Ok(position.merit(&Continuation::after(position, &earlier, own, proven, budget)))
    })
}

/// Judges a move that is legal at the game's cursor.
pub fn examine(
    game: &Game,
    played: Move,
    care: Scrutiny,
    budget: &Budget,
) -> Result<Verdict, JobError> {
    if game.seats() != 2 {
        return Err(JobError::NotTwoPlayers);
    }
    with_engine!(game, |position, earlier| {
        let own = read_line(*position, &played.to_string())?[0];
        Ok(coach::examine(position, &earlier, own, care, budget))
    })
}

/// Finds the result under best play, or gives `None` if the game has no solver.
pub fn solve(game: &Game, budget: &Budget) -> Result<Option<Solution<String>>, JobError> {
    with_engine!(game, |position, earlier| {
        Ok(position.solve(&earlier, budget).map(|Solution { best, result, margin, exact }| {
            Solution { best: best.to_string(), result, margin, exact }
        }))
    })
}

pub fn judge(game: &Game, candidates: &[String], budget: &Budget) -> Result<Judgement, JobError> {
    if game.seats() != 2 {
        return Err(JobError::NotTwoPlayers);
    }
    with_engine!(game, |position, earlier| judge_in(position, &earlier, candidates, budget))
}

/// Begins an analysis. Each call of the analyser takes only a moment of its budget, so that the
/// caller can report or stop.
pub fn analyser(game: &Game, lines: usize, budget: &Budget) -> Result<Analyser<String>, JobError> {
    if game.seats() != 2 {
        return Err(JobError::NotTwoPlayers);
    }
    with_engine!(game, |position, earlier| {
        Ok(in_notation(game.clone(), position.analyser(&earlier, lines.max(1), budget)))
    })
}

fn in_notation<M: ToString + 'static>(game: Game, mut analyser: Analyser<M>) -> Analyser<String> {
    const MOMENT: Duration = Duration::from_millis(100);
    Box::new(move |budget| {
        let mut analysis = analyser(&budget.slice(MOMENT));
        let mut nodes = 1000;
        // Even a spent budget gets the shallowest answer.
        while analysis.lines.is_empty() {
            nodes *= 2;
            analysis = analyser(&Limits::nodes(nodes).start());
        }
        let Analysis { depth, lines, is_final } = analysis;
        let lines = lines.into_iter().map(|line| write_line(&game, line)).collect();
        Analysis { depth, lines, is_final }
    })
}

/// Writes a line in notation. It ends at a draw by repetition, which an engine's line may run past.
fn write_line<M: ToString>(game: &Game, line: Variation<M>) -> Variation<String> {
    let mut game = game.clone();
    let mut texts = line.moves.iter().map(M::to_string);
    let mut moves = Vec::new();
    if let Some(first) = texts.next()
        && game.play_past_draw(&first).is_ok()
    {
        moves.push(first);
    }
    moves.extend(texts.take_while(|text| game.play_text(text).is_ok()));
    Variation { moves, value: line.value, exact: line.exact, ends_in: line.ends_in }
}

fn hint_in<C: Coach>(position: &C, earlier: &[C], budget: &Budget) -> Advice {
    let advise = || position.advise(earlier, &budget.portion(0.7), &mut Random::seed_from_u64(0));
    let good = unless_forced(position, advise);
    let appraise = || position.appraise(earlier, &[vec![good]], &budget.portion(0.5));
    let appraisal = (position.scores().len() == 2).then(appraise);
    let proven = appraisal.as_ref().filter(|it| it.exact).and_then(|it| it.values[0].result());
    let lead = appraisal.map(|it| it.values[0].lead);
    position.merit(&Continuation {
        lead,
        ..Continuation::after(position, earlier, good, proven, budget)
    })
}

fn judge_in<E: Engine>(
    position: &E,
    earlier: &[E],
    candidates: &[String],
    budget: &Budget,
) -> Result<Judgement, JobError> {
    let lines = candidates.iter().map(|text| read_line(*position, text));
    let appraisal = position.appraise(earlier, &lines.collect::<Result<Vec<_>, _>>()?, budget);
    let best = appraisal.best_value;
    let beside_best = |value: &Value| MoveValue {
        chance: value.at_most(best).chance,
        quality: value.quality(best, E::MISTAKE),
    };
    Ok(Judgement {
        best: appraisal.best.to_string(),
        chance: best.chance,
        candidates: appraisal.values.iter().map(beside_best).collect(),
        exact: appraisal.exact,
    })
}

/// Reads one or more moves in a row by the mover.
fn read_line<R: Rules>(mut position: R, text: &str) -> Result<Vec<R::Move>, JobError> {
    let invalid = |reason: Phrase| {
        JobError::Invalid(tr!("coach-job-bad-move", text = quote(text), reason = reason))
    };
    let seat = position.mover();
    let mut line = Vec::new();
    for word in text.split_whitespace() {
        if position.mover() != seat || position.outcome().is_some() {
            return Err(invalid(tr!("coach-job-turn-ended")));
        }
        let attempt = position.read_attempt(word).map_err(|error| invalid(error.phrase()))?;
        let legal = position.check(&attempt).map_err(|error| invalid(error.phrase()))?;
        position.play(legal);
        line.push(legal);
    }
    if line.is_empty() { Err(invalid(tr!("coach-job-empty-candidate"))) } else { Ok(line) }
}
