//! A card for one moment at which the game turned: its picture, its title and its mark.

use bevy_egui::egui::{Ui, Vec2, vec2};

use crate::ai::coach::Review;
use crate::app::styles::PlayerStyles;
use crate::app::theme::{letters_on, size};
use crate::app::ui::game::review::{MoveMark, about_move};
use crate::app::ui::picture::Picture;
use crate::app::ui::row::Row;
use crate::app::ui::view::GameView;
use crate::app::ui::{controls, text};
use crate::art::BoardArt;
use crate::i18n::{Phrase, tr};

const PICTURE: f32 = 56.0;
const MARK: f32 = 30.0;

/// Shows the moment of the move with this index, and says whether it was chosen.
pub fn show(
    ui: &mut Ui,
    index: usize,
    review: &Review,
    view: &GameView,
    styles: &PlayerStyles,
    is_flipped: bool,
) -> bool {
    let Some(title) = title(review, index) else { return false };
    let title = about_move(title, index, view, styles);
    let mark = MoveMark::of(review, index);
    let number = view.record().game().move_number(index);
    let detail = tr!("review-moment-detail", number = number, mark = mark.word());
    let row = Row {
        lead: Vec2::splat(PICTURE),
        lines: vec![text::strong(&title).size(size::BODY), text::quiet(&detail)],
        trail: Vec2::splat(MARK),
        padding: vec2(12.0, 10.0),
    };
    let area = row.allocate(ui);
    let name = tr!("review-moment", title = title, detail = detail);
    let is_chosen = controls::card_button(ui, area, name);
    let ends = row.paint(ui, area);
    picture(index, mark, view, styles, is_flipped).paint(ui, ends.lead);

    let colour = styles.theme.player(mark.colour());
    ui.painter().circle_filled(ends.trail.center(), MARK / 2.0, colour);
    text::stamp(ui, ends.trail.center(), size::SMALL, mark.sign(), letters_on(colour));
    is_chosen
}

fn title(review: &Review, index: usize) -> Option<Phrase> {
    match review.fault(index) {
        Some(fault) => Some(fault.title.clone()),
        None => Some(review.verdict(index)?.praise()?.idea?.praise()),
    }
}

/// Pictures the position before the move, with the move drawn on it.
fn picture(
    index: usize,
    mark: MoveMark,
    view: &GameView,
    styles: &PlayerStyles,
    is_flipped: bool,
) -> Picture {
    let mut game = view.record().game().clone();
    game.seek(index);
    let art = BoardArt::new(game.setup(), is_flipped);
    let mut sketch = art.picture(&game, &styles.board);
    let colour = styles.board.palette.player(mark.colour());
    art.suggest(game.line()[index].played, colour, &mut sketch);
    Picture::whole(sketch, game.setup())
}
