//! The mode of the study board. It shows any line of the record, and takes moves for either side.
//! A game in progress waits meanwhile.

mod engine;
mod history;

use bevy::prelude::*;

pub use engine::EngineLine;
pub use history::StudyHistory;

use super::messages::discard;
use super::search::Search;
use super::{CurrentGame, MoveChosen, MoveRefused, OpenGame, Shown};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;
use crate::i18n::{Phrase, tr};
use crate::record::{Mark, Record};
use crate::rules::{Game, Move};

pub fn plugin(app: &mut App) {
    app.add_message::<StudyAction>()
        .add_systems(Update, (act, discard::<StudyAction>).chain().in_set(Phase::Seats))
        .add_systems(Update, engine::analyse.in_set(Phase::Effects));
}

/// It holds the engine's analysis of the position on the board.
#[derive(Component, Default)]
pub struct Studying {
    /// The best line is first.
    pub lines: Vec<EngineLine>,
    pub depth: u16,
    search: Option<Search>,
}

impl Studying {
    pub const LINES: usize = 3;

    pub fn can_analyse(game: &Game) -> bool {
        game.seats() == 2
    }
}

/// What the player has switched on at the study board. Each game that is opened takes these over
/// from the game that it replaces.
#[derive(Component, Clone, Copy, Default)]
pub struct StudyOptions {
    pub engine_is_on: bool,
    /// The panel lists the saved games that reach the position, in place of the moves.
    pub lists_precedents: bool,
}

/// Each action is about the position on the board.
#[derive(Message, Clone, Debug)]
pub enum StudyAction {
    /// Shows the position after so many moves of the line that is on the board.
    Show(usize),
    /// Shows the position so many moves on from the present one, or back from it.
    Step(isize),
    /// Shows the position that these moves lead to from the start.
    GoTo(Vec<Move>),
    /// Shows the move so many places down among those that could have been the last.
    Sidestep(isize),
    Undo,
    Redo,
    /// Adds a line, and shows its first move.
    Play(Vec<Move>),
    Comment(String),
    Mark(Option<Mark>),
    Promote,
    Delete,
    Describe(Description),
    /// Studies a position from the editor.
    SetUp(Box<Game>),
}

/// All of a game that PDN has in tags, and that can be changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub name: String,
    pub players: Vec<String>,
    pub tags: Vec<(String, String)>,
}

impl Description {
    pub fn of(record: &Record) -> Self {
        let players = record.players.iter().map(|player| player.name.clone()).collect();
        Self { name: record.name().unwrap_or_default().into(), players, tags: record.tags.clone() }
    }

    fn give_to(self, record: &mut Record) {
        if record.name().unwrap_or_default() != self.name {
            record.rename(Some(self.name).filter(|name| !name.is_empty()));
        }
        for (player, name) in record.players.iter_mut().zip(self.players) {
            player.name = name;
        }
        record.tags = self.tags;
    }
}

pub(super) fn act(
    mut actions: MessageReader<StudyAction>,
    mut chosen: MessageReader<MoveChosen>,
    game: Single<(&mut CurrentGame, &mut Shown, &mut StudyHistory), With<Studying>>,
    mut openings: MessageWriter<OpenGame>,
    mut refusals: MessageWriter<MoveRefused>,
    mut pacing: ResMut<Pacing>,
) {
    let (mut current, mut shown, mut history) = game.into_inner();
    if history.revision != Some(current.revision()) {
        *history = StudyHistory::default();
    }
    let moves = chosen.read().map(|&MoveChosen(legal)| StudyAction::Play(vec![legal]));
    for action in actions.read().cloned().chain(moves) {
        pacing.keep_drawing();
        // A new position must not replace a study that has something in it.
        if let StudyAction::SetUp(game) = &action
            && !current.record().is_empty_study()
        {
            openings.write_batch(Record::new_study(game.setup().clone()).map(OpenGame::new));
            break;
        }
        match carry_out(action, shown.game(), &mut current, &mut history) {
            Ok(line) => shown.show(line, &current),
            Err(reason) => {
                refusals.write(MoveRefused(reason));
            }
        }
    }
    history.revision = Some(current.revision());
}

/// Gives the line to show next.
fn carry_out(
    action: StudyAction,
    line: &Game,
    current: &mut CurrentGame,
    history: &mut StudyHistory,
) -> Result<Game, Phrase> {
    let path = Vec::from_iter(line.moves());
    let node = current.record().tree().find(line.moves());
    let is_typing = matches!(action, StudyAction::Comment(_));
    let goes_on_typing = is_typing && history.typing_at == Some(node);
    history.typing_at = is_typing.then_some(node);

    let path = match action {
        StudyAction::Show(moves) => return Ok(line_at(moves, line, current.record())),
        StudyAction::Step(steps) => {
            let moves = line.cursor().saturating_add_signed(steps);
            return Ok(line_at(moves, line, current.record()));
        }
        StudyAction::GoTo(moves) => moves,
        StudyAction::Sidestep(places) => sidestep(path, places, current.record()),
        StudyAction::Undo => history.undo(current, path),
        StudyAction::Redo => history.redo(current, path),
        change => {
            let mut record = current.record().clone();
            let next_line = edit(change, &mut record, line)?;
            if record != *current.record() {
                history.change(current, record, path, goes_on_typing);
            }
            return Ok(next_line);
        }
    };
    Ok(current.record().game_along(path))
}

/// Going on keeps to the line on the board, and going back returns to the tree's own.
fn line_at(moves: usize, line: &Game, record: &Record) -> Game {
    if moves < line.cursor() {
        return record.game_along(line.moves().take(moves));
    }
    let mut line = line.clone();
    line.seek(moves);
    line
}

/// Swaps the path's last move for the alternative so many places down, if there is one.
fn sidestep(mut path: Vec<Move>, places: isize, record: &Record) -> Vec<Move> {
    let Some(last) = path.pop() else { return path };
    let tree = record.tree();
    let rivals = Vec::from_iter(tree.edges(tree.find(path.clone())).map(|edge| edge.played));
    let place = rivals.iter().position(|&rival| rival == last).unwrap_or_default();
    path.push(rivals.get(place.wrapping_add_signed(places)).copied().unwrap_or(last));
    path
}

/// Changes the record, and gives the line to show afterwards.
fn edit(change: StudyAction, record: &mut Record, line: &Game) -> Result<Game, Phrase> {
    let node = record.tree().find(line.moves());
    let note = record.tree()[node].clone();
    match change {
        StudyAction::Play(moves) => {
            let mut trial = line.clone();
            let legal = Vec::from_iter(moves.into_iter().take_while(|&it| trial.play(it).is_ok()));
            record.add_line(node, &legal)?;
            let mut added = record.game_along(trial.moves());
            added.seek(line.cursor() + legal.len().min(1));
            return Ok(added);
        }
        StudyAction::Comment(comment) => record.annotate(node, comment, note.mark),
        StudyAction::Mark(mark) => record.annotate(node, note.comment, mark),
        StudyAction::Promote if record.can_promote(node) => record.promote(node),
        StudyAction::Delete if record.can_delete(node) => record.delete(node),
        StudyAction::Promote | StudyAction::Delete if record.is_fixed(node) => {
            return Err(tr!("play-stays-as-played"));
        }
        StudyAction::Describe(description) => description.give_to(record),
        StudyAction::SetUp(game) => record.move_study_to(*game),
        _ => {}
    }
    Ok(record.game_along(line.moves()))
}
