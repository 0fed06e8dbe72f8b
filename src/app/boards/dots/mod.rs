//! The board of Dots and Boxes.

mod art;
mod chains;
pub mod entities;
mod input;

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::aid::shows_aid;
use super::sketch::Sketch;
use super::{Aid, Board, Highlight, SetupOption, SetupOptions, Stepper, Tool, showing};
use crate::app::schedule::Phase;
use crate::app::sound::Sound;
use crate::app::styles::PlayerStyles;
use crate::app::theme::wash;
use crate::app::words::{count, listed, spoken_move};
use crate::rules::dots::{self, Line};
use crate::rules::{Consequence, Game, GameKind, Move, Ply, Point, Rules, Seat, Setup};
use crate::store::Thumbnail;
use art::Grid;

pub struct Dots;

fn grid(setup: &Setup) -> Grid {
    Grid(if let Setup::Dots(options) = setup { *options } else { default() })
}

/// Nobody drew the lines of a set position.
fn line_colour(drawer: Option<Seat>, styles: &PlayerStyles) -> Color32 {
    drawer.map_or(styles.theme.quiet, |seat| styles[seat].colour)
}

/// A line that would close a box.
fn closing_line(position: &dots::Position) -> Option<Line> {
    let closes = |&line: &Line| {
        position.options().boxes_beside(line).any(|corner| position.open_sides(corner) == 1)
    };
    position.legal_moves().into_iter().find(closes)
}

fn claims(ply: &Ply) -> usize {
    ply.effects.dots().map_or(0, |effects| effects.claimed().count())
}

/// How many boxes the mover has taken since the turn came to them.
fn run_of_boxes(game: &Game) -> usize {
    game.played().iter().rev().map(claims).take_while(|&boxes| boxes > 0).sum()
}

impl Board for Dots {
    fn plugin(&self, app: &mut App) {
        use entities::*;
        let systems = (
            input::choose_line.in_set(Phase::Input),
            (set_out, add_lines, claim_boxes).in_set(Phase::Effects),
            (draw_play, chains::draw.run_if(shows_aid), input::preview, draw_dots)
                .chain()
                .in_set(Phase::Draw),
        );
        app.add_systems(Update, systems.run_if(showing(GameKind::Dots)));
    }

    fn describe(&self, setup: &Setup) -> String {
        let dots::Options { columns, rows, players, .. } = grid(setup).0;
        let table = if players > 2 { format!(", {players} players") } else { String::new() };
        format!("{columns} × {rows} dots{table}")
    }

    fn options(&self, setup: &Setup) -> SetupOptions {
        let now = grid(setup).0;
        let sized = |columns, rows| Setup::Dots(dots::Options { columns, rows, ..now });
        let square = |side| (sized(side, side), format!("{side} × {side}"));
        let seated =
            |players| (Setup::Dots(dots::Options { players, ..now }), format!("{players} players"));
        let across = dots::SIDES.map(|columns| (sized(columns, now.rows), columns)).collect();
        let down = dots::SIDES.map(|rows| (sized(now.columns, rows), rows)).collect();
        let steppers = vec![
            Stepper { unit: "across", alternatives: across },
            Stepper { unit: "down", alternatives: down },
        ];
        let alternatives = [4, 6, 8, 10].map(square).into();
        SetupOptions {
            main: vec![SetupOption::Choice { heading: "Board, in dots", alternatives }],
            more: vec![SetupOption::Steppers { heading: "Another size", steppers }],
            players: dots::PLAYERS.map(seated).collect(),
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
        let Some(position) = board.position.dots() else { return sketch };
        let (grid, theme) = (Grid(position.options()), &styles.theme);
        grid.paper(&mut sketch, theme);
        let diagram = position.diagram();
        for (corner, seat) in diagram.boxes() {
            grid.claimed_box(&mut sketch, corner, 1.0, &styles[seat], theme);
        }
        if let Some((effects, seat)) = last.and_then(|ply| Some((ply.effects.dots()?, ply.seat))) {
            grid.halo(&mut sketch, effects.line, &styles[seat], theme);
        }
        for line in diagram.lines() {
            let drawn = board.movers.iter().find(|(played, _)| played.dots() == Some(line));
            grid.line(&mut sketch, line, 1.0, line_colour(drawn.map(|it| it.1), styles));
        }
        grid.dots().for_each(|dot| grid.dot(&mut sketch, dot, theme));
        sketch
    }

    fn coordinates(
        &self,
        setup: &Setup,
        _flipped: bool,
        styles: &PlayerStyles,
        sketch: &mut Sketch,
    ) {
        grid(setup).coordinates(sketch, &styles.theme);
    }

    fn clicks(&self, setup: &Setup, legal: Move, _flipped: bool) -> Vec<Vec2> {
        legal.dots().map(|line| grid(setup).middle(line)).into_iter().collect()
    }

    fn suggest(&self, setup: &Setup, legal: Move, _: bool, colour: Color32, sketch: &mut Sketch) {
        let grid = grid(setup);
        if let Some(line) = legal.dots() {
            let (from, to) = (grid.place(line.from), grid.place(line.to()));
            sketch.line(from, to, grid.stroke() * 2.9, wash(colour));
            sketch.dashes(from.lerp(to, 0.06), to.lerp(from, 0.06), grid.stroke() * 0.8, colour);
        }
    }

    fn spot(&self, setup: &Setup, at: Point, _flipped: bool) -> Vec2 {
        grid(setup).box_centre(at)
    }

    fn aid(&self) -> Option<Aid> {
        Some(Aid { marks: "chains and loops, with their lengths", overlay: Some("Chains") })
    }

    fn tools(&self, seats: usize) -> Vec<Tool> {
        let boxes = Seat::all(seats).map(|seat| Tool { name: "Box", seat: Some(seat) });
        [Tool { name: "Line", seat: None }].into_iter().chain(boxes).collect()
    }

    fn use_tool(&self, setup: &mut Setup, tool: usize, at: Vec2, _flipped: bool) {
        let grid = grid(setup);
        let Setup::Dots(dots::Options { position: Some(diagram), .. }) = setup else { return };
        match tool.checked_sub(1) {
            None => diagram.toggle_line(grid.nearest_line(at)),
            Some(seat) => diagram.toggle_box(grid.nearest_box(at), Seat(seat as u8)),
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

    fn place_in_words(&self, game: &Game, at: Vec2, _: bool, _: &PlayerStyles) -> String {
        let line = grid(game.setup()).nearest_line(at);
        let is_open = game.position().dots().is_some_and(|position| position.is_open(line));
        format!("{}, {}", spoken_move(line), if is_open { "open" } else { "drawn" })
    }

    fn position_in_words(&self, game: &Game, styles: &PlayerStyles) -> Vec<String> {
        let Some(position) = game.position().dots() else { return Vec::new() };
        let (diagram, dots::Options { columns, rows, .. }) =
            (position.diagram(), position.options());
        let open =
            [(1, "Boxes with three sides"), (2, "Boxes with two sides")].map(|(open, what)| {
                listed(
                    what,
                    Point::all(columns - 1, rows - 1).filter(|&it| position.open_sides(it) == open),
                )
            });
        let claimed = styles.seats().map(|seat| {
            let own = diagram.boxes().filter(|it| it.1 == seat).map(|it| it.0);
            listed(&format!("{}'s boxes", styles[seat].name), own)
        });
        let key = "A box is named by its lower left dot".into();
        [listed("Lines", diagram.lines()), key].into_iter().chain(open).chain(claimed).collect()
    }

    fn request(&self, game: &Game) -> &'static str {
        if run_of_boxes(game) > 0 { "go again" } else { "draw a line" }
    }

    fn commentary(&self, game: &Game, styles: &PlayerStyles) -> Option<String> {
        let name = &styles[game.turn()?].name;
        match run_of_boxes(game) {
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

    fn best_move(&self, game: &Game, seat: Seat) -> Option<Highlight> {
        let (mut end, mut best) = (0, (0, 0..0));
        for run in game.played().chunk_by(|one, next| claims(one) > 0 && claims(next) > 0) {
            end += run.len();
            let boxes = run.iter().map(claims).sum();
            if run[0].seat == seat && boxes > best.0 {
                best = (boxes, end - run.len()..end);
            }
        }
        let (boxes, moves) = best;
        let words = format!("{} in one turn", count(boxes, "box", "boxes"));
        (boxes > 0).then_some(Highlight { moves, words })
    }

    fn spotlight(
        &self,
        game: &Game,
        moves: Range<usize>,
        _flipped: bool,
        styles: &PlayerStyles,
        sketch: &mut Sketch,
    ) {
        let (grid, theme) = (grid(game.setup()), &styles.theme);
        let run = game.line()[moves].iter().filter_map(|ply| Some((ply.effects.dots()?, ply.seat)));
        let boxes =
            Vec::from_iter(run.flat_map(|(it, seat)| it.claimed().map(move |at| (at, seat))));
        for &(corner, seat) in &boxes {
            grid.claimed_box(sketch, corner, 1.0, &styles[seat], theme);
        }
        let is_side = |line| grid.0.boxes_beside(line).any(|at| boxes.iter().any(|it| it.0 == at));
        let lines = game.played().iter().filter_map(|ply| Some((ply.played.dots()?, ply.seat)));
        let sides = lines.filter(|&(line, _)| is_side(line));
        sides.clone().for_each(|(line, seat)| grid.line(sketch, line, 1.0, styles[seat].colour));
        sides.flat_map(|(it, _)| [it.from, it.to()]).for_each(|dot| grid.dot(sketch, dot, theme));
    }

    fn consequence(&self, _after: &Game, facts: Consequence) -> String {
        let boxes = |number| count(number, "box", "boxes");
        let taken = match (facts.scored, facts.to_come) {
            (0, _) if facts.conceded == 0 => return "Gives nothing away".into(),
            (0, _) => return format!("Gives away {}", boxes(facts.conceded)),
            (scored, 0) => format!("Takes {}", boxes(scored)),
            (scored, more) => format!("Takes {}, can take {more} more", boxes(scored)),
        };
        match facts.conceded {
            0 => format!("{taken}, and moves again"),
            given => format!("{taken}, then must give away {given}"),
        }
    }

    fn run(&self, game: &Game) -> Option<(Vec<Move>, String)> {
        let start = *game.position().dots()?;
        let (mut position, mut lines) = (start, Vec::new());
        while let Some(line) = closing_line(&position) {
            position.play(line);
            lines.push(Move::Dots(line));
        }
        let boxes =
            position.scores()[start.mover().index()] - start.scores()[start.mover().index()];
        (lines.len() > 1).then(|| (lines, format!("Take all {boxes} boxes")))
    }

    fn feat(&self, game: &Game) -> Option<String> {
        let boxes = run_of_boxes(game);
        let goes_on = closing_line(game.position().dots()?).is_some();
        (boxes >= 5 && !goes_on).then(|| format!("A chain of {boxes}!"))
    }
}
