//! The board of Tribe Squares.

mod art;
pub mod entities;
mod input;
mod lanes;
mod streak;

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::aid::shows_aid;
use super::sketch::Sketch;
use super::{
    Aid, Badge, Board, Counter, Highlight, SetupOption, SetupOptions, Tool, cell_rows, showing,
};
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::app::styles::{PlayerStyle, PlayerStyles};
use crate::app::theme::wash;
use crate::app::words::{count, listed};
use crate::rules::tribe::{self, Effects, cell_at};
use crate::rules::{Consequence, Game, GameKind, Move, Ply, Point, Seat, Setup, bits};
use crate::store::Thumbnail;
use art::{Grid, Outline};

pub struct Tribe;

/// A still picture with more squares than this shows only the newest.
const FEW_SQUARES: usize = 8;

fn options(setup: &Setup) -> tribe::Options {
    if let Setup::Tribe(options) = setup { *options } else { default() }
}

fn diagram(setup: &mut Setup) -> Option<&mut tribe::Diagram> {
    if let Setup::Tribe(options) = setup { options.position.as_mut() } else { None }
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

fn pieces(game: &Game, seat: Seat) -> impl Iterator<Item = Point> {
    bits(game.position().tribe().map_or(0, |position| position.pieces(seat))).map(cell_at)
}

fn last_effects(game: &Game) -> Option<&Effects> {
    game.played().last()?.effects.tribe()
}

impl Board for Tribe {
    fn plugin(&self, app: &mut App) {
        use entities::*;
        let systems = (
            input::choose_cell.in_set(Phase::Input),
            (set_out, place_pieces, score_squares, streak::announce).in_set(Phase::Effects),
            (
                draw_squares,
                input::show_near_squares.run_if(shows_aid),
                input::preview,
                draw_pieces,
                streak::draw,
            )
                .chain()
                .in_set(Phase::Draw),
        );
        app.add_systems(Update, systems.run_if(showing(GameKind::Tribe)));
    }

    fn describe(&self, setup: &Setup) -> String {
        let tribe::Options { size, rotated, .. } = options(setup);
        format!("{size} × {size}{}", if rotated { "" } else { ", upright squares only" })
    }

    fn options(&self, setup: &Setup) -> SetupOptions {
        let now = options(setup);
        let sized =
            |size| (Setup::Tribe(tribe::Options { size, ..now }), format!("{size} × {size}"));
        let counting = |(rotated, label): (bool, &str)| {
            (Setup::Tribe(tribe::Options { rotated, ..now }), label.into())
        };
        let sizes = tribe::SIZES.map(sized).collect();
        let angles = [(true, "Any angle"), (false, "Upright only")].map(counting).into();
        SetupOptions {
            main: vec![SetupOption::Choice { heading: "Board", alternatives: sizes }],
            more: vec![SetupOption::Choice { heading: "Squares that count", alternatives: angles }],
            ..default()
        }
    }

    fn size(&self, setup: &Setup) -> Vec2 {
        grid(setup).size()
    }

    fn picture(
        &self,
        board: &Thumbnail,
        last: Option<&Ply>,
        _flipped: bool,
        styles: &PlayerStyles,
    ) -> Sketch {
        let mut sketch = Sketch::default();
        let Some(position) = board.position.tribe() else { return sketch };
        let (grid, theme) = (Grid(position.options().size), &styles.theme);
        let last = last.and_then(|ply| Some((ply.effects.tribe()?.cell, ply.seat)));
        grid.paper(&mut sketch, theme);
        let mut outlines = Vec::from_iter(position.squares().map(|(square, seat)| {
            let is_new = last.is_some_and(|(cell, _)| square.corners.contains(&cell));
            Outline { square, seat, strength: if is_new { 1.0 } else { 0.5 }, traced: 1.0 }
        }));
        if outlines.len() > FEW_SQUARES {
            outlines.retain(|outline| outline.strength == 1.0);
        }
        grid.outlines(&mut sketch, outlines, styles);
        if let Some((cell, seat)) = last {
            grid.last_move(&mut sketch, cell, &styles[seat], theme);
        }
        for seat in Seat::all(2) {
            bits(position.pieces(seat))
                .for_each(|bit| grid.piece(&mut sketch, cell_at(bit), 1.0, &styles[seat]));
        }
        sketch
    }

    fn coordinates(
        &self,
        setup: &Setup,
        _flipped: bool,
        styles: &PlayerStyles,
        sketch: &mut Sketch,
    ) {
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

    fn tools(&self, seats: usize) -> Vec<Tool> {
        Seat::all(seats).map(|seat| Tool { name: "Piece", seat: Some(seat) }).collect()
    }

    fn use_tool(&self, setup: &mut Setup, tool: usize, at: Vec2, _flipped: bool) {
        if let Some((cell, diagram)) = grid(setup).cell_at(at).zip(diagram(setup)) {
            diagram.toggle_piece(cell, Seat(tool as u8));
        }
    }

    fn counters(&self) -> &'static [Counter] {
        &[
            Counter {
                name: "Score",
                range: tribe::SCORES,
                of: |setup, seat| diagram(setup)?.scores.get_mut(seat.index()),
            },
            Counter {
                name: "Multiplier",
                range: tribe::MULTIPLIERS,
                of: |setup, seat| diagram(setup)?.multipliers.get_mut(seat.index()),
            },
        ]
    }

    fn spot(&self, setup: &Setup, at: Point, _flipped: bool) -> Vec2 {
        grid(setup).place(at)
    }

    fn aid(&self) -> Option<Aid> {
        Some(Aid { marks: "squares that need one more piece", overlay: None })
    }

    fn cursor_rows(&self, setup: &Setup) -> Vec<Vec<Vec2>> {
        cell_rows(grid(setup).0, art::MARGIN)
    }

    fn place_in_words(&self, game: &Game, at: Vec2, _: bool, styles: &PlayerStyles) -> String {
        let Some(cell) = grid(game.setup()).cell_at(at) else { return String::new() };
        let owner = styles.seats().find(|&seat| pieces(game, seat).any(|it| it == cell));
        format!("{cell}, {}", owner.map_or("empty", |seat| &styles[seat].name))
    }

    fn position_in_words(&self, game: &Game, styles: &PlayerStyles) -> Vec<String> {
        let of = |seat: Seat| {
            let (name, times) =
                (&styles[seat].name, self.multiplier(game, seat).filter(|&it| it > 1));
            let streak = times.map(|times| format!("{name} has a streak of ×{times}"));
            [listed(&format!("{name}'s pieces"), pieces(game, seat))].into_iter().chain(streak)
        };
        styles.seats().flat_map(of).collect()
    }

    fn request(&self, _game: &Game) -> &'static str {
        "place a piece"
    }

    fn commentary(&self, game: &Game, styles: &PlayerStyles) -> Option<String> {
        let last = game.played().last()?;
        let (name, effects) = (&styles[last.seat].name, last.effects.tribe()?);
        let squares = count(effects.squares.len(), "square", "squares");
        let scored = || format!("{name} formed {squares}: {}.", sum_in_figures(effects));
        let broken = streak::broken(game).map(|times| format!("{name}'s streak ends at ×{times}."));
        let sentences =
            Vec::from_iter((effects.points() > 0).then(scored).into_iter().chain(broken));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn remark(&self, game: &Game, seat: Seat) -> String {
        let last = game.played().iter().rfind(|ply| ply.seat == seat);
        match last.and_then(|ply| ply.effects.tribe()).map_or(0, |last| last.squares.len()) {
            0 | 1 => {
                let squares = game.position().tribe().into_iter().flat_map(|it| it.squares());
                count(squares.filter(|&(_, owner)| owner == seat).count(), "square", "squares")
            }
            at_once => format!("{at_once} squares at once"),
        }
    }

    fn multiplier(&self, game: &Game, seat: Seat) -> Option<u32> {
        game.position().tribe().map(|position| position.multipliers()[seat.index()])
    }

    fn sound(&self, game: &Game) -> Sound {
        let scoring = last_effects(game).filter(|effects| effects.points() > 0);
        let usual = scoring.map_or(Sound::Move, |it| Sound::Score { streak: it.multiplier });
        streak::broken(game).map_or(usual, |_| Sound::StreakEnd)
    }

    fn best_move(&self, game: &Game, seat: Seat) -> Option<Highlight> {
        let own = game.played().iter().enumerate().filter(|(_, ply)| ply.seat == seat);
        let moves = own.filter_map(|(index, ply)| Some((index, ply.effects.tribe()?)));
        let (index, effects) = moves.max_by_key(|(_, effects)| effects.points())?;
        let words = match effects.squares.len() {
            0 => return None,
            1 => format!("A square of {} points", effects.points()),
            squares => format!("{squares} squares at once, for {} points", effects.points()),
        };
        Some(Highlight { moves: index..index + 1, words })
    }

    fn spotlight(
        &self,
        game: &Game,
        moves: Range<usize>,
        _flipped: bool,
        styles: &PlayerStyles,
        sketch: &mut Sketch,
    ) {
        let (grid, ply) = (grid(game.setup()), &game.line()[moves.start]);
        let (Some(effects), seat) = (ply.effects.tribe(), ply.seat) else { return };
        let outline = |&square| Outline { square, seat, strength: 1.0, traced: 1.0 };
        grid.outlines(sketch, effects.squares.iter().map(outline).collect(), styles);
        grid.last_move(sketch, effects.cell, &styles[seat], &styles.theme);
        for corner in effects.squares.iter().flat_map(|square| square.corners) {
            grid.piece(sketch, corner, 1.0, &styles[seat]);
        }
        grid.call_out(sketch, effects.cell, 0.27, &sum_in_figures(effects), styles.theme.ink);
    }

    fn consequence(&self, after: &Game, facts: Consequence) -> String {
        let own = match facts.scored {
            0 => "Scores nothing".into(),
            points => format!("Scores {points}"),
        };
        let streak = match last_effects(after).map_or(1, |effects| effects.multiplier) {
            1 if streak::broken(after).is_some() => ", and ends the streak".into(),
            1 => String::new(),
            times => format!(", with a streak of ×{times}"),
        };
        match facts.conceded {
            0 => format!("{own}{streak}. The reply cannot score"),
            points => format!("{own}{streak}. The reply can score {points}"),
        }
    }

    fn feat(&self, game: &Game) -> Option<String> {
        let multiplier = last_effects(game)?.multiplier;
        (multiplier >= 4).then(|| format!("Streak ×{multiplier}!"))
    }
}
