use super::*;
use crate::store::{Memory, StorageKey};

fn loud() -> Preferences {
    Preferences { volume: 9, ..Preferences::default() }
}

/// The window that `text` gave, and the file after that window saved [`loud`].
fn save_over(text: &str) -> (Window, String) {
    let memory = Memory::default();
    memory.put(StorageKey::Settings, text);
    let mut window = Window::new(memory.clone());
    window.choose(loud());
    window.refresh();
    (window, String::from_utf8(memory.get(&StorageKey::Settings).unwrap()).unwrap())
}

#[test]
fn settings_come_back() {
    let (first, saved) = save_over("()");
    assert_eq!((first.settings, first.problems.len()), (Preferences::default(), 0));
    assert!(saved.contains("version: 1"));
    assert_eq!(save_over(&saved).0.settings, loud());
}

#[test]
fn a_hand_edited_file_is_read_and_keeps_its_comments_while_nothing_changes() {
    let text = "\u{feff}// Mine\r\n(settings: (volume: 9 /* loud */))";
    let (window, saved) = save_over(text);
    assert_eq!((window.settings, saved.as_str()), (loud(), text));
}

#[test]
fn a_damaged_or_newer_file_is_named_once_and_kept() {
    for (text, cause) in [("(settings: (volume: loud))", "Line 1"), ("(version: 7)", "version 7")] {
        let (window, saved) = save_over(text);
        assert_eq!((window.settings, saved.as_str()), (Preferences::default(), text));
        let [problem] = &window.problems[..] else { panic!("{:?}", window.problems) };
        assert!(problem.contains("settings.ron") && problem.contains(cause), "{problem}");
    }
}
