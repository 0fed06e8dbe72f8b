//! Finds the legal move that each written move of a line means.

use super::movetext::{SourceText, WrittenMove};
use super::path::{self, Path, SquareNames};
use super::{LineError, remarks, routes};
use crate::i18n::tr;
use crate::record::ReadError;
use crate::rules::checkers::{BLACK, Position};
use crate::rules::{self, Move, Rules};

/// What a written move turned out to be.
#[derive(Clone, Copy)]
pub enum MoveRole {
    Move(Move),
    /// A further hop of the move before it.
    Hop,
    Remark,
}

/// Why a line cannot be played to its end.
pub struct BrokenLine {
    pub error: LineError,
    /// How many moves were played before that.
    pub legal_moves: usize,
}

pub fn roles(
    start: &rules::Position,
    moves: &[WrittenMove],
    names: SquareNames,
) -> Result<Vec<MoveRole>, BrokenLine> {
    let mut position = *start.checkers().expect("PDN is of checkers");
    let is_remark = remarks::find(position, moves, names)
        .map_err(|error| BrokenLine { error, legal_moves: 0 })?;
    let played = moves.iter().enumerate().filter(|&(index, _)| !is_remark[index]);
    let paths = path::whole_moves(played, names);

    // Each move that is played takes the place of its first hop.
    let role = |&is_remark: &bool| if is_remark { MoveRole::Remark } else { MoveRole::Hop };
    let mut roles = Vec::from_iter(is_remark.iter().map(role));
    let mut settled = Vec::new().into_iter();
    for (legal_moves, (index, path)) in paths.iter().enumerate() {
        let meant = settled.next().or_else(|| match path.candidates(&position)[..] {
            [] => None,
            [only] => Some(only),
            _ => {
                let rest = paths[legal_moves..].iter().map(|(_, path)| path);
                settled = routes::settle(position, rest).into_iter();
                settled.next()
            }
        });
        let Some(legal) = meant else {
            let error = refusal(moves[*index].written, path, position);
            return Err(BrokenLine { error, legal_moves });
        };
        roles[*index] = MoveRole::Move(Move::Checkers(legal));
        position.play(legal);
    }
    Ok(roles)
}

fn refusal(written: SourceText, path: &Path, position: Position) -> LineError {
    let side =
        if position.mover() == BLACK { tr!("files-mover-black") } else { tr!("files-mover-white") };
    let why = path.refusal(&position);
    let error = ReadError::bad_move(written.text, why, &rules::Position::Checkers(position), side);
    LineError { line: written.line, error }
}
