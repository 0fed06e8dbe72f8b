//! A card for each kind of game, with its picture and its one button.

use bevy_egui::egui::{Rect, Ui, Vec2};

use crate::app::guide::guide;
use crate::app::theme::size;
use crate::app::ui::controls::{self, Button, button};
use crate::app::ui::flow::{GAP, Places, greatest};
use crate::app::ui::picture::{Picture, Pictures};
use crate::app::ui::row::Row;
use crate::app::ui::style::theme;
use crate::app::ui::text;
use crate::i18n::tr;
use crate::rules::GameKind;

const SMALLEST_PICTURE: f32 = 56.0;
/// A picture beside its words takes no more than this share of the card's width.
const PICTURE_SHARE: f32 = 0.25;
/// In a room as wide as this, the cards have larger type and margins.
const LARGE_ROOM: f32 = 700.0;

#[derive(Clone, Copy)]
struct CardStyle {
    /// Whether the cards stand side by side, each with its picture on top. Otherwise they are
    /// stacked, each with its picture on the left.
    is_abreast: bool,
    padding: f32,
    title_size: f32,
    picture_side: f32,
}

impl CardStyle {
    fn row(self, ui: &Ui, kind: GameKind) -> Row {
        Row {
            lead: if self.is_abreast { Vec2::ZERO } else { Vec2::splat(self.picture_side) },
            lines: vec![
                text::bold(kind.phrase(), self.title_size),
                text::quiet(guide(kind).motto.phrase()),
            ],
            trail: play_button(kind).size(ui),
            padding: Vec2::splat(self.padding),
        }
    }

    /// The height that a picture on top takes from its card.
    fn above_row(self) -> f32 {
        if self.is_abreast { self.padding + self.picture_side } else { 0.0 }
    }

    fn least_width(self, ui: &Ui) -> f32 {
        greatest(GameKind::ALL.iter().map(|&kind| self.row(ui, kind).least_width(ui)))
    }

    fn places(self, ui: &Ui, width: f32) -> Places {
        let count = GameKind::ALL.len();
        let across = if self.is_abreast { count } else { 1 };
        let height = |index: usize, width| {
            self.above_row() + self.row(ui, GameKind::ALL[index]).height(ui, width)
        };
        Places::grid(width, across, ui.spacing().item_spacing.y, count, height)
    }

    /// The style whose pictures take whatever the words and the buttons leave of `room`.
    fn fitting(ui: &Ui, room: Vec2) -> Self {
        let is_large = room.x > LARGE_ROOM;
        let mut style = Self {
            is_abreast: true,
            padding: if is_large { 18.0 } else { 12.0 },
            title_size: if is_large { size::TITLE } else { size::NAME },
            picture_side: SMALLEST_PICTURE,
        };
        let count = GameKind::ALL.len() as f32;
        let gap = ui.spacing().item_spacing.y;
        let column = (room.x + gap) / count - gap;
        style.is_abreast = room.x > room.y && column >= style.least_width(ui);

        let largest = if style.is_abreast {
            column - 2.0 * style.padding
        } else {
            // A picture grows only while the titles stay on one line. Its gap grows by up to `GAP`.
            let unwrapped = GameKind::ALL.iter().map(|&kind| {
                let row = style.row(ui, kind);
                row.beside_text() + row.lines[0].width(ui)
            });
            let spare = room.x - greatest(unwrapped) - GAP;
            (SMALLEST_PICTURE + spare).min(room.x * PICTURE_SHARE)
        };
        let height = if style.is_abreast {
            room.y - style.places(ui, room.x).height() + SMALLEST_PICTURE
        } else {
            (room.y + gap) / count - gap - 2.0 * style.padding
        };
        style.picture_side = largest.min(height).floor().max(SMALLEST_PICTURE);
        style
    }
}

fn play_button(kind: GameKind) -> Button {
    button(tr!("menu-play")).known_as(tr!("menu-play-game", game = kind.phrase())).primary(true)
}

/// Shows the cards, within `room` if they can be, and gives the game whose button was clicked.
pub fn show(ui: &mut Ui, room: Vec2, covers: &mut Pictures) -> Option<GameKind> {
    let theme = theme(ui);
    let style = CardStyle::fitting(ui, room);
    let mut chosen = None;
    for (&kind, area) in GameKind::ALL.iter().zip(style.places(ui, room.x).allocate(ui)) {
        controls::paint_card(ui, area);
        let (above, below) = area.split_top_bottom_at_y(area.top() + style.above_row());
        let ends = style.row(ui, kind).put(ui, below);
        let picture_area = if style.is_abreast {
            Rect {
                min: above.min + Vec2::splat(style.padding),
                max: above.max - Vec2::X * style.padding,
            }
        } else {
            ends.lead
        };
        let cover = covers.get(kind, 0, theme, || Picture::of(&guide(kind).cover.game(), theme));
        cover.paint(ui, picture_area);
        if play_button(kind).put(ui, ends.trail) {
            chosen = Some(kind);
        }
    }
    chosen
}
