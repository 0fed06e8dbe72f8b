//! Makes the links that go to a friend, and opens those that come.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::library::Library;
use crate::app::notices::Notices;
use crate::app::pacing::Pacing;
use crate::app::platform::{self, FileDialogs};
use crate::app::settings::Settings;
use crate::friend::{LinkError, ShareLink};
use crate::i18n::{Phrase, tr};
use crate::net::ServerAddress;
use crate::record::{Import, Record};

pub fn plugin(app: &mut App) {
    app.add_message::<Invited>().add_message::<TextPasted>().add_systems(Update, open_arrivals);
}

/// A link for Join to show: one that cannot be read, or one to a room that is new to this player,
/// who should first see where it leads and give a name.
#[derive(Message)]
pub struct Invited(pub String);

/// A link, a room's code, a position or a game.
#[derive(Message)]
pub struct TextPasted(pub String);

pub fn link_to_game(record: &Record, settings: &Settings) -> Result<String, LinkError> {
    ShareLink::to_game(site(settings).as_ref(), record)
}

pub fn link_to_study(record: &Record, settings: &Settings) -> Result<String, LinkError> {
    ShareLink::to_study(site(settings).as_ref(), record)
}

fn site(settings: &Settings) -> Option<ServerAddress> {
    platform::site().unwrap_or_else(|| settings.link_site.clone()).parse().ok()
}

#[derive(SystemParam)]
pub struct OpenLink<'w> {
    pub settings: ResMut<'w, Settings>,
    pub notices: ResMut<'w, Notices>,
    pub(super) library: ResMut<'w, Library>,
    files: Res<'w, FileDialogs>,
    pacing: ResMut<'w, Pacing>,
    pub(super) unknown_games: MessageWriter<'w, super::UnknownGameArrived>,
}

impl OpenLink<'_> {
    /// Takes a link that was followed, or whatever was pasted. A new room is not entered at once,
    /// but returned for Join to show.
    fn arrive(&mut self, text: String) -> Option<Invited> {
        self.pacing.keep_drawing();
        match ShareLink::read(&text) {
            Err(LinkError::Unknown) => self.files.paste(Import::text(&text)),
            Ok(link) => {
                if let Err(why) = self.open(link) {
                    self.notices.problem(why);
                }
            }
            Err(_) => return Some(Invited(text)),
        }
        None
    }

    /// Enters the room, or opens the game, that a link leads to.
    pub fn open(&mut self, link: ShareLink) -> Result<(), Phrase> {
        self.pacing.keep_drawing();
        match link {
            ShareLink::Room { .. } => return Err(tr!("join-needs-server")),
            ShareLink::Game { site, record } => {
                if let Some(site) = site {
                    self.settings.last_seen_site = site.to_string();
                }
                self.take_game(record);
            }
            ShareLink::Study(record) => self.files.paste(Import::of(Ok(*record))),
        }
        Ok(())
    }
}

/// The page's own link waits for the library, which may hold its game.
fn open_arrivals(
    mut pastes: MessageReader<TextPasted>,
    mut links: OpenLink,
    mut invitations: MessageWriter<Invited>,
) {
    let followed = if links.library.is_listed { platform::take_link() } else { None };
    for text in pastes.read().map(|pasted| pasted.0.clone()).chain(followed) {
        if let Some(invited) = links.arrive(text) {
            invitations.write(invited);
        }
    }
}
