//! What every WebSocket passes on its way in, whether it is for a room or for games.

use std::net::IpAddr;

use axum::http::HeaderMap;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::client::Client;
use super::limits;
use crate::net::ServerRefusal;

pub struct Gate {
    proxies: Vec<IpAddr>,
    connections: Semaphore,
}

impl Gate {
    pub fn new(proxies: Vec<IpAddr>) -> Self {
        Self { proxies, connections: Semaphore::new(limits::CONNECTIONS) }
    }

    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        Client::behind(peer, headers, &self.proxies)
    }

    /// Gives a permit to hold one connection, unless the server is full.
    pub fn permit(&self) -> Result<SemaphorePermit<'_>, ServerRefusal> {
        self.connections.try_acquire().or(Err(ServerRefusal::ServerFull))
    }

    /// Waits for the last connection to go.
    pub async fn emptied(&self) {
        let _ = self.connections.acquire_many(limits::CONNECTIONS as u32).await;
    }
}
