//! The Progress page with something to show, and the set-up step's suggestion.

use super::{Walk, check_with};
use crate::app::tests::ratings::{storage_with, won};
use crate::record::Controller::{Computer, Person};
use crate::rules::Level;
use crate::store::StorageKey;

impl Walk {
    fn progress(&mut self) {
        self.through(["command-progress", "progress-reset"]);
        self.tester.click_all(["progress-reset-no", "command-home"]);
        self.through(["Play Dots and Boxes"]);
    }
}

#[test]
fn progress_fits_every_window() {
    let win_over = |level: Level| won("dots", [Person, Computer(level)], level.rung() as u64);
    let storage = storage_with(Level::ALL.map(win_over));
    storage.put(StorageKey::Progress, include_str!("../../../../tests/fixtures/progress-v2.ron"));
    check_with(storage, Walk::progress);
}
