//! The font has been cut down, and must still have all that the game writes.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use bevy_egui::egui::epaint::text::{Fonts, TextOptions};
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};

use super::layers::sources;
use crate::app::ui::style::fonts;

fn characters_of(definitions: FontDefinitions) -> BTreeSet<char> {
    let mut fonts = Fonts::new(TextOptions::default(), definitions);
    fonts.fonts.font(&FontFamily::Proportional).characters().keys().copied().collect()
}

#[test]
fn the_font_keeps_each_character_that_the_game_writes_and_the_letters_of_names() {
    let mut text = String::from("Zoë Łukasz Ștefan Nguyễn Ğül Ελένη Пётр Їжак Ђорђе Әлия");
    text.extend(sources("").into_iter().map(|(_, code)| code));
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales");
    for language in fs::read_dir(locales).unwrap() {
        for file in fs::read_dir(language.unwrap().path()).unwrap() {
            text += &fs::read_to_string(file.unwrap().path()).unwrap();
        }
    }

    let mut uncut = fonts();
    for data in uncut.font_data.values_mut() {
        *data = FontData::from_static(ttf_inter::REGULAR).into();
    }
    let (whole, kept) = (characters_of(uncut), characters_of(fonts()));
    let is_lost = |it: &char| !it.is_control() && whole.contains(it) && !kept.contains(it);
    assert_eq!(String::from_iter(text.chars().filter(is_lost)), "");
}
