//! `quadrille hub`: the Hub protocol on standard input and output.

use std::process::ExitCode;
use std::sync::{Arc, mpsc};

use super::Exit;
use super::engine::input_lines;
use crate::console;
use crate::engine::hub::Hub;

pub fn run() -> Exit {
    // A search prints from its own thread, so a failure to print is passed back here.
    let (sender, failures) = mpsc::channel();
    let mut hub = Hub::new(Arc::new(move |line| {
        if let Err(error) = console::print(line) {
            // Nobody is listening only if the command has ended already.
            let _ = sender.send(error);
        }
    }));
    for line in input_lines() {
        if hub.take(&line?).is_break() {
            break;
        }
        if let Ok(error) = failures.try_recv() {
            return Err(error.into());
        }
    }
    hub.stop();
    failures.try_recv().map_or(Ok(ExitCode::SUCCESS), |error| Err(error.into()))
}
