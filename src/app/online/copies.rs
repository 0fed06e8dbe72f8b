//! Takes the servers' news, and keeps the library's copies and the keyring in step with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::open_game::record_here;
use super::{Friends, InvitationWanted, Online, Session};
use crate::app::library::Library;
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::{Credential, KeptGame, Keyring, Keys, Stage};
use crate::app::play::{CurrentGame, Role};
use crate::friend::client::ClientEvent;
use crate::friend::protocol::{ActRequest, GameRefusal, MatchId, Rejection, SeatAct};
use crate::i18n::{Phrase, tr};
use crate::record::{Controller, Record};
use crate::rules::Seat;
use crate::store::{GameId, Summary};

#[derive(SystemParam)]
pub(super) struct Copies<'w, 's> {
    online: NonSendMut<'w, Online>,
    keyring: Res<'w, Keyring>,
    library: ResMut<'w, Library>,
    notices: ResMut<'w, Notices>,
    open: Option<Single<'w, 's, (&'static mut CurrentGame, &'static mut Friends)>>,
    invitations: MessageWriter<'w, InvitationWanted>,
}

pub(super) fn take_news(mut copies: Copies, mut pacing: ResMut<Pacing>) {
    let mut news = Vec::new();
    for (credential, client) in &mut copies.online.clients {
        news.extend(client.poll().into_iter().map(|event| (credential.clone(), event)));
    }
    if news.is_empty() {
        return;
    }
    pacing.keep_drawing();
    copies.online.reread_keys(&copies.keyring);
    for (credential, event) in news {
        match event {
            ClientEvent::Ready => copies.ask_after_missing(&credential),
            ClientEvent::Listed(entry) => copies.fetch_if_wanted(&credential, entry.game),
            ClientEvent::Changed(game) => copies.take_state(&credential, game),
            ClientEvent::Rejected(rejection, Some(act)) => copies.report(&rejection, &act),
            ClientEvent::Rejected(rejection, None) => {
                copies.take_rejection(&credential, &rejection)
            }
            ClientEvent::Unreadable(game, why) => copies.take_unreadable(&credential, game, why),
        }
    }
}

impl Copies<'_, '_> {
    /// A server may speak only of the games that were played on it, with the same key.
    fn kept(&self, credential: &Credential, game: MatchId) -> Option<&KeptGame> {
        self.online.keys.game(game).filter(|kept| kept.credential == *credential)
    }

    fn is_open(&self, credential: &Credential, game: MatchId) -> bool {
        let session = Session::Open { credential: credential.clone(), game };
        self.open.as_ref().is_some_and(|open| open.1.session == session)
    }

    fn set_stage(&mut self, game: MatchId, stage: Stage) {
        let change = |keys: &mut Keys| keys.set_stage(game, stage);
        if self.online.keys.game(game).is_some_and(|kept| kept.stage != stage) {
            self.online.note_in_keys(&self.keyring, &mut self.notices, change);
        }
    }

    /// Asks for the games that a server has not listed, and for those that it is to hear are given up.
    fn ask_after_missing(&mut self, credential: &Credential) {
        let Online { keys, clients, .. } = &mut *self.online;
        let Some(client) = clients.get_mut(credential) else { return };
        for kept in keys.games().iter().filter(|kept| kept.credential == *credential) {
            let is_missing = kept.stage == Stage::Playing && client.lists(kept.game) == Some(false);
            if is_missing || matches!(kept.stage, Stage::Cancelling | Stage::Leaving) {
                client.fetch(kept.game);
            }
        }
    }

    fn fetch_if_wanted(&mut self, credential: &Credential, game: MatchId) {
        let is_wanted = self.online.keys.game(game).is_none_or(|kept| match kept.stage {
            Stage::Left => false,
            Stage::Finished => self.library.get(&kept.copy).is_some_and(|copy| copy.in_progress),
            Stage::Creating | Stage::Playing | Stage::Gone => true,
            Stage::Cancelling | Stage::Leaving => true,
        });
        if is_wanted && let Some(client) = self.online.clients.get_mut(credential) {
            client.fetch(game);
        }
    }

    fn take_state(&mut self, credential: &Credential, game: MatchId) {
        let Some(client) = self.online.clients.get(credential) else { return };
        let Some(followed) = client.game(game).filter(|followed| followed.has_part()) else {
            return;
        };
        let record = record_here(followed, client, game);
        let stage = if followed.is_over() { Stage::Finished } else { Stage::Playing };
        let can_cancel = followed.can_cancel();
        if self.online.joining.as_ref().is_some_and(|joining| joining.game == game) {
            // Joining may replace an older copy, which news alone never does.
            return;
        }
        if self.online.keys.game(game).is_none() {
            let copy = self.online.choose_copy(&self.library, game, &record);
            let kept = KeptGame { game, credential: credential.clone(), copy, stage };
            self.online.note_in_keys(&self.keyring, &mut self.notices, |keys| {
                if keys.game(game).is_none() {
                    keys.keep(kept.clone());
                }
            });
        }
        let Some(kept) = self.kept(credential, game).cloned() else { return };
        match kept.stage {
            Stage::Left => {}
            Stage::Leaving => self.cancel_or_resign(credential, game),
            Stage::Cancelling if can_cancel => self.cancel_or_resign(credential, game),
            Stage::Cancelling => {
                self.set_stage(game, stage);
                self.notices.tell(tr!("invite-cancelled-too-late"));
                self.library.mirror(kept.copy, record, None);
            }
            Stage::Creating | Stage::Playing | Stage::Finished | Stage::Gone => {
                self.set_stage(game, stage);
                let is_first_news = self.online.heard_of.insert(game);
                if !self.is_open(credential, game) {
                    if is_first_news && self.has_unsent_move(&kept.copy, &record) {
                        self.notices.tell(tr!("friend-move-taken-back"));
                    }
                    self.library.mirror(kept.copy, record, None);
                }
            }
        }
    }

    /// Says whether a copy has a move of this device's person beyond the server's `record`. That is
    /// so when a window was closed before it could send the move.
    fn has_unsent_move(&self, copy: &GameId, record: &Record) -> bool {
        let is_own_turn =
            record.turn().is_some_and(|it| record.controller(it) == Controller::Person);
        is_own_turn && self.library.get(copy).is_some_and(|it| it.moves > record.game().cursor())
    }

    /// Ends a game that the player has given up, so that no friend is left waiting.
    fn cancel_or_resign(&mut self, credential: &Credential, game: MatchId) {
        let Some(client) = self.online.clients.get_mut(credential) else { return };
        let Some(followed) = client.game(game) else { return };
        if followed.has_pending_acts() || !client.is_clock_running(game) {
            return;
        }
        // The creator holds the computer's seats too, and resigns one only if it has no other.
        let is_computers = |seat: &Seat| {
            matches!(followed.players()[seat.index()].controller, Controller::Computer(_))
        };
        let seat = followed.seats.iter().copied().min_by_key(is_computers);
        let seat = seat.filter(|_| !followed.is_over());
        if followed.can_cancel() {
            client.cancel(game);
        } else if seat.is_none_or(|seat| client.act(game, seat, SeatAct::Resign).is_err()) {
            self.set_stage(game, Stage::Left);
        }
    }

    /// Says why an act that was shown has been taken back.
    fn report(&mut self, rejection: &Rejection, act: &ActRequest) {
        // Two windows may both supply the computer's move, and one of them then comes too late.
        let is_machines = self.open.as_ref().is_some_and(|open| {
            let player = open.0.record().players.get(act.seat.index());
            player.is_some_and(|player| player.controller != Controller::Person)
        });
        if rejection.reason == GameRefusal::NotStored {
            self.notices.problem(rejection.phrase());
        } else if !is_machines {
            self.notices.tell(rejection.phrase());
        }
    }

    fn take_rejection(&mut self, credential: &Credential, rejection: &Rejection) {
        let game = rejection.game;
        let stage = self.kept(credential, game).map(|kept| kept.stage);
        match (rejection.reason, stage) {
            // A friend has come just now, and the state will say what is left to do.
            (GameRefusal::CannotCancel, _) => return self.fetch_if_wanted(credential, game),
            (GameRefusal::NoGame, Some(Stage::Cancelling | Stage::Leaving)) => {
                self.set_stage(game, Stage::Left)
            }
            (GameRefusal::NoGame, Some(Stage::Playing)) | (_, Some(Stage::Creating)) => {
                self.set_stage(game, Stage::Gone);
            }
            // The client asks again by itself for a game that it has a seat in.
            (GameRefusal::NotStored, Some(_)) => return,
            _ => {}
        }
        self.turn_away(credential, game, rejection.phrase());
    }

    fn take_unreadable(&mut self, credential: &Credential, game: MatchId, why: Phrase) {
        let stage = self.kept(credential, game).map(|kept| kept.stage);
        if matches!(stage, Some(Stage::Creating | Stage::Playing)) {
            self.set_stage(game, Stage::Gone);
        }
        self.turn_away(credential, game, why);
    }

    /// Tells whoever is waiting for a game that the server will not give it.
    fn turn_away(&mut self, credential: &Credential, game: MatchId, why: Phrase) {
        if let Some(joining) = self.online.joining.as_mut().filter(|it| it.game == game)
            && joining.credential.as_ref() == Some(credential)
        {
            joining.refusal = Some(why.clone());
        }
        if self.is_open(credential, game)
            && let Some(open) = &mut self.open
        {
            let (current, friends) = &mut **open;
            friends.strand(current, why);
            if current.role == Role::Waiting {
                self.invitations.write(InvitationWanted);
            }
        }
    }
}

impl Online {
    /// Names the saved game that is to be the copy of a game that is new to this device. The copy
    /// of a game that still goes on is never taken over, since a friend can make a lookalike.
    pub(super) fn choose_copy(&self, library: &Library, game: MatchId, record: &Record) -> GameId {
        let earlier = find_earlier_copy(library, record).filter(|copy| !self.is_being_played(copy));
        earlier.unwrap_or_else(|| GameId::derived_from(&game.to_string()))
    }
}

/// Finds the saved game that `record` goes on from, such as one whose server has forgotten it.
fn find_earlier_copy(library: &Library, record: &Record) -> Option<GameId> {
    let leads_to_record = |copy: &&Summary| {
        let game = record.game();
        let is_same = |moves: usize| copy.positions[moves] == game.position_at(moves).key();
        (copy.in_progress || copy.result == record.result())
            && copy.moves <= game.cursor()
            && (0..=copy.moves).all(is_same)
    };
    Some(library.copy_of(record).filter(leads_to_record)?.id.clone())
}
