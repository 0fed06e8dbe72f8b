//! The result screen: who won and why, the series, and the top ten.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use super::GameView;
use crate::app::library::Library;
use crate::app::pacing::Pacing;
use crate::app::play::{Action, GameEnded, Revision};
use crate::app::schedule::{Phase, Screen};
use crate::app::sound::Sound;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, TOUCH, letters_on, size};
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::{Dialog, Gui, players, text};
use crate::app::words;
use crate::record::Cause;
use crate::rules::{Colour, Starting};
use crate::store::{Summary, top_ten};

/// Time to watch the last move before the result covers it.
const SUSPENSE: Duration = Duration::from_millis(1200);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_when_due.in_set(Phase::Effects));
}

fn rank(view: &GameView, library: &Library) -> Option<usize> {
    top_ten::rank(library.games(), &Summary::new(view.current.id.clone(), view.record()))
}

fn open_when_due(
    mut endings: MessageReader<GameEnded>,
    time: Res<Time<Real>>,
    view: GameView,
    library: Res<Library>,
    mut dialog: ResMut<Dialog>,
    mut pacing: ResMut<Pacing>,
    mut sounds: MessageWriter<Sound>,
    mut due: Local<Option<(Revision, Duration)>>,
) {
    if let Some(GameEnded(result)) = endings.read().last() {
        let wait = if matches!(result.cause, Cause::Rules(_)) { SUSPENSE } else { Duration::ZERO };
        *due = Some((view.current.revision(), time.elapsed() + wait));
    }
    let is_current = |&(revision, _): &(Revision, _)| {
        revision == view.current.revision() && view.activity().is_live()
    };
    if let Some((_, at)) = due.filter(is_current)
        && dialog.is_closed()
        && pacing.has_come(at, &time)
    {
        (*dialog, *due) = (Dialog::Result, None);
        sounds.write_batch(rank(&view, &library).map(|_| Sound::TopTen));
    }
}

#[derive(Clone, Copy)]
enum Next {
    Rematch,
    Menu,
}

pub fn show(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    library: Res<Library>,
    mut dialog: ResMut<Dialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut actions: MessageWriter<Action>,
) {
    if *dialog != Dialog::Result {
        return;
    }
    let Some(result) = view.record().result() else { return dialog.close() };
    let buttons = &[
        (button("Rematch"), Some(Next::Rematch)),
        (button("See the board"), None),
        (button("Menu"), Some(Next::Menu)),
    ];
    let mut further = None;
    let reply = Frame { title: &words::headline(result, &styles), width: 480.0, buttons }.show(
        &gui,
        |ui| {
            text::quiet(words::cause(result, &styles)).size(size::BODY).show(ui);
            standings(ui, &view, &styles);
            match (rank(&view, &library), top_ten::why_not_ranked(view.record())) {
                _ if library.is_unstored(&view.current.id) => {
                    let warning = "This game could not be saved. To keep it, export it from More.";
                    text::quiet(warning).colour(styles.theme.danger()).show(ui);
                }
                (Some(rank), _) => congratulate(ui, rank, &view, &styles),
                (_, Some(reason)) => controls::caption(ui, reason),
                (None, None) => controls::caption(ui, "It was not quick enough for the top ten."),
            }
            if view.game().setup().starting() == Starting::FixedColour {
                controls::caption(ui, "In a rematch you swap sides, and your wins go with you.");
            }
            if view.can_review() {
                let mut links = vec![(button("Review the game"), Dialog::Closed)];
                links
                    .extend(view.has_ballots().then_some((button("Crowd report"), Dialog::Report)));
                let area = controls::row(ui, TOUCH);
                further = controls::button_row(ui, area, &links);
            }
        },
    );
    match reply.closing(&mut dialog) {
        Some(Next::Rematch) => _ = actions.write(Action::Rematch),
        Some(Next::Menu) => NextState::set_if_neq(&mut screen, Screen::Menu),
        None => {}
    }
    if let Some(next) = further {
        actions.write(Action::Review);
        *dialog = next;
    }
}

fn standings(ui: &mut Ui, view: &GameView, styles: &PlayerStyles) {
    let (record, theme) = (view.record(), &styles.theme);
    let series = view.record().series.with(record.result());
    for seat in styles.seats() {
        let area = controls::row(ui, 48.0);
        let has_won = record.result().is_some_and(|result| result.winner == Some(seat));
        ui.painter().rect_filled(
            area,
            BUTTON_RADIUS,
            if has_won { theme.tint(styles[seat].colour, 0.12) } else { theme.card },
        );
        let mut rest = area.shrink2([10.0, 8.0].into());
        players::badge(ui, rest.take_left(32.0, 10.0), &styles[seat], view.game().kind());
        text::bold(record.final_scores()[seat.index()], size::HEADING)
            .shrinking_to(size::SMALL)
            .put(ui, rest.take_right(84.0, 4.0).shrink2([0.0, 2.0].into()), Align2::RIGHT_CENTER);
        text::quiet(words::clock(record.clocks().of(seat))).put(
            ui,
            rest.take_right(56.0, 4.0),
            Align2::RIGHT_CENTER,
        );
        text::bold(&styles[seat].name, size::NAME).put(ui, rest, Align2::LEFT_CENTER);
    }
    let wins: Vec<_> =
        styles.seats().map(|seat| format!("{} {}", styles[seat].name, series.wins(seat))).collect();
    let draws = if series.draws > 0 { format!(", {} drawn", series.draws) } else { String::new() };
    text::strong(format!("Series: {}{draws}", wins.join(", "))).show(ui);
}

fn congratulate(ui: &mut Ui, rank: usize, view: &GameView, styles: &PlayerStyles) {
    let (area, gold) = (controls::row(ui, 68.0), styles.theme.player(Colour::Gold));
    ui.painter().rect_filled(area, BUTTON_RADIUS, styles.theme.tint(gold, 0.16));
    let mut rest = area.shrink(10.0);
    let medal = rest.take_left(48.0, 12.0);
    for ray in 0..12 {
        let outward = bevy_egui::egui::Vec2::angled(ray as f32 * std::f32::consts::TAU / 12.0);
        ui.painter().circle_filled(medal.center() + outward * 19.0, 6.0, gold);
    }
    ui.painter().circle_filled(medal.center(), 21.0, gold);
    text::bold(rank, size::TITLE).colour(letters_on(gold)).paint(ui, medal, Align2::CENTER_CENTER);
    let time = words::clock(view.record().clocks().total());
    let praise =
        format!("Congratulations! {time} takes {} place in the top ten.", words::ordinal(rank));
    text::strong(praise).put(ui, rest, Align2::LEFT_CENTER);
}
