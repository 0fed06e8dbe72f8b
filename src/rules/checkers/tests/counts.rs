use super::*;

/// Holds the move counts of `perft.txt` against the rules, as far as they are no more than `most`.
fn assert_published_counts(most: u64) {
    for line in include_str!("perft.txt").lines().filter(|line| !line.starts_with('#')) {
        let [rules, start, counts] = Vec::from_iter(line.split(" | "))[..] else {
            panic!("{line}")
        };
        let fen = if start == "start" { String::new() } else { format!("fen={start}") };
        let position = position(&format!("rules={rules} {fen}"));
        let counts = counts.split(' ').map(|count| count.parse::<u64>().unwrap());
        for (depth, count) in (1..).zip(counts.take_while(|&count| count <= most)) {
            assert_eq!(position.perft(depth), count, "{rules} {start}, depth {depth}");
        }
    }
}

#[test]
fn move_counts_are_the_published_ones() {
    assert_published_counts(12_000_000);
}

#[test]
#[ignore = "takes a minute unless it is optimised"]
fn deep_move_counts_are_the_published_ones() {
    assert_published_counts(u64::MAX);
}

fn by_playing(position: Position, depth: u32) -> u64 {
    let count = |&legal| by_playing(position.after(legal), depth - 1);
    if depth == 0 { 1 } else { position.legal_moves().iter().map(count).sum() }
}

#[test]
fn the_counts_agree_with_playing_every_move() {
    // Kings and long chains; two men that can land on one square; a side that gets blocked.
    for fen in ["B:W14,15,22,23,K27:BK10,K11,2,5", "W:W22,24,30:B18,19,10,K1", "B:W5:B2,K6"] {
        for rules in RuleSet::ALL.map(RuleSet::word) {
            let position = position(&format!("rules={rules} fen={fen}"));
            for depth in 0..5 {
                assert_eq!(position.perft(depth), by_playing(position, depth), "{rules} {fen}");
            }
        }
    }
}
