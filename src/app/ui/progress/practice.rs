//! The card that says what to practise.

use bevy_egui::egui::{Ui, Vec2, vec2};

use crate::app::play::Source;
use crate::app::theme::size;
use crate::app::ui::controls::{self, button};
use crate::app::ui::row::Row;
use crate::app::ui::text;
use crate::i18n::tr;
use crate::learn::Progress;
use crate::rules::Variant;

/// Shows the idea that the player misses most, if there is one. Returns its exercise once chosen.
pub fn show(ui: &mut Ui, variant: Variant, progress: &Progress) -> Option<Source> {
    let (idea, times) = progress.most_missed(variant.kind)?;
    let source = Source::practice_of(variant, idea, progress);
    let practise = button(tr!("progress-practise")).primary(true);
    let row = Row {
        lines: vec![
            text::bold(tr!("progress-most-missed", idea = idea.title()), size::BODY),
            text::quiet(tr!("progress-times-missed", times = times)),
        ],
        trail: if source.is_some() { practise.size(ui) } else { Vec2::ZERO },
        padding: vec2(14.0, 12.0),
        ..Row::default()
    };
    let area = row.allocate(ui);
    controls::paint_card(ui, area);
    let place = row.put(ui, area).trail;
    source.filter(|_| practise.put(ui, place))
}
