//! The whole game in a headless `App`, driven by the events that a window would send.

mod benchmarks;
mod boards;
mod clock;
mod computer;
mod files;
mod interruptions;
mod keyboard;
mod layers;
mod lessons;
mod mirror;
mod monkey;
mod phone;
mod saving;
mod tester;
mod two_windows;
mod voting;
mod whole_games;

use tester::Tester;
