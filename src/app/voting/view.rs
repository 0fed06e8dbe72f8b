//! Describes the game to the phones, which know no rules.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::app::boards::words_of;
use crate::app::play::CurrentGame;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::app::words;
use crate::art::{self, BoardArt};
use crate::crowd::protocol::{HexColour, PaintedShape, PhonePicture, PhoneView};
use crate::crowd::protocol::{Seating, Side, Turned};
use crate::i18n::{Phrase, tr};
use crate::record::{Controller, Record};
use crate::rules::Seat;

/// How far a tap may miss. It is a little more than from the middle of a cell to its corner.
const REACH: f32 = 0.75;

pub fn of(current: &CurrentGame) -> PhoneView {
    let record = current.record();
    let game = record.game();
    let styles = PlayerStyles::new(&record.players, Theme::LIGHT);
    let shapes = |flipped| {
        PaintedShape::all_of(&BoardArt::new(game.setup(), flipped).diagram(game, &styles.board))
    };
    let size = BoardArt::new(game.setup(), false).size();

    // The first seat plays from the top, so its phones are sent the board turned round.
    let top = side(record, Seat(0), &styles);
    let is_turned = art::can_flip(game.kind()) && top.seating != Seating::Closed;
    PhoneView {
        game: Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(&current.id) as u32),
        title: game.kind().phrase().to_string(),
        prompt: prompt(record, &styles).to_string(),
        sides: styles.seats().map(|seat| side(record, seat, &styles)).collect(),
        result: record.result().map(|result| words::result_in_full(result, &styles).to_string()),
        picture: PhonePicture {
            width: size.x,
            height: size.y,
            background: HexColour::from(styles.board.palette.card),
            shapes: shapes(false),
            reach: Some(REACH),
        },
        turned: is_turned.then(|| Turned { side: top.id, shapes: shapes(true) }),
    }
}

fn side(record: &Record, seat: Seat, styles: &PlayerStyles) -> Side {
    Side {
        id: super::side(record, seat),
        name: styles[seat].name.clone(),
        colour: HexColour::from(styles.board[seat].colour),
        score: record.game().scores()[seat.index()],
        seating: match record.controller(seat) {
            Controller::Crowd => Seating::Crowd,
            Controller::Person | Controller::Friend | Controller::Computer(_) => Seating::Closed,
        },
    }
}

fn prompt(record: &Record, styles: &PlayerStyles) -> Phrase {
    let mover = record.game().position().mover();
    let prompt = words_of(record.game()).prompt(&styles[mover].name);
    match record.time_left(mover) {
        Some(left) => tr!("prompt-with-time", prompt = prompt, time = words::countdown(left)),
        None => prompt,
    }
}
