//! Rooms as the database has them. The states are JSON there, so a change to one needs a migration.

use std::collections::HashMap;

use rusqlite::types::Type;
use rusqlite::{Error, OptionalExtension, Result, Row, Transaction};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::crowd::protocol::{Question, RoomCode, SideId, VoterId};
use crate::friend::protocol::ServerTime;
use crate::net::{Secret, encode};

#[derive(Serialize, Deserialize)]
pub struct RoomState {
    /// This is the hash of the host's secret.
    pub fingerprint: Secret,
    pub instance: u32,
    pub locked: bool,
    pub game: Option<u32>,
    pub sides: Vec<SideId>,
    pub next_voter: VoterId,
    pub ballot_number: u64,
    pub is_ballot_hidden: bool,
    pub is_ballot_closed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct VoterState {
    pub token_hash: Secret,
    pub name: String,
    pub side: Option<SideId>,
    /// The choice stands only if the room's ballot still has this number. So a new ballot need not
    /// rewrite every voter.
    pub ballot_number: u64,
    pub choice: Option<usize>,
    pub committed: bool,
    pub removed: bool,
    pub is_absent: bool,
}

pub struct StoredRoom {
    pub expires: ServerTime,
    pub state: RoomState,
    pub question: Option<Question>,
    pub voters: Vec<(VoterId, VoterState)>,
}

/// What has changed in a room since it was last written.
pub struct RoomChanges {
    pub code: RoomCode,
    pub revision: u64,
    pub has_ended: bool,
    pub expires: ServerTime,
    pub state: RoomState,
    pub has_question_changed: bool,
    pub question: Option<Question>,
    /// A voter with no state has been forgotten.
    pub voters: Vec<(VoterId, Option<VoterState>)>,
}

pub struct RoomRows<'a>(pub &'a Transaction<'a>);

impl RoomRows<'_> {
    /// Lists the codes of the stored rooms, each with the time at which it expires.
    pub fn codes(&self) -> Result<HashMap<RoomCode, ServerTime>> {
        let mut statement = self.0.prepare("SELECT code, expires_ms FROM rooms")?;
        let mut rows = statement.query([])?;
        let mut codes = HashMap::new();
        while let Some(row) = rows.next()? {
            if let Ok(code) = row.get::<_, String>(0)?.parse() {
                codes.insert(code, row.get(1)?);
            }
        }
        Ok(codes)
    }

    pub fn get(&self, code: RoomCode) -> Result<StoredRoom> {
        let code = code.to_string();
        let sql = "SELECT expires_ms, state FROM rooms WHERE code = ?1";
        let (expires, state) =
            self.0.query_row(sql, [&code], |row| Ok((row.get(0)?, json(row, 1)?)))?;
        let sql = "SELECT question FROM questions WHERE room = ?1";
        let question = self.0.query_row(sql, [&code], |row| json(row, 0)).optional()?;
        let mut statement = self.0.prepare("SELECT id, state FROM voters WHERE room = ?1")?;
        let voters =
            statement.query_map([&code], |row| Ok((VoterId(row.get(0)?), json(row, 1)?)))?;
        Ok(StoredRoom { expires, state, question, voters: voters.collect::<Result<_>>()? })
    }

    pub fn write(&self, changes: &RoomChanges) -> Result<()> {
        if changes.has_ended {
            return self.delete(changes.code);
        }
        let code = changes.code.to_string();
        let sql = "REPLACE INTO rooms (code, expires_ms, state) VALUES (?1, ?2, ?3)";
        self.execute(sql, (&code, changes.expires, encode(&changes.state)))?;
        match &changes.question {
            _ if !changes.has_question_changed => {}
            Some(question) => {
                let sql = "REPLACE INTO questions (room, question) VALUES (?1, ?2)";
                self.execute(sql, (&code, encode(question)))?;
            }
            None => self.execute("DELETE FROM questions WHERE room = ?1", [&code])?,
        }
        for (VoterId(id), state) in &changes.voters {
            match state {
                Some(state) => {
                    let sql = "REPLACE INTO voters (room, id, state) VALUES (?1, ?2, ?3)";
                    self.execute(sql, (&code, id, encode(state)))?;
                }
                None => {
                    self.execute("DELETE FROM voters WHERE room = ?1 AND id = ?2", (&code, id))?;
                }
            }
        }
        Ok(())
    }

    pub fn delete(&self, code: RoomCode) -> Result<()> {
        let code = code.to_string();
        self.execute("DELETE FROM rooms WHERE code = ?1", [&code])?;
        self.execute("DELETE FROM voters WHERE room = ?1", [&code])?;
        self.execute("DELETE FROM questions WHERE room = ?1", [&code])
    }

    fn execute(&self, sql: &str, parameters: impl rusqlite::Params) -> Result<()> {
        self.0.prepare_cached(sql)?.execute(parameters)?;
        Ok(())
    }
}

fn json<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?)
        .map_err(|cause| Error::FromSqlConversionFailure(column, Type::Text, cause.into()))
}
