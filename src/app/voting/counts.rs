//! The votes for each choice, as the screen shows them.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;

use super::choices::{badge_place, label, moves};
use super::poll::Poll;
use crate::app::boards::board;
use crate::app::boards::sketch::Sketch;
use crate::app::pacing::Pacing;
use crate::app::play::{CurrentGame, Flipped, Shown};
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::app::theme::letters_on;
use crate::record::Ballot;

/// The draw of lots comes to rest this long before its move is played.
const LOTS_SHOWN: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    app.init_resource::<VoteCounts>()
        .add_systems(Update, (count.in_set(Phase::Effects), draw.in_set(Phase::Mark)));
}

pub struct Row {
    pub key: String,
    pub label: String,
    pub votes: u32,
}

/// The open ballot, or the one just decided, or the one that chose the last move.
#[derive(Resource, Default)]
pub struct VoteCounts {
    /// Most votes first. Empty while they are hidden.
    pub rows: Vec<Row>,
    /// The choice that won, or that the lots are passing over.
    pub marked: Option<String>,
    /// How a closed ballot ended.
    pub summary: Option<String>,
}

impl VoteCounts {
    fn of(votes: impl Iterator<Item = (impl ToString, u32)>) -> Self {
        let row = |(key, votes): (String, u32)| Row { label: label(&key), key, votes };
        let mut rows: Vec<_> = votes
            .filter(|(_, votes)| *votes > 0)
            .map(|(key, votes)| row((key.to_string(), votes)))
            .collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.votes));
        Self { rows, ..default() }
    }

    fn closed(ballot: &Ballot) -> Self {
        let mut heads = BTreeMap::<&str, u32>::new();
        ballot.votes.iter().for_each(|vote| *heads.entry(&vote.choice).or_default() += 1);
        let mut counts = Self::of(heads.into_iter());
        let (chosen, is_weighted) =
            (label(&ballot.chosen), ballot.votes.iter().any(|vote| vote.weight != 1.0));
        counts.rows.sort_by_key(|row| row.key != ballot.chosen);
        counts.marked = Some(ballot.chosen.clone());
        let round = if ballot.run_off.is_some() { "run-off" } else { "vote" };
        counts.summary = Some(match ballot.tied.len() {
            0 if is_weighted => format!("{chosen} won the {round} by earned weight"),
            0 => format!("{chosen} won the {round}"),
            tied => format!("{tied} tied, and the lot fell on {chosen}"),
        });
        counts
    }
}

fn count(
    poll: Res<Poll>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    time: Res<Time<Real>>,
    mut counts: ResMut<VoteCounts>,
    mut pacing: ResMut<Pacing>,
) {
    let last = current.record().note(shown.game().cursor()).ballot.as_deref();
    *counts = match (&poll.open, poll.decided.as_ref().or(last)) {
        (Some(open), _) if open.is_hidden() => default(),
        (Some(open), _) => VoteCounts::of(
            open.choices().iter().map(|choice| &choice.key).zip(open.counts().iter().copied()),
        ),
        (None, Some(closed)) => VoteCounts::closed(closed),
        (None, None) => default(),
    };
    let spinning = poll.due.saturating_sub(time.elapsed() + LOTS_SHOWN);
    if let Some(tied) = poll
        .decided
        .as_ref()
        .map(|it| &it.tied)
        .filter(|tied| !tied.is_empty() && !spinning.is_zero())
    {
        // The mark passes from one to the next, and slows. The order must not give the winner away.
        counts.rows.sort_by(|one, other| {
            other.votes.cmp(&one.votes).then_with(|| one.key.cmp(&other.key))
        });
        counts.marked =
            Some(tied[(spinning.as_secs_f32().powf(1.6) * 6.0) as usize % tied.len()].clone());
        counts.summary = Some("A tie: drawing lots…".into());
        pacing.keep_drawing();
    }
}

fn draw(
    poll: Res<Poll>,
    counts: Res<VoteCounts>,
    current: Res<CurrentGame>,
    shown: Res<Shown>,
    flipped: Res<Flipped>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<Sketch>,
) {
    if (poll.open.is_none() && poll.decided.is_none()) || !shown.is_live(&current) {
        return;
    }
    if let Some(run_off) = poll.open.as_ref().and_then(|open| open.run_off.as_ref()) {
        return run_off.draw(shown.game(), flipped.0, &styles, &mut sketch);
    }
    let (game, board) = (shown.game(), board(shown.game().kind()));
    let (colour, unit) =
        (styles[game.position().mover()].colour, board.size(game.setup()).max_element() / 100.0);
    let most = counts.rows.iter().map(|row| row.votes).max().unwrap_or(1) as f32;
    // Choices that end the same way share a badge.
    let mut badges: Vec<(Vec2, u32, bool)> = Vec::new();
    for row in counts.rows.iter().rev() {
        let is_marked = counts.marked.as_ref() == Some(&row.key);
        let strength = if is_marked { 1.0 } else { 0.3 + 0.5 * row.votes as f32 / most };
        let moves = moves(game.position(), &row.key);
        for &it in &moves {
            board.suggest(
                game.setup(),
                it,
                flipped.0,
                colour.gamma_multiply(strength),
                &mut sketch,
            );
        }
        let Some(at) = badge_place(game, &moves, flipped.0) else { continue };
        match badges.iter_mut().find(|badge| badge.0 == at) {
            Some(badge) => *badge = (at, badge.1 + row.votes, badge.2 || is_marked),
            None => badges.push((at, row.votes, is_marked)),
        }
    }
    for (at, votes, is_marked) in badges {
        let radius = unit * (2.0 + 1.1 * (votes as f32 / most).min(1.0));
        if is_marked {
            sketch.ring(at, radius + unit, 0.6 * unit, styles.theme.ink);
        }
        sketch.disc(at, radius + 0.35 * unit, styles.theme.card);
        sketch.disc(at, radius, colour);
        sketch.bold(at, if votes < 100 { 2.5 } else { 1.8 } * unit, votes, letters_on(colour));
    }
}
