//! The fastest wins of each kind of game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Ui};

use super::carve::Carve;
use super::style::theme;
use super::{Dialog, Gui, Layer, controls, page, text};
use crate::app::boards::board;
use crate::app::library::{Library, Purpose};
use crate::app::schedule::Screen;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, CARD_RADIUS, TOUCH, letters_on, size};
use crate::app::words;
use crate::rules::{Colour, GameKind};
use crate::store::Summary;
use crate::store::top_ten::{self, Category, Opponent};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Screen).run_if(in_state(Screen::TopTen)),
    );
}

fn show(
    gui: Res<Gui>,
    dialog: Res<Dialog>,
    mut library: ResMut<Library>,
    mut screen: ResMut<NextState<Screen>>,
    mut tab: Local<Option<GameKind>>,
) {
    let mut ui = page::paper(&gui, "top ten", 720.0);
    let mut rest = ui.max_rect();
    page::bar(&mut ui, rest.take_top(TOUCH, 10.0), "Top ten", &dialog, &gui, &mut screen);
    let categories = top_ten::categories(library.games());
    let mut kind =
        tab.or(categories.first().map(|first| first.setup.kind())).unwrap_or(GameKind::ALL[0]);
    let tabs: Vec<_> = GameKind::ALL
        .iter()
        .map(|&it| (controls::button(it.title()).primary(it == kind), it))
        .collect();
    if let Some(chosen) = controls::button_row(&mut ui, rest.take_top(TOUCH, 10.0), &tabs) {
        (kind, *tab) = (chosen, Some(chosen));
    }

    let shown: Vec<_> =
        categories.iter().filter(|category| category.setup.kind() == kind).collect();
    if shown.is_empty() {
        return page::empty(
            &mut ui,
            rest,
            "No wins yet",
            "The ten fastest wins on each board are kept here. Play to the end, without undo or hints.",
        );
    }
    let mut opened = None;
    egui::ScrollArea::vertical().auto_shrink(false).show(
        &mut controls::within(&mut ui, rest),
        |ui| {
            for category in shown {
                egui::Frame::new()
                    .fill(theme(ui).card)
                    .corner_radius(CARD_RADIUS)
                    .inner_margin(14)
                    .show(ui, |ui| {
                        text::bold(heading(category), size::BODY).show(ui);
                        ui.spacing_mut().item_spacing.y = 0.0;
                        for (rank, game) in (1..).zip(top_ten::table(library.games(), category)) {
                            if entry(ui, rank, game) {
                                opened = Some(game.id.clone());
                            }
                        }
                    });
            }
        },
    );
    if let Some(id) = opened {
        library.read(id, Purpose::Open);
    }
}

fn heading(category: &Category) -> String {
    let board = board(category.setup.kind()).describe(&category.setup);
    match category.opponent {
        Opponent::People => format!("{board} · against people"),
        Opponent::Computer(level) => format!("{board} · against level {level}"),
    }
}

fn entry(ui: &mut Ui, rank: usize, game: &Summary) -> bool {
    let (mut row, theme) = (controls::row(ui, TOUCH), theme(ui));
    let styles = PlayerStyles::new(&game.players, *theme);
    let Some(winner) = game.win.as_ref().map(|win| win.winner) else { return false };
    let response =
        controls::target(ui, row, &format!("Replay {} place", words::ordinal(rank)), true);
    ui.painter().rect_filled(
        row,
        BUTTON_RADIUS,
        theme.tint(theme.ink, controls::pressure(&response)),
    );

    let medal = row.take_left(34.0, 8.0);
    let fill = if rank == 1 { theme.player(Colour::Gold) } else { theme.paper };
    ui.painter().circle_filled(medal.center(), 14.0, fill);
    text::bold(rank, size::SMALL).colour(letters_on(fill)).paint(ui, medal, Align2::CENTER_CENTER);
    let tenths = game.time.subsec_millis() / 100;
    text::strong(format!("{}.{tenths}", words::clock(game.time))).paint(
        ui,
        row.take_right(76.0, 8.0).translate([-8.0, 0.0].into()),
        Align2::RIGHT_CENTER,
    );
    let scores = words::scores(
        game.scores.iter().cycle().skip(winner.index()).take(game.scores.len()).copied(),
    );
    let details = text::quiet(format!("{scores} · {}", words::date(game)));
    if row.width() > 400.0 {
        details.paint(
            ui,
            row.take_right(220.0, 8.0).translate([-16.0, 0.0].into()),
            Align2::RIGHT_CENTER,
        );
    } else {
        details.paint(ui, row.take_bottom(20.0, 0.0), Align2::LEFT_TOP);
    }
    text::strong(&styles[winner].name).paint(
        ui,
        row.shrink2([0.0, row.height() / 2.0 - 10.0].into()),
        Align2::LEFT_CENTER,
    );
    response.clicked()
}
