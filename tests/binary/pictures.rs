//! The main screens, compared with their pictures in `docs/images`. A new screen joins them.
//! After a change that is meant, run with `UPDATE_PICTURES=1`, and look at what has changed.

use std::path::Path;
use std::time::Duration;

use image::RgbImage;

use crate::desktop::Desktop;

/// Renderers smooth an edge differently, so a pixel is the same if its channels are this near.
const NEAR: u8 = 48;
/// How many pixels may differ. It is fewer than a short word has.
const STRAY: usize = 40;

/// A time may have words after it, if its digits leave them room. This many pixels hold both.
const LONGEST_TIME: f64 = 120.0;

const ANNOTATED: &str = "11-15 23-19 8-11 22-17 4-8! {It keeps the centre closed.} (9-13 17-14 {is sharper.}) \
                         (9-14 25-22) 17-13 15-18 24-20 11-15 28-24 8-11 26-23 9-14 31-26 1/2-1/2";

/// It starts where every move is proven at once, so that its review is the same on any machine.
const LOST_ON_A_GIFT: &str = include_str!("cases/lost-on-a-gift.ron");

/// Times, dates and the daily puzzle differ from run to run.
fn varies(text: &str) -> bool {
    text.contains("puzzle's position")
        || text
            .as_bytes()
            .windows(3)
            .any(|it| it[0].is_ascii_digit() && it[1] == b':' && it[2].is_ascii_digit())
}

fn count_differences(one: &RgbImage, other: &RgbImage, ignored: &[[f64; 4]]) -> usize {
    let counts = |x: f64, y: f64| {
        let holds = |&[left, top, right, bottom]: &[f64; 4]| {
            (left - 12.0..right.max(left + LONGEST_TIME) + 12.0).contains(&x)
                && (top..bottom).contains(&y)
        };
        !ignored.iter().any(holds)
    };
    let differs = |&((x, y, one), other): &((u32, u32, &image::Rgb<u8>), &image::Rgb<u8>)| {
        one.0.iter().zip(other.0).any(|(one, other)| one.abs_diff(other) > NEAR)
            && counts(x.into(), y.into())
    };
    one.enumerate_pixels().zip(other.pixels()).filter(differs).count()
}

fn compare(desktop: &Desktop, name: &str) {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/images/{name}.png"));
    let seen = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
    let is_update = std::env::var_os("UPDATE_PICTURES").is_some();
    desktop.run("xdotool mousemove 0 0");
    // The screen lags behind the probe, and a call-out stays for two seconds. So it gets more than
    // one look, and a picture that is to be kept is taken late.
    std::thread::sleep(Duration::from_secs(if is_update { 4 } else { 0 }));
    let is_same = (0..100).any(|_| {
        let ignored = desktop.wait_for("rest", |screen| {
            Some(Vec::from_iter(Desktop::widgets(screen).filter(|it| varies(it.0)).map(|it| it.1)))
        });
        let png = desktop.run("import -silent -window root -strip png24:-");
        let picture = image::load_from_memory(&png).unwrap().into_rgb8();
        let is_same = image::open(&stored)
            .is_ok_and(|it| count_differences(&picture, &it.into_rgb8(), &ignored) <= STRAY);
        if !is_same {
            std::fs::write(if is_update { &stored } else { &seen }, png).unwrap();
        }
        is_same
    });
    assert!(is_same, "{} differs from {}", seen.display(), stored.display());
}

fn tour(desktop: &Desktop, device: &str) {
    let compare = |screen: &str| compare(desktop, &format!("{device}-{screen}"));
    compare("menu");
    desktop.click(&["Play Tribe Squares"]);
    compare("setup");
    desktop.click(&["Someone here", "5 × 5", "Start"]);
    desktop.play("a2 e5 b1 e4 c2 a5 d1 d5 d3 a4 c4 e1 a3 e2 b2 c1 b3");
    compare("tribe");
    desktop.play("d4 c3 b5 d2 a1 b4 c5 e3");
    desktop.see("1st place");
    compare("result");
    desktop.click(&["‹ Menu", "Play Checkers", "Someone here", "English draughts", "Start"]);
    desktop.play("11-15 22-18");
    compare("checkers");
    desktop.click(&["‹ Menu", "Play Dots and Boxes", "Someone here", "4 × 4", "Start"]);
    desktop.play("a1-b1 a2-b2 a1-a2 b1-b2 c3-c4");
    compare("dots");
    desktop.click(&["‹ Menu", "Study"]);
    desktop.write("Position, game or link", ANNOTATED);
    desktop.click(&["Open the study board", "2. 8-11"]);
    compare("study");
    desktop.click(&["‹ Menu", "Study"]);
    desktop.write("Position, game or link", LOST_ON_A_GIFT.trim());
    desktop.click(&["Open the study board", "More", "Replay", "Review"]);
    desktop.see("proven from move 1");
    compare("review");
    desktop.click(&["‹ Menu", "Learn"]);
    compare("learn");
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
fn with_names_in_other_scripts() {
    // The same fonts on every machine.
    let fonts = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/binary/cases/fonts.conf");
    let desktop = Desktop::start_with(1280, 800, "", &[("FONTCONFIG_FILE", &fonts)]);
    desktop.see("Quadrille");
    desktop.paste(include_str!("cases/four-scripts.ron"), "李明");
    desktop.click(&["More", "Replay"]);
    desktop.run("xdotool key End");
    desktop.wait_for("the last move", |screen| (screen["moves"] == 12).then_some(()));
    compare(&desktop, "desktop-names");
}

#[test]
fn with_a_friend_on_a_phone() {
    let (host, guest) = (Desktop::start(1280, 800), Desktop::start(390, 844));
    host.click(&["Play Checkers", "A friend elsewhere", "English draughts", "10 min"]);
    host.write("Name of player 1", "Ann");
    host.click(&["Start"]);
    let link = host.wait_for("the link", |screen| {
        Desktop::widgets(screen).find_map(|it| Some(it.0.strip_prefix("QR code of ")?.to_owned()))
    });
    guest.click(&["Join"]);
    guest.write("Code or link", &link);
    guest.write("Name to play under", "Bo");
    guest.click(&["Join the game"]);
    host.play("11-15");
    guest.play("23-19");
    host.click(&["Offer a draw"]);
    guest.see("Ann offers a draw.");
    compare(&host, "desktop-friend");
    compare(&guest, "phone-friend");
}
