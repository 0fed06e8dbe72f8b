//! The checkers board.

mod art;
mod draw;
pub mod entities;
mod input;

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::sketch::Sketch;
use super::{
    Badge, Board, Highlight, PositionText, SetupOption, SetupOptions, Tool, cell_rows, showing,
};
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::app::styles::{PlayerStyle, PlayerStyles};
use crate::app::theme::letters_on;
use crate::app::words::{count, listed, notation};
use crate::rules::checkers::square::ALL_SQUARES;
use crate::rules::checkers::{Effects, Options, QUIET_LIMIT, RuleSet, Square};
use crate::rules::{Consequence, Game, GameKind, Move, Ply, Point, Seat, Setup};
use crate::store::Thumbnail;
use art::{Grid, Pose};

pub struct Checkers;

fn options(setup: &Setup) -> Options {
    if let Setup::Checkers(options) = setup { *options } else { default() }
}

fn last_effects(game: &Game) -> Option<&Effects> {
    game.played().last()?.effects.checkers()
}

fn last_path(last: Option<&Ply>) -> Vec<Square> {
    last.and_then(|ply| ply.effects.checkers())
        .map_or_else(Vec::new, |effects| effects.played.path())
}

impl Board for Checkers {
    fn plugin(&self, app: &mut App) {
        use entities::*;
        let systems = (
            input::enter_move.in_set(Phase::Input),
            (set_out, follow_selection, capture, move_and_crown, input::settle)
                .chain()
                .in_set(Phase::Effects),
            (draw::squares, draw::guides, draw::pieces).chain().in_set(Phase::Draw),
        );
        app.init_resource::<input::Selection>()
            .add_systems(Update, systems.run_if(showing(GameKind::Checkers)));
    }

    fn describe(&self, setup: &Setup) -> String {
        match options(setup).rules {
            RuleSet::House => "House rules: captures are optional".into(),
            RuleSet::English => "English draughts: captures are forced".into(),
        }
    }

    fn options(&self, setup: &Setup) -> SetupOptions {
        let now = options(setup);
        let sets = [(RuleSet::House, "House rules"), (RuleSet::English, "English draughts")];
        let alternatives =
            sets.map(|(rules, name)| (Setup::Checkers(Options { rules, ..now }), name.into()));
        let main = vec![
            SetupOption::Choice { heading: "Rules", alternatives: alternatives.into() },
            SetupOption::Note(match now.rules {
                RuleSet::House => "Captures are optional, and a blocked player is skipped.",
                RuleSet::English => "Captures are forced, and a blocked player loses.",
            }),
        ];
        SetupOptions { main, ..default() }
    }

    fn position_text(&self) -> Option<PositionText> {
        Some(PositionText {
            name: "FEN",
            example: "B:W21,K22:B1-4",
            // It may have been copied with its tag around it: [FEN "…"].
            read: |text, setup| setup.set("fen", text.split('"').nth(1).unwrap_or(text)),
        })
    }

    fn size(&self, _setup: &Setup) -> Vec2 {
        art::SIZE
    }

    fn flips(&self) -> bool {
        true
    }

    fn picture(
        &self,
        board: &Thumbnail,
        last: Option<&Ply>,
        flipped: bool,
        styles: &PlayerStyles,
    ) -> Sketch {
        let mut sketch = Sketch::default();
        let Some(board) = board.position.checkers().map(|position| position.board()) else {
            return sketch;
        };
        let (grid, marked) = (Grid { flipped }, last_path(last));
        grid.ground(&mut sketch, &styles.theme);
        for square in Square::each(ALL_SQUARES) {
            grid.square(&mut sketch, square, marked.contains(&square), &styles.theme);
            if let Some(seat) = board.owner(square) {
                Pose::resting(grid.place(square), board.is_king(square))
                    .draw(&mut sketch, &styles[seat]);
            }
        }
        sketch
    }

    fn coordinates(
        &self,
        _setup: &Setup,
        flipped: bool,
        _styles: &PlayerStyles,
        sketch: &mut Sketch,
    ) {
        Square::each(ALL_SQUARES).for_each(|square| Grid { flipped }.number(sketch, square));
    }

    fn badge(&self, style: &PlayerStyle) -> Badge {
        Badge { fill: style.solid, is_square: false }
    }

    fn clicks(&self, _setup: &Setup, legal: Move, flipped: bool) -> Vec<Vec2> {
        let path = legal.checkers().into_iter().flat_map(|own| own.path());
        path.map(|square| Grid { flipped }.place(square)).collect()
    }

    fn suggest(
        &self,
        setup: &Setup,
        legal: Move,
        flipped: bool,
        colour: Color32,
        sketch: &mut Sketch,
    ) {
        let stops = self.clicks(setup, legal, flipped);
        // Edged, to show on both kinds of square and on the pieces.
        for (edge, colour) in
            [(0.05, letters_on(colour.to_opaque()).gamma_multiply_u8(colour.a())), (0.0, colour)]
        {
            for hop in stops.windows(2) {
                let start =
                    hop[0].move_towards(hop[1], if hop[0] == stops[0] { 0.44 } else { 0.0 });
                sketch.line(start, hop[1], 0.07 + edge, colour);
                sketch.disc(hop[1], 0.16 + edge / 2.0, colour);
            }
            stops
                .first()
                .into_iter()
                .for_each(|&from| sketch.ring(from, 0.42, 0.06 + edge, colour));
        }
    }

    fn point_out(
        &self,
        setup: &Setup,
        legal: Move,
        flipped: bool,
        colour: Color32,
        sketch: &mut Sketch,
    ) {
        for hop in self.clicks(setup, legal, flipped).windows(2) {
            sketch.arrow(hop[0].move_towards(hop[1], 0.3), hop[1], 0.12, colour);
        }
    }

    fn spot(&self, _setup: &Setup, at: Point, flipped: bool) -> Vec2 {
        let square = Square::at(at.column, 7u8.saturating_sub(at.row));
        square.map_or(Vec2::ZERO, |square| Grid { flipped }.place(square))
    }

    fn opening(&self, game: &Game) -> Option<&'static str> {
        game.played().iter().rev().find_map(|ply| ply.after.checkers()?.opening_name())
    }

    fn tools(&self, seats: usize) -> Vec<Tool> {
        let pieces = |seat| ["Man", "King"].map(|name| Tool { name, seat: Some(seat) });
        Seat::all(seats).flat_map(pieces).collect()
    }

    fn use_tool(&self, setup: &mut Setup, tool: usize, at: Vec2, flipped: bool) {
        if let Setup::Checkers(Options { fen: Some(fen), .. }) = setup
            && let Some(square) = (Grid { flipped }).square_at(at)
        {
            fen.toggle_piece(square, Seat(tool as u8 / 2), tool % 2 == 1);
        }
    }

    fn cursor_rows(&self, _setup: &Setup) -> Vec<Vec<Vec2>> {
        cell_rows(8, art::MARGIN)
    }

    fn place_in_words(
        &self,
        game: &Game,
        at: Vec2,
        flipped: bool,
        styles: &PlayerStyles,
    ) -> String {
        let board = game.position().checkers().map(|position| position.board());
        let Some((square, board)) = Grid { flipped }.square_at(at).zip(board) else {
            return "Light square".into();
        };
        let rank = if board.is_king(square) { "king" } else { "man" };
        let piece = board.owner(square).map(|seat| format!("{}'s {rank}", styles[seat].name));
        format!("{square}, {}", piece.as_deref().unwrap_or("empty"))
    }

    fn position_in_words(&self, game: &Game, styles: &PlayerStyles) -> Vec<String> {
        let Some(board) = game.position().checkers().map(|it| it.board()) else {
            return Vec::new();
        };
        let of = |seat: Seat| {
            [("men", !board.kings), ("kings", board.kings)].map(|(rank, squares)| {
                listed(
                    &format!("{}'s {rank}", styles[seat].name),
                    Square::each(board.of(seat) & squares),
                )
            })
        };
        styles.seats().flat_map(of).collect()
    }

    fn request(&self, game: &Game) -> &'static str {
        let must_capture = game.position().checkers().is_some_and(|it| it.must_capture());
        if must_capture { "you must capture" } else { "move a piece" }
    }

    fn commentary(&self, game: &Game, styles: &PlayerStyles) -> Option<String> {
        let (mover, last) = (game.turn()?, last_effects(game)?);
        let other = &styles[mover.opponent()].name;
        let to_draw = QUIET_LIMIT.saturating_sub(game.position().checkers()?.quiet_moves());
        if last.skipped {
            Some(format!("{other} cannot move, so their turn is skipped."))
        } else if last.crowned {
            Some(format!("{other} has a new king."))
        } else {
            let moves = count(to_draw, "more move", "more moves");
            (1..=20)
                .contains(&to_draw)
                .then(|| format!("{moves} of kings alone, and it is a draw."))
        }
    }

    fn remark(&self, game: &Game, seat: Seat) -> String {
        format!("{} captured", game.scores()[seat.index()])
    }

    fn sound(&self, game: &Game) -> Sound {
        match last_effects(game) {
            Some(effects) if effects.crowned => Sound::Crown,
            Some(effects) if effects.played.is_capture() => Sound::Capture,
            _ => Sound::Move,
        }
    }

    fn best_move(&self, game: &Game, seat: Seat) -> Option<Highlight> {
        let own = game.played().iter().enumerate().filter(|(_, ply)| ply.seat == seat);
        let gains = own.filter_map(|(index, ply)| {
            let effects = ply.effects.checkers()?;
            Some((effects.played.captured.count_ones(), effects.crowned, index))
        });
        let (captures, crowned, index) = gains.max()?;
        let notation = notation(game.line()[index].played);
        let words = match (count(captures, "piece", "pieces"), captures, crowned) {
            (_, 0, false) => return None,
            (_, 0, true) => format!("{notation} made a king"),
            (pieces, _, false) => format!("{notation} took {pieces}"),
            (pieces, _, true) => format!("{notation} took {pieces}, and made a king"),
        };
        Some(Highlight { moves: index..index + 1, words })
    }

    /// Its pieces have gone since, so they are drawn as they stood.
    fn spotlight(
        &self,
        game: &Game,
        moves: Range<usize>,
        flipped: bool,
        styles: &PlayerStyles,
        sketch: &mut Sketch,
    ) {
        let (grid, ply) = (Grid { flipped }, &game.line()[moves.start]);
        let before = game.position_at(moves.start).checkers().map(|position| position.board());
        let Some((board, played)) = before.zip(ply.played.checkers()) else { return };
        let mut squares = played.path();
        squares.extend(Square::each(played.captured));
        squares.iter().for_each(|&square| grid.square(sketch, square, false, &styles.theme));
        for (square, seat) in squares.iter().filter_map(|&it| Some((it, board.owner(it)?))) {
            Pose::resting(grid.place(square), board.is_king(square)).draw(sketch, &styles[seat]);
        }
        self.suggest(game.setup(), ply.played, flipped, styles[ply.seat].solid, sketch);
    }

    fn consequence(&self, after: &Game, facts: Consequence) -> String {
        let own = match facts.scored {
            0 => "Takes nothing".into(),
            pieces => format!("Takes {}", count(pieces, "piece", "pieces")),
        };
        let is_crowned = last_effects(after).is_some_and(|effects| effects.crowned);
        let crown = if is_crowned { ", and makes a king" } else { "" };
        match facts.conceded {
            _ if facts.moves_again => format!("{own}{crown}. There is no reply, so it moves again"),
            0 => format!("{own}{crown}. The reply cannot capture"),
            pieces => format!("{own}{crown}. The reply can take {pieces}"),
        }
    }

    fn feat(&self, game: &Game) -> Option<String> {
        let last = last_effects(game)?;
        match last.played.captured.count_ones() {
            jumps @ 3.. => Some(format!("{jumps} in one move!")),
            _ => last.skipped.then(|| "No reply: move again".into()),
        }
    }
}
