//! The players' cards, and which side of the board each is on.

mod card;
mod clock;
mod facts;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use super::prompt::Rolling;
use super::{BoardView, GameView};
use crate::app::play::{Flipped, GameReview};
use crate::app::progress::Ratings;
use crate::app::styles::PlayerStyles;
use crate::app::ui::flow::{self, GAP, Places};
use crate::app::ui::layout::Layout;
use crate::art;
use crate::rules::Seat;
use card::{Form, LARGE, SMALL};

/// A side of the board, as the player at the screen sees it.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Far,
    Near,
}

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    view: BoardView<'w, 's>,
    game: Option<GameView<'w, 's>>,
    flipped: Single<'w, 's, &'static Flipped>,
    styles: Res<'w, PlayerStyles>,
    review: Res<'w, GameReview>,
    ratings: Res<'w, Ratings>,
    rolling: Rolling<'w, 's>,
}

/// How some cards share a width.
#[derive(Clone, Copy)]
struct Grid {
    form: Form,
    width: f32,
    /// The most cards on one line.
    across: usize,
}

impl Grid {
    /// The width of a card on a full line.
    fn narrowest_card(self) -> f32 {
        (self.width + GAP) / self.across as f32 - GAP
    }
}

impl Cards<'_, '_> {
    pub fn least_height(ui: &Ui) -> f32 {
        SMALL.least_height(ui)
    }

    /// Adds all the cards, in the fullest form that takes no more than `height`.
    pub fn show(&self, ui: &mut Ui, height: f32) {
        let seats = Vec::from_iter(self.styles.seats());
        let width = ui.available_width();
        let column = |form| Grid { form, width, across: 1 };
        let fits = |&grid: &Grid| {
            grid.form.suits(width) && self.places(ui, grid, seats.len()).height() <= height
        };
        let grid = [column(LARGE), column(SMALL)].into_iter().find(fits);
        let grid = grid.unwrap_or_else(|| self.side_by_side(ui, width, seats.len()));
        let area = flow::strip(ui, self.places(ui, grid, seats.len()).height());
        self.put_all(ui, area, grid, &seats);
    }

    /// The height of one side's cards. No move changes it.
    pub fn side_height(&self, ui: &Ui, side: Side, layout: &Layout) -> f32 {
        self.places(ui, self.side_grid(ui, layout), self.seats_on(side).len()).height()
    }

    pub fn put_side(&self, ui: &mut Ui, area: Rect, side: Side, layout: &Layout) {
        self.put_all(ui, area, self.side_grid(ui, layout), &self.seats_on(side));
    }

    /// The seats on a side, from the left. Play goes clockwise from the nearest seat, and with three
    /// or four players the next two sit across the board.
    fn seats_on(&self, side: Side) -> Vec<Seat> {
        let count = self.view.game().seats();
        let in_turn = std::iter::successors(Some(self.nearest_seat()), |it| Some(it.next(count)));
        let mut near = Vec::from_iter(in_turn.take(count));
        let far = Vec::from_iter(near.drain(1..count.min(3)));
        if side == Side::Far { far } else { near }
    }

    /// The seat whose pieces start at the bottom. On a board with no sides, it is the first seat
    /// that is played at this screen.
    fn nearest_seat(&self) -> Seat {
        if art::can_flip(self.view.game().kind()) {
            return if self.flipped.0 { Seat(0) } else { Seat(1) };
        }
        self.game.as_ref().and_then(|game| game.current.home_seats().next()).unwrap_or(Seat(0))
    }

    /// Both sides have the same grid, so that their cards tell the same facts.
    fn side_grid(&self, ui: &Ui, layout: &Layout) -> Grid {
        let width = layout.panel.width();
        if layout.is_roomy() {
            Grid { form: if LARGE.suits(width) { LARGE } else { SMALL }, width, across: 1 }
        } else {
            self.side_by_side(ui, width, self.seats_on(Side::Far).len())
        }
    }

    fn side_by_side(&self, ui: &Ui, width: f32, count: usize) -> Grid {
        let across = flow::across(width, self.least_card_width(ui), GAP, count);
        Grid { form: SMALL, width, across: across.min(2) }
    }

    fn places(&self, ui: &Ui, grid: Grid, count: usize) -> Places {
        let height = self.card_height(ui, grid.form, grid.narrowest_card());
        Places::grid(grid.width, grid.across.min(count), GAP, count, |_, _| height)
    }

    fn put_all(&self, ui: &mut Ui, area: Rect, grid: Grid, seats: &[Seat]) {
        let facts =
            self.facts_that_fit(ui, self.room_for_facts(ui, grid.form, grid.narrowest_card()));
        for (place, &seat) in self.places(ui, grid, seats.len()).at(area).zip(seats) {
            self.put_card(ui, place, seat, grid.form, &facts);
        }
    }
}
