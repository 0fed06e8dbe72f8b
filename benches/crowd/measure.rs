//! One crowd against a fresh server, with a host that checks every vote.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

use crate::server::{Server, data_folder};
use crate::socket::Socket;
use crate::voter::{self, Acknowledgement};
use crate::{Result, board};

pub const HEADING: &str = "\
| Voters | Votes | Lost or doubled | Each ballot cast in | Median | 99% | Slowest | Peak memory | Server CPU | Load |
|---|---|---|---|---|---|---|---|---|---|";

const BALLOTS: u32 = 5;

/// After this, a vote that has not been acknowledged is taken for lost.
const PATIENCE: Duration = Duration::from_secs(60);

pub async fn run(voters: u32) -> Result<()> {
    let folder = data_folder()?;
    let (server, address) = Server::start_in(folder.path())?;
    let (mut host, code) = Host::open(address).await?;

    let (mut reports, ()) =
        tokio::try_join!(voter::crowd(address, &code, voters), host.seat(voters))?;

    let mut delays = Vec::new();
    let mut wrong = 0;
    let mut span = Duration::ZERO;
    for ballot in 1..=BALLOTS {
        let round = timeout(PATIENCE, host.hold_ballot(ballot, voters, &mut reports)).await;
        let acknowledged = round.or(Err("some votes were never acknowledged"))??;
        wrong += host.discrepancies(&acknowledged);
        let sent = acknowledged.iter().map(|ack| ack.sent);
        if let (Some(first), Some(last)) = (sent.clone().min(), sent.max()) {
            span = span.max(last - first);
        }
        delays.extend(acknowledged.iter().map(|ack| ack.received - ack.sent));
    }

    let votes = delays.len();
    let figures = server.figures(delays);
    println!("| {voters} | {votes} | {wrong} | {span:.2?} | {figures} |");
    if wrong == 0 { Ok(()) } else { Err("the host's count differs from the voters'".into()) }
}

struct Host {
    socket: Socket,
    /// This has the name of each voter who has a side.
    names: HashMap<u32, String>,
    /// Every vote that was reported is kept, so that one that is reported twice shows.
    votes: Vec<(u32, usize)>,
    sealed: bool,
}

#[derive(Deserialize)]
struct News {
    #[serde(default)]
    voters: Vec<Voter>,
    count: Option<Count>,
}

#[derive(Deserialize)]
struct Voter {
    id: u32,
    name: String,
    side: Option<u8>,
}

#[derive(Deserialize)]
struct Count {
    votes: Vec<(u32, usize)>,
    sealed: bool,
}

impl Host {
    async fn open(server: SocketAddr) -> Result<(Self, String)> {
        let (mut socket, code) = Socket::host(server, 0).await?;
        socket.send(board::show("crowd")).await?;
        Ok((Self { socket, names: HashMap::new(), votes: Vec::new(), sealed: false }, code))
    }

    async fn listen(&mut self) -> Result<()> {
        let News { voters, count } = self.socket.receive().await?;
        let seated = voters.into_iter().filter(|voter| voter.side.is_some());
        self.names.extend(seated.map(|voter| (voter.id, voter.name)));
        if let Some(count) = count {
            self.votes.extend(count.votes);
            self.sealed = count.sealed;
        }
        Ok(())
    }

    async fn seat(&mut self, voters: u32) -> Result<()> {
        while self.names.len() < voters as usize {
            self.listen().await?;
        }
        Ok(())
    }

    async fn hold_ballot(
        &mut self,
        ballot: u32,
        voters: u32,
        reports: &mut UnboundedReceiver<Acknowledgement>,
    ) -> Result<Vec<Acknowledgement>> {
        self.votes.clear();
        self.sealed = false;
        self.socket.send(board::show("crowd")).await?;
        self.socket.send(board::open(ballot)).await?;
        let mut acknowledged = Vec::new();
        while acknowledged.len() < voters as usize {
            tokio::select! {
                report = reports.recv() => acknowledged.push(report.ok_or("the voters left")?),
                heard = self.listen() => heard?,
            }
        }
        self.socket.send(json!({"type": "close"})).await?;
        while !self.sealed {
            self.listen().await?;
        }
        Ok(acknowledged)
    }

    /// Counts the votes that the host lacks, has twice, or has for another choice.
    fn discrepancies(&self, acknowledged: &[Acknowledgement]) -> u32 {
        let mut balance = HashMap::<_, i32>::new();
        for ack in acknowledged {
            *balance.entry((Some(&ack.name), ack.choice)).or_default() += 1;
        }
        for (voter, choice) in &self.votes {
            *balance.entry((self.names.get(voter), *choice)).or_default() -= 1;
        }
        balance.values().map(|difference| difference.unsigned_abs()).sum()
    }
}
