//! Each reason against a plain count of the pieces along its line.

mod variants;

use std::cmp::Ordering;
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::opposition;
use crate::ai::coach::tests::{ExaminedFault, Seen, find, played, replay, says};
use crate::ai::coach::{
    Coach, Continuation, Fault, Idea, Reason, Scrutiny, Severity, advise, examine,
};
use crate::ai::{Engine, Limits, Random};
use crate::learn::puzzles;
use crate::rules::checkers::{self, BLACK, Position, Square};
use crate::rules::{Game, GameKind, Level, Move, Rules, Seat, Setup};

/// What a reason's line comes to, for the mover.
struct Count {
    won: usize,
    lost: usize,
    /// Who captures first, and with which move.
    first: Option<(Seat, usize)>,
}

/// Of its last run of captures. All before that must be even.
fn count(position: &Position, reason: &Reason) -> Count {
    let ((steps, end), seat) = (replay(position, reason), position.mover());
    let captures = Vec::from_iter((0..steps.len()).filter(|&it| {
        steps[it].0.after(steps[it].1).board().count() < steps[it].0.board().count()
    }));
    let first = captures.chunk_by(|one, next| next - one <= 2).last().map(|run| run[0]);
    let gone = |from: &Position, to: &Position, seat| {
        (from.board().of(seat).count_ones() - to.board().of(seat).count_ones()) as usize
    };
    let before = first.map_or(end, |it| steps[it].0);
    let is_even_before = gone(position, &before, seat) == gone(position, &before, seat.opponent());
    let first = first.filter(|_| is_even_before).map(|it| (before.mover(), it));
    Count { won: gone(&before, &end, seat.opponent()), lost: gone(&before, &end, seat), first }
}

/// The mover's longest capture that no capture can answer.
fn free_capture(position: &Position) -> Option<checkers::Move> {
    let has_capture = |at: Position| at.legal_moves().iter().any(|it| it.is_capture());
    let captures = position.legal_moves().into_iter().filter(|it| it.is_capture());
    captures
        .filter(|&it| !has_capture(position.after(it)))
        .max_by_key(|it| it.captured.count_ones())
}

/// A line as far as the first capture that it leaves unanswered, and then a free capture in answer.
fn with_answer(position: &Position, line: &Reason) -> Reason {
    let mut moves = Vec::new();
    for (at, legal) in replay(position, line).0 {
        let follows_capture = moves.last().is_some_and(|it: &checkers::Move| it.is_capture());
        if let Some(answer) = free_capture(&at).filter(|_| follows_capture && !legal.is_capture()) {
            moves.push(answer);
            break;
        }
        moves.push(legal);
    }
    Reason::bare(&moves)
}

/// A line as far as the first lull at which one side has lost more than the other.
fn until_uneven(position: &Position, line: &Reason) -> Reason {
    let line = &with_answer(position, line);
    let (steps, _) = replay(position, line);
    let lead = |it: &Position| it.board().pieces.map(u64::count_ones).map(i64::from);
    let is_uneven =
        |at: &Position| lead(at)[0] - lead(at)[1] != lead(position)[0] - lead(position)[1];
    let is_lull = |index| steps[index..].iter().take(2).all(|it| it.1.captured == 0);
    let end = (0..steps.len()).find(|&it| is_uneven(&steps[it].0) && is_lull(it));
    Reason::bare(&line.line[..end.unwrap_or(steps.len())])
}

/// The index of the move in a line that first gives `seat` one more king.
fn first_crown(position: &Position, line: &Reason, seat: Seat) -> Option<usize> {
    let kings = |it: &Position| (it.board().of(seat) & it.board().kings).count_ones();
    replay(position, line).0.iter().position(|(at, legal)| kings(&at.after(*legal)) > kings(at))
}

/// The books' rule: the mover has it if the files that rise from their back row hold an odd number.
fn by_the_books(position: &Position) -> Seat {
    let (board, mover) = (position.board(), position.mover());
    let in_system = |square: &Square| (square.column() % 2 == 1) == (mover == BLACK);
    let count = board.rules.squares(board.occupied()).filter(in_system).count();
    if count % 2 == 1 { mover } else { mover.opponent() }
}

/// Checks the story against both moves.
fn holds(position: &Position, finding: &ExaminedFault) -> bool {
    let Fault { title, reason, better, .. } = &finding.fault;
    let better = &better.reason;
    let seat = position.mover();
    let enemy = seat.opponent();
    let (steps, end) = replay(position, reason);
    let (better_steps, better_end) = replay(position, better);
    let Count { won, lost, first } = count(position, reason);
    let other = count(position, better);
    let gain = other.won.saturating_sub(other.lost);
    let is_begun_by = |count: Option<(Seat, usize)>, seat, from| {
        count.is_some_and(|it| it.0 == seat && it.1 >= from)
    };
    let is_kept_safe = || {
        let is_at_risk = better_end.mover() == enemy && free_capture(&better_end).is_some();
        let claims_so = better.predicate().contains("nothing");
        !is_at_risk && claims_so == (other.won >= other.lost)
    };
    let is_avoided = || {
        let later = count(position, &until_uneven(position, &finding.better));
        later.lost.saturating_sub(later.won) < lost - won
    };
    let is_sooner = |line, other, seat| {
        let index = first_crown(position, line, seat);
        let is_last = index == Some(line.line.len() - 1);
        is_last && first_crown(position, other, seat).is_none_or(|it| Some(it) > index)
    };
    let back_row = (position.rules().layout().side - 1) * seat.0;
    let is_guard = |from: Square| from.row() == back_row && !position.board().is_king(from);
    match title.id() {
        "coach-title-gives-pieces" => {
            first == Some((enemy, 1)) && won == 0 && says(reason, lost) && is_kept_safe()
        }
        "coach-title-bad-trade" => {
            lost > won && won > 0 && says(reason, lost) && says(reason, won) && is_kept_safe()
        }
        "coach-title-allows-shot" => {
            is_begun_by(first, seat, 2) && says(reason, lost) && says(reason, won) && is_avoided()
        }
        "coach-title-allows-trap" => lost > won && says(reason, lost - won) && is_avoided(),
        "coach-title-misses-capture" => {
            other.first == Some((seat, 0)) && gain > 0 && says(reason, gain)
        }
        "coach-title-misses-shot" => {
            let is_counted = says(reason, other.won) && says(reason, other.lost);
            is_begun_by(other.first, enemy, 1) && gain > 0 && is_counted
        }
        "coach-title-misses-trap" => {
            is_begun_by(other.first, seat, 1) && gain > 0 && says(reason, gain)
        }
        "coach-title-poor-trade" => {
            let is_behind = end.board().of(seat).count_ones() < end.board().of(enemy).count_ones();
            won == lost && won > 0 && (is_behind || !reason.predicate().contains("behind"))
        }
        "coach-title-misses-trade" => other.won == other.lost && other.won > 0,
        "coach-title-leaves-back-row" => {
            let claims_king = reason.predicate().contains("lets");
            is_guard(steps[0].1.from)
                && !is_guard(better_steps[0].1.from)
                && (!claims_king || is_sooner(reason, &finding.better, enemy))
        }
        "coach-title-allows-crown" => is_sooner(reason, &finding.better, enemy),
        "coach-title-misses-crown" => is_sooner(better, &finding.played, seat),
        "coach-title-runs-short" => {
            let [few, more] = [&end, &better_end].map(count_safe_moves);
            few < more && (few == 0 || says(reason, few)) && says(better, more)
        }
        _ => matches!(reason.idea, None | Some(Idea::WonEnding | Idea::Opposition)),
    }
}

/// What the mover gains if both sides only capture, and stop when they may and that is better.
fn gain_by_captures(position: &Position) -> i32 {
    let captures = position.legal_moves().into_iter().filter(|it| it.is_capture());
    let best = captures.map(|it| gain_of(position, it)).max().unwrap_or(0);
    if position.must_capture() { best } else { best.max(0) }
}

fn gain_of(position: &Position, legal: checkers::Move) -> i32 {
    let after = position.after(legal);
    let sign = if after.mover() == position.mover() { 1 } else { -1 };
    legal.captured.count_ones() as i32 + sign * gain_by_captures(&after)
}

fn count_safe_moves(position: &Position) -> usize {
    position.legal_moves().into_iter().filter(|&it| gain_of(position, it) >= 0).count()
}

#[test]
fn every_reason_of_the_middle_game_is_true() {
    let mut seen = Seen::default();
    let mut check = |game: &Game, index: usize, legal: Move| {
        let (position, legal) =
            (game.position_at(index).checkers().unwrap(), legal.checkers().unwrap());
        if let Some(finding) = find(position, legal) {
            assert!(holds(position, &finding), "{:?} in {}", finding.fault, position.as_start());
            // A piece that is given away always gets its reason.
            let better = replay(position, &finding.better).0[0].1;
            let gain = gain_of(position, legal);
            let idea = finding.fault.reason.idea;
            assert!(gain >= 0 || idea.is_some(), "{:?}", finding.fault);
            if gain < 0 && gain_of(position, better) == 0 {
                assert!(matches!(idea, Some(Idea::Hanging | Idea::Trade)), "{:?}", finding.fault);
            }
            seen.add(&finding.fault.reason);
        }
    };
    for seed in 0..14 {
        let setup = ["checkers rules=english", "checkers roll=1"][seed as usize % 2];
        let game = played(setup, [Some(Level::whole(2)); 2], seed);
        for index in 6..game.cursor().min(50) {
            check(&game, index, game.line()[index].played);
        }
    }
    // The levels seldom pass up a capture. Steps come last among the legal moves.
    let game = played("checkers roll=1", [Some(Level::GENTLEST); 2], 0);
    for index in 0..game.cursor().min(40) {
        check(&game, index, game.position_at(index).legal_moves().pop().unwrap());
    }
    // Shots are rare in such games. Each puzzle has a move that allows one, and others that miss it.
    for game in puzzles(GameKind::Checkers.into()).iter().take(60).map(|it| it.scene.game()) {
        check(&game, game.cursor() - 1, game.line()[game.cursor() - 1].played);
        check(&game, game.cursor(), game.legal_moves()[0]);
    }
    use Idea::*;
    seen.assert_has(&[FreePiece, Hanging, Shot, StopShot, Trap, Trade, BackRow, Crown]);
    seen.assert_says(&["misses a way to give up", "misses a threat", "moves later"]);
}

/// The engine's own lines seldom lose a crown for good, so these are of random play.
#[test]
fn every_reason_about_a_crown_is_true() {
    let mut seen = Seen::default();
    for seed in 0..2000 {
        let random = &mut Random::seed_from_u64(seed);
        let men = Vec::from_iter((5..=28).sample(random, 6).iter().map(i32::to_string));
        let setup =
            format!("checkers rules=english fen=B:W{}:B{}", men[..3].join(","), men[3..].join(","));
        let start = setup.parse::<Setup>().unwrap().start().unwrap();
        let position = start.checkers().unwrap();
        let [bad, good] = [(); 2].map(|()| {
            let steps = (0..8).scan(*position, |at, _| {
                let legal = at.legal_moves().into_iter().choose(random)?;
                at.play(legal);
                Some(legal)
            });
            Continuation { moves: steps.collect(), proven: None, lead: None }
        });
        let story = position.outcome().is_none().then(|| position.fault_in(&bad, &good)).flatten();
        if let Some(story) = story.filter(|it| it.idea == Some(Idea::Crown)) {
            let fault = story.into_fault(Severity::Mistake);
            seen.add(&fault.reason);
            let [played, better] = [bad, good].map(|it| Reason::bare(&it.moves));
            assert!(
                holds(position, &ExaminedFault { fault, played, better }),
                "{setup}, seed {seed}"
            );
        }
    }
    seen.assert_says(&["misses a quicker way", "lets the opponent make a king"]);
}

#[test]
fn a_won_ending_that_is_let_go_is_always_marked_and_the_opposition_is_the_books() {
    let (mut seen, budget) = (Seen::default(), || Limits::asked(None, Some(600), 1).start());
    for seed in 0..300 {
        let squares = (5..=28).sample(&mut Random::seed_from_u64(seed), 3);
        let fen = match (seed % 3, squares[0].max(squares[1]), squares[0].min(squares[1])) {
            (0, one, other) => format!("W:WK{one},K{other}:BK{}", squares[2]),
            (1, one, other) => format!("W:WK{}:B{one},{other}", squares[2]),
            (_, one, other) => format!("{}:W{one}:B{other}", ["B", "W"][seed as usize % 2]),
        };
        let start =
            format!("checkers rules=english fen={fen}").parse::<Setup>().unwrap().start().unwrap();
        let position = start.checkers().unwrap();
        assert_eq!(
            opposition(position),
            (position.board().count() == 2).then(|| by_the_books(position)),
            "{fen}"
        );
        let result = |it: &Position| {
            it.outcome()
                .map_or_else(|| it.solve(&[], &budget()).unwrap().result, |_| Ordering::Less)
        };
        for legal in position.legal_moves() {
            let fault = examine(position, &[], legal, Scrutiny::Full, &budget()).fault;
            let (before, after) = (result(position), result(&position.after(legal)).reverse());
            assert_eq!(fault.is_some(), after < before, "{fen}: {legal}");
            let Some(Fault { title, reason, .. }) = fault else { continue };
            let idea = reason.idea;
            if title.id() == "coach-title-loses-ending" {
                assert_eq!((before, after), (Ordering::Equal, Ordering::Less), "{fen}: {legal}");
            } else if matches!(idea, Some(Idea::WonEnding | Idea::Opposition)) {
                assert!(
                    before == Ordering::Greater
                        && reason.predicate().contains("draw") == (after == Ordering::Equal),
                    "{fen}: {legal}"
                );
                assert!(
                    idea == Some(Idea::WonEnding) || by_the_books(position) == position.mover(),
                    "{fen}: {legal}"
                );
                seen.add(&reason);
            }
        }
    }
    seen.assert_has(&[Idea::Opposition]);
}

/// With three pieces a win is mostly lost by giving one away, so these endings are the puzzles'.
#[test]
fn a_quiet_move_that_lets_a_won_ending_go_is_told_so() {
    let mut seen = Seen::default();
    let budget = || Limits::asked(None, Some(600), 1).start();
    let result = |it: &Position| it.solve(&[], &budget()).unwrap().result;
    for puzzle in puzzles(GameKind::Checkers.into()).iter().filter(|it| it.theme == Idea::WonEnding)
    {
        let game = puzzle.scene.game();
        let position = game.position().checkers().unwrap();
        for legal in position.legal_moves() {
            let fault = examine(position, &[], legal, Scrutiny::Full, &budget()).fault;
            let Some(Fault { title, reason, .. }) = fault else { continue };
            if title.id() == "coach-title-misses-win" {
                let is_draw = result(&position.after(legal)) == Ordering::Equal;
                assert_eq!(result(position), Ordering::Greater);
                assert_eq!(reason.predicate().contains("draw"), is_draw, "{reason:?}");
                seen.add(&reason);
            }
        }
    }
    seen.assert_has(&[Idea::WonEnding]);
}

#[test]
fn a_capture_that_can_be_answered_at_once_is_a_trade_whatever_the_line_does_next() {
    let start = "checkers roll=1".parse::<Setup>().unwrap().start().unwrap();
    let before =
        start.read_line("11-15 22-18".split(' ')).into_iter().fold(start, |at, it| at.after(it));
    for line in ["15x22", "15x22 25x18", "15x22 24-19 9-13 25x18"] {
        let reason = advise(&before, &before.read_line(line.split(' ')), None).reason;
        assert_eq!(reason.plain_sentence(), "15x22 swaps pieces evenly.", "{line}");
        assert!(["25x18", "26x17"].contains(&&*reason.line[1]), "{line}: {reason:?}");
    }
    let taken = before.after_text("15x22").unwrap().1;
    let reason = advise(&taken, &taken.read_line(["25x18"].into_iter()), None).reason;
    assert_eq!(reason.plain_sentence(), "25x18 wins back a piece.");
}

#[test]
fn no_piece_is_said_to_go_for_nothing_if_it_can_be_won_back_at_once() {
    let mut claims = 0;
    for seed in 0..8 {
        let game = played("checkers roll=1", [Some(Level::GENTLEST); 2], seed);
        for (index, ply) in game.line().iter().enumerate().take(50) {
            let position = game.position_at(index).checkers().unwrap();
            let captures = position.legal_moves().into_iter().filter(|it| it.is_capture());
            for legal in captures.chain(ply.played.checkers()) {
                let care = Scrutiny::Try(Duration::from_secs(1));
                let verdict = examine(position, &[], legal, care, &Limits::nodes(600).start());
                let faults = verdict.fault.into_iter().flat_map(|it| [it.reason, it.better.reason]);
                for reason in faults.chain(verdict.merit) {
                    if reason.predicate().contains("for nothing") {
                        claims += 1;
                        let end = replay(position, &reason).1;
                        assert!(
                            free_capture(&end).is_none(),
                            "{reason:?} in {}",
                            position.as_start()
                        );
                    }
                }
            }
        }
    }
    assert!(claims >= 20, "only {claims} claims were checked");
}
