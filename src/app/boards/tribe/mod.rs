//! The board of Tribe Squares.

mod art;
pub mod entities;
mod input;
mod lanes;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::sketch::Sketch;
use super::{Badge, Board, SetupOption, cell_rows, showing};
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::app::styles::{PlayerStyle, PlayerStyles};
use crate::app::theme::wash;
use crate::app::words::count;
use crate::rules::tribe::{self, Effects, SQUARES, cell_at};
use crate::rules::{Game, GameKind, Move, Ply, Seat, Setup, bits};
use crate::store::Thumbnail;
use art::{Emphasis, Grid};

pub struct Tribe;

fn options(setup: &Setup) -> tribe::Options {
    if let Setup::Tribe(options) = setup { *options } else { default() }
}

fn grid(setup: &Setup) -> Grid {
    Grid(options(setup).size)
}

/// "18 × 2 = +36", or "+9" with no multiplier.
fn sum_in_figures(effects: &Effects) -> String {
    match effects.multiplier {
        1 => format!("+{}", effects.points()),
        multiplier => format!("{} × {multiplier} = +{}", effects.sum(), effects.points()),
    }
}

fn last_effects(game: &Game) -> Option<&Effects> {
    game.played().last()?.effects.tribe()
}

impl Board for Tribe {
    fn plugin(&self, app: &mut App) {
        use entities::*;
        let systems = (
            input::choose_cell.in_set(Phase::Input),
            (set_out, place_pieces, score_squares).in_set(Phase::Effects),
            (draw_squares, input::show_near_squares, input::preview, draw_pieces)
                .chain()
                .in_set(Phase::Draw),
        );
        app.add_systems(Update, systems.run_if(showing(GameKind::Tribe)));
    }

    fn describe(&self, setup: &Setup) -> String {
        let tribe::Options { size, rotated } = options(setup);
        format!("{size} × {size}{}", if rotated { "" } else { ", upright squares only" })
    }

    fn options(&self, setup: &Setup) -> Vec<SetupOption> {
        let now = options(setup);
        let sized =
            |size| (Setup::Tribe(tribe::Options { size, ..now }), format!("{size} × {size}"));
        let counting = |(rotated, label): (bool, &str)| {
            (Setup::Tribe(tribe::Options { rotated, ..now }), label.into())
        };
        vec![
            SetupOption::Choice {
                heading: "Board",
                alternatives: tribe::SIZES.map(sized).collect(),
            },
            SetupOption::Choice {
                heading: "Squares that count",
                alternatives: [(true, "Any angle"), (false, "Upright only")].map(counting).into(),
            },
        ]
    }

    fn size(&self, setup: &Setup) -> Vec2 {
        grid(setup).size()
    }

    fn picture(&self, board: &Thumbnail, last: Option<&Ply>, styles: &PlayerStyles) -> Sketch {
        let mut sketch = Sketch::default();
        let Some(position) = board.position.tribe() else { return sketch };
        let (grid, theme) = (Grid(position.options().size), &styles.theme);
        let last = last.and_then(|ply| Some((ply.effects.tribe()?.cell, ply.seat)));
        grid.paper(&mut sketch, theme);
        let mut outlines = Vec::new();
        for square in SQUARES.iter().filter(|square| position.options().rotated || !square.rotated)
        {
            let holds = |&seat: &Seat| square.mask & !position.pieces(seat) == 0;
            let Some(seat) = Seat::all(2).find(holds) else { continue };
            let is_new = last.is_some_and(|(cell, _)| square.corners.contains(&cell));
            let emphasis = if is_new { Emphasis::Forward } else { Emphasis::Faded(0.5) };
            let lane = lanes::free_lane(square, &outlines);
            outlines.push((*square, lane));
            grid.outline(&mut sketch, square, lane, 1.0, emphasis, &styles[seat], theme);
        }
        if let Some((cell, seat)) = last {
            grid.last_move(&mut sketch, cell, &styles[seat], theme);
        }
        for seat in Seat::all(2) {
            bits(position.pieces(seat))
                .for_each(|bit| grid.piece(&mut sketch, cell_at(bit), 1.0, &styles[seat]));
        }
        sketch
    }

    fn coordinates(&self, setup: &Setup, styles: &PlayerStyles, sketch: &mut Sketch) {
        grid(setup).cells().for_each(|cell| grid(setup).coordinate(sketch, cell, &styles.theme));
    }

    fn badge(&self, style: &PlayerStyle) -> Badge {
        Badge { fill: style.colour, is_square: style.is_lighter }
    }

    fn clicks(&self, setup: &Setup, legal: Move, _flipped: bool) -> Vec<Vec2> {
        legal.tribe().map(|cell| grid(setup).place(cell)).into_iter().collect()
    }

    fn suggest(&self, setup: &Setup, legal: Move, _: bool, colour: Color32, sketch: &mut Sketch) {
        for centre in self.clicks(setup, legal, false) {
            sketch.rect(centre, Vec2::splat(0.9), 0.12, wash(colour));
            sketch.ring(centre, 0.25, 0.06, colour);
        }
    }

    fn aid(&self) -> Option<&'static str> {
        Some("squares that need one more piece")
    }

    fn cursor_rows(&self, setup: &Setup) -> Vec<Vec<Vec2>> {
        cell_rows(grid(setup).0, art::MARGIN)
    }

    fn request(&self, _game: &Game) -> &'static str {
        "place a piece"
    }

    fn commentary(&self, game: &Game, styles: &PlayerStyles) -> Option<String> {
        let last = game.played().last()?;
        let effects = last.effects.tribe().filter(|effects| effects.points() > 0)?;
        let squares = count(effects.squares.len(), "square", "squares");
        Some(format!("{} formed {squares}: {}.", styles[last.seat].name, sum_in_figures(effects)))
    }

    fn remark(&self, game: &Game, seat: Seat) -> String {
        let own = game
            .played()
            .iter()
            .filter(|ply| ply.seat == seat)
            .filter_map(|ply| ply.effects.tribe());
        match own.clone().next_back().map_or(0, |last| last.squares.len()) {
            0 | 1 => {
                count(own.map(|effects| effects.squares.len()).sum::<usize>(), "square", "squares")
            }
            at_once => format!("{at_once} squares at once"),
        }
    }

    fn multiplier(&self, game: &Game, seat: Seat) -> Option<u32> {
        game.position().tribe().map(|position| position.multipliers()[seat.index()])
    }

    fn sound(&self, game: &Game) -> Sound {
        let scoring = last_effects(game).filter(|effects| effects.points() > 0);
        scoring.map_or(Sound::Move, |effects| Sound::Score { streak: effects.multiplier })
    }

    fn feat(&self, game: &Game) -> Option<String> {
        let multiplier = last_effects(game)?.multiplier;
        (multiplier >= 4).then(|| format!("Multiplier × {multiplier}!"))
    }
}
