//! The board of Tribe Squares.

mod art;
pub mod entities;
mod input;
mod lanes;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};

use super::sketch::Sketch;
use super::{Board, cell_rows, count, playing};
use crate::app::Phase;
use crate::app::cast::Cast;
use crate::app::play::Session;
use crate::app::sound::Sound;
use crate::app::theme::wash;
use crate::app::ui::controls;
use crate::rules::tribe::{self, Effects, SQUARES, cell_at};
use crate::rules::{Game, GameKind, Ply, Rules, Seat, Setup, bits};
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
        app.add_systems(Update, systems.run_if(playing(GameKind::Tribe)));
    }

    fn describe(&self, setup: &Setup) -> String {
        let tribe::Options { size, rotated } = options(setup);
        format!("{size} × {size}{}", if rotated { "" } else { ", upright squares only" })
    }

    fn choose_options(&self, ui: &mut Ui, setup: &mut Setup) {
        let Setup::Tribe(options) = setup else { return };
        controls::choice(
            ui,
            "Board",
            &mut options.size,
            tribe::SIZES.map(|size| (size, format!("{size} × {size}"))),
        );
        controls::choice(
            ui,
            "Squares that count",
            &mut options.rotated,
            [(true, "Any angle"), (false, "Upright only")],
        );
    }

    fn size(&self, setup: &Setup) -> Vec2 {
        grid(setup).size()
    }

    fn picture(&self, board: &Thumbnail, last: Option<&Ply>, cast: &Cast) -> Sketch {
        let mut sketch = Sketch::default();
        let Some(position) = board.position.tribe() else { return sketch };
        let (grid, theme) = (Grid(position.options().size), &cast.theme);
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
            grid.outline(&mut sketch, square, lane, 1.0, emphasis, &cast[seat], theme);
        }
        if let Some((cell, seat)) = last {
            grid.last_move(&mut sketch, cell, &cast[seat], theme);
        }
        for seat in Seat::all(2) {
            bits(position.pieces(seat))
                .for_each(|bit| grid.piece(&mut sketch, cell_at(bit), 1.0, &cast[seat]));
        }
        sketch
    }

    fn coordinates(&self, setup: &Setup, cast: &Cast, sketch: &mut Sketch) {
        grid(setup).cells().for_each(|cell| grid(setup).coordinate(sketch, cell, &cast.theme));
    }

    fn clicks(&self, game: &Game, notation: &str, _flipped: bool) -> Vec<Vec2> {
        let cell = || game.position().tribe()?.check(&notation.parse().ok()?).ok();
        cell().map(|cell| grid(game.setup()).place(cell)).into_iter().collect()
    }

    fn suggest(
        &self,
        game: &Game,
        notation: &str,
        flipped: bool,
        colour: Color32,
        sketch: &mut Sketch,
    ) {
        for centre in self.clicks(game, notation, flipped) {
            sketch.rect(centre, Vec2::splat(0.9), 0.12, wash(colour));
            sketch.ring(centre, 0.25, 0.06, colour);
        }
    }

    fn cursor_rows(&self, setup: &Setup) -> Vec<Vec<Vec2>> {
        cell_rows(grid(setup).0, art::MARGIN)
    }

    fn request(&self, _game: &Game) -> &'static str {
        "place a piece"
    }

    fn commentary(&self, session: &Session, cast: &Cast) -> Option<String> {
        let last = session.game().played().last()?;
        let effects = last.effects.tribe().filter(|effects| effects.points() > 0)?;
        let squares = count(effects.squares.len(), "square", "squares");
        Some(format!("{} formed {squares}: {}.", cast[last.seat].name, sum_in_figures(effects)))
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

    fn sound(&self, game: &Game) -> Sound {
        let scoring = last_effects(game).filter(|effects| effects.points() > 0);
        scoring.map_or(Sound::Move, |effects| Sound::Score { streak: effects.multiplier })
    }

    fn feat(&self, game: &Game) -> Option<String> {
        let multiplier = last_effects(game)?.multiplier;
        (multiplier >= 4).then(|| format!("Multiplier × {multiplier}!"))
    }
}
