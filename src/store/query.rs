//! Finds games among the library's summaries, by their words, kind, result and date.

use std::cmp::Reverse;
use std::sync::Arc;

use super::Summary;
use crate::record::Collection;
use crate::rules::{GameKind, Seat};

/// Every game stands on one.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    #[default]
    Played,
    Studies,
    /// Without a collection: what was pasted, or imported by a version that had none.
    Imported(Option<Arc<Collection>>),
}

/// A date as far as it is known. An unknown month or day is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day([u32; 3]);

impl Day {
    /// Reads `1841-??-??` or `2020.03.14`. Where the year comes last, the rest could be in either
    /// order, and is left unknown.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.split(|it: char| !it.is_ascii_digit() && it != '?');
        let year = parts.find(|part| part.len() == 4)?.parse().ok()?;
        let mut next = |most| parts.next().and_then(|it| it.parse().ok()).filter(|&it| it <= most);
        Some(Self([year, next(12).unwrap_or(0), next(31).unwrap_or(0)]))
    }

    /// The last day that it could mean.
    fn latest(self) -> Self {
        Self(self.0.map(|part| if part == 0 { u32::MAX } else { part }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Won(Seat),
    Drawn,
    Unfinished,
}

impl Standing {
    pub fn of(game: &Summary) -> Self {
        game.result.map_or(Self::Unfinished, |it| it.winner.map_or(Self::Drawn, Self::Won))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// The last played first, and an imported file's games in its own order.
    #[default]
    Recent,
    Oldest,
    Newest,
    /// By the first player, then the second.
    Players,
    Longest,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// Each must be somewhere in a game's names, tags or comments.
    pub words: String,
    pub kind: Option<GameKind>,
    pub standing: Option<Standing>,
    pub from: Option<Day>,
    pub until: Option<Day>,
    pub order: Order,
}

impl Query {
    /// Whether it could leave a game out.
    pub fn is_narrow(&self) -> bool {
        *self != Self { order: self.order, ..Self::default() }
    }

    pub fn run<'a>(&self, games: impl Iterator<Item = &'a Arc<Summary>>) -> Vec<Arc<Summary>> {
        let words = self.words.to_lowercase();
        let fits = |game: &&Arc<Summary>| {
            self.kind.is_none_or(|kind| game.setup.kind() == kind)
                && self.standing.is_none_or(|standing| Standing::of(game) == standing)
                && self.from.is_none_or(|from| game.day.is_some_and(|day| day.latest() >= from))
                && self.until.is_none_or(|until| game.day.is_some_and(|day| day <= until.latest()))
                && words.split_whitespace().all(|word| game.words.contains(word))
        };
        // The keys stand in the list, since fetching them from each game would take most of the time.
        let mut found = Vec::from_iter(games.filter(fits).map(|game| (self.key(game), game)));
        found.sort_unstable_by(|one, other| {
            one.0.cmp(&other.0).then_with(|| one.1.id.cmp(&other.1.id))
        });
        found.into_iter().map(|(_, game)| game.clone()).collect()
    }

    fn key<'a>(&self, game: &'a Summary) -> (i64, &'a str, Reverse<i64>) {
        let day = game.day.map(|Day([year, month, day])| i64::from((year * 13 + month) * 32 + day));
        let number = match self.order {
            Order::Recent | Order::Players => 0,
            Order::Oldest => day.unwrap_or(i64::MAX),
            Order::Newest => day.map_or(i64::MAX, |day| -day),
            Order::Longest => -(game.positions.len() as i64),
        };
        let names = game.words.lines().next().filter(|_| self.order == Order::Players);
        (
            number,
            names.unwrap_or_default(),
            Reverse(game.date.map_or(0, |it| it.timestamp_millis())),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{Import, Imported};
    use crate::store::GameId;

    #[test]
    fn games_are_found_by_words_result_and_date_and_come_in_order() {
        let archive = r#"[Event "a"] [Black "Zoë"] [Date "1841-??-??"] 11-15 (9-13 {A TRAP}) 1-0
            [Event "b"] [Black "ann"] [Site "Leeds"] [Date "14/03/2020"] 9-13 22-18 10-15 0-1
            [Event "c"] [Black "Bo"] [Date "2020.03.14"] 9-14 22-18 *
            [Event "d"] [Black "Cy"] 1/2-1/2"#;
        let games = Vec::from_iter(Import::text(archive).map(|item| {
            let Imported::Game(record) = item else { panic!("{item:?}") };
            let id = GameId::from_file_name(&format!("{}.ron", record.name().unwrap())).unwrap();
            Arc::new(Summary::new(id, &record))
        }));
        let (all, day) = (Query::default, Day::read);
        for (query, expected) in [
            (Query { words: "trap ZOË".into(), ..all() }, "a"),
            (Query { words: "leeds".into(), ..all() }, "b"),
            (Query { kind: Some(GameKind::ALL[0]), ..all() }, ""),
            (Query { standing: Some(Standing::Won(Seat(1))), ..all() }, "b"),
            (Query { standing: Some(Standing::Drawn), ..all() }, "d"),
            (Query { from: day("1841-06"), until: day("2020-02"), ..all() }, "ab"),
            (Query { from: day("2020"), until: day("2020"), ..all() }, "bc"),
            (Query { order: Order::Oldest, ..all() }, "abcd"),
            (Query { order: Order::Newest, ..all() }, "cbad"),
            (Query { order: Order::Players, ..all() }, "bcda"),
            (Query { order: Order::Longest, ..all() }, "bcad"),
        ] {
            let found =
                String::from_iter(query.run(games.iter()).iter().map(|it| it.id.to_string()));
            assert_eq!(found, expected, "{query:?}");
        }
    }
}
