//! Works out how a game starts, where its file leaves that open: who moves first, which way its
//! letter coordinates run, and whether its FEN has the colours the wrong way round.

use super::LineError;
use super::movetext::{WrittenLine, WrittenMove};
use super::path::{self, LetterLayout};
use crate::i18n::tr;
use crate::record::ReadError;
use crate::record::error::quote;
use crate::rules::checkers::{BLACK, Board, Fen, Options, RuleSet, WHITE};
use crate::rules::{Game, Seat, Setup};

/// So many of the first moves are tried from each start.
const MOVES_TRIED: usize = 12;

pub struct Start {
    pub game: Game,
    pub layout: LetterLayout,
    /// The side whose points come first in a result such as `1-0`.
    pub first_in_result: Seat,
    /// The colours of the file's FEN were exchanged.
    is_swapped: bool,
}

/// How well the first moves fit a start. Greater is better.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Fit {
    /// There are moves, and all that were tried are legal.
    is_whole: bool,
    legal_moves: usize,
    /// The first move at least begins on a piece that can move. If no start fits, such a one gives
    /// the most telling error.
    has_mover: bool,
}

/// The start from which most of the moves are legal, and of those the likeliest. `first_colour` is
/// the colour that the tags name first.
pub fn find(line: &WrittenLine, first_colour: Option<Seat>) -> Result<Start, LineError> {
    let place = |error| LineError { line: line.fen.map_or(0, |fen| fen.line), error };
    let has_letters = line.moves.iter().any(|it| path::has_letters(it.written.text));
    let mut starts = match line.fen {
        Some(fen) => from_fen(fen.text).map_err(place)?,
        None => from_opening(has_letters && first_colour == Some(WHITE)),
    };
    let mut best = 0;
    let mut best_fit = Fit::default();
    for (index, start) in starts.iter().enumerate() {
        let fit = start.fit(line);
        if fit > best_fit {
            best = index;
            best_fit = fit;
        }
        if fit.is_whole {
            break;
        }
    }
    let start = starts.remove(best);

    let Some(fen) = line.fen else { return Ok(start) };
    let differs = |other: &Start| !other.is_swapped && other.game != start.game;
    let text = quote(fen.text);
    let doubt = if start.is_swapped && first_colour == Some(WHITE) {
        tr!("files-pdn-fen-swapped", text = text)
    } else if !line.moves.is_empty() || start.is_swapped || !starts.iter().any(differs) {
        return Ok(start);
    } else if in_numbers(fen.text, LetterLayout::default()) != fen.text {
        tr!("files-pdn-fen-letters", text = text)
    } else {
        tr!("files-pdn-fen-two-movers", text = text)
    };
    Err(place(ReadError::ambiguous(doubt)))
}

impl Start {
    fn new(fen: Option<Fen>, layout: LetterLayout) -> Result<Self, ReadError> {
        let setup =
            Setup::Checkers(fen.map_or(Options::under(RuleSet::English), Options::starting_from));
        let game = Game::new(setup).map_err(ReadError::syntax)?;
        Ok(Self { game, layout, first_in_result: BLACK, is_swapped: false })
    }

    fn fit(&self, line: &WrittenLine) -> Fit {
        let is_remark = |it: &WrittenMove| it.follows_word && it.precedes_word;
        let moves = line.moves.iter().enumerate().filter(|(_, it)| !is_remark(it));
        let paths = path::whole_moves(moves.take(MOVES_TRIED), self.layout);
        let texts = Vec::from_iter(paths.iter().map(|(_, squares)| path::notation(squares)));
        let legal = self.game.position().read_line(texts.iter().map(String::as_str)).len();
        // One move that goes the wrong way is more likely a slip than a sign of swapped colours.
        if self.is_swapped && legal < 2 {
            return Fit::default();
        }
        let origin = paths.first().and_then(|(_, squares)| squares.first().copied());
        let mut firsts = self.game.legal_moves().into_iter().filter_map(|it| it.checkers());
        Fit {
            is_whole: legal > 0 && legal == paths.len(),
            legal_moves: legal,
            has_mover: firsts.any(|first| Some(first.from.number()) == origin),
        }
    }
}

fn layouts() -> impl Iterator<Item = LetterLayout> {
    let both_ways = |is_mirrored| [BLACK, WHITE].map(|bottom| LetterLayout { bottom, is_mirrored });
    [false, true].into_iter().flat_map(both_ways)
}

/// Lists the starts from the opening position, the likeliest first. Letters do not show whose men
/// have moved. Where White is named first, as in chess, White is at the bottom, and opens the game
/// if the first move is from there.
fn from_opening(has_white_at_bottom: bool) -> Vec<Start> {
    let mut starts = Vec::new();
    for mover in [BLACK, WHITE] {
        let fen =
            (mover == WHITE).then_some(Fen { board: Board::opening(RuleSet::English), mover });
        for layout in layouts().filter(|layout| layout.bottom == WHITE || !has_white_at_bottom) {
            starts.extend(Start::new(fen, layout).map(|it| Start { first_in_result: mover, ..it }));
        }
    }
    starts
}

/// Lists the starts that a FEN could mean, the likeliest first. An error is that of the FEN as it
/// is written.
fn from_fen(text: &str) -> Result<Vec<Start>, ReadError> {
    let mut starts = Vec::new();
    let mut error = None;
    for is_swapped in [false, true] {
        for layout in layouts() {
            let numbered = in_numbers(text, layout);
            match read(&if is_swapped { swap_colours(&numbered) } else { numbered }) {
                Ok(fens) => {
                    for fen in fens {
                        starts.push(Start { is_swapped, ..Start::new(Some(fen), layout)? });
                    }
                }
                Err(why) => error = error.or(Some(why)),
            }
        }
    }
    // The opening position is known without any move.
    let is_opening = |start: &Start| {
        start
            .game
            .position()
            .checkers()
            .is_some_and(|it| *it.board() == Board::opening(RuleSet::English))
    };
    if starts.iter().any(is_opening) {
        starts.retain(is_opening);
    }
    match error {
        Some(error) if starts.is_empty() => Err(error),
        _ => Ok(starts),
    }
}

/// Reads a FEN. There are two readings if the side to move is `?`, or if a program has put another
/// before the FEN's own.
fn read(text: &str) -> Result<Vec<Fen>, ReadError> {
    let unknown_turn = text.trim_start().strip_prefix('?');
    let known = unknown_turn.map_or(text.into(), |rest| format!("B{rest}"));
    let fen = Fen::read(RuleSet::English, &known).map_err(ReadError::syntax)?;
    let fields = Vec::from_iter(text.trim_end_matches(['.', ':', ' ']).split(':').map(str::trim));
    let second = match fields[..] {
        _ if unknown_turn.is_some() => Some(WHITE),
        [_, "B" | "b", _, _] => Some(BLACK),
        [_, "W" | "w", _, _] => Some(WHITE),
        _ => None,
    };
    let other = second.filter(|&mover| mover != fen.mover).map(|mover| Fen { mover, ..fen });
    Ok([fen].into_iter().chain(other).collect())
}

fn swap_colours(fen: &str) -> String {
    let swap = |letter: char| match letter.to_ascii_uppercase() {
        'B' | 'R' => 'W',
        'W' => 'B',
        other => other,
    };
    fen.chars().map(swap).collect()
}

/// A FEN with a number in the place of each square in letters, such as the `d6` of `Wd6,Ke7`.
fn in_numbers(fen: &str, layout: LetterLayout) -> String {
    let numbered = |item: &str, begins_list: bool| {
        let square = item.trim_end_matches([',', '.', ' ']);
        let [side @ .., file, rank] = square.as_bytes() else { return None };
        // A list begins with its side's letter, so a lone `B3` is Black's man on 3.
        if begins_list && side.trim_ascii().is_empty() {
            return None;
        }
        let number = layout.square(file.to_ascii_lowercase(), *rank)?;
        Some(format!("{}{number}{}", &item[..side.len()], &item[square.len()..]))
    };
    let list = |field: &str| {
        let items = field.split_inclusive(',').enumerate();
        String::from_iter(items.map(|(index, it)| numbered(it, index == 0).unwrap_or(it.into())))
    };
    Vec::from_iter(fen.split(':').map(list)).join(":")
}
