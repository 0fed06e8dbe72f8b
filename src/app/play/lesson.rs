//! The short lessons, played on the real board. Their steps are in `assets/guides`.

use std::time::Duration;

use bevy::prelude::*;

use super::{Activity, BoardInput, CurrentGame, MoveChosen, MoveRefused, MoveRequested, Revision};
use crate::app::guide::{Step, guide};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;
use crate::record::{Controller, Player, Record};
use crate::rules::{Game, GameKind, Level, Move, Seat, Starting};

const COACHS_PAUSE: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, teach.in_set(Phase::Seats).run_if(in_state(Activity::Exercise)));
}

/// One step of a game's lesson. It exists during [`Activity::Exercise`].
#[derive(Resource)]
pub struct Lesson {
    kind: GameKind,
    pub number: usize,
    /// How many moves the step's scene had played.
    start: usize,
    /// When the position arose.
    since: Option<(Revision, Duration)>,
    has_missed: bool,
}

impl Lesson {
    pub(super) fn set_up(kind: GameKind, number: usize) -> Option<(Self, Record)> {
        let game = guide(kind).lesson.get(number)?.scene.game();
        let learner = game.position().mover();
        let player = |(seat, &colour)| {
            let (name, controller) = if seat == learner {
                ("You", Controller::Person)
            } else {
                ("Coach", Controller::Computer(Level::GENTLEST))
            };
            Player { name: name.into(), colour, controller }
        };
        let mut colours = kind.colours()[..2].to_vec();
        // The learner keeps one colour from step to step, where the rules allow it.
        if game.setup().starting() == Starting::FirstSeat {
            colours.rotate_left(learner.index());
        }
        let players = Seat::all(2).zip(&colours).map(player).collect();
        let mut record = Record::new(game.setup().clone(), players).ok()?;
        game.played().iter().try_for_each(|ply| record.play(ply.played, None)).ok()?;
        Some((Self { kind, number, start: game.cursor(), since: None, has_missed: false }, record))
    }

    pub fn step(&self) -> &'static Step {
        &guide(self.kind).lesson[self.number]
    }

    /// The moves that may come next. There are none once the step is done.
    pub fn expected(&self, game: &Game) -> Vec<Move> {
        let played = game.cursor().saturating_sub(self.start);
        let next = self.step().script.split_whitespace().nth(played).unwrap_or_default();
        next.split('|').filter_map(|text| game.read_move(text).ok()).collect()
    }

    /// The move to mark on the board, if the learner should see it.
    pub fn answer(&self, game: &Game) -> Option<Move> {
        self.expected(game).first().copied().filter(|_| self.has_missed || self.step().marked)
    }
}

fn teach(
    mut chosen: MessageReader<MoveChosen>,
    mut refusals: ParamSet<(MessageReader<MoveRefused>, MessageWriter<MoveRefused>)>,
    current: Res<CurrentGame>,
    input: Res<BoardInput>,
    time: Res<Time<Real>>,
    mut lesson: ResMut<Lesson>,
    mut pacing: ResMut<Pacing>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let (tried, revision) = (chosen.read().last(), current.revision());
    lesson.has_missed |= refusals.p0().read().count() > 0;
    lesson.since.take_if(|&mut (seen, _)| seen != revision);
    lesson.has_missed &= lesson.since.is_some();
    let (_, since) = *lesson.since.get_or_insert((revision, time.elapsed()));
    let expected = lesson.expected(current.record().game());
    let mut request = |wanted| _ = requests.write(MoveRequested { wanted, revision, ballot: None });
    match (input.seat(), tried) {
        (Some(_), Some(&MoveChosen(right))) if expected.contains(&right) => request(right),
        (Some(_), Some(_)) => {
            lesson.has_missed = true;
            refusals.p1().write(MoveRefused("That is legal, but try the marked move.".into()));
        }
        (None, _)
            if let Some(&reply) = expected.first()
                && pacing.has_come(since + COACHS_PAUSE, &time) =>
        {
            request(reply)
        }
        _ => {}
    }
}
