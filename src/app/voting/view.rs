//! Describes the game to the phones, which know no rules.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::app::boards::board;
use crate::app::boards::sketch::{self, Sketch};
use crate::app::play::CurrentGame;
use crate::app::styles::PlayerStyles;
use crate::app::theme::Theme;
use crate::app::words;
use crate::crowd::protocol::{Colour, Picture, Seating, Shape, Side, Turned, View};
use crate::record::Controller;
use crate::rules::Seat;

fn colour(colour: Color32) -> Colour {
    Colour(colour.to_srgba_unmultiplied())
}

pub fn shapes(sketch: &Sketch) -> Vec<Shape> {
    let shape = |(shape, paint): &(sketch::Shape, Color32)| {
        let colour = colour(*paint);
        match *shape {
            sketch::Shape::Rect { centre, size, radius, angle: 0.0 } => {
                Shape::Rect { centre: centre.into(), size: size.into(), radius, colour }
            }
            sketch::Shape::Rect { centre, size, angle, .. } => {
                let corner = |outward: Vec2| {
                    (centre + Vec2::from_angle(angle).rotate(outward * size / 2.0)).into()
                };
                Shape::Polygon {
                    points: [Vec2::ONE, Vec2::new(1.0, -1.0), Vec2::NEG_ONE, Vec2::new(-1.0, 1.0)]
                        .map(corner)
                        .into(),
                    colour,
                }
            }
            sketch::Shape::Disc { centre, radius } => {
                Shape::Disc { centre: centre.into(), radius, colour }
            }
            sketch::Shape::Ring { centre, radius, width } => {
                Shape::Ring { centre: centre.into(), radius, width, colour }
            }
            sketch::Shape::Line { from, to, width } => {
                Shape::Line { from: from.into(), to: to.into(), width, colour }
            }
            sketch::Shape::Triangle(corners) => {
                Shape::Polygon { points: corners.map(Into::into).into(), colour }
            }
            sketch::Shape::Label { centre, size, bold, ref text } => Shape::Text {
                centre: centre.into(),
                size,
                weight: if bold { 700 } else { 400 },
                colour,
                text: text.clone(),
            },
        }
    };
    sketch.0.iter().map(shape).collect()
}

/// A little more than from the middle of a cell to its corner.
const REACH: f32 = 0.75;

pub fn of(current: &CurrentGame) -> View {
    let record = current.record();
    let (game, board) = (record.game(), board(record.game().kind()));
    let styles = PlayerStyles::new(&record.players, Theme::LIGHT);
    let drawn = |flipped| shapes(&board.diagram(game, flipped, &styles));
    let size = board.size(game.setup());

    let side = |seat| Side {
        id: super::side(record, seat),
        name: styles[seat].name.clone(),
        colour: colour(styles[seat].colour),
        score: game.scores()[seat.index()],
        seating: match record.controller(seat) {
            Controller::Crowd => Seating::Crowd,
            Controller::Friend => Seating::Friend,
            Controller::Person | Controller::Computer(_) => Seating::Closed,
        },
    };
    let (result, mover) = (record.result(), game.position().mover());
    let left = record.time_left(mover).map(|left| format!(" ({} left)", words::countdown(left)));
    View {
        game: Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(&current.id) as u32),
        title: game.kind().title().into(),
        prompt: format!(
            "{}, {}{}",
            styles[mover].name,
            board.request(game),
            left.unwrap_or_default()
        ),
        sides: styles.seats().map(side).collect(),
        result: result.map(|result| words::result(result, &styles)),
        picture: Picture {
            width: size.x,
            height: size.y,
            background: colour(styles.theme.card),
            shapes: drawn(false),
            reach: Some(REACH),
        },
        // The first seat plays from the top.
        turned: Some(side(Seat(0)))
            .filter(|side| board.flips() && side.seating != Seating::Closed)
            .map(|side| Turned { side: side.id, shapes: drawn(true) }),
    }
}
