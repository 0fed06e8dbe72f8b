//! The keyboard in a game: shortcuts, the board's cursor, and typed moves.

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Modifiers};

use super::GameView;
use super::bar::naming;
use crate::app::boards::EntryAction;
use crate::app::boards::cursor::CursorKey;
use crate::app::play::{Action, GameOpened, MoveInput, Playback};
use crate::app::schedule::Screen;
use crate::app::ui::{Dialog, Gui};

/// Longer than the longest chain of jumps.
const LIMIT: usize = 32;

/// The move being typed.
#[derive(Resource, Default)]
pub struct Typed(pub String);

/// Notation uses a to m and x, which leaves the other letters for shortcuts.
fn is_notation(letter: char) -> bool {
    matches!(letter.to_ascii_lowercase(), '0'..='9' | 'a'..='m' | 'x' | '-')
}

pub fn read(
    gui: Res<Gui>,
    view: GameView,
    mut openings: MessageReader<GameOpened>,
    mut typed: ResMut<Typed>,
    mut dialog: ResMut<Dialog>,
    mut playback: ResMut<Playback>,
    mut screen: ResMut<NextState<Screen>>,
    mut actions: MessageWriter<Action>,
    mut cursor: MessageWriter<CursorKey>,
    mut entry_actions: MessageWriter<EntryAction>,
    mut input: MoveInput,
    mut had_focus: Local<bool>,
) {
    // egui has already let Esc take the focus from a button, and that is all that it should do.
    let has_focus = gui.memory(|memory| memory.focused().is_some());
    let lost_focus = std::mem::replace(&mut *had_focus, has_focus) && !has_focus;
    if openings.read().count() > 0 || !dialog.is_closed() {
        return typed.0.clear();
    }
    let (is_replay, shown) = (view.activity().is_replay(), view.game().cursor());
    let is_lesson = view.is_lesson();
    // In order, since a quick typist can put a whole move and its Enter in one frame.
    for event in gui.input(|input| input.events.clone()) {
        let (key, modifiers) = match event {
            Event::Text(text)
                if !is_replay && !gui.text_edit_focused() && text.chars().all(is_notation) =>
            {
                typed.0.push_str(&text.to_lowercase());
                typed.0.truncate(LIMIT);
                gui.memory_mut(|memory| memory.stop_text_input());
                continue;
            }
            Event::Key { key, modifiers, pressed: true, .. } => (key, modifiers),
            _ => continue,
        };
        let step = [
            (Key::ArrowLeft, IVec2::NEG_X),
            (Key::ArrowRight, IVec2::X),
            (Key::ArrowUp, IVec2::NEG_Y),
            (Key::ArrowDown, IVec2::Y),
        ]
        .into_iter()
        .find_map(|(arrow, step)| (arrow == key && !has_focus).then_some(step));
        let mut act = |action| _ = actions.write(action);
        match (key, modifiers.command) {
            (Key::Z, true) if modifiers.shift => act(Action::Redo),
            (Key::Z, true) | (Key::U, false) => act(Action::Undo),
            (Key::Y, true) | (Key::R, false) => act(Action::Redo),
            (Key::T, false) => act(Action::Hint),
            (Key::V, false) => act(Action::Flip),
            (Key::Home, _) => act(Action::Show(0)),
            (Key::End, _) => act(Action::ShowLatest),
            (Key::S, _) if !is_lesson => *dialog = naming(&view),
            (Key::P, false) if view.is_in_play() => *dialog = Dialog::Paused,
            (Key::F1, _) => *dialog = Dialog::Help(view.game().kind()),
            (Key::Backspace, _) => _ = typed.0.pop(),
            (Key::Escape, _) if lost_focus => {}
            (Key::Escape, _) if !typed.0.is_empty() => typed.0.clear(),
            (Key::Escape, _) if view.entry.request.is_some() => {
                _ = entry_actions.write(EntryAction::Cancel)
            }
            (Key::Escape, _) => NextState::set_if_neq(&mut screen, view.origin()),
            (Key::Enter, _) if !typed.0.is_empty() => {
                input.offer(view.game().read_move(&std::mem::take(&mut typed.0)));
            }
            // Once a lesson's step is done, Enter goes on to the next.
            (Key::Enter, _) if is_lesson && view.input.seat().is_none() => continue,
            (Key::Enter | Key::Space, _) if !has_focus && is_replay => playback.toggle(),
            (Key::Enter | Key::Space, _) if !has_focus => _ = cursor.write(CursorKey::Press),
            _ if let Some(step) = step.filter(|_| is_replay) => {
                act(Action::Show(shown.saturating_add_signed(step.element_sum() as isize)))
            }
            _ if let Some(step) = step => _ = cursor.write(CursorKey::Step(step)),
            _ => continue,
        }
        gui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        gui.request_repaint();
    }
    if !dialog.is_closed() {
        // The S that opens a dialog is not the first letter of a name.
        gui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Text(_))));
    }
}
