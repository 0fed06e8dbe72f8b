//! The four places of the app, and the bar that leads from each to the others.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::commands::{
    self, About, AllCommands, CommandList, CommandOffer, CommandSection, CommandSet, command_set,
};
use super::controls;
use super::flow::{GAP, Places, greatest};
use super::icon::{self, Icon};
use super::style::theme;
use super::text::{self, Text};
use crate::app::schedule::Screen;
use crate::app::theme::{BUTTON_RADIUS, TOUCH, size};
use crate::i18n::{Phrase, tr};

/// The room above a tab's icon, and under its label.
const PADDING: f32 = 8.0;
/// On a tablet, the tabs stay this close together.
const WIDEST_BAR: f32 = 560.0;

pub fn plugin(app: &mut App) {
    commands::add_set::<Place, _>(app, offer);
}

command_set! {
    pub enum Place {
        Play,
        Learn,
        Games,
        Progress,
    }
}

impl Place {
    pub fn of(screen: Screen) -> Option<Self> {
        Self::ALL.iter().copied().find(|place| place.screen() == screen)
    }

    fn screen(self) -> Screen {
        match self {
            Self::Play => Screen::Menu,
            Self::Learn => Screen::Learn,
            Self::Games => Screen::Library,
            Self::Progress => Screen::Progress,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Play => tr!("command-home"),
            Self::Learn => tr!("command-learn"),
            Self::Games => tr!("command-library"),
            Self::Progress => tr!("command-progress"),
        }
    }

    fn tooltip(self) -> Phrase {
        match self {
            Self::Play => tr!("command-home-tip"),
            Self::Learn => tr!("command-learn-tip"),
            Self::Games => tr!("command-library-tip"),
            Self::Progress => tr!("command-progress-tip"),
        }
    }

    fn icon(self) -> Icon {
        match self {
            Self::Play => Icon::PLAY,
            Self::Learn => Icon::GRADUATION_CAP,
            Self::Games => Icon::BOOKS,
            Self::Progress => Icon::CHART_LINE_UP,
        }
    }

    fn label(self) -> Text {
        text::strong(self.name()).size(size::SMALL).centred()
    }
}

impl CommandSet for Place {
    fn about(self) -> About {
        About::new(CommandSection::App, self.name(), self.tooltip())
    }
}

fn offer(screen: Res<State<Screen>>, mut list: ResMut<CommandList>) {
    let has_bar = Place::of(**screen).is_some();
    list.offer(|place: Place| CommandOffer::going_to(place.screen()).when(has_bar));
}

/// The bar lies at the foot of an upright screen, near the thumb. A wide screen has more width to
/// spare than height, so there the bar stands at the left.
pub struct PlaceBar {
    area: Rect,
    tabs: Vec<Rect>,
    /// The part of the screen that the bar leaves.
    pub rest: Rect,
}

impl PlaceBar {
    pub fn new(ui: &Ui, screen: Rect) -> Self {
        let labels = Vec::from_iter(Place::ALL.iter().map(|place| place.label().extent(ui)));
        let widths = Vec::from_iter(labels.iter().map(|label| (label.x + GAP).max(TOUCH)));
        let tab_height = icon::SIDE + greatest(labels.iter().map(|it| it.y)) + 2.0 * PADDING;

        if screen.width() > screen.height() {
            let tab_width = greatest(widths) + GAP;
            let (area, rest) = screen.split_left_right_at_x(screen.left() + tab_width + 2.0 * GAP);
            let tabs = Places::grid(tab_width, 1, GAP, labels.len(), |_, _| tab_height);
            let column = Align2::CENTER_TOP
                .align_size_within_rect(vec2(tab_width, tabs.height()), area.shrink(2.0 * GAP));
            Self { area, tabs: tabs.at(column).collect(), rest }
        } else {
            let width = screen.width().min(WIDEST_BAR);
            let tabs = Places::wrapped(width, &widths, 0.0, |_, _| tab_height);
            let (rest, area) = screen.split_top_bottom_at_y(screen.bottom() - tabs.height());
            let line = Rect::from_center_size(area.center(), vec2(width, area.height()));
            Self { area, tabs: tabs.at(line).collect(), rest }
        }
    }

    pub fn show(&self, ui: &mut Ui, current: Place, list: &mut CommandList) {
        let theme = theme(ui);
        ui.painter().rect_filled(self.area, 0, theme.card);
        let border = self.area.intersect(self.rest);
        ui.painter().line_segment([border.min, border.max], (1.0, theme.grid));
        for (&place, &area) in Place::ALL.iter().zip(&self.tabs) {
            if tab(ui, area, place, place == current) {
                list.press(place);
            }
        }
    }
}

/// Shows the way to one place, and says whether it was clicked.
fn tab(ui: &mut Ui, area: Rect, place: Place, is_current: bool) -> bool {
    let theme = theme(ui);
    let response = controls::target(ui, area, place.name(), true);
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::RadioButton, true, is_current, place.name())
    });
    controls::explain(&response, place.tooltip());
    let shade = theme.ink.gamma_multiply(controls::pressure(&response));
    ui.painter().rect_filled(area, BUTTON_RADIUS, shade);

    let colour = if is_current { theme.ink } else { theme.quiet };
    let inside = area.shrink2(vec2(0.0, PADDING));
    let icon_centre = pos2(inside.center().x, inside.top() + icon::SIDE / 2.0);
    place.icon().filled(is_current).paint(ui, icon_centre, icon::SIDE, colour);
    place.label().colour(colour).paint(ui, inside.with_min_y(inside.top() + icon::SIDE));
    response.clicked()
}
