//! The study board: moves for either side, notes on them, and a way back from every change.

mod engine;

use bevy::prelude::*;

pub use engine::{EngineLine, StudyEngine};

use super::{Activity, CurrentGame, MoveChosen, MoveRefused, OpenGame, Revision, Shown};
use crate::app::pacing::Pacing;
use crate::app::schedule::Phase;
use crate::record::{Mark, NodeId, Record};
use crate::rules::{Game, Move};

/// How many changes can be undone.
const MEMORY: usize = 200;

pub fn plugin(app: &mut App) {
    app.add_message::<StudyAction>()
        .init_resource::<Study>()
        .add_plugins(engine::plugin)
        .add_systems(Update, act.in_set(Phase::Seats));
}

/// Each is about the position on the board.
#[derive(Message, Clone, Debug)]
pub enum StudyAction {
    /// Shows the position after so many moves of the line that is on the board.
    Show(usize),
    /// Shows the position that these moves lead to from the start.
    GoTo(Vec<Move>),
    /// Shows the move so many places down among those that could have been the last.
    Sidestep(isize),
    /// Adds a line, and shows its first move.
    Play(Vec<Move>),
    Comment(String),
    Mark(Option<Mark>),
    Promote,
    Delete,
    Describe(Description),
    /// Studies a position from the editor.
    SetUp(Box<Game>),
    Undo,
    Redo,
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
        record.players.iter_mut().zip(self.players).for_each(|(player, name)| player.name = name);
        record.tags = self.tags;
    }
}

#[derive(Resource, Default)]
pub struct Study {
    undone: Vec<Snapshot>,
    done: Vec<Snapshot>,
    /// The node whose comment is being typed. All of its letters are one change.
    typing_at: Option<NodeId>,
    /// The record as this board left it. After any other change the snapshots no longer fit.
    revision: Option<Revision>,
}

struct Snapshot {
    record: Record,
    moves: Vec<Move>,
    /// If not, it leaves the name alone, since that can also be changed outside the study.
    is_renamed: bool,
}

impl Study {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Gives the line to show next. An error is a sentence.
    fn obey(
        &mut self,
        action: StudyAction,
        current: &mut CurrentGame,
        line: &Game,
    ) -> Result<Game, String> {
        let (mut path, tree) = (Vec::from_iter(line.moves()), current.record().tree());
        let node = tree.find(line.moves());
        let is_typing = matches!(action, StudyAction::Comment(_));
        let goes_on_typing = std::mem::replace(&mut self.typing_at, is_typing.then_some(node))
            == Some(node)
            && is_typing;
        match action {
            // Going on keeps to the line on the board, and going back returns to the tree's own.
            StudyAction::Show(moves) if moves >= line.cursor() => {
                return Ok(seeking(line.clone(), moves));
            }
            StudyAction::Show(moves) => path.truncate(moves),
            StudyAction::GoTo(moves) => path = moves,
            StudyAction::Sidestep(places) if let Some(last) = path.pop() => {
                let rivals =
                    Vec::from_iter(tree.edges(tree.find(path.clone())).map(|it| it.played));
                let now = rivals.iter().position(|&rival| rival == last).unwrap_or_default();
                path.push(rivals.get(now.wrapping_add_signed(places)).copied().unwrap_or(last));
            }
            StudyAction::Sidestep(_) => {}
            StudyAction::Undo => swap_in(&mut self.done, &mut self.undone, current, &mut path),
            StudyAction::Redo => swap_in(&mut self.undone, &mut self.done, current, &mut path),
            change => {
                let mut record = current.record().clone();
                let shown = edit(change, &mut record, line)?;
                if record != *current.record() {
                    let before = Snapshot::replace(current, record, path);
                    self.done.extend((!goes_on_typing).then_some(before));
                    self.done.drain(..self.done.len().saturating_sub(MEMORY));
                    self.undone.clear();
                }
                return Ok(shown);
            }
        }
        Ok(current.record().game_along(path))
    }
}

impl Snapshot {
    /// Puts `record` on the board, and gives what stood there after these `moves`.
    fn replace(current: &mut CurrentGame, record: Record, moves: Vec<Move>) -> Self {
        let is_renamed = record.name() != current.record().name();
        Self { record: std::mem::replace(current.change_in_study(), record), moves, is_renamed }
    }
}

/// Brings back the last snapshot of one pile, and puts the present state on the other.
fn swap_in(
    from: &mut Vec<Snapshot>,
    to: &mut Vec<Snapshot>,
    current: &mut CurrentGame,
    path: &mut Vec<Move>,
) {
    let Some(Snapshot { mut record, moves, is_renamed }) = from.pop() else { return };
    if !is_renamed {
        record.take_name_of(current.record());
    }
    to.push(Snapshot::replace(current, record, std::mem::replace(path, moves)));
}

fn seeking(mut game: Game, moves: usize) -> Game {
    game.seek(moves);
    game
}

/// Gives the line to show afterwards.
fn edit(change: StudyAction, record: &mut Record, line: &Game) -> Result<Game, String> {
    let node = record.tree().find(line.moves());
    let note = record.tree()[node].clone();
    match change {
        StudyAction::Play(moves) => {
            let mut trial = line.clone();
            let legal = Vec::from_iter(moves.into_iter().take_while(|&it| trial.play(it).is_ok()));
            record.add_line(node, &legal).map_err(|error| error.to_string())?;
            return Ok(seeking(
                record.game_along(trial.moves()),
                line.cursor() + legal.len().min(1),
            ));
        }
        StudyAction::Comment(comment) => record.annotate(node, comment, note.mark),
        StudyAction::Mark(mark) => record.annotate(node, note.comment, mark),
        StudyAction::Promote if record.can_promote(node) => record.promote(node),
        StudyAction::Delete if record.can_delete(node) => record.delete(node),
        StudyAction::Promote | StudyAction::Delete if record.is_fixed(node) => {
            return Err("The game stays as it was played.".into());
        }
        StudyAction::Describe(description) => description.give_to(record),
        StudyAction::SetUp(game) => record.move_study_to(*game),
        _ => {}
    }
    Ok(record.game_along(line.moves()))
}

fn act(
    mut actions: ResMut<Messages<StudyAction>>,
    mut chosen: MessageReader<MoveChosen>,
    activity: Res<State<Activity>>,
    mut study: ResMut<Study>,
    mut current: ResMut<CurrentGame>,
    mut shown: ResMut<Shown>,
    mut openings: MessageWriter<OpenGame>,
    mut refusals: MessageWriter<MoveRefused>,
    mut pacing: ResMut<Pacing>,
) {
    let moves = chosen.read().map(|&MoveChosen(legal)| StudyAction::Play(vec![legal]));
    let actions = Vec::from_iter(actions.drain().chain(moves));
    if !activity.is_study() {
        return;
    }
    if study.revision != Some(current.revision()) {
        *study = default();
    }
    for action in actions {
        pacing.keep_drawing();
        if let StudyAction::SetUp(game) = &action
            && !current.record().is_empty_study()
        {
            openings.write_batch(Record::new_study(game.setup().clone()).map(OpenGame::new));
            break;
        }
        match study.obey(action, &mut current, shown.game()) {
            Ok(line) => shown.show(line, &current),
            Err(why) => _ = refusals.write(MoveRefused(why.into())),
        }
    }
    study.revision = Some(current.revision());
}
