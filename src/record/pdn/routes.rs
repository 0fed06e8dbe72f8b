//! Tells which route a capture took, when a file gives only its start and end.

use super::path::Path;
use crate::rules::Rules;
use crate::rules::checkers::{Move, Position};

/// Real games keep two readings open. The limit keeps a contrived one cheap.
const MAX_READINGS: usize = 64;

#[derive(Clone)]
struct RouteReading {
    position: Position,
    moves: Vec<Move>,
}

/// Follows every reading of `paths` from `position`, and gives the moves that are certain. They
/// stop short of a move that fits no reading, or of a capture that later moves leave open, so
/// playing the next path as written gives the error to report.
pub fn settle<'a>(position: Position, paths: impl Iterator<Item = &'a Path>) -> Vec<Move> {
    let mut readings = vec![RouteReading { position, moves: Vec::new() }];
    for path in paths {
        let options: Vec<_> = readings.iter().map(|it| path.candidates(&it.position)).collect();
        match options.iter().map(Vec::len).sum() {
            0 => return readings.swap_remove(0).moves,
            1..=MAX_READINGS => {}
            _ => break,
        }
        let mut next = Vec::<RouteReading>::new();
        for (reading, moves) in readings.into_iter().zip(options) {
            for (mut reading, legal) in std::iter::repeat_n(reading, moves.len()).zip(moves) {
                reading.position.play(legal);
                reading.moves.push(legal);
                // A king can go round a ring either way, to the same effect.
                if next.iter().all(|other| other.position != reading.position) {
                    next.push(reading);
                }
            }
        }
        readings = next;
        if readings.len() == 1 {
            break;
        }
    }
    let mut certain = readings.swap_remove(0).moves;
    for other in readings {
        certain.truncate(certain.iter().zip(other.moves).take_while(|(a, b)| *a == b).count());
    }
    certain
}
