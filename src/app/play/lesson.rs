//! The short lessons, played on the real board. Their steps are in `assets/guides`.

use std::time::Duration;

use bevy::prelude::*;

use super::{Mode, MoveChosen, MoveRefused, MoveRequested, Revision, Session, Starting};
use crate::app::Phase;
use crate::app::boards::board;
use crate::app::boards::sketch::Sketch;
use crate::app::cast::Cast;
use crate::app::guide::{Step, guide};
use crate::app::pacing::Pacing;
use crate::record::{Colour, Controller, Player, Record};
use crate::rules::{GameKind, Seat};

pub fn plugin(app: &mut App) {
    app.init_resource::<Attempt>()
        .add_systems(Update, (teach.in_set(Phase::Seats), draw_answer.in_set(Phase::Mark)));
}

/// One step of a game's lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    kind: GameKind,
    pub number: usize,
    /// How many moves the step's scene had played.
    start: usize,
}

impl Lesson {
    pub fn step(self) -> &'static Step {
        &guide(self.kind).lesson[self.number]
    }

    /// The moves that may come next. There are none once the step is done.
    pub fn expected(self, session: &Session) -> Vec<&'static str> {
        let played = session.game().cursor().saturating_sub(self.start);
        self.step()
            .script
            .split_whitespace()
            .nth(played)
            .map_or_else(Vec::new, |moves| moves.split('|').collect())
    }
}

impl Session {
    /// The board set for a step of a lesson, or `None` after the last.
    pub fn lesson(kind: GameKind, number: usize) -> Option<Self> {
        let game = guide(kind).lesson.get(number)?.scene.game();
        let player = |(seat, &colour)| {
            let (name, kind) = if seat == game.position().mover() {
                ("You", Controller::Person)
            } else {
                ("Coach", Controller::Computer(1))
            };
            Player { name: name.into(), colour, kind }
        };
        let mut colours = kind.colours()[..2].to_vec();
        // The learner keeps one colour from step to step, where the rules allow it.
        if board(kind).starting(game.setup()) == Starting::FirstSeat {
            colours.rotate_left(game.position().mover().index());
        }
        let mut record =
            Record::new(game.setup().clone(), Seat::all(2).zip(&colours).map(player).collect())
                .ok()?;
        game.played().iter().try_for_each(|ply| record.play(&ply.notation, None).map(drop)).ok()?;
        let mut session = Self::new(record);
        session.mode = Mode::Lesson(Lesson { kind, number, start: game.cursor() });
        Some(session)
    }
}

/// How the learner is doing in one position.
#[derive(Resource, Default)]
struct Attempt {
    since: Option<(Revision, Duration)>,
    has_missed: bool,
}

fn teach(
    mut chosen: MessageReader<MoveChosen>,
    session: Res<Session>,
    time: Res<Time<Real>>,
    mut attempt: ResMut<Attempt>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequested>,
    mut refusals: MessageWriter<MoveRefused>,
) {
    let (tried, revision) = (chosen.read().last(), session.revision());
    let Mode::Lesson(lesson) = session.mode else { return };
    if attempt.since.is_none_or(|(seen, _)| seen != revision) {
        *attempt = Attempt { since: Some((revision, time.elapsed())), has_missed: false };
    }
    let expected = lesson.expected(&session);
    let mut request = |notation: &str| {
        _ = requests.write(MoveRequested { notation: notation.into(), revision, ballot: None })
    };
    match (session.seat_at_screen(), tried.map(|MoveChosen(text)| session.read_move(text))) {
        (Some(_), Some(Ok(notation))) if expected.contains(&&*notation) => request(&notation),
        (Some(_), Some(wrong)) => {
            attempt.has_missed = true;
            let reason = wrong.map_or_else(
                |error| error.to_string(),
                |_| "That is legal, but try the marked move.".into(),
            );
            refusals.write(MoveRefused(reason));
        }
        (None, _)
            if let Some((reply, (_, since))) = expected.first().zip(attempt.since)
                && pacing.has_come(since + Duration::from_millis(600), &time) =>
        {
            request(reply)
        }
        _ => {}
    }
}

fn draw_answer(
    session: Res<Session>,
    attempt: Res<Attempt>,
    cast: Res<Cast>,
    mut sketch: ResMut<Sketch>,
) {
    if let (Mode::Lesson(lesson), Some(seat)) = (session.mode, session.seat_at_screen())
        && let Some(answer) =
            lesson.expected(&session).first().filter(|_| attempt.has_missed || lesson.step().marked)
    {
        board(lesson.kind).suggest(
            session.game(),
            answer,
            session.flipped,
            cast[seat].colour,
            &mut sketch,
        );
    }
}
