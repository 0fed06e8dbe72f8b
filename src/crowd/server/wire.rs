//! One WebSocket, with its deadlines, size limit and heartbeat.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::SinkExt;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout, timeout_at};

use super::limits;
use crate::crowd::protocol::{HEARTBEAT, Notice, Refusal, SILENCE, encode};

/// A socket keeps a buffer as large as the largest frame it ever sent. With a picture in one
/// frame, that would be most of the server's memory.
const PIECE_BYTES: usize = 4096;

/// The library's default is 128 KB for each socket.
const READ_BUFFER_BYTES: usize = 512;

/// A message that is encoded once and shared by all who get it. It ends in a newline, and goes
/// out in pieces that a phone joins up to that newline.
#[derive(Clone, Debug)]
pub struct Letter(Arc<[Utf8Bytes]>);

impl Letter {
    pub fn new(message: &impl Serialize) -> Self {
        let text = encode(message) + "\n";
        let mut rest = text.as_str();
        let pieces = std::iter::from_fn(|| {
            let (piece, tail) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
            rest = tail;
            (!piece.is_empty()).then(|| piece.into())
        });
        Self(pieces.collect())
    }

    /// Whether both are copies of one encoding.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// Why a conversation ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hangup {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for Hangup {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// What [`Wire::hear`] waited for.
pub enum Heard<T> {
    Message(T),
    /// It is time for [`Wire::beat`].
    Lull,
}

pub struct Wire {
    socket: WebSocket,
    max_bytes: usize,
    last_heard: Instant,
    next_beat: Instant,
}

impl Wire {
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
        Self { socket, max_bytes, last_heard: now, next_beat: now + HEARTBEAT }
    }

    pub async fn greeting<T: DeserializeOwned>(&mut self) -> Result<T, Hangup> {
        timeout(limits::GREETING, self.read()).await.or(Err(Hangup::Gone))?
    }

    /// Safe to cancel.
    pub async fn hear<T: DeserializeOwned>(&mut self) -> Result<Heard<T>, Hangup> {
        match timeout_at(self.next_beat, self.read()).await {
            Ok(message) => message.map(Heard::Message),
            Err(_) if self.last_heard.elapsed() > SILENCE => Err(Hangup::Gone),
            Err(_) => Ok(Heard::Lull),
        }
    }

    async fn read<T: DeserializeOwned>(&mut self) -> Result<T, Hangup> {
        loop {
            let Some(Ok(frame)) = self.socket.recv().await else { return Err(Hangup::Gone) };
            self.last_heard = Instant::now();
            return match frame {
                Message::Text(text) if text.len() > self.max_bytes => Err(Refusal::TooLarge.into()),
                Message::Text(text) => {
                    serde_json::from_str(&text).or(Err(Refusal::Unreadable.into()))
                }
                Message::Binary(_) => Err(Refusal::Unreadable.into()),
                Message::Close(_) => Err(Hangup::Gone),
                // Answers to pings pile up unless they are written before the next is read.
                Message::Ping(_) if self.socket.flush().await.is_err() => Err(Hangup::Gone),
                Message::Ping(_) | Message::Pong(_) => continue,
            };
        }
    }

    /// A browser answers the ping even while its page sleeps in the background.
    pub async fn beat(&mut self) -> Result<(), Hangup> {
        self.next_beat = Instant::now() + HEARTBEAT;
        self.write(Message::Ping(Bytes::new())).await?;
        self.send(&Notice::Beat).await
    }

    /// Sends a message in one frame.
    pub async fn send(&mut self, message: &(impl Serialize + Sync)) -> Result<(), Hangup> {
        self.write(Message::text(encode(message) + "\n")).await
    }

    pub async fn post(&mut self, letter: &Letter) -> Result<(), Hangup> {
        for piece in letter.0.iter() {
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
    fn a_long_letter_splits_between_characters_and_only_its_end_is_a_newline() {
        let text = "€\n".repeat(3000);
        let Letter(pieces) = Letter::new(&text);
        assert!(pieces.len() > 1 && pieces.iter().all(|piece| piece.len() <= PIECE_BYTES));
        let whole: String = pieces.iter().map(Utf8Bytes::as_str).collect();
        assert_eq!(whole.find('\n'), Some(whole.len() - 1));
        assert_eq!(serde_json::from_str::<String>(&whole).unwrap(), text);
    }
}
