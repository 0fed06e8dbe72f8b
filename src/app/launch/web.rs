//! Starting in the browser.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::library::{Library, Purpose};
use crate::app::online::Visit;
use crate::app::platform::{
    self, FileDialogs, IndexedDb, Keyring, LocalStorage, SystemIsDark, Waker, host,
};
use crate::app::play::{Activity, CurrentGame, Role};
use crate::app::probe::{self, Probe};
use crate::app::theme::Theme;
use crate::app::voting::Room;
use crate::store::{GameId, Store};

pub fn run() {
    let mut app = super::windowed();
    // After Bevy's own hook, which this one replaces.
    std::panic::set_hook(Box::new(|panic| host::crashed(&panic.to_string())));
    let waker = app.world().resource::<Waker>().clone();
    platform::connect(waker.clone(), app.world().resource::<FileDialogs>().sender.clone());
    let mut library = Library::new(Store::start(IndexedDb, move || waker.wake()));
    let interrupted = host::interrupted_game().map(|name| (name, Purpose::Open));
    if let Some((name, purpose)) =
        host::studied_game().map(|name| (name, Purpose::Study(0))).or(interrupted)
        && let Some(id) = GameId::from_file_name(&name)
    {
        library.read(id, purpose);
    }
    app.insert_resource(library)
        .insert_resource(Keyring(Arc::new(LocalStorage)))
        .add_plugins(platform::reader::plugin)
        .add_systems(Last, end_frame.after(probe::observe));
    if host::wants_probe() {
        app.init_resource::<Probe>();
    }
    app.run();
}

fn end_frame(
    library: Res<Library>,
    theme: Res<Theme>,
    current: Option<Res<CurrentGame>>,
    activity: Option<Res<State<Activity>>>,
    probe: Option<Res<Probe>>,
    room: NonSend<Room>,
    visit: NonSend<Visit>,
    mut is_dark: ResMut<SystemIsDark>,
) -> Result {
    is_dark.set_if_neq(SystemIsDark(host::prefers_dark()));
    let probe = probe.map(|probe| serde_json::to_string(&*probe)).transpose()?;
    let is_online =
        current.as_ref().is_some_and(|it| room.holds(&it.id) || it.role != Role::Referee);
    let watched =
        visit.link_to_room().filter(|_| current.iter().any(|it| it.role == Role::Watcher));
    let stored = current.and_then(|it| library.get(&it.id)).filter(|game| game.is_stored);
    let file = stored.map(|game| format!("{}.ron", game.id));
    // A game in progress would open with its clock running.
    let is_studied =
        activity.is_some_and(|it| it.is_study()) && stored.is_some_and(|it| !it.in_progress);
    host::note_study(file.clone().filter(|_| is_studied));
    host::end_frame(library.has_settings(), theme.dark, file, is_online, watched, probe);
    Ok(())
}
