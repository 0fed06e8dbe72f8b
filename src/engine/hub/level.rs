//! The limits that the Hub protocol's `level` sets for a search.

use std::str::FromStr;
use std::time::Duration;

use super::syntax::Command;
use crate::excerpt::quote;

/// A move takes this long where no limit has been given.
const USUAL_TIME: Duration = Duration::from_secs(1);
/// A clock is shared among this many moves, unless it is known to be for fewer.
const MOVES_AHEAD: u32 = 30;
/// This much of a clock is kept back for the way to the interface.
const LAG: f64 = 0.05;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SearchLevel {
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    time: Option<Duration>,
    is_infinite: bool,
}

impl SearchLevel {
    /// Adds the limits of a `level` command to these.
    pub fn with(self, command: &Command) -> Result<Self, String> {
        if command.get("infinite").is_some() {
            return Ok(Self { is_infinite: true, ..Self::default() });
        }
        let depth = number::<u32>(command, "depth")?.map(|it| it.clamp(1, u8::MAX.into()) as u8);
        let increment = seconds(command, "inc")?.unwrap_or(0.0);
        let moves = number::<u32>(command, "moves")?.filter(|&moves| moves > 0);
        let by_clock = seconds(command, "time")?.map(|left| share_of_clock(left, increment, moves));
        let time = seconds(command, "move-time")?.or(by_clock);
        let time = time.map(|it| Duration::try_from_secs_f64(it.max(0.0)).unwrap_or(Duration::MAX));
        Ok(Self {
            depth: depth.or(self.depth),
            nodes: number(command, "nodes")?.or(self.nodes),
            time: time.or(self.time),
            is_infinite: false,
        })
    }

    pub fn time(self) -> Option<Duration> {
        if self == Self::default() { Some(USUAL_TIME) } else { self.time }
    }
}

/// The increment comes before each move, so this move has it already.
fn share_of_clock(left: f64, increment: f64, moves: Option<u32>) -> f64 {
    let moves = moves.unwrap_or(MOVES_AHEAD).min(MOVES_AHEAD);
    let share = left / f64::from(moves) + increment;
    share.min(0.8 * (left + increment)) - LAG
}

fn seconds(command: &Command, key: &str) -> Result<Option<f64>, String> {
    match number::<f64>(command, key)? {
        Some(seconds) if !seconds.is_finite() => Err(format!("The {key} must be a number.")),
        seconds => Ok(seconds),
    }
}

fn number<T: FromStr>(command: &Command, key: &str) -> Result<Option<T>, String> {
    let read =
        |text: &str| text.parse().map_err(|_| format!("The {key} cannot be {}.", quote(text)));
    command.get(key).map(read).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn milliseconds(line: &str) -> Option<u128> {
        let level = SearchLevel::default().with(&Command::read(line).unwrap()).unwrap();
        level.time().map(|time| (time.as_micros() + 500) / 1000)
    }

    #[test]
    fn a_move_takes_a_share_of_the_clock_and_never_all_of_it() {
        assert_eq!(milliseconds("level move-time=0.25"), Some(250));
        assert_eq!(milliseconds("level time=60"), Some(1950));
        assert_eq!(milliseconds("level time=60 inc=1"), Some(2950));
        assert_eq!(milliseconds("level moves=1 time=10"), Some(7950));
        // A client takes the increment off first, which can leave less than nothing.
        assert_eq!(milliseconds("level time=-1.5 inc=2"), Some(350));
        assert_eq!(milliseconds("level time=0.01"), Some(0));
        assert_eq!(milliseconds("level"), Some(1000));
        assert_eq!(milliseconds("level infinite"), None);
        assert_eq!(milliseconds("level depth=4"), None);
    }
}
