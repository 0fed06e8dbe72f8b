//! The keyring, in storage that outlasts the tab.

use std::io;

use wasm_bindgen::JsValue;

use super::host;
use crate::app::platform::{KeyChange, KeyStorage};
use crate::net::{Secret, ServerAddress};

pub struct LocalStorage;

impl KeyStorage for LocalStorage {
    fn read(&self) -> io::Result<Option<String>> {
        host::read_keyring().map_err(refused)
    }

    /// A browser has no lock that can be waited for here, but nothing runs between the two calls.
    fn change(&self, change: KeyChange) -> io::Result<()> {
        match change(self.read()?.as_deref()) {
            Some(text) => host::write_keyring(&text).map_err(refused),
            None => Ok(()),
        }
    }
}

/// The page throws the browser's own words.
fn refused(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_default())
}

/// Gives the key with which the light page has played in this browser, if the site is a server's.
pub fn light_page_key() -> Option<(ServerAddress, Secret)> {
    let site: ServerAddress = host::site().parse().ok()?;
    let server: ServerAddress = host::sites_server()?.parse().ok()?;
    let key = Secret::try_from(host::light_key()?).ok()?;
    (server == site).then_some((server, key))
}
