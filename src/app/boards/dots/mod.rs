//! The board of Dots and Boxes.

mod art;
pub mod entities;
mod input;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};

use super::sketch::Sketch;
use super::{Board, count, playing};
use crate::app::Phase;
use crate::app::cast::Cast;
use crate::app::play::Session;
use crate::app::sound::Sound;
use crate::app::theme::wash;
use crate::app::ui::controls;
use crate::rules::dots::{self, Line};
use crate::rules::{Game, GameKind, Ply, Rules, Seat, Setup};
use crate::store::Thumbnail;
use art::Grid;

pub struct Dots;

fn grid(setup: &Setup) -> Grid {
    Grid(if let Setup::Dots(options) = setup { *options } else { default() })
}

fn read_line(game: &Game, notation: &str) -> Option<Line> {
    game.position().dots()?.check(&notation.parse().ok()?).ok()
}

/// A line that would close a box.
fn closing_line(position: &dots::Position) -> Option<Line> {
    let closes = |&line: &Line| {
        position.options().boxes_beside(line).any(|corner| position.open_sides(corner) == 1)
    };
    position.legal_moves().into_iter().find(closes)
}

/// How many boxes the mover has taken since the turn came to them.
fn run_of_boxes(game: &Game) -> usize {
    let claims = |ply: &Ply| ply.effects.dots().map_or(0, |effects| effects.claimed().count());
    game.played().iter().rev().map(claims).take_while(|&boxes| boxes > 0).sum()
}

impl Board for Dots {
    fn plugin(&self, app: &mut App) {
        use entities::*;
        let systems = (
            input::choose_line.in_set(Phase::Input),
            (set_out, add_lines, claim_boxes).in_set(Phase::Effects),
            (draw_play, input::preview, draw_dots).chain().in_set(Phase::Draw),
        );
        app.add_systems(Update, systems.run_if(playing(GameKind::Dots)));
    }

    fn describe(&self, setup: &Setup) -> String {
        let dots::Options { columns, rows, players } = grid(setup).0;
        let table = if players > 2 { format!(", {players} players") } else { String::new() };
        format!("{columns} × {rows} dots{table}")
    }

    fn choose_options(&self, ui: &mut Ui, setup: &mut Setup) {
        let Setup::Dots(options) = setup else { return };
        let mut size = (options.columns, options.rows);
        let usual = [4, 6, 8, 10].map(|side| ((side, side), format!("{side} × {side}")));
        controls::choice(ui, "Board, in dots", &mut size, usual);
        (options.columns, options.rows) = size;
        ui.columns_const(|[left, right]| {
            controls::stepper(left, "across", &mut options.columns, dots::SIDES);
            controls::stepper(right, "down", &mut options.rows, dots::SIDES);
        });
        controls::choice(
            ui,
            "Players",
            &mut options.players,
            dots::PLAYERS.map(|n| (n, format!("{n} players"))),
        );
    }

    fn size(&self, setup: &Setup) -> Vec2 {
        grid(setup).size()
    }

    fn picture(&self, board: &Thumbnail, last: Option<&Ply>, cast: &Cast) -> Sketch {
        let mut sketch = Sketch::default();
        let Some(position) = board.position.dots() else { return sketch };
        let (grid, theme) = (Grid(position.options()), &cast.theme);
        grid.paper(&mut sketch, theme);
        for &(corner, seat) in &board.boxes {
            grid.claimed_box(&mut sketch, corner, 1.0, &cast[seat], theme);
        }
        if let Some((effects, seat)) = last.and_then(|ply| Some((ply.effects.dots()?, ply.seat))) {
            grid.halo(&mut sketch, effects.line, &cast[seat], theme);
        }
        for &(line, seat) in &board.lines {
            grid.line(&mut sketch, line, 1.0, cast[seat].colour);
        }
        grid.dots().for_each(|dot| grid.dot(&mut sketch, dot, theme));
        sketch
    }

    fn coordinates(&self, setup: &Setup, cast: &Cast, sketch: &mut Sketch) {
        grid(setup).coordinates(sketch, &cast.theme);
    }

    fn clicks(&self, game: &Game, notation: &str, _flipped: bool) -> Vec<Vec2> {
        read_line(game, notation).map(|line| grid(game.setup()).middle(line)).into_iter().collect()
    }

    fn suggest(
        &self,
        game: &Game,
        notation: &str,
        _flipped: bool,
        colour: Color32,
        sketch: &mut Sketch,
    ) {
        let grid = grid(game.setup());
        if let Some(line) = read_line(game, notation) {
            let (from, to) = (grid.place(line.from), grid.place(line.to()));
            sketch.line(from, to, grid.stroke() * 2.9, wash(colour));
            sketch.dashes(from.lerp(to, 0.06), to.lerp(from, 0.06), grid.stroke() * 0.8, colour);
        }
    }

    /// A row zigzags through the lines across at one height, and the uprights below them.
    fn cursor_rows(&self, setup: &Setup) -> Vec<Vec<Vec2>> {
        let grid = grid(setup);
        let row = |height: u8| {
            let mut lines: Vec<_> = grid.0.lines().filter(|line| line.to().row == height).collect();
            lines.sort_by_key(|line| (line.from.column, !line.upright));
            lines.into_iter().map(|line| grid.middle(line)).collect()
        };
        (0..grid.0.rows).rev().map(row).collect()
    }

    fn request(&self, game: &Game) -> &'static str {
        if run_of_boxes(game) > 0 { "go again" } else { "draw a line" }
    }

    fn commentary(&self, session: &Session, cast: &Cast) -> Option<String> {
        let name = &cast[session.game().turn()?].name;
        match run_of_boxes(session.game()) {
            0 => None,
            1 => Some(format!("{name} closed a box, and moves again.")),
            boxes => Some(format!("{name} has taken {boxes} boxes in a row.")),
        }
    }

    fn remark(&self, game: &Game, seat: Seat) -> String {
        count(game.scores()[seat.index()], "box", "boxes")
    }

    fn sound(&self, game: &Game) -> Sound {
        match run_of_boxes(game) {
            0 => Sound::Move,
            boxes => Sound::Score { streak: boxes as u32 },
        }
    }

    fn run(&self, game: &Game) -> Option<(String, String)> {
        let start = *game.position().dots()?;
        let (mut position, mut lines) = (start, Vec::new());
        while let Some(line) = closing_line(&position) {
            position.play(line);
            lines.push(line.to_string());
        }
        let boxes =
            position.scores()[start.mover().index()] - start.scores()[start.mover().index()];
        (lines.len() > 1).then(|| (lines.join(" "), format!("Take all {boxes} boxes")))
    }

    fn feat(&self, game: &Game) -> Option<String> {
        let boxes = run_of_boxes(game);
        let goes_on = closing_line(game.position().dots()?).is_some();
        (boxes >= 5 && !goes_on).then(|| format!("A chain of {boxes}!"))
    }
}
