//! A few words on a coloured, rounded ground, such as a change of rating.

use bevy_egui::egui::{Color32, Rect, Ui, Vec2, vec2};

use super::style::theme;
use super::text::{self, Text};
use crate::app::theme::size;
use crate::app::words;
use crate::i18n::tr;
use crate::learn::RatingChange;
use crate::rules::Colour;

const PADDING: Vec2 = vec2(10.0, 4.0);

pub struct Pill {
    words: Text,
    fill: Color32,
}

impl Pill {
    pub fn new(words: impl ToString, ink: Color32, fill: Color32) -> Self {
        Self { words: text::bold(words, size::SMALL).centred().colour(ink), fill }
    }

    /// A gain is green. A loss is grey and not red, since nobody should be scolded for it.
    pub fn of_change(ui: &Ui, words: impl ToString, points: i32) -> Self {
        let theme = theme(ui);
        let ink = if points > 0 { theme.player(Colour::Green) } else { theme.quiet };
        Self::new(words, ink, theme.tint(ink, 0.14))
    }

    /// Gives the player's rating after a game, and what the game did to it.
    pub fn of_rating(ui: &Ui, change: RatingChange) -> Self {
        let points = words::signed(change.points());
        let words = tr!("progress-rating-change", rating = change.after, points = points);
        Self::of_change(ui, words, change.points())
    }

    /// Adds the pill to the layout, in the middle of a line of its own.
    pub fn show(&self, ui: &mut Ui) {
        let line = super::flow::strip(ui, self.size(ui).y);
        self.put(ui, line);
    }

    pub fn size(&self, ui: &Ui) -> Vec2 {
        self.words.extent(ui) + 2.0 * PADDING
    }

    /// Puts the pill in the middle of `area`.
    pub fn put(&self, ui: &mut Ui, area: Rect) {
        let ground = Rect::from_center_size(area.center(), self.size(ui));
        ui.painter().rect_filled(ground, ground.height() / 2.0, self.fill);
        self.words.put(ui, ground);
    }
}
