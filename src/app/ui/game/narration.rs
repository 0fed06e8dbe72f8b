//! The game for a screen reader: each move as it happens, and the position as text.

use bevy::prelude::*;
use bevy_egui::egui::{self, accesskit::Action, accesskit::Role};

use super::{BoardView, GameView, prompt};
use crate::app::boards::cursor::CursorPlace;
use crate::app::boards::taps::Taps;
use crate::app::boards::{setup_form, words_of};
use crate::app::play::{BoardChanged, Editing, Flipped, MoveRefused, Reviewing, Studying};
use crate::app::styles::PlayerStyles;
use crate::app::ui::{Dialog, Gui, reader};
use crate::app::voting::Poll;
use crate::app::words;
use crate::i18n::{Phrase, tr};
use crate::rules::{Game, Seat};

/// The id of the board for a screen reader, which sends its keys and typed moves there.
pub fn board_id() -> egui::Id {
    egui::Id::new("board for a reader")
}

fn score(game: &Game, styles: &PlayerStyles) -> Phrase {
    let of = |seat: Seat| {
        tr!(
            "narration-player-score",
            name = &styles[seat].name,
            score = game.scores()[seat.index()]
        )
    };
    words::labelled_list(tr!("narration-score"), styles.seats().map(of))
}

fn last_move(game: &Game, styles: &PlayerStyles) -> Option<Phrase> {
    let ply = game.played().last()?;
    Some(tr!(
        "narration-played",
        name = &styles[ply.seat].name,
        played = words::spoken_move(ply.played)
    ))
}

/// Whether the board shows a game for its own sake. An exercise, the review and the editor have
/// words of their own for whose turn it is and for a result.
fn is_plain_game(view: &BoardView) -> bool {
    view.exercise.is_none() && !view.mode.is::<Reviewing>() && !view.mode.is::<Editing>()
}

/// Says what has just happened, and mentions what a player should know of the game as it stands.
pub fn announce(
    gui: Res<Gui>,
    view: BoardView,
    game: Option<GameView>,
    styles: Res<PlayerStyles>,
    poll: Option<Single<&Poll>>,
    flipped: Single<&Flipped>,
    taps: Res<Taps>,
    cursor: CursorPlace,
    mut changes: MessageReader<BoardChanged>,
    mut refusals: MessageReader<MoveRefused>,
    mut last_place: Local<Option<Vec2>>,
) {
    let change = changes.read().last().copied();
    let is_editing = view.mode.is::<Editing>();
    let mut news = Vec::new();
    if let Some(change) = change
        && !is_editing
    {
        news.extend(news_of_change(change, view.game(), &styles));
        if let Some(game) = &game
            && let Some(poll) = &poll
        {
            news.extend(news_of_turn(game, poll, &styles));
        }
    }
    news.extend(refusals.read().map(|MoveRefused(why)| why.clone()));

    let has_cursor_moved = *last_place != cursor.get();
    *last_place = cursor.get();
    let was_edited = is_editing && change.is_some();
    if let Some(at) = cursor.get()
        && (has_cursor_moved || was_edited)
    {
        news.extend(words_of(view.game()).describe_place(at, flipped.0, &styles));
    }
    for phrase in news {
        reader::say(&gui, prompt::addressed(phrase, &view, &styles, &taps));
    }
    for phrase in standing_facts(&view, game.as_ref(), &styles) {
        reader::mention(&gui, phrase);
    }
}

fn news_of_change(change: BoardChanged, game: &Game, styles: &PlayerStyles) -> Vec<Phrase> {
    let mut news = Vec::new();
    match change {
        BoardChanged::MovePlayed => {
            news.extend(last_move(game, styles));
            let has_scored = game.position_at(game.cursor() - 1).scores() != game.scores();
            if has_scored {
                news.push(score(game, styles));
            }
        }
        BoardChanged::Jumped if game.cursor() > 0 => {
            news.push(tr!(
                "narration-at-move",
                number = super::moves::number_after(game, game.cursor())
            ));
            news.extend(last_move(game, styles));
            news.push(score(game, styles));
        }
        BoardChanged::Jumped => {
            news.push(tr!("narration-at-start", game = game.setup().variant().phrase()))
        }
    }
    news
}

/// Any comment on the new position, and whose turn it is.
fn news_of_turn(view: &GameView, poll: &Poll, styles: &PlayerStyles) -> Vec<Phrase> {
    let mut news = Vec::new();
    // A result is one of the standing facts, since a resignation changes no position.
    if !is_plain_game(view) || view.shown.result().is_some() {
        return news;
    }
    if view.mode.is::<Studying>() {
        let comment = &view.record().tree()[view.node()].comment;
        if !comment.is_empty() {
            news.push(Phrase::verbatim(comment));
        }
        news.push(tr!("prompt-to-move", name = &styles[view.game().position().mover()].name));
    } else {
        news.extend(prompt::commentary(view, styles));
        news.push(prompt::sentence(view, poll, styles));
    }
    news
}

/// The facts that hold in this frame. The reader hears each one when it first appears.
fn standing_facts(view: &BoardView, game: Option<&GameView>, styles: &PlayerStyles) -> Vec<Phrase> {
    let mut facts = Vec::new();
    if is_plain_game(view)
        && let Some(result) = view.shown.result()
    {
        facts.push(words::result_in_full(result, styles));
    }
    if view.mode.is_running()
        && let Some(record) = game.map(GameView::record)
        && let Some(control) = record.time_control
    {
        for seat in styles.seats() {
            if record.time_left(seat).is_some_and(|left| left < control.low()) {
                facts.push(tr!("narration-low-on-time", name = &styles[seat].name));
            }
        }
    }
    // A lesson's marked step shows its move on the board, and not in its words.
    if let Some(exercise) = &view.exercise
        && view.input.seat().is_some()
        && exercise.lesson().is_some_and(|(lesson, step)| lesson.steps[step].marked)
        && let Some(marked) = exercise.answer().first()
    {
        facts.push(tr!("narration-marked-move", marked = words::spoken_move(marked)));
    }
    if let Some(request) = &view.entry.request {
        facts.push(request.spoken.clone());
    }
    facts
}

/// Gives a screen reader the position as lines of text, and a place to type a move.
pub fn describe_board(
    gui: Res<Gui>,
    view: BoardView,
    styles: Res<PlayerStyles>,
    dialog: Res<Dialog>,
) {
    if !dialog.is_closed() {
        return;
    }
    let game = view.game();
    let title = tr!("narration-board", setup = setup_form(game.setup()).describe());
    reader::describe(&gui, board_id().with("title"), Role::Heading, title);

    let mut lines = vec![score(game, &styles)];
    lines.extend(last_move(game, &styles));
    lines.extend(words_of(game).describe_position(&styles));
    if view.input.seat().is_some() {
        lines.push(words::labelled_list(tr!("narration-legal-moves"), view.input.legal()));
    }
    for (index, line) in lines.iter().enumerate() {
        reader::describe(&gui, board_id().with(index), Role::Label, line);
    }
    if super::keys::takes_moves(&view) {
        reader::describe(&gui, board_id(), Role::Canvas, tr!("narration-type-a-move"));
        gui.accesskit_node_builder(board_id(), |node| node.add_action(Action::SetValue));
    }
}
