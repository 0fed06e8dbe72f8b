//! Lays a screen out by cutting up rectangles.

use bevy_egui::egui::{Rect, vec2};

/// Cuts an area into equal columns.
pub fn columns(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let pitch = (area.width() + gap) / count as f32;
    (0..count).map(move |index| {
        Rect::from_min_size(
            area.min + vec2(pitch * index as f32, 0.0),
            vec2(pitch - gap, area.height()),
        )
    })
}

/// Cuts pieces off the edges of an area.
pub trait Carve {
    fn take_top(&mut self, height: f32, gap: f32) -> Rect;
    fn take_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn take_left(&mut self, width: f32, gap: f32) -> Rect;
    fn take_right(&mut self, width: f32, gap: f32) -> Rect;
}

impl Carve for Rect {
    fn take_top(&mut self, height: f32, gap: f32) -> Rect {
        let piece = self.with_max_y(self.top() + height);
        self.min.y = (piece.bottom() + gap).min(self.bottom());
        piece
    }

    fn take_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let piece = self.with_min_y(self.bottom() - height);
        self.max.y = (piece.top() - gap).max(self.top());
        piece
    }

    fn take_left(&mut self, width: f32, gap: f32) -> Rect {
        let piece = self.with_max_x(self.left() + width);
        self.min.x = (piece.right() + gap).min(self.right());
        piece
    }

    fn take_right(&mut self, width: f32, gap: f32) -> Rect {
        let piece = self.with_min_x(self.right() - width);
        self.max.x = (piece.left() - gap).max(self.left());
        piece
    }
}
