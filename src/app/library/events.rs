//! Hears what the store has done, and what other windows have.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{Imports, Library, Purpose, export_game, reply};
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::FileDialogs;
use crate::app::play::{Action, CurrentGame, Learner, Mode, OpenGame};
use crate::app::settings::Settings;
use crate::i18n::tr;
use crate::store::{GameId, StoreCommand, StoreEvent};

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
    mut current: Option<Single<&mut CurrentGame>>,
    mut imports: ResMut<Imports>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut openings: MessageWriter<OpenGame>,
    mut actions: MessageWriter<Action>,
    mut followed: MessageWriter<GameFollowed>,
    files: Res<FileDialogs>,
    mode: Mode,
) {
    while let Some(event) = library.store.poll() {
        // These two events come with every second of a clock, and must not keep the window from
        // resting.
        if !matches!(event, StoreEvent::Saved(_) | StoreEvent::ClocksRan(..)) {
            pacing.keep_drawing();
        }
        let Some(event) = library.finish_peek(event) else { continue };
        let event = library.finish_mirror(event, current.as_ref().map(|it| &it.id));
        let current = current.as_deref_mut();
        let if_open = |id: &GameId| current.filter(|current| current.id == *id);
        match event {
            StoreEvent::Settings(stored) => {
                *settings = stored.mended();
                library.stored_settings = Some(settings.clone());
            }
            StoreEvent::SettingsChanged(change) => {
                settings.follow_other_window(&change);
                if let Some(stored) = &mut library.stored_settings {
                    stored.follow_other_window(&change);
                }
            }
            StoreEvent::Progress(stored) => {
                library.stored_progress.merge((*stored).clone());
                learner.merge(*stored);
            }
            StoreEvent::Listed(games) => {
                for game in games {
                    library.list(game);
                }
            }
            StoreEvent::Damaged(file) => {
                library.unlist(&file.id);
                library.damaged.insert(file.id.clone(), file);
            }
            StoreEvent::ListingDone => {
                if !library.is_listed && !library.damaged.is_empty() {
                    notices.tell(tr!("library-damaged-games", count = library.damaged.len()));
                }
                library.is_listed = true;
            }
            StoreEvent::Saved(game) => {
                let is_this = |(id, name): &mut (GameId, Option<String>)| {
                    *id == game.id && *name == game.name
                };
                if game.is_stored && library.renamed.take_if(is_this).is_some() {
                    notices.tell(tr!("library-renamed"));
                    pacing.keep_drawing();
                }
                if let Some(current) = if_open(&game.id).filter(|_| game.is_stored) {
                    current.note_stored(game.digest);
                }
                library.list(*game);
            }
            StoreEvent::Imported(counts, cause) => imports.add_counts(counts, cause),
            StoreEvent::Opened(id, record) => match library.awaited.remove(&id) {
                Some(Purpose::Open) => {
                    openings.write(OpenGame::stored(id, *record));
                }
                Some(Purpose::Join) => {
                    openings.write(OpenGame::stored(id, *record).unseen());
                }
                Some(Purpose::Study(moves)) => {
                    openings.write(OpenGame::stored(id, *record).studied_after(moves));
                }
                Some(Purpose::Review) => {
                    openings.write(OpenGame::stored(id, *record).reviewed());
                }
                #[cfg(any(test, target_family = "wasm"))]
                Some(Purpose::Result) => {
                    openings.write(OpenGame::stored(id, *record).at_result());
                }
                Some(Purpose::TakeReply(sent)) => {
                    let (opening, news) = reply::join(id, *record, *sent);
                    openings.write(opening);
                    if let Some(news) = news {
                        notices.tell(news);
                    }
                }
                Some(Purpose::TakeOwnLink(sent)) => {
                    let (opening, news) = reply::join_own(id, *record, *sent);
                    openings.write(opening);
                    notices.tell(news);
                }
                Some(Purpose::Export(format)) => {
                    export_game(*record, format, &settings, &files, &mut notices)
                }
                None => {}
            },
            StoreEvent::NotOpened(id, problem) => {
                library.awaited.remove(&id);
                notices.problem(problem);
            }
            StoreEvent::Bytes(bytes) => files.export("damaged", "ron", bytes),
            StoreEvent::BackedUp(text) => files.export("quadrille-backup", "ron", text),
            StoreEvent::Exported(format, text) => {
                files.export("collection", format.extension(), text)
            }
            StoreEvent::Superseded(id, newer) => {
                // Each save that was on its way gets this answer.
                if let Some(current) = if_open(&id).filter(|it| it.base() != Some(newer.digest())) {
                    current.follow(*newer);
                    // Two windows that follow one server are heading for the same state.
                    if !current.is_online() {
                        followed.write(GameFollowed);
                        notices.tell(tr!("library-followed"));
                    }
                }
            }
            StoreEvent::ClocksRan(id, clocks) => {
                if let Some(current) = if_open(&id).filter(|it| !it.is_online()) {
                    current.catch_up(&clocks);
                }
            }
            StoreEvent::Forked { from, to } => {
                if let Some(current) = if_open(&from) {
                    current.id = to;
                }
                notices.tell(tr!("library-forked"));
            }
            StoreEvent::Removed(id) => {
                library.unlist(&id);
                if let Some(current) = if_open(&id) {
                    current.forget_stored();
                    let is_studied = mode.is_study();
                    if !is_studied {
                        actions.write(Action::Replay);
                    }
                    notices.tell(tr!("library-deleted-elsewhere"));
                }
            }
            StoreEvent::Kept(id) => notices.tell(match library.get(&id) {
                Some(game) => tr!("library-kept", game = game.setup.variant().phrase()),
                None => tr!("library-kept-unlisted"),
            }),
            StoreEvent::DeletionEnded => library.deletions -= 1,
            StoreEvent::Problem(problem) => notices.problem(problem),
        }
    }
}

/// Looks at the store again when the window gets the focus, since another window may have changed
/// anything meanwhile.
fn refresh_on_focus(
    mut focus: MessageReader<WindowFocused>,
    library: Res<Library>,
    current: Option<Single<&CurrentGame>>,
) {
    if focus.read().last().is_some_and(|event| event.focused) && library.is_listed {
        if let Some((id, base)) = current.and_then(|it| Some((it.id.clone(), it.base()?))) {
            library.store.send(StoreCommand::Check(id, base));
        }
        library.store.send(StoreCommand::Refresh);
    }
}
