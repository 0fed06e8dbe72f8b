//! The result, beside the board: who won, what it earned, the best move, and what to do next.

mod confetti;
mod score;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Shape, StrokeKind, Ui, Vec2, vec2};

use super::GameView;
use crate::app::boards::best_move::BestMove;
use crate::app::library::Library;
use crate::app::play::GameEnded;
use crate::app::schedule::Phase;
use crate::app::settings::Settings;
use crate::app::sound::Sound;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{CARD_RADIUS, letters_on, size};
use crate::app::ui::commands::{CommandList, Group, UiCommand};
use crate::app::ui::faces::face;
use crate::app::ui::row::Row;
use crate::app::ui::{controls, text};
use crate::app::{opponents, words};
use crate::record::{Cause, Declared, GameResult};
use crate::rules::{Colour, Ending, Level, Starting};
use crate::store::{Summary, top_ten};

const PADDING: Vec2 = vec2(14.0, 10.0);

pub fn plugin(app: &mut App) {
    let note_ending = note_ending.run_if(on_message::<GameEnded>);
    app.init_resource::<EndedAt>().add_systems(Update, note_ending.in_set(Phase::Effects));
}

/// When a game last ended in this window, in seconds.
#[derive(Resource, Default)]
struct EndedAt(f64);

fn summary(view: &GameView) -> Summary {
    Summary::new(view.current.id.clone(), view.record())
}

fn note_ending(
    time: Res<Time<Real>>,
    view: GameView,
    library: Res<Library>,
    mut ended_at: ResMut<EndedAt>,
    mut sounds: MessageWriter<Sound>,
) {
    ended_at.0 = time.elapsed_secs_f64();
    sounds.write_batch(top_ten::rank(library.games(), &summary(&view)).map(|_| Sound::TopTen));
}

/// What a result is to those at the screen.
#[derive(Clone, Copy, PartialEq)]
enum Mood {
    /// Whoever plays alone here has won.
    OwnWin,
    /// One of several here has.
    Win,
    Loss,
    /// A draw, or a game that nobody here played in.
    Even,
}

#[derive(SystemParam)]
pub struct ResultCards<'w> {
    view: GameView<'w>,
    styles: Res<'w, PlayerStyles>,
    library: Res<'w, Library>,
    settings: Res<'w, Settings>,
    best_move: Res<'w, BestMove>,
    ended_at: Res<'w, EndedAt>,
    time: Res<'w, Time<Real>>,
}

impl ResultCards<'_> {
    fn mood(&self) -> Mood {
        let current = &self.view.current;
        match current.record().result().and_then(|result| result.winner) {
            Some(winner) if current.lone_person() == Some(winner) => Mood::OwnWin,
            Some(_) if current.is_home_win() => Mood::Win,
            Some(_) if current.home_seats().next().is_some() => Mood::Loss,
            _ => Mood::Even,
        }
    }

    /// Whether the last thing to happen was done at this screen, so that a friend has yet to see it.
    fn has_ended_here(&self) -> bool {
        let last = match self.view.record().result().map(|result| result.cause) {
            Some(Cause::Declared(Declared::Resigned(seat))) => Some(seat),
            _ => self.view.game().played().last().map(|ply| ply.seat),
        };
        last.is_some_and(|seat| self.view.current.plays(seat))
    }

    /// For the panel's foot. In a roomy one, the next opponent has a button on their own card.
    pub fn commands(&self, is_roomy: bool) -> Group {
        use UiCommand::*;
        match opponents::next_after(self.view.record()) {
            _ if self.view.record().by_link && self.has_ended_here() => {
                Group::of([Review, Rematch]).then(SendGame)
            }
            Some(_) if is_roomy => Group::of([Review, Rematch]),
            Some(next) => Group::of([Review, Rematch]).then(Challenge(next)),
            None if self.mood() == Mood::Loss && self.view.can_review() => {
                Group::of([Rematch, CrowdReport]).then(Review)
            }
            None => Group::of([Review, CrowdReport]).then(Rematch),
        }
    }

    pub fn show(&self, ui: &mut Ui, list: &mut CommandList, is_roomy: bool) {
        let Some(result) = self.view.record().result() else { return };
        let behind = ui.painter().add(Shape::Noop);
        let inside =
            egui::Frame::new().inner_margin(if is_roomy { vec2(18.0, 20.0) } else { PADDING });
        let card = inside.show(ui, |ui| self.verdict(ui, result, is_roomy)).response.rect;
        let mut shapes = vec![Shape::rect_filled(card, CARD_RADIUS, self.styles.theme.card)];
        if matches!(self.mood(), Mood::OwnWin | Mood::Win) {
            let age = (self.time.elapsed_secs_f64() - self.ended_at.0) as f32;
            let age = if self.settings.reduced_motion { f32::MAX } else { age };
            shapes.extend(confetti::scraps(ui, card, age));
        }
        ui.painter().set(behind, shapes);

        self.best_move(ui, list);
        if let Some(next) = opponents::next_after(self.view.record()) {
            self.next_opponent(ui, list, next, is_roomy);
        }
    }

    fn verdict(&self, ui: &mut Ui, result: GameResult, is_roomy: bool) {
        let (record, styles, mood) = (self.view.record(), &*self.styles, self.mood());
        let headline = match mood {
            Mood::OwnWin => "You win!".into(),
            Mood::Win => words::headline(result, styles) + "!",
            Mood::Loss => words::headline(result, styles) + " this time",
            Mood::Even => words::headline(result, styles),
        };
        let headline = |size| text::bold(&headline, size).centred();
        let is_grand = is_roomy && headline(size::SCORE).width(ui) <= ui.available_width();
        let holds_name = headline(size::HEADING).least_width(ui) <= ui.available_width();
        let usual = if holds_name { size::HEADING } else { size::BODY };
        ui.spacing_mut().item_spacing.y = if is_roomy { 8.0 } else { 4.0 };
        headline(if is_grand { size::SCORE } else { usual }).show(ui);
        score::show(ui, &self.view, styles, is_roomy);

        let is_plain = result.cause == Cause::Rules(Ending::BoardFull) && result.winner.is_some();
        let comfort = "The review shows where the game turned.";
        let sentences = [
            (!is_plain).then(|| words::cause(result, styles)),
            self.first_win().map(|it| format!("Your first win against {}.", opponents::name(it))),
            (mood == Mood::Loss && self.view.can_review()).then(|| comfort.into()),
        ];
        let sentences = Vec::from_iter(sentences.into_iter().flatten());
        if !sentences.is_empty() {
            text::plain(sentences.join(" ")).size(size::BUTTON).centred().show(ui);
        }
        self.top_ten(ui);
        let series = record.series.with(Some(result));
        let wins =
            styles.seats().map(|seat| format!("{} {}", styles[seat].name, series.wins(seat)));
        let draws = (series.draws > 0).then(|| format!("{} drawn", series.draws));
        let standings = Vec::from_iter(wins.chain(draws)).join(", ");
        let swap = match record.game().setup().starting() {
            Starting::FixedColour => ". In a rematch you swap sides.",
            Starting::Die | Starting::FirstSeat => "",
        };
        text::quiet(format!("Series: {standings}{swap}")).centred().show(ui);
    }

    fn first_win(&self) -> Option<Level> {
        let win = opponents::beaten_in(&summary(&self.view))?;
        let mut others = self.library.games().filter(|game| game.id != self.view.current.id);
        others.all(|game| opponents::beaten_in(game) != Some(win)).then_some(win.1)
    }

    fn top_ten(&self, ui: &mut Ui) {
        let theme = &self.styles.theme;
        if self.library.is_unstored(&self.view.current.id) {
            let warning = "This game could not be saved. To keep it, export it from More.";
            return text::quiet(warning).colour(theme.danger()).centred().show(ui);
        }
        let Some(rank) = top_ten::rank(self.library.games(), &summary(&self.view)) else {
            // Only a winner wonders why not.
            if matches!(self.mood(), Mood::OwnWin | Mood::Win) {
                let reason = top_ten::why_not_ranked(self.view.record());
                text::quiet(reason.unwrap_or("It was not quick enough for the top ten."))
                    .centred()
                    .show(ui);
            }
            return;
        };
        let praise = text::strong(format!("{} place in the top ten", words::ordinal(rank)));
        let mut row =
            Row { lead: Vec2::splat(26.0), lines: vec![praise.clone()], ..Row::default() };
        row.padding.x =
            ((ui.available_width() - row.beside_text() - praise.width(ui)) / 2.0).floor().max(0.0);
        let (medal, gold) = (row.show(ui).lead.center(), theme.player(Colour::Gold));
        for ray in 0..10 {
            let outward = Vec2::angled(ray as f32 * std::f32::consts::TAU / 10.0);
            ui.painter().circle_filled(medal + outward * 10.0, 3.6, gold);
        }
        ui.painter().circle_filled(medal, 11.0, gold);
        text::stamp(ui, medal, size::SMALL, rank, letters_on(gold));
    }

    fn best_move(&self, ui: &mut Ui, list: &mut CommandList) {
        let Some((seat, highlight)) = self.best_move.found() else { return };
        let Some(entry) = list.get(UiCommand::BestMove) else { return };
        let whose = match self.view.current.lone_person() {
            Some(_) => "Your best move".into(),
            None => format!("{}'s best move", self.styles[seat].name),
        };
        let is_shown = self.best_move.is_shown();
        let caption = if is_shown { whose + ", shown on the board" } else { whose };
        let lines = vec![text::quiet(caption), text::bold(&highlight.words, size::BODY)];
        let row = Row { lines, padding: PADDING, ..Row::default() };
        let area = row.allocate(ui);
        if controls::card_button(ui, area, &entry.label) {
            list.press(UiCommand::BestMove);
        }
        let edge =
            if is_shown { (2.0, self.styles[seat].colour) } else { (1.0, self.styles.theme.grid) };
        ui.painter().rect_stroke(area, CARD_RADIUS, edge, StrokeKind::Inside);
        row.put(ui, area);
    }

    fn next_opponent(&self, ui: &mut Ui, list: &mut CommandList, next: Level, has_button: bool) {
        let challenge = UiCommand::Challenge(next);
        let row = Row {
            lead: Vec2::splat(44.0),
            lines: vec![
                text::bold(format!("Next: {}", opponents::name(next)), size::NAME),
                text::quiet(opponents::manner(self.view.game().kind(), next)),
            ],
            trail: if has_button { list.size(ui, challenge) } else { Vec2::ZERO },
            padding: PADDING,
        };
        let area = row.allocate(ui);
        controls::paint_card(ui, area);
        let ends = row.put(ui, area);
        face(next).paint(ui, ends.lead);
        if has_button {
            list.put(ui, ends.trail, &Group::default().then(challenge));
        }
    }
}
