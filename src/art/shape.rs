//! The shapes that every picture is made of.
//!
//! Their serde form is what phones are sent, as `docs/reference/room-protocol.md` describes.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Lengths are in board units, and y points down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "kebab-case")]
pub enum Shape {
    /// A filled rectangle, with its corners rounded to `radius`.
    Rect {
        #[serde(with = "point")]
        centre: Vec2,
        #[serde(with = "point")]
        size: Vec2,
        radius: f32,
        /// How far it is turned clockwise, in radians. Phones are sent a [polygon](Self::unturned)
        /// in place of a turned rectangle.
        #[serde(skip)]
        angle: f32,
    },
    Disc {
        #[serde(with = "point")]
        centre: Vec2,
        radius: f32,
    },
    /// A circle whose `radius` runs to the middle of its stroke.
    Ring {
        #[serde(with = "point")]
        centre: Vec2,
        radius: f32,
        width: f32,
    },
    /// A line with round ends.
    Line {
        #[serde(with = "point")]
        from: Vec2,
        #[serde(with = "point")]
        to: Vec2,
        width: f32,
    },
    /// A filled convex polygon.
    Polygon {
        #[serde(with = "points")]
        points: Vec<Vec2>,
    },
    /// One line of text. The `size` is the font's em, and the `weight` is as in CSS.
    #[serde(rename = "text")]
    Label {
        #[serde(with = "point")]
        centre: Vec2,
        size: f32,
        weight: u16,
        text: String,
    },
}

impl Shape {
    pub const REGULAR: u16 = 400;
    pub const BOLD: u16 = 700;

    /// The shape's centre, or else the first of its points.
    pub fn first_point(&self) -> Vec2 {
        match self {
            Self::Rect { centre, .. }
            | Self::Disc { centre, .. }
            | Self::Ring { centre, .. }
            | Self::Label { centre, .. } => *centre,
            Self::Line { from, .. } => *from,
            Self::Polygon { points } => points.first().copied().unwrap_or_default(),
        }
    }

    /// Puts each of the shape's points where `moved` says. Its sizes stay as they are.
    pub fn move_points(&mut self, moved: impl Fn(Vec2) -> Vec2) {
        match self {
            Self::Rect { centre, .. }
            | Self::Disc { centre, .. }
            | Self::Ring { centre, .. }
            | Self::Label { centre, .. } => *centre = moved(*centre),
            Self::Line { from, to, .. } => {
                *from = moved(*from);
                *to = moved(*to);
            }
            Self::Polygon { points } => {
                for point in points {
                    *point = moved(*point);
                }
            }
        }
    }

    /// The same shape with no angle. A turned rectangle becomes the polygon of its corners.
    pub fn unturned(&self) -> Self {
        match *self {
            Self::Rect { centre, size, angle, .. } if angle != 0.0 => {
                let outward =
                    [Vec2::ONE, Vec2::new(1.0, -1.0), Vec2::NEG_ONE, Vec2::new(-1.0, 1.0)];
                let corner = |way: Vec2| centre + Vec2::from_angle(angle).rotate(way * size / 2.0);
                Self::Polygon { points: outward.map(corner).into() }
            }
            _ => self.clone(),
        }
    }
}

/// A point travels as `[x, y]`.
mod point {
    use glam::Vec2;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(point: &Vec2, serializer: S) -> Result<S::Ok, S::Error> {
        point.to_array().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec2, D::Error> {
        Deserialize::deserialize(deserializer).map(Vec2::from_array)
    }
}

mod points {
    use glam::Vec2;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(points: &[Vec2], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(points.iter().map(Vec2::to_array))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Vec2>, D::Error> {
        let pairs = Vec::<[f32; 2]>::deserialize(deserializer)?;
        Ok(pairs.into_iter().map(Vec2::from_array).collect())
    }
}
