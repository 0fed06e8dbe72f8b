//! The votes for each choice, as the screen shows them.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;

use super::choices::{badge_place, label, moves};
use super::poll::Poll;
use crate::app::boards::stage::LiveSketch;
use crate::app::pacing::Pacing;
use crate::app::play::{CurrentGame, Flipped, Shown};
use crate::app::schedule::Phase;
use crate::app::styles::PlayerStyles;
use crate::art::{BoardArt, letters_on};
use crate::i18n::{Phrase, tr};
use crate::record::Ballot;

/// The draw of lots comes to rest this long before its move is played.
const LOTS_SHOWN: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    app.init_resource::<VoteCounts>()
        .add_systems(Update, (count.in_set(Phase::Effects), draw.in_set(Phase::Mark)));
}

/// How many votes one choice has.
pub struct ChoiceCount {
    pub key: String,
    pub label: Phrase,
    pub votes: u32,
}

/// The counts of the open ballot, or of the one just decided, or of the one that chose the last move.
#[derive(Resource, Default)]
pub struct VoteCounts {
    /// The choices that have votes, with the most first. It is empty while the votes are hidden.
    pub rows: Vec<ChoiceCount>,
    /// The key of the choice that won, or that the lots are passing over.
    pub marked: Option<String>,
    /// How a closed ballot ended.
    pub summary: Option<Phrase>,
}

impl VoteCounts {
    fn of<'a>(votes: impl IntoIterator<Item = (&'a str, u32)>) -> Self {
        let mut rows = Vec::new();
        for (key, votes) in votes {
            if votes > 0 {
                rows.push(ChoiceCount { key: key.into(), label: label(key), votes });
            }
        }
        rows.sort_by_key(|row| std::cmp::Reverse(row.votes));
        Self { rows, ..default() }
    }

    fn closed(ballot: &Ballot) -> Self {
        let mut heads = BTreeMap::<&str, u32>::new();
        for vote in &ballot.votes {
            *heads.entry(&vote.choice).or_default() += 1;
        }
        let mut counts = Self::of(heads);
        // The winner comes first, even if weights or lots let it win without the most votes.
        counts.rows.sort_by_key(|row| row.key != ballot.chosen);
        counts.marked = Some(ballot.chosen.clone());
        counts.summary = Some(summary(ballot));
        counts
    }

    /// Passes the mark from one tied choice to the next, more slowly as the time runs out.
    fn draw_lots(&mut self, tied: &[String], time_left: Duration) {
        // The order of the rows must not give the winner away.
        self.rows.sort_by(|one, other| {
            other.votes.cmp(&one.votes).then_with(|| one.key.cmp(&other.key))
        });
        let steps_left = (time_left.as_secs_f32().powf(1.6) * 6.0) as usize;
        self.marked = Some(tied[steps_left % tied.len()].clone());
        self.summary = Some(tr!("choice-drawing-lots"));
    }
}

fn summary(ballot: &Ballot) -> Phrase {
    let choice = label(&ballot.chosen);
    if !ballot.tied.is_empty() {
        return tr!("choice-won-lot", tied = ballot.tied.len(), choice = choice);
    }
    let is_weighted = ballot.votes.iter().any(|vote| vote.weight != 1.0);
    match ballot.run_off {
        Some(_) if is_weighted => tr!("choice-won-run-off-by-weight", choice = choice),
        Some(_) => tr!("choice-won-run-off", choice = choice),
        None if is_weighted => tr!("choice-won-vote-by-weight", choice = choice),
        None => tr!("choice-won-vote", choice = choice),
    }
}

fn count(
    poll: Single<&Poll>,
    current: Single<&CurrentGame>,
    shown: Single<&Shown>,
    time: Res<Time<Real>>,
    mut counts: ResMut<VoteCounts>,
    mut pacing: ResMut<Pacing>,
) {
    let last = current.record().note(shown.game().cursor()).ballot.as_deref();
    *counts = match (&poll.open, poll.decided.as_ref().or(last)) {
        (Some(open), _) if open.is_hidden() => default(),
        (Some(open), _) => VoteCounts::of(
            open.choices()
                .iter()
                .map(|choice| choice.key.as_str())
                .zip(open.counts().iter().copied()),
        ),
        (None, Some(closed)) => VoteCounts::closed(closed),
        (None, None) => default(),
    };
    let lots_time_left = poll.due.saturating_sub(time.elapsed() + LOTS_SHOWN);
    if let Some(decided) = &poll.decided
        && !decided.tied.is_empty()
        && !lots_time_left.is_zero()
    {
        counts.draw_lots(&decided.tied, lots_time_left);
        pacing.keep_drawing();
    }
}

/// A disc on the board with a number of votes. Choices that end at one place share it.
struct VoteBadge {
    at: Vec2,
    votes: u32,
    is_marked: bool,
}

fn draw(
    poll: Single<&Poll>,
    counts: Res<VoteCounts>,
    current: Single<&CurrentGame>,
    shown: Single<&Shown>,
    flipped: Single<&Flipped>,
    styles: Res<PlayerStyles>,
    mut sketch: ResMut<LiveSketch>,
) {
    if (poll.open.is_none() && poll.decided.is_none()) || !shown.is_live(&current) {
        return;
    }
    if let Some(run_off) = poll.open.as_ref().and_then(|open| open.run_off.as_ref()) {
        run_off.draw(shown.game(), flipped.0, &styles, &mut sketch);
        return;
    }
    let position = shown.game().position();
    let art = BoardArt::new(shown.game().setup(), flipped.0);
    let colour = styles.board[position.mover()].colour;
    let most = counts.rows.iter().map(|row| row.votes).max().unwrap_or(1) as f32;

    let mut badges: Vec<VoteBadge> = Vec::new();
    for row in counts.rows.iter().rev() {
        let is_marked = counts.marked.as_ref() == Some(&row.key);
        let strength = if is_marked { 1.0 } else { 0.3 + 0.5 * row.votes as f32 / most };
        let moves = moves(position, &row.key);
        for &legal in &moves {
            art.suggest(legal, colour.faded(strength), &mut sketch);
        }
        let Some(at) = badge_place(art, &moves) else { continue };
        match badges.iter_mut().find(|badge| badge.at == at) {
            Some(badge) => {
                badge.votes += row.votes;
                badge.is_marked |= is_marked;
            }
            None => badges.push(VoteBadge { at, votes: row.votes, is_marked }),
        }
    }

    let palette = &styles.board.palette;
    let unit = art.size().max_element() / 100.0;
    for VoteBadge { at, votes, is_marked } in badges {
        let radius = unit * (2.0 + 1.1 * (votes as f32 / most).min(1.0));
        if is_marked {
            sketch.ring(at, radius + unit, 0.6 * unit, palette.ink);
        }
        sketch.disc(at, radius + 0.35 * unit, palette.card);
        sketch.disc(at, radius, colour);
        let type_size = if votes < 100 { 2.5 } else { 1.8 } * unit;
        sketch.bold(at, type_size, votes, letters_on(colour));
    }
}
