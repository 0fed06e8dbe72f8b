//! The engine's best lines from the position on the study board, for as long as it stands there.

use bevy::prelude::*;

use crate::ai::{Answer, Job, Task, Variation};
use crate::app::play::search::{Search, Searches};
use crate::app::play::{Activity, Shown};
use crate::app::schedule::{Phase, Screen};
use crate::rules::{Game, Move};

pub fn plugin(app: &mut App) {
    app.init_resource::<StudyEngine>()
        .add_systems(Update, analyse.in_set(Phase::Effects))
        .add_systems(OnExit(Screen::Game), |mut engine: ResMut<StudyEngine>| *engine = default());
}

pub type EngineLine = Variation<Move>;

#[derive(Resource, Default)]
pub struct StudyEngine {
    pub is_on: bool,
    /// Best first.
    pub lines: Vec<EngineLine>,
    pub depth: u16,
    search: Option<Search>,
}

impl StudyEngine {
    pub const LINES: usize = 3;

    pub fn can_analyse(game: &Game) -> bool {
        game.seats() == 2
    }
}

fn analyse(
    shown: Res<Shown>,
    activity: Res<State<Activity>>,
    mut engine: ResMut<StudyEngine>,
    mut searches: Searches,
) {
    let game = shown.game();
    let is_wanted =
        engine.is_on && **activity == Activity::Studying && StudyEngine::can_analyse(game);
    let task = Task::Analyse { lines: StudyEngine::LINES };
    let job = (is_wanted && game.turn().is_some()).then(|| Job::new(game, task));
    if engine.search.as_ref().map(Search::job) != job.as_ref() {
        // The old search stops before the new one starts.
        *engine = StudyEngine { is_on: engine.is_on, ..default() };
        engine.search = job.map(|job| searches.start(job));
    }
    if let Some(Answer::Analysis(analysis)) =
        engine.search.as_mut().and_then(|it| searches.poll(it))
    {
        engine.depth = analysis.depth;
        engine.lines = analysis.lines.into_iter().map(|line| read(line, game)).collect();
    }
}

fn read(Variation { moves, value, exact, ends_in }: Variation<String>, game: &Game) -> EngineLine {
    Variation {
        moves: game.position().read_line(moves.iter().map(String::as_str)),
        value,
        exact,
        ends_in,
    }
}
