//! Playing without sight: by the tree that a screen reader gets, and its requests.

use bevy::a11y::ActionRequest;
use bevy::input::keyboard::Key;
use bevy_egui::EguiOutput;
use bevy_egui::egui::accesskit::{self, Action, Node, NodeId, Role, TreeId, TreeUpdate};

use super::Tester;
use super::confirming::open_slow_game;
use crate::record::Controller;
use crate::rules::{GameKind, Level};

fn name(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

impl Tester {
    fn tree(&self) -> &TreeUpdate {
        let mut outputs = self.app.world().iter_entities().filter_map(|it| it.get::<EguiOutput>());
        outputs.next().unwrap().platform_output.accesskit_update.as_ref().unwrap()
    }

    /// In reading order.
    fn readable(&self) -> Vec<&(NodeId, Node)> {
        let (mut unread, mut found) = (vec![self.tree().tree.as_ref().unwrap().root], Vec::new());
        while let Some(id) = unread.pop() {
            let entry = self.tree().nodes.iter().find(|it| it.0 == id).unwrap();
            if !entry.1.is_hidden() {
                unread.extend(entry.1.children().iter().rev());
                found.push(entry);
            }
        }
        found
    }

    fn reads(&self, line: &str) -> bool {
        self.readable().iter().any(|(_, node)| node.live().is_none() && name(node) == line)
    }

    fn announcements(&self) -> Vec<&str> {
        self.readable()
            .into_iter()
            .filter(|it| it.1.live().is_some())
            .map(|it| name(&it.1))
            .collect()
    }

    fn last_heard(&self) -> &str {
        self.announcements().pop().unwrap()
    }

    fn activate(&mut self, button: &str) {
        let is_it = |it: &&(_, Node)| it.1.supports_action(Action::Click) && name(&it.1) == button;
        let target_node = self.readable().into_iter().find(is_it).expect(button).0;
        let (action, target_tree, data) = (Action::Click, TreeId::ROOT, None);
        let request = accesskit::ActionRequest { action, target_tree, target_node, data };
        self.app.world_mut().write_message(ActionRequest(request));
        self.frames(6);
    }

    fn enter(&mut self, notation: &str) {
        self.write(notation);
        self.press(Key::Enter);
    }
}

#[test]
fn a_dialog_is_announced_and_hides_what_is_behind_it() {
    let mut tester = Tester::new();
    assert!(tester.reads("Play Checkers"));
    tester.activate("Settings");
    assert_eq!((tester.last_heard(), tester.reads("Play Checkers")), ("Settings.", false));
    let focus = tester.readable().into_iter().find(|it| it.0 == tester.tree().focus).unwrap();
    assert_eq!((focus.1.role(), name(&focus.1)), (Role::Dialog, "Settings"));
    tester.press(Key::Escape);
    assert!(tester.reads("Play Checkers"));
}

#[test]
fn each_move_score_refusal_and_result_is_announced() {
    let mut tester = Tester::playing("dots size=3x2", &[]);
    assert_eq!(tester.last_heard(), "Dots and Boxes, at the start. Blue, draw a line.");
    tester.enter("a1-b1");
    assert_eq!(tester.last_heard(), "Blue played a1 to b1. Red, draw a line.");
    for _ in 0..2 {
        tester.enter("a1-b1");
    }
    assert_eq!(tester.announcements()[2..], ["That line is already drawn."; 2]);
    for it in ["a2-b2", "a1-a2"] {
        tester.enter(it);
    }
    assert!(
        tester.reads("Lines: a1-b1, a2-b2, a1-a2") && tester.reads("Boxes with three sides: a1")
    );
    tester.enter("b1-b2");
    let scored = "Red played b1 to b2. Score: Blue 0, Red 1. Red closed a box, and moves again. Red, go again.";
    assert_eq!(tester.last_heard(), scored);
    assert!(tester.reads("Red's boxes: a1") && tester.reads("Legal moves: b1-c1, b2-c2, c1-c2"));
    tester.activate("Undo");
    assert!(tester.last_heard().starts_with("At move 3. Blue played a1 to a2."));
    for it in ["b1-b2", "b1-c1", "b2-c2", "c1-c2"] {
        tester.enter(it);
    }
    assert_eq!(
        tester.last_heard(),
        "Red played c1 to c2. Score: Blue 0, Red 2. Red wins. The board is full."
    );
}

#[test]
fn low_time_is_announced_once() {
    let mut tester = Tester::new();
    tester.begin_timed("tribe", [Controller::Person; 2], 12);
    tester.play("a1");
    tester.until("the end", |tester| tester.record().result().is_some());
    let last = ["Gold is low on time.", "Green wins. Gold ran out of time."];
    assert_eq!(tester.announcements()[2..], last);
}

#[test]
fn the_other_boards_are_told_as_text_and_under_the_cursor() {
    let mut tester = Tester::playing("tribe size=5 position=0:a1,c3:b2:0,0:2,1", &[]);
    assert!(tester.reads("Green's pieces: a1, c3") && tester.reads("Green has a streak of ×2"));
    tester.press(Key::ArrowUp);
    assert_eq!(tester.last_heard(), "c3, Green.");
    tester.press(Key::ArrowUp);
    assert_eq!(tester.last_heard(), "c4, empty.");

    tester.begin("checkers rules=english fen=B:W14,K30:B9,10", &[]);
    assert!(tester.reads("Black's men: 9, 10") && tester.reads("Red's kings: 30"));
    tester.enter("9x18");
    assert!(tester.last_heard().starts_with("Black played 9 jumps to 18. Score: Black 1, Red 0."));
}

#[test]
fn every_game_is_played_to_its_end_from_the_text_alone() {
    for &kind in GameKind::ALL {
        let mut tester = Tester::playing(
            kind.word(),
            &[Controller::Person, Controller::Computer(Level::whole(2))],
        );
        let (mut heard, mut last) = (String::new(), None);
        while tester.record().result().is_none() {
            let legal = tester
                .readable()
                .into_iter()
                .find_map(|it| name(&it.1).strip_prefix("Legal moves: "));
            match legal.and_then(|it| it.split(", ").next()).map(String::from) {
                Some(notation) => tester.enter(&notation),
                None => tester.frames(1),
            }
            let live =
                Vec::from_iter(tester.readable().into_iter().filter(|it| it.1.live().is_some()));
            let new = live.iter().rev().take_while(|it| Some(it.0) != last);
            heard.extend(new.map(|it| name(&it.1)));
            last = live.last().map(|it| it.0);
        }
        assert_eq!(heard.matches(" played ").count(), tester.moves().len(), "{heard}");
        assert!(tester.last_heard().contains(" wins. "), "{}", tester.last_heard());
    }
}

#[test]
fn a_slow_move_is_heard_before_it_is_sent() {
    let mut tester = Tester::new();
    open_slow_game(&mut tester, "tribe", "a1 b1");
    tester.enter("c1");
    let heard = tester.announcements().concat();
    assert!(heard.contains("c1") && heard.contains("Send this move?"), "{heard}");
    tester.activate("Take it back");
    tester.enter("d1");
    assert_eq!(tester.record().game().cursor(), 2);
    tester.activate("Send move");
    assert_eq!(tester.record().game().cursor(), 3);
}

#[test]
fn lettered_squares_are_spoken_and_the_cursor_reaches_the_tenth_row() {
    let mut tester = Tester::playing("checkers rules=russian fen=W:Wd4:Bh8", &[]);
    tester.press(Key::ArrowDown);
    tester.press(Key::ArrowDown);
    assert_eq!(tester.last_heard(), "d4, White's man.");

    tester.begin("checkers rules=international fen=W:WK46:B5", &[]);
    for key in [Key::ArrowDown, Key::ArrowLeft] {
        for _ in 0..10 {
            tester.press(key.clone());
        }
    }
    assert_eq!(tester.last_heard(), "46, White's king.");
    for key in [Key::Enter, Key::ArrowUp, Key::ArrowRight, Key::Enter] {
        tester.press(key);
    }
    assert_eq!(tester.moves(), ["46-41"]);
}
