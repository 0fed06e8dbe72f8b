//! `quadrille serve`: the room server.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use super::Exit;
use crate::console::{self, OutputError};
use crate::crowd::protocol::{DEFAULT_PORT, RoomCode};
use crate::crowd::server::{Options, Server, lan_addresses};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to listen: an IP address, with or without a port. 0.0.0.0 lets the network in
    #[arg(long, value_name = "ADDRESS", value_parser = socket_address,
        default_value_t = (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into())]
    bind: SocketAddr,
    /// Also serve the web build from this folder
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Believe the X-Forwarded-For header of the proxy at this address. May be repeated
    #[arg(long = "proxy", value_name = "IP")]
    proxies: Vec<IpAddr>,
    /// Begin every room code with one of these letters, to split rooms between servers
    #[arg(long, value_name = "LETTERS", value_parser = initials)]
    initials: Option<String>,
}

pub fn run(Arguments { bind, web, proxies, initials }: Arguments) -> Exit {
    let initials = initials.unwrap_or_default().into_bytes();
    let signals = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let stop = signals.block_on(async { stop_signal() })?;
    let server = Server::start(bind, Options { web, proxies, initials, may_restart: true })?;
    // A server whose output nobody reads still serves.
    let _ = describe(server.address());
    signals.block_on(stop);
    Ok(ExitCode::SUCCESS)
}

/// Ctrl+C, or the SIGTERM of a service manager.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

fn describe(address: SocketAddr) -> Result<(), OutputError> {
    console::print(format_args!("Listening on http://{address}"))?;
    if address.ip().is_loopback() {
        return console::print("Only this computer can connect. For phones, add --bind 0.0.0.0");
    }
    if !address.ip().is_unspecified() {
        return console::print(format_args!("Phones join at http://{address}/join"));
    }
    match lan_addresses() {
        Ok(found) => found.iter().try_for_each(|lan| {
            let port = address.port();
            console::print(format_args!(
                "Phones join at http://{}:{port}/join ({})",
                lan.ip, lan.interface
            ))
        }),
        Err(none) => console::print(none),
    }
}

fn socket_address(text: &str) -> Result<SocketAddr, String> {
    text.parse()
        .or_else(|_| text.parse().map(|ip| SocketAddr::new(ip, DEFAULT_PORT)))
        .map_err(|_| format!("write it like 0.0.0.0 or 127.0.0.1:{DEFAULT_PORT}"))
}

fn initials(text: &str) -> Result<String, String> {
    let letters = text.to_ascii_uppercase();
    let valid = !letters.is_empty() && letters.chars().all(|c| RoomCode::LETTERS.contains(c));
    if valid { Ok(letters) } else { Err(format!("choose from {}", RoomCode::LETTERS)) }
}
