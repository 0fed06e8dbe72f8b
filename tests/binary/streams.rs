//! Every command, with an output that is full or that nobody reads.

use std::fs::{self, File};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Output, Stdio};

const PRINTERS: [&str; 9] = [
    "--help",
    "--version",
    "arena --help",
    "engine",
    "hub",
    "show sound.pdn",
    "arena 1 1 --games 1 --opening 0",
    "lab crowd dots --sizes 1 --games 0",
    "lab tune tribe weights --rounds 1 --games 1 --nodes 1",
];

fn full() -> Stdio {
    File::options().write(true).open("/dev/full").unwrap().into()
}

/// A socket that is shut, since a child of another test could hold a pipe's reader for a moment.
fn closed() -> Stdio {
    let (writer, _) = UnixStream::pair().unwrap();
    writer.shutdown(Shutdown::Write).unwrap();
    OwnedFd::from(writer).into()
}

fn run(words: &str, stdout: Stdio, stderr: Stdio) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let files: [(_, &[u8]); 4] = [
        ("commands", b"new dots\nstate\nping\n"),
        ("sound.pdn", b"1. 11-15 *"),
        ("notice.pdn", b"\xef\xbb\xbf[Black \"\xff\"] 1. 11-15 *"),
        ("damaged.pdn", b"1. 11-20 *\n[Event \"Next\"] 1. 11-15 *"),
    ];
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let stdin = File::open(folder.path().join("commands")).unwrap();
    let mut command = crate::quadrille();
    command.current_dir(&folder).args(words.split(' '));
    command.stdin(stdin).stdout(stdout).stderr(stderr).output().unwrap()
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for (words, status) in
        PRINTERS.map(|words| (words, 0)).into_iter().chain([("show damaged.pdn", 1)])
    {
        let output = run(words, closed(), Stdio::piped());
        assert_eq!((output.status.code(), output.stderr), (Some(status), vec![]), "{words}");
    }
}

#[test]
fn a_full_output_is_an_error() {
    for words in PRINTERS {
        let output = run(words, full(), Stdio::piped());
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(errors.starts_with("quadrille: The output cannot be written"), "{words}: {errors}");
        assert_eq!(output.status.code(), Some(1), "{words}");
    }
}

#[test]
fn a_command_ends_the_same_whether_or_not_it_can_complain() {
    for (words, status) in [
        ("--nonsense", 2),
        ("nonsense", 1),
        ("show missing.pdn", 1),
        ("show notice.pdn", 0),
        ("convert notice.pdn out.pdn", 1),
        ("convert damaged.pdn out.pdn", 1),
        ("arena 1 6", 1),
        ("lab tune house out --from missing", 1),
        ("serve --bind 127.0.0.1:0 --web missing", 1),
    ] {
        let heard = run(words, Stdio::null(), Stdio::piped());
        assert_eq!(
            (heard.status.code(), heard.stderr.is_empty()),
            (Some(status), false),
            "{words}"
        );
        for stderr in [full(), closed()] {
            assert_eq!(run(words, Stdio::null(), stderr).status.code(), Some(status), "{words}");
        }
    }
}
