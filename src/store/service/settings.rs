//! Loads and saves the app's settings, and leaves alone a file that it cannot read.

use serde::{Deserialize, Serialize};

use super::Service;
use crate::record::{ReadError, ron_text};
use crate::store::backend::explain;
use crate::store::{Backend, Event, Key, Settings, Written};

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
pub fn read_settings<S: Settings>(text: &str) -> Result<S, ReadError> {
    ron_text::read::<SettingsFile<S>>(text, VERSION).map(|file| file.settings)
}

pub(super) fn to_ron(settings: &impl Serialize) -> Result<String, String> {
    ron_text::write(&SettingsFile { version: VERSION, settings }, 4).map_err(|it| it.to_string())
}

impl<B: Backend, S: Settings> Service<B, S> {
    pub(super) async fn load_settings(&mut self) {
        match self.stored_settings().await {
            Ok(stored) => self.tell(Event::Settings(stored.map(|(it, _)| it).unwrap_or_default())),
            Err(cause) => {
                self.tell(Event::Settings(S::default()));
                let file = self.backend.describe(&Key::Settings);
                let problem = format!(
                    "{file} cannot be read, and is kept as it is. {cause} Settings are not saved \
                     until it is mended or removed."
                );
                self.check_write(Key::Settings, Err(problem));
            }
        }
    }

    async fn stored_settings(&self) -> Result<Option<(S, Vec<u8>)>, String> {
        let bytes = self.backend.read(&Key::Settings).await.map_err(|error| explain(&error))?;
        let Some(bytes) = bytes else { return Ok(None) };
        let settings = ron_text::decode(&bytes)
            .and_then(|text| read_settings(&text))
            .map_err(|error| error.to_string())?;
        Ok(Some((settings, bytes)))
    }

    pub(super) async fn write_settings(&mut self) {
        let Some(settings) = self.unsaved_settings.take() else { return };
        let written = self.replace_settings(&settings).await.map_err(|cause| {
            let file = self.backend.describe(&Key::Settings);
            format!("The settings could not be saved in {file}. {cause}")
        });
        if !self.check_write(Key::Settings, written) {
            self.unsaved_settings = Some(settings);
        }
    }

    /// Of two windows, the last to save wins.
    async fn replace_settings(&self, settings: &S) -> Result<(), String> {
        let text = to_ron(settings)?;
        loop {
            let (stored, bytes) = self.stored_settings().await?.unzip();
            // Writing the same values again would only lose someone's comments.
            if stored.is_some_and(|stored| to_ron(&stored).as_ref() == Ok(&text)) {
                return Ok(());
            }
            let written =
                self.backend.write(&Key::Settings, text.as_bytes(), bytes.as_deref()).await;
            if written.map_err(|error| explain(&error))? == Written::Done {
                return Ok(());
            }
        }
    }
}
