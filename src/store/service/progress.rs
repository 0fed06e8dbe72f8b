//! Merges a player's progress into its file, and leaves alone a file that it cannot read.

use super::Service;
use crate::learn::Progress;
use crate::record::ron_text;
use crate::store::backend::explain;
use crate::store::{Backend, Event, Key, Settings, Written};

impl<B: Backend, S: Settings> Service<B, S> {
    async fn stored_progress(&self) -> Result<Option<(Progress, Vec<u8>)>, String> {
        let bytes = self.backend.read(&Key::Progress).await.map_err(|error| explain(&error))?;
        let Some(bytes) = bytes else { return Ok(None) };
        let progress = ron_text::decode(&bytes).and_then(|text| Progress::from_ron(&text));
        Ok(Some((progress.map_err(|error| error.to_string())?, bytes)))
    }

    /// A file that cannot be read is reported once there is something to add to it.
    pub(super) async fn load_progress(&mut self) {
        if let Ok(Some((stored, _))) = self.stored_progress().await {
            self.tell(Event::Progress(stored.into()));
        }
    }

    pub(super) async fn write_progress(&mut self) {
        let Some(progress) = self.unsaved_progress.take() else { return };
        let written = self.add_progress(&progress).await.map_err(|cause| {
            let file = self.backend.describe(&Key::Progress);
            format!("Your progress could not be saved in {file}, which is kept as it is. {cause}")
        });
        if !self.check_write(Key::Progress, written) {
            self.unsaved_progress = Some(progress);
        }
    }

    async fn add_progress(&self, more: &Progress) -> Result<(), String> {
        loop {
            let (stored, bytes) = self.stored_progress().await?.unzip();
            let mut all = stored.unwrap_or_default();
            all.merge(more.clone());
            let text = all.to_ron().map_err(|error| error.to_string())?;
            let written =
                self.backend.write(&Key::Progress, text.as_bytes(), bytes.as_deref()).await;
            if written.map_err(|error| explain(&error))? == Written::Done {
                self.tell(Event::Progress(all.into()));
                return Ok(());
            }
        }
    }

    /// The text for a backup: all that can be read, with what could not be stored.
    pub(super) async fn progress_to_back_up(&self) -> Result<Option<String>, String> {
        let mut all = self.unsaved_progress.clone();
        match self.stored_progress().await {
            Ok(stored) => {
                stored.into_iter().for_each(|(it, _)| all.get_or_insert_default().merge(it))
            }
            Err(cause) => self
                .tell(Event::Problem(format!("The backup lacks your earlier progress. {cause}"))),
        }
        all.map(|it| it.to_ron()).transpose().map_err(|error| error.to_string())
    }
}
