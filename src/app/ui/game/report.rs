//! The crowd report: how a crowd's moves compare with its members'.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::GameView;
use crate::app::platform::FileDialogs;
use crate::app::play::Judging;
use crate::app::settings::Settings;
use crate::app::styles::{PlayerStyle, PlayerStyles};
use crate::app::theme::size;
use crate::app::ui::controls::{self, button};
use crate::app::ui::frame::Frame;
use crate::app::ui::row::Row;
use crate::app::ui::{Dialog, Gui, flow, text};
use crate::app::words::{self, count};
use crate::crowd::report::Report;
use crate::rules::Seat;

fn reports(view: &GameView, judging: &Judging, hides_names: bool) -> Vec<(Seat, Report)> {
    let names = view.record().voters_names();
    let report = |seat| {
        let mut report = Report::new(&judging.ballots(view.record(), seat), |voter| {
            names[&voter.0].to_string()
        })?;
        for (number, member) in (1..).zip(&mut report.members).filter(|_| hides_names) {
            member.name = format!("Voter {number}");
        }
        Some(report)
    };
    Seat::all(2).filter_map(|seat| Some((seat, report(seat)?))).collect()
}

pub fn show(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    mut judging: ResMut<Judging>,
    settings: Res<Settings>,
    files: Res<FileDialogs>,
    mut dialog: ResMut<Dialog>,

    mut made: Local<Option<Vec<(Seat, Report)>>>,
) -> Result {
    judging.is_awaited = *dialog == Dialog::Report;
    if !judging.is_awaited {
        *made = None;
        return Ok(());
    }
    let progress = judging.progress(&view.current);
    if made.is_none() && progress == 1.0 {
        *made = Some(reports(&view, &judging, settings.voting.hide_names));
    }
    let mut exported = None;
    let reply = Frame::<()> {
        title: "Crowd report",
        width: 560.0,
        buttons: &[(button("Close"), None)],
    }
    .show(&gui, |ui| {
        let Some(reports) = &*made else {
            text::plain("The engine is judging every vote…").show(ui);
            let track = flow::strip(ui, 8.0);
            return controls::progress(ui, track, progress, styles.theme.ink);
        };
        controls::caption(
            ui,
            "The engine scores each choice from 0% to 100%, which is as good as its own best move.",
        );
        for (seat, report) in reports {
            side(ui, report, &styles[*seat]);
            if button("Export as CSV")
                .known_as(format!("Export {} as CSV", styles[*seat].name))
                .fill(ui)
            {
                exported = Some(report.to_csv());
            }
        }
    });
    reply.closing(&mut dialog);
    if let Some(csv) = exported {
        files.export("crowd-report", "csv", csv?);
    }
    Ok(())
}

fn side(ui: &mut Ui, report: &Report, style: &PlayerStyle) {
    text::bold(
        format!("{}, {}", style.name, count(report.crowd.ballots, "ballot", "ballots")),
        size::NAME,
    )
    .show(ui);
    let best =
        report.best_member().map(|best| (format!("Best: {}", best.name), best.score.quality()));
    let average = report.average_member.map(|quality| ("Average member".into(), quality));
    for (label, quality) in
        [Some(("The crowd".into(), report.crowd.quality())), average, best].into_iter().flatten()
    {
        let figure = text::strong(words::percent(quality as f32)).right();
        let row =
            Row { lines: vec![text::plain(label)], trail: figure.extent(ui), ..Row::default() };
        let place = row.show(ui).trail;
        figure.put(ui, place);
        let track = flow::strip(ui, 10.0);
        controls::progress(ui, track, quality as f32, style.colour);
    }
    let finders = report.best_move_finders();
    let sentence = match finders.first() {
        _ if report.members.is_empty() => {
            "Votes at the screen have no names, so there are no members to compare.".into()
        }
        None => "Nobody found the best move.".into(),
        Some(first) => {
            let names: Vec<_> = finders.iter().take(4).map(|member| &*member.name).collect();
            let others = if finders.len() > 4 {
                format!(" and {} more", finders.len() - 4)
            } else {
                String::new()
            };
            format!(
                "Found the best move most often: {}{others} ({}).",
                names.join(", "),
                count(first.score.best_moves, "time", "times")
            )
        }
    };
    text::plain(sentence).size(size::BUTTON).show(ui);
}
