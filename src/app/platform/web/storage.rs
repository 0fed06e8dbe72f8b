//! The same RON files, kept in IndexedDB by `web/storage.js`.

use std::io;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::store::{Backend, Entry, GameId, Key, Written};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = list)]
    async fn list_files() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = read)]
    async fn read_file(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = write)]
    async fn write_file(
        name: &str,
        bytes: Vec<u8>,
        expected: Option<Vec<u8>>,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = writeNew)]
    async fn write_new_files(files: Array) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = remove)]
    async fn remove_file(name: &str, expected: Vec<u8>) -> Result<JsValue, JsValue>;
}

pub struct IndexedDb;

/// Any other name that ends in `.ron` is listed as a game, in a tab of an earlier release too.
fn name(key: &Key) -> String {
    if *key == Key::Progress { "progress".into() } else { key.to_string() }
}

/// The script rejects with a sentence.
fn failure(reason: JsValue) -> io::Error {
    io::Error::other(reason.as_string().unwrap_or_default())
}

fn written(is_done: JsValue) -> Written {
    if is_done.is_truthy() { Written::Done } else { Written::Conflict }
}

impl Backend for IndexedDb {
    async fn list(&self) -> io::Result<Vec<Entry>> {
        let entry = |pair: JsValue| {
            let pair = Array::from(&pair);
            let name = pair.get(0).as_string().filter(|name| *name != Key::Settings.to_string())?;
            Some(Entry {
                id: GameId::from_file_name(&name)?,
                written: pair.get(1).as_f64()? as u128,
            })
        };
        Ok(Array::from(&list_files().await.map_err(failure)?).iter().filter_map(entry).collect())
    }

    async fn read(&self, key: &Key) -> io::Result<Option<Vec<u8>>> {
        let bytes = read_file(&name(key)).await.map_err(failure)?;
        Ok(bytes.dyn_ref().map(Uint8Array::to_vec))
    }

    async fn write(&self, key: &Key, bytes: &[u8], expected: Option<&[u8]>) -> io::Result<Written> {
        let done = write_file(&name(key), bytes.into(), expected.map(Into::into)).await;
        done.map(written).map_err(failure)
    }

    async fn write_new(&self, items: &[(Key, Vec<u8>)]) -> Vec<io::Result<Written>> {
        let file = |(key, bytes): &(Key, Vec<u8>)| {
            Array::of2(&name(key).into(), &Uint8Array::from(&bytes[..]))
        };
        match write_new_files(items.iter().map(file).collect()).await {
            Ok(done) => Array::from(&done).iter().map(written).map(Ok).collect(),
            Err(reason) => items.iter().map(|_| Err(failure(reason.clone()))).collect(),
        }
    }

    async fn remove(&self, key: &Key, expected: &[u8]) -> io::Result<Written> {
        remove_file(&name(key), expected.into()).await.map(written).map_err(failure)
    }
}
