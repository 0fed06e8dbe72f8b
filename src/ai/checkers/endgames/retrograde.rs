//! Retrograde analysis. While the men stand still only kings move, so each placing of the men is a
//! small game of its own. Its exits, the captures and the men's moves, lead to games already solved.

use super::limit::{count_goes_on, deciding_rule};
use super::material::{Material, Placings, rank};
use super::verdict::{Distance, EndgameResult};
use crate::rules::checkers::{Direction, DrawRule, Fen, Situation};

/// A position, as its moves show it.
#[derive(Clone, Copy)]
struct Node {
    quiet_moves: u8,
    /// The exit is the best of the position's other moves, or [`EndgameResult::LOST`] if it has none.
    exit: EndgameResult,
    /// Whether the mover is blocked, and the rules pass over them.
    is_skipped: bool,
}

impl Node {
    const DRAWN: Self = Self { quiet_moves: 0, exit: EndgameResult::Draw, is_skipped: false };
}

/// What one pass knows of a node.
#[derive(Clone, Copy)]
struct Label {
    /// This counts the quiet moves that are not yet known to lose.
    hopes: u8,
    /// The distance is the nearest found so far. It is certain once the pass has come that far.
    distance: u8,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    Won,
    Lost,
}

/// The positions that have the same men.
pub struct Subgame<'a> {
    pub placings: &'a Placings,
    pub men: [u64; 2],
}

impl Subgame<'_> {
    /// Fills a run of packed `verdicts`. `solved` knows where the exits lead, and `drawn` holds the
    /// offsets of positions that end the game when they stand. Returns `None` if it was stopped.
    pub fn solve(
        &self,
        solved: impl Fn(Fen) -> EndgameResult,
        drawn: &[usize],
        is_stopped: impl Fn() -> bool,
        verdicts: &mut [[u8; 2]],
    ) -> Option<()> {
        // Two men on one square leave a run without a position, and all its places stay draws.
        let mut positions =
            (0..verdicts.len()).filter_map(|it| self.placings.position(self.men, it));
        let Some(first) = positions.next() else { return Some(()) };
        let rule = deciding_rule(&first.board);

        let mut nodes = Vec::with_capacity(verdicts.len());
        for offset in 0..verdicts.len() {
            if offset % (1 << 14) == 0 && is_stopped() {
                return None;
            }
            let position = self.placings.position(self.men, offset);
            nodes.push(position.map_or(Node::DRAWN, |position| self.node(position, rule, &solved)));
        }
        for &offset in drawn {
            nodes[offset] = Node::DRAWN;
        }

        let progress = self.spread(&nodes, |it| it.to_progress, rule.limit() as u8, &is_stopped)?;
        // What is too far from progress is drawn, and no way to the end leads through it.
        for (node, _) in nodes.iter_mut().zip(&progress).filter(|(_, it)| it.state == State::Open) {
            *node = Node::DRAWN;
        }
        let end = self.spread(&nodes, |it| it.to_end, u8::MAX, &is_stopped)?;
        for ((verdict, progress), end) in verdicts.iter_mut().zip(progress).zip(end) {
            let distance = Distance { to_progress: progress.distance, to_end: end.distance };
            *verdict = EndgameResult::pack(match progress.state {
                State::Open => EndgameResult::Draw,
                State::Won => EndgameResult::Win(distance),
                State::Lost => EndgameResult::Loss(distance),
            });
        }
        Some(())
    }

    #[inline]
    fn node(
        &self,
        Fen { board, mover }: Fen,
        rule: DrawRule,
        solved: &impl Fn(Fen) -> EndgameResult,
    ) -> Node {
        let mut node = Node { exit: EndgameResult::LOST, ..Node::DRAWN };
        board.for_each_move(mover, &mut |legal| {
            if board.is_king(legal.from) && !legal.is_capture() {
                node.quiet_moves += 1;
            } else {
                let mut next = Fen { board, mover: mover.opponent() };
                next.board.apply(mover, legal.bare());
                let goes_on =
                    rule.situation != Situation::Quiet && count_goes_on(rule, &board, &next.board);
                let result = solved(next).reversed().before_move(goes_on);
                node.exit = node.exit.or(result.within(rule.limit()));
            }
        });
        let is_blocked = node.quiet_moves == 0 && node.exit == EndgameResult::LOST;
        if is_blocked && board.definition().skips_blocked {
            Node { is_skipped: true, ..Node::DRAWN }
        } else {
            node
        }
    }

    /// Labels the wins and losses, the nearest first by one `measure`, up to a `limit`.
    fn spread(
        &self,
        nodes: &[Node],
        measure: impl Fn(Distance) -> u8,
        limit: u8,
        is_stopped: impl Fn() -> bool,
    ) -> Option<Vec<Label>> {
        let open = |node: &Node| Label { hopes: node.quiet_moves, distance: 0, state: State::Open };
        let mut pass =
            Pass { labels: nodes.iter().map(open).collect(), waiting: Vec::new(), limit };
        for (offset, node) in nodes.iter().enumerate() {
            match node.exit {
                EndgameResult::Win(far) => pass.label(offset, State::Won, measure(far)),
                EndgameResult::Loss(far) if node.quiet_moves == 0 => {
                    pass.label(offset, State::Lost, measure(far))
                }
                _ => {}
            }
        }
        for distance in 0..=limit {
            if usize::from(distance) >= pass.waiting.len() {
                break;
            } else if is_stopped() {
                return None;
            }
            let further = distance.saturating_add(1);
            while let Some(offset) = pass.next_at(distance) {
                let is_lost = pass.labels[offset].state == State::Lost;
                // The same board with the other side to move is at the neighbouring offset.
                if nodes[offset ^ 1].is_skipped {
                    pass.label(
                        offset ^ 1,
                        if is_lost { State::Won } else { State::Lost },
                        distance,
                    );
                }
                self.for_each_earlier(offset, |earlier| {
                    let hopes = &mut pass.labels[earlier].hopes;
                    // An earlier position with no quiet move left had to capture, or is drawn.
                    if *hopes == 0 {
                    } else if is_lost {
                        pass.label(earlier, State::Won, further);
                    } else {
                        *hopes -= 1;
                        if *hopes == 0
                            && let EndgameResult::Loss(far) = nodes[earlier].exit
                        {
                            pass.label(earlier, State::Lost, further.max(measure(far)));
                        }
                    }
                });
            }
        }
        Some(pass.labels)
    }

    /// Visits the offsets of the positions from which a king's move leads here.
    #[inline]
    fn for_each_earlier(&self, offset: usize, mut visit: impl FnMut(usize)) {
        let Some(Fen { board, mover }) = self.placings.position(self.men, offset) else { return };
        let seat = mover.opponent().index();
        let kings = board.pieces[seat] & board.kings;
        let empty = board.empty();
        let stride = self.placings.stride(seat);
        let layout = board.layout();
        let without_kings = (offset ^ 1) - rank(layout, kings) * stride;
        let reach = if board.definition().kings_fly { layout.side.into() } else { 1 };
        for direction in Direction::ALL {
            for king in board.rules.squares(kings & layout.step(direction.reverse(), empty)) {
                for from in layout.slide(direction, king.mask(), empty).take(reach) {
                    visit(without_kings + rank(layout, kings ^ king.mask() ^ from) * stride);
                }
            }
        }
    }
}

struct Pass {
    labels: Vec<Label>,
    /// For each distance, these are the offsets of nodes whose predecessors have yet to hear of
    /// them.
    waiting: Vec<Vec<u32>>,
    limit: u8,
}

impl Pass {
    /// Labels a node, unless it has a label that is as near. A win may be found again, nearer.
    #[inline]
    fn label(&mut self, offset: usize, state: State, distance: u8) {
        let label = &mut self.labels[offset];
        if distance <= self.limit && (label.state == State::Open || distance < label.distance) {
            label.state = state;
            label.distance = distance;
            if self.waiting.len() <= distance.into() {
                self.waiting.resize_with(usize::from(distance) + 1, Vec::new);
            }
            self.waiting[usize::from(distance)].push(offset as u32);
        }
    }

    #[inline]
    fn next_at(&mut self, distance: u8) -> Option<usize> {
        let waiting = &mut self.waiting[usize::from(distance)];
        let mut offsets = std::iter::from_fn(|| waiting.pop()).map(|offset| offset as usize);
        offsets.find(|&offset| self.labels[offset].distance == distance)
    }
}

/// Works out the packed results of a material. `solved` knows the materials that it can become.
pub fn build(material: Material, solved: impl Fn(Fen) -> EndgameResult) -> Vec<[u8; 2]> {
    let placings = material.placings();
    let mut verdicts = vec![[0; 2]; material.places()];
    for (number, &men) in placings.men.iter().enumerate().rev() {
        let end = (number + 1) * placings.run();
        let (unsolved, later) = verdicts.split_at_mut(end);
        let solved = |position: Fen| match Material::of(position) {
            (next, position) if next == material => {
                EndgameResult::unpack(later[material.place(position) - end])
            }
            _ => solved(position),
        };
        let run = &mut unsolved[number * placings.run()..];
        Subgame { placings: &placings, men }.solve(solved, &[], || false, run);
    }
    verdicts
}
