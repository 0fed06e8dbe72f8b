//! Saves the game, the settings and progress as they change, since a window can end without
//! warning.

use std::collections::HashMap;

use bevy::prelude::*;

use super::Library;
use crate::app::play::{CurrentGame, GameClosed, Learner, Mode, Role, Unsaved};
use crate::app::settings::Settings;
use crate::record::{Digest, Flags, PendingBallot, Record};
use crate::rules::GameKind;
use crate::store::{GameId, SettingsChange, StoreCommand};

/// Votes make a game's file large, so each so many of them add a second between saves of its clock.
const VOTES_A_SECOND: usize = 5000;

pub fn plugin(app: &mut App) {
    let save_current = save_current.run_if(|current: Option<Single<&CurrentGame>>| {
        current.is_some_and(|it| it.role != Role::Watcher)
    });
    app.init_resource::<BlankGames>()
        .add_systems(Last, (save_closed, save_current, save_settings, save_progress).chain());
}

/// The games that this window has left with nothing in them. Each can be continued until the next
/// of its kind is begun.
#[derive(Resource, Default)]
struct BlankGames(HashMap<GameKind, (GameId, Digest)>);

fn is_blank(record: &Record) -> bool {
    record.tree().count_moves() == 0
        && record.result().is_none()
        && record.name().is_none()
        // A game with a friend is never blank, since its link may have been sent.
        && !record.has_friend()
        && record.flags == Flags::default()
        && !record.series.has_results()
        && count_votes(record) == 0
}

fn count_votes(record: &Record) -> usize {
    let closed = record.notes().filter_map(|note| Some(note.ballot.as_ref()?.votes.len()));
    let pending = record.pending_ballot.iter().map(|pending| match pending {
        PendingBallot::Open { votes, .. } => votes.len(),
        PendingBallot::Decided(ballot) => ballot.votes.len(),
    });
    closed.chain(pending).sum()
}

fn save_closed(
    mut closed: ResMut<Messages<GameClosed>>,
    mut library: ResMut<Library>,
    mut blanks: ResMut<BlankGames>,
) {
    for GameClosed { mut game, is_discarded } in closed.drain() {
        let kind = game.record().game().kind();
        blanks.0.retain(|_, (id, _)| *id != game.id);
        if !is_discarded && game.unsaved() != Unsaved::Nothing {
            library.store.send(StoreCommand::Save(game.take_save()));
        }
        match game.base() {
            Some(base) if is_discarded => library.delete_games(vec![(game.id, base)]),
            Some(base) if is_blank(game.record()) => {
                blanks.0.insert(kind, (game.id, base));
            }
            _ => {}
        }
    }
}

fn save_current(
    mut exits: MessageReader<AppExit>,
    mode: Mode,
    mut library: ResMut<Library>,
    mut current: Single<&mut CurrentGame>,
    mut blanks: ResMut<BlankGames>,
    mut saved_second: Local<u64>,
) {
    let record = current.record();
    let is_leaving = exits.read().count() > 0;
    // A clock is saved in the frame that shows a new second, so the time that was seen is stored.
    let second = record.clocks().total().as_secs();
    let is_due = match current.unsaved() {
        Unsaved::Nothing => false,
        Unsaved::Time if mode.is_running() && !is_leaving => {
            second != *saved_second
                && second.abs_diff(*saved_second) > (count_votes(record) / VOTES_A_SECOND) as u64
        }
        Unsaved::Time | Unsaved::Change => true,
    };
    if !is_due {
        return;
    }
    if current.base().is_none()
        && let Some((id, digest)) = blanks.0.remove(&record.game().kind())
        && library.get(&id).is_none_or(|listed| listed.digest == digest)
    {
        library.delete_games(vec![(id, digest)]);
    }
    *saved_second = second;
    library.store.send(StoreCommand::Save(current.take_save()));
}

fn save_settings(settings: Res<Settings>, mut library: ResMut<Library>) {
    if let Some(before) = library.stored_settings.take_if(|stored| *stored != *settings) {
        let after = settings.clone();
        library.store.send(StoreCommand::SaveSettings(SettingsChange { before, after }));
        library.stored_settings = Some(settings.clone());
    }
}

fn save_progress(learner: Res<Learner>, mut library: ResMut<Library>) {
    if learner.is_changed() && library.stored_progress != **learner {
        library.store.send(StoreCommand::AddProgress(learner.0.clone().into()));
        library.stored_progress = learner.0.clone();
    }
}
