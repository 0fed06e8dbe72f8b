//! Tables as they pass between web workers. One builds them, and the page hands them to those that
//! search. A table's id counts through the materials of each rule set, in the order of building.

use std::sync::atomic::Ordering::Relaxed;

use super::{Endgames, Material};
use crate::rules::checkers::RuleSet;

fn tables() -> impl Iterator<Item = (&'static Endgames, Material)> {
    let of = |rules| Material::all(rules).into_iter().map(move |it| (Endgames::shared(rules), it));
    RuleSet::ALL.into_iter().flat_map(of)
}

/// Returns the ids of the tables that this worker's searches have asked for.
pub fn requested() -> Vec<usize> {
    let asked =
        tables().enumerate().filter(|(_, (all, it))| all.slot(*it).is_requested.load(Relaxed));
    asked.map(|(id, _)| id).collect()
}

pub fn build(id: usize) -> Option<Vec<u8>> {
    let (endgames, material) = tables().nth(id)?;
    endgames
        .complete(Material::all(material.rules).into_iter().filter(|it| it.is_needed_by(material)));
    Some(endgames.slot(material).verdicts.get()?.as_flattened().to_vec())
}

/// Takes a table from the worker that built it. Tables must come in the order in which they were
/// requested.
pub fn install(id: usize, bytes: &[u8]) {
    if let Some((endgames, material)) = tables().nth(id) {
        endgames.slot(material).verdicts.get_or_init(|| bytes.as_chunks().0.to_vec());
    }
}
