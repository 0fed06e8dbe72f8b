//! Saved games, collections and the study board.

use super::{NAMES, Walk, check};

impl Walk {
    /// Goes on from the result of the last of several games.
    pub(super) fn library(&mut self) {
        self.through(["command-menu", "command-progress", "Top ten", "Replay 1st place"]);
        self.tester.click_all(["command-back", "command-back"]);
        self.through(["command-library", "Backup"]);
        self.tester.click("button-close");
        self.through(["old.ron cannot be opened"]);
        self.tester.click("button-close");
        self.through(["More for Tribe Squares", "Delete"]);
        self.tester.click("library-delete-keep");
        self.tester.hand_in("club.pdn", "1. 11-19 *");
        self.tester.see("11-19");
        self.inspect("a problem");
        self.tester.click("notice-dismiss");
    }

    fn study(&mut self) {
        // Lines of moves are as high as a finger needs once there has been one.
        self.tester.tap_at([2.0, 2.0].into());
        let game = format!(
            "[Event \"The longest Sunday afternoon of the club\"] [Black \"{}\"] [White \"{}\"] {{A start.}} \
             11-15! 23-19 (22-18 {{It trades at once, and leaves a long day.}} 15x22 25x18 (26x17)) 1-0",
            NAMES[0], NAMES[1]
        );
        self.tester.hand_in("Games that were copied from a book.pdn", "1. c3-d4 f6-g5 *");
        self.tester.see("Which rules?");
        self.inspect("the choice of a file's rules");
        self.tester.click("button-cancel");
        self.tester.hand_in("The games of the club's first hundred years.pdn", game + " 9-13 *");
        self.tester.see("Imported 2 games");
        self.tester.frames(60);
        self.inspect("a collection");
        for (button, way_out) in [("Filter", "Done"), ("Manage", "Delete all its games")] {
            self.through([button]);
            self.tester.click(way_out);
        }
        self.inspect("the deletion of a collection");
        self.tester.click("library-delete-keep");
        self.through(["‹ Back"]);
        self.tester.click("Open The games of the club's first hundred years");
        self.through(["Open The longest Sunday afternoon of the club", "1. 11-15!", "Engine"]);
        for (button, way_out) in [
            ("Note and mark", "Done"),
            ("Find games", "Moves"),
            ("Share", "Close"),
            ("Play from here", "Cancel"),
        ] {
            self.through([button]);
            self.tester.click(way_out);
        }
        for button in ["Find games", "Moves"] {
            self.tester.resize(320, 568);
            self.tester.click("command-more");
            self.through([button]);
            self.tester.click("button-close");
        }
        self.tester.click("command-more");
        self.through(["Tags"]);
        self.tester.click_all(["Cancel", "command-back", "command-back"]);
        self.through(["Study"]);
        self.tester.click("Cancel");
        for position in ["dots size=2x2 players=4 position=0::a1", "tribe size=5 position=0:a1"] {
            self.tester.study(position);
            self.through(["Edit position"]);
            self.tester.click_all(["Cancel", "command-back"]);
        }
    }
}

#[test]
fn collections_and_the_study_board_fit_every_window() {
    check(Walk::study);
}
