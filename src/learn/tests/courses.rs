//! The engine confirms what each lesson claims.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use crate::ai::coach::{self, Idea, Scrutiny};
use crate::ai::{Budget, Limits, ask};
use crate::i18n::MessageId;
use crate::learn::course::Step;
use crate::learn::{Branch, Claim, Lesson, course, lesson_on};
use crate::rules::checkers::Square;
use crate::rules::{Game, GameKind, Move, Seat, Variant};

fn steps() -> impl Iterator<Item = (&'static Lesson, &'static Step)> {
    let lessons = Variant::all().flat_map(course);
    lessons.flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)))
}

/// Returns a message's words for a mouse, with ordinary spaces in its sums.
fn english(id: &MessageId) -> String {
    id.phrase().with("pointer", "mouse").to_string().replace('\u{a0}', " ")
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
    for &played in moves {
        game.play(played).unwrap();
    }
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
            ask::examine(game, it, Scrutiny::Glance(Duration::from_secs(1)), &budget(claim))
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
            if accepted != confirmed {
                let heading = english(&step.heading);
                faults.push(format!("{heading}: {accepted:?}, and not {confirmed:?}"));
            }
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
            let text = &english(text);
            let branches = Branch::read(&start, script);
            for (place, choices) in script.replace(';', "").split_whitespace().enumerate() {
                let played = words(branches.iter().map(|it| it.moves[place]));
                let is_played = choices.split('|').all(|it| played.contains(it));
                assert!(is_played, "{}: {choices} in {script}", english(&step.heading));
            }
            for Branch { moves, asked } in branches {
                assert!(
                    is_right || right.iter().all(|it| !it.moves.starts_with(&moves[..asked])),
                    "{script}"
                );
                check_figures(text, &start, &after(&start, &moves), learner);
                check_pieces(text, &start);
            }
        }
        for text in [&step.task, &step.nudge].map(english) {
            check_pieces(&text, &start);
            check_lead(&text, &start);
        }
        let is_right = |legal| right.iter().any(|branch| branch.moves[0] == legal);
        let can_go_wrong = !start.legal_moves().into_iter().all(is_right);
        assert!(!step.wrong.is_empty() || !can_go_wrong, "{}", english(&step.heading));
    }
}

/// "won 6 to 2" is the final score, and "36 points" what one move of the line scores.
fn check_figures(text: &str, start: &Game, end: &Game, learner: Seat) {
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

/// "The man on 14" and "your king on 6" stand there as the step begins.
fn check_pieces(text: &str, start: &Game) {
    let Some(position) = start.position().checkers() else { return };
    let words = Vec::from_iter(text.split([' ', ',', '.']));
    for phrase in words.windows(4) {
        if let [whose, piece @ ("man" | "king"), "on", number] = *phrase
            && let Ok(number) = number.parse()
        {
            let square = Square::numbered(position.rules(), number).unwrap();
            let owner = position.board().owner(square);
            assert!(owner.is_some(), "{text}");
            assert!(!whose.eq_ignore_ascii_case("your") || owner == start.turn(), "{text}");
            assert_eq!(position.board().is_king(square), piece == "king", "{text}");
        }
    }
}

/// "You lead by 9", "You are 3 behind" and "You are behind" are so as the step begins.
fn check_lead(text: &str, start: &Game) {
    let learner = start.turn().unwrap();
    let score = |seat: Seat| i64::from(start.scores()[seat.index()]);
    let lead = score(learner) - score(learner.opponent());
    let words = Vec::from_iter(text.split([' ', ',', '.']));
    for place in 0..words.len() {
        match words[place..] {
            ["You", "lead", "by", count, ..] => assert_eq!(count.parse(), Ok(lead), "{text}"),
            ["You", "are", count, "behind", ..] => assert_eq!(count.parse(), Ok(-lead), "{text}"),
            ["You", "are", "behind", ..] => assert!(lead < 0, "{text}"),
            _ => {}
        }
    }
}

#[test]
fn the_lesson_on_the_third_side_accepts_every_safe_line_and_no_other() {
    for step in &lesson_on(GameKind::Dots.into(), Idea::ThirdSide).unwrap().1.steps {
        let start = step.scene.game();
        let is_safe = |&line: &Move| {
            let next = start.position().after(line);
            next.legal_moves().into_iter().all(|it| next.after(it).scores() == next.scores())
        };
        let branches = step.right.iter().flat_map(|it| Branch::read(&start, it));
        let accepted = words(branches.map(|branch| branch.moves[0]));
        assert_eq!(accepted, words(start.legal_moves().into_iter().filter(is_safe)));
    }
}

#[test]
fn no_step_speaks_of_an_idea_before_its_lesson() {
    let terms = [
        ("control", Idea::DoubleDeal),
        ("double-deal", Idea::DoubleDeal),
        ("long chain", Idea::ChainCount),
        ("sacrifice", Idea::Sacrifice),
        ("double threat", Idea::DoubleThreat),
        ("multiplier", Idea::StartStreak),
        ("streak", Idea::StartStreak),
        ("shot", Idea::Shot),
        ("trap", Idea::Trap),
        ("trade", Idea::Trade),
        ("opposition", Idea::Opposition),
    ];
    for &kind in GameKind::ALL {
        for (term, idea) in terms {
            let Some((taught_in, _)) = lesson_on(kind.into(), idea) else { continue };
            for step in course(kind.into())[..taught_in].iter().flat_map(|lesson| &lesson.steps) {
                let answers = step.wrong.iter().map(|(_, answer)| answer);
                for text in answers.chain([&step.task, &step.nudge, &step.praise]).map(english) {
                    assert!(!text.to_lowercase().contains(term), "{term}: {text}");
                }
            }
        }
    }
}

#[test]
fn every_idea_has_one_lesson_and_every_lesson_an_id_of_its_own() {
    for &idea in Idea::ALL {
        assert_eq!(
            GameKind::ALL.iter().filter_map(|&kind| lesson_on(kind.into(), idea)).count(),
            1,
            "{idea:?}"
        );
    }
    for &kind in GameKind::ALL {
        let lessons = Vec::from_iter(Variant::all().filter(|it| it.kind == kind).flat_map(course));
        let ids = BTreeSet::from_iter(lessons.iter().map(|lesson| &lesson.id));
        assert!(ids.len() == lessons.len() && course(kind.into()).len() >= 8, "{kind:?}");
    }
}

#[test]
fn every_message_that_a_course_names_exists() {
    for (lesson, step) in steps() {
        let texts = [&lesson.title, &step.heading, &step.task, &step.nudge, &step.praise];
        for id in step.wrong.iter().map(|(_, answer)| answer).chain(texts) {
            // A message that is missing is shown as its id.
            assert_ne!(english(id), id.phrase().id());
        }
    }
}
