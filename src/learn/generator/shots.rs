//! Finds the puzzles of a variant of checkers. Each wins pieces, and most are shots.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rand::SeedableRng;

use super::checkers::quick_gain;
use super::{PATIENCE, puzzle_at, self_play, shape};
use crate::ai::Random;
use crate::ai::coach::Idea;
use crate::learn::{Branch, Puzzle, Scene};
use crate::rules::checkers::{Options, RuleSet};
use crate::rules::{Game, Setup};

/// Each rule set has this many seeds to itself, since a puzzle's id is its seed.
const SEEDS: u32 = 100_000;
/// At most one puzzle in so many is not a shot.
const OTHER_THEMES_ONE_IN: usize = 8;
/// With fewer pieces, a gain is often no win.
const FEWEST_PIECES: u32 = 9;

/// Takes at most one puzzle from a game, which is its longest shot.
pub fn find(rules: RuleSet, count: usize, mut report: impl FnMut(&Puzzle)) -> Vec<Puzzle> {
    let setup = Setup::Checkers(Options::under(rules)).to_string();
    let first_id = SEEDS * rules as u32;
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut shapes = BTreeSet::new();
    for id in first_id..first_id + SEEDS {
        if puzzles.len() == count || id > puzzles.last().map_or(first_id, |it| it.id) + PATIENCE {
            break;
        }
        let others = puzzles.iter().filter(|puzzle| puzzle.theme != Idea::Shot).count();
        let is_wanted = |theme| theme == Idea::Shot || others < puzzles.len() / OTHER_THEMES_ONE_IN;
        let game = self_play(&setup, &mut Random::seed_from_u64(id.into()));
        let mut scenes = promising_scenes(&game);
        scenes.retain(|scene| !shapes.contains(&shape(scene)));
        if let Some(puzzle) = scenes.iter().find_map(|scene| puzzle_at(id, scene, is_wanted)) {
            shapes.insert(shape(&puzzle.scene.game()));
            report(&puzzle);
            puzzles.push(puzzle);
        }
    }
    puzzles
}

/// Lists a game's positions in which a short search finds a gain. Those where it takes the most
/// moves to show come first.
fn promising_scenes(game: &Game) -> Vec<Game> {
    let mut found = Vec::new();
    for (index, ply) in game.line().iter().enumerate() {
        let Some(position) = ply.after.checkers() else { continue };
        if position.board().count() >= FEWEST_PIECES
            && !position.must_capture()
            && let Some(depth) = quick_gain(position)
        {
            // A set position is shorter to write than the moves that led to it. The opponent's last
            // move stays, so that the board shows it.
            let before = game.position_at(index).as_start();
            found.push((depth, Scene(before.to_string(), ply.played.to_string()).game()));
        }
    }
    found.sort_by_key(|&(depth, _)| Reverse(depth));
    found.into_iter().map(|(_, scene)| scene).collect()
}

/// Rewrites a script so that the solver goes on playing for as long as they have only one legal move.
/// They then make the capture that their shot was for, and do not just watch it.
pub fn asking_for_forced_moves(start: &Game, script: &str) -> String {
    let Some(Branch { moves, mut asked }) = Branch::read(start, script).pop() else {
        return script.into();
    };
    let mut position = *start.position();
    for (index, &played) in moves.iter().enumerate() {
        if index == asked + 1 && position.legal_moves().len() == 1 {
            asked = index + 1;
        }
        position = position.after(played);
    }
    let mut words = Vec::from_iter(moves.iter().map(ToString::to_string));
    if asked < words.len() {
        words.insert(asked, ";".into());
    }
    words.join(" ")
}
