//! The result screen: who won and why, the series, and the top ten.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use crate::app::cast::Cast;
use crate::app::library::Library;
use crate::app::pacing::Pacing;
use crate::app::play::{Action, GameEnded, Lineup, Mode, Revision, Session, Starting};
use crate::app::sound::Sound;
use crate::app::theme::{BUTTON_RADIUS, TOUCH, letters_on, size};
use crate::app::ui::carve::Carve;
use crate::app::ui::controls::{self, button};
use crate::app::ui::dialog::Frame;
use crate::app::ui::{Dialog, Gui, players, text, words};
use crate::app::{Phase, Screen};
use crate::record::{Cause, Colour};
use crate::store::{Summary, top_ten};

/// Time to watch the last move before the result covers it.
const SUSPENSE: Duration = Duration::from_millis(1200);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_when_due.in_set(Phase::Effects));
}

fn rank(session: &Session, library: &Library) -> Option<usize> {
    top_ten::rank(library.games(), &Summary::new(session.id.clone(), session.record()))
}

fn open_when_due(
    mut endings: MessageReader<GameEnded>,
    time: Res<Time<Real>>,
    session: Res<Session>,
    library: Res<Library>,
    mut dialog: ResMut<Dialog>,
    mut pacing: ResMut<Pacing>,
    mut sounds: MessageWriter<Sound>,
    mut due: Local<Option<(Revision, Duration)>>,
) {
    if let Some(GameEnded(verdict)) = endings.read().last() {
        let wait = if matches!(verdict.cause, Cause::Rules(_)) { SUSPENSE } else { Duration::ZERO };
        *due = Some((session.revision(), time.elapsed() + wait));
    }
    let is_current = |&(revision, _): &(Revision, _)| {
        revision == session.revision() && session.mode == Mode::Play
    };
    if let Some((_, at)) = due.filter(is_current)
        && dialog.is_closed()
        && pacing.has_come(at, &time)
    {
        (*dialog, *due) = (Dialog::Result, None);
        sounds.write_batch(rank(&session, &library).map(|_| Sound::TopTen));
    }
}

#[derive(Clone, Copy)]
enum Next {
    Rematch,
    Menu,
}

pub fn show(
    gui: Res<Gui>,
    session: Res<Session>,
    cast: Res<Cast>,
    library: Res<Library>,
    mut dialog: ResMut<Dialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut actions: MessageWriter<Action>,
) {
    if *dialog != Dialog::Result {
        return;
    }
    let Some(verdict) = session.record().result() else { return dialog.close() };
    let buttons = &[
        (button("Rematch"), Some(Next::Rematch)),
        (button("See the board"), None),
        (button("Menu"), Some(Next::Menu)),
    ];
    let mut further = None;
    let reply =
        Frame { title: &words::headline(verdict, &cast), width: 480.0, buttons }.show(&gui, |ui| {
            text::quiet(words::cause(verdict, &cast)).size(size::BODY).show(ui);
            standings(ui, &session, &cast);
            match (rank(&session, &library), top_ten::why_not_ranked(session.record())) {
                (Some(rank), _) => congratulate(ui, rank, &session, &cast),
                (_, Some(reason)) => controls::caption(ui, reason),
                (None, None) => controls::caption(ui, "It was not quick enough for the top ten."),
            }
            if Lineup::repeating(session.record()).starting() == Starting::FixedColour {
                controls::caption(ui, "In a rematch you swap sides, and your wins go with you.");
            }
            if session.can_review() {
                let mut links = vec![(button("Review the game"), Dialog::Closed)];
                links.extend(
                    session.has_ballots().then_some((button("Crowd report"), Dialog::Report)),
                );
                let area = controls::row(ui, TOUCH);
                further = controls::button_row(ui, area, &links);
            }
        });
    match reply.closing(&mut dialog) {
        Some(Next::Rematch) => _ = actions.write(Action::Rematch),
        Some(Next::Menu) => NextState::set_if_neq(&mut screen, Screen::Menu),
        None => {}
    }
    if let Some(next) = further {
        actions.write(Action::Review(true));
        *dialog = next;
    }
}

fn standings(ui: &mut Ui, session: &Session, cast: &Cast) {
    let (record, theme) = (session.record(), &cast.theme);
    let series = session.series.with(record.result());
    for seat in cast.seats() {
        let area = controls::row(ui, 48.0);
        let has_won = record.result().is_some_and(|verdict| verdict.winner == Some(seat));
        ui.painter().rect_filled(
            area,
            BUTTON_RADIUS,
            if has_won { theme.tint(cast[seat].colour, 0.12) } else { theme.card },
        );
        let mut rest = area.shrink2([10.0, 8.0].into());
        players::badge(ui, rest.take_left(32.0, 10.0), &cast[seat], session.game().kind());
        text::bold(record.final_scores()[seat.index()], size::HEADING)
            .shrinking_to(size::SMALL)
            .put(ui, rest.take_right(84.0, 4.0).shrink2([0.0, 2.0].into()), Align2::RIGHT_CENTER);
        text::quiet(words::clock(record.clocks()[seat.index()])).put(
            ui,
            rest.take_right(56.0, 4.0),
            Align2::RIGHT_CENTER,
        );
        text::bold(&cast[seat].name, size::NAME).put(ui, rest, Align2::LEFT_CENTER);
    }
    let wins: Vec<_> =
        cast.seats().map(|seat| format!("{} {}", cast[seat].name, series.wins(seat))).collect();
    let draws = if series.draws > 0 { format!(", {} drawn", series.draws) } else { String::new() };
    text::strong(format!("Series: {}{draws}", wins.join(", "))).show(ui);
}

fn congratulate(ui: &mut Ui, rank: usize, session: &Session, cast: &Cast) {
    let (area, gold) = (controls::row(ui, 68.0), cast.theme.player(Colour::Gold));
    ui.painter().rect_filled(area, BUTTON_RADIUS, cast.theme.tint(gold, 0.16));
    let mut rest = area.shrink(10.0);
    let medal = rest.take_left(48.0, 12.0);
    for ray in 0..12 {
        let outward = bevy_egui::egui::Vec2::angled(ray as f32 * std::f32::consts::TAU / 12.0);
        ui.painter().circle_filled(medal.center() + outward * 19.0, 6.0, gold);
    }
    ui.painter().circle_filled(medal.center(), 21.0, gold);
    text::bold(rank, size::TITLE).colour(letters_on(gold)).paint(ui, medal, Align2::CENTER_CENTER);
    let time = words::clock(session.record().time());
    let praise =
        format!("Congratulations! {time} takes {} place in the top ten.", words::ordinal(rank));
    text::strong(praise).put(ui, rest, Align2::LEFT_CENTER);
}
