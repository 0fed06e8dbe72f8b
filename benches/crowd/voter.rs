//! Simulated voters. Each reads all that a phone is sent, and votes once in each ballot.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::sync::Mutex;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, sleep_until};

use crate::Result;
use crate::socket::Socket;

/// Each vote falls at a random moment within this time.
const WINDOW: Duration = Duration::from_secs(1);

/// People look at the board for this long first. The delay also lets this one thread read the
/// ballot for everyone.
const THINKING: Duration = Duration::from_secs(2);

const JOINING_AT_ONCE: usize = 100;

pub struct Acknowledgement {
    pub name: String,
    pub choice: usize,
    pub sent: Instant,
    pub received: Instant,
}

/// The fields of any message that a voter acts on.
#[derive(Deserialize)]
struct Event {
    #[serde(rename = "type")]
    kind: String,
    side: Option<u8>,
    view: Option<View>,
    question: Option<Question>,
    choice: Option<usize>,
    message: Option<String>,
}

#[derive(Deserialize)]
struct View {
    sides: Vec<Side>,
}

#[derive(Deserialize)]
struct Side {
    id: u8,
    seating: String,
}

#[derive(Deserialize)]
struct Question {
    id: u32,
    side: u8,
    choices: Vec<IgnoredAny>,
}

/// Returns once all have joined. The channel closes when all have gone.
pub async fn crowd(
    server: SocketAddr,
    code: &str,
    voters: u32,
) -> Result<UnboundedReceiver<Acknowledgement>> {
    let (report, reports) = mpsc::unbounded_channel();
    let windows = Windows::default();
    let join = async |number| -> Result<()> {
        let name = format!("Voter {number}");
        let token = format!("{:032x}", rand::random::<u128>());
        let mut socket = Socket::connect(server, &format!("/ws/join/{code}")).await?;
        socket.send(json!({"type": "join", "name": name, "token": token})).await?;
        if let Some(refusal) = socket.receive::<Event>().await?.message {
            return Err(refusal.into());
        }
        tokio::spawn(vote(socket, number, name, windows.clone(), report.clone()));
        Ok(())
    };
    let joins = stream::iter(1..=voters as usize).map(join).buffer_unordered(JOINING_AT_ONCE);
    joins.try_collect::<()>().await?;
    Ok(reports)
}

async fn vote(
    mut socket: Socket,
    number: usize,
    name: String,
    windows: Windows,
    report: UnboundedSender<Acknowledgement>,
) -> Result<()> {
    let mut side = None;
    let mut question: Option<Question> = None;
    let mut moment = Instant::now();
    loop {
        let event: Event = tokio::select! {
            event = socket.receive() => event?,
            () = sleep_until(moment), if question.as_ref().is_some_and(|q| Some(q.side) == side) => {
                if let Some(Question { id, choices, .. }) = question.take() {
                    // The random number is squared, so that the crowd has favourites.
                    let choice = (rand::random::<f64>().powi(2) * choices.len() as f64) as usize;
                    moment = Instant::now();
                    socket.send(json!({"type": "vote", "ballot": id, "choice": choice})).await?;
                }
                continue;
            }
        };
        match (event.kind.as_str(), event.view, event.choice) {
            ("you", ..) => side = event.side,
            ("view", Some(View { mut sides }), _) if side.is_none() => {
                sides.retain(|side| side.seating == "crowd");
                if let Some(index) = number.checked_rem(sides.len()) {
                    socket.send(json!({"type": "pick", "side": sides[index].id})).await?;
                }
            }
            ("ballot", ..) => {
                question = event.question;
                if let Some(question) = &question {
                    moment = windows.moment_for(question.id).await;
                }
            }
            ("counted", _, Some(choice)) => {
                let name = name.clone();
                let received = Instant::now();
                report.send(Acknowledgement { name, choice, sent: moment, received })?;
            }
            _ => {}
        }
    }
}

/// The second in which a crowd votes on a ballot. All share it, however long the ballot took to
/// reach each of them.
#[derive(Clone, Default)]
struct Windows(Arc<Mutex<HashMap<u32, Instant>>>);

impl Windows {
    async fn moment_for(&self, ballot: u32) -> Instant {
        let opens = *self.0.lock().await.entry(ballot).or_insert(Instant::now() + THINKING);
        opens + WINDOW.mul_f64(rand::random())
    }
}
