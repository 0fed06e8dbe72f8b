//! Which server's game the open game is: how it gets onto a server, and how it is given up.

use bevy::prelude::*;

use super::{Friends, Online};
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::{Credential, KeptGame, Keyring, Keys, OwnServer, ServerName, Stage};
use crate::app::play::{CurrentGame, PlayAction, Role};
use crate::app::schedule::Screen;
use crate::app::settings::Settings;
use crate::friend::protocol::MatchId;
use crate::i18n::{Phrase, tr};
use crate::record::Controller;
use crate::store::GameId;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Session {
    /// The game needs no server.
    #[default]
    None,
    /// The game goes on this credential's server as soon as that has answered.
    Starting(Credential),
    Open {
        credential: Credential,
        game: MatchId,
    },
    /// The game is unfinished and on no server, for this reason.
    Stranded(Phrase),
}

impl Session {
    pub fn credential(&self) -> Option<&Credential> {
        match self {
            Self::Starting(credential) | Self::Open { credential, .. } => Some(credential),
            Self::None | Self::Stranded(_) => None,
        }
    }
}

/// The player needs to see the invitation, or why there is none.
#[derive(Message)]
pub struct InvitationWanted;

/// The player has deleted this saved game, and so gives up the game that it is the copy of.
#[derive(Message)]
pub struct GameDeleted(pub GameId);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum SessionAction {
    /// Puts the game on the usual server. If a server has it already, it is resigned there.
    InviteAgain,
    /// Gives the friends' seats to people at this screen. If a server has the game, it is resigned there.
    PlayHere,
    /// Deletes the game from its server, unless a friend has joined meanwhile.
    CancelInvitation,
    OpenRematch,
}

impl Friends {
    /// Notes that no server referees the open game any more.
    pub(super) fn strand(&mut self, current: &mut CurrentGame, why: Phrase) {
        current.leave_server();
        let session = if current.is_online() { Session::Stranded(why) } else { Session::None };
        *self = Self { session, ..default() };
    }

    /// Goes back to a server if the open game is stranded here, and yet is being played there, as
    /// when another window has made a new invitation. Says whether it has done so.
    fn rejoin(&mut self, current: &CurrentGame, keys: &Keys) -> bool {
        if !matches!(self.session, Session::Stranded(_)) {
            return false;
        }
        let kept = keys.game_of_copy(&current.id).filter(|kept| kept.stage.needs_server());
        let Some(KeptGame { credential, game, .. }) = kept.cloned() else { return false };
        self.session = Session::Open { credential, game };
        true
    }
}

impl Online {
    fn start(&mut self, keyring: &Keyring, settings: &Settings) -> Result<Session, Phrase> {
        let server = Self::usual_server(settings)?;
        self.change_keys(keyring, |keys| keys.make_key(&server))?;
        self.try_now(&server);
        Ok(Session::Starting(self.keys.credentials_at(&server).swap_remove(0)))
    }

    /// Ends the game that a saved game is the copy of, by [`Keys::give_up`] or [`Keys::withdraw`].
    fn end_game_of(
        &mut self,
        copy: &GameId,
        how: fn(&mut Keys, &GameId),
        keyring: &Keyring,
        notices: &mut Notices,
    ) {
        self.reread_keys(keyring);
        let Some(kept) = self.keys.game_of_copy(copy).cloned() else { return };
        self.note_in_keys(keyring, notices, |keys| how(keys, copy));
        // What is left to do depends on the game's state.
        if let Some(client) = self.clients.get_mut(&kept.credential) {
            client.fetch(kept.game);
        }
    }
}

/// Finds the server of a game that has just come on the screen, or puts a new game on one.
pub(super) fn begin(
    game: Single<(&CurrentGame, &mut Friends), Added<Friends>>,
    keyring: Res<Keyring>,
    settings: Res<Settings>,
    own_server: Res<OwnServer>,
    mut online: NonSendMut<Online>,
    mut invitations: MessageWriter<InvitationWanted>,
    mut pacing: ResMut<Pacing>,
) {
    let (current, mut friends) = game.into_inner();
    let joining = online.joining.take().filter(|it| it.opened_as.as_ref() == Some(&current.id));
    if let Some(joining) = joining
        && let Some(credential) = joining.credential
    {
        friends.session = Session::Open { credential, game: joining.game };
        return;
    }
    if !current.record().has_friend() || current.record().by_link {
        return;
    }
    pacing.keep_drawing();
    online.reread_keys(&keyring);
    match online.keys.game_of_copy(&current.id).cloned() {
        Some(KeptGame { credential, game, stage, .. }) => {
            // A look at an old game is no reason to start a server.
            let would_start_server =
                credential.server == ServerName::Own && !own_server.is_running();
            if stage == Stage::Finished && current.is_finished() && would_start_server {
                return;
            }
            online.try_now(&credential.server);
            friends.session = Session::Open { credential, game };
        }
        None if current.role == Role::Waiting => {
            let is_new = current.base().is_none();
            let session = if is_new {
                online.start(&keyring, &settings)
            } else {
                Err(tr!("invite-on-no-server"))
            };
            friends.session = session.unwrap_or_else(Session::Stranded);
            invitations.write(InvitationWanted);
        }
        None => {}
    }
}

/// Keeps the open game and the keyring agreed on which server's game it is the copy of.
pub(super) fn keep_with_keyring(
    game: Single<(&CurrentGame, &mut Friends)>,
    keyring: Res<Keyring>,
    mut online: NonSendMut<Online>,
    mut notices: ResMut<Notices>,
    mut last_copy: Local<Option<GameId>>,
) {
    let (current, mut friends) = game.into_inner();
    friends.rejoin(current, &online.keys);

    // The store gives the open game another file if its own has been damaged.
    let earlier_copy = last_copy.replace(current.id.clone()).filter(|copy| *copy != current.id);
    if let Session::Open { game, .. } = friends.session
        && online.keys.game(game).is_some_and(|kept| Some(&kept.copy) == earlier_copy.as_ref())
    {
        online.note_in_keys(&keyring, &mut notices, |keys| keys.set_copy(game, current.id.clone()));
    }
}

/// Draws the new game's id once the server has answered. The id is stored before the server hears
/// of it, so that no game is ever made that this device does not know as its own.
pub(super) fn create(
    game: Single<(&CurrentGame, &mut Friends)>,
    keyring: Res<Keyring>,
    mut online: NonSendMut<Online>,
    mut pacing: ResMut<Pacing>,
) {
    let (current, mut friends) = game.into_inner();
    let Session::Starting(credential) = friends.session.clone() else { return };
    if let Some(game) = online.clients.get(&credential).and_then(|client| client.draw_id()) {
        let copy = current.id.clone();
        let kept = KeptGame { game, credential: credential.clone(), copy, stage: Stage::Creating };
        friends.session = match online.change_keys(&keyring, |keys| keys.keep(kept.clone())) {
            Ok(()) => Session::Open { credential, game },
            Err(why) => Session::Stranded(why),
        };
    } else if let Some(why) = online.trouble(&credential, None) {
        friends.session = Session::Stranded(why);
    } else {
        return;
    }
    pacing.keep_drawing();
}

pub(super) fn act(
    mut actions: MessageReader<SessionAction>,
    game: Single<(&mut CurrentGame, &mut Friends)>,
    keyring: Res<Keyring>,
    settings: Res<Settings>,
    mut online: NonSendMut<Online>,
    mut notices: ResMut<Notices>,
    mut play_actions: MessageWriter<PlayAction>,
    mut screen: ResMut<NextState<Screen>>,
    mut pacing: ResMut<Pacing>,
) {
    let (mut current, mut friends) = game.into_inner();
    let Some(&action) = actions.read().last() else { return };
    pacing.keep_drawing();
    online.reread_keys(&keyring);
    if friends.rejoin(&current, &online.keys) {
        return;
    }
    if action != SessionAction::OpenRematch {
        let how =
            if action == SessionAction::CancelInvitation { Keys::withdraw } else { Keys::give_up };
        online.end_game_of(&current.id, how, &keyring, &mut notices);
        friends.strand(&mut current, tr!("invite-on-no-server"));
    }
    match action {
        SessionAction::InviteAgain => {
            friends.session = online.start(&keyring, &settings).unwrap_or_else(Session::Stranded);
        }
        SessionAction::PlayHere => {
            friends.session = Session::None;
            for seat in current.record().seats_of(Controller::Friend) {
                play_actions.write(PlayAction::HandOver(seat, Controller::Person));
            }
        }
        SessionAction::CancelInvitation => {
            // A game with moves in it stays in the library, and can have a new invitation.
            current.is_discarded = current.record().tree().count_moves() == 0;
            NextState::set_if_neq(&mut screen, Screen::Menu);
        }
        SessionAction::OpenRematch => {
            if let Some((credential, next)) = friends.session.credential().zip(friends.next) {
                online.go_to(credential.clone(), next);
            }
        }
    }
}

pub(super) fn give_up_deleted(
    mut deletions: MessageReader<GameDeleted>,
    keyring: Res<Keyring>,
    mut online: NonSendMut<Online>,
    mut notices: ResMut<Notices>,
) {
    for GameDeleted(copy) in deletions.read() {
        online.end_game_of(copy, Keys::give_up, &keyring, &mut notices);
    }
}
