//! `quadrille engine`: the line protocol on standard input and output.

use std::io::{self, BufRead};
use std::process::ExitCode;

use super::Exit;
use crate::console;
use crate::engine::{Interpreter, Response};

pub fn run() -> Exit {
    let mut interpreter = Interpreter::default();
    for line in input_lines() {
        match interpreter.respond(&line?) {
            Response::Reply(reply) => console::print(reply)?,
            Response::Silence => {}
            Response::Quit => break,
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads standard input. Bytes that are not UTF-8 become the replacement character.
pub fn input_lines() -> impl Iterator<Item = io::Result<String>> {
    let decode = |line: Vec<u8>| encoding_rs::UTF_8.decode_with_bom_removal(&line).0.into_owned();
    io::stdin().lock().split(b'\n').map(move |line| line.map(decode))
}
