//! The set-up options of checkers, and the tools of its position editor.

use bevy::math::Vec2;

use crate::app::boards::{PositionEditor, PositionText, RuleChoice, SetupForm, SetupOptions};
use crate::app::styles::PlayerStyles;
use crate::art::Geometry;
use crate::art::checkers::Grid;
use crate::i18n::{Phrase, tr};
use crate::rules::checkers::{Options, RuleSet};
use crate::rules::{Seat, Setup};

impl SetupForm for Options {
    fn describe(&self) -> Phrase {
        self.rules().description()
    }

    fn describe_briefly(&self) -> Phrase {
        self.rules().phrase()
    }

    fn choices(&self) -> SetupOptions {
        SetupOptions::default()
    }

    fn rule_choices(&self, locales: &[String]) -> Vec<RuleChoice> {
        let choice = |rules| RuleChoice {
            setup: Setup::Checkers(self.with_rules(rules)),
            name: rules.phrase(),
            summary: rules.summary(),
        };
        RuleSet::local_first(locales).map(choice).into()
    }

    fn position_text(&self) -> Option<PositionText> {
        let uses_letters = self.rules().definition().notation.uses_letters;
        Some(PositionText {
            name: "FEN",
            example: if uses_letters { "W:Wc3,Ke1:Bb6,d6" } else { "B:W21,K22:B9-12" },
            // The text may have been copied with its tag around it, [FEN "…"], which then comes last.
            read: |text, setup| setup.set("fen", text.rsplit('"').nth(1).unwrap_or(text)),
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
