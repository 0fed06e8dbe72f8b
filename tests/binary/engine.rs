use std::io::Write;
use std::process::Stdio;

use serde_json::Value;

/// The engine's replies to `input`.
pub fn replies(input: &[u8]) -> Vec<Value> {
    let mut command = crate::quadrille();
    let mut engine =
        command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(input).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_worked_examples_hold() {
    let cases = include_str!("cases/rules.txt");
    let commands: Vec<_> = cases.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    let mut replies = replies(commands.join("\n").as_bytes()).into_iter();
    let mut reply = Value::Null;
    for (number, line) in (1..).zip(cases.lines()) {
        if line.starts_with("> ") {
            reply = replies.next().unwrap();
            if let Some(Value::Array(legal)) = reply.get_mut("legal") {
                legal.sort_by_key(Value::to_string);
            }
            if let Some(Value::Object(outcome)) = reply.get_mut("outcome") {
                outcome.remove("ending");
            }
        } else if let Some(wanted) = line.strip_prefix("< ") {
            for (field, value) in wanted.parse::<Value>().unwrap().as_object().unwrap() {
                assert_eq!(reply.get(field), Some(value), "{field} on line {number}");
            }
        }
    }
}

#[test]
fn blank_lines_and_stray_bytes_do_not_end_it_and_quit_does() {
    let replies = replies(b"\xef\xbb\xbfstate\r\n\r\n\xff\xfe\nNEW Dots\nquit\nstate\n");
    let errors: Vec<_> = replies.iter().map(|reply| reply["error"].as_str()).collect();
    assert_eq!(errors, [Some("no-game"), Some("syntax"), None]);
}
