//! `quadrille convert` onto something that is there already.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Output};
use std::thread;

use tempfile::tempdir;

fn convert(out: &Path) -> Output {
    crate::quadrille().args(["convert", "tests/fixtures/v1/tribe.ron"]).arg(out).output().unwrap()
}

/// What a new file gets: its bytes and its mode.
fn fresh() -> (Vec<u8>, u32) {
    let folder = tempdir().unwrap();
    let out = folder.path().join("new.ron");
    assert!(convert(&out).status.success());
    state(&out)
}

fn state(file: &Path) -> (Vec<u8>, u32) {
    (fs::read(file).unwrap(), fs::metadata(file).unwrap().permissions().mode() & 0o7777)
}

fn create(file: &Path, mode: u32) {
    fs::write(file, "old").unwrap();
    fs::set_permissions(file, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn links_stay_and_the_file_at_their_end_is_written_with_its_mode() {
    let (bytes, usual_mode) = fresh();
    for mode in [Some(0o640), None] {
        let folder = tempdir().unwrap();
        let [first, second, file] =
            ["out.ron", "sub/link", "sub/file"].map(|name| folder.path().join(name));
        fs::create_dir(folder.path().join("sub")).unwrap();
        symlink("sub/link", &first).unwrap();
        symlink("file", &second).unwrap();
        if let Some(mode) = mode {
            create(&file, mode);
        }
        assert!(convert(&first).status.success());
        assert!(first.is_symlink() && second.is_symlink());
        assert_eq!(state(&file), (bytes.clone(), mode.unwrap_or(usual_mode)));
    }
}

#[test]
fn what_cannot_be_written_is_left_as_it_was() {
    let folder = tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    create(&at("locked.ron"), 0o444);
    fs::create_dir(at("folder.ron")).unwrap();
    let links = [
        ("to-locked.ron", "locked.ron", "The file is read-only."),
        ("to-folder.ron", "folder.ron", "It is a folder."),
        ("to-new-folder.ron", "missing/", "It is a folder."),
        ("astray.ron", "missing/file", "No such file"),
        ("loop.ron", "loop.ron", "symbolic links"),
    ];
    let assert_refused = |name, why| {
        let output = convert(&at(name));
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && errors.contains(why), "{name}: {errors}");
    };
    assert_refused("locked.ron", "The file is read-only.");
    assert_refused("folder.ron", "It is a folder.");
    for (name, target, why) in links {
        symlink(target, at(name)).unwrap();
        assert_refused(name, why);
        assert!(at(name).is_symlink(), "{name}");
    }
    assert_eq!(state(&at("locked.ron")), (b"old".into(), 0o444));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 + links.len());
}

#[test]
fn a_pipe_is_written_to_and_stays_a_pipe() {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("pipe.ron");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = thread::spawn({
        let pipe = pipe.clone();
        || fs::read(pipe).unwrap()
    });
    assert!(convert(&pipe).status.success());
    assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), fresh().0);
}
