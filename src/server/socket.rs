//! One WebSocket, with its deadlines, size limit and heartbeat.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::SinkExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout, timeout_at};

use super::limits;
use crate::net::{HEARTBEAT, Notice, SILENCE, ServerRefusal, encode};

/// A socket keeps a buffer as large as the largest frame it ever sent. With a picture in one
/// frame, that would be most of the server's memory.
const PIECE_BYTES: usize = 4096;

/// A client may send this many messages before its greeting has been answered.
const EARLY_MESSAGES: usize = 20;

/// The library's default is 128 KB for each socket.
pub const READ_BUFFER_BYTES: usize = 512;

/// A message that is encoded once and shared by all who get it. It ends in a newline, and goes
/// out in pieces that a phone joins up to that newline.
#[derive(Clone, Debug)]
pub struct EncodedMessage(Arc<[Utf8Bytes]>);

impl EncodedMessage {
    pub fn new(message: &impl Serialize) -> Self {
        let text = encode(message) + "\n";
        let mut rest = text.as_str();
        let mut pieces = Vec::new();
        while !rest.is_empty() {
            let (piece, tail) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
            pieces.push(Utf8Bytes::from(piece));
            rest = tail;
        }
        Self(pieces.into())
    }

    #[cfg(test)]
    pub fn text(&self) -> String {
        self.0.iter().map(Utf8Bytes::as_str).collect()
    }

    /// Says whether both are copies of one encoding.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Why a conversation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hangup {
    Gone,
    Refused(ServerRefusal),
}

impl From<ServerRefusal> for Hangup {
    fn from(refusal: ServerRefusal) -> Self {
        Self::Refused(refusal)
    }
}

/// What [`ClientSocket::hear`] waited for.
pub enum Received<T> {
    Message(T),
    /// It is time for [`ClientSocket::beat`].
    HeartbeatDue,
}

pub struct ClientSocket {
    socket: WebSocket,
    max_bytes: usize,
    last_heard: Instant,
    next_beat: Instant,
    /// These messages came during [`Self::wait_for`], and have yet to be heard.
    early: VecDeque<Utf8Bytes>,
}

impl ClientSocket {
    pub fn configure(upgrade: WebSocketUpgrade, max_bytes: usize) -> WebSocketUpgrade {
        // A message somewhat too large is read, so that it can be refused in words.
        let cut_off = 2 * max_bytes;
        upgrade
            .read_buffer_size(READ_BUFFER_BYTES.max(max_bytes / 32))
            .max_frame_size(cut_off)
            .max_message_size(cut_off)
    }

    pub fn new(socket: WebSocket, max_bytes: usize) -> Self {
        let now = Instant::now();
        Self {
            socket,
            max_bytes,
            last_heard: now,
            next_beat: now + HEARTBEAT,
            early: VecDeque::new(),
        }
    }

    pub async fn greeting<T: DeserializeOwned>(&mut self) -> Result<T, Hangup> {
        timeout(limits::GREETING, self.read()).await.or(Err(Hangup::Gone))?
    }

    /// Waits for a message, or for the next heartbeat. The future is safe to cancel.
    pub async fn hear<T: DeserializeOwned>(&mut self) -> Result<Received<T>, Hangup> {
        match timeout_at(self.next_beat, self.read()).await {
            Ok(message) => message.map(Received::Message),
            Err(_) if self.last_heard.elapsed() > SILENCE => Err(Hangup::Gone),
            Err(_) => Ok(Received::HeartbeatDue),
        }
    }

    /// Keeps the connection alive until `work` is done, and gives up if the client goes.
    pub async fn wait_for<T>(&mut self, work: impl Future<Output = T>) -> Result<T, Hangup> {
        let mut work = pin!(work);
        loop {
            let text = tokio::select! {
                biased;
                outcome = &mut work => return Ok(outcome),
                text = timeout_at(self.next_beat, self.read_text()) => text,
            };
            match text {
                Ok(text) => self.early.push_back(text?),
                Err(_) => self.beat().await?,
            }
            let early_bytes: usize = self.early.iter().map(|text| text.len()).sum();
            if self.early.len() > EARLY_MESSAGES || early_bytes > 2 * self.max_bytes {
                return Err(ServerRefusal::TooFast.into());
            }
        }
    }

    async fn read<T: DeserializeOwned>(&mut self) -> Result<T, Hangup> {
        let text = match self.early.pop_front() {
            Some(text) => text,
            None => self.read_text().await?,
        };
        serde_json::from_str(&text).or(Err(ServerRefusal::Unreadable.into()))
    }

    async fn read_text(&mut self) -> Result<Utf8Bytes, Hangup> {
        loop {
            let Some(Ok(frame)) = self.socket.recv().await else { return Err(Hangup::Gone) };
            self.last_heard = Instant::now();
            return match frame {
                Message::Text(text) if text.len() > self.max_bytes => {
                    Err(ServerRefusal::TooLarge.into())
                }
                Message::Text(text) => Ok(text),
                Message::Binary(_) => Err(ServerRefusal::Unreadable.into()),
                Message::Close(_) => Err(Hangup::Gone),
                // Answers to pings pile up unless they are written before the next is read.
                Message::Ping(_) if self.socket.flush().await.is_err() => Err(Hangup::Gone),
                Message::Ping(_) | Message::Pong(_) => continue,
            };
        }
    }

    /// Sends a ping and a beat. A browser answers the ping even while its page sleeps in the
    /// background.
    pub async fn beat(&mut self) -> Result<(), Hangup> {
        self.next_beat = Instant::now() + HEARTBEAT;
        self.write(Message::Ping(Bytes::new())).await?;
        self.send(&Notice::Beat).await
    }

    /// Sends a message in one frame.
    pub async fn send(&mut self, message: &(impl Serialize + Sync)) -> Result<(), Hangup> {
        self.write(Message::text(encode(message) + "\n")).await
    }

    pub async fn send_encoded(&mut self, message: &EncodedMessage) -> Result<(), Hangup> {
        for piece in message.0.iter() {
            self.write(Message::Text(piece.clone())).await?;
        }
        Ok(())
    }

    async fn write(&mut self, frame: Message) -> Result<(), Hangup> {
        match timeout(limits::STALL, self.socket.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Hangup::Gone),
        }
    }

    pub async fn hang_up(mut self, why: Hangup) {
        if let Hangup::Refused(reason) = why
            && self.send(&Notice::refused(reason, true)).await.is_ok()
            && self.write(Message::Close(None)).await.is_ok()
        {
            // Closing with unread input resets the connection, which can lose the refusal.
            let drain = async { while let Some(Ok(_)) = self.socket.recv().await {} };
            let _ = timeout(limits::GREETING, drain).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_splits_between_characters_and_only_its_end_is_a_newline() {
        let text = "€\n".repeat(3000);
        let EncodedMessage(pieces) = EncodedMessage::new(&text);
        assert!(pieces.len() > 1 && pieces.iter().all(|piece| piece.len() <= PIECE_BYTES));
        let whole: String = pieces.iter().map(Utf8Bytes::as_str).collect();
        assert_eq!(whole.find('\n'), Some(whole.len() - 1));
        assert_eq!(serde_json::from_str::<String>(&whole).unwrap(), text);
    }
}
