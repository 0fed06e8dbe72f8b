//! Follows a link, or a rematch, to a game on a server, and puts that game on the screen.

use bevy::prelude::*;

use super::Online;
use super::copies::find_copy;
use super::open_game::record_here;
use crate::app::library::{Library, Purpose};
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::{Account, KeptGame, Keyring, ServerName, Stage};
use crate::app::play::{OpenGame, Role};
use crate::friend::protocol::MatchId;
use crate::i18n::Phrase;
use crate::store::GameId;

/// An old invitation is followed through at most this many rematches.
const MOST_REMATCHES: u32 = 200;

pub(super) struct Joining {
    pub server: ServerName,
    pub game: MatchId,
    /// A free seat is taken under this name. With none, no seat is taken.
    pub name: Option<String>,
    /// The account is chosen once it is known whether any of the server's has a part in the game.
    pub account: Option<Account>,
    /// The server will not give the game, for this reason.
    pub refusal: Option<Phrase>,
    /// The game has arrived, and is being opened as this.
    pub opened_as: Option<GameId>,
    rematches: u32,
}

impl Online {
    /// Sets out for a game. One that this device knows is sought on its own server, wherever the
    /// link leads. No seat is taken unless its key has been stored.
    pub(super) fn join(
        &mut self,
        keyring: &Keyring,
        server: ServerName,
        game: MatchId,
        name: Option<String>,
    ) -> Result<(), Phrase> {
        let account = self.keys.game(game).map(|kept| kept.account.clone());
        let server = account.as_ref().map_or(server, |account| account.server.clone());
        self.change_keys(keyring, |keys| keys.make_key(&server))?;
        self.try_now(&server);
        self.joining = Some(Joining { name, account, ..Joining::new(server, game) });
        Ok(())
    }

    /// Sets out for a game that is known to be this account's, such as a rematch.
    pub(super) fn go_to(&mut self, account: Account, game: MatchId) {
        let joining = Joining::new(account.server.clone(), game);
        self.joining = Some(Joining { account: Some(account), ..joining });
    }

    pub fn is_joining(&self) -> bool {
        self.joining.is_some()
    }

    pub fn stop_joining(&mut self) {
        self.joining = None;
    }

    /// Chooses the key that has a part in the game already, so that nobody takes a second seat.
    fn choose_account(&self, joining: &Joining) -> Result<Option<Account>, Phrase> {
        let accounts = self.keys.accounts_at(&joining.server);
        for account in &accounts {
            match self.clients.get(account).and_then(|client| client.lists(joining.game)) {
                Some(true) => return Ok(Some(account.clone())),
                Some(false) => {}
                None => return self.trouble(account, Some(joining.game)).map_or(Ok(None), Err),
            }
        }
        Ok(accounts.into_iter().next())
    }
}

impl Joining {
    fn new(server: ServerName, game: MatchId) -> Self {
        Self {
            server,
            game,
            name: None,
            account: None,
            refusal: None,
            opened_as: None,
            rematches: 0,
        }
    }
}

pub(super) fn go_on(
    keyring: Res<Keyring>,
    mut online: NonSendMut<Online>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut openings: MessageWriter<OpenGame>,
) {
    let Some(mut joining) = online.joining.take_if(|it| it.opened_as.is_none()) else { return };
    let game = joining.game;
    let outcome = match (&joining.account, joining.refusal.take()) {
        (_, Some(why)) => Err(why),
        (Some(account), _) => online.trouble(account, Some(game)).map_or(Ok(None), Err),
        (None, _) => online.choose_account(&joining),
    };
    match outcome {
        Ok(None) => {}
        Ok(chosen) => {
            joining.account = chosen;
            pacing.keep_drawing();
        }
        Err(why) => {
            // The library may have the game that the server has no more.
            match online.keys.game(game).and_then(|kept| library.get(&kept.copy)) {
                Some(copy) => {
                    let id = copy.id.clone();
                    library.read(id, Purpose::Open);
                }
                None => online.join_failure = Some(why),
            }
            return pacing.keep_drawing();
        }
    }

    if let Some(account) = joining.account.clone()
        && let Some(client) = online.clients.get(&account)
        && let Some(followed) = client.game(game)
    {
        pacing.keep_drawing();
        let record = record_here(followed, client, game);
        let next = followed.next.filter(|_| joining.rematches < MOST_REMATCHES);
        let stage = if followed.is_over() { Stage::Finished } else { Stage::Playing };
        if let Some(next) = next {
            joining.game = next;
            joining.rematches += 1;
        } else if followed.has_part() {
            online.reread_keys(&keyring);
            let copy = match online.keys.game(game) {
                Some(kept) if kept.stage.is_given_up() => GameId::generate(),
                Some(kept) => kept.copy.clone(),
                None => find_copy(&library, &record)
                    .unwrap_or_else(|| GameId::derived_from(&game.to_string())),
            };
            let kept = KeptGame { game, account, copy: copy.clone(), stage };
            online.note_in_keys(&keyring, &mut notices, |keys| keys.keep(kept.clone()));
            library.mirror(copy.clone(), record, Some(Purpose::Join));
            joining.opened_as = Some(copy);
        } else {
            let opening = OpenGame::new(record).taking_part_as(Role::Watcher);
            joining.opened_as = Some(opening.id().clone());
            openings.write(opening);
        }
    }
    online.joining = Some(joining);
}
