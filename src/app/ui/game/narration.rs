//! The game for a screen reader: each move as it happens, and the position as text.

use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit::Action, accesskit::Role};

use super::{GameView, prompt};
use crate::app::boards::board;
use crate::app::boards::cursor::CursorPlace;
use crate::app::play::{Activity, BoardChanged, Flipped, MoveRefused};
use crate::app::styles::PlayerStyles;
use crate::app::ui::{Dialog, Gui, reader};
use crate::app::voting::Poll;
use crate::app::words;
use crate::rules::{Game, Seat};

/// The board, where keys go and moves are typed.
pub fn board_id() -> egui::Id {
    egui::Id::new("board for a reader")
}

fn score(game: &Game, styles: &PlayerStyles) -> String {
    let of = |seat: Seat| format!("{} {}", styles[seat].name, game.scores()[seat.index()]);
    words::listed("Score", styles.seats().map(of))
}

fn last_move(game: &Game, styles: &PlayerStyles) -> Option<String> {
    let ply = game.played().last()?;
    Some(format!("{} played {}", styles[ply.seat].name, words::spoken_move(ply.played)))
}

pub fn announce(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    poll: Res<Poll>,
    flipped: Res<Flipped>,
    cursor: CursorPlace,
    mut changes: MessageReader<BoardChanged>,
    mut refusals: MessageReader<MoveRefused>,
    mut last_place: Local<Option<Vec2>>,
) {
    let (game, change) = (view.game(), changes.read().last().copied());
    let is_editing = view.activity() == Activity::Editing;
    let is_plain = view.exercise.is_none() && !view.is_reviewing() && !is_editing;
    let has_scored = || game.position_at(game.cursor() - 1).scores() != game.scores();
    let mut news = Vec::new();
    match change.filter(|_| !is_editing) {
        Some(BoardChanged::MovePlayed) => {
            news.extend([last_move(game, &styles), has_scored().then(|| score(game, &styles))]);
        }
        Some(BoardChanged::Jumped) if game.cursor() > 0 => {
            let number = format!("At move {}", game.cursor());
            news.extend([Some(number), last_move(game, &styles), Some(score(game, &styles))]);
        }
        Some(BoardChanged::Jumped) => {
            news.push(Some(format!("{}, at the start", game.kind().title())))
        }
        None => {}
    }
    match change {
        // A result is mentioned below, since a resignation changes no position.
        Some(_) if !is_plain || view.shown.result().is_some() => {}
        Some(_) if view.is_studying() => news.extend([
            Some(view.record().tree()[view.node()].comment.clone()).filter(|it| !it.is_empty()),
            Some(format!("{} to move", styles[game.position().mover()].name)),
        ]),
        Some(_) => news.extend([
            prompt::commentary(&view, &styles),
            Some(prompt::sentence(&view, &poll, &styles)),
        ]),
        None => {}
    }
    news.extend(refusals.read().map(|MoveRefused(why)| Some(why.to_string())));
    if std::mem::replace(&mut *last_place, cursor.get()) != cursor.get()
        || (is_editing && change.is_some())
    {
        let place = |at| board(game.kind()).place_in_words(game, at, flipped.0, &styles);
        news.push(cursor.get().map(place));
    }
    news.into_iter().flatten().for_each(|words| reader::say(&gui, words));

    if let Some(result) = view.shown.result().filter(|_| is_plain) {
        reader::mention(&gui, words::result(result, &styles));
    }
    let record = view.record();
    if let Some(control) = record.time_control.filter(|_| view.activity().is_running()) {
        let is_low = |&seat: &Seat| record.time_left(seat).is_some_and(|left| left < control.low());
        for seat in styles.seats().filter(is_low) {
            reader::mention(&gui, format!("{} is low on time", styles[seat].name));
        }
    }
    // Such a step shows its move on the board, and not in its words.
    if let Some(exercise) = view.exercise.as_ref().filter(|_| view.input.seat().is_some())
        && exercise.lesson().is_some_and(|(lesson, step)| lesson.steps[step].marked)
        && let Some(marked) = exercise.answer().first()
    {
        reader::mention(&gui, format!("The marked move is {}", words::spoken_move(marked)));
    }
    view.entry.request.into_iter().for_each(|request| reader::mention(&gui, request));
}

pub fn describe_board(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    dialog: Res<Dialog>,
) {
    if !dialog.is_closed() {
        return;
    }
    let (game, board) = (view.game(), board(view.game().kind()));
    let title = format!("Board. {}", board.describe(game.setup()));
    reader::describe(&gui, board_id().with("title"), Role::Heading, &title);
    let moves = view.input.seat().map(|_| words::listed("Legal moves", view.input.legal()));
    let lines = [score(game, &styles)].into_iter().chain(last_move(game, &styles));
    for (index, line) in
        lines.chain(board.position_in_words(game, &styles)).chain(moves).enumerate()
    {
        reader::describe(&gui, board_id().with(index), Role::Label, &line);
    }
    if super::keys::takes_moves(&view) {
        reader::describe(&gui, board_id(), Role::Canvas, "Type a move, then Enter");
        gui.accesskit_node_builder(board_id(), |node| node.add_action(Action::SetValue));
    }
}
