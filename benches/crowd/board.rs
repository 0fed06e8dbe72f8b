//! Messages as large as those of Dots and Boxes on 6 × 6 dots, with all its lines to choose from.

use serde_json::{Value, json};

const DOTS: u8 = 6;

fn dots() -> impl Iterator<Item = [f32; 2]> {
    (1..=DOTS).flat_map(|y| (1..=DOTS).map(move |x| [x.into(), y.into()]))
}

fn lines() -> impl Iterator<Item = ([f32; 2], [f32; 2])> {
    let from_each = dots().flat_map(|[x, y]| [([x, y], [x + 1.0, y]), ([x, y], [x, y + 1.0])]);
    from_each.filter(|(_, [x, y])| x.max(*y) <= DOTS.into())
}

fn line((from, to): ([f32; 2], [f32; 2])) -> Value {
    json!({"shape": "line", "from": from, "to": to, "width": 0.0625, "colour": "#2563b0ff"})
}

/// Makes the `show` command, for a view with one side of this seating.
pub fn show(seating: &str) -> Value {
    let dot = |at| json!({"shape": "disc", "centre": at, "radius": 0.125, "colour": "#22303cff"});
    let shapes: Vec<_> = lines().map(line).chain(dots().map(dot)).collect();
    json!({"type": "show", "view": {
        "title": "Dots and Boxes",
        "prompt": "Vote for the next line",
        "sides": [{"id": 0, "name": "Hall", "colour": "#2563b0ff", "score": 0, "seating": seating}],
        "picture": {"width": DOTS + 1, "height": DOTS + 1, "background": "#fffdf8ff", "shapes": shapes},
    }})
}

pub fn open(ballot: u32) -> Value {
    let choice = |(index, (from, to)): (usize, ([f32; 2], [f32; 2]))| {
        let name = format!("line {index}");
        let middle = [0, 1].map(|i| from[i].midpoint(to[i]));
        json!({"key": name, "label": name, "taps": [middle], "marks": [line((from, to))]})
    };
    let choices: Vec<_> = lines().enumerate().map(choice).collect();
    json!({
        "type": "open",
        "question": {"id": ballot, "side": 0, "choices": choices},
        "clock": {"remaining_ms": 15_000, "total_ms": 15_000, "paused": false},
        "hidden": false,
    })
}
