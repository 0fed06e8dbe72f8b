//! The real window, under Xvfb, clicked with xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Desktop {
    _game: Running,
    _screen: Running,
    display: String,
    home: TempDir,
}

impl Desktop {
    fn start() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"];
        let screen = Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn();
        let mut screen = Running(screen.expect("Xvfb is installed by scripts/test"));
        let number =
            BufReader::new(screen.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, home) = (format!(":{number}"), TempDir::new().unwrap());
        let mut game = crate::quadrille();
        game.current_dir(home.path()).env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
        game.env("QUADRILLE_HOME", home.path())
            .env("QUADRILLE_PROBE", home.path().join("probe.json"));
        Self { _game: Running(game.spawn().unwrap()), _screen: screen, display, home }
    }

    /// Waits until the screen is at rest and `find` finds something on it.
    fn wait_for<T>(&self, what: &str, find: impl Fn(&Value) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            let text =
                std::fs::read_to_string(self.home.path().join("probe.json")).unwrap_or_default();
            if let Some(found) = text
                .parse::<Value>()
                .ok()
                .filter(|screen| screen["settled"] == true)
                .and_then(|screen| find(&screen))
            {
                return found;
            }
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "waited in vain for {what}: {text}"
            );
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    fn widget(&self, text: &str) -> [f64; 4] {
        self.wait_for(text, |screen| {
            let widget =
                screen["widgets"].as_array()?.iter().find(|widget| widget["text"] == text)?;
            serde_json::from_value(widget["bounds"].clone()).ok()
        })
    }

    fn click_at(&self, [x, y]: [f64; 2]) {
        let arguments = ["mousemove", &format!("{x:.0}"), &format!("{y:.0}"), "click", "1"];
        assert!(
            Command::new("xdotool")
                .args(arguments)
                .env("DISPLAY", &self.display)
                .status()
                .unwrap()
                .success()
        );
    }

    fn click(&self, text: &str) {
        let [left, top, right, bottom] = self.widget(text);
        self.click_at([left.midpoint(right), top.midpoint(bottom)]);
    }
}

#[test]
fn clicks_lead_from_the_menu_to_a_result_which_is_saved() {
    let desktop = Desktop::start();
    for button in ["Play Tribe Squares", "5 × 5", "Start"] {
        desktop.click(button);
    }
    for played in 0..25 {
        let first_cell = |screen: &Value| {
            serde_json::from_value(screen["legal"][0][1][0].clone())
                .ok()
                .filter(|_| screen["moves"] == played)
        };
        desktop.click_at(desktop.wait_for("the next turn", first_cell));
    }
    desktop.widget("Green wins");
    desktop.click("Menu");
    desktop.click("Top ten");
    desktop.widget("Replay 1st place");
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
