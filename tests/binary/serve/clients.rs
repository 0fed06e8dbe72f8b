//! Hosts and phones that speak the messages as `docs/reference/room-protocol.md` gives them.

use std::net::TcpStream;
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

use super::{PATIENCE, Server};

pub struct Client(WebSocket<TcpStream>);

impl Client {
    pub fn connect(server: &Server, path: &str, forwarded_for: Option<&str>) -> Self {
        let url = format!("ws://{}{path}", server.address).parse().unwrap();
        let mut request = ClientRequestBuilder::new(url);
        if let Some(address) = forwarded_for {
            request = request.with_header("x-forwarded-for", address);
        }
        Self(tungstenite::client(request, server.connect()).unwrap().0)
    }

    pub fn send(&mut self, message: Value) -> &mut Self {
        self.0.send(Message::text(message.to_string())).unwrap();
        self
    }

    pub fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        let (start, mut pieces) = (Instant::now(), String::new());
        loop {
            assert!(start.elapsed() < PATIENCE, "the message never came");
            if let Message::Text(piece) = self.0.read().unwrap() {
                pieces.push_str(&piece);
            }
            if pieces.ends_with('\n') {
                let message = std::mem::take(&mut pieces).parse().unwrap();
                if wanted(&message) {
                    return message;
                }
            }
        }
    }

    /// The type of the next answer to a request, or the reason if it is a refusal.
    pub fn answer(&mut self) -> String {
        let kinds = ["opened", "you", "counted", "refused"];
        let answer = self.until(|message| kinds.iter().any(|kind| message["type"] == *kind));
        answer.get("reason").unwrap_or(&answer["type"]).as_str().unwrap().to_owned()
    }

    pub fn join(&mut self, identity: u32) -> &mut Self {
        self.send(json!({"type": "join", "name": "<b>Ada", "token": format!("{identity:032}")}))
    }

    pub fn pick(&mut self, side: u8) -> String {
        self.send(json!({"type": "pick", "side": side})).answer()
    }

    pub fn vote(&mut self, ballot: u32, choice: usize) -> String {
        self.send(json!({"type": "vote", "ballot": ballot, "choice": choice})).answer()
    }
}

/// Sides 0 and 1 are crowds, and 2 is closed.
pub const SEATINGS: [&str; 3] = ["crowd", "crowd", "closed"];

pub fn show(seatings: &[&str], prompt: &str, result: Option<&str>) -> Value {
    let side = |(id, seating)| json!({"id": id, "name": "Side", "colour": "#2563b0ff", "score": 0, "seating": seating});
    let sides: Vec<_> = seatings.iter().enumerate().map(side).collect();
    let picture = json!({"width": 1, "height": 1, "background": "#fffdf8ff", "shapes": []});
    let view = json!({"title": "Game", "prompt": prompt, "sides": sides, "result": result, "picture": picture});
    json!({"type": "show", "view": view})
}

/// A ballot of two choices for side 0.
pub fn open(id: u32) -> Value {
    let choices = ["a", "b"].map(|key| json!({"key": key, "label": key, "taps": [], "marks": []}));
    json!({"type": "open", "question": {"id": id, "side": 0, "choices": choices}, "hidden": false})
}

/// A room with [`SEATINGS`], in which ballot 1 is open.
pub struct Room {
    pub server: Server,
    pub host: Client,
    pub code: String,
    /// The server's first message to the host.
    pub opened: Value,
}

impl Room {
    pub fn open(arguments: &[&str]) -> Self {
        let server = Server::start(arguments);
        let mut host = Client::connect(&server, "/ws/host", None);
        let opened = host.send(json!({"type": "host", "version": 1})).until(|_| true);
        let code = opened["ticket"]["code"].as_str().unwrap().to_owned();
        host.send(show(&SEATINGS, "Vote", None)).send(open(1));
        host.until(|news| news["count"]["ballot"] == 1);
        Self { server, host, code, opened }
    }

    pub fn knock(&self) -> Client {
        Client::connect(&self.server, &format!("/ws/join/{}", self.code.to_lowercase()), None)
    }

    pub fn voter(&self, identity: u32, side: u8) -> Client {
        let mut phone = self.knock();
        assert_eq!(phone.join(identity).answer(), "you");
        assert_eq!(phone.pick(side), "you");
        phone
    }

    /// Closes the ballot, and gives each voter's choice as the host has heard it.
    pub fn close(&mut self) -> Value {
        self.host.send(json!({"type": "close"}));
        let mut votes = json!({});
        loop {
            let count = self.host.until(|news| news["count"].is_object())["count"].take();
            for vote in count["votes"].as_array().unwrap() {
                votes[vote[0].to_string()] = vote[1].clone();
            }
            if count["sealed"] == true {
                votes.as_object_mut().unwrap().retain(|_, choice| !choice.is_null());
                return votes;
            }
        }
    }
}
