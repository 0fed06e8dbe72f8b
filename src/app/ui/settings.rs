//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::controls::{self, Field, button};
use super::frame::Frame;
use super::{Dialog, Gui, Layer, flow};
use crate::app::boards::board;
use crate::app::platform;
use crate::app::settings::{Settings, ThemeChoice};
use crate::app::sound::Sound;
use crate::app::theme::TOUCH;
use crate::crowd::link::ServerAddress;
use crate::crowd::protocol::DEFAULT_PORT;
use crate::rules::GameKind;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show.in_set(Layer::Dialog), apply.in_set(Layer::Keys)),
    );
}

fn apply(gui: Res<Gui>, settings: Res<Settings>) {
    let seconds = if settings.reduced_motion { 0.0 } else { 0.15 };
    if gui.global_style().animation_time != seconds {
        gui.global_style_mut(|style| style.animation_time = seconds);
    }
}

fn show(
    gui: Res<Gui>,
    mut dialog: ResMut<Dialog>,
    mut settings: ResMut<Settings>,
    mut sounds: MessageWriter<Sound>,
    #[cfg(not(target_family = "wasm"))] mut tables: super::endgames::TableSettings,
) {
    if *dialog != Dialog::Settings {
        return;
    }
    let frame = Frame::<()> { title: "Settings", width: 480.0, buttons: &[(button("Done"), None)] };
    let reply = frame.show(&gui, |ui| {
        let themes = [
            (ThemeChoice::System, "As the system"),
            (ThemeChoice::Light, "Light"),
            (ThemeChoice::Dark, "Dark"),
        ];
        controls::choice(ui, "Theme", &mut settings.theme, themes);
        controls::choice(
            ui,
            "Interface size",
            &mut settings.scale,
            [85, 100, 115, 130, 150].map(|it| (it, format!("{it}%"))),
        );
        ui.add_space(4.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        controls::heading(ui, "Volume");
        let row = flow::strip(ui, TOUCH);
        if let Some(tenths) =
            controls::slider(ui, row, "Volume", usize::from(settings.volume / 10), 10)
        {
            settings.volume = tenths as u8 * 10;
            sounds.write(Sound::Move);
        }
        controls::switch(ui, "Mute", &mut settings.muted);
        controls::switch(ui, "Reduced motion", &mut settings.reduced_motion);
        for &kind in GameKind::ALL {
            if let Some(aid) = board(kind).aid() {
                let label = format!("{}: show {}", kind.title(), aid.marks);
                controls::switch(ui, &label, aid.setting_in_play(&mut settings));
            }
        }
        if platform::IS_DESKTOP {
            controls::switch(ui, "Full screen", &mut settings.full_screen);
        }
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.add_space(8.0);
        server_fields(ui, &mut settings);
        if platform::IS_DESKTOP {
            controls::heading(ui, "Site that your links lead to");
            let field = Field { label: "Site for links".into(), hint: "None".into(), limit: 200 };
            field.show(ui, &mut settings.link_site);
            let site = &settings.link_site;
            if !site.is_empty() && site.parse::<ServerAddress>().is_err() {
                controls::warning(ui, "Write the site's address like https://example.org/games.");
            }
        }
        #[cfg(not(target_family = "wasm"))]
        tables.show(ui);
    });
    reply.closing(&mut dialog);
}

/// Where the room server is.
pub fn server_fields(ui: &mut Ui, settings: &mut Settings) {
    controls::heading(ui, "Room server, for phones and friends");
    let hint = if platform::IS_DESKTOP { "This computer" } else { "wss://example.org" };
    Field { label: "Room server".into(), hint: hint.into(), limit: 200 }
        .show(ui, &mut settings.voting.server);
    let listen = &mut settings.voting.listen;
    if platform::IS_DESKTOP
        && settings.voting.server.is_empty()
        && button(format!("Port {} ›", listen.port())).known_as("Next port").fill(ui)
    {
        // It goes round ten ports, from the usual one up.
        listen
            .set_port(DEFAULT_PORT + listen.port().wrapping_sub(DEFAULT_PORT).wrapping_add(1) % 10);
    }
}
