//! The store's SQLite index.
//!
//! A *result* is found in two steps. Its first key covers what is known before a step runs, and may have
//! several records, each listing what the step went on to read. Its second key covers the first and the whole
//! record. A *note* is one value under one key, with a seal that is made like a second key.
//!
//! Writes are gathered and made in one transaction. Nothing is synced to disk: a lost row is only a miss.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use pxx_base::Set;
use rusqlite::{Connection, ErrorCode};

use crate::digest::Digest;

const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS results (
        first_key BLOB NOT NULL, second_key BLOB NOT NULL, blob BLOB NOT NULL, record BLOB NOT NULL,
        UNIQUE (first_key, second_key));
    CREATE TABLE IF NOT EXISTS notes (key BLOB PRIMARY KEY, seal BLOB NOT NULL, value BLOB NOT NULL);";
const READ_RESULTS: &str = "SELECT second_key, record FROM results WHERE first_key = ? ORDER BY rowid DESC LIMIT 32";
const WRITE_RESULT: &str = "INSERT OR REPLACE INTO results VALUES (?1, ?2, ?4, ?3)";
const READ_NOTE: &str = "SELECT seal, value FROM notes WHERE key = ?";
const WRITE_NOTE: &str = "INSERT OR REPLACE INTO notes VALUES (?, ?, ?)";

/// So that an interrupted build keeps most of its work.
const WRITES_PER_TRANSACTION: usize = 512;

pub struct Index {
    path: PathBuf,
    state: Mutex<State>,
}

struct State {
    connection: Connection,
    pending: Vec<Row>,
}

struct Row {
    key: Digest,
    value: Vec<u8>,
    /// A result has one, and a note has none.
    blob: Option<Digest>,
}

impl Index {
    /// Where the file cannot be used, as on a full or read-only disk, the index lasts for this process only.
    pub fn open(path: &Path) -> rusqlite::Result<Index> {
        let connection = connect(path).or_else(|error| reconnect_if_damaged(path, error));
        let connection = connection.or_else(|_| connect(":memory:".as_ref()))?;
        Ok(Index { path: path.into(), state: Mutex::new(State { connection, pending: Vec::new() }) })
    }

    /// Makes the reads that follow one transaction, which spares each of them several system calls. It keeps other
    /// processes from writing, so `end_reading` must come before anything slow.
    pub fn begin_reading(&self) {
        // Without it, the reads are only slower.
        self.state.lock().unwrap().connection.execute_batch("BEGIN").ok();
    }

    pub fn end_reading(&self) {
        self.state.lock().unwrap().end_reading();
    }

    /// The newest first.
    pub fn results(&self, first_key: Digest) -> Vec<Vec<u8>> {
        self.read(READ_RESULTS, first_key).unwrap_or_default()
    }

    pub fn add_result(&self, first_key: Digest, record: Vec<u8>, blob: Digest) {
        self.write(Row { key: first_key, value: record, blob: Some(blob) });
    }

    pub fn note(&self, key: Digest) -> Option<Vec<u8>> {
        self.read(READ_NOTE, key).ok()?.pop()
    }

    pub fn set_note(&self, key: Digest, value: Vec<u8>) {
        self.write(Row { key, value, blob: None });
    }

    fn read(&self, query: &str, key: Digest) -> rusqlite::Result<Vec<Vec<u8>>> {
        let rows: Vec<([u8; 32], Vec<u8>)> = {
            let state = self.state.lock().unwrap();
            let mut statement = state.connection.prepare_cached(query)?;
            statement.query_map([key.0], |row| row.try_into())?.collect::<Result<_, _>>()?
        };
        Ok(rows.into_iter().filter(|(found, value)| *found == seal(key, value).0).map(|(_, value)| value).collect())
    }

    fn write(&self, row: Row) {
        let mut state = self.state.lock().unwrap();
        state.pending.push(row);
        if state.pending.len().is_multiple_of(WRITES_PER_TRANSACTION) {
            // After a failure the writes are still pending, and `flush` reports it.
            state.commit().ok();
        }
    }

    /// Drops the results of all other blobs, and the notes, which only save time.
    pub fn retain(&self, blobs: &Set<Digest>) -> rusqlite::Result<()> {
        self.flush()?;
        let connection = &mut self.state.lock().unwrap().connection;
        let transaction = connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        let rows: Vec<(i64, [u8; 32])> = {
            let mut statement = transaction.prepare("SELECT rowid, blob FROM results")?;
            statement.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?
        };
        for (row, _) in rows.into_iter().filter(|(_, blob)| !blobs.contains(&Digest(*blob))) {
            transaction.prepare_cached("DELETE FROM results WHERE rowid = ?")?.execute([row])?;
        }
        transaction.execute("DELETE FROM notes", [])?;
        transaction.commit()?;
        connection.execute_batch("VACUUM")
    }

    pub fn flush(&self) -> rusqlite::Result<()> {
        let mut state = self.state.lock().unwrap();
        state.commit().or_else(|error| {
            state.connection = reconnect_if_damaged(&self.path, error)?;
            state.commit()
        })
    }
}

impl State {
    fn end_reading(&self) {
        if !self.connection.is_autocommit() {
            self.connection.execute_batch("ROLLBACK").ok();
        }
    }

    fn commit(&mut self) -> rusqlite::Result<()> {
        self.end_reading();
        if self.pending.is_empty() {
            return Ok(());
        }
        let transaction = self.connection.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        for Row { key, value, blob } in &self.pending {
            let seal = seal(*key, value).0;
            match blob {
                Some(blob) => transaction.prepare_cached(WRITE_RESULT)?.execute((key.0, seal, value, blob.0))?,
                None => transaction.prepare_cached(WRITE_NOTE)?.execute((key.0, seal, value))?,
            };
        }
        transaction.commit()?;
        self.pending.clear();
        Ok(())
    }
}

fn seal(key: Digest, value: &[u8]) -> Digest {
    Digest::of_parts(&[&key.0, value])
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(30))?;
    connection.execute_batch("PRAGMA synchronous = OFF; PRAGMA journal_mode = TRUNCATE;")?;
    connection.execute_batch(SCHEMA)?;
    Ok(connection)
}

fn reconnect_if_damaged(path: &Path, error: rusqlite::Error) -> rusqlite::Result<Connection> {
    let is_damaged = matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase));
    if is_damaged && std::fs::remove_file(path).is_ok() { connect(path) } else { Err(error) }
}
