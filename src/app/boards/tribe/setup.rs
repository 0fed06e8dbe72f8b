//! The set-up options of Tribe Squares, and the tools of its position editor.

use bevy::math::Vec2;

use crate::app::boards::{Counter, PositionEditor, SetupForm, SetupOption, SetupOptions};
use crate::app::styles::PlayerStyles;
use crate::art::Geometry;
use crate::art::tribe::Grid;
use crate::i18n::{Phrase, tr};
use crate::rules::tribe::{MULTIPLIERS, Options, SCORES, SIZES};
use crate::rules::{Seat, Setup};

impl SetupForm for Options {
    fn describe(&self) -> Phrase {
        if self.rotated {
            self.describe_briefly()
        } else {
            tr!("tribe-setup-upright", cells = self.size)
        }
    }

    fn describe_briefly(&self) -> Phrase {
        tr!("board-size", cells = self.size)
    }

    fn choices(&self) -> SetupOptions {
        let sized =
            |size| (Setup::Tribe(Options { size, ..*self }), tr!("board-size", cells = size));
        let sizes = SetupOption::Choice {
            heading: tr!("tribe-option-size"),
            alternatives: SIZES.map(sized).collect(),
        };
        let angles = SetupOption::Choice {
            heading: tr!("tribe-option-angles"),
            alternatives: vec![
                (Setup::Tribe(Options { rotated: true, ..*self }), tr!("tribe-option-any-angle")),
                (Setup::Tribe(Options { rotated: false, ..*self }), tr!("tribe-option-upright")),
            ],
        };
        SetupOptions { main: vec![sizes], more: vec![angles], players: Vec::new() }
    }
}

/// Each seat's piece is a tool.
impl PositionEditor for Options {
    fn tools(&self, styles: &PlayerStyles) -> Vec<Phrase> {
        styles.seats().map(|seat| tr!("tribe-tool-piece", side = styles[seat].side())).collect()
    }

    fn use_tool(&mut self, tool: usize, at: Vec2, flipped: bool) {
        if let Some(cell) = Grid::new(self, flipped).cell_at(at)
            && let Some(diagram) = &mut self.position
        {
            diagram.toggle_piece(cell, Seat(tool as u8));
        }
    }

    fn counters(&mut self) -> Vec<Counter<'_>> {
        let Some(diagram) = &mut self.position else { return Vec::new() };
        vec![
            Counter {
                label: |side| tr!("tribe-counter-score", side = side),
                range: SCORES,
                values: &mut diagram.scores,
            },
            Counter {
                label: |side| tr!("tribe-counter-multiplier", side = side),
                range: MULTIPLIERS,
                values: &mut diagram.multipliers,
            },
        ]
    }
}
