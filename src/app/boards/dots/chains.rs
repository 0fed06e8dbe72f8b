//! The overlay of chains and loops, each with its length.

use bevy::prelude::*;

use super::grid;
use crate::app::boards::sketch::Sketch;
use crate::app::play::Shown;
use crate::app::theme::{Theme, letters_on};
use crate::rules::Colour;

pub fn draw(shown: Res<Shown>, theme: Res<Theme>, mut sketch: ResMut<Sketch>) {
    let (grid, position) = (grid(shown.game().setup()), shown.game().position());
    for chain in position.dots().map_or_else(Vec::new, |it| it.chains()) {
        let colour = match chain.is_loop {
            true => theme.player(Colour::Green),
            false if chain.is_long() => theme.player(Colour::Purple),
            false => theme.quiet,
        };
        let mut centres = Vec::from_iter(chain.boxes.iter().map(|&it| grid.box_centre(it)));
        let middle = centres[(centres.len() - 1) / 2];
        centres.extend(chain.is_loop.then_some(centres[0]));
        centres
            .windows(2)
            .for_each(|pair| sketch.line(pair[0], pair[1], 0.46, theme.tint(colour, 0.16)));
        // A large board's boxes are small on the screen.
        let radius = (0.08 + 0.8 * grid.stroke()).max(0.03 * grid.size().max_element()).min(0.36);
        sketch.disc(middle, radius, colour);
        sketch.bold(middle, 1.15 * radius, chain.boxes.len(), letters_on(colour));
    }
}
