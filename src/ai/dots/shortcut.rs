//! The moves that need no search.

use std::ops::ControlFlow;

use rand::seq::IndexedRandom;

use super::offer::{captures, safe_lines};
use super::prospect::{MoveChoice, choices};
use crate::ai::Random;
use crate::rules::dots::{Line, Position};

/// Breaks with a forced move, or with any safe line while there are more than `opening_lines`.
/// Otherwise continues with the moves to search.
pub fn shortcut(
    position: &Position,
    opening_lines: usize,
    random: &mut Random,
) -> ControlFlow<Line, Vec<MoveChoice>> {
    let safe = safe_lines(position);
    if safe.len() > opening_lines
        && captures(position).next().is_none()
        && let Some(&line) = safe.choose(random)
    {
        return ControlFlow::Break(line);
    }
    let choices = choices(position, random);
    match &choices[..] {
        [forced] => ControlFlow::Break(forced.line),
        _ => ControlFlow::Continue(choices),
    }
}
