//! Whose turn it is, as a sentence, and the line under it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::GameView;
use super::keys::Typed;
use crate::app::boards::board;
use crate::app::boards::die::Die;
use crate::app::boards::motion::Motion;
use crate::app::library::Library;
use crate::app::play::{Activity, Feedback, GameReview, Role};
use crate::app::styles::PlayerStyles;
use crate::app::theme::size;
use crate::app::ui::flow::{self, greatest};
use crate::app::ui::text::{self, Text};
use crate::app::voting::Poll;
use crate::app::words;
use crate::record::Controller;
use crate::rules::Seat;

/// Little enough to lay out in every frame.
const LONGEST_COMMENT: usize = 2000;

/// Until the die has come to rest, who starts is not to be told.
#[derive(SystemParam)]
pub struct Rolling<'w, 's>(Query<'w, 's, &'static Motion, With<Die>>);

impl Rolling<'_, '_> {
    pub fn is_on(&self) -> bool {
        self.0.iter().any(|motion| !motion.is_done())
    }
}

pub fn sentence(view: &GameView, poll: &Poll, styles: &PlayerStyles) -> String {
    if let Some(result) = view.shown.result() {
        return words::headline(result, styles);
    }
    let (game, mover) = (view.game(), view.game().position().mover());
    let name = &styles[mover].name;
    match (view.record().controller(mover), view.entry.request) {
        _ if view.activity().is_replay() || !view.shown.is_live(&view.current) => {
            format!("{name} to move")
        }
        _ if view.current.role == Role::Watcher => format!("{name} to move"),
        (Controller::Friend, _) if view.record().by_link => format!("Send the game to {name}"),
        (Controller::Computer(_), _) => format!("{name} is thinking…"),
        (Controller::Friend, _) => format!("Waiting for {name}…"),
        (Controller::Crowd, _) if poll.open.is_none() => format!("{name} to move"),
        (Controller::Crowd, None) => format!("{name}, vote for a move"),
        (_, request) => {
            format!("{name}, {}", request.unwrap_or_else(|| board(game.kind()).request(game)))
        }
    }
}

pub fn commentary(view: &GameView, styles: &PlayerStyles) -> Option<String> {
    let (game, record) = (view.game(), view.record());
    let (shown, all, live) = (game.cursor(), game.line().len(), record.game().cursor());
    let comment = &record.note(shown).comment;
    match view.activity() {
        _ if !comment.is_empty() => Some(comment.chars().take(LONGEST_COMMENT).collect()),
        _ if let Some(result) = view.shown.result() => Some(words::cause(result, styles)),
        Activity::LookingBack if shown < live => {
            Some(format!("Looking back at move {shown} of {live}."))
        }
        Activity::LookingBack => Some(format!("Looking at move {shown}, which was undone.")),
        _ if let Some(roll) = record.seen_roll().filter(|_| shown == 0) => Some(format!(
            "The die showed {roll}, so {} starts.",
            styles[game.position().mover()].name
        )),
        activity => {
            let place = || activity.is_replay().then(|| format!("Move {shown} of {all}."));
            board(game.kind()).commentary(game, styles).or_else(place)
        }
    }
}

fn heading(words: impl ToString, is_roomy: bool) -> Text {
    text::bold(words, if is_roomy { size::HEADING } else { size::NAME })
}

#[derive(SystemParam)]
pub struct Prompt<'w, 's> {
    view: GameView<'w>,
    styles: Res<'w, PlayerStyles>,
    review: Res<'w, GameReview>,
    library: Res<'w, Library>,

    poll: Res<'w, Poll>,
    feedback: Res<'w, Feedback>,
    typed: Res<'w, Typed>,
    rolling: Rolling<'w, 's>,
}

impl Prompt<'_, '_> {
    /// With a sentence of one line, and room for a note.
    pub fn least_height(ui: &Ui, is_roomy: bool) -> f32 {
        heading("", is_roomy).extent(ui).y + 2.0 * text::quiet("").extent(ui).y
    }

    /// The room that it keeps whoever is to move, so that what is under it stays put.
    pub fn height(&self, ui: &Ui, is_roomy: bool) -> f32 {
        let sentence =
            |seat| heading(format!("{}, place a piece", self.styles[seat].name), is_roomy);
        let heights =
            self.styles.seats().map(|seat| sentence(seat).height(ui, ui.available_width()));
        Self::least_height(ui, is_roomy) - heading("", is_roomy).extent(ui).y + greatest(heights)
    }

    pub fn show(&self, ui: &mut Ui, is_roomy: bool) {
        let sentence = match self.rolling.is_on() {
            true => "Rolling the die…".into(),
            false => sentence(&self.view, &self.poll, &self.styles),
        };
        let warning =
            text::strong("Not saved").aloud().size(size::SMALL).colour(self.styles.theme.danger());
        let warning = self.library.is_unstored(&self.view.current.id).then_some(warning);
        let lines = [Some(heading(sentence, is_roomy)), self.note(), warning];
        let kept = self.height(ui, is_roomy);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            lines.into_iter().flatten().for_each(|line| line.show(ui));
            flow::strip(ui, (kept - ui.min_rect().height()).max(0.0));
        });
    }

    pub fn note(&self) -> Option<Text> {
        let (view, styles) = (&self.view, &*self.styles);
        match &*self.feedback {
            _ if !self.typed.0.is_empty() => {
                Some(text::strong(format!("Move: {}   Enter plays it", self.typed.0)))
            }
            Feedback::Refusal(reason) => {
                Some(text::strong(reason).size(size::SMALL).colour(styles.theme.danger()))
            }
            Feedback::Advice(advice) => {
                let next = view.game().position().mover().next(view.game().seats());
                Some(
                    text::strong(words::against(&advice.to_string(), &styles[next].name))
                        .size(size::SMALL)
                        .aloud(),
                )
            }
            Feedback::None if view.exercise.is_some() => None,
            Feedback::None if view.is_reviewing() => {
                super::review::commentary(&self.review, view, styles)
                    .map(|it| text::quiet(it).aloud())
            }
            Feedback::None if self.rolling.is_on() => {
                let [low, high] = [Seat(0), Seat(1)].map(|seat| &styles[seat].name);
                Some(text::quiet(format!("1 to 5, {low} starts. 6 to 10, {high}.")))
            }
            Feedback::None => commentary(view, styles).map(text::quiet),
        }
    }
}
