//! Voting at the screen and through a room. `tests/web` votes from real phones' pages.

use std::time::Duration;

use super::Tester;
use super::network::see;
use super::phone::Phone;
use crate::app::platform::KeepScreenAwake;
use crate::app::probe::Probe;
use crate::app::voting::{Poll, Room};
use crate::record::Controller::{Crowd, Person};
use crate::record::PendingBallot;
use crate::rules::Seat;
use crate::store::{GameId, Memory, StorageKey};

fn crowd_game(setup: &str) -> Tester {
    let mut tester = Tester::new();
    tester.settings().voting.phones = false;
    tester.begin(setup, &[Crowd, Person]);
    tester
}

#[test]
fn a_ballot_waits_for_a_vote_then_plays_the_most_wanted_move_when_time_is_up() {
    let mut tester = crowd_game("tribe");
    tester.see("Waiting for a first vote");
    tester.play("b2 c3 c3");
    assert!(tester.moves().is_empty() && tester.shows("3 votes"));
    tester.until("the move", |tester| tester.moves() == ["c3"]);
    tester.see("c3 won the vote");
    assert_eq!(tester.record().note(1).ballot.as_ref().unwrap().votes.len(), 3);
}

#[test]
fn the_host_pauses_and_closes_and_a_tie_is_drawn_by_recorded_lots() {
    let mut tester = crowd_game("checkers fen=B:W32:B9");
    tester.play("9-13 9-14");
    tester.click("command-pause-or-resume-vote");
    tester.frames(200);
    assert!(tester.moves().is_empty());
    tester.click("command-close-vote");
    tester.see("drawing lots");
    tester.until("the move", |tester| tester.moves().len() == 1);
    let ballot = tester.record().note(1).ballot.clone().unwrap();
    assert_eq!((ballot.tied.len(), ballot.chosen.as_str()), (2, &*tester.moves()[0]));
}

#[test]
fn undo_cancels_the_open_ballot_and_hidden_tallies_stay_hidden() {
    let mut tester = crowd_game("tribe");
    tester.settings().voting.hide_tallies = true;
    tester.play("a1");
    assert!(!tester.words().contains(&"a1"));
    tester.click("command-close-vote");
    tester.until("the move", |tester| tester.moves().len() == 1);
    tester.play("b1");
    tester.frames(2);
    tester.play("c1 c1");
    tester.click("command-undo");
    tester.play("d1");
    tester.see("0 votes");
    assert_eq!(tester.moves(), ["a1", "d1"]);
}

#[test]
fn one_vote_takes_a_whole_run_and_the_report_judges_it() {
    let mut tester = Tester::new();
    tester.settings().voting.phones = false;
    tester.begin("dots size=4x2", &[Person, Crowd]);
    for (index, line) in "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2".split(' ').enumerate() {
        tester.frames(2);
        tester.play(line);
        if index % 2 == 1 {
            tester.click("command-close-vote");
        }
        tester.until("the move", |tester| tester.moves().len() == index + 1);
    }
    tester.click_all(["Vote: Take all 3 boxes", "command-close-vote", "command-crowd-report"]);
    assert_eq!(tester.game().scores(), [0, 3]);
    tester.see("Red team, 4 ballots");
}

#[test]
fn a_busy_port_is_named_and_the_vote_moves_to_the_screen() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut tester = Tester::new();
    tester.settings().voting.listen = taken.local_addr().unwrap();
    tester.begin("tribe", &[Crowd, Person]);
    tester.see("is busy");
    tester.click("room-vote-here");
    tester.play("a1");
    tester.see("1 vote");
}

#[test]
fn a_dialog_that_grows_with_no_input_asks_for_the_frame_that_centres_it() {
    let mut host = Tester::playing("tribe", &[Crowd, Person]);
    host.see("QR code of ");
    host.frames(30);
    let _phone = Phone::ask_to_join(&host, "Cy");
    see([&mut host], "Cy");
    let grown = host.get::<Probe>().clone();
    host.frames(1);
    let title = |probe: &Probe| {
        probe.widgets.iter().find(|widget| widget.text == "Join the vote").unwrap().bounds
    };
    assert_ne!(title(&grown), title(host.get::<Probe>()));
    assert!(!grown.settled);
}

#[test]
fn undo_passes_over_a_crowds_forced_move() {
    let mut tester = Tester::new();
    tester.settings().voting.phones = false;
    tester.begin("checkers rules=english fen=B:W22,32:B4,9", &[Person, Crowd]);
    tester.play("9-14");
    tester.frames(2);
    tester.play("32-28");
    tester.click("command-close-vote");
    tester.until("the vote", |tester| tester.moves().len() == 2);
    tester.play("14-18");
    tester.until("the forced capture", |tester| tester.moves().len() == 4);
    tester.click("command-undo");
    tester.frames(30);
    assert_eq!(tester.moves(), ["9-14", "32-28"]);
}

#[test]
fn an_open_ballot_a_drawn_lot_and_a_half_played_run_each_outlast_a_restart() {
    let storage = Memory::default();
    let restart = |tester: Tester| {
        drop(tester);
        let mut tester = Tester::with_storage(storage.clone());
        // With the lots of a new run, which must not be drawn again.
        tester.seed(8);
        tester.click("Continue Dots and Boxes");
        tester
    };
    let mut tester = Tester::with_storage(storage.clone());
    tester.settings().voting.phones = false;
    let players = "players: [(), (kind: Crowd)]";
    let moves = ["a1-b1", "b1-c1", "c1-d1", "d1-e1", "a2-b2", "b2-c2", "c2-d2", "d2-e2", "a1-a2"];
    let moves = moves.map(|it| format!("(play: \"{it}\")")).join(",");
    let game = format!("(setup: Dots((columns: 5, rows: 2)), {players}, moves: [{moves}])");
    storage.put(StorageKey::Game(GameId::generate()), game);
    tester.frames(1);

    let mut tester = restart(tester);
    tester.click_all(["Vote: Take all 4 boxes", "Vote: Take all 4 boxes", "command-extend-vote"]);
    tester.click("command-pause-or-resume-vote");
    let before = tester.record().pending_ballot.clone();
    let mut tester = restart(tester);
    assert!(tester.shows("2 votes") && tester.shows("Paused"));
    let countdown = |ballot: &Option<_>| match ballot {
        Some(PendingBallot::Open { countdown, .. }) => {
            (countdown.left.as_millis(), countdown.total.as_millis())
        }
        _ => panic!("no open ballot"),
    };
    assert_eq!(countdown(&tester.record().pending_ballot), countdown(&before));

    tester.click_at(tester.find("Close vote")[0]);
    tester.frames(2);
    assert!(matches!(tester.record().pending_ballot, Some(PendingBallot::Decided(_))));
    let mut tester = restart(tester);
    tester.until("the run's start", |tester| tester.moves().len() > 9);
    assert!(tester.moves().len() < 13);
    let mut tester = restart(tester);
    tester.see("Red team wins");
    assert_eq!(tester.record().note(10).ballot.as_ref().unwrap().votes.len(), 2);
}

#[test]
fn a_phones_vote_outlasts_the_menu_and_counts_once() {
    let mut tester = Tester::playing("tribe", &[Crowd, Person]);
    let [mut ann, mut bo, _cy] =
        ["Ann", "Bo", "Cy"].map(|name| Phone::join(&mut tester, name, Seat(0)));
    tester.click("room-start-game");
    ann.vote(&mut tester, "a1");
    bo.vote(&mut tester, "b2");
    tester.see("2 of 3 have voted");
    tester.click_all(["command-menu", "Continue Tribe Squares"]);
    tester.see("2 votes");
    ann.vote(&mut tester, "b2");
    tester.until("the change", |tester| !tester.words().contains(&"a1"));
    tester.click("command-close-vote");
    tester.see("b2 won the vote");
    tester.until("the move", |tester| tester.moves() == ["b2"]);
    let votes = &tester.record().note(1).ballot.as_ref().unwrap().votes;
    let votes = Vec::from_iter(votes.iter().map(|vote| (&*vote.name, &*vote.choice)));
    assert_eq!(votes, [("Bo", "b2"), ("Ann", "b2")]);
}

#[test]
fn phones_vote_for_white_on_a_lettered_board_and_on_the_large_one() {
    for (rules, wanted) in [("russian", "c3-d4"), ("international", "32-28")] {
        let mut tester = Tester::playing(&format!("checkers rules={rules}"), &[Person, Crowd]);
        let mut phone = Phone::join(&mut tester, "Ann", Seat(1));
        tester.see("White team");
        tester.click("room-start-game");
        phone.vote(&mut tester, wanted);
        tester.until("the move", |tester| tester.moves() == [wanted]);
    }
}

#[test]
fn the_host_evens_out_the_sides_and_moves_a_voter() {
    let mut tester = Tester::playing("tribe", &[Crowd, Crowd]);
    let _phones = ["Ann", "Bo", "Cy"].map(|name| Phone::join(&mut tester, name, Seat(0)));
    tester.see("Green team: 3");
    tester.click("roster-even-out");
    tester.see("Green team: 2 · Gold team: 1");
    tester.click("Move Ann to the next side");
    tester.see("Green team: 1 · Gold team: 2");
}

#[test]
fn a_double_click_is_one_vote() {
    let mut tester = crowd_game("tribe");
    let cell = tester.clicks("c3")[0];
    for _ in 0..2 {
        tester.stroke(cell, cell);
        tester.frames(2);
    }
    assert!(tester.words().contains(&"1 vote"));
}

#[test]
fn hidden_names_are_in_neither_the_report_nor_its_file() {
    let mut tester = Tester::playing("dots size=2x2", &[Crowd, Person]);
    let mut phone = Phone::join(&mut tester, "Zelda", Seat(0));
    tester.click_all(["room-hide-names", "room-start-game"]);
    phone.vote(&mut tester, "a1-b1");
    tester.until("the move", |tester| tester.moves().len() == 1);
    tester.click_all([
        "command-more",
        "command-resign",
        "ask-resign-yes",
        "command-crowd-report",
        "Export Blue team as CSV",
    ]);
    assert!(tester.shows("Voter 1") && !tester.shows("Zelda"));
    let table = String::from_utf8(tester.take_export()).unwrap();
    assert!(table.contains("Voter 1") && !table.contains("Zelda"), "{table}");
}

fn is_locked(tester: &Tester) -> bool {
    tester.app.world().non_send::<Room>().connection().unwrap().is_locked()
}

#[test]
fn each_game_locks_the_room_as_it_starts_and_one_tap_lets_latecomers_in() {
    let mut tester = Tester::playing("tribe", &[Crowd, Person]);
    let _ann = Phone::join(&mut tester, "Ann", Seat(0));
    assert!(!is_locked(&tester));
    tester.click("room-start-game");
    assert!(is_locked(&tester));
    tester.click("command-unlock-room");
    let _bo = Phone::join(&mut tester, "Bo", Seat(0));
    tester.see("0 of 2 have voted");
    tester.click_all(["command-menu", "Continue Tribe Squares"]);
    assert!(!is_locked(&tester));
    tester.click_all(["command-more", "command-resign", "ask-resign-yes", "command-rematch"]);
    assert!(is_locked(&tester));
}

#[test]
fn a_ballot_waits_for_sleeping_phones_until_the_host_removes_them_all() {
    let mut tester = Tester::playing("tribe", &[Crowd, Person]);
    tester.settings().voting.seconds = 300;
    let [mut ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|it| Phone::join(&mut tester, it, Seat(0)));
    drop((bo, cy));
    tester.at_pace(Duration::ZERO, |tester| tester.see("Remove all who are away (2)"));
    tester.click("room-start-game");
    ann.vote(&mut tester, "a1");
    tester.see("1 of 3 has voted");
    tester.click_all(["command-room", "Remove all who are away (2)", "room-start-game"]);
    tester.see("a1 won the vote");
}

#[test]
fn a_vote_from_before_the_menu_goes_when_its_voter_is_removed() {
    let mut tester = Tester::playing("tribe", &[Crowd, Person]);
    let [mut ann, _bo] = ["Ann", "Bo"].map(|name| Phone::join(&mut tester, name, Seat(0)));
    tester.click("room-start-game");
    ann.vote(&mut tester, "a1");
    tester.click_all(["command-menu", "Continue Tribe Squares"]);
    tester.see("1 vote");
    tester.click_all(["command-room", "Remove Ann", "room-start-game"]);
    assert!(!tester.get::<Poll>().has_votes());
}

/// Zelda has voted in two rooms, under two numbers.
const VOTED: &str = r#"(
    setup: Tribe((size: 5)), players: [(kind: Crowd), ()], result: Resigned(1),
    moves: [
        (play: "a1", ballot: (chosen: "a1", votes: {"a1": [1000000]})), (play: "e5"),
        (play: "b1", ballot: (chosen: "b1", votes: {"b1": [2000000]})),
    ],
    voters: {1000000: "Zelda", 2000000: "Zelda"},
)"#;

fn replaying_the_vote() -> Tester {
    let storage = Memory::default();
    storage.put(StorageKey::Game(GameId::generate()), VOTED);
    let mut tester = Tester::with_storage(storage);
    tester.settings().voting.phones = false;
    tester.click_all(["command-library", "Open Tribe Squares"]);
    tester
}

#[test]
fn the_report_lists_a_voter_once_however_many_rooms_they_voted_in() {
    let mut tester = replaying_the_vote();
    tester.ask_for("command-crowd-report");
    tester.see("as CSV");
    let export = tester.words().into_iter().find(|it| it.ends_with("as CSV")).unwrap().to_owned();
    tester.click(&export);
    let table = String::from_utf8(tester.take_export()).unwrap();
    assert!(table.matches("Zelda").count() == 1 && table.contains("\"Zelda\",2,"), "{table}");
}

#[test]
fn hidden_names_are_in_no_export_of_the_game() {
    let mut tester = replaying_the_vote();
    tester.settings().voting.hide_names = true;
    tester.ask_for("command-export-ron");
    let from_the_board = tester.take_export();
    tester.click_all(["command-back", "More for Tribe Squares", "command-export-ron"]);
    let from_the_list = tester.take_export();
    let mut elsewhere = Tester::new();
    elsewhere.settings().voting.hide_names = true;
    elsewhere.hand_in("class.ron", VOTED);
    elsewhere.see("a1");
    elsewhere.click_all([
        "command-menu",
        "command-library",
        "Open Other imports",
        "command-manage",
        "library-collection-export",
    ]);
    for export in [from_the_board, from_the_list, elsewhere.take_export()] {
        let text = String::from_utf8(export).unwrap();
        assert!(text.contains("Voter 1") && !text.contains("Zelda"), "{text}");
    }
}

#[test]
fn a_game_that_goes_on_from_a_vote_has_none_of_its_names_or_votes() {
    let mut tester = replaying_the_vote();
    tester.ask_for("command-play-on");
    let text = tester.record().to_ron().unwrap();
    assert!(tester.record().flags.branched && tester.moves().len() == 3);
    assert!(!text.contains("Zelda") && !text.contains("votes"), "{text}");
}

#[test]
fn a_server_that_only_this_computer_reaches_gets_no_qr_code_and_an_open_room_keeps_the_screen_on() {
    let server = super::network::server(0);
    let mut tester = Tester::new();
    tester.settings().voting.server = format!("localhost:{}", server.address().port());
    assert!(!tester.get::<KeepScreenAwake>().0);
    tester.begin("tribe", &[Crowd, Person]);
    tester.at_pace(Duration::ZERO, |tester| tester.see("Phones cannot reach this server"));
    assert!(tester.shows("--bind 0.0.0.0") && !tester.shows("QR code of"));
    assert!(tester.get::<KeepScreenAwake>().0);
    tester.click("room-close");
    tester.frames(2);
    assert!(!tester.get::<KeepScreenAwake>().0);
}
