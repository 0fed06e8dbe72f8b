//! Whose move it is, and what the engine thinks of the position.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, Vec2, vec2};

use crate::app::boards::board;
use crate::app::play::{EngineLine, Feedback, StudyAction, StudyEngine};
use crate::app::styles::PlayerStyles;
use crate::app::theme::{BUTTON_RADIUS, CARD_RADIUS, size};
use crate::app::ui::commands::{CommandList, Group, UiCommand};
use crate::app::ui::controls;
use crate::app::ui::flow::{self, GAP};
use crate::app::ui::game::{GameView, Typed};
use crate::app::ui::row::Row;
use crate::app::ui::text::{self, Text};
use crate::app::words;
use crate::rules::Seat;

#[derive(SystemParam)]
pub struct EngineCard<'w> {
    view: GameView<'w>,
    styles: Res<'w, PlayerStyles>,
    engine: Res<'w, StudyEngine>,
    feedback: Res<'w, Feedback>,
    typed: Res<'w, Typed>,
}

impl EngineCard<'_> {
    pub fn show(
        &self,
        ui: &mut Ui,
        list: &mut CommandList,
        line_height: f32,
        is_roomy: bool,
    ) -> Option<StudyAction> {
        let margin =
            if is_roomy { egui::Margin::symmetric(16, 12) } else { egui::Margin::symmetric(10, 4) };
        let frame = egui::Frame::new().fill(self.styles.theme.card).corner_radius(CARD_RADIUS);
        let contents = |ui: &mut Ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 0.0;
            let heading =
                text::bold(self.heading(), if is_roomy { size::HEADING } else { size::NAME });
            let lines = [heading].into_iter().chain(self.note()).collect();
            let row = Row { lines, trail: list.size(ui, UiCommand::Engine), ..Row::default() };
            let place = row.show(ui).trail;
            list.put(ui, place, &Group::of([UiCommand::Engine]));
            self.is_analysing().then(|| self.lines(ui, line_height))?
        };
        frame.inner_margin(margin).show(ui, contents).inner
    }

    fn is_analysing(&self) -> bool {
        self.engine.is_on && StudyEngine::can_analyse(self.view.game())
    }

    fn heading(&self) -> String {
        let mover = self.styles[self.view.game().position().mover()].hue;
        let result = self.view.shown.result();
        result.map_or_else(|| format!("{mover:?} to move"), |it| words::headline(it, &self.styles))
    }

    fn note(&self) -> Option<Text> {
        let (game, board) = (self.view.game(), board(self.view.game().kind()));
        let words = match (&*self.feedback, self.view.shown.result()) {
            _ if !self.typed.0.is_empty() => format!("{}, then Enter", self.typed.0),
            (Feedback::Refusal(why), _) => {
                return Some(text::quiet(why).colour(self.styles.theme.danger()));
            }
            (_, Some(result)) => words::cause(result, &self.styles),
            _ => {
                let scores = game.scores().iter().copied();
                let scores = scores.clone().any(|it| it > 0).then(|| words::scores(scores));
                let depth = (self.engine.depth > 0).then(|| format!("depth {}", self.engine.depth));
                let facts = [board.opening(game).map(String::from).or(scores), depth];
                Vec::from_iter(facts.into_iter().flatten()).join(" · ")
            }
        };
        // An empty line keeps what is under it in its place.
        Some(text::quiet(if words.is_empty() { " " } else { &words }))
    }

    /// There is always room for all three, so that nothing moves as they come.
    fn lines(&self, ui: &mut Ui, line_height: f32) -> Option<StudyAction> {
        self.bar(ui);
        let values = Vec::from_iter(
            self.engine.lines.iter().map(|it| text::strong(value(it)).size(size::SMALL).centred()),
        );
        let least = text::strong("−00.0").size(size::SMALL).width(ui);
        let value_width =
            flow::greatest(values.iter().map(|it| it.width(ui))).max(least) + 2.0 * GAP;
        let mut chosen = None;
        for index in 0..StudyEngine::LINES {
            let area = flow::strip(ui, line_height);
            let (Some(line), Some(value)) = (self.engine.lines.get(index), values.get(index))
            else {
                continue;
            };
            // The name stays the same as the line deepens, so that a click on it is not lost.
            let response = controls::target(ui, area, format!("Play line {}", index + 1), true);
            let theme = &self.styles.theme;
            let fill = theme.tint(theme.ink, controls::pressure(&response));
            ui.painter().rect_filled(area, BUTTON_RADIUS, fill);
            let (chip, rest) = area.split_left_right_at_x(area.left() + value_width);
            let chip = egui::Rect::from_center_size(
                chip.center(),
                vec2(value_width, value.extent(ui).y + 6.0),
            );
            ui.painter().rect_filled(chip, 7, theme.paper);
            value.put(ui, chip);
            put_moves(ui, rest.with_min_x(rest.left() + GAP), line);
            chosen = response.clicked().then(|| StudyAction::Play(line.moves.clone())).or(chosen);
        }
        chosen
    }

    /// Each side's share is its chance of winning.
    fn bar(&self, ui: &mut Ui) {
        let (game, track) = (self.view.game(), flow::strip(ui, 20.0).shrink2(Vec2::Y * 5.0));
        let of_first =
            |chance: f32| if game.position().mover() == Seat(0) { chance } else { 1.0 - chance };
        let decided =
            game.outcome().map(|it| it.winner.map_or(0.5, |seat| f32::from(seat == Seat(0))));
        let known = decided.or(self.engine.lines.first().map(|best| of_first(best.value.chance)));
        // It keeps its place until the next position's first answer.
        let id = ui.id().with("chance");
        let share = known.or(ui.data(|data| data.get_temp(id))).unwrap_or(0.5);
        ui.data_mut(|data| data.insert_temp(id, share));
        let middle = track.left() + track.width() * share;
        for (seat, part) in
            Seat::all(2).zip([track.with_max_x(middle - 1.0), track.with_min_x(middle + 1.0)])
        {
            ui.painter_at(part).rect_filled(track, 5, self.styles[seat].colour);
        }
    }
}

/// As many as fit, the first in bold.
fn put_moves(ui: &mut Ui, mut area: egui::Rect, line: &EngineLine) {
    for (index, &played) in line.moves.iter().enumerate() {
        let style = if index == 0 { text::strong } else { text::plain };
        let notation = style(words::notation(played)).size(size::BUTTON);
        let width = notation.width(ui);
        if index > 0 && width > area.width() {
            break;
        }
        if index == 0 {
            notation.put(ui, area)
        } else {
            _ = notation.paint(ui, area)
        }
        area.min.x += width + 6.0;
    }
}

/// For the mover.
fn value(line: &EngineLine) -> String {
    let (lead, word) = (line.value.lead, if line.value.chance > 0.5 { "win" } else { "loss" });
    match line.ends_in {
        Some(moves) => format!("{word} in {moves}"),
        None if line.exact && line.value.chance == 0.5 => "draw".into(),
        None if line.exact => format!("{word} by {:.0}", lead.abs()),
        None => words::lead(lead),
    }
}
