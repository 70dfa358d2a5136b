//! Sessions in SQLite, with a folder beside it for each one's files.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dsh_code::Offer;
use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_profile::{Home, ProfileName};
use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};
use serde::Serialize;
use serde_json::json;

use super::record::now;
use super::{Record, Session};

const FORMAT: u32 = 1;
const DATABASE: &str = "sessions.db";
const SCHEMA: &str = "
    PRAGMA journal_mode = WAL;
    BEGIN;
    CREATE TABLE sessions (
        id TEXT PRIMARY KEY,
        profile TEXT NOT NULL,
        title TEXT NOT NULL,
        created INTEGER NOT NULL,
        updated INTEGER NOT NULL
    );
    CREATE TABLE records (
        number INTEGER PRIMARY KEY,
        session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
        body TEXT NOT NULL
    );
    CREATE INDEX records_of_session ON records (session);
    PRAGMA user_version = 1;
    COMMIT;";
const SELECT: &str = "SELECT id, profile, title, created, updated FROM sessions";

#[derive(Clone)]
pub struct Store {
    root: PathBuf,
    database: Arc<Mutex<Connection>>,
}

/// A row of `dsh session list --json`. Times are in milliseconds since 1970.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub id: String,
    pub profile: String,
    pub title: String,
    pub created: i64,
    pub updated: i64,
}

impl Store {
    pub fn open(home: &Home) -> Result<Self> {
        let root = home.sessions();
        dsh_os::create_private_dir(&root).cannot("create", &root)?;
        // SQLite does not wait for another process that is switching the file to WAL.
        let first_use = File::open(&root).cannot("open", &root)?;
        first_use.lock().cannot("lock", &root)?;
        let (database, format) = connect(&root.join(DATABASE)).map_err(|e| explain(&root, e))?;
        if format > FORMAT {
            let message = format!("format {format} is newer than this dsh's format {FORMAT}");
            return Err(Diagnostic::new(message).in_file(&root.join(DATABASE)).hint("upgrade dsh"));
        }
        Ok(Self { root, database: Arc::new(Mutex::new(database)) })
    }

    /// A session that is stored once it has a first prompt.
    pub fn begin(&self, profile: &ProfileName, offer: Offer) -> Session {
        let (id, created) = (format!("{:012x}", fastrand::u64(..1 << 48)), now());
        let (profile, title) = (profile.to_string(), String::new());
        let summary = Summary { id, profile, title, created, updated: created };
        Session {
            summary,
            offer: offer.into(),
            model: None,
            entries: Vec::new(),
            store: self.clone(),
            last_record: None,
        }
    }

    pub fn load(&self, id: &str) -> Result<Session> {
        let (summary, store) = (self.find(id)?, self.clone());
        let mut session = Session {
            summary,
            offer: Arc::default(),
            model: None,
            entries: Vec::new(),
            store,
            last_record: Some(0),
        };
        session.catch_up().map(|()| session)
    }

    /// The most recently used first.
    pub fn list(&self) -> Result<Vec<Summary>> {
        let query = format!("{SELECT} ORDER BY updated DESC, rowid DESC");
        self.read(|database| database.prepare(&query)?.query_map([], summary)?.collect())
    }

    pub fn find(&self, id: &str) -> Result<Summary> {
        let query = format!("{SELECT} WHERE id = ?");
        self.read(|database| database.query_row(&query, [id], summary).optional())?.ok_or_else(
            || {
                Diagnostic::new(format!("there is no session `{id}`"))
                    .hint("see `dsh session list`")
            },
        )
    }

    pub fn remove(&self, id: &str) -> Result<Summary> {
        let found = self.find(id)?;
        let _exclusive = self.lock(id)?;
        self.write(|change| change.execute("DELETE FROM sessions WHERE id = ?", [id]))?;
        // Until then, the log still holds the session's text.
        self.read(|database| database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)"))?;
        fs::remove_dir_all(self.folder(id)).cannot("remove", &self.folder(id))?;
        Ok(found)
    }

    /// Where a session keeps its files.
    pub fn folder(&self, id: &str) -> PathBuf {
        self.root.join(id)
    }

    /// The kernel ends the lock with its process, so a killed dsh leaves none behind.
    pub(super) fn lock(&self, id: &str) -> Result<File> {
        let folder = self.folder(id);
        let lock = fs::create_dir_all(&folder)
            .and_then(|()| File::open(&folder))
            .cannot("open", &folder)?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::Error(error)) => Err(error).cannot("lock", &folder),
            Err(TryLockError::WouldBlock) => {
                Err(Diagnostic::new(format!("session {id} is in the middle of another turn"))
                    .hint("wait for that turn to end, or stop it"))
            }
        }
    }

    pub(super) fn insert(&self, session: &Summary, first: &Record) -> Result<i64> {
        let Summary { id, profile, title, created, updated } = session;
        self.write(|change| {
            let row = params![id, profile, title, created, updated];
            change.execute("INSERT INTO sessions VALUES (?, ?, ?, ?, ?)", row)?;
            add_record(change, id, first)
        })
    }

    pub(super) fn append(&self, id: &str, record: &Record) -> Result<i64> {
        self.write(|change| {
            change.execute("UPDATE sessions SET updated = ? WHERE id = ?", params![now(), id])?;
            add_record(change, id, record)
        })
    }

    pub(super) fn records_after(&self, id: &str, last: i64) -> Result<Vec<(i64, String)>> {
        self.find(id)?;
        let query =
            "SELECT number, body FROM records WHERE session = ? AND number > ? ORDER BY number";
        self.read(|database| {
            database.prepare(query)?.query_map(params![id, last], |row| row.try_into())?.collect()
        })
    }

    fn read<T>(&self, query: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        query(&mut self.database.lock()).map_err(|error| explain(&self.root, error))
    }

    fn write<T>(&self, edit: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>) -> Result<T> {
        self.read(|database| {
            let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let result = edit(&change)?;
            change.commit().map(|()| result)
        })
    }
}

/// A commit survives SIGKILL at once, and a power cut from the next checkpoint on. Checkpoints are
/// left to a full log, since one at every exit would cost more than the rest of a short turn.
fn connect(path: &Path) -> rusqlite::Result<(Connection, u32)> {
    let database = Connection::open(path)?;
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    database.execute_batch(
        "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 200;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    let format = database.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    if format == 0 {
        database.execute_batch(SCHEMA)?;
    }
    Ok((database, format))
}

fn add_record(change: &Transaction<'_>, id: &str, record: &Record) -> rusqlite::Result<i64> {
    let row = params![id, json!(record).to_string()];
    change.execute("INSERT INTO records (session, body) VALUES (?, ?)", row)?;
    Ok(change.last_insert_rowid())
}

fn summary(row: &Row<'_>) -> rusqlite::Result<Summary> {
    let (id, profile, title, created, updated) = row.try_into()?;
    Ok(Summary { id, profile, title, created, updated })
}

fn explain(root: &Path, error: rusqlite::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot use the session store: {error}"))
        .in_file(&root.join(DATABASE))
        .hint("check that the disk has room; if the file is damaged, move its folder away")
}
