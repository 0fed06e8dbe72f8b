//! Tries a game's main line under one rule set.

use super::LineError;
use super::game_type::DEFAULT_RULES;
use super::read::WrittenGame;
use super::resolve::{self, BrokenLine, MoveRole};
use super::start::{self, Leniency, Start};
use crate::rules::checkers::RuleSet;

/// A stretch of the main line that has been played through.
pub struct PlayedPart {
    pub start: Start,
    pub roles: Vec<MoveRole>,
}

pub struct Trial {
    pub rules: RuleSet,
    /// There is one of these for each part of the game that could be played.
    pub parts: Vec<PlayedPart>,
    /// Why the next part could not.
    pub error: Option<LineError>,
    /// The game can be one of these rules. It may still have an error, if it leaves a move open.
    pub fits: bool,
    /// See [`Start::is_customary`].
    pub is_customary: bool,
    pub legal_moves: usize,
    /// The rules made sense of a FEN, or of the first move's first square.
    has_begun: bool,
}

impl Trial {
    /// Tries rules that the file or the player has named.
    pub fn named(game: &WrittenGame, rules: RuleSet) -> Self {
        Self::new(game, rules, Leniency::Lenient)
    }

    /// Tries rules that nobody has named. The notation and the first mover then count as evidence.
    /// Only the default rules are known to be written in every way.
    pub fn guessed(game: &WrittenGame, rules: RuleSet) -> Self {
        if rules == DEFAULT_RULES {
            return Self::named(game, rules);
        }
        let mut trial = Self::new(game, rules, Leniency::Strict);
        // Programs write any rules' squares as numbers, but letters point to rules that have them.
        trial.fits &= trial.is_customary || rules.definition().notation.uses_letters;
        trial
    }

    /// How far the rules got, to compare trials that have all failed.
    pub fn reach(&self) -> usize {
        usize::from(self.has_begun) + self.legal_moves
    }

    fn new(game: &WrittenGame, rules: RuleSet, leniency: Leniency) -> Self {
        let mut trial = Self {
            rules,
            parts: Vec::new(),
            error: None,
            fits: true,
            is_customary: true,
            legal_moves: 0,
            has_begun: false,
        };
        trial.error = trial.play(game, leniency).err();
        trial
    }

    fn play(&mut self, game: &WrittenGame, leniency: Leniency) -> Result<(), LineError> {
        for (index, part) in game.parts.iter().enumerate() {
            let start = start::find(game, index, self.rules, leniency)
                .inspect_err(|_| self.fits = false)?;
            self.is_customary &= start.is_customary;
            self.has_begun |= start.has_mover || game.fen(index).is_some();
            match resolve::roles(start.game.position(), &part.moves, start.names) {
                Ok(roles) => {
                    let played = roles.iter().filter(|role| matches!(role, MoveRole::Move(_)));
                    self.legal_moves += played.count();
                    self.parts.push(PlayedPart { start, roles });
                }
                Err(BrokenLine { error, legal_moves }) => {
                    self.legal_moves += legal_moves;
                    self.fits = error.error.is_ambiguous();
                    return Err(error);
                }
            }
        }
        Ok(())
    }
}
