//! A picture as a list of coloured shapes.
//!
//! Bevy draws the live board's sketch, egui paints those of menu cards, diagrams and thumbnails, and
//! phones are sent one.

use glam::Vec2;

use super::{Rgba, Shape, letters_on};

/// Shapes in the order that they are painted.
#[derive(Clone, Debug, Default)]
pub struct Sketch(Vec<(Shape, Rgba)>);

impl<'a> IntoIterator for &'a Sketch {
    type Item = &'a (Shape, Rgba);
    type IntoIter = std::slice::Iter<'a, (Shape, Rgba)>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Sketch {
    pub fn iter(&self) -> std::slice::Iter<'_, (Shape, Rgba)> {
        self.0.iter()
    }

    pub fn add(&mut self, shape: Shape, colour: Rgba) {
        self.0.push((shape, colour));
    }

    /// Adds all the shapes of another sketch, as they are.
    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn rect(&mut self, centre: Vec2, size: Vec2, radius: f32, colour: Rgba) {
        self.add(Shape::Rect { centre, size, radius, angle: 0.0 }, colour);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        self.add(Shape::Disc { centre, radius }, colour);
    }

    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Rgba) {
        self.add(Shape::Ring { centre, radius, width }, colour);
    }

    pub fn triangle(&mut self, corners: [Vec2; 3], colour: Rgba) {
        self.add(Shape::Polygon { points: corners.into() }, colour);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Rgba) {
        if from != to {
            self.add(Shape::Line { from, to, width }, colour);
        }
    }

    pub fn dashes(&mut self, from: Vec2, to: Vec2, width: f32, colour: Rgba) {
        let count = (from.distance(to) / (width * 3.5)).round().max(1.0);
        for dash in 0..count as u32 {
            let at = |part: f32| from.lerp(to, (dash as f32 + part) / count);
            self.line(at(0.35), at(0.65), width, colour);
        }
    }

    pub fn dashed_arrow(&mut self, from: Vec2, tip: Vec2, width: f32, colour: Rgba) {
        let neck = self.arrowhead(from, tip, 5.0 * width, colour);
        self.dashes(from, neck, width, colour);
    }

    /// Draws an arrow with a thin `edge` all round it.
    pub fn edged_arrow(&mut self, from: Vec2, tip: Vec2, width: f32, colour: Rgba, edge: Rgba) {
        let rim = 0.17 * width;
        let outward = (tip - from).normalize_or_zero() * rim;
        let head = 3.0 * width;
        self.arrow(from - outward, tip + 2.0 * outward, width + 2.0 * rim, head + 3.0 * rim, edge);
        self.arrow(from, tip, width, head, colour);
    }

    fn arrow(&mut self, from: Vec2, tip: Vec2, width: f32, head_length: f32, colour: Rgba) {
        let neck = self.arrowhead(from, tip, head_length, colour);
        // An opaque shaft runs on into the head, to hide the seam. A see-through one would show there.
        let end = if colour.is_opaque() { neck.move_towards(tip, width / 2.0) } else { neck };
        let shaft = Shape::Rect {
            centre: from.midpoint(end),
            size: Vec2::new(from.distance(end), width),
            radius: 0.0,
            angle: (tip - from).to_angle(),
        };
        self.add(shaft, colour);
    }

    /// Draws the head of an arrow that comes from `from`, and gives the middle of its base.
    fn arrowhead(&mut self, from: Vec2, tip: Vec2, length: f32, colour: Rgba) -> Vec2 {
        let neck = tip.move_towards(from, length);
        let barb = (tip - neck).perp() * 0.57;
        self.triangle([tip, neck + barb, neck - barb], colour);
        neck
    }

    pub fn label(&mut self, centre: Vec2, size: f32, text: impl ToString, colour: Rgba) {
        let text = text.to_string();
        self.add(Shape::Label { centre, size, weight: Shape::REGULAR, text }, colour);
    }

    pub fn bold(&mut self, centre: Vec2, size: f32, text: impl ToString, colour: Rgba) {
        let text = text.to_string();
        self.add(Shape::Label { centre, size, weight: Shape::BOLD, text }, colour);
    }

    /// Draws bold text on a capsule, which is moved sideways to stay between 0 and `board_width`.
    pub fn pill(
        &mut self,
        centre: Vec2,
        size: f32,
        text: impl ToString,
        fill: Rgba,
        board_width: f32,
    ) {
        let text = text.to_string();
        let capsule = Vec2::new(size * (0.58 * text.chars().count() as f32 + 1.6), size * 2.0);
        let centre =
            centre.with_x(centre.x.min(board_width - capsule.x / 2.0).max(capsule.x / 2.0));
        self.hide_labels_in(centre, capsule + size);
        let ink = letters_on(fill.opaque()).faded_like(fill);
        // An edge in the letters' colour parts the capsule from pieces of its own colour.
        self.rect(centre, capsule + size * 0.24, capsule.y / 2.0 + size * 0.12, ink);
        self.rect(centre, capsule, capsule.y / 2.0, fill);
        self.bold(centre, size, text, ink);
    }

    /// Fades all that has been drawn towards the colour of the `ground`.
    pub fn dim(&mut self, ground: impl Into<Rgba>, amount: f32) {
        let ground = ground.into();
        for (_, colour) in &mut self.0 {
            *colour = colour.mix(ground.faded_like(*colour), amount);
        }
    }

    /// Lays another sketch over this one, and removes the labels under its opaque rectangles.
    pub fn cover_with(&mut self, other: Self, opacity: f32) {
        for (shape, colour) in other.0 {
            if let Shape::Rect { centre, size, angle: 0.0, .. } = shape
                && colour.is_opaque()
            {
                self.hide_labels_in(centre, size);
            }
            self.add(shape, colour.faded(opacity));
        }
    }

    /// Removes the labels in a rectangle. The live board's labels are painted over all of its other
    /// shapes, so a shape can cover a label only by removing it.
    pub fn hide_labels_in(&mut self, centre: Vec2, size: Vec2) {
        let min = centre - size / 2.0;
        let max = centre + size / 2.0;
        self.0.retain(|(shape, _)| match shape {
            Shape::Label { centre, .. } => centre.cmplt(min).any() || centre.cmpgt(max).any(),
            _ => true,
        });
    }
}
