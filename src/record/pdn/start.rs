//! Works out how a game starts, where its file leaves that open: who moves first, which way its
//! letter coordinates run, and whether its FEN has the colours the wrong way round.

use super::LineError;
use super::game_type::first_mover;
use super::movetext::{SourceText, WrittenLine, WrittenMove};
use super::path::{self, SquareNames};
use super::read::WrittenGame;
use crate::i18n::tr;
use crate::record::ReadError;
use crate::record::error::quote;
use crate::rules::checkers::{BLACK, Board, Fen, Options, RuleSet, WHITE};
use crate::rules::{Game, Rules, Seat, Setup};

/// So many of the first moves are tried from each start.
const MOVES_TRIED: usize = 12;

/// How far a game may stray from the way in which its rules' games are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Leniency {
    /// The usual side opens, letters lie in the usual way, and a FEN means what it says.
    Strict,
    /// Either side may open, letters may lie in any way, and a FEN may have its colours swapped.
    Lenient,
}

pub struct Start {
    pub game: Game,
    pub names: SquareNames,
    /// The side whose points come first in a result such as `1-0`.
    pub first_in_result: Seat,
    /// The game is written as these rules' games are: in their notation, and with their colours.
    pub is_customary: bool,
    /// The first move at least begins on a piece that can move.
    pub has_mover: bool,
    /// The colours of the file's FEN were exchanged.
    is_swapped: bool,
}

/// How well the first moves fit a start. Greater is better.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Fit {
    /// There are moves, and all that were tried are legal.
    is_whole: bool,
    legal_moves: usize,
    /// If no start fits, one that has the first move's piece gives the most telling error.
    has_mover: bool,
}

/// Finds how the game's part with this index starts: in the way by which most of its moves are legal,
/// and of those the likeliest.
pub fn find(
    game: &WrittenGame,
    index: usize,
    rules: RuleSet,
    leniency: Leniency,
) -> Result<Start, LineError> {
    let line = &game.parts[index];
    let fen = game.fen(index);
    let first_colour = game.tags.first_colour();
    let uses_letters = rules.definition().notation.uses_letters;
    let has_letters = line.moves.iter().any(|it| path::has_letters(it.written.text));
    let mut starts = match fen {
        Some(SourceText { text, line }) => from_fen(text, rules, leniency, has_letters)
            .map_err(|error| LineError { line, error })?,
        None => from_opening(rules, leniency, has_letters, first_colour),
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
    let mut start = starts.remove(best);
    start.has_mover = best_fit.has_mover;
    let has_lettered_fen = fen.is_some_and(|fen| in_numbers(fen.text, start.names) != fen.text);
    start.is_customary &= (has_letters || has_lettered_fen) == uses_letters;

    let Some(fen) = fen else { return Ok(start) };
    let differs = |other: &Start| !other.is_swapped && other.game != start.game;
    let text = quote(fen.text);
    let doubt = if start.is_swapped && first_colour == Some(WHITE) {
        tr!("files-pdn-fen-swapped", text = text)
    } else if !line.moves.is_empty() || start.is_swapped || !starts.iter().any(differs) {
        return Ok(start);
    } else if has_lettered_fen && !uses_letters {
        tr!("files-pdn-fen-letters", text = text)
    } else {
        tr!("files-pdn-fen-two-movers", text = text)
    };
    Err(LineError { line: fen.line, error: ReadError::ambiguous(doubt) })
}

impl Start {
    fn new(fen: Option<Fen>, names: SquareNames) -> Result<Self, ReadError> {
        let options = fen.map_or(Options::under(names.rules), Options::starting_from);
        Ok(Self {
            game: Game::new(Setup::Checkers(options)).map_err(ReadError::syntax)?,
            names,
            first_in_result: first_mover(names.rules),
            is_customary: true,
            has_mover: false,
            is_swapped: false,
        })
    }

    fn fit(&self, line: &WrittenLine) -> Fit {
        let start = *self.game.position().checkers().expect("PDN is of checkers");
        let is_remark = |it: &WrittenMove| it.follows_word && it.precedes_word;
        let moves = line.moves.iter().enumerate().filter(|(_, it)| !is_remark(it));
        let paths = path::whole_moves(moves.take(MOVES_TRIED), self.names);
        let mut position = start;
        let mut legal_moves = 0;
        for (_, path) in &paths {
            let [legal] = path.candidates(&position)[..] else { break };
            position.play(legal);
            legal_moves += 1;
        }
        // One move that goes the wrong way is more likely a slip than a sign of swapped colours.
        if self.is_swapped && legal_moves < 2 {
            return Fit::default();
        }
        let has_mover = paths.first().is_some_and(|(_, first)| {
            start.legal_moves().iter().any(|legal| first.starts_on(legal.from))
        });
        Fit { is_whole: legal_moves > 0 && legal_moves == paths.len(), legal_moves, has_mover }
    }
}

/// The ways in which letters may lie on the board, the likeliest first. In that one `a1` is at the
/// left hand of the side that opens, and rules that name squares by letters allow no other.
fn namings(rules: RuleSet, leniency: Leniency) -> Vec<SquareNames> {
    let first = first_mover(rules);
    if leniency == Leniency::Strict || rules.definition().notation.uses_letters {
        return vec![SquareNames { rules, bottom: first, is_mirrored: false }];
    }
    let mut namings = Vec::new();
    for is_mirrored in [false, true] {
        for bottom in [first, first.opponent()] {
            namings.push(SquareNames { rules, bottom, is_mirrored });
        }
    }
    namings
}

/// Lists the starts from the opening position, the likeliest first.
fn from_opening(
    rules: RuleSet,
    leniency: Leniency,
    has_letters: bool,
    first_colour: Option<Seat>,
) -> Vec<Start> {
    let mut namings = namings(rules, leniency);
    if !has_letters {
        namings.truncate(1);
    } else if first_colour == Some(WHITE) && namings.len() > 1 {
        // Letters do not show whose men have moved. Where White is named first, as in chess, White is
        // at the bottom, and opens the game if the first move is from there.
        namings.retain(|names| names.bottom == WHITE);
    }
    let mut starts = Vec::from_iter(namings.iter().flat_map(|&names| Start::new(None, names)));
    if leniency == Leniency::Lenient {
        let fen = Fen { board: Board::opening(rules), mover: first_mover(rules).opponent() };
        // One of the two sides that could have opened is White, who then comes first in a result.
        let others = namings.iter().flat_map(|&names| Start::new(Some(fen), names));
        starts.extend(others.map(|it| Start { first_in_result: WHITE, is_customary: false, ..it }));
    }
    starts
}

/// Lists the starts that a FEN could mean, the likeliest first. An error is that of the FEN as it
/// is written.
fn from_fen(
    text: &str,
    rules: RuleSet,
    leniency: Leniency,
    has_lettered_moves: bool,
) -> Result<Vec<Start>, ReadError> {
    let mut namings = namings(rules, leniency);
    if !has_lettered_moves && namings.iter().all(|&names| in_numbers(text, names) == text) {
        namings.truncate(1);
    }
    let swaps: &[bool] = if leniency == Leniency::Lenient { &[false, true] } else { &[false] };
    let mut starts = Vec::new();
    let mut error = None;
    for &is_swapped in swaps {
        for &names in &namings {
            let numbered = in_numbers(text, names);
            match read(rules, &if is_swapped { swap_colours(&numbered) } else { numbered }) {
                Ok(fens) => {
                    for fen in fens {
                        let start = Start::new(Some(fen), names)?;
                        starts.push(Start { is_swapped, is_customary: !is_swapped, ..start });
                    }
                }
                Err(why) => error = error.or(Some(why)),
            }
        }
    }
    // The opening position is known without any move.
    let is_opening = |start: &Start| {
        start.game.position().checkers().is_some_and(|it| *it.board() == Board::opening(rules))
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
fn read(rules: RuleSet, text: &str) -> Result<Vec<Fen>, ReadError> {
    let unknown_turn = text.trim_start().strip_prefix('?');
    let known = unknown_turn.map_or(text.into(), |rest| format!("B{rest}"));
    let fen = Fen::read(rules, &known).map_err(ReadError::syntax)?;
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
fn in_numbers(fen: &str, names: SquareNames) -> String {
    let numbered = |item: &str, begins_list: bool| {
        let square = item.trim_end_matches([',', '.', ' ']);
        let [side @ .., file, rank] = square.as_bytes() else { return None };
        // A list begins with its side's letter, so a lone `B3` is Black's man on 3.
        if begins_list && side.trim_ascii().is_empty() {
            return None;
        }
        let number = names.square(file.to_ascii_lowercase(), *rank)?.number();
        Some(format!("{}{number}{}", &item[..side.len()], &item[square.len()..]))
    };
    let list = |field: &str| {
        let items = field.split_inclusive(',').enumerate();
        String::from_iter(items.map(|(index, it)| numbered(it, index == 0).unwrap_or(it.into())))
    };
    Vec::from_iter(fen.split(':').map(list)).join(":")
}
