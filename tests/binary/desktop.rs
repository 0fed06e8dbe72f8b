//! The real window on an Xvfb screen of its own, worked with xdotool.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// More turns of the wheel than the longest dialog needs.
const MOST_NOTCHES: usize = 50;

/// The buttons, as X numbers them.
enum Mouse {
    Left = 1,
    WheelDown = 5,
}

/// A process that ends with the test.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    _game: Running,
    _screen: Running,
    display: String,
    home: TempDir,
}

impl Desktop {
    /// The window fills the screen.
    pub fn start(width: u32, height: u32) -> Self {
        Self::start_with(width, height, "", &[])
    }

    /// With more fields of the settings' `voting`, and more of the environment.
    pub fn start_with(width: u32, height: u32, voting: &str, env: &[(&str, &Path)]) -> Self {
        let size = format!("{width}x{height}x24");
        let arguments = ["-displayfd", "1", "-screen", "0", &size, "-nolisten", "tcp"];
        let screen = Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn();
        let mut screen = Running(screen.expect("Xvfb is installed by scripts/test"));
        let number =
            BufReader::new(screen.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, home) = (format!(":{number}"), TempDir::new().unwrap());
        let voting = format!("voting: (listen: \"127.0.0.1:0\", {voting})");
        let settings = format!(
            "(version: 1, settings: (theme: Light, window: ({width}, {height}), {voting}))"
        );
        std::fs::write(home.path().join("settings.ron"), settings).unwrap();
        let mut game = crate::quadrille();
        game.current_dir(home.path()).env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
        game.envs(env.iter().copied())
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("QUADRILLE_HOME", home.path())
            .env("QUADRILLE_PROBE", home.path().join("probe.json"));
        Self { _game: Running(game.spawn().unwrap()), _screen: screen, display, home }
    }

    /// Runs one of X's tools, and gives its output.
    pub fn run(&self, line: &str) -> Vec<u8> {
        let mut words = line.split(' ');
        let mut tool = Command::new(words.next().unwrap());
        let output = tool.args(words).env("DISPLAY", &self.display).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        output.stdout
    }

    /// The clipboard holds the text for as long as the result is kept.
    pub fn copy(&self, text: &str) -> Running {
        let mut xclip = Command::new("xclip");
        xclip.args(["-quiet", "-selection", "clipboard"]).env("DISPLAY", &self.display);
        let mut owner =
            Running(xclip.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        owner.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        // It says when it is ready.
        BufReader::new(owner.0.stderr.as_mut().unwrap()).lines().next();
        owner
    }

    /// Waits until the screen is at rest and `find` finds something on it.
    pub fn wait_for<T>(&self, what: &str, find: impl Fn(&Value) -> Option<T>) -> T {
        let started = Instant::now();
        let is_at_rest = |screen: &Value| screen["settled"] == true && screen["wary"] == false;
        loop {
            let text =
                std::fs::read_to_string(self.home.path().join("probe.json")).unwrap_or_default();
            if let Some(found) = text.parse().ok().filter(is_at_rest).and_then(|it| find(&it)) {
                return found;
            }
            assert!(
                started.elapsed() < Duration::from_secs(120),
                "waited in vain for {what}: {text}"
            );
            std::thread::sleep(Duration::from_millis(30));
        }
    }

    /// Each widget's text and bounds.
    pub fn widgets(screen: &Value) -> impl Iterator<Item = (&str, [f64; 4])> {
        screen["widgets"].as_array().into_iter().flatten().filter_map(|widget| {
            Some((widget["text"].as_str()?, serde_json::from_value(widget["bounds"].clone()).ok()?))
        })
    }

    pub fn see(&self, words: &str) {
        self.wait_for(words, |screen| {
            Self::widgets(screen).any(|it| it.0.contains(words)).then_some(())
        });
    }

    /// Returns once the window has taken the click.
    fn click_at(&self, [x, y]: [f64; 2], button: Mouse) {
        let before = self.wait_for("rest", |screen| screen["frame"].as_u64());
        self.run(&format!("xdotool mousemove {x:.0} {y:.0} click {}", button as u8));
        self.wait_for("the click", |screen| screen["frame"].as_u64().filter(|&it| it > before + 2));
    }

    /// Turns the wheel until the middle of the widget is in view, and gives that point.
    fn scroll_down_to(&self, name: &str) -> [f64; 2] {
        for _ in 0..MOST_NOTCHES {
            let [[left, top, right, bottom], [.., end_of_view]] = self.wait_for(name, |screen| {
                let widget = screen["widgets"].as_array()?.iter().find(|it| it["text"] == name)?;
                serde_json::from_value::<[[f64; 4]; 2]>(json!([
                    widget["bounds"],
                    widget["visible"]
                ]))
                .ok()
            });
            let [x, y] = [left.midpoint(right), top.midpoint(bottom)];
            if y < end_of_view {
                return [x, y];
            }
            self.click_at([x, end_of_view - 10.0], Mouse::WheelDown);
        }
        panic!("{name} does not scroll into view");
    }

    pub fn click(&self, buttons: &[&str]) {
        for &name in buttons {
            self.click_at(self.scroll_down_to(name), Mouse::Left);
        }
    }

    /// Types words with no space in them.
    pub fn write(&self, field: &str, words: &str) {
        self.run("xdotool search --onlyvisible --name Quadrille windowfocus --sync");
        self.click(&[field]);
        for (index, word) in words.split(' ').enumerate() {
            self.run(&format!("xdotool {}type {word}", if index > 0 { "key space " } else { "" }));
        }
    }

    pub fn play(&self, moves: &str) {
        for notation in moves.split(' ') {
            let clicks: Vec<[f64; 2]> = self.wait_for(notation, |screen| {
                let legal =
                    screen["legal"].as_array()?.iter().find(|legal| legal[0] == notation)?;
                serde_json::from_value(legal[1].clone()).ok()
            });
            clicks.into_iter().for_each(|at| self.click_at(at, Mouse::Left));
        }
    }
}
