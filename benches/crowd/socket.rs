//! JSON over a WebSocket, as a phone speaks it.

use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Result;

pub struct Socket {
    stream: WebSocketStream<TcpStream>,
    pieces: String,
}

impl Socket {
    pub async fn connect(server: SocketAddr, path: &str) -> Result<Self> {
        let tcp = TcpStream::connect(server).await?;
        tcp.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (stream, _) =
            client_async_with_config(format!("ws://{server}{path}"), tcp, Some(config)).await?;
        Ok(Self { stream, pieces: String::new() })
    }

    pub async fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.stream.send(Message::text(message.to_string())).await?)
    }

    /// Safe to cancel.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> Result<T> {
        while !self.pieces.ends_with('\n') {
            if let Message::Text(piece) = self.stream.next().await.ok_or("the server hung up")?? {
                self.pieces.push_str(&piece);
            }
        }
        Ok(serde_json::from_str(&std::mem::take(&mut self.pieces))?)
    }
}
