//! The keyboard in a game: the board's cursor, and typed moves.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::ActionData;
use bevy_egui::egui::{Event, Key, Modifiers};

use super::{BoardView, narration};
use crate::app::boards::cursor::CursorKey;
use crate::app::play::{Editing, MoveInput, Studying};
use crate::app::ui::{Dialog, Gui};

/// The most letters of a move that can be typed, which is more than the longest chain of jumps has.
const LONGEST_MOVE: usize = 64;

/// The move being typed.
#[derive(Component, Default)]
pub struct Typed(pub String);

/// Notation uses a to m and x, which leaves the other letters for shortcuts.
fn is_notation(letter: char) -> bool {
    matches!(letter.to_ascii_lowercase(), '0'..='9' | 'a'..='m' | 'x' | '-' | ':')
}

pub fn takes_moves(view: &BoardView) -> bool {
    !view.mode.is_replay() || view.exercise.is_some()
}

/// Reads the keys of the cursor and of typed moves. It uses up the keys that it takes, and leaves the rest to be shortcuts.
pub fn read(
    gui: Res<Gui>,
    view: BoardView,
    dialog: Res<Dialog>,
    mut typed: Single<&mut Typed>,
    mut cursor: MessageWriter<CursorKey>,
    mut input: MoveInput,
) {
    if !dialog.is_closed() || !takes_moves(&view) || gui.text_edit_focused() {
        typed.0.clear();
        return;
    }
    // Once an exercise asks for no move, Enter goes on from it.
    let is_watching = view.exercise.is_some() && view.input.seat().is_none();
    // Enter also sends a turn that waits to be confirmed.
    let is_confirming = view.shown.holds_whole_turn();
    // On the study board the arrows step through the moves.
    let has_cursor =
        !gui.has_focus() && !is_watching && !is_confirming && !view.mode.is::<Studying>();
    // The events are taken in order, since a quick typist can put a whole move and its Enter in one frame.
    for event in gui.input(|input| input.events.clone()) {
        let key = match event {
            Event::Text(text) if text.chars().all(is_notation) && !view.mode.is::<Editing>() => {
                typed.0.push_str(&text.to_lowercase());
                typed.0.truncate(LONGEST_MOVE);
                gui.memory_mut(|memory| memory.stop_text_input());
                continue;
            }
            Event::AccessKitActionRequest(ref request)
                if request.target_node == narration::board_id().accesskit_id()
                    && let Some(ActionData::Value(text)) = &request.data =>
            {
                input.offer_text(text, view.game());
                gui.request_repaint();
                continue;
            }
            Event::Key { key, pressed: true, .. } => key,
            _ => continue,
        };
        match key {
            Key::Backspace => {
                typed.0.pop();
            }
            Key::Escape if !typed.0.is_empty() => typed.0.clear(),
            Key::Enter if !typed.0.is_empty() => {
                input.offer_text(&std::mem::take(&mut typed.0), view.game());
            }
            _ if has_cursor && let Some(cursor_key) = cursor_key(key) => {
                cursor.write(cursor_key);
            }
            _ => continue,
        }
        gui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        gui.request_repaint();
    }
}

fn cursor_key(key: Key) -> Option<CursorKey> {
    match key {
        Key::ArrowLeft => Some(CursorKey::Step(IVec2::NEG_X)),
        Key::ArrowRight => Some(CursorKey::Step(IVec2::X)),
        Key::ArrowUp => Some(CursorKey::Step(IVec2::NEG_Y)),
        Key::ArrowDown => Some(CursorKey::Step(IVec2::Y)),
        Key::Enter | Key::Space => Some(CursorKey::Press),
        _ => None,
    }
}
