//! Reads the library's new and changed games, a batch at a time.

use std::collections::HashSet;

use super::{BATCH, Service};
use crate::i18n::tr;
use crate::store::error::explain;
use crate::store::{Backend, ListedGame, StoreEvent, StoredSettings, Summary};

impl<B: Backend, S: StoredSettings> Service<B, S> {
    pub(super) async fn begin_listing(&mut self) {
        let mut entries = match self.backend.list().await {
            Ok(entries) => entries,
            Err(error) => {
                let cause = explain(&error);
                self.tell(StoreEvent::Problem(tr!("library-not-listed", cause = cause)));
                self.unlisted.get_or_insert_default();
                return;
            }
        };
        let present: HashSet<_> =
            entries.iter().map(|it| &it.id).chain(self.unsaved.keys()).collect();
        let gone = Vec::from_iter(self.known.extract_if(|id, _| !present.contains(id)));
        for (id, _) in gone {
            self.tell(StoreEvent::Removed(id));
        }
        entries.retain(|entry| self.known.get(&entry.id) != Some(&Some(entry.written)));
        entries.sort_by_key(|entry| entry.written);
        self.unlisted = Some(entries);
    }

    pub(super) async fn list_some(&mut self) {
        let Some(mut unlisted) = self.unlisted.take() else { return };
        let mut summaries = Vec::new();
        for ListedGame { id, written } in std::iter::from_fn(|| unlisted.pop()).take(BATCH) {
            // The app knows a later state than the file's.
            if self.unsaved.contains_key(&id) {
                continue;
            }
            match self.read(&id).await {
                Ok(Some(bytes)) => match self.parse(&id, &bytes) {
                    Ok(record) => summaries.push(Summary::new(id.clone(), &record)),
                    Err(damaged) => self.tell(StoreEvent::Damaged(damaged)),
                },
                Ok(None) => continue,
                Err(cause) => self.tell(StoreEvent::Problem(self.unreadable(&id, cause))),
            }
            self.known.insert(id, Some(written));
        }
        if !summaries.is_empty() {
            self.tell(StoreEvent::Listed(summaries));
        }
        if unlisted.is_empty() {
            self.tell(StoreEvent::ListingDone);
        } else {
            self.unlisted = Some(unlisted);
        }
    }
}
