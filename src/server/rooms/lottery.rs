//! Slows an address that asks too often, without refusing the others who share it.
//!
//! Once an address has used up its allowance, its requests wait, and are let through by lot at a
//! steady pace. More connections therefore gain a guesser nothing, and neither does hanging up
//! early, since the wait does not depend on the answer. In a queue, a class would wait for all of a
//! guesser's connections. In a lottery each pupil holds a ticket, and one win lets in everyone who
//! asks for the same code.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use rand::RngExt;
use tokio::sync::oneshot;

use crate::crowd::protocol::RoomCode;
use crate::server::client::Client;
use crate::server::limits;
use crate::server::throttle::{Rate, Throttle};

pub struct Lottery {
    /// Each address has this many winners in a draw.
    winners: usize,
    state: Mutex<State>,
}

struct State {
    allowances: Throttle,
    waiting: HashMap<Client, Vec<Request>>,
}

struct Request {
    code: Option<RoomCode>,
    win: oneshot::Sender<()>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    FromAllowance,
    Won,
}

impl Lottery {
    pub fn new(allowance: Rate, winners: usize) -> Self {
        let state = State { allowances: Throttle::new(allowance), waiting: HashMap::new() };
        Self { winners, state: Mutex::new(state) }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes a turn from the address's allowance, if any is left.
    pub fn take_allowance(&self, client: Client) -> bool {
        self.lock().allowances.take(client, Instant::now())
    }

    /// Waits for a turn to ask about `code`, and gives none if that takes too long.
    pub async fn turn(&self, client: Client, code: Option<RoomCode>) -> Option<Turn> {
        if self.take_allowance(client) {
            return Some(Turn::FromAllowance);
        }
        let won = self.enter(client, code);
        tokio::time::timeout(limits::LONGEST_WAIT, won).await.ok()?.ok()?;
        Some(Turn::Won)
    }

    fn enter(&self, client: Client, code: Option<RoomCode>) -> oneshot::Receiver<()> {
        let (win, won) = oneshot::channel();
        self.lock().waiting.entry(client).or_default().push(Request { code, win });
        won
    }

    /// Gives back a turn that was not a wrong guess after all.
    pub fn refund(&self, client: Client, turn: Turn) {
        if turn == Turn::FromAllowance {
            self.lock().allowances.give_back(client);
        }
    }

    /// Lets the next winners of each address through.
    pub fn draw(&self) {
        let mut state = self.lock();
        state.allowances.forget_full(Instant::now());
        for requests in state.waiting.values_mut() {
            requests.retain(|request| !request.win.is_closed());
            for _ in 0..self.winners {
                draw_from(requests);
            }
        }
        state.waiting.retain(|_, requests| !requests.is_empty());
    }
}

fn draw_from(requests: &mut Vec<Request>) {
    if requests.is_empty() {
        return;
    }
    let winner = requests.swap_remove(rand::rng().random_range(..requests.len()));
    let code = winner.code;
    let alike = requests.extract_if(.., |other| code.is_some() && other.code == code);
    for request in alike.chain([winner]) {
        // The client may have just hung up.
        let _ = request.win.send(());
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::net::IpAddr;

    use super::*;

    fn school() -> Client {
        IpAddr::from([192, 0, 2, 1]).into()
    }

    fn guess() -> RoomCode {
        RoomCode::random(b"B", &mut rand::rng())
    }

    #[test]
    fn thousands_of_impatient_connections_learn_of_one_code_in_each_draw() {
        let lottery = Lottery::new(limits::WRONG_CODES, 1);
        for _ in 0..10 {
            let codes = Vec::from_iter((0..5_000).map(|_| guess()));
            let entries = Vec::from_iter(codes.iter().map(|&it| lottery.enter(school(), Some(it))));
            lottery.draw();
            let answered = codes.iter().zip(entries).filter(|(_, entry)| !entry.is_empty());
            assert_eq!(HashSet::<&RoomCode>::from_iter(answered.map(|(code, _)| code)).len(), 1);
        }
    }

    #[test]
    fn a_class_gets_in_together_among_2000_guesses_in_about_seven_seconds() {
        const LESSONS: u32 = 100;
        let mut draws = 0;
        for _ in 0..LESSONS {
            let lottery = Lottery::new(limits::WRONG_CODES, 1);
            let enter = |code| lottery.enter(school(), Some(code));
            let _guesses = Vec::from_iter((0..2_000).map(|_| enter(guess())));
            let class = [(); 30].map(|()| enter("KTRW".parse().unwrap()));
            while class[0].is_empty() {
                lottery.draw();
                draws += 1;
            }
            assert!(class.iter().all(|pupil| !pupil.is_empty()));
        }
        // The mean is under 70 draws, and this bound is more than seven standard errors above it.
        assert!(draws / LESSONS < 120, "{draws}");
    }
}
