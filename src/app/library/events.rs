//! Hears what the store has done, and what other windows have.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{Imports, Library, Purpose, export_game, reply};
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::FileDialogs;
use crate::app::play::{Action, Activity, CurrentGame, Learner, OpenGame};
use crate::app::settings::Settings;
use crate::app::words::count;
use crate::store::{Command, Event, GameId};

pub fn plugin(app: &mut App) {
    app.add_message::<GameFollowed>().add_systems(First, (receive, refresh_on_focus).chain());
}

/// The game on the screen has given way to what another window made of it.
#[derive(Message)]
pub struct GameFollowed;

pub fn receive(
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut learner: ResMut<Learner>,
    mut current: Option<ResMut<CurrentGame>>,
    mut imports: ResMut<Imports>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut openings: MessageWriter<OpenGame>,
    mut actions: MessageWriter<Action>,
    mut followed: MessageWriter<GameFollowed>,
    files: Res<FileDialogs>,
    activity: Option<Res<State<Activity>>>,
) {
    while let Some(event) = library.store.poll() {
        // These two come with every second of a clock, and must not keep the window from resting.
        if !matches!(event, Event::Saved(_) | Event::ClocksRan(..)) {
            pacing.keep_drawing();
        }
        let current = current.as_deref_mut();
        let if_open = |id: &GameId| current.filter(|current| current.id == *id);
        match event {
            Event::Settings(stored) => {
                *settings = stored.mended();
                library.stored_settings = Some(settings.clone());
            }
            Event::SettingsChanged(change) => {
                settings.follow_other_window(&change);
                if let Some(stored) = &mut library.stored_settings {
                    stored.follow_other_window(&change);
                }
            }
            Event::Progress(stored) => {
                library.stored_progress.merge((*stored).clone());
                learner.merge(*stored);
            }
            Event::Listed(games) => games.into_iter().for_each(|game| library.list(game)),
            Event::Damaged(file) => {
                library.unlist(&file.id);
                library.damaged.insert(file.id.clone(), file);
            }
            Event::ListingDone => {
                if !std::mem::replace(&mut library.is_listed, true) && !library.damaged.is_empty() {
                    let files = count(library.damaged.len(), "saved game", "saved games");
                    notices.tell(format!("{files} cannot be opened. See Saved games."));
                }
            }
            Event::Saved(game) => {
                let is_this = |(id, name): &mut (_, _)| (&*id, &*name) == (&game.id, &game.name);
                if game.is_stored && library.renamed.take_if(is_this).is_some() {
                    notices.tell("It is in Saved games.");
                    pacing.keep_drawing();
                }
                if let Some(current) = if_open(&game.id).filter(|_| game.is_stored) {
                    current.note_stored(game.digest);
                }
                library.list(*game);
            }
            Event::Imported(counts, cause) => imports.count(counts, cause),
            Event::Opened(id, record) => match library.awaited.remove(&id) {
                Some(Purpose::Open) => _ = openings.write(OpenGame::stored(id, *record)),
                Some(Purpose::Study(moves)) => {
                    _ = openings.write(OpenGame::stored(id, *record).studied_after(moves))
                }
                Some(Purpose::Review) => {
                    _ = openings.write(OpenGame::stored(id, *record).reviewed())
                }
                Some(Purpose::TakeReply(sent)) => {
                    let (opening, news) = reply::join(id, *record, *sent);
                    openings.write(opening);
                    news.into_iter().for_each(|news| notices.tell(news));
                }
                Some(Purpose::Export(format)) => {
                    export_game(*record, format, &settings, &files, &mut notices)
                }
                None => {}
            },
            Event::NotOpened(id, problem) => {
                library.awaited.remove(&id);
                notices.problem(problem);
            }
            Event::Bytes(bytes) => files.export("damaged", "ron", bytes),
            Event::BackedUp(text) => files.export("quadrille-backup", "ron", text),
            Event::Exported(format, text) => files.export("collection", format.extension(), text),
            Event::Superseded(id, newer) => {
                // Each save that was on its way gets this answer.
                if let Some(current) = if_open(&id).filter(|it| it.base() != Some(newer.digest())) {
                    current.follow(*newer);
                    followed.write(GameFollowed);
                    notices.tell("This game went on in another window. Here it is as it stands.");
                }
            }
            Event::ClocksRan(id, clocks) => {
                if let Some(current) = if_open(&id) {
                    current.catch_up(&clocks);
                }
            }
            Event::Forked { from, to } => {
                if let Some(current) = if_open(&from) {
                    current.id = to;
                }
                notices.tell("Another window changed this game, so both versions are kept.");
            }
            Event::Removed(id) => {
                library.unlist(&id);
                if let Some(current) = if_open(&id) {
                    current.forget_stored();
                    let is_studied = activity.as_ref().is_some_and(|it| it.is_study());
                    actions.write_batch((!is_studied).then_some(Action::Replay));
                    notices.tell(
                        "Another window deleted this game. You can still look through it, or \
                         play on from it as a new game.",
                    );
                }
            }
            Event::Kept(id) => {
                let game = library.get(&id).map_or("that game", |it| it.setup.kind().title());
                notices.tell(format!(
                    "Another window played on in {game}, so it stays in Saved games."
                ));
            }
            Event::DeletionEnded => library.deletions -= 1,
            Event::Problem(problem) => notices.problem(problem),
        }
    }
}

/// Another window may have changed anything meanwhile.
fn refresh_on_focus(
    mut focus: MessageReader<WindowFocused>,
    library: Res<Library>,
    current: Option<Res<CurrentGame>>,
) {
    if focus.read().last().is_some_and(|event| event.focused) && library.is_listed {
        if let Some((id, base)) = current.and_then(|it| Some((it.id.clone(), it.base()?))) {
            library.store.send(Command::Check(id, base));
        }
        library.store.send(Command::Refresh);
    }
}
