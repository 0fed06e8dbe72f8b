use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::file::TableFile;
use super::*;
use crate::ai::{Limits, Random, ask};
use crate::rules::checkers::Options;
use crate::rules::{Game, Level, Rules, Seat};

fn awaiting() -> Budget<'static> {
    Limits::asked(None, Some(2_000), 1).start()
}

fn start(fen: Fen) -> Position {
    Position::start(&Options::starting_from(fen)).unwrap()
}

fn game(rules: RuleSet, fen: impl std::fmt::Display) -> Game {
    Game::new(format!("checkers rules={} fen={fen}", rules.word()).parse().unwrap()).unwrap()
}

fn up_to(rules: RuleSet, pieces: u8) -> Vec<Material> {
    Vec::from_iter(Material::all(rules).into_iter().filter(|it| it.pieces() <= pieces))
}

/// With every table of up to so many pieces.
fn probe(rules: RuleSet, pieces: u8) -> EndgameProbe {
    let endgames = Endgames::shared(rules);
    endgames.fill(&up_to(rules, pieces), |_| None, &BuildProgress::default()).unwrap();
    EndgameProbe { endgames, is_small_only: false }
}

fn positions(material: Material) -> impl Iterator<Item = (usize, Fen)> {
    let placings = material.placings();
    (0..material.places()).filter_map(move |place| {
        Some((
            place,
            placings.position(placings.men[place / placings.run()], place % placings.run())?,
        ))
    })
}

/// Random ones that have not ended, of each of the `materials`.
fn samples(materials: &[Material], each: usize) -> Vec<Position> {
    let (mut random, mut samples) = (Random::seed_from_u64(1), Vec::new());
    for placings in materials.iter().map(|material| material.placings()) {
        let draw = || {
            placings.position(
                *placings.men.choose(&mut random)?,
                random.random_range(0..placings.run()),
            )
        };
        let drawn = std::iter::repeat_with(draw).flatten().map(start);
        samples.extend(drawn.filter(|it| it.outcome().is_none()).take(each));
    }
    samples
}

/// 1, 0 or -1.
fn sign(verdict: EndgameResult) -> i8 {
    verdict.cmp(&EndgameResult::Draw) as i8
}

/// The mover's result if the game were drawn after so many `moves`, by plain search.
fn searched(position: Position, moves: u8, known: &mut HashMap<(String, u8), i8>) -> i8 {
    if let Some(outcome) = position.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == position.mover() { 1 } else { -1 });
    }
    let key = (format!("{position:?}"), moves);
    if moves == 0 || position.is_drawn_by_count() || known.contains_key(&key) {
        return known.get(&key).copied().unwrap_or(0);
    }
    let results = position.legal_moves().into_iter().map(|legal| {
        let next = position.after(legal);
        searched(next, moves - 1, known) * if next.mover() == position.mover() { 1 } else { -1 }
    });
    let best = results.max().unwrap();
    known.insert(key, best);
    best
}

/// Looks a position up under the one count that its table allows for.
fn tabled(probe: EndgameProbe, position: &Position) -> EndgameResult {
    probe.afresh(position.fen()).unwrap().within(limit::moves_left(position))
}

/// Each verdict must follow from those of the moves that the rules give.
fn assert_consistent(probe: EndgameProbe, position: &Position) {
    let after = |legal| {
        let next = position.after(legal);
        let verdict = tabled(probe, &next);
        let own = if next.mover() == position.mover() { verdict } else { verdict.reversed() };
        let rule = limit::deciding_rule(position.board());
        let goes_on = limit::count_goes_on(rule, position.board(), next.board());
        own.before_move(goes_on)
    };
    let verdicts = Vec::from_iter(position.legal_moves().into_iter().map(after));
    let best = *verdicts.iter().max().unwrap();
    let alike = verdicts.iter().filter(|&&it| sign(it) == sign(best));
    let progress = alike.map(|it| it.distance().map(|it| it.to_progress));
    let progress = if sign(best) > 0 { progress.min() } else { progress.max() }.flatten();
    let stored = tabled(probe, position);
    assert_eq!(
        (sign(stored), stored.distance().map(|it| (it.to_progress, it.to_end))),
        (sign(best), progress.zip(best.distance().map(|it| it.to_end))),
        "{}",
        position.fen()
    );
}

/// Level 5 plays both sides.
fn play_out(game: &mut Game) -> Option<Seat> {
    while game.turn().is_some() {
        game.play_text(&ask::choose(game, Level::BEST, &awaiting(), 1).unwrap()).unwrap();
    }
    game.outcome().unwrap().winner
}

#[test]
fn there_are_as_many_positions_of_up_to_four_pieces_as_published() {
    let count = |material: Material| {
        let (mut all, name) = (positions(material).count(), material.to_string());
        // Between equal forces a table holds each position twice, once for each colour.
        if name.split_once('-').is_some_and(|(black, red)| black == red) {
            all /= 2;
        }
        all
    };
    assert_eq!(up_to(RuleSet::English, 4).into_iter().map(count).sum::<usize>(), 6_408_836);
}

#[test]
fn a_position_is_found_at_its_own_place() {
    for material in [up_to(RuleSet::English, 3), up_to(RuleSet::International, 3)].concat() {
        for (place, fen) in positions(material).step_by(7) {
            assert_eq!((Material::of(fen), material.place(fen)), ((material, fen), place));
        }
    }
}

#[test]
fn verdicts_follow_from_the_rules_and_agree_with_plain_search() {
    for rules in RuleSet::ALL {
        // Flying kings have many more moves to search.
        let moves = if rules.definition().kings_fly { 4 } else { 7 };
        let (probe, mut known, mut short) = (probe(rules, 3), HashMap::new(), 0);
        for it in &samples(&up_to(rules, 3), 1500) {
            assert_consistent(probe, it);
        }
        for position in samples(&up_to(rules, 3), 12) {
            let verdict = probe.verdict(&position).unwrap();
            let is_short = verdict.distance().is_some_and(|it| it.to_end <= moves);
            let expected = if is_short { sign(verdict) } else { 0 };
            assert_eq!(searched(position, moves, &mut known), expected, "{}", position.fen());
            short += usize::from(is_short);
        }
        assert!(short > 10);
    }
}

#[test]
fn level_5_wins_as_soon_and_loses_as_late_as_can_be() {
    for rules in RuleSet::ALL {
        let probe = probe(rules, 3);
        for position in samples(&up_to(rules, 3), 6) {
            let (verdict, mut game) =
                (probe.verdict(&position).unwrap(), game(rules, position.fen()));
            let Some(distance) = verdict.distance() else { continue };
            let winner =
                if sign(verdict) > 0 { position.mover() } else { position.mover().opponent() };
            assert_eq!(
                (play_out(&mut game), game.cursor()),
                (Some(winner), distance.to_end.into())
            );
        }
    }
}

/// Out of so many samples of `each` small table, those that a mover with a piece more can win.
fn wins(probe: EndgameProbe, pieces: u8, each: usize) -> Vec<Position> {
    let mut materials = up_to(probe.endgames.rules, pieces);
    materials.retain(|it| it.is_small() && it.pieces() == pieces);
    let is_won = |it: &Position| {
        it.board().pieces[it.mover().index()].count_ones() == u32::from(pieces / 2 + 1)
            && probe.verdict(it) > Some(EndgameResult::Draw)
    };
    samples(&materials, each).into_iter().filter(is_won).collect()
}

fn beats_perfect_defence(position: &Position, level: Level) -> bool {
    let mut game = game(position.rules(), position.fen());
    while let Some(turn) = game.turn() {
        let level = if turn == position.mover() { level } else { Level::BEST };
        game.play_text(&ask::choose(&game, level, &awaiting(), 1).unwrap()).unwrap();
    }
    game.outcome().unwrap().winner == Some(position.mover())
}

#[test]
fn level_3_finishes_every_win_of_two_pieces_against_one() {
    let wins = wins(probe(RuleSet::English, 3), 3, 20);
    for position in &wins {
        assert!(beats_perfect_defence(position, Level::whole(3)), "{}", position.fen());
    }
    assert!(wins.len() > 20);
}

#[test]
fn first_position_is_won() {
    let mut game = game(RuleSet::English, "W:WK19,K23:B12,K28");
    let solution = ask::solve(&game, &awaiting()).unwrap().unwrap();
    assert_eq!((solution.exact, solution.result.is_gt()), (true, true));
    assert_eq!(play_out(&mut game), Some(Seat(1)));
}

#[test]
fn a_lone_king_keeps_to_the_long_diagonal_where_that_rule_draws_what_the_tables_lose() {
    let mut game = game(RuleSet::Russian, "B:WKh6,g1,a1:BKe5");
    // White could drive the king off in time, but wastes three of its five moves.
    for text in ["e5-f6", "h6-f8", "f6-c3", "f8-a3", "c3-e5", "a3-f8"] {
        game.play_text(text).unwrap();
    }
    let start = *game.position().checkers().unwrap();
    let probe = EndgameProbe::prepare(&start, &awaiting()).unwrap();
    assert_eq!((sign(tabled(probe, &start)), probe.verdict(&start)), (-1, None));
    assert_eq!(play_out(&mut game), None);
}

/// Kings wander, and often turn back, until the game is nearly drawn. What `solve` says at each
/// step must then come about.
#[test]
fn what_is_solved_comes_true_whatever_has_stood_twice_and_however_few_moves_are_left() {
    let (mut random, probe) = (Random::seed_from_u64(2), probe(RuleSet::English, 3));
    let (mut by_repetition, mut by_count) = (0, 0);
    for is_shuffling in [true, true, false].repeat(4) {
        let mut game =
            game(RuleSet::English, if is_shuffling { "B:WK32:BK19,K23" } else { "B:WK32:BK1,K2" });
        let length = if is_shuffling {
            random.random_range(6..16)
        } else {
            random.random_range(50..RuleSet::English.quiet_limit() as usize)
        };
        for _ in 0..40 * length {
            let legal = game.legal_moves();
            let back = game
                .cursor()
                .checked_sub(3)
                .map(|at| game.position_at(at).checkers().unwrap().fen());
            let position = *game.position().checkers().unwrap();
            let returning = position
                .legal_moves()
                .into_iter()
                .position(|it| Some(position.after(it).fen()) == back);
            let chosen = returning.filter(|_| is_shuffling && random.random_bool(0.7));
            let mut next = game.clone();
            let after = next
                .play(chosen.map_or(*legal.choose(&mut random).unwrap(), |it| legal[it]))
                .unwrap()
                .after;
            let after = after.checkers().unwrap();
            if game.cursor() < length && next.turn().is_some() && !after.must_capture() {
                game = next;
            }
        }
        let position = *game.position().checkers().unwrap();
        let solution = ask::solve(&game, &awaiting()).unwrap().unwrap();
        let fresh = sign(probe.afresh(position.fen()).unwrap());
        let counted = sign(probe.verdict(&position).unwrap());
        by_count += usize::from(fresh != counted);
        by_repetition += usize::from(counted != solution.result as i8);
        let result =
            play_out(&mut game).map_or(0, |winner| if winner == position.mover() { 1 } else { -1 });
        assert_eq!((solution.exact, solution.result as i8), (true, result), "{}", position.fen());
    }
    assert!(by_count > 0 && by_repetition > 0, "{by_count} and {by_repetition}");
}

#[test]
fn a_damaged_or_half_written_table_is_built_again_and_a_cancelled_build_does_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let rules = RuleSet::English;
    let materials = up_to(rules, 2);
    let file = |material| TableFile::new(folder.path(), material);
    let fill = |progress: BuildProgress| {
        Endgames::new(rules).fill(&materials, |it| Some(file(it)), &progress).unwrap()
    };
    let cancelled = BuildProgress::default();
    cancelled.cancel();
    fill(cancelled);
    let path = file(materials[0]).path;
    assert!(!path.exists());

    fill(BuildProgress::default());
    let whole = std::fs::read(&path).unwrap();
    let changed = |at: usize| [&whole[..at], &[whole[at] ^ 16], &whole[at + 1..]].concat();
    let other = std::fs::read(file(materials[2]).path).unwrap();
    let last = whole.len() - 1;
    for damaged in [
        vec![],
        whole[..last / 2].into(),
        whole[..last].into(),
        changed(last / 2),
        changed(last),
        other,
    ] {
        std::fs::write(&path, damaged).unwrap();
        fill(BuildProgress::default());
        assert!(std::fs::read(&path).unwrap() == whole);
    }
}

/// `cargo test --release --no-default-features -- --ignored --nocapture five_pieces`
#[test]
#[ignore = "takes some minutes in a release build"]
fn five_pieces() {
    for rules in RuleSet::ALL {
        let probe = probe(rules, 5);
        for it in &samples(&up_to(rules, 5), 100_000) {
            assert_consistent(probe, it);
        }
        for pieces in 2..=5 {
            let materials = up_to(rules, pieces);
            let verdicts =
                materials.iter().flat_map(|&it| probe.endgames.slot(it).verdicts.get().unwrap());
            let distances = verdicts.filter_map(|&packed| EndgameResult::unpack(packed).distance());
            let longest = distances.fold((0, 0), |(end, progress), it| {
                (it.to_end.max(end), it.to_progress.max(progress))
            });
            println!("{rules:?}, {pieces} pieces: to the end and to progress at most {longest:?}");
        }
        for position in
            samples(&Vec::from_iter(up_to(rules, 5).into_iter().filter(|it| it.is_small())), 20)
        {
            let verdict = tabled(probe, &position);
            let is_proven =
                |it: verdict::Distance| limit::escapes_other_rules(&position, it.to_end.into());
            if !verdict.distance().is_none_or(is_proven) {
                continue;
            }
            let mut game = game(rules, position.fen());
            let result = play_out(&mut game)
                .map_or(0, |winner| if winner == position.mover() { 1 } else { -1 });
            assert_eq!(result, sign(verdict), "{}", position.fen());
        }
    }
}

#[test]
#[ignore = "a benchmark"]
fn wins_against_perfect_defence() {
    for rules in [RuleSet::House, RuleSet::English] {
        for (pieces, each) in [(3, 20), (5, 100)] {
            let wins = wins(EndgameProbe::small(rules), pieces, each);
            let [third, best] = [Level::whole(3), Level::BEST]
                .map(|level| wins.iter().filter(|it| beats_perfect_defence(it, level)).count());
            println!(
                "{rules:?}, {pieces} pieces: of {}, level 3 won {third} and level 5 {best}",
                wins.len()
            );
        }
    }
}
