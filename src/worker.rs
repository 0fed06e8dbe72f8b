//! What the web worker exports. It is built apart, without Bevy and for speed.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use wasm_bindgen::prelude::*;

use crate::ai::{Job, KeptTable, RunningJob, checkers, endgames};
use crate::excerpt;
use crate::i18n::Phrase;
use crate::rules::Setup;
use crate::rules::checkers::RuleSet;

/// A [`Job`] that the worker has started. The job and its answers cross to the page as JSON.
#[wasm_bindgen]
pub struct WorkerJob(Result<RunningJob<'static>, Phrase>);

#[wasm_bindgen]
impl WorkerJob {
    #[wasm_bindgen(constructor)]
    pub fn new(job: &str) -> Self {
        static TABLE: LazyLock<KeptTable> = LazyLock::new(KeptTable::default);
        // The page stops a job by asking for no more, or by ending the worker.
        static NEVER: AtomicBool = AtomicBool::new(false);
        let job = serde_json::from_str::<Job>(job)
            .map_err(|error| Phrase::verbatim(excerpt::line(&error.to_string())));
        Self(job.map(|job| job.start(&TABLE, &NEVER)))
    }

    #[wasm_bindgen(js_name = hasMore)]
    pub fn has_more(&self) -> bool {
        self.0.as_ref().is_ok_and(RunningJob::has_more)
    }

    pub fn think(&mut self) -> String {
        let reply = match &mut self.0 {
            Ok(job) => job.think().map_err(|error| error.phrase()),
            Err(why) => Err(why.clone()),
        };
        serde_json::json!(reply).to_string()
    }
}

/// Names the rule set whose weights a job needs, if this worker lacks them.
#[wasm_bindgen(js_name = missingWeights)]
pub fn missing_weights(job: &str) -> Option<String> {
    let Setup::Checkers(options) = serde_json::from_str::<Job>(job).ok()?.setup else {
        return None;
    };
    let rules = options.rules();
    (!checkers::has_weights(rules)).then(|| rules.word().into())
}

#[wasm_bindgen(js_name = installWeights)]
pub fn install_weights(rules: &str, bytes: &[u8]) -> Result<(), JsError> {
    checkers::install_weights(RuleSet::read(rules)?, bytes)
        .ok_or_else(|| JsError::new("The checkers weights did not arrive whole."))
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
