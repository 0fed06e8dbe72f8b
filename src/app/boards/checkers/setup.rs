//! The set-up options of checkers, and the tools of its position editor.

use bevy::math::Vec2;

use crate::app::boards::{PositionEditor, PositionText, SetupForm, SetupOption, SetupOptions};
use crate::app::styles::PlayerStyles;
use crate::art::Geometry;
use crate::art::checkers::Grid;
use crate::i18n::{Phrase, tr};
use crate::rules::checkers::{Options, RuleSet};
use crate::rules::{Seat, Setup};

impl SetupForm for Options {
    fn describe(&self) -> Phrase {
        match self.rules() {
            RuleSet::House => tr!("checkers-setup-house"),
            _ => tr!("checkers-setup-english"),
        }
    }

    fn describe_briefly(&self) -> Phrase {
        self.rules().phrase()
    }

    fn choices(&self) -> SetupOptions {
        let alternatives = [RuleSet::House, RuleSet::English].map(|rules| {
            let options = self.with_rules(rules);
            (Setup::Checkers(options), options.describe_briefly())
        });
        let rules = SetupOption::Choice {
            heading: tr!("checkers-option-rules"),
            alternatives: alternatives.into(),
        };
        let note = SetupOption::Note(self.rules().summary());
        SetupOptions { main: vec![rules, note], ..SetupOptions::default() }
    }

    fn position_text(&self) -> Option<PositionText> {
        Some(PositionText {
            name: "FEN",
            example: "B:W21,K22:B1-4",
            // The text may have been copied with its tag around it: [FEN "…"].
            read: |text, setup| setup.set("fen", text.split('"').nth(1).unwrap_or(text)),
        })
    }
}

/// Each seat has two tools: its man, and then its king.
impl PositionEditor for Options {
    fn tools(&self, styles: &PlayerStyles) -> Vec<Phrase> {
        let mut tools = Vec::new();
        for seat in styles.seats() {
            tools.push(tr!("checkers-tool-man", side = styles[seat].side()));
            tools.push(tr!("checkers-tool-king", side = styles[seat].side()));
        }
        tools
    }

    fn use_tool(&mut self, tool: usize, at: Vec2, flipped: bool) {
        let seat = Seat(tool as u8 / 2);
        let is_king = tool % 2 == 1;
        if let Some(square) = Grid::new(self, flipped).square_at(at)
            && let Some(mut fen) = self.fen()
        {
            fen.toggle_piece(square, seat, is_king);
            *self = Self::starting_from(fen);
        }
    }
}
