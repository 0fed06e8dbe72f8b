//! The keyboard's cursor on the board. It moves the pointer, so every game takes it as a mouse.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pointer::Pointer;
use super::stage::LiveSketch;
use crate::app::play::Shown;
use crate::app::schedule::Phase;
use crate::app::theme::Theme;
use crate::art::BoardArt;

pub fn plugin(app: &mut App) {
    app.add_message::<CursorKey>().init_resource::<Cursor>().add_systems(
        Update,
        (steer.in_set(Phase::Pointer).before(super::pointer::deliver), draw.in_set(Phase::Mark)),
    );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum CursorKey {
    Step(IVec2),
    Press,
}

/// Where the cursor stands. It shows until the mouse takes the pointer elsewhere.
#[derive(Resource, Default)]
struct Cursor(Option<Vec2>);

impl Cursor {
    fn shown(&self, pointer: &Pointer) -> Option<Vec2> {
        self.0.filter(|&at| pointer.at == Some(at))
    }
}

/// Tells where the keyboard's cursor is.
#[derive(SystemParam)]
pub struct CursorPlace<'w> {
    cursor: Res<'w, Cursor>,
    pointer: Res<'w, Pointer>,
}

impl CursorPlace<'_> {
    /// Where the cursor is on the board, while it shows.
    pub fn get(&self) -> Option<Vec2> {
        self.cursor.shown(&self.pointer)
    }
}

fn steer(
    mut keys: MessageReader<CursorKey>,
    shown: Single<&Shown>,
    mut cursor: ResMut<Cursor>,
    mut pointer: ResMut<Pointer>,
) {
    for key in keys.read() {
        // The cursor moves over the screen, whichever way the board is turned.
        let art = BoardArt::new(shown.game().setup(), false);
        let visible = cursor.shown(&pointer);
        let near = cursor.0.unwrap_or(art.size() / 2.0);
        let step = match (key, visible) {
            (CursorKey::Step(step), Some(_)) => *step,
            (CursorKey::Press, Some(at)) => {
                pointer.click(at);
                continue;
            }
            // The first key only shows the cursor.
            (_, None) => IVec2::ZERO,
        };
        cursor.0 = stepped(&art.cursor_rows(), near, step);
        pointer.at = cursor.0;
    }
}

/// The place that is one `step` away from the place nearest to `from`. A step off the edge stays on it.
fn stepped(rows: &[Vec<Vec2>], from: Vec2, step: IVec2) -> Option<Vec2> {
    let distance_to =
        |row: &Vec<Vec2>| row.iter().map(|at| at.distance(from)).fold(f32::MAX, f32::min);
    let row_index = index_of_least(rows.iter().map(distance_to))?;
    let row = &rows[row_index.saturating_add_signed(step.y as isize).min(rows.len() - 1)];
    let column = index_of_least(row.iter().map(|at| (at.x - from.x).abs()))?;
    Some(row[column.saturating_add_signed(step.x as isize).min(row.len() - 1)])
}

fn index_of_least(distances: impl Iterator<Item = f32>) -> Option<usize> {
    let least = distances.enumerate().min_by(|(_, one), (_, other)| one.total_cmp(other));
    least.map(|(index, _)| index)
}

fn draw(cursor: CursorPlace, theme: Res<Theme>, mut sketch: ResMut<LiveSketch>) {
    let Some(at) = cursor.get() else { return };
    // The cursor is four corner brackets, which have an edge so that they show on any square.
    for (width, colour) in [(0.08, theme.palette.card), (0.04, theme.palette.ink)] {
        for outward in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            let corner = at + outward * 0.42;
            sketch.line(corner, corner - outward.with_y(0.0) * 0.18, width, colour);
            sketch.line(corner, corner - outward.with_x(0.0) * 0.18, width, colour);
        }
    }
}
