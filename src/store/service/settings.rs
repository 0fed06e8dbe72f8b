//! Merges each window's changes into the stored settings, and leaves alone a file that it cannot
//! read.

use serde::{Deserialize, Serialize};

use super::Service;
use crate::i18n::{Phrase, tr};
use crate::record::{ReadError, ron_text};
use crate::store::error::explain;
use crate::store::{Backend, SettingsChange, StorageKey, StoreEvent, StoredSettings, WriteOutcome};

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile<S> {
    #[serde(default)]
    version: u32,
    #[serde(default)]
    settings: S,
}

/// Reads the text of a settings file.
pub fn read_settings<S: StoredSettings>(text: &str) -> Result<S, ReadError> {
    ron_text::read::<SettingsFile<S>>(text, VERSION).map(|file| file.settings)
}

pub(super) fn to_ron(settings: &impl Serialize) -> Result<String, Phrase> {
    ron_text::write(&SettingsFile { version: VERSION, settings }, 4).map_err(Phrase::from)
}

impl<B: Backend, S: StoredSettings> Service<B, S> {
    pub(super) async fn load_settings(&mut self) {
        match self.stored_settings().await {
            Ok(stored) => {
                self.apps_settings = stored.map(|(it, _)| it).unwrap_or_default();
                self.tell(StoreEvent::Settings(self.apps_settings.clone()));
            }
            Err(cause) => {
                self.tell(StoreEvent::Settings(S::default()));
                let file = self.backend.describe(&StorageKey::Settings);
                let problem = tr!("library-settings-unreadable", file = file, cause = cause);
                self.note_write(StorageKey::Settings, Err(problem));
            }
        }
    }

    async fn stored_settings(&self) -> Result<Option<(S, Vec<u8>)>, Phrase> {
        let bytes =
            self.backend.read(&StorageKey::Settings).await.map_err(|error| explain(&error))?;
        let Some(bytes) = bytes else { return Ok(None) };
        let settings =
            ron_text::decode(&bytes).and_then(|text| read_settings(&text)).map_err(Phrase::from)?;
        Ok(Some((settings, bytes)))
    }

    /// Tells the app what other windows have changed. A file that cannot be read is reported once
    /// there is something to save in it.
    pub(super) async fn refresh_settings(&mut self) {
        let Ok(Some((mut stored, _))) = self.stored_settings().await else { return };
        if let Some(unsaved) = &self.unsaved_settings {
            stored.apply(unsaved);
        }
        if stored != self.apps_settings {
            let before = std::mem::replace(&mut self.apps_settings, stored.clone());
            self.tell(StoreEvent::SettingsChanged(SettingsChange { before, after: stored }));
        }
    }

    pub(super) fn queue_settings(&mut self, change: SettingsChange<S>) {
        self.apps_settings.apply(&change);
        match &mut self.unsaved_settings {
            Some(earlier) => earlier.after.apply(&change),
            None => self.unsaved_settings = Some(change),
        }
    }

    pub(super) async fn write_settings(&mut self) {
        let Some(change) = self.unsaved_settings.take() else { return };
        let written = self.change_settings(&change).await.map_err(|cause| {
            let file = self.backend.describe(&StorageKey::Settings);
            tr!("library-settings-not-saved", file = file, cause = cause)
        });
        if !self.note_write(StorageKey::Settings, written) {
            self.unsaved_settings = Some(change);
        }
    }

    async fn change_settings(&self, change: &SettingsChange<S>) -> Result<(), Phrase> {
        loop {
            let (stored, bytes) = self.stored_settings().await?.unzip();
            let mut changed = stored.clone().unwrap_or_else(|| self.apps_settings.clone());
            changed.apply(change);
            // Writing the same values again would only lose someone's comments.
            if stored.as_ref() == Some(&changed) {
                return Ok(());
            }
            let text = to_ron(&changed)?;
            let written =
                self.backend.write(&StorageKey::Settings, text.as_bytes(), bytes.as_deref()).await;
            if written.map_err(|error| explain(&error))? == WriteOutcome::Done {
                return Ok(());
            }
        }
    }
}
