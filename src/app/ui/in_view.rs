//! Brings a new message into view, in whichever scrolling area it appears.
//!
//! A message is anything that is passed to [`note`], as every text that is read aloud is. The area
//! scrolls once for it, so the player can still scroll away.

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Align, Id, Rect, Ui, Vec2};

use super::flow::GAP;

/// A message is held in view for this many passes, since egui scrolls two passes after it is asked
/// to, and a layout may take as long to settle.
const PASSES_TO_SETTLE: u64 = 3;

#[derive(Clone, Copy)]
struct Message {
    id: Id,
    area: Rect,
}

/// The messages of the scrolling area that is being laid out. They are kept in egui's memory, where
/// every widget can reach them.
#[derive(Clone, Default)]
struct Noted(Vec<Message>);

/// What a scrolling area showed when it was last laid out.
#[derive(Clone, Default)]
struct History {
    pass: u64,
    messages: Vec<Id>,
    /// The messages that appeared last.
    newest: Vec<Id>,
    newest_size: Vec2,
    view_size: Vec2,
    /// The newest messages are held in view until this pass.
    held_until: u64,
}

/// Notes that a message stands in `area`. It is new if nothing had the same `key` in the last frame.
pub fn note(ui: &Ui, key: impl std::hash::Hash + std::fmt::Debug, area: Rect) {
    let mut noted: Option<Noted> = ui.data(|data| data.get_temp(Id::NULL));
    // Outside a scrolling area nothing is listening, and everything is in view.
    if let Some(Noted(messages)) = &mut noted {
        messages.push(Message { id: Id::new(key), area });
    }
    set_noted(ui, noted);
}

fn set_noted(ui: &Ui, noted: Option<Noted>) {
    ui.data_mut(|data| match noted {
        Some(noted) => {
            data.insert_temp(Id::NULL, noted);
        }
        None => data.remove::<Noted>(Id::NULL),
    });
}

/// Lays out the contents of a scrolling area, and scrolls to any new message among them. It scrolls
/// to the newest again when the view or the type changes size, as when a phone is turned.
pub fn follow_messages(ui: &mut Ui, page: Id, contents: impl FnOnce(&mut Ui)) {
    let outer = ui.data(|data| data.get_temp(Id::NULL));
    set_noted(ui, Some(Noted::default()));
    contents(ui);
    let Noted(messages) = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    set_noted(ui, outer);

    let pass = ui.ctx().cumulative_pass_nr();
    let ids = Vec::from_iter(messages.iter().map(|message| message.id));
    let last = ui.data(|data| data.get_temp::<History>(page)).filter(|it| it.pass + 1 >= pass);
    // A page that has just opened is read from its top, so nothing on it counts as new.
    let last = last.unwrap_or_else(|| History { messages: ids.clone(), ..History::default() });
    let fresh = Vec::from_iter(ids.iter().copied().filter(|id| !last.messages.contains(id)));
    let has_fresh = !fresh.is_empty();
    let newest = if has_fresh { fresh } else { last.newest };

    let places = messages.iter().filter(|it| newest.contains(&it.id)).map(|it| it.area);
    let area = places.reduce(Rect::union);
    let newest_size = area.map_or(Vec2::ZERO, |area| area.size().round());
    let view_size = ui.clip_rect().size().round();
    let has_changed = has_fresh || newest_size != last.newest_size || view_size != last.view_size;
    let held_until = if has_changed { pass + PASSES_TO_SETTLE } else { last.held_until };
    if let Some(area) = area
        && pass < held_until
    {
        scroll_to(ui, area);
        ui.ctx().request_repaint();
    }
    let history = History { pass, messages: ids, newest, newest_size, view_size, held_until };
    ui.data_mut(|data| data.insert_temp(page, history));
}

/// Scrolls as little as shows the whole area, or its beginning if it is higher than the view.
fn scroll_to(ui: &Ui, area: Rect) {
    let view = ui.clip_rect();
    if view.top() <= area.top() && area.bottom() <= view.bottom() {
        return;
    }
    let is_too_high = area.height() + GAP > view.height();
    let edge = if is_too_high || area.top() < view.top() { Align::TOP } else { Align::BOTTOM };
    ui.scroll_to_rect_animation(area, Some(edge), ScrollAnimation::none());
}
