//! The checkers board.

mod art;
mod die;
mod draw;
pub mod entities;
mod input;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};

use super::sketch::Sketch;
use super::{Board, cell_rows, playing};
use crate::app::Phase;
use crate::app::cast::Cast;
use crate::app::play::{Session, Starting};
use crate::app::sound::Sound;
use crate::app::theme::letters_on;
use crate::app::ui::controls;
use crate::rules::checkers::square::ALL_SQUARES;
use crate::rules::checkers::{Effects, Options, QUIET_LIMIT, RuleSet, Square};
use crate::rules::{Game, GameKind, Ply, Rules, Seat, Setup};
use crate::store::Thumbnail;
use art::{Grid, Pose};

pub struct Checkers;

const UPRIGHT: Grid = Grid { flipped: false };

fn options(setup: &Setup) -> Options {
    if let Setup::Checkers(options) = setup { *options } else { default() }
}

/// What the die showed, if the players saw one.
fn seen_roll(session: &Session) -> Option<u8> {
    let options = options(session.game().setup());
    options.roll.filter(|_| options.uses_die() && !session.record().first_chosen)
}

fn last_effects(game: &Game) -> Option<&Effects> {
    game.played().last()?.effects.checkers()
}

fn last_path(last: Option<&Ply>) -> Vec<Square> {
    last.and_then(|ply| ply.effects.checkers())
        .map_or_else(Vec::new, |effects| effects.played.path())
}

fn read_path(game: &Game, notation: &str) -> Vec<Square> {
    let legal = || game.position().checkers()?.check(&notation.parse().ok()?).ok();
    legal().map_or_else(Vec::new, |legal| legal.path())
}

impl Board for Checkers {
    fn plugin(&self, app: &mut App) {
        use entities::*;
        let systems = (
            input::enter_move.in_set(Phase::Input),
            (
                set_out,
                follow_selection,
                capture,
                move_and_crown,
                input::settle,
                die::throw,
                die::hold_play,
            )
                .chain()
                .in_set(Phase::Effects),
            (draw::squares, draw::guides, draw::pieces, die::draw).chain().in_set(Phase::Draw),
        );
        app.init_resource::<input::Selection>()
            .add_systems(Update, systems.run_if(playing(GameKind::Checkers)));
    }

    fn describe(&self, setup: &Setup) -> String {
        match options(setup).rules {
            RuleSet::House => "House rules: captures are optional".into(),
            RuleSet::English => "English draughts: captures are forced".into(),
        }
    }

    fn choose_options(&self, ui: &mut Ui, setup: &mut Setup) {
        let Setup::Checkers(options) = setup else { return };
        let sets = [(RuleSet::House, "House rules"), (RuleSet::English, "English draughts")];
        controls::choice(ui, "Rules", &mut options.rules, sets);
        controls::caption(
            ui,
            match options.rules {
                RuleSet::House => "Captures are optional, and a blocked player is skipped.",
                RuleSet::English => "Captures are forced, and a blocked player loses.",
            },
        );
    }

    fn size(&self, _setup: &Setup) -> Vec2 {
        art::SIZE
    }

    fn picture(&self, board: &Thumbnail, last: Option<&Ply>, cast: &Cast) -> Sketch {
        let mut sketch = Sketch::default();
        let Some(board) = board.position.checkers().map(|position| position.board()) else {
            return sketch;
        };
        let marked = last_path(last);
        UPRIGHT.ground(&mut sketch, &cast.theme);
        for square in Square::each(ALL_SQUARES) {
            UPRIGHT.square(&mut sketch, square, marked.contains(&square), &cast.theme);
            if let Some(seat) = board.owner(square) {
                Pose::resting(UPRIGHT.place(square), board.is_king(square))
                    .draw(&mut sketch, &cast[seat]);
            }
        }
        sketch
    }

    fn coordinates(&self, _setup: &Setup, _cast: &Cast, sketch: &mut Sketch) {
        Square::each(ALL_SQUARES).for_each(|square| UPRIGHT.number(sketch, square));
    }

    fn clicks(&self, game: &Game, notation: &str, flipped: bool) -> Vec<Vec2> {
        read_path(game, notation).into_iter().map(|square| Grid { flipped }.place(square)).collect()
    }

    fn suggest(
        &self,
        game: &Game,
        notation: &str,
        flipped: bool,
        colour: Color32,
        sketch: &mut Sketch,
    ) {
        let stops = self.clicks(game, notation, flipped);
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

    fn cursor_rows(&self, _setup: &Setup) -> Vec<Vec<Vec2>> {
        cell_rows(8, art::MARGIN)
    }

    fn request(&self, game: &Game) -> &'static str {
        let position = game.position().checkers().filter(|it| it.rules() == RuleSet::English);
        let must_capture = position.is_some_and(|it| it.board().jumpers(it.mover()) != 0);
        if must_capture { "you must capture" } else { "move a piece" }
    }

    fn commentary(&self, session: &Session, cast: &Cast) -> Option<String> {
        let game = session.game();
        let mover = game.turn()?;
        let Some(last) = last_effects(game) else {
            return seen_roll(session)
                .map(|roll| format!("The die showed {roll}, so {} starts.", cast[mover].name));
        };
        let other = &cast[mover.opponent()].name;
        let to_draw = QUIET_LIMIT.saturating_sub(game.position().checkers()?.quiet_moves());
        if last.skipped {
            Some(format!("{other} cannot move, so their turn is skipped."))
        } else if last.crowned {
            Some(format!("{other} has a new king."))
        } else {
            let moves = super::count(to_draw, "more move", "more moves");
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

    fn feat(&self, game: &Game) -> Option<String> {
        let last = last_effects(game)?;
        match last.played.captured.count_ones() {
            jumps @ 3.. => Some(format!("{jumps} in one move!")),
            _ => last.skipped.then(|| "No reply: move again".into()),
        }
    }

    fn starting(&self, setup: &Setup) -> Starting {
        if options(setup).uses_die() { Starting::Die } else { Starting::FixedColour }
    }
}
