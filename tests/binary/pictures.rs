//! The main screens, compared with their pictures in `docs/images`. A new screen joins them.
//! After a change that is meant, run with `UPDATE_PICTURES=1`, and look at what has changed.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use image::RgbImage;
use serde_json::Value;

use crate::desktop::{Desktop, wait};

/// Renderers smooth an edge differently, so a pixel is the same if its channels are this near.
const NEAR: u8 = 48;
/// How many pixels may differ. It is fewer than a short word has.
const STRAY: usize = 40;

/// A time may have words after it, if its digits leave them room. This many pixels hold both.
const LONGEST_TIME: f64 = 120.0;

/// A call-out on the board stays up to this long after it has stopped moving, and the probe does not
/// tell of it. It goes by the real clock, so a busy machine cannot make it stay longer.
const LONGEST_CALL_OUT: Duration = Duration::from_secs(2);

const ANNOTATED: &str = "11-15 23-19 8-11 22-17 4-8! {It keeps the centre closed.} (9-13 17-14 {is sharper.}) \
                         (9-14 25-22) 17-13 15-18 24-20 11-15 28-24 8-11 26-23 9-14 31-26 1/2-1/2";

/// This game starts where every move is proven at once, so that its review is the same on any machine.
const LOST_ON_A_GIFT: &str = include_str!("cases/lost-on-a-gift.ron");

/// Times, dates and the daily puzzle differ from run to run.
fn varies(text: &str) -> bool {
    let is_time = |it: &[u8]| it[0].is_ascii_digit() && it[1] == b':' && it[2].is_ascii_digit();
    text.contains("puzzle's position") || text.as_bytes().windows(3).any(is_time)
}

/// The texts of a screen that are the same in every run.
fn steady_texts(screen: &Value) -> BTreeSet<&str> {
    Desktop::widgets(screen).map(|(text, _)| text).filter(|text| !varies(text)).collect()
}

/// Waits until the screen has stopped changing and X shows it, and gives the probe's description.
fn settle(desktop: &Desktop) -> Value {
    wait("the screen to settle", || {
        let before = desktop.present();
        let has_board = !before["moves"].is_null();
        if has_board {
            std::thread::sleep(LONGEST_CALL_OUT);
        }
        // The probe calls a screen settled while it waits for a timer, a search or a friend.
        let after = desktop.present();
        if before["moves"] == after["moves"] && steady_texts(&before) == steady_texts(&after) {
            Ok(after)
        } else {
            Err(after.to_string())
        }
    })
}

/// `ignored` has the bounds of the texts that vary.
fn count_differences(one: &RgbImage, other: &RgbImage, ignored: &[[f64; 4]]) -> usize {
    let is_ignored = |x: f64, y: f64| {
        ignored.iter().any(|&[left, top, right, bottom]| {
            let across = left - 12.0..right.max(left + LONGEST_TIME) + 12.0;
            across.contains(&x) && (top..bottom).contains(&y)
        })
    };
    let mut count = 0;
    for ((x, y, one), other) in one.enumerate_pixels().zip(other.pixels()) {
        let differs = one.0.iter().zip(other.0).any(|(one, other)| one.abs_diff(other) > NEAR);
        if differs && !is_ignored(x.into(), y.into()) {
            count += 1;
        }
    }
    count
}

/// Takes one screenshot of the settled screen, and compares it with the stored picture.
fn compare(desktop: &Desktop, name: &str) {
    let screen = settle(desktop);
    let png = desktop.screenshot();
    let picture = image::load_from_memory(&png).unwrap().into_rgb8();

    let varying = Desktop::widgets(&screen).filter(|(text, _)| varies(text));
    let ignored: Vec<[f64; 4]> = varying.map(|(_, bounds)| bounds).collect();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/images/{name}.png"));
    let is_same = image::open(&stored)
        .is_ok_and(|it| count_differences(&picture, &it.into_rgb8(), &ignored) <= STRAY);
    if is_same {
        return;
    }
    if std::env::var_os("UPDATE_PICTURES").is_some() {
        std::fs::write(&stored, png).unwrap();
    } else {
        let seen = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        std::fs::write(&seen, png).unwrap();
        panic!("{} differs from {}", seen.display(), stored.display());
    }
}

fn tour(desktop: &Desktop, device: &str) {
    let compare = |screen: &str| compare(desktop, &format!("{device}-{screen}"));
    compare("menu");
    desktop.click(&["Play Tribe Squares"]);
    compare("setup");
    desktop.click(&["setup-here", "5 × 5", "Start"]);
    desktop.play("a2 e5 b1 e4 c2 a5 d1 d5 d3 a4 c4 e1 a3 e2 b2 c1 b3");
    compare("tribe");
    desktop.play("d4 c3 b5 d2 a1 b4 c5 e3");
    desktop.see("1st place");
    compare("result");
    desktop.click(&["command-menu", "Play Checkers", "setup-here", "checkers-english", "Start"]);
    desktop.play("11-15 22-18");
    compare("checkers");
    desktop.click(&["command-menu", "Play Dots and Boxes", "setup-here", "4 × 4", "Start"]);
    desktop.play("a1-b1 a2-b2 a1-a2 b1-b2 c3-c4");
    compare("dots");
    desktop.click(&["command-menu", "command-library", "Study"]);
    desktop.write("Position, game or link", ANNOTATED);
    desktop.click(&["study-new-open-name", "2. 8-11"]);
    compare("study");
    desktop.click(&["command-back", "Study"]);
    desktop.write("Position, game or link", LOST_ON_A_GIFT.trim());
    desktop.click(&["study-new-open-name", "command-more", "command-close-study", "Review"]);
    desktop.see("Find the better moves");
    desktop.wait_for("the whole review", |screen| {
        (!screen.to_string().contains("% checked")).then_some(())
    });
    compare("summary");
    desktop.click(&["command-find-better-moves"]);
    desktop.see("proven from move 1");
    compare("review");
    desktop.click(&["command-back-to-summary", "command-back", "Learn"]);
    compare("learn");
    desktop.click(&["command-home"]);
    compare("waiting");
}

#[test]
fn on_a_desktop() {
    tour(&Desktop::start(1280, 800), "desktop");
}

#[test]
fn on_a_phone() {
    tour(&Desktop::start(390, 844), "phone");
}

#[test]
fn with_international_draughts() {
    for (device, width, height) in [("desktop", 1280, 800), ("phone", 390, 844)] {
        let desktop = Desktop::start(width, height);
        desktop.click(&["Play Checkers", "setup-here", "option-more-rules"]);
        desktop.click(&["checkers-international", "Start"]);
        desktop.play("32-28 18-23 33-29 23x32 37x28 20-25");
        compare(&desktop, &format!("{device}-international"));
    }
}

#[test]
fn with_a_month_of_progress() {
    for (device, width, height) in [("desktop", 1280, 800), ("phone", 390, 844)] {
        let desktop =
            Desktop::start_with_progress(width, height, include_str!("cases/progress.ron"));
        desktop.click(&["command-progress", "rules-title-checkers"]);
        desktop.see("Your rating");
        compare(&desktop, &format!("{device}-progress"));
    }
}

#[test]
fn with_names_in_other_scripts() {
    // This file gives every machine the same fonts.
    let fonts = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/binary/cases/fonts.conf");
    let desktop = Desktop::start_with(1280, 800, "", &[("FONTCONFIG_FILE", &fonts)]);
    desktop.see("Quadrille");
    desktop.paste(include_str!("cases/four-scripts.ron"), "李明");
    desktop.click(&["command-more", "command-close-study"]);
    desktop.run("xdotool key End");
    desktop.wait_for("the last move", |screen| (screen["moves"] == 12).then_some(()));
    compare(&desktop, "desktop-names");
}

#[test]
fn with_a_friend_on_a_phone() {
    let (host, guest) = (Desktop::start(1280, 800), Desktop::start(390, 844));
    host.click(&["Play Checkers", "setup-friend", "checkers-english", "10 min"]);
    host.write("Name of player 1", "Ann");
    host.click(&["Start"]);
    let link = host.wait_for("the link", |screen| {
        Desktop::widgets(screen).find_map(|it| Some(it.0.strip_prefix("QR code of ")?.to_owned()))
    });
    guest.click(&["Join"]);
    guest.write("Link", &link);
    guest.write("Name to play under", "Bo");
    guest.click(&["join-button-name"]);
    host.play("11-15");
    guest.play("23-19");
    host.click(&["command-offer-draw"]);
    guest.see("Ann offers a draw.");
    compare(&host, "desktop-friend");
    compare(&guest, "phone-friend");
}
