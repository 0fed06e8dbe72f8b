//! The engine's judgement of moves already played: for the review, the crowd report and earned
//! weights.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use super::{Action, Mode, Revision, Session};
use crate::ai::review::{self, Review};
use crate::ai::{Answer, Judgement, Task};
use crate::app::boards::board;
use crate::app::boards::sketch::Sketch;
use crate::app::notices::Notices;
use crate::app::pacing::{Pacing, Waker};
use crate::app::platform::Thought;
use crate::app::settings::Settings;
use crate::app::theme::Theme;
use crate::app::{Phase, Screen};
use crate::crowd::protocol::VoterId;
use crate::crowd::report::JudgedBallot;
use crate::record::{Colour, Record};
use crate::rules::Seat;

/// The thinking time for each move, in milliseconds.
const DEPTH_MS: u64 = 200;

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .add_systems(Update, (analyse.in_set(Phase::Effects), draw_mistake.in_set(Phase::Mark)))
        .add_systems(OnExit(Screen::Game), |mut analysis: ResMut<Analysis>| *analysis = default());
}

struct Entry {
    /// The move played, then whatever else its ballot had votes for.
    candidates: Vec<String>,
    has_ballot: bool,
    judgement: Option<Judgement>,
}

#[derive(Resource, Default)]
pub struct Analysis {
    /// The review is on the screen.
    pub is_open: bool,
    /// The moves judged so far, from the first.
    pub review: Review,
    /// One for each move of the line.
    entries: Vec<Entry>,
    seen: Option<Revision>,
    thought: Option<(usize, Thought)>,
    has_failed: bool,
}

impl Analysis {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.entries.is_empty() {
            1.0
        } else {
            self.review.moves.len() as f32 / self.entries.len() as f32
        }
    }

    /// Keeps the judgements of the moves that still stand.
    fn follow(&mut self, record: &Record) {
        for (index, (ply, note)) in record.game().line().iter().zip(record.notes()).enumerate() {
            let ballot = note.ballot.as_deref();
            let voted = ballot
                .iter()
                .flat_map(|it| it.votes.iter().map(|vote| &*vote.choice).chain([&*it.chosen]));
            let others = voted.filter(|&choice| choice != ply.notation).collect::<BTreeSet<_>>();
            let candidates: Vec<_> =
                [&*ply.notation].into_iter().chain(others).map(String::from).collect();
            if self.entries.get(index).is_none_or(|entry| entry.candidates != candidates) {
                self.entries.truncate(index);
                self.thought.take_if(|(judging, _)| *judging >= index);
                self.entries.push(Entry {
                    candidates,
                    has_ballot: ballot.is_some(),
                    judgement: None,
                });
            }
        }
        self.entries.truncate(record.game().line().len());
    }

    /// A seat's closed ballots that have been judged. Clicks at the screen are nobody's.
    pub fn ballots(&self, record: &Record, seat: Seat) -> Vec<JudgedBallot> {
        let moves = self.entries.iter().zip(record.game().line()).zip(record.notes());
        let judged =
            moves.filter(|((_, ply), _)| ply.seat == seat).filter_map(|((entry, _), note)| {
                let (ballot, judgement) = (note.ballot.as_ref()?, entry.judgement.as_ref()?);
                let index = |choice: &str| {
                    entry.candidates.iter().position(|candidate| candidate == choice)
                };
                let named = ballot.votes.iter().filter(|vote| !vote.name.is_empty());
                let votes: BTreeMap<_, _> = named
                    .filter_map(|vote| Some((VoterId(vote.voter), index(&vote.choice)?)))
                    .collect();
                let quality =
                    judgement.verdicts.iter().map(|verdict| verdict.quality.into()).collect();
                Some(JudgedBallot { played: index(&ballot.chosen)?, votes, quality })
            });
        judged.collect()
    }
}

fn analyse(
    mut actions: MessageReader<Action>,
    settings: Res<Settings>,
    waker: Res<Waker>,
    mut session: ResMut<Session>,
    mut analysis: ResMut<Analysis>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
) {
    if session.is_added() {
        *analysis = default();
    }
    for action in actions.read() {
        if let Action::Review(is_open) = *action
            && session.can_review()
        {
            (analysis.is_open, analysis.has_failed, session.mode) = (is_open, false, Mode::Replay);
        }
    }
    let weighs_votes =
        settings.voting.earned_weight && session.mode == Mode::Play && session.game().seats() == 2;
    if !(analysis.is_open || weighs_votes) || analysis.has_failed {
        return analysis.thought = None;
    }
    if analysis.seen.replace(session.revision()) != Some(session.revision()) {
        analysis.follow(session.record());
    }
    let Analysis { is_open, entries, thought, review, has_failed, .. } = &mut *analysis;
    if let Some((index, reply)) =
        thought.as_mut().and_then(|(index, thought)| Some((*index, thought.poll()?)))
    {
        *thought = None;
        match (reply, entries.get_mut(index)) {
            (Ok(Answer::Judgement(judgement)), Some(entry)) => entry.judgement = Some(judgement),
            (Err(why), _) => {
                *has_failed = true;
                return notices.problem(format!("The game could not be reviewed. {why}"));
            }
            _ => {}
        }
        pacing.keep_drawing();
    }
    let judged = || entries.iter().map_while(|entry| entry.judgement.clone());
    if *is_open
        && review.moves.len()
            != entries.iter().take_while(|entry| entry.judgement.is_some()).count()
    {
        *review = Review::new(session.game(), &judged().collect::<Vec<_>>());
    }
    if thought.is_none()
        && let Some(index) = entries
            .iter()
            .position(|entry| entry.judgement.is_none() && (*is_open || entry.has_ballot))
        && let Some(mut job) = review::job(session.game(), index, DEPTH_MS)
    {
        job.task = Task::Judge { candidates: entries[index].candidates.clone(), ms: DEPTH_MS };
        *thought = Some((index, Thought::start(job, waker.clone())));
    }
}

/// Before a marked move, shows it and the better one.
fn draw_mistake(
    session: Res<Session>,
    analysis: Res<Analysis>,
    theme: Res<Theme>,
    mut sketch: ResMut<Sketch>,
) {
    let game = session.game();
    let coming = analysis.review.moves.get(game.cursor()).filter(|_| analysis.is_open);
    if let Some((mark, ply)) =
        coming.and_then(|it| it.mark.as_ref()).zip(game.line().get(game.cursor()))
    {
        let board = board(game.kind());
        let mut labels = Sketch::default();
        let width = board.size(game.setup()).max_element();
        for (notation, word, colour) in [
            (&ply.notation, "Played", theme.quiet),
            (&mark.better, "Better", theme.player(Colour::Green)),
        ] {
            board.suggest(game, notation, session.flipped, colour, &mut sketch);
            if let Some(&at) = board.clicks(game, notation, session.flipped).last() {
                labels.pill(
                    at - Vec2::Y * (0.12 + 0.028 * width),
                    0.018 * width,
                    word,
                    colour,
                    width,
                );
            }
        }
        sketch.0.extend(labels.0);
    }
}
