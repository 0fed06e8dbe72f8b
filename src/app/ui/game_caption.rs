//! What a list says of a saved game: whom it is against, and how it stands.

use bevy_egui::egui::Ui;

use super::pill::Pill;
use super::text::{self, Text};
use super::{listing, waiting};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{Theme, letters_on};
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::record::{Awaited, Cause, GameResult};
use crate::rules::{Ending, Seat};
use crate::store::Summary;

pub struct GameCaption<'a> {
    game: &'a Summary,
    styles: PlayerStyles,
}

impl<'a> GameCaption<'a> {
    pub fn new(game: &'a Summary, theme: &Theme) -> Self {
        Self { game, styles: PlayerStyles::new(&game.players, *theme) }
    }

    /// Says who played, unless that would be only the colours of a study or of a stranger's game.
    fn players(&self) -> Option<Phrase> {
        let game = self.game;
        if let Some(own) = game.own_seat {
            let others = self.styles.seats().filter(|&seat| seat != own);
            return Some(tr!("waiting-against", names = self.styles.list_of(others)));
        }
        let has_names = game.players.iter().any(|player| !player.name.trim().is_empty());
        let has_players = !game.is_study && (has_names || !game.is_imported);
        let seats = game.thumbnail.position.seats_in_turn();
        has_players.then(|| Phrase::verbatim(self.styles.list_of(seats.into_iter())))
    }

    pub fn heading(&self) -> Phrase {
        self.players().unwrap_or_else(|| listing::title(self.game))
    }

    /// The players, the title and any time left, which tell one game from another for the ear.
    pub fn identity(&self) -> Vec<Phrase> {
        let mut facts = Vec::from_iter(self.players());
        facts.push(listing::title(self.game));
        facts.extend(waiting::time_left(self.game));
        facts
    }

    /// What a game with a friend is waiting for.
    pub fn awaited(&self) -> Option<Phrase> {
        Some(waiting::state(self.game, self.game.awaited?, &self.styles))
    }

    /// Says in a word or two what the game means to the player.
    pub fn pill(&self) -> Option<Pill> {
        let theme = &self.styles.theme;
        let green = waiting::highlight(theme);
        let urgent = |words| Pill::new(words, letters_on(green), green);
        let tinted = |words, ink| Pill::new(words, ink, theme.tint(ink, 0.12));
        let plain = |words| Pill::new(words, theme.ink, theme.paper);
        match (self.game.awaited, self.game.result) {
            (Some(Awaited::OwnMove), _) => Some(urgent(tr!("waiting-your-turn"))),
            (Some(Awaited::LinkTo(_)), _) => Some(urgent(tr!("waiting-send-label"))),
            (Some(Awaited::ComputerHere(_)), _) => Some(urgent(tr!("menu-continue"))),
            (Some(Awaited::Other(_)), _) => None,
            _ if self.game.is_study => None,
            (None, None) => self.game.in_progress.then(|| plain(tr!("menu-continue"))),
            (None, Some(result)) => match (result.winner, self.game.own_seat) {
                (None, _) => Some(plain(tr!("library-drawn"))),
                (Some(winner), Some(own)) if winner == own => {
                    Some(tinted(tr!("library-won"), green))
                }
                (Some(_), Some(_)) => Some(tinted(tr!("library-lost"), theme.danger())),
                (Some(_), None) => None,
            },
        }
    }

    /// The lines under the heading, with what the heading and the pill leave unsaid. Where one line
    /// would be wider than `width`, the title has a line of its own.
    pub fn details(&self, ui: &Ui, width: f32) -> Vec<Text> {
        let title = self.players().map(|_| listing::title(self.game));
        let facts = self.facts();
        let whole = text::quiet(words::facts(title.iter().chain(&facts)));
        match title {
            None if facts.is_empty() => Vec::new(),
            Some(title) if !facts.is_empty() && whole.width(ui) > width => {
                vec![text::quiet(title), text::quiet(words::facts(facts))]
            }
            _ => vec![whole],
        }
    }

    fn facts(&self) -> Vec<Phrase> {
        let game = self.game;
        let mut facts = Vec::new();
        match (game.awaited, game.result) {
            (Some(Awaited::OwnMove), _) => {}
            (Some(_), _) => facts.extend(self.awaited()),
            _ if game.is_study => facts.push(self.status()),
            (None, Some(result)) => facts.extend(self.ending(result)),
            (None, None) if game.in_progress => facts.push(self.standing()),
            (None, None) => facts.push(self.status()),
        }
        facts.extend(waiting::time_left(game));
        facts
    }

    /// How the game ended or how far it has come, for a list that has no pills.
    pub fn status(&self) -> Phrase {
        match self.game.result {
            _ if self.game.is_study => tr!("library-status-study", moves = self.game.moves),
            Some(result) => words::result_headline(result, &self.styles),
            None => tr!("library-status-no-result", moves = self.game.moves),
        }
    }

    /// Names a winner whom the pill does not, and gives the score if that decided the game.
    fn ending(&self, result: GameResult) -> Vec<Phrase> {
        let own = self.game.own_seat;
        let mut facts = Vec::new();
        if let Some(winner) = result.winner
            && (own.is_none() || (own != Some(winner) && self.game.players.len() > 2))
        {
            facts.push(tr!("library-status-won", winner = &self.styles[winner].name));
        }
        if result.cause == Cause::Rules(Ending::BoardFull) {
            let first = own.or(result.winner).unwrap_or(Seat(0));
            let mut scores = self.game.scores.clone();
            scores.rotate_left(first.index());
            facts.push(Phrase::verbatim(words::scores(scores)));
        }
        facts
    }

    /// Who is ahead in a game of two, or else how far the game has come.
    fn standing(&self) -> Phrase {
        if let (Some(seat), [_, _]) = (self.game.own_seat, &self.game.scores[..]) {
            let own = self.game.scores[seat.index()];
            let other = self.game.scores[seat.opponent().index()];
            if own > other {
                return tr!("library-status-ahead", own = own, other = other);
            } else if own < other {
                return tr!("library-status-behind", own = own, other = other);
            }
        }
        tr!("library-status-move", number = self.game.move_number)
    }
}
