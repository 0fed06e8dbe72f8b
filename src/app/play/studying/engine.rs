//! The engine's best lines from the position on the study board, for as long as it stands there.

use bevy::prelude::*;

use super::{StudyOptions, Studying};
use crate::ai::{Answer, Job, Task, Variation};
use crate::app::play::Shown;
use crate::app::play::search::{Search, Searches};
use crate::rules::{Game, Move};

pub type EngineLine = Variation<Move>;

pub(super) fn analyse(
    game: Single<(&mut Studying, &Shown, &StudyOptions)>,
    mut searches: Searches,
) {
    let (mut studying, shown, options) = game.into_inner();
    let game = shown.game();
    let is_wanted = options.engine_is_on && Studying::can_analyse(game) && game.turn().is_some();
    let job = is_wanted.then(|| Job::new(game, Task::Analyse { lines: Studying::LINES }));
    if studying.search.as_ref().map(Search::job) != job.as_ref() {
        // The old search stops before the new one starts.
        *studying = Studying::default();
        studying.search = job.map(|job| searches.start(job));
    }
    if let Some(search) = &mut studying.search
        && let Some(Answer::Analysis(analysis)) = searches.poll(search)
    {
        studying.depth = analysis.depth;
        studying.lines = analysis.lines.into_iter().map(|line| read(line, game)).collect();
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
