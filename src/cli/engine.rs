//! `quadrille engine`: the line protocol on standard input and output.

use std::io::{self, BufRead};
use std::process::ExitCode;

use super::Exit;
use crate::console;
use crate::engine::{Interpreter, Response};

pub fn run() -> Exit {
    let mut interpreter = Interpreter::default();
    for line in io::stdin().lock().split(b'\n') {
        match interpreter.respond(&encoding_rs::UTF_8.decode_with_bom_removal(&line?).0) {
            Response::Reply(reply) => console::print(reply)?,
            Response::Silence => {}
            Response::Quit => break,
        }
    }
    Ok(ExitCode::SUCCESS)
}
