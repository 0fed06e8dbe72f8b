//! Makes the links that lead to a server: invitations, and the keys for another device.

use super::{Friends, Online, Session};
use crate::app::platform::{self, Credential, Keyring, ServerName};
use crate::friend::{LinkTarget, ServerLink};
use crate::i18n::Phrase;
use crate::net::ServerAddress;

/// Says which devices can follow a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Anywhere,
    OwnNetwork,
    /// The server has no address that another device could use.
    ThisComputer,
}

/// One link for each of the server's networks, of which there is always at least one.
pub struct Links {
    /// Each link comes with the name of its network. The likeliest is first.
    pub by_network: Vec<(String, String)>,
    pub reach: Reach,
}

impl Online {
    /// Gives the invitation to the open game, once its server has confirmed that game.
    pub fn invitation(&self, friends: &Friends) -> Option<Links> {
        let Session::Open { credential, game } = &friends.session else { return None };
        self.links(credential, &LinkTarget::Play(*game)).filter(|_| friends.is_on_server())
    }

    /// Gives the link by which a reloaded page comes back to a game that it only watches.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn link_to_watch(&self, friends: &Friends) -> Option<String> {
        let Session::Open { credential, game } = &friends.session else { return None };
        let server = self.clients.get(credential)?.server();
        let link = ServerLink { server: server.clone(), target: LinkTarget::Watch(*game) };
        Some(link.write(Some(server)))
    }

    /// Prepares to give another device the keys for a server.
    pub fn start_sharing(&mut self, keyring: &Keyring, server: ServerName) -> Result<(), Phrase> {
        self.change_keys(keyring, |keys| keys.share(&server))?;
        self.try_now(&server);
        self.sharing = Some(server);
        Ok(())
    }

    pub fn is_sharing(&self) -> bool {
        self.sharing.is_some()
    }

    pub fn stop_sharing(&mut self) {
        self.sharing = None;
    }

    /// Gives the link with the keys once the server has answered, or says why that cannot be.
    pub fn device_links(&self, session: Option<&Session>) -> Result<Option<Links>, Phrase> {
        let Some(server) = &self.sharing else { return Ok(None) };
        let mut credentials = self.keys.credentials_at(server);
        let mut game = None;
        // The other device looks for the open game under the first key.
        if let Some(Session::Open { credential, game: open }) = session {
            credentials.sort_by_key(|other| other != credential);
            game = Some(*open);
        }
        let Some(first) = credentials.first() else { return Ok(None) };
        if let Some(why) = self.trouble(first, None) {
            return Err(why);
        }
        let keys = credentials.iter().map(|credential| credential.key).collect();
        Ok(self.links(first, &LinkTarget::Device { keys, game }))
    }

    fn links(&self, credential: &Credential, target: &LinkTarget) -> Option<Links> {
        let client = self.clients.get(credential)?;
        let has_site = client.has_site()?;
        let mut addresses = client.addresses_for_others();
        let reach = if addresses.is_empty() {
            addresses.push((String::new(), client.server().clone()));
            Reach::ThisComputer
        } else if credential.server == ServerName::Own || client.server().is_loopback() {
            Reach::OwnNetwork
        } else {
            Reach::Anywhere
        };
        // A page that was opened as `localhost` is no site for anyone else.
        let own_site = platform::site()
            .and_then(|site| site.parse::<ServerAddress>().ok())
            .filter(|site| !site.is_loopback() || reach == Reach::ThisComputer);
        let mut by_network = Vec::new();
        for (network, server) in addresses {
            let site = own_site.clone().or(has_site.then(|| server.clone()));
            let link = ServerLink { server, target: target.clone() };
            by_network.push((network, link.write(site.as_ref())));
        }
        Some(Links { by_network, reach })
    }
}
