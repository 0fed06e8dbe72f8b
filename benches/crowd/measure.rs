//! One crowd against a fresh server, with a host that checks every vote.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::timeout;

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
    let (server, address) = Server::start()?;
    let (mut host, code) = Host::open(address).await?;

    let (mut reports, ()) =
        tokio::try_join!(voter::crowd(address, &code, voters), host.seat(voters))?;

    let (mut delays, mut wrong, mut span) = (Vec::new(), 0, Duration::ZERO);
    for ballot in 1..=BALLOTS {
        let round = timeout(PATIENCE, host.hold_ballot(ballot, voters, &mut reports)).await;
        let acknowledged = round.or(Err("some votes were never acknowledged"))??;
        wrong += host.discrepancies(&acknowledged);
        let sent = acknowledged.iter().map(|ack| ack.sent);
        span =
            sent.clone().max().zip(sent.min()).map_or(span, |(last, first)| span.max(last - first));
        delays.extend(acknowledged.iter().map(|ack| ack.received - ack.sent));
    }

    delays.sort();
    let [median, most, slowest] =
        [50, 99, 100].map(|percent| delays[(delays.len() * percent).div_ceil(100) - 1]);
    let [memory, cpu, load] = [server.peak_memory(), server.cpu_time(), load()]
        .map(|figure| figure.unwrap_or("?".into()));
    let votes = delays.len();
    println!(
        "| {voters} | {votes} | {wrong} | {span:.2?} | {median:.1?} | {most:.1?} | {slowest:.1?} \
         | {memory} | {cpu} | {load} |"
    );
    if wrong == 0 { Ok(()) } else { Err("the host's count differs from the voters'".into()) }
}

struct Host {
    socket: Socket,
    /// Those who have a side.
    names: HashMap<u32, String>,
    /// Every vote that was reported, so that one reported twice shows.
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
        let mut socket = Socket::connect(server, "/ws/host").await?;
        socket.send(json!({"type": "host", "version": 1})).await?;
        let opened: Value = socket.receive().await?;
        let code = opened["ticket"]["code"].as_str().ok_or_else(|| opened.to_string())?.to_owned();
        socket.send(board::show()).await?;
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
        (self.votes, self.sealed) = (Vec::new(), false);
        self.socket.send(board::show()).await?;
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

    /// Votes that the host lacks, has twice, or has for another choice.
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

/// `quadrille serve`, whose figures come from Linux's `/proc`.
struct Server(Child);

impl Server {
    fn start() -> Result<(Self, SocketAddr)> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        command.args(["serve", "--bind", "127.0.0.1:0"]).stdout(Stdio::piped());
        let mut server = Self(command.spawn()?);
        let mut line = String::new();
        BufReader::new(server.0.stdout.take().ok_or("no output")?).read_line(&mut line)?;
        Ok((server, line.trim().trim_start_matches("Listening on http://").parse()?))
    }

    fn peak_memory(&self) -> Option<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let kibibytes: f64 =
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(format!("{:.0} MB", kibibytes * 1024.0 / 1e6))
    }

    fn cpu_time(&self) -> Option<String> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).ok()?;
        // After the name come eleven fields, then user and system time in hundredths of a second.
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks: f64 = times.map(|ticks| ticks.parse::<f64>().ok()).sum::<Option<_>>()?;
        Some(format!("{:.2} s", ticks / 100.0))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn load() -> Option<String> {
    Some(fs::read_to_string("/proc/loadavg").ok()?.split_whitespace().next()?.to_owned())
}
