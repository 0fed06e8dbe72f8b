//! The set-up's choice of the computer's level, with a face for each.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Ui, Vec2, vec2};

use super::draft::SetupDraft;
use crate::app::library::Library;
use crate::app::theme::{TOUCH, size};
use crate::app::ui::faces::face;
use crate::app::ui::flow::{self, GAP, Places, greatest};
use crate::app::ui::style::theme;
use crate::app::ui::{controls, text};
use crate::app::{opponents, words};
use crate::i18n::tr;
use crate::rules::{Colour, Level};

const LARGEST_FACE: f32 = 60.0;

/// Shows nothing unless the computer has a seat.
pub fn choose(ui: &mut Ui, draft: &mut SetupDraft, library: &Library) {
    let Some(chosen) = draft.level() else { return };
    let beaten = opponents::beaten(library.games(), draft.kind());
    let captions = Level::ALL.map(|level| text::strong(opponents::name(level)).centred());

    let width = ui.available_width();
    let least_width = greatest(captions.iter().map(|it| it.width(ui) + GAP)).max(TOUCH);
    let across = flow::across(width, least_width, 0.0, captions.len());
    let side = (width / across as f32 - 2.0 * GAP).min(LARGEST_FACE);
    let height = side + captions[0].extent(ui).y + 2.0 * GAP;
    ui.add_space(4.0);
    let places = Places::grid(width, across, 0.0, captions.len(), |_, _| height).allocate(ui);

    for ((place, caption), level) in places.zip(captions).zip(Level::ALL) {
        let is_beaten = beaten.contains(&level);
        let name = opponents::name(level);
        let label = if is_beaten {
            tr!("setup-opponent-beaten", name = name)
        } else {
            tr!("setup-opponent", name = name)
        };
        if controls::tile(ui, place, label, level == chosen, Color32::TRANSPARENT) {
            draft.set_level(level);
        }
        let centre = place.center_top() + Vec2::DOWN * (GAP + side / 2.0);
        let portrait = Rect::from_center_size(centre, Vec2::splat(side));
        face(level).paint(ui, portrait);
        if is_beaten {
            paint_tick(ui, portrait.right_top() + vec2(-4.0, 6.0));
        }
        caption.paint(ui, place.with_min_y(portrait.bottom()).translate(Vec2::UP * 2.0));
    }
    describe(ui, draft, chosen, beaten.contains(&chosen));
}

fn describe(ui: &mut Ui, draft: &SetupDraft, level: Level, is_beaten: bool) {
    let mut sentences = vec![tr!("setup-level", level = level.to_string())];
    // An opponent's manner is true only of a game for two. With more, the computer plays another way.
    if draft.seats().count() == 2 {
        sentences.push(opponents::manner(draft.kind(), level));
    }
    if is_beaten {
        sentences.push(tr!("setup-you-have-beaten", name = opponents::name(level)));
    }
    text::quiet(words::sentences(sentences)).size(size::BUTTON).centred().show(ui);
}

fn paint_tick(ui: &Ui, centre: Pos2) {
    let theme = theme(ui);
    ui.painter().circle(centre, 9.0, theme.player(Colour::Green), (1.5, theme.card));
    let points = [vec2(-4.0, 0.5), vec2(-1.2, 3.4), vec2(4.2, -3.0)].map(|offset| centre + offset);
    ui.painter().add(Shape::line(points.into(), (2.0, theme.card)));
}
