//! What the list of moves and the line of the latest moves share.

use bevy_egui::egui::{CursorIcon, Rect, Response, Sense, Ui, WidgetInfo, WidgetType};

use crate::app::ui::controls;
use crate::app::ui::view::GameView;
use crate::app::words;
use crate::i18n::tr;
use crate::record::Mark;
use crate::rules::Game;

/// The width of the badge that says whose move it was.
pub const BADGE: f32 = 12.0;

/// A move of the first seat and its answer, by their indices. One is missing if its seat did not move.
pub struct Pair {
    pub moves: [Option<usize>; 2],
}

impl Pair {
    pub fn number(&self, game: &Game) -> usize {
        game.move_number(self.moves[0].or(self.moves[1]).unwrap_or(0))
    }
}

pub fn pairs(game: &Game) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    let mut last_place = None;
    for (index, ply) in game.line().iter().enumerate() {
        let place = ply.after.place_of(ply.seat);
        let is_answer = last_place == Some(0) && place == 1;
        if !is_answer {
            pairs.push(Pair { moves: [None; 2] });
        }
        if let Some(pair) = pairs.last_mut() {
            pair.moves[place] = Some(index);
        }
        last_place = Some(place);
    }
    pairs
}

/// The number of the last of so many moves. The start is move 0.
pub fn number_after(game: &Game, moves: usize) -> usize {
    moves.checked_sub(1).map_or(0, |last| game.move_number(last))
}

fn sign(view: &GameView, index: usize) -> &'static str {
    view.record().note(index + 1).mark.map_or("", Mark::sign)
}

/// The move as it is printed, with its mark.
pub fn notation(view: &GameView, index: usize) -> String {
    words::notation(view.game().line()[index].played) + sign(view, index)
}

/// Makes the area of a move clickable. The caller paints it.
pub fn target(ui: &Ui, area: Rect, view: &GameView, index: usize) -> Response {
    // A move takes no focus, since hundreds of stops would make Tab useless. The keyboard has
    // Undo, Redo, Home and End.
    let response = ui.interact(area, ui.id().with(("move", index)), Sense::CLICK);
    let played = format!("{}{}", view.game().line()[index].played, sign(view, index));
    let name = tr!("game-move", number = view.game().move_number(index), played = played);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    controls::identify(&response, &name);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::samples::played;

    fn numbered_pairs(setup: &str, moves: &str) -> Vec<(usize, [Option<usize>; 2])> {
        let record = played(setup, moves);
        pairs(record.game()).iter().map(|it| (it.number(record.game()), it.moves)).collect()
    }

    #[test]
    fn a_game_that_the_second_seat_starts_opens_with_half_a_pair() {
        let pairs = numbered_pairs("checkers fen=W:W32:B1", "32-28 1-5 28-24 5-9");
        assert_eq!(pairs, [(1, [None, Some(0)]), (2, [Some(1), Some(2)]), (3, [Some(3), None])]);
    }

    #[test]
    fn white_begins_each_pair_under_rules_that_let_it_start() {
        let pairs = numbered_pairs("checkers rules=international", "32-28 17-21 37-32");
        assert_eq!(pairs, [(1, [Some(0), Some(1)]), (2, [Some(2), None])]);
        let pairs = numbered_pairs("checkers rules=russian fen=B:Wa1:Bh8", "h8-g7 a1-b2");
        assert_eq!(pairs, [(1, [None, Some(0)]), (2, [Some(1), None])]);
    }
}
