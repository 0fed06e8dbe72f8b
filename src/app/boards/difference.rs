//! Animates the difference between two positions, in any game.
//!
//! A board lists the [`Part`]s that its position has. Those that are already on the board stay as
//! they are. One that has moved slides from the nearest place that it can have come from, and the
//! others grow or shrink away.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::motion::Motion;
use super::{OnBoard, Owner};
use crate::app::play::{BoardChanged, Shown};
use crate::app::schedule::Phase;
use crate::art::BoardArt;
use crate::rules::{GameKind, Seat};

const SLIDE_SECONDS: f32 = 0.22;
const LEAVE_SECONDS: f32 = 0.18;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownBoard>()
        .add_systems(Update, clear.run_if(on_message::<BoardChanged>).in_set(Phase::Clear));
}

/// Something that a position has on the board, such as a piece or a line.
pub trait Part: Component + Copy + PartialEq {
    /// The motion with which the part appears.
    fn arrival() -> Motion;

    /// How far the part would slide from `earlier`. A part that never moves has no such distance.
    fn distance_from(self, _earlier: Self) -> Option<f32> {
        None
    }
}

/// The places that a part's [`Motion`] takes it through. A part with none is appearing.
#[derive(Component)]
pub struct Route<P: Part>(pub Vec<P>);

/// A part that the position no longer has. It is despawned when its [`Motion`] ends.
#[derive(Component)]
pub struct Leaving<P: Part>(pub P);

/// Marks a part's entity, which a jump to another position of the same board does not despawn.
#[derive(Component)]
#[require(OnBoard)]
struct OutlastsJumps;

/// The board that the parts stand on.
#[derive(Resource, Default)]
struct ShownBoard {
    identity: Option<BoardIdentity>,
    /// Whether the latest change brought another board, which has no earlier position to move from.
    is_new: bool,
}

/// The position editor can change a board's size and seats within one open game.
#[derive(PartialEq)]
struct BoardIdentity {
    open_game: Entity,
    kind: GameKind,
    size: Vec2,
    seats: usize,
}

/// After a jump, despawns what belonged to the old position alone, such as a cheer.
fn clear(
    mut changes: MessageReader<BoardChanged>,
    game: Single<(Entity, &Shown)>,
    entities: Query<(Entity, Has<OutlastsJumps>), With<OnBoard>>,
    mut board: ResMut<ShownBoard>,
    mut commands: Commands,
) {
    let (open_game, shown) = *game;
    let identity = Some(BoardIdentity {
        open_game,
        kind: shown.game().kind(),
        size: BoardArt::new(shown.game().setup(), false).size(),
        seats: shown.game().seats(),
    });
    let is_new = identity != board.identity;
    *board = ShownBoard { identity, is_new };
    if changes.read().last() == Some(&BoardChanged::Jumped) {
        for (entity, outlasts_jumps) in entities {
            if is_new || !outlasts_jumps {
                commands.entity(entity).despawn();
            }
        }
    }
}

/// A part, and the seat that owns it if any does.
#[derive(Clone, Copy, PartialEq)]
pub struct OwnedPart<P> {
    pub part: P,
    pub owner: Option<Seat>,
}

impl<P> OwnedPart<P> {
    pub fn new(part: P, owner: impl Into<Option<Seat>>) -> Self {
        Self { part, owner: owner.into() }
    }
}

/// Changes the entities of one kind of part.
#[derive(SystemParam)]
pub struct Parts<'w, 's, P: Part> {
    standing: Query<'w, 's, (Entity, &'static P, Option<&'static Owner>)>,
    board: Res<'w, ShownBoard>,
    commands: Commands<'w, 's>,
}

impl<P: Part> Parts<'_, '_, P> {
    /// Makes the entities those of a position that has the `wanted` parts.
    pub fn change_to(&mut self, wanted: impl IntoIterator<Item = OwnedPart<P>>) {
        let mut arriving = Vec::from_iter(wanted);
        let mut departing = Vec::new();
        for (entity, &part, owner) in &self.standing {
            let standing = OwnedPart::new(part, owner.map(|owner| owner.0));
            match arriving.iter().position(|&wanted| wanted == standing) {
                Some(index) => {
                    arriving.remove(index);
                }
                None => departing.push((entity, standing)),
            }
        }
        while let Some(slide) = shortest_slide(&departing, &arriving) {
            let (entity, from) = departing.remove(slide.departing);
            let to = arriving.remove(slide.arriving);
            let route = Route(vec![from.part, to.part]);
            self.commands.entity(entity).insert((to.part, route, Motion::lasting(SLIDE_SECONDS)));
        }
        for (entity, gone) in departing {
            let motion = Motion::lasting(LEAVE_SECONDS).then_gone();
            self.commands.entity(entity).remove::<P>().insert((Leaving(gone.part), motion));
        }
        for new in arriving {
            self.spawn(new, if self.board.is_new { Motion::default() } else { P::arrival() });
        }
    }

    /// Whether the board has just been opened, and so has no parts yet.
    pub fn is_new_board(&self) -> bool {
        self.board.is_new
    }

    pub fn spawn(&mut self, new: OwnedPart<P>, motion: Motion) {
        let mut entity =
            self.commands.spawn((new.part, Route::<P>(Vec::new()), motion, OutlastsJumps));
        if let Some(seat) = new.owner {
            entity.insert(Owner(seat));
        }
    }
}

/// A departing part that becomes an arriving one. The fields are indices into those two lists.
struct Slide {
    departing: usize,
    arriving: usize,
    distance: f32,
}

fn shortest_slide<P: Part>(
    departing: &[(Entity, OwnedPart<P>)],
    arriving: &[OwnedPart<P>],
) -> Option<Slide> {
    let mut slides = Vec::new();
    for (from_index, (_, from)) in departing.iter().enumerate() {
        for (to_index, to) in arriving.iter().enumerate() {
            if from.owner == to.owner
                && let Some(distance) = to.part.distance_from(from.part)
            {
                slides.push(Slide { departing: from_index, arriving: to_index, distance });
            }
        }
    }
    slides.into_iter().min_by(|one, other| one.distance.total_cmp(&other.distance))
}

/// A part that grows and shrinks in its place, as it is to be drawn in this frame.
pub struct VisiblePart<P> {
    pub part: P,
    pub owner: Option<Seat>,
    /// How much of the part shows, which is 1 at rest.
    pub presence: f32,
}

/// Gives the parts of one kind that are to be drawn, with those that are still leaving.
#[derive(SystemParam)]
pub struct VisibleParts<'w, 's, P: Part> {
    standing: Query<'w, 's, (&'static P, Option<&'static Owner>, &'static Motion)>,
    leaving: Query<'w, 's, (&'static Leaving<P>, Option<&'static Owner>, &'static Motion)>,
}

impl<P: Part> VisibleParts<'_, '_, P> {
    /// A part that is appearing grows by the curve `growth`.
    pub fn eased(&self, growth: EaseFunction) -> Vec<VisiblePart<P>> {
        let mut visible = Vec::new();
        for (&Leaving(part), owner, motion) in &self.leaving {
            let presence = 1.0 - motion.eased(EaseFunction::QuadraticIn);
            visible.push(VisiblePart { part, owner: owner.map(|owner| owner.0), presence });
        }
        for (&part, owner, motion) in &self.standing {
            let presence = motion.eased(growth);
            visible.push(VisiblePart { part, owner: owner.map(|owner| owner.0), presence });
        }
        visible.retain(|part| part.presence > 0.0);
        visible
    }
}
