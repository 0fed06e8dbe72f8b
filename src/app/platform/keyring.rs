//! The secrets that lead back into the rooms of games with friends. They lie beside the games, and
//! are never exported or backed up.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

/// The place where the keyring's text is kept. A failure costs only a new link, so none is
/// reported.
pub trait KeyStorage: Send + Sync {
    fn read(&self) -> Option<String>;
    fn write(&self, text: String);
}

/// This storage lasts only as long as the program runs.
impl KeyStorage for Mutex<Option<String>> {
    fn read(&self) -> Option<String> {
        self.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn write(&self, text: String) {
        *self.lock().unwrap_or_else(PoisonError::into_inner) = Some(text);
    }
}

/// The keyring is read afresh for every use, because another window may have changed it.
#[derive(Resource, Clone)]
pub struct Keyring(pub Arc<dyn KeyStorage>);

impl Default for Keyring {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(None)))
    }
}
