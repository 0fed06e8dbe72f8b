//! The Progress page with something to show, and the set-up step's suggestion.

use super::{Walk, check_with};
use crate::app::tests::ratings::{AGAINST_PIP, storage_with, won};
use crate::record::Controller::{Computer, Person};
use crate::rules::Level;
use crate::store::StorageKey;

impl Walk {
    fn progress(&mut self) {
        self.through(["command-progress", "progress-reset"]);
        self.tester.click("progress-reset-no");
        self.through(["rules-title-checkers"]);
        self.tester.click("command-home");
        self.through(["Play Dots and Boxes"]);
    }
}

#[test]
fn progress_fits_every_window() {
    let win_over = |level: Level| won("dots", [Person, Computer(level)], level.rung() as u64);
    let variants = [("international", 20), ("brazilian", 21), ("english", 22)]
        .map(|(rules, number)| won(&format!("checkers rules={rules}"), AGAINST_PIP, number));
    let storage = storage_with(Level::ALL.map(win_over).into_iter().chain(variants));
    storage.put(StorageKey::Progress, include_str!("../../../../tests/fixtures/progress-v2.ron"));
    check_with(storage, Walk::progress);
}
