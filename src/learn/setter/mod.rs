//! Makes puzzles from the computer's own games. The same count gives the same file on any machine.

mod checkers;
mod dots;
mod tribe;

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{Branch, Goal, Puzzle, Scene};
use crate::ai::coach::{self, Idea};
use crate::ai::{Budget, KeptTable, Limits, Random, ask};
use crate::games::with_games;
use crate::rules::{Game, GameKind, Level, Move, Point, Position, Seat};

/// For one proof, or one move of a line.
const NODES: u64 = 600_000;
/// After so many games in a row with no new puzzle, a game is taken to have no more.
const PATIENCE: u32 = 500;
/// The most moves that a solver is asked for.
const MOST_ASKED: usize = 3;
/// A line that is played to the game's end has at most so many moves.
const LONGEST_ENDING: usize = 15;

/// What the making of puzzles needs to know of a game.
trait Setter {
    /// Its games take turns through these.
    fn setups(&self) -> &'static [&'static str];

    /// The most right moves that a puzzle may have.
    fn most_answers(&self) -> usize;

    /// Whether the engine can prove every move here, and a person could.
    fn is_provable(&self, position: &Position) -> bool;

    /// What each legal move gains in pieces, if a plain search leaves no doubt of it.
    fn gains(&self, _position: &Position) -> Option<Vec<i32>> {
        None
    }

    /// Themes that are too plain to make a puzzle.
    fn is_dull(&self, _theme: Idea) -> bool {
        false
    }

    /// The same for positions that are the same but for symmetry.
    fn shape(&self, position: &Position) -> Vec<(u8, Point)>;
}

macro_rules! setters {
    ($($Game:ident: $module:ident $title:literal),+) => {
        fn setter(kind: GameKind) -> &'static dyn Setter {
            match kind { $(GameKind::$Game => &$module::$Game),+ }
        }
    };
}

with_games!(setters);

/// The least of the eight ways to turn and mirror marks on a square grid of so many points a `side`.
fn least_turn(side: u8, marks: &[(u8, Point)]) -> Vec<(u8, Point)> {
    let turned = |way: u8| {
        let mirror = |at: u8, bit: u8| if way & bit == 0 { at } else { side - 1 - at };
        let mut all = Vec::from_iter(marks.iter().map(|&(mark, Point { column, row })| {
            let (column, row) = if way & 4 == 0 { (column, row) } else { (row, column) };
            (mark, Point::new(mirror(column, 1), mirror(row, 2)))
        }));
        all.sort();
        all
    };
    (0..8).map(turned).min().unwrap_or_default()
}

pub fn shape(game: &Game) -> Vec<(u8, Point)> {
    setter(game.kind()).shape(game.position())
}

/// Takes at most one from a game, on the rarest theme so far, and no more than half on any.
pub fn make(kind: GameKind, count: usize, mut report: impl FnMut(&Puzzle)) -> Vec<Puzzle> {
    let (mut puzzles, mut shapes, mut themes) = (Vec::new(), BTreeSet::new(), BTreeMap::new());
    let quota = count.div_ceil(2);
    for id in 0.. {
        if puzzles.len() == count || id > puzzles.last().map_or(0, |it: &Puzzle| it.id) + PATIENCE {
            break;
        }
        let random = &mut Random::seed_from_u64(id.into());
        let mut game = self_play(kind, id, random);
        let mut found = Vec::new();
        for moves in (0..game.cursor()).rev() {
            game.seek(moves);
            game.forget_undone();
            if !shapes.contains(&shape(&game)) {
                found.extend(set(id, &game, |theme| themes.get(&theme) < Some(&quota)));
            }
        }
        found.shuffle(random);
        if let Some(puzzle) = found.into_iter().min_by_key(|it| themes.get(&it.theme).copied()) {
            shapes.insert(shape(&puzzle.scene.game()));
            *themes.entry(puzzle.theme).or_default() += 1;
            report(&puzzle);
            puzzles.push(puzzle);
        }
    }
    grade(&mut puzzles);
    puzzles
}

/// Puts equally many at each difficulty, by how often the levels miss them, and then by their length.
fn grade(puzzles: &mut [Puzzle]) {
    let (count, grades) = (puzzles.len(), Puzzle::DIFFICULTIES.len());
    let mut by_ease = Vec::from_iter(puzzles);
    by_ease.sort_by_cached_key(|it| (count_misses(it), it.solutions[0].len()));
    for (rank, puzzle) in by_ease.into_iter().enumerate() {
        puzzle.difficulty += (rank * grades / count) as u8;
    }
}

/// Between two of one middling level, who play sensibly and still go wrong.
fn self_play(kind: GameKind, id: u32, random: &mut Random) -> Game {
    let setups = setter(kind).setups();
    let mut game = Scene(setups[id as usize % setups.len()].into(), String::new()).game();
    let level = *Level::ALL[2..7].choose(random).unwrap_or(&Level::BEST);
    while let Ok(text) = ask::choose(&game, level, &Limits::nodes(5000).start(), random.random())
        && game.play_text(&text).is_ok()
    {}
    game
}

fn budget() -> Budget<'static> {
    Limits::asked(None, Some(NODES), 1).start().keeping(&KeptTable::default())
}

/// The best moves and their worth, which is their result from -1 to 1, or their gain in pieces.
/// `None` unless it is certain, and every other move clearly does worse.
fn best_moves(game: &Game, is_material: bool) -> Option<(Vec<Move>, i32)> {
    let legal = game.legal_moves();
    let worths = if is_material {
        setter(game.kind()).gains(game.position())?
    } else {
        let candidates = Vec::from_iter(legal.iter().map(Move::to_string));
        let judgement = ask::judge(game, &candidates, &budget()).ok().filter(|it| it.exact)?;
        judgement.candidates.iter().map(|it| (it.chance * 2.0) as i32 - 1).collect()
    };
    let top = *worths.iter().max()?;
    // A move that gains less may still gain enough.
    let is_clear = worths.iter().all(|&it| it == top || it <= 0);
    is_clear.then(|| {
        (legal.into_iter().zip(worths).filter(|it| it.1 == top).map(|it| it.0).collect(), top)
    })
}

fn set(id: u32, game: &Game, is_wanted: impl Fn(Idea) -> bool) -> Option<Puzzle> {
    let setter = setter(game.kind());
    let is_material = !setter.is_provable(game.position());
    // Taking what is already on offer is no puzzle.
    if is_material
        && game
            .legal_moves()
            .into_iter()
            .any(|it| game.position().after(it).scores() != game.scores())
    {
        return None;
    }
    let (answers, top) = best_moves(game, is_material)?;
    let goal = match (is_material, top) {
        (true, 1..) => Goal::Material,
        (false, 1) => Goal::Win,
        (false, 0) => Goal::Draw,
        _ => return None,
    };
    if answers.len() > setter.most_answers() || 3 * answers.len() > game.legal_moves().len() {
        return None;
    }
    let theme = ask::explain(game, answers[0], goal.result(), &budget()).ok()?.reason.idea?;
    if setter.is_dull(theme) || !is_wanted(theme) || is_material && !engine_agrees(game, &answers) {
        return None;
    }
    let solutions = answers.iter().map(|&it| solutions(game, it, goal, MOST_ASKED));
    let solutions = solutions.collect::<Option<Vec<_>>>()?.concat();
    let branches = Vec::from_iter(solutions.iter().flat_map(|it| Branch::read(game, it)));
    if is_material && !branches.iter().all(|it| ends_ahead(game, it)) {
        return None;
    }
    let told = coach::advise(game.position(), &branches.first()?.moves, goal.result()).reason.idea;
    let difficulty = *Puzzle::DIFFICULTIES.start();
    (told == Some(theme)).then(|| Puzzle {
        id,
        scene: Scene::of(game),
        goal,
        theme,
        difficulty,
        solutions,
    })
}

/// Whether the solver has taken more by the branch's end. The coach's line may stop short of that.
fn ends_ahead(game: &Game, branch: &Branch) -> bool {
    let (start, solver) = (game.position(), game.position().mover());
    let end = branch.moves.iter().fold(*start, |position, &played| position.after(played));
    let gain = |seat: Seat| end.scores()[seat.index()] - start.scores()[seat.index()];
    gain(solver) > gain(solver.opponent())
}

/// Whether a long search also puts every other move well below the answers.
fn engine_agrees(game: &Game, answers: &[Move]) -> bool {
    let legal = game.legal_moves();
    let candidates = Vec::from_iter(legal.iter().map(Move::to_string));
    ask::judge(game, &candidates, &budget()).is_ok_and(|judgement| {
        let mut values = legal.iter().zip(&judgement.candidates);
        values.all(
            |(it, value)| {
                if answers.contains(it) { value.quality > 0.7 } else { value.quality < 0.25 }
            },
        )
    })
}

/// The scripts that begin with a right move. The solver is asked again while few moves are right.
fn solutions(game: &Game, answer: Move, goal: Goal, asks: usize) -> Option<Vec<String>> {
    let line = point_of(game, answer, goal)?;
    let mut next = game.clone();
    line.iter().take(2).for_each(|text| _ = next.play_text(text));
    let may_ask =
        asks > 1 && line.len() > 2 && !game.kind().has_long_turns() && next.turn() == game.turn();
    let follow_ups = may_ask.then(|| best_moves(&next, goal == Goal::Material)).flatten();
    let follow_ups =
        follow_ups.filter(|(answers, _)| answers.len() <= 2).and_then(|(answers, _)| {
            answers
                .into_iter()
                .map(|it| solutions(&next, it, goal, asks - 1))
                .collect::<Option<Vec<_>>>()
        });
    Some(match follow_ups {
        Some(rests) => {
            rests.concat().iter().map(|rest| format!("{} {} {rest}", line[0], line[1])).collect()
        }
        None => vec![Branch::script_for(&line).trim_end_matches([' ', ';']).into()],
    })
}

/// A right move, and best play until its point is clear. Where every move is a turn, a result is
/// clear only at the end.
fn point_of(game: &Game, answer: Move, goal: Goal) -> Option<Vec<String>> {
    let budget = budget();
    if goal == Goal::Material || game.kind().has_long_turns() {
        return Some(ask::explain(game, answer, goal.result(), &budget).ok()?.reason.line);
    }
    let (mut game, mut line) = (game.clone(), vec![answer.to_string()]);
    while game.play_text(line.last()?).is_ok() && game.turn().is_some() {
        line.push(
            ask::solve(&game, &budget)
                .ok()?
                .filter(|it| it.exact && line.len() < LONGEST_ENDING)?
                .best,
        );
    }
    Some(line)
}

/// In four tries by each of the levels from 1 to 4.
fn count_misses(puzzle: &Puzzle) -> usize {
    let (game, answers) = (puzzle.scene.game(), puzzle.answers());
    let tries = Level::ALL[..7].iter().flat_map(|&level| (0..4).map(move |seed| (level, seed)));
    let chosen = tries
        .flat_map(|(level, seed)| ask::choose(&game, level, &Limits::nodes(30_000).start(), seed));
    chosen.filter(|it| !answers.contains(&it.as_str())).count()
}
