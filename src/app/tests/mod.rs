//! The whole game in a headless `App`, driven by the events that a window would send.

mod benchmarks;
mod boards;
mod by_link;
mod clock;
mod collections;
mod commands;
mod computer;
mod files;
mod friends;
mod input;
mod inspector;
mod interruptions;
mod keyboard;
mod layers;
mod layout;
mod lessons;
mod mirror;
mod monkey;
mod network;
mod phone;
mod progress;
mod results;
mod review;
mod run_off;
mod saving;
mod setup;
mod study;
mod tester;
mod time_control;
mod touch;
mod two_windows;
mod voting;
mod whole_games;

use tester::Tester;
