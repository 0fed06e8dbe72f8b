//! Buttons, More and the key help, which all come from one list.

use std::collections::BTreeSet;

use bevy::input::keyboard::Key;

use super::Tester;
use crate::app::probe::Probe;

fn buttons(tester: &Tester) -> Vec<String> {
    let buttons = tester.get::<Probe>().widgets.iter().filter(|it| it.clickable);
    // The move list is the Moves command's place, where there is room for it.
    let is_move = |text: &str| text.starts_with("Move");
    buttons.map(|it| it.text.clone()).filter(|text| !is_move(text)).collect()
}

/// All that is on the screen or under More. Nothing may be there twice.
fn on_offer(tester: &mut Tester, (width, height): (u32, u32)) -> BTreeSet<String> {
    tester.resize(width, height);
    tester.frames(6);
    let mut all = buttons(tester);
    tester.click("command-more");
    all.extend(buttons(tester));
    tester.click("button-close");
    let distinct = BTreeSet::from_iter(all.clone());
    assert_eq!(distinct.len(), all.len(), "{all:?}");
    distinct
}

#[test]
fn a_phone_offers_all_that_a_desktop_does_and_each_thing_once() {
    let mut tester = Tester::playing("checkers rules=english", &[]);
    tester.play("11-15 23-19");
    let stages: [fn(&mut Tester); 5] = [
        |_| {},
        |tester| tester.press(Key::Home),
        |tester| {
            tester.click_all([
                "Back to the game",
                "command-more",
                "command-resign",
                "ask-resign-yes",
            ])
        },
        |tester| tester.click("command-review"),
        |tester| tester.ask_for("command-close-review"),
    ];
    for stage in stages {
        stage(&mut tester);
        tester.frames(20);
        assert_eq!(on_offer(&mut tester, (320, 568)), on_offer(&mut tester, (1280, 800)));
    }
}

#[test]
fn only_rules_with_a_game_type_are_offered_as_pdn() {
    for (setup, is_offered) in [
        ("checkers rules=english", true),
        ("checkers rules=russian", true),
        ("checkers", false),
        ("tribe", false),
    ] {
        let mut tester = Tester::playing(setup, &[]);
        tester.click("command-more");
        assert_eq!((tester.shows("Export as RON"), tester.shows("PDN")), (true, is_offered));
        tester.click_all(["button-close", "command-menu", "command-library", "library-row-more"]);
        assert_eq!((tester.shows("Export as RON"), tester.shows("PDN")), (true, is_offered));
    }
}
