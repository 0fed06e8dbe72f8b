//! The same RON files, kept in IndexedDB by `web/storage.js`.

use std::io;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::store::{Backend, GameId, ListedGame, StorageKey, WriteOutcome};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = list)]
    async fn list_files() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = read)]
    async fn read_file(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = readAll)]
    async fn read_files(names: Vec<String>) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = write)]
    async fn write_file(
        name: &str,
        bytes: Vec<u8>,
        expected: Option<Vec<u8>>,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = writeNew)]
    async fn write_new_files(files: Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = remove)]
    async fn remove_files(files: Array) -> Result<JsValue, JsValue>;
}

pub struct IndexedDb;

/// Gives a file's name in the database. Progress has no `.ron`, because a tab of an earlier release
/// would list it as a game.
fn name(key: &StorageKey) -> String {
    if *key == StorageKey::Progress { "progress".into() } else { key.to_string() }
}

/// Makes a file as the script takes it: its name and its bytes.
fn file(key: &StorageKey, bytes: &[u8]) -> Array {
    Array::of2(&name(key).into(), &Uint8Array::from(bytes))
}

/// The script rejects with a sentence.
fn failure(reason: JsValue) -> io::Error {
    io::Error::other(reason.as_string().unwrap_or_default())
}

fn written(is_done: JsValue) -> WriteOutcome {
    if is_done.is_truthy() { WriteOutcome::Done } else { WriteOutcome::Conflict }
}

impl Backend for IndexedDb {
    async fn list(&self) -> io::Result<Vec<ListedGame>> {
        let entry = |pair: JsValue| {
            let pair = Array::from(&pair);
            let name =
                pair.get(0).as_string().filter(|name| *name != StorageKey::Settings.to_string())?;
            Some(ListedGame {
                id: GameId::from_file_name(&name)?,
                written: pair.get(1).as_f64()? as u128,
            })
        };
        Ok(Array::from(&list_files().await.map_err(failure)?).iter().filter_map(entry).collect())
    }

    async fn read(&self, key: &StorageKey) -> io::Result<Option<Vec<u8>>> {
        let bytes = read_file(&name(key)).await.map_err(failure)?;
        Ok(bytes.dyn_ref().map(Uint8Array::to_vec))
    }

    async fn read_all(&self, keys: &[StorageKey]) -> io::Result<Vec<Option<Vec<u8>>>> {
        let contents = read_files(keys.iter().map(name).collect()).await.map_err(failure)?;
        Ok(Array::from(&contents).iter().map(|it| it.dyn_ref().map(Uint8Array::to_vec)).collect())
    }

    async fn write(
        &self,
        key: &StorageKey,
        bytes: &[u8],
        expected: Option<&[u8]>,
    ) -> io::Result<WriteOutcome> {
        let done = write_file(&name(key), bytes.into(), expected.map(Into::into)).await;
        done.map(written).map_err(failure)
    }

    async fn write_new(&self, items: &[(StorageKey, Vec<u8>)]) -> Vec<io::Result<WriteOutcome>> {
        match write_new_files(items.iter().map(|(key, bytes)| file(key, bytes)).collect()).await {
            Ok(done) => Array::from(&done).iter().map(written).map(Ok).collect(),
            Err(reason) => items.iter().map(|_| Err(failure(reason.clone()))).collect(),
        }
    }

    async fn remove(&self, games: &[(GameId, Vec<u8>)]) -> io::Result<WriteOutcome> {
        let files = games.iter().map(|(id, bytes)| file(&StorageKey::Game(id.clone()), bytes));
        remove_files(files.collect()).await.map(written).map_err(failure)
    }
}
