//! The courses and the puzzles against the engines, and progress against its own laws.

mod courses;
mod progress;
mod puzzles;
mod rating;
mod variants;
