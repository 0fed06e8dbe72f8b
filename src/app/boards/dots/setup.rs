//! The set-up options of Dots and Boxes, and the tools of its position editor.

use bevy::math::Vec2;

use crate::app::boards::{PositionEditor, SetupForm, SetupOption, SetupOptions, Stepper};
use crate::app::styles::PlayerStyles;
use crate::art::Geometry;
use crate::art::dots::Grid;
use crate::i18n::{Phrase, tr};
use crate::rules::dots::{Options, PLAYERS, SIDES};
use crate::rules::{Seat, Setup};

/// The square boards that are offered first, by their number of dots across.
const USUAL_SIDES: [u8; 4] = [4, 6, 8, 10];

impl SetupForm for Options {
    fn describe(&self) -> Phrase {
        if self.players > 2 {
            tr!(
                "dots-setup-with-players",
                columns = self.columns,
                rows = self.rows,
                players = self.players
            )
        } else {
            self.describe_briefly()
        }
    }

    fn describe_briefly(&self) -> Phrase {
        tr!("dots-setup", columns = self.columns, rows = self.rows)
    }

    fn choices(&self) -> SetupOptions {
        let sized = |columns, rows| Setup::Dots(Options { columns, rows, ..*self });
        let square = |side| (sized(side, side), tr!("board-size", cells = side));
        let usual_sizes = SetupOption::Choice {
            heading: tr!("dots-option-size"),
            alternatives: USUAL_SIDES.map(square).into(),
        };
        let across = Stepper {
            reading: |count| tr!("dots-option-across", count = count),
            fewer: tr!("dots-option-fewer-across"),
            more: tr!("dots-option-more-across"),
            alternatives: SIDES.map(|columns| (sized(columns, self.rows), columns)).collect(),
        };
        let down = Stepper {
            reading: |count| tr!("dots-option-down", count = count),
            fewer: tr!("dots-option-fewer-down"),
            more: tr!("dots-option-more-down"),
            alternatives: SIDES.map(|rows| (sized(self.columns, rows), rows)).collect(),
        };
        let any_size = SetupOption::Steppers {
            heading: tr!("dots-option-other-size"),
            steppers: vec![across, down],
        };
        let players = PLAYERS.map(|players| {
            (
                Setup::Dots(Options { players, ..*self }),
                tr!("dots-option-players", players = players),
            )
        });
        SetupOptions { main: vec![usual_sizes], more: vec![any_size], players: players.collect() }
    }
}

/// The first tool is the line, and each seat's box follows it.
impl PositionEditor for Options {
    fn tools(&self, styles: &PlayerStyles) -> Vec<Phrase> {
        let mut tools = vec![tr!("dots-tool-line")];
        tools.extend(styles.seats().map(|seat| tr!("dots-tool-box", side = styles[seat].side())));
        tools
    }

    fn use_tool(&mut self, tool: usize, at: Vec2, flipped: bool) {
        let grid = Grid::new(self, flipped);
        let Some(diagram) = &mut self.position else { return };
        match tool.checked_sub(1) {
            None => diagram.toggle_line(grid.nearest_line(at)),
            Some(seat) => diagram.toggle_box(grid.nearest_box(at), Seat(seat as u8)),
        }
    }
}
