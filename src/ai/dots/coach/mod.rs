//! Reads a line of play in terms of gifts, deals and control.

mod fault;
mod merit;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::offer::{BoxOffer, Harvest, boxes, captures};
use super::proof::NODES_PER_MS;
use crate::ai::Engine;
use crate::ai::coach::{Advice, Coach, Continuation, Figure, Scale, Story};
use crate::rules::dots::{Chain, Line, Position};
use crate::rules::{Point, Rules, Seat};

/// A proven line is followed for no more moves than this, even on the largest board.
const LONGEST_PLAY: usize = 60;

type Play = Continuation<Line>;

impl Coach for Position {
    const SCALE: Scale = Scale { unit: "box", decided: f32::INFINITY };
    const NODES_PER_MS: u64 = NODES_PER_MS;
    // Only a proof can find fault with a safe line, so the look is long enough for many proofs.
    const LOOK_TIME: Duration = Duration::from_millis(200);

    fn needs_more(&self, play: &Play) -> bool {
        let awaits_control = play.proven.is_some() && Control::in_play(self, play).is_none();
        play.moves.len() < LONGEST_PLAY && (awaits_control || turn_ends(self, play).count() < 2)
    }

    /// With ten boxes or fewer, it is a mistake to let a single one change sides.
    fn mistake_size(&self) -> f32 {
        (boxes(self).count() as f32 / 5.0).clamp(2.0, Self::MISTAKE)
    }

    /// Playouts tell safe lines apart too poorly to call one a mistake.
    fn trusts_estimate(&self, played: Line) -> bool {
        MoveKind::of(self, played) != MoveKind::Safe
    }

    fn merit(&self, good: &Play) -> Advice {
        merit::merit(self, good)
    }

    fn fault_in(&self, played: &Play, better: &Play) -> Option<Story> {
        fault::fault(self, played, better)
    }
}

/// Gives the number of moves made so far, each time that the turn passes.
fn turn_ends(start: &Position, play: &Play) -> impl Iterator<Item = usize> {
    let passes = |(before, line): (Position, Line)| before.after(line).mover() != before.mover();
    (1..).zip(play.steps(start).map(passes)).filter_map(|(count, ends)| ends.then_some(count))
}

/// Returns the moves of the mover's turn, and of the next player's.
fn with_reply<'a>(start: &Position, play: &'a Play) -> &'a [Line] {
    play.up_to(turn_ends(start, play).nth(1).unwrap_or(usize::MAX))
}

/// Returns a move, and then the next player's captures of all that it gives away.
fn with_captures(start: &Position, first: Line) -> Vec<Line> {
    let mut moves = vec![first];
    let mut position = start.after(first);
    loop {
        let Some(capture) = captures(&position).next() else { return moves };
        moves.push(capture);
        position.play(capture);
    }
}

/// What one move does.
#[derive(Clone, Debug, PartialEq)]
enum MoveKind {
    Takes,
    /// The move declines the last two boxes of a chain or four of a loop, and the opponent must
    /// move on.
    Deals(Gift),
    /// Boxes were on offer before the move, and still are.
    Leaves(Gift),
    Safe,
    Gives(Gift),
}

/// What the next player can take.
#[derive(Clone, Debug, PartialEq)]
struct Gift {
    offer: BoxOffer,
    boxes: Vec<Point>,
}

impl Gift {
    fn on(position: &Position) -> Self {
        let Harvest { offer, rest, .. } = Harvest::of(position);
        let is_taken = |&at: &Point| position.open_sides(at) > 0 && rest.open_sides(at) == 0;
        Self { offer, boxes: boxes(position).filter(is_taken).collect() }
    }

    fn size(&self) -> usize {
        self.boxes.len()
    }

    fn figure(&self) -> [Figure; 1] {
        [Figure::Area(self.boxes.clone())]
    }
}

impl MoveKind {
    fn of(position: &Position, line: Line) -> Self {
        let after = position.after(line);
        let before = Harvest::of(position);
        let gift = Gift::on(&after);
        let is_deal = || {
            position.options().players == 2
                && !before.rest.is_open(line)
                && !gift.offer.is_loony()
                && before.rest.outcome().is_none()
        };
        match gift.offer.coins {
            _ if after.mover() == position.mover() => Self::Takes,
            0 => Self::Safe,
            _ if before.offer.coins == 0 => Self::Gives(gift),
            _ if is_deal() => Self::Deals(gift),
            _ => Self::Leaves(gift),
        }
    }
}

/// The first time in a line that a long chain or a loop is opened.
struct Control {
    opener: Seat,
    /// This counts the moves up to and including the one that opens it.
    moves: usize,
    /// These long chains and loops stood at that time.
    chains: Vec<Chain>,
    /// The opener gives these boxes away.
    gift: Gift,
}

impl Control {
    fn in_play(start: &Position, play: &Play) -> Option<Self> {
        (1..).zip(play.steps(start)).find_map(|(moves, (before, line))| {
            let MoveKind::Gives(gift) = MoveKind::of(&before, line) else { return None };
            let mut chains = before.chains();
            chains.retain(|chain| chain.boxes.len() >= 3);
            let is_opened = |chain: &Chain| gift.boxes.contains(&chain.boxes[0]);
            let is_long = chains.iter().any(is_opened);
            is_long.then(|| Self { opener: before.mover(), moves, chains, gift })
        })
    }

    /// Counts the boxes that a player must hand back to keep control through all the chains.
    fn price(&self) -> usize {
        self.chains.iter().map(|chain| if chain.is_loop { 4 } else { 2 }).sum()
    }

    fn figures(&self) -> impl Iterator<Item = Figure> {
        self.chains.iter().map(|chain| Figure::Later(chain.boxes.clone()))
    }
}
