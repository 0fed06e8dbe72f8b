//! Each rule set's weights, as they are stored, and the networks that are made of them.

use std::sync::OnceLock;

use super::network::{Network, count_parameters};
use super::terms::count_terms;
use crate::rules::checkers::{Layout, RuleSet};

/// A file holds the parameters in two little-endian bytes each, then the terms' weights in one.
pub struct NetworkWeights {
    pub parameters: Vec<i16>,
    /// The terms' weights are in the same unit as values.
    pub terms: Vec<i8>,
}

impl NetworkWeights {
    /// Reads a file of weights, or gives `None` if the bytes are not one for a board of this size.
    pub fn decode(layout: &Layout, bytes: &[u8]) -> Option<Self> {
        let (words, terms) = bytes.split_at_checked(2 * count_parameters(layout))?;
        if terms.len() != count_terms(layout) {
            return None;
        }
        Some(Self {
            parameters: words.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word)).collect(),
            terms: terms.iter().map(|byte| byte.cast_signed()).collect(),
        })
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn encode(&self) -> Vec<u8> {
        let words = self.parameters.iter().flat_map(|word| word.to_le_bytes());
        words.chain(self.terms.iter().map(|term| term.cast_unsigned())).collect()
    }
}

static TUNED: [OnceLock<Network>; RuleSet::ALL.len()] = [const { OnceLock::new() }; _];

/// Takes a rule set's file of weights, or gives `None` if the bytes are not one. The site fetches
/// each file when it is first needed.
#[cfg(target_family = "wasm")]
pub fn install_weights(rules: RuleSet, bytes: &[u8]) -> Option<()> {
    let weights = NetworkWeights::decode(rules.layout(), bytes)?;
    TUNED[rules as usize].get_or_init(|| Network::new(rules.layout(), weights));
    Some(())
}

#[cfg(target_family = "wasm")]
pub fn has_weights(rules: RuleSet) -> bool {
    TUNED[rules as usize].get().is_some()
}

/// Returns the network that self-play tuned for a rule set.
pub fn tuned(rules: RuleSet) -> &'static Network {
    let slot = &TUNED[rules as usize];
    cfg_select! {
        target_family = "wasm" => slot.get().expect("the worker has been given the weights"),
        _ => slot.get_or_init(|| {
            let weights = NetworkWeights::decode(rules.layout(), file(rules));
            Network::new(rules.layout(), weights.expect("a test reads every file"))
        }),
    }
}

#[cfg(not(target_family = "wasm"))]
fn file(rules: RuleSet) -> &'static [u8] {
    match rules {
        RuleSet::House => include_bytes!("weights/house.bin"),
        RuleSet::English => include_bytes!("weights/english.bin"),
        RuleSet::International => include_bytes!("weights/international.bin"),
        RuleSet::Russian => include_bytes!("weights/russian.bin"),
        RuleSet::Brazilian => include_bytes!("weights/brazilian.bin"),
        RuleSet::Pool => include_bytes!("weights/pool.bin"),
        RuleSet::Italian => include_bytes!("weights/italian.bin"),
        RuleSet::Spanish => include_bytes!("weights/spanish.bin"),
    }
}
