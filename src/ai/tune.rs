//! What the tuners share.

/// Tunes an evaluation on its own games.
pub trait SelfPlayTuner {
    /// Plays `games` with this many `nodes` a move, and fits the weights to the newer positions.
    /// Returns the error on the new positions before the fitting.
    fn round(&mut self, games: u32, nodes: u64) -> f32;

    fn positions(&self) -> usize;

    /// Returns the contents of the file from which the engine is built.
    fn weights(&self) -> Vec<u8>;
}

/// Gradient descent by Adam.
pub struct Descent {
    /// Each parameter has a running mean of its gradient, and one of the gradient's square.
    moments: Vec<(f32, f32)>,
}

impl Descent {
    pub fn new(parameters: usize) -> Self {
        Self { moments: vec![(0.0, 0.0); parameters] }
    }

    /// Moves each parameter by up to about `rate`.
    #[inline(always)]
    pub fn step(&mut self, parameters: &mut [f32], gradient: &[f32], rate: f32) {
        // Adding this keeps the means of an unused parameter out of the slow subnormal numbers.
        const TINY: f32 = 1e-15;
        for ((parameter, slope), (mean, square)) in
            parameters.iter_mut().zip(gradient).zip(&mut self.moments)
        {
            *mean = 0.9 * *mean + 0.1 * slope + TINY;
            *square = 0.99 * *square + 0.01 * slope * slope + TINY;
            *parameter -= rate * *mean / square.sqrt();
        }
    }
}
