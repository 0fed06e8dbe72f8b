//! The whole game in a headless `App`, driven by the events that a window would send.

mod benchmarks;
mod boards;
mod computer;
mod keyboard;
mod lessons;
mod mirror;
mod monkey;
mod saving;
mod table;
mod voting;
mod whole_games;

use table::Table;
