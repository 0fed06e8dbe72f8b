//! Opening moves that a long search has found sound, for the two best levels to choose among.

#[cfg(not(target_family = "wasm"))]
pub mod write;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::rules::Rules;
use crate::rules::checkers::{Fen, Move, Position, RuleSet, Square};

/// The moves for each position, by its FEN.
type Book = BTreeMap<String, Vec<String>>;

fn book(rules: RuleSet) -> &'static Book {
    fn read(text: &str) -> Book {
        ron::from_str(text).expect("a test reads the books")
    }
    static HOUSE: LazyLock<Book> = LazyLock::new(|| read(include_str!("house.ron")));
    static ENGLISH: LazyLock<Book> = LazyLock::new(|| read(include_str!("english.ron")));
    match rules {
        RuleSet::House => &HOUSE,
        RuleSet::English => &ENGLISH,
    }
}

/// Returns the book's moves for a position, if it has any. The book's games begin with Black, so
/// where Red began, the board is turned round.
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
        for rules in [RuleSet::House, RuleSet::English] {
            assert!(book(rules).len() > 100);
            for (fen, texts) in book(rules) {
                let start = |fen| Position::start(&Options { rules, roll: None, fen: Some(fen) });
                let fen: Fen = fen.parse().unwrap();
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
