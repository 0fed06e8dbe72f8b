//! Opening moves that a long search has found sound, for the two best levels to choose among.

#[cfg(not(target_family = "wasm"))]
pub mod write;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::rules::Rules;
use crate::rules::checkers::{Fen, Move, Position, RuleSet, Square};

/// The moves for each position, by its FEN.
type Book = BTreeMap<String, Vec<String>>;

fn book(rules: RuleSet) -> &'static Book {
    static BOOKS: [OnceLock<Book>; RuleSet::ALL.len()] = [const { OnceLock::new() }; _];
    let text = match rules {
        RuleSet::House => include_str!("house.ron"),
        RuleSet::English => include_str!("english.ron"),
        RuleSet::International => include_str!("international.ron"),
        RuleSet::Russian => include_str!("russian.ron"),
        RuleSet::Brazilian => include_str!("brazilian.ron"),
        RuleSet::Pool => include_str!("pool.ron"),
        RuleSet::Italian => include_str!("italian.ron"),
        RuleSet::Spanish => include_str!("spanish.ron"),
    };
    BOOKS[rules as usize].get_or_init(|| ron::from_str(text).expect("a test reads the books"))
}

/// Returns the book's moves for a position, if it has any. Where the other side began than in the
/// book's games, the board is turned round.
pub fn moves(position: &Position) -> Vec<Move> {
    let book = book(position.rules());
    let listed = |fen: Fen, squares: fn(Square) -> Square| {
        let texts = book.get(&fen.to_string())?;
        let is_listed = |legal: &Move| {
            let path = Vec::from_iter(legal.path().into_iter().map(|it| squares(it).to_string()));
            texts.iter().any(|text| text.split(['-', 'x']).eq(&path))
        };
        Some(position.legal_moves().into_iter().filter(is_listed).collect())
    };
    listed(position.fen(), |square| square)
        .or_else(|| listed(position.fen().turned(), Square::turned))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Limits, ask};
    use crate::rules::checkers::Options;
    use crate::rules::{Game, Level};

    #[test]
    fn every_move_of_the_books_is_legal_and_found_from_either_side() {
        for rules in RuleSet::ALL {
            assert!(book(rules).len() >= 60);
            for (fen, texts) in book(rules) {
                let start = |fen| Position::start(&Options::starting_from(fen));
                let fen = Fen::read(rules, fen).unwrap();
                let ends = |fen| {
                    let position = start(fen).unwrap();
                    moves(&position).into_iter().map(move |legal| position.after(legal).fen())
                };
                assert_eq!(
                    (ends(fen).count(), ends(fen.turned()).count()),
                    (texts.len(), texts.len())
                );
                assert!(
                    ends(fen).all(|end| ends(fen.turned()).any(|it| it == end.turned())),
                    "{fen}"
                );
            }
        }
    }

    #[test]
    fn the_best_level_plays_from_the_book_unless_it_is_told_not_to() {
        let game = Game::new("checkers rules=english".parse().unwrap()).unwrap();
        for uses_book in [true, false] {
            let budget = Limits { uses_book, ..Limits::nodes(1000) }.start();
            ask::choose(&game, Level::BEST, &budget, 0).unwrap();
            assert_eq!(budget.nodes() == 0, uses_book);
        }
    }
}
