//! Turn by turn, with no server: each link holds the game.

use super::Tester;
use crate::app::library::Library;

/// The link, as it is sent after a turn.
fn send(tester: &mut Tester) -> String {
    tester.click("command-send-game");
    let link = tester.link();
    tester.click("Done");
    link
}

fn open(tester: &mut Tester, link: &str) {
    if tester.shows("‹ Menu") {
        tester.click("command-menu");
    }
    tester.join(link, "");
}

fn begin() -> [Tester; 2] {
    let mut ann = Tester::new();
    ann.click_all(["Play Tribe Squares", "setup-friend", "setup-by-link", "Name of player 1"]);
    ann.write("Ann");
    ann.click("Start");
    ann.play("a1");
    [ann, Tester::new()]
}

fn count_games(tester: &Tester) -> usize {
    tester.get::<Library>().games().count()
}

#[test]
fn a_game_goes_to_and_fro_and_is_one_game_in_each_library() {
    let [mut ann, mut bo] = begin();
    let first = send(&mut ann);
    open(&mut bo, &first);
    bo.play("b1 c1");
    assert!(bo.moves() == ["a1", "b1"] && bo.shows("Send the game to Ann") && !bo.shows("Hint"));
    open(&mut ann, &send(&mut bo));
    ann.play("c1");
    let third = send(&mut ann);
    open(&mut ann, &third);
    ann.see("That link is for your friend.");
    open(&mut bo, &third);
    open(&mut bo, &first);
    bo.see("That is an earlier link.");
    assert_eq!(bo.moves(), ["a1", "b1", "c1"]);

    bo.click_all(["command-resign", "ask-resign-yes"]);
    open(&mut ann, &send(&mut bo));
    ann.see("You win!");
    assert_eq!([&ann, &bo].map(count_games), [1, 1]);
}

#[test]
fn a_second_answer_to_one_move_replaces_nothing_and_a_cut_link_is_explained() {
    let [mut ann, bo] = begin();
    let first = send(&mut ann);
    for (mut friend, answer) in [(bo, "b1"), (Tester::new(), "b2")] {
        open(&mut friend, &first);
        friend.play(answer);
        open(&mut ann, &send(&mut friend));
    }
    ann.see("does not go on from your game");
    assert_eq!(count_games(&ann), 2);
    open(&mut ann, &first[..first.len() - 9]);
    ann.see("The link is damaged");
}

#[test]
fn a_link_from_a_site_leads_no_later_link_there_until_the_player_chooses_it() {
    let [mut ann, mut bo] = begin();
    let from_a_site = send(&mut ann).replace("quadrille#", "https://stranger.example/#");
    open(&mut bo, &from_a_site);
    bo.play("b1");
    assert!(send(&mut bo).starts_with("quadrille#"));

    bo.click_all(["command-send-game", "send-game-use-site", "Done"]);
    assert!(send(&mut bo).starts_with("https://stranger.example/#"));
}
