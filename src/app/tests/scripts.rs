//! Names in scripts that the game's font lacks. `scripts/test` installs fonts for them.

use bevy::window::Ime;
use bevy_egui::egui::{Color32, ColorImage};

use rand::seq::IndexedRandom;

use super::Tester;
use crate::app::notices::Notices;
use crate::app::platform::{self, SystemText};
use crate::app::ui::Gui;
use crate::i18n::Phrase;

fn picture(text: &str) -> ColorImage {
    let phrase = SystemText { text: text.into(), is_bold: false, pixels: 30 };
    platform::draw(&phrase, phrase.picture_size(platform::measure(&phrase)), Color32::BLACK)
}

/// Of each piece of a notice that the platform draws.
fn drawn_widths(text: &str) -> Vec<usize> {
    let mut tester = Tester::new();
    tester.app.world_mut().resource_mut::<Notices>().tell(Phrase::verbatim(text));
    tester.frames(4);
    let textures = tester.get::<Gui>().tex_manager();
    let textures = textures.read();
    textures.allocated().filter(|it| it.1.name == "lettering").map(|it| it.1.size[0]).collect()
}

#[test]
fn each_script_has_letters_of_its_own_and_no_boxes() {
    for pair in [["李", "王"], ["あ", "カ"], ["김", "박"], ["ع", "ل"], ["א", "ש"], ["क", "म"]]
    {
        assert!(picture(pair[0]) != picture(pair[1]), "{pair:?}");
    }
}

#[test]
fn hebrew_runs_from_right_to_left_and_arabic_joins() {
    // Of these two, only lamed rises above the line.
    let word = picture("לב");
    let highest = word.pixels.iter().position(|it| it.a() > 0).unwrap();
    assert!(highest % word.width() > word.width() / 2);

    let word = picture("محمد");
    let has_ink =
        Vec::from_iter((0..word.width()).map(|x| (0..word.height()).any(|y| word[(x, y)].a() > 0)));
    assert_eq!(has_ink.chunk_by(|one, next| one == next).count(), 3);
}

#[test]
fn punctuation_keeps_a_phrase_in_one_piece_and_a_number_parts_it() {
    for (text, pieces) in [("בת-אל, ג'ון won", 1), ("דני 3, רות 2", 2)] {
        assert_eq!(drawn_widths(text).len(), pieces, "{text}");
    }
}

#[test]
fn a_pair_of_brackets_is_drawn_with_its_phrase() {
    let with_one_bracket = drawn_widths("דנה (ב")[0];
    for text in ["דנה (ב) won", "(ב) דנה won"] {
        assert!(matches!(drawn_widths(text)[..], [width] if width > with_one_bracket), "{text}");
    }
}

#[test]
fn a_name_is_typed_through_an_input_method_and_edited() {
    let mut tester = Tester::new();
    tester.click_all(["Play Tribe Squares", "setup-here", "Name of player 1"]);
    let window = tester.window;
    let preedit = |text: &str| Ime::Preedit {
        window,
        value: text.into(),
        cursor: Some((text.len(), text.len())),
    };
    let commit = |text: &str| Ime::Commit { window, value: text.into() };
    for event in [
        Ime::Enabled { window },
        preedit("li"),
        preedit("li ming"),
        preedit(""),
        commit("李明 علي"),
    ] {
        tester.send(event);
        tester.frames(1);
    }
    tester.press(bevy::input::keyboard::Key::ArrowLeft);
    tester.press(bevy::input::keyboard::Key::Backspace);
    tester.click("Start");
    assert_eq!(tester.record().players[0].name, "李明 عي");
}

#[test]
fn any_mixture_of_scripts_and_controls_is_laid_out() {
    let parts = [
        "שלום",
        "李",
        "علي",
        "क्षि",
        "a",
        " ",
        "\n",
        "\u{2029}",
        "\u{85}",
        "\u{202e}",
        "\u{301}",
        "\u{200d}",
        "👩‍👧",
        "\t",
        "fi",
        "-",
    ];
    let mut tester = Tester::new();
    for _ in 0..150 {
        let text = String::from_iter((0..12).map(|_| *parts.choose(&mut tester.rng).unwrap()));
        tester.app.world_mut().resource_mut::<Notices>().tell(Phrase::verbatim(&text));
        tester.frames(2);
        assert!(tester.shows(&text), "{text:?}");
    }
}
