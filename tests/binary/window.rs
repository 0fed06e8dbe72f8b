//! What only a real window can show.

use tempfile::TempDir;

use crate::desktop::Desktop;

#[test]
fn a_fen_comes_from_the_clipboard_and_goes_back_to_it_and_a_bad_one_is_explained() {
    let desktop = Desktop::start(800, 600);
    desktop.see("Quadrille");
    desktop.run("xdotool search --onlyvisible --name Quadrille windowfocus --sync");
    for (text, answer) in
        [("B:W5:B5", "both sides have a piece on 5"), ("[FEN \"W:W21,K22:B1-4\"]\n", "Red to move")]
    {
        let _clipboard = desktop.copy(text);
        // bevy_egui reads the modifiers once a frame, so Ctrl is held as a hand would hold it.
        desktop.run("xdotool keydown ctrl key v");
        desktop.see(answer);
        desktop.run("xdotool keyup ctrl");
    }
    desktop.play("22-26");
    desktop.see("1… 22-26");
    desktop.click(&["Dismiss", "Share", "Copy the FEN"]);
    assert_eq!(desktop.run("xclip -out -selection clipboard"), b"B:W21,K26:B1,2,3,4");
    desktop.click(&["Share", "Copy a picture"]);
    let png = desktop.run("xclip -out -selection clipboard -target image/png");
    assert_eq!(image::load_from_memory(&png).unwrap().width(), 900);
}

#[test]
fn settings_build_the_large_endgame_tables_with_progress_until_cancelled() {
    let desktop = Desktop::start(700, 1100);
    desktop.click(&["Settings", "Build the tables"]);
    desktop.see("% built");
    desktop.click(&["Cancel the build"]);
    desktop.see("Build the tables");
}

#[test]
fn with_no_display_it_says_so() {
    let home = TempDir::new().unwrap();
    let mut game = crate::quadrille();
    let output = game
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("QUADRILLE_HOME", home.path())
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("no display") && !message.contains("panicked"), "{message}");
    assert_eq!(output.status.code(), Some(1));
}
