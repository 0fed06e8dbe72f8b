//! Merges a player's progress into its file, and leaves alone a file that it cannot read.

use super::Service;
use crate::i18n::{Phrase, tr};
use crate::learn::Progress;
use crate::record::ron_text;
use crate::store::error::explain;
use crate::store::{Backend, StorageKey, StoreEvent, StoredSettings, WriteOutcome};

impl<B: Backend, S: StoredSettings> Service<B, S> {
    async fn stored_progress(&self) -> Result<Option<(Progress, Vec<u8>)>, Phrase> {
        let bytes =
            self.backend.read(&StorageKey::Progress).await.map_err(|error| explain(&error))?;
        let Some(bytes) = bytes else { return Ok(None) };
        let progress = ron_text::decode(&bytes).and_then(|text| Progress::from_ron(&text));
        Ok(Some((progress.map_err(Phrase::from)?, bytes)))
    }

    /// Tells the app of the stored progress. A file that cannot be read is reported only once there
    /// is something to add to it.
    pub(super) async fn load_progress(&mut self) {
        if let Ok(Some((stored, _))) = self.stored_progress().await {
            self.tell(StoreEvent::Progress(stored.into()));
        }
    }

    pub(super) async fn write_progress(&mut self) {
        let Some(progress) = self.unsaved_progress.take() else { return };
        let written = self.add_progress(&progress).await.map_err(|cause| {
            let file = self.backend.describe(&StorageKey::Progress);
            tr!("library-progress-not-saved", file = file, cause = cause)
        });
        if !self.note_write(StorageKey::Progress, written) {
            self.unsaved_progress = Some(progress);
        }
    }

    async fn add_progress(&self, more: &Progress) -> Result<(), Phrase> {
        loop {
            let (stored, bytes) = self.stored_progress().await?.unzip();
            let mut all = stored.unwrap_or_default();
            all.merge(more.clone());
            let text = all.to_ron().map_err(Phrase::from)?;
            let written =
                self.backend.write(&StorageKey::Progress, text.as_bytes(), bytes.as_deref()).await;
            if written.map_err(|error| explain(&error))? == WriteOutcome::Done {
                self.tell(StoreEvent::Progress(all.into()));
                return Ok(());
            }
        }
    }

    /// The text for a backup: all that can be read, with what could not be stored.
    pub(super) async fn progress_to_back_up(&self) -> Result<Option<String>, Phrase> {
        let mut all = self.unsaved_progress.clone();
        match self.stored_progress().await {
            Ok(Some((stored, _))) => all.get_or_insert_default().merge(stored),
            Ok(None) => {}
            Err(cause) => {
                self.tell(StoreEvent::Problem(tr!("library-backup-lacks-progress", cause = cause)))
            }
        }
        all.map(|it| it.to_ron()).transpose().map_err(Phrase::from)
    }
}
