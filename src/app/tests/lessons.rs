//! The lessons, taken as a learner would.

use super::Table;
use crate::app::guide::guide;
use crate::app::library::Library;
use crate::app::play::Mode;
use crate::rules::GameKind;

#[test]
fn every_lesson_can_be_finished_is_offered_once_and_saves_nothing() {
    let mut table = Table::new();
    for &kind in GameKind::ALL {
        table.click(&format!("Play {}", guide(kind).title));
        table.click("New to it? Take a one-minute lesson");
        for (number, step) in (1..).zip(&guide(kind).lesson) {
            table.see(&step.task);
            let Mode::Lesson(lesson) = table.session().mode else { panic!("no lesson") };
            while let Some(expected) = lesson.expected(table.session()).first() {
                let before = table.moves().len();
                if table.session().seat_at_screen().is_some() {
                    table.play(expected);
                }
                table.until(expected, |table| table.moves().len() > before);
            }
            table.see(&step.praise);
            table.click(if number == guide(kind).lesson.len() { "Play a game" } else { "Next" });
        }
        assert!(table.shows("Who starts") && !table.shows("New to it?"));
        table.click("Cancel");
    }
    assert_eq!(table.get::<Library>().games().count(), 0);
}

#[test]
fn a_wrong_move_is_not_played() {
    let mut table = Table::new();
    table.click("How to play Tribe Squares");
    table.click("Lesson");
    let before = table.moves().len();
    table.play("a1");
    table.see("try the marked move");
    assert_eq!(table.moves().len(), before);
}
