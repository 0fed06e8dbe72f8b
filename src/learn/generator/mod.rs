//! Makes puzzles from the computer's own games. The same engine and count give the same file on any
//! machine.

mod checkers;
mod dots;
mod shots;
mod tribe;

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

pub use shots::asking_for_forced_moves;

use super::{Branch, Goal, Puzzle, Scene};
use crate::ai::coach::{self, Idea};
use crate::ai::{Budget, KeptTable, Limits, Random, ask};
use crate::games::with_games;
use crate::rules::{Game, GameKind, Level, Move, Point, Position, Seat, Variant};

/// One proof, or one move of a line, may take this many nodes.
const NODES: u64 = 600_000;
/// After this many games in a row with no new puzzle, the search for more is given up.
const PATIENCE: u32 = 500;
/// A solver is asked for at most this many moves.
const MOST_ASKED: usize = 3;
/// A line that is played to the game's end has at most this many moves.
const LONGEST_ENDING: usize = 15;

/// What the making of puzzles needs to know of a game.
trait PuzzleGenerator {
    /// Gives the set-ups that the self-played games take turns through.
    fn setups(&self) -> &'static [&'static str];

    /// Gives the most right moves that a puzzle may have.
    fn most_answers(&self) -> usize;

    /// Whether the engine can prove every move here, and a person could.
    fn is_provable(&self, position: &Position) -> bool;

    /// Finds what each legal move gains in pieces, if a plain search leaves no doubt of it.
    fn gains(&self, _position: &Position) -> Option<Vec<i32>> {
        None
    }

    /// Whether the solver is the better off for a line that has taken more pieces than it has given.
    fn is_real_gain(&self, _start: &Position, _end: &Position) -> bool {
        true
    }

    /// Whether a theme is too plain to make a puzzle.
    fn is_dull(&self, _theme: Idea) -> bool {
        false
    }

    /// Describes a position, so that positions which differ only by symmetry have the same shape.
    fn shape(&self, position: &Position) -> Vec<(u8, Point)>;
}

macro_rules! generators {
    ($($Game:ident: $module:ident $title:literal),+) => {
        fn generator(kind: GameKind) -> &'static dyn PuzzleGenerator {
            match kind { $(GameKind::$Game => &$module::Generator),+ }
        }
    };
}

with_games!(generators);

/// Returns the least of the eight ways to turn and mirror marks on a square grid of `side` points
/// each way.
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
    generator(game.kind()).shape(game.position())
}

pub fn make(variant: Variant, count: usize, report: impl FnMut(&Puzzle)) -> Vec<Puzzle> {
    let Some(rules) = variant.rules else {
        return graded(find_varied(variant.kind, count, report));
    };
    let mut puzzles = graded(shots::find(rules, count, report));
    for puzzle in &mut puzzles {
        let start = puzzle.scene.game();
        for script in &mut puzzle.solutions {
            *script = asking_for_forced_moves(&start, script);
        }
    }
    puzzles
}

/// Takes at most one puzzle from a game, on the rarest theme so far, and no more than half on any
/// theme.
fn find_varied(kind: GameKind, count: usize, mut report: impl FnMut(&Puzzle)) -> Vec<Puzzle> {
    let setups = generator(kind).setups();
    let mut puzzles = Vec::new();
    let mut shapes = BTreeSet::new();
    let mut themes = BTreeMap::new();
    let quota = count.div_ceil(2);
    for id in 0.. {
        if puzzles.len() == count || id > puzzles.last().map_or(0, |it: &Puzzle| it.id) + PATIENCE {
            break;
        }
        let random = &mut Random::seed_from_u64(id.into());
        let mut game = self_play(setups[id as usize % setups.len()], random);
        let mut found = Vec::new();
        for moves in (0..game.cursor()).rev() {
            game.seek(moves);
            game.forget_undone();
            if !shapes.contains(&shape(&game)) {
                let is_wanted = |theme| themes.get(&theme) < Some(&quota);
                if let Some(puzzle) = puzzle_at(id, &game, is_wanted) {
                    found.push(puzzle);
                }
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
    puzzles
}

/// Puts equally many at each difficulty, by how often the levels miss them, and then by their length.
fn graded(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let count = puzzles.len();
    let grades = Puzzle::DIFFICULTIES.len();
    let mut by_ease = Vec::from_iter(&mut puzzles);
    by_ease.sort_by_cached_key(|it| (count_misses(it), it.solutions[0].len()));
    for (rank, puzzle) in by_ease.into_iter().enumerate() {
        puzzle.difficulty += (rank * grades / count) as u8;
    }
    puzzles
}

/// Plays a game between two players of one middling level, who play sensibly and still go wrong.
fn self_play(setup: &str, random: &mut Random) -> Game {
    let mut game = Scene(setup.into(), String::new()).game();
    let level = *Level::ALL[2..7].choose(random).unwrap_or(&Level::BEST);
    while let Ok(text) = ask::choose(&game, level, &Limits::nodes(5000).start(), random.random()) {
        if game.play_text(&text).is_err() {
            break;
        }
    }
    game
}

fn budget() -> Budget<'static> {
    Limits::asked(None, Some(NODES), 1).start().keeping(&KeptTable::default())
}

/// Finds the best moves and their worth, which is their result from -1 to 1, or their gain in
/// pieces. Gives `None` unless that is certain, and every other move clearly does worse.
fn best_moves(game: &Game, is_material: bool) -> Option<(Vec<Move>, i32)> {
    let legal = game.legal_moves();
    let worths = if is_material {
        generator(game.kind()).gains(game.position())?
    } else {
        let candidates = Vec::from_iter(legal.iter().map(Move::to_string));
        let judgement = ask::judge(game, &candidates, &budget()).ok().filter(|it| it.exact)?;
        judgement.candidates.iter().map(|it| (it.chance * 2.0) as i32 - 1).collect()
    };
    let top = *worths.iter().max()?;
    // A move that gains less may still gain enough.
    let is_clear = worths.iter().all(|&it| it == top || it <= 0);
    if !is_clear {
        return None;
    }
    let best = legal.into_iter().zip(worths).filter(|&(_, worth)| worth == top);
    Some((best.map(|(legal, _)| legal).collect(), top))
}

/// Makes a puzzle of the game's position, if it has a clear answer on a theme that `is_wanted`.
fn puzzle_at(id: u32, game: &Game, is_wanted: impl Fn(Idea) -> bool) -> Option<Puzzle> {
    let generator = generator(game.kind());
    let is_material = !generator.is_provable(game.position());
    // Taking what is already on offer is no puzzle.
    let scores = |legal| game.position().after(legal).scores() != game.scores();
    if is_material && game.legal_moves().into_iter().any(scores) {
        return None;
    }
    let (answers, top) = best_moves(game, is_material)?;
    let goal = match (is_material, top) {
        (true, 1..) => Goal::Material,
        (false, 1) => Goal::Win,
        (false, 0) => Goal::Draw,
        _ => return None,
    };
    if answers.len() > generator.most_answers() || 3 * answers.len() > game.legal_moves().len() {
        return None;
    }
    let theme = ask::explain(game, answers[0], goal.result(), &budget()).ok()?.reason.idea?;
    if generator.is_dull(theme)
        || !is_wanted(theme)
        || is_material && !engine_agrees(game, &answers)
    {
        return None;
    }
    let solutions = answers.iter().map(|&it| solutions(game, it, goal, MOST_ASKED));
    let solutions = solutions.collect::<Option<Vec<_>>>()?.concat();
    let branches = Vec::from_iter(solutions.iter().flat_map(|it| Branch::read(game, it)));
    if is_material && !branches.iter().all(|it| ends_ahead(game, it)) {
        return None;
    }
    let told = coach::advise(game.position(), &branches.first()?.moves, goal.result()).reason.idea;
    if told != Some(theme) {
        return None;
    }
    let difficulty = *Puzzle::DIFFICULTIES.start();
    Some(Puzzle { id, scene: Scene::of(game), goal, theme, difficulty, solutions })
}

/// Whether the solver has taken more by the branch's end. The coach's line may stop short of that.
fn ends_ahead(game: &Game, branch: &Branch) -> bool {
    let start = game.position();
    let solver = game.position().mover();
    let end = branch.moves.iter().fold(*start, |position, &played| position.after(played));
    let gain = |seat: Seat| end.scores()[seat.index()] - start.scores()[seat.index()];
    gain(solver) > gain(solver.opponent()) && generator(game.kind()).is_real_gain(start, &end)
}

/// Whether a long search also puts every other move well below the answers.
fn engine_agrees(game: &Game, answers: &[Move]) -> bool {
    let legal = game.legal_moves();
    let candidates = Vec::from_iter(legal.iter().map(Move::to_string));
    ask::judge(game, &candidates, &budget()).is_ok_and(|judgement| {
        legal.iter().zip(&judgement.candidates).all(|(candidate, value)| {
            if answers.contains(candidate) { value.quality > 0.7 } else { value.quality < 0.25 }
        })
    })
}

/// Makes the scripts that begin with a right move. The solver is asked again while few moves are
/// right.
fn solutions(game: &Game, answer: Move, goal: Goal, asks: usize) -> Option<Vec<String>> {
    let line = point_of(game, answer, goal)?;
    if asks > 1
        && line.len() > 2
        && !game.kind().has_long_turns()
        && let Some(rests) = follow_ups(game, &line[..2], goal, asks - 1)
    {
        return Some(rests.iter().map(|rest| format!("{} {} {rest}", line[0], line[1])).collect());
    }
    Some(vec![Branch::script_for(&line).trim_end_matches([' ', ';']).into()])
}

/// Makes the scripts that go on after a move and its reply, if the solver can be asked again there.
fn follow_ups(game: &Game, played: &[String], goal: Goal, asks: usize) -> Option<Vec<String>> {
    let mut next = game.clone();
    for text in played {
        next.play_text(text).ok()?;
    }
    if next.turn() != game.turn() {
        return None;
    }
    let (answers, _) = best_moves(&next, goal == Goal::Material)?;
    if answers.len() > 2 {
        return None;
    }
    let mut scripts = Vec::new();
    for answer in answers {
        scripts.extend(solutions(&next, answer, goal, asks)?);
    }
    Some(scripts)
}

/// Returns a right move, and best play until its point is clear. Where every move is a turn, a
/// result is clear only at the end.
fn point_of(game: &Game, answer: Move, goal: Goal) -> Option<Vec<String>> {
    let budget = budget();
    if goal == Goal::Material || game.kind().has_long_turns() {
        return Some(ask::explain(game, answer, goal.result(), &budget).ok()?.reason.line);
    }
    let mut game = game.clone();
    let mut line = vec![answer.to_string()];
    while game.play_text(line.last()?).is_ok() && game.turn().is_some() {
        let solution = ask::solve(&game, &budget).ok()??;
        if !solution.exact || line.len() >= LONGEST_ENDING {
            return None;
        }
        line.push(solution.best);
    }
    Some(line)
}

/// Counts the wrong moves in four tries by each of the levels from 1 to 4.
fn count_misses(puzzle: &Puzzle) -> usize {
    let game = puzzle.scene.game();
    let answers = puzzle.answers();
    let tries = Level::ALL[..7].iter().flat_map(|&level| (0..4).map(move |seed| (level, seed)));
    let chosen = tries
        .flat_map(|(level, seed)| ask::choose(&game, level, &Limits::nodes(30_000).start(), seed));
    chosen.filter(|it| !answers.contains(&it.as_str())).count()
}
