//! The frames of the screens that are not a game: the four places, and the pages under them.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use super::app_commands::AppCommand;
use super::commands::{CommandList, Group};
use super::controls::ButtonStyle;
use super::flow::{GAP, RIM};
use super::places::{Place, PlaceBar};
use super::row::Row;
use super::{Gui, flow, text};
use crate::app::theme::{TOUCH, size};
use crate::i18n::tr;

/// The width of a page that is one column of cards.
pub const COLUMN: f32 = 760.0;
const WIDEST_ADVICE: f32 = 420.0;

/// The middle of `room`, with margins, and no wider than `widest`.
fn column(gui: &Gui, room: Rect, widest: f32) -> Rect {
    let margin = if gui.is_cramped() { 12.0 } else { 24.0 };
    let side_margin = ((room.width() - widest) / 2.0).max(margin).round();
    // A scrolling area reaches `RIM` past its contents, and so ends where the room does.
    room.shrink2(vec2(side_margin, RIM)).with_min_y(room.top() + margin)
}

/// The frame of one of the four places: a title and contents that scroll, and the bar of places.
pub struct PlacePage {
    pub place: Place,
    pub widest: f32,
    /// The commands that stand after the title.
    pub actions: Vec<Group>,
}

impl PlacePage {
    pub fn new(place: Place) -> Self {
        Self { place, widest: COLUMN, actions: Vec::new() }
    }

    pub fn show(
        &self,
        gui: &Gui,
        list: &mut CommandList,
        contents: impl FnOnce(&mut Ui, &mut CommandList),
    ) {
        // The bar has a region of its own, so that a tab keeps the keyboard's focus from place to place.
        let mut bar_ui = gui.region("places", gui.screen());
        let bar = PlaceBar::new(&bar_ui, gui.screen());
        let area = column(gui, bar.rest, self.widest);
        let mut ui = gui.region(self.place.name().id(), area);
        flow::scroll(&mut ui, area, "place", |ui| {
            ui.spacing_mut().item_spacing.y = if gui.is_cramped() { 10.0 } else { 16.0 };
            self.header(gui, ui, list);
            contents(ui, list);
        });
        bar.show(&mut bar_ui, self.place, list);
    }

    fn header(&self, gui: &Gui, ui: &mut Ui, list: &mut CommandList) {
        let title = if self.place == Place::Play { tr!("program-name") } else { self.place.name() };
        let title_size = if gui.is_cramped() { size::PAGE } else { size::SCORE };
        let widths = Vec::from_iter(self.actions.iter().map(|group| list.least_width(ui, group)));
        let actions_width = widths.iter().map(|width| width + GAP).sum::<f32>() - GAP;
        let row = Row {
            lines: vec![text::title(title, title_size)],
            trail: vec2(actions_width.max(0.0), TOUCH),
            ..Row::default()
        };
        let mut rest = row.show(ui).trail;
        for (group, width) in self.actions.iter().zip(widths) {
            list.put(ui, rest.with_max_x(rest.left() + width), group);
            rest.min.x += width + GAP;
        }
    }
}

/// Shows a page that lies under a place: the way back and a title, over contents that scroll.
pub fn titled(
    gui: &Gui,
    title: impl ToString,
    list: &mut CommandList,
    contents: impl FnOnce(&mut Ui, &mut CommandList),
) {
    let title = title.to_string();
    let mut ui = gui.region("page", column(gui, gui.screen(), COLUMN));
    let bar = Row {
        lead: Vec2::splat(TOUCH),
        lines: vec![text::title(&title, size::TITLE)],
        ..Row::default()
    };
    let back = bar.show(&mut ui).lead;
    list.put(&mut ui, back, &Group::of([AppCommand::Back]).styled(ButtonStyle::IconAlone));
    ui.add_space(4.0);
    let rest = ui.available_rect_before_wrap();
    flow::scroll(&mut ui, rest, title, |ui| contents(ui, list));
}

/// Shows a heading and some advice in the place of a list that is empty.
pub fn empty(ui: &mut Ui, heading: impl ToString, advice: impl ToString) {
    let row = Row {
        lines: vec![
            text::bold(heading, size::TITLE).centred(),
            text::quiet(advice).size(size::BODY).centred(),
        ],
        padding: vec2(((ui.available_width() - WIDEST_ADVICE) / 2.0).max(0.0), 0.0),
        ..Row::default()
    };
    let spare_height = ui.available_height() - row.height(ui, ui.available_width());
    ui.add_space((spare_height * 0.4).max(0.0));
    row.show(ui);
}
