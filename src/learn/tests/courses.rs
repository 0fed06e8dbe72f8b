//! The engine confirms what each lesson claims.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::ai::coach::{self, Care, Idea};
use crate::ai::{Budget, Limits, ask};
use crate::learn::course::Step;
use crate::learn::{Branch, Claim, Lesson, course, lesson_on};
use crate::rules::{Game, GameKind, Move};

fn steps() -> impl Iterator<Item = (&'static Lesson, &'static Step)> {
    let lessons = GameKind::ALL.iter().flat_map(|&kind| course(kind));
    lessons.flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)))
}

/// The tables of up to three pieces are quick to build, and no lesson needs more.
fn budget(claim: Claim) -> Budget<'static> {
    if claim == Claim::Judged {
        Limits::nodes(30_000)
    } else {
        Limits::asked(None, Some(300_000), 1)
    }
    .start()
}

fn after(start: &Game, moves: &[Move]) -> Game {
    let mut game = start.clone();
    moves.iter().for_each(|&played| _ = game.play(played).unwrap());
    game
}

fn words(moves: impl IntoIterator<Item = Move>) -> BTreeSet<String> {
    moves.into_iter().map(|it| it.to_string()).collect()
}

/// The moves that the claim makes right.
fn confirmed(game: &Game, lesson: &Lesson, claim: Claim) -> BTreeSet<String> {
    let legal = game.legal_moves();
    if claim == Claim::Shows {
        let shows = |&it: &Move| coach::advise(game.position(), &[it], None).reason.idea;
        return words(
            legal
                .into_iter()
                .filter(|it| shows(it).is_some_and(|idea| lesson.ideas.contains(&idea))),
        );
    }
    if claim == Claim::Judged {
        let is_sound = |&it: &Move| {
            ask::examine(game, it, Care::Glance(Duration::from_secs(1)), &budget(claim))
                .unwrap()
                .harm
                == 0.0
        };
        return words(legal.into_iter().filter(is_sound));
    }
    let candidates = Vec::from_iter(legal.iter().map(Move::to_string));
    let judgement = ask::judge(game, &candidates, &budget(claim)).unwrap();
    assert!(judgement.exact, "{}", game.setup());
    let values = legal.into_iter().zip(judgement.candidates);
    words(
        values
            .filter(
                |(_, it)| if claim == Claim::Win { it.chance == 1.0 } else { it.quality == 1.0 },
            )
            .map(|it| it.0),
    )
}

#[test]
fn wherever_a_step_asks_it_accepts_just_the_moves_that_the_engine_confirms() {
    let mut faults = Vec::new();
    for (lesson, step) in steps().filter(|(_, step)| step.claim != Claim::Rule) {
        let (start, mut accepted) = (step.scene.game(), BTreeMap::new());
        for Branch { moves, asked } in step.right.iter().flat_map(|it| Branch::read(&start, it)) {
            // An idea shows in the first move. The rest only cash it in.
            for place in 0..if step.claim == Claim::Shows { 1 } else { asked } {
                let (key, game) =
                    (format!("{:?}", &moves[..place]), after(&start, &moves[..place]));
                if game.turn() == start.turn() {
                    accepted
                        .entry(key)
                        .or_insert((game, BTreeSet::new()))
                        .1
                        .insert(moves[place].to_string());
                }
            }
        }
        for (game, accepted) in accepted.into_values() {
            let confirmed = confirmed(&game, lesson, step.claim);
            faults.extend(
                (accepted != confirmed)
                    .then(|| format!("{}: {accepted:?}, and not {confirmed:?}", step.heading)),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_script_is_legal_and_the_scores_in_its_words_are_the_boards() {
    for (_, step) in steps() {
        let start = step.scene.game();
        let learner = start.turn().unwrap();
        let right = Vec::from_iter(step.right.iter().flat_map(|it| Branch::read(&start, it)));
        let wrong = step.wrong.iter().map(|(script, words)| (script, words, false));
        for (script, text, is_right) in
            step.right.iter().map(|it| (it, &step.praise, true)).chain(wrong)
        {
            let branches = Branch::read(&start, script);
            let played = words(branches.iter().flat_map(|it| it.moves.clone()));
            let mut written = script.split([' ', '|', ';']).filter(|it| !it.is_empty());
            assert!(written.all(|it| played.contains(it)), "{}: {script}", step.heading);
            for Branch { moves, asked } in branches {
                assert!(
                    is_right || right.iter().all(|it| !it.moves.starts_with(&moves[..asked])),
                    "{script}"
                );
                check_figures(text, &start, &after(&start, &moves), learner);
            }
        }
        assert!(!step.wrong.is_empty() || start.legal_moves().len() == 1, "{}", step.heading);
    }
}

/// "won 6 to 2" is the final score, and "36 points" what one move of the line scores.
fn check_figures(text: &str, start: &Game, end: &Game, learner: crate::rules::Seat) {
    let gains = (start.cursor()..end.cursor()).map(|at| {
        let total = |moves| end.position_at(moves).scores().iter().sum::<u32>();
        total(at + 1) - total(at)
    });
    let (gains, words) = (Vec::from_iter(gains), Vec::from_iter(text.split([' ', ',', '.'])));
    let [own, theirs] = [learner, learner.opponent()].map(|seat| end.scores()[seat.index()]);
    for place in 0..words.len() {
        match words[place..] {
            [verb, first, "to", second, ..]
                if let (Ok(first), Ok(second)) = (first.parse(), second.parse()) =>
            {
                let result = ["lost", "drew", "won"][(own.cmp(&theirs) as i8 + 1) as usize];
                assert!(
                    (first, second, end.turn()) == (own, theirs, None)
                        && [result, "game"].contains(&verb),
                    "{text}"
                );
            }
            [count, "points", ..] if let Ok(count) = count.parse() => {
                assert!(gains.contains(&count), "{text}")
            }
            _ => {}
        }
    }
}

#[test]
fn every_idea_has_one_lesson_and_every_lesson_an_id_of_its_own() {
    for &idea in Idea::ALL {
        assert_eq!(
            GameKind::ALL.iter().filter_map(|&kind| lesson_on(kind, idea)).count(),
            1,
            "{idea:?}"
        );
    }
    for &kind in GameKind::ALL {
        let ids = BTreeSet::from_iter(course(kind).iter().map(|lesson| &lesson.id));
        assert!(ids.len() == course(kind).len() && ids.len() >= 8, "{kind:?}");
    }
}
