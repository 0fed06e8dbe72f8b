//! Any game with its history: a set-up, a line of moves, and a cursor on that line.

use super::{
    Effects, GameKind, Move, MoveError, Outcome, Position, Refusal, Seat, Setup, SetupError,
};

/// One move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub seat: Seat,
    pub played: Move,
    pub effects: Effects,
    /// The position that the move left.
    pub after: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    start: Position,
    line: Vec<Ply>,
    /// How many moves of the line stand on the board. The rest can be redone.
    cursor: usize,
}

impl Game {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self { start: setup.start()?, setup, line: Vec::new(), cursor: 0 })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn kind(&self) -> GameKind {
        self.setup.kind()
    }

    /// Whether moves are numbered in pairs, as they are where two players take one move each.
    pub fn has_paired_moves(&self) -> bool {
        self.seats() == 2 && !self.kind().has_long_turns()
    }

    /// The number that players know the move with this index by. It may be the move still to come.
    pub fn move_number(&self, index: usize) -> usize {
        if !self.has_paired_moves() {
            return index + 1;
        }
        let is_first = |moves| self.position_at(moves).mover() == self.start.first_seat();
        let begins_pair = |&moves: &usize| !is_first(moves - 1) && is_first(moves);
        1 + (1..=index).filter(begins_pair).count()
    }

    pub fn seats(&self) -> usize {
        self.start.scores().len()
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Every move, undone ones included.
    pub fn line(&self) -> &[Ply] {
        &self.line
    }

    /// The moves up to the cursor.
    pub fn played(&self) -> &[Ply] {
        &self.line[..self.cursor]
    }

    /// The moves of [`Game::played`], without their seats and effects.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.played().iter().map(|ply| ply.played)
    }

    pub fn has_moved(&self, seat: Seat) -> bool {
        self.played().iter().any(|ply| ply.seat == seat)
    }

    /// How many turns a seat has finished, up to the cursor.
    pub fn turns_of(&self, seat: Seat) -> usize {
        self.played().iter().filter(|ply| ply.seat == seat && self.ends_turn(ply)).count()
    }

    pub fn ends_turn(&self, ply: &Ply) -> bool {
        !self.kind().has_long_turns() || ply.after.mover() != ply.seat
    }

    pub fn position(&self) -> &Position {
        self.position_at(self.cursor)
    }

    /// The position after the line's first `moves` moves.
    pub fn position_at(&self, moves: usize) -> &Position {
        self.line[..moves].last().map_or(&self.start, |ply| &ply.after)
    }

    pub fn scores(&self) -> &[u32] {
        self.position().scores()
    }

    /// How the game stands at the cursor. A draw by history stands only at the end of the line:
    /// where later moves exist, the players went on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.cursor == self.line.len() {
            self.final_outcome()
        } else {
            self.position().outcome()
        }
    }

    /// How the game stands at the end of the line.
    pub fn final_outcome(&self) -> Option<Outcome> {
        let last = self.position_at(self.line.len());
        let earlier = (0..self.line.len()).rev().map(|moves| self.position_at(moves));
        last.outcome().or_else(|| last.draw_by_history(earlier).map(Outcome::draw))
    }

    /// The seat to move, or `None` once the game has ended.
    pub fn turn(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.position().mover())
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        self.turn().map_or_else(Vec::new, |_| self.position().legal_moves())
    }

    /// The legal move that `text` means at the cursor.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        self.position().read_move(text, self.outcome().is_some())
    }

    /// Plays a move at the cursor, in place of any undone moves. A refusal changes nothing.
    pub fn play(&mut self, wanted: Move) -> Result<&Ply, Refusal> {
        if self.turn().is_none() {
            return Err(Refusal::GameOver);
        }
        if !self.position().legal_moves().contains(&wanted) {
            return Err(Refusal::OtherPosition);
        }
        Ok(self.push(wanted))
    }

    /// Plays a move that is given in notation, as [`Game::play`] does.
    pub fn play_text(&mut self, text: &str) -> Result<&Ply, MoveError> {
        Ok(self.push(self.read_move(text)?))
    }

    /// Plays a move of a recorded game, whose players may have gone on after an automatic draw.
    pub fn play_past_draw(&mut self, text: &str) -> Result<&Ply, MoveError> {
        Ok(self.push(self.position().read_move(text, false)?))
    }

    /// Plays a move that is known to be legal at the cursor, whatever draws have gone before.
    pub fn push(&mut self, played: Move) -> &Ply {
        let mut after = *self.position();
        let seat = after.mover();
        let effects = after.play(played);
        self.forget_undone();
        self.line.push(Ply { seat, played, effects, after });
        self.cursor += 1;
        &self.line[self.cursor - 1]
    }

    /// Moves the cursor, no further than the end of the line.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.line.len());
    }

    pub fn forget_undone(&mut self) {
        self.line.truncate(self.cursor);
    }
}
