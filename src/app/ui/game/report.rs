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
use crate::app::ui::frame::DialogFrame;
use crate::app::ui::row::Row;
use crate::app::ui::{Dialog, Gui, flow, text};
use crate::app::words;
use crate::crowd::report::Report;
use crate::i18n::{Phrase, tr};
use crate::rules::Seat;

/// The sentence on who found the best move names no more than this many.
const NAMED_FINDERS: usize = 4;

fn reports(view: &GameView, judging: &Judging, hides_names: bool) -> Vec<(Seat, Report)> {
    let names = view.record().voters_names();
    let report = |seat| {
        let mut report = Report::new(&judging.ballots(view.record(), seat), |voter| {
            names[&voter.0].to_string()
        })?;
        if hides_names {
            for (index, member) in report.members.iter_mut().enumerate() {
                member.name = tr!("roster-numbered-voter", number = index + 1).to_string();
            }
        }
        Some(report)
    };
    Seat::all(2).filter_map(|seat| Some((seat, report(seat)?))).collect()
}

pub fn show(
    gui: Res<Gui>,
    view: GameView,
    styles: Res<PlayerStyles>,
    mut judging: Single<&mut Judging>,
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
    let buttons = &[(button(tr!("button-close")), None)];
    let frame = DialogFrame::<()> { title: tr!("report-title"), width: 560.0, buttons };
    let reply = frame.show(&gui, |ui| {
        let Some(reports) = &*made else {
            text::plain(tr!("report-judging")).show(ui);
            let track = flow::strip(ui, 8.0);
            return controls::progress(ui, track, progress, styles.theme.ink);
        };
        controls::caption(ui, tr!("report-scale"));
        for (seat, report) in reports {
            side(ui, report, &styles[*seat]);
            let name = tr!("report-export-side", side = &styles[*seat].name);
            if button(tr!("report-export")).known_as(name).fill(ui) {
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
    let heading = tr!("report-side", side = &style.name, count = report.crowd.ballots);
    text::bold(heading, size::NAME).show(ui);
    quality_bar(ui, tr!("report-crowd"), report.crowd.quality(), style);
    if let Some(quality) = report.average_member {
        quality_bar(ui, tr!("report-average-member"), quality, style);
    }
    if let Some(best) = report.best_member() {
        quality_bar(ui, tr!("report-best-member", name = &best.name), best.score.quality(), style);
    }
    text::plain(best_move_finders(report)).size(size::BUTTON).show(ui);
}

fn quality_bar(ui: &mut Ui, label: Phrase, quality: f64, style: &PlayerStyle) {
    let figure = text::strong(words::percent(quality as f32)).right();
    let row = Row { lines: vec![text::plain(label)], trail: figure.extent(ui), ..Row::default() };
    let place = row.show(ui).trail;
    figure.put(ui, place);
    let track = flow::strip(ui, 10.0);
    controls::progress(ui, track, quality as f32, style.colour);
}

/// Says who found the best move most often.
fn best_move_finders(report: &Report) -> Phrase {
    if report.members.is_empty() {
        return tr!("report-no-members");
    }
    let finders = report.best_move_finders();
    let Some(first) = finders.first() else { return tr!("report-no-finders") };
    let times = first.score.best_moves;
    let names = words::list(finders.iter().take(NAMED_FINDERS).map(|member| &member.name));
    match finders.len().saturating_sub(NAMED_FINDERS) {
        0 => tr!("report-finders", names = names, times = times),
        others => tr!("report-many-finders", names = names, others = others, times = times),
    }
}
