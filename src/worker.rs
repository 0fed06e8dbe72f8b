//! What the web worker exports. It is built apart, without Bevy and for speed.

use std::sync::atomic::AtomicBool;

use wasm_bindgen::prelude::*;

use crate::ai::{Job, endgames};
use crate::excerpt;

/// Takes a [`Job`] as JSON, and gives its result as JSON. The page stops a job by ending the worker.
#[wasm_bindgen]
pub fn think(job: &str) -> String {
    let job = serde_json::from_str::<Job>(job).map_err(|error| excerpt::line(&error.to_string()));
    let reply =
        job.and_then(|job| job.run(&AtomicBool::new(false)).map_err(|error| error.to_string()));
    serde_json::json!(reply).to_string()
}

#[wasm_bindgen(js_name = requestedTables)]
pub fn requested_tables() -> Vec<usize> {
    endgames::web::requested()
}

#[wasm_bindgen(js_name = buildTable)]
pub fn build_table(id: usize) -> Option<Vec<u8>> {
    endgames::web::build(id)
}

#[wasm_bindgen(js_name = installTable)]
pub fn install_table(id: usize, bytes: &[u8]) {
    endgames::web::install(id, bytes);
}
