//! Says why the window cannot open or go on. A game that was started from an icon has no terminal,
//! so the reason is also shown in a dialog.

use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::process::{self, ExitCode};

use bevy::render::error_handler::RenderErrorHandler;
use rfd::{AsyncMessageDialog, MessageLevel};

use crate::i18n::{Phrase, tr};
use crate::{console, excerpt};

/// Bevy and wgpu panic when the graphics device fails them, and these are the folders of that code.
const GRAPHICS_CRATES: [&str; 2] = ["bevy_render-", "wgpu-"];
/// A driver's report is cut to this many characters, so that the dialog fits on a screen.
const LONGEST_DETAIL: usize = 400;

/// Runs the window, and turns a panic that ends it into a sentence.
pub fn explain_failures(run: impl FnOnce() -> ExitCode) -> ExitCode {
    let report = panic::take_hook();
    // The hook ends the process itself, since dropping half a renderer can panic again and abort.
    panic::set_hook(Box::new(move |panic| {
        if message(panic).starts_with("Failed to build event loop") {
            console::complain(tr!("platform-no-display"));
            process::exit(1);
        }
        match graphics_failure(panic) {
            Some(cause) => stop(&cause),
            None => report(panic),
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| stop(&tr!("platform-fault")))
}

/// Bevy's own handler would close the window without a word.
pub fn explain_lost_graphics() -> RenderErrorHandler {
    RenderErrorHandler(|error, _, _| {
        stop(&graphics_failed(&format!("{:?}: {}", error.ty, error.description)))
    })
}

fn message<'a>(panic: &'a PanicHookInfo) -> &'a str {
    panic.payload_as_str().unwrap_or_default()
}

fn graphics_failure(panic: &PanicHookInfo) -> Option<Phrase> {
    if message(panic).starts_with("Unable to find a GPU") {
        return Some(tr!("platform-no-graphics"));
    }
    let file = panic.location()?.file();
    let is_in_graphics = GRAPHICS_CRATES.iter().any(|folder| file.contains(folder));
    is_in_graphics.then(|| graphics_failed(message(panic)))
}

fn graphics_failed(detail: &str) -> Phrase {
    tr!("platform-graphics-failed", detail = excerpt::abridge(detail, LONGEST_DETAIL))
}

fn stop(cause: &Phrase) -> ! {
    console::complain(cause);
    let dialog = AsyncMessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("Quadrille")
        .set_description(cause.to_string());
    // Only the asynchronous dialog can be shown from any thread on macOS.
    pollster::block_on(dialog.show());
    process::exit(1)
}
