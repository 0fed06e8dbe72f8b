use std::process::Output;

const ENGINE: &str = concat!("'", env!("CARGO_BIN_EXE_quadrille"), "' engine");

fn arena(first: &str, second: &str, game: &str) -> Output {
    let rest = ["--game", game, "--games", "4", "--nodes", "500", "--seed", "7", "--moves"];
    crate::quadrille().args(["arena", first, second]).args(rest).output().unwrap()
}

fn games(output: Output) -> Vec<String> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.lines().last().unwrap().contains("95% interval"));
    text.lines().filter(|line| line.starts_with(['G', ' '])).map(String::from).collect()
}

#[test]
fn the_beginner_and_a_half_level_are_players() {
    assert!(arena("beginner", "1.5", "tribe size=5").status.success());
}

#[test]
fn a_program_plays_the_same_match_as_the_built_in_level() {
    let built_in = games(arena("3", "1", "tribe size=5"));
    assert_eq!(built_in, games(arena("3", &format!("level=1 {ENGINE}"), "tribe size=5")));

    let opening =
        |game: usize| built_in[2 * game + 1].split_whitespace().take(4).collect::<Vec<_>>();
    assert!(opening(0) == opening(1) && opening(1) != opening(2));
    assert!(built_in[0].contains("seat 0") && built_in[2].contains("seat 1"));
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    let silent = ENGINE.replace(" engine", " --version");
    for (second, game, why) in [
        ("6", "dots", "The level must be"),
        ("", "dots", "A player is"),
        ("./no-such-program", "dots", "cannot be started"),
        (&silent, "dots", "Game 1"),
        ("1", "dots players=3", "two players"),
        ("1", "chess", "no game called"),
    ] {
        let output = arena("1", second, game);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && message.contains(why), "{message}");
    }
}

#[test]
fn a_sequential_test_stops_at_its_verdict() {
    for (first, second, verdict) in [("4", "1", "accepted"), ("1", "4", "rejected")] {
        let rest = ["--game", "tribe size=5", "--nodes", "500", "--seed", "7", "--sprt", "-50,50"];
        let output = crate::quadrille().args(["arena", first, second]).args(rest).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains(&format!("SPRT of 50 Elo against -50: {verdict}")), "{text}");
        assert!(text.contains("Pairs with 0 to 4 half points: ") && !text.contains("Game 41:"));
    }
}
