//! The browser. What needs the page's own APIs is in `web/host.js`.

mod host;
mod storage;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui;
use wasm_bindgen::prelude::*;

use crate::ai::{Answer, Job};
use crate::app::library::Library;
use crate::app::pacing::Waker;
use crate::app::probe::{self, Probe};
use crate::app::settings::Voting;
use crate::app::theme::Theme;
use crate::app::transfer::{Arrival, Courier, Transfers};
use crate::app::voting::Hosting;
use crate::app::window::SystemIsDark;
use crate::crowd::protocol::host::Ticket;
use crate::record::Import;
use crate::store::Store;

pub const IS_DESKTOP: bool = false;

pub fn run() {
    let mut app = crate::app::windowed();
    // After Bevy's own hook, which this one replaces.
    std::panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    let waker = app.world().resource::<Waker>().clone();
    let courier = app.world().resource::<Transfers>().courier.clone();
    let store_waker = waker.clone();
    let receive = move |name: String, bytes: Vec<u8>| {
        courier.deliver(Arrival::File { import: Import::new(&name, &bytes), name })
    };
    host::connect(
        Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value(),
        Closure::<dyn Fn(String, Vec<u8>)>::new(receive).into_js_value(),
    );
    app.insert_resource(Library::new(Store::start(storage::IndexedDb, move || store_waker.wake())))
        .add_systems(Last, end_frame.after(probe::observe));
    if host::wants_probe() {
        app.init_resource::<Probe>();
    }
    app.run();
}

fn end_frame(
    library: Res<Library>,
    theme: Res<Theme>,
    probe: Option<Res<Probe>>,
    mut is_dark: ResMut<SystemIsDark>,
) -> Result {
    is_dark.set_if_neq(SystemIsDark(host::prefers_dark()));
    let probe = probe.map(|probe| serde_json::to_string(&*probe)).transpose()?;
    host::end_frame(library.has_settings(), theme.dark, probe);
    Ok(())
}

pub fn window() -> Window {
    Window {
        title: "Quadrille".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page keeps only the keys that the game uses, so that reload and paste still work.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub struct Alarm;

impl Alarm {
    pub fn new(_waker: Waker) -> Self {
        Self
    }

    /// Replaces any earlier setting.
    pub fn set(&mut self, wait: Duration) {
        host::set_alarm(wait.as_secs_f64() * 1000.0);
    }
}

/// A job under way in a web worker. Dropping it stops the work.
pub struct Thought {
    id: u32,
    reply: Arc<OnceLock<Result<Answer, String>>>,
}

impl Thought {
    pub fn start(job: Job, waker: Waker) -> Self {
        let reply = Arc::<OnceLock<_>>::default();
        let slot = reply.clone();
        let answered = Closure::once_into_js(move |json: String| {
            slot.get_or_init(|| {
                serde_json::from_str(&json).unwrap_or_else(|error| Err(error.to_string()))
            });
            waker.wake();
        });
        Self { id: host::think(&serde_json::json!(job).to_string(), answered), reply }
    }

    pub fn poll(&mut self) -> Option<Result<Answer, String>> {
        self.reply.get().cloned()
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        host::stop_thinking(self.id);
    }
}

/// The chosen files come back the way that dropped ones do.
pub fn pick_files(_courier: Courier) {
    host::pick_files();
}

pub fn offer_file(name: String, text: String, courier: Courier) {
    host::download(&name, &text);
    courier.deliver(Arrival::News(format!("Downloading {name}.")));
}

/// False until the first tap or key, before which a browser allows no sound.
pub fn ready_sound() -> bool {
    host::ready_sound()
}

/// On a touch screen, lays a real input over a text field, since only that raises the keyboard.
/// Says whether it changed the text.
pub fn overlay_text_field(
    ui: &egui::Ui,
    field: &egui::Response,
    label: &str,
    text: &mut String,
) -> bool {
    let is_reachable = ui.clip_rect().contains(field.rect.center())
        && ui.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
    let place = field.rect * ui.zoom_factor();
    let typed = is_reachable.then(|| {
        host::text_field(label, text, place.left(), place.top(), place.width(), place.height())
    });
    typed.flatten().map(|typed| *text = typed).is_some()
}

/// A page cannot listen, so it needs the server that served it.
pub fn host_room(_voting: &Voting) -> Result<Hosting, String> {
    let advice = "This site has no room server. Give the address of one, or run the game from \"quadrille serve --web\".";
    Hosting::at(&host::room_server().ok_or(advice)?)
}

/// The room that this tab had before a reload.
pub fn earlier_ticket() -> Option<Ticket> {
    serde_json::from_str(&host::earlier_ticket()?).ok()
}

pub fn keep_ticket(ticket: Ticket) {
    host::keep_ticket(&serde_json::json!(ticket).to_string());
}
