//! A message repeats only a little of a huge input, and still says what is wrong.

use crate::engine::replies;

/// Puts 100,000 bytes, which one argument can hold, in the place of each `@`.
fn swell(text: &str) -> String {
    text.replace('@', &"é".repeat(50_000))
}

fn assert_brief(message: &str, why: &str, case: &str) {
    let length = message.chars().count();
    assert!(length < 1100, "{case}: {length} characters");
    assert!(message.contains(why), "{case}: {message}");
}

fn assert_refused_briefly(arguments: &[&str], why: &str) {
    let output = crate::quadrille().args(arguments.iter().map(|it| swell(it))).output().unwrap();
    let (errors, case) = (String::from_utf8(output.stderr).unwrap(), arguments.join(" "));
    assert!(matches!(output.status.code(), Some(1 | 2)), "{case}: {}", output.status);
    assert_brief(&errors, why, &case);
}

#[test]
fn the_engine_refuses_briefly() {
    for (command, why) in [
        ("@", "not a command"),
        ("new @", "no game called"),
        ("new dots @=1", "no option"),
        ("new dots size=@", "must be"),
        ("new checkers fen=B:@", "B or W"),
        ("new checkers fen=B:W@", "not a square"),
        ("play @", "not a move"),
        ("perft @", "depth"),
        ("go @", "no option"),
        ("solve ms=@", "whole number"),
    ] {
        let replies = replies(swell(&format!("new dots\n{command}")).as_bytes());
        assert_brief(replies[1]["message"].as_str().unwrap(), why, command);
    }
}

#[test]
fn the_commands_refuse_briefly() {
    for (words, why) in [
        ("@", "no file and no command"),
        ("--@", "unexpected argument"),
        ("help @", "unrecognized subcommand"),
        ("engine @", "unexpected argument"),
        ("show --@", "unexpected argument"),
        ("show @", "cannot be read"),
        ("convert in.ron @", ".ron or .pdn"),
        ("convert tests/fixtures/v1/tribe.ron @.ron", "cannot be written"),
        ("arena 1 1 --game @", "no game called"),
        ("arena 1 1 --games @", "invalid value"),
        ("arena 1 1 --moves=@", "unexpected value"),
        ("arena 1 @", "cannot be started"),
        ("arena 1 '@", "not closed"),
        ("arena level=@ 1 --games 1 --opening 0", "The level must be"),
        ("lab tune @ out", "possible values"),
        ("lab tune house out --from @", "os error"),
        ("serve --bind @", "write it like"),
        ("serve --bind 127.0.0.1:0 --web @", "cannot be served"),
    ] {
        assert_refused_briefly(&Vec::from_iter(words.split(' ')), why);
    }
}

#[cfg(unix)]
#[test]
fn the_arena_quotes_another_program_briefly() {
    for (reply, why) in [
        ("@", "did not reply in JSON"),
        (r#"{"other":"@"}"#, "gave no move"),
        (r#"{"move":"@"}"#, "not a move"),
        (r#"{"error":"@"}"#, "refused"),
        (r#"{"error":"syntax","message":"@"}"#, "refused"),
    ] {
        let program = format!(r#"sh -c 'while read -r line; do echo "$0"; done' '{reply}'"#);
        assert_refused_briefly(&["arena", &program, "1", "--opening", "0"], why);
    }
}
