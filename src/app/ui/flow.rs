//! Shares out a width by what things measure. egui stacks the results from the top down.

use bevy_egui::egui::{self, Rect, Ui, Vec2, pos2, vec2};

use super::controls::scroll_by_keys;
use super::in_view;

pub const GAP: f32 = 8.0;
/// The room that a focus ring and a scroll bar need round a scrolling area's contents.
pub const RIM: f32 = 6.0;

/// Takes a strip of the layout, as wide as there is room.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

/// Cuts a piece off the bottom of an area, with a gap above it.
pub fn take_bottom(area: &mut Rect, height: f32) -> Rect {
    let piece = area.with_min_y(area.bottom() - height);
    area.max.y = (piece.top() - GAP).max(area.top());
    piece
}

/// Places that have been measured, from (0, 0), and can be put anywhere.
#[derive(Default)]
pub struct Places(Vec<Rect>);

impl Places {
    /// Makes `count` cells of one width, `across` to a line. `height` gives a cell's height from its
    /// index and its width, and a line is as high as its highest cell.
    pub fn grid(
        width: f32,
        across: usize,
        gap: f32,
        count: usize,
        height: impl Fn(usize, f32) -> f32,
    ) -> Self {
        let cell_width = (width + gap) / across as f32 - gap;
        let mut places = Self::default();
        for first in (0..count).step_by(across) {
            let line = first..count.min(first + across);
            places.add_line(&vec![cell_width; line.len()], gap, &height);
        }
        places
    }

    /// Fills as few lines as it can with things that want these widths. The things on a line
    /// get equal widths if each fits in that, and otherwise share the spare width equally.
    pub fn wrapped(
        width: f32,
        wanted: &[f32],
        gap: f32,
        height: impl Fn(usize, f32) -> f32,
    ) -> Self {
        let spare = |line: &[f32]| width + gap - line.iter().map(|it| it + gap).sum::<f32>();
        let fits = |across: usize| wanted.chunks(across).all(|line| spare(line) >= 0.0);
        let most_across = (1..=wanted.len()).rev().find(|&across| fits(across)).unwrap_or(1);
        let balanced = balance(wanted.len(), most_across);
        let across = if fits(balanced) { balanced } else { most_across };

        let mut places = Self::default();
        for line in wanted.chunks(across) {
            let equal_width = (width + gap) / line.len() as f32 - gap;
            let widths = if line.iter().all(|&wanted| wanted <= equal_width) {
                vec![equal_width; line.len()]
            } else {
                let extra = spare(line) / line.len() as f32;
                line.iter().map(|wanted| wanted + extra).collect()
            };
            places.add_line(&widths, gap, &height);
        }
        places
    }

    fn add_line(&mut self, widths: &[f32], gap: f32, height: impl Fn(usize, f32) -> f32) {
        let indices = self.0.len()..;
        let highest = greatest(indices.zip(widths).map(|(index, &width)| height(index, width)));
        let mut corner = pos2(0.0, self.0.last().map_or(0.0, |last| last.bottom() + gap));
        for &width in widths {
            self.0.push(Rect::from_min_size(corner, vec2(width, highest)));
            corner.x += width + gap;
        }
    }

    pub fn height(&self) -> f32 {
        self.0.last().map_or(0.0, Rect::bottom)
    }

    /// Moves the places to the top left corner of `area`.
    pub fn at(self, area: Rect) -> impl Iterator<Item = Rect> {
        self.0.into_iter().map(move |place| place.translate(area.min.to_vec2()))
    }

    /// Adds the places to the layout.
    pub fn allocate(self, ui: &mut Ui) -> impl Iterator<Item = Rect> + use<> {
        let area = strip(ui, self.height());
        self.at(area)
    }
}

/// How many of `count` cells go on a line, if none may be narrower than `least`.
pub fn across(width: f32, least: f32, gap: f32, count: usize) -> usize {
    balance(count, ((width + gap) / (least + gap)) as usize)
}

/// How many of `count` things to put on a line, so that the lines are about equally full, and no
/// more of them are needed than with `most` to a line. Five things go as 3 + 2, and not as 4 + 1.
fn balance(count: usize, most: usize) -> usize {
    let lines = count.div_ceil(most.max(1)).max(1);
    count.div_ceil(lines).max(1)
}

pub fn greatest(lengths: impl IntoIterator<Item = f32>) -> f32 {
    lengths.into_iter().fold(0.0, f32::max)
}

/// A scrolling area whose contents line up with what is outside it.
pub fn scroll_area() -> egui::ScrollArea {
    // By default egui scrolls by dragging only once it has seen a touch, so the first swipe is lost.
    let source = egui::scroll_area::ScrollSource::ALL;
    let area = egui::ScrollArea::vertical().scroll_source(source);
    area.auto_shrink(false).min_scrolled_height(0.0).content_margin(RIM)
}

/// Fills `area` with contents that scroll if they must. Each `name` keeps its own scroll offset.
pub fn scroll(
    ui: &mut Ui,
    area: Rect,
    name: impl std::hash::Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut Ui),
) {
    let mut outer = ui.new_child(egui::UiBuilder::new().max_rect(area.expand(RIM)));
    let page = outer.id().with(&name);
    let shown = scroll_area().id_salt(name).show(&mut outer, |ui| {
        scroll_by_keys(ui);
        in_view::follow_messages(ui, page, contents);
    });
    draw_until_still(ui, &shown);
}

/// Asks for frames while a scrolling area changes. egui applies an area's new size or offset in the
/// next frame, and does not always ask for one.
pub fn draw_until_still<R>(ui: &Ui, shown: &egui::scroll_area::ScrollAreaOutput<R>) {
    let now = (shown.inner_rect, shown.content_size, shown.state.offset);
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(shown.id, now), now));
    if before != now {
        ui.ctx().request_repaint();
    }
}

/// Adds `count` rows of any height to a scrolling area, and lays out only those that are in view.
pub fn long_list(ui: &mut Ui, count: usize, mut row: impl FnMut(&mut Ui, usize)) {
    /// The height that is assumed before any row has been measured.
    const GUESSED_HEIGHT: f32 = 64.0;
    let id = ui.id().with("row heights");
    let mut heights: Vec<f32> = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    heights.resize(count, heights.first().copied().unwrap_or(GUESSED_HEIGHT));

    // The view includes one more row at each end, so that Tab has somewhere to go.
    let in_view = ui.clip_rect().y_range().expand(GUESSED_HEIGHT);
    let start = ui.cursor().min;
    let width = ui.available_width();
    let gap = ui.spacing().item_spacing.y;
    let mut top = start.y;
    for (index, height) in heights.iter_mut().enumerate() {
        if top <= in_view.max && top + *height >= in_view.min {
            let area = Rect::from_min_size(pos2(start.x, top), Vec2::X * width);
            let mut child = ui.new_child(egui::UiBuilder::new().id(id.with(index)).max_rect(area));
            row(&mut child, index);
            *height = child.min_rect().height();
        }
        top += *height + gap;
    }
    strip(ui, (top - gap - start.y).max(0.0));
    ui.data_mut(|data| data.insert_temp(id, heights));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn widths(width: f32, wanted: &[f32]) -> Vec<Vec<f32>> {
        let Places(places) = Places::wrapped(width, wanted, 10.0, |_, _| 1.0);
        let lines = places.chunk_by(|one, other| one.top() == other.top());
        lines.map(|line| line.iter().map(Rect::width).collect()).collect()
    }

    #[test]
    fn things_are_equal_if_they_can_be_then_as_wide_as_they_need_then_on_more_lines() {
        assert_eq!(widths(210.0, &[40.0, 90.0]), [[100.0, 100.0]]);
        assert_eq!(widths(210.0, &[40.0, 140.0]), [[50.0, 150.0]]);
        assert_eq!(widths(210.0, &[60.0; 4]), [[100.0, 100.0], [100.0, 100.0]]);
        assert_eq!(widths(210.0, &[300.0, 40.0]), [[210.0], [210.0]]);
    }
}
