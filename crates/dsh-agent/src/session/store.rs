//! Sessions in SQLite, with a folder beside it for each one's files. Another process may hold the
//! database for seconds, so it is only ever used off the host's thread.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dsh_diagnostic::{Diagnostic, IoContext, Result};
use dsh_os::off_thread;
use dsh_profile::Home;
use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};
use serde::Serialize;
use serde_json::{Value, json};

use super::files;
use super::record::{Record, now};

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
/// A record begins with its kind, so the others need not be parsed.
const SAID: &str = r#"SELECT coalesce(body ->> 'text', '') FROM records WHERE session = ?
    AND (body GLOB '{"kind":"user"*' OR body GLOB '{"kind":"assistant"*') AND json_valid(body)"#;

#[derive(Clone)]
pub struct SessionStore {
    root: PathBuf,
    /// Where tools and the page find the files that sessions keep copies of.
    attachments: PathBuf,
    database: Arc<Mutex<Connection>>,
}

/// A record and its number. One that this dsh cannot read is left as JSON.
type Numbered = (i64, Result<Record, Value>);

/// A row of `dsh session list --json`. Times are in milliseconds since 1970.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub id: String,
    pub profile: String,
    pub title: String,
    pub created: i64,
    pub updated: i64,
}

impl SessionStore {
    pub async fn open(home: &Home) -> Result<Self> {
        let (root, attachments) = (home.sessions(), home.attachments());
        off_thread(|| Self::open_in(root, attachments)).await
    }

    fn open_in(root: PathBuf, attachments: PathBuf) -> Result<Self> {
        dsh_os::create_private_dir(&root).cannot("create", &root)?;
        // SQLite does not wait for another process that is switching the file to WAL.
        let first_use = File::open(&root).cannot("open", &root)?;
        first_use.lock().cannot("lock", &root)?;
        let (database, format) = connect(&root.join(DATABASE)).map_err(|e| explain(&root, e))?;
        if format > FORMAT {
            let message = format!("format {format} is newer than this dsh's format {FORMAT}");
            return Err(Diagnostic::new(message).in_file(&root.join(DATABASE)).hint("upgrade dsh"));
        }
        Ok(Self { root, attachments, database: Arc::new(Mutex::new(database)) })
    }

    /// The most recently used first.
    pub async fn list(&self) -> Result<Vec<Summary>> {
        let query = format!("{SELECT} ORDER BY updated DESC, rowid DESC");
        self.read(move |database| database.prepare(&query)?.query_map([], summary)?.collect()).await
    }

    /// Those with each of the `words` in their title, a prompt or an answer, whatever its case.
    pub async fn search(&self, words: &str) -> Result<Vec<Summary>> {
        let words = Vec::from_iter(words.split_whitespace().map(str::to_lowercase));
        let mut found = self.list().await?;
        self.read(move |database| {
            let mut said = database.prepare(SAID)?;
            let mut missed = HashSet::new();
            for Summary { id, title, .. } in &found {
                let mut wanted = words.clone();
                let mut texts =
                    iter::once(Ok(title.clone())).chain(said.query_map([id], |row| row.get(0))?);
                while let (false, Some(text)) = (wanted.is_empty(), texts.next()) {
                    let text = text?.to_lowercase();
                    wanted.retain(|word| !text.contains(word));
                }
                missed.extend((!wanted.is_empty()).then(|| id.clone()));
            }
            found.retain(|session| !missed.contains(&session.id));
            Ok(found)
        })
        .await
    }

    pub async fn rename(&self, id: &str, title: &str) -> Result<Summary> {
        let row = [title.to_owned(), id.to_owned()];
        self.write(|change| change.execute("UPDATE sessions SET title = ? WHERE id = ?", row))
            .await?;
        self.find(id).await
    }

    pub async fn find(&self, id: &str) -> Result<Summary> {
        self.look_up(id).await?.ok_or_else(|| {
            Diagnostic::new(format!("there is no session `{id}`")).hint("see `dsh session list`")
        })
    }

    pub(crate) async fn look_up(&self, id: &str) -> Result<Option<Summary>> {
        let (query, key) = (format!("{SELECT} WHERE id = ?"), [id.to_owned()]);
        self.read(move |database| database.query_row(&query, key, summary).optional()).await
    }

    /// A session's records as they are stored, in a JSON array. Gives `None` past `limit` bytes.
    pub(crate) async fn export(&self, id: &str, limit: usize) -> Result<Option<Vec<u8>>> {
        let (query, key) =
            ("SELECT body FROM records WHERE session = ? ORDER BY number", [id.to_owned()]);
        self.read(move |database| {
            let mut json = String::from("[");
            for body in database.prepare(query)?.query_map(key, |row| row.get::<_, String>(0))? {
                json += if json.len() > 1 { "," } else { "" };
                json += &body?;
                if json.len() >= limit {
                    return Ok(None);
                }
            }
            Ok(Some((json + "]").into_bytes()))
        })
        .await
    }

    pub async fn remove(&self, id: &str) -> Result<Summary> {
        let found = self.find(id).await?;
        let (exclusive, store, id) = (self.lock(id).await?, self.clone(), id.to_owned());
        // In one piece, so that a caller who leaves does not leave half of it behind.
        off_thread(move || {
            let _exclusive = exclusive;
            let records = store.read_records(&id, 0)?;
            let records = records.iter().filter_map(|(_, record)| record.as_ref().ok());
            files::uncache(&store.folder(&id), records, &store.attachments)?;
            store.with_database(|database| {
                in_transaction(database, |change| {
                    change.execute("DELETE FROM sessions WHERE id = ?", [&id])
                })?;
                // Until then, the log still holds the session's text.
                database.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
            })?;
            fs::remove_dir_all(store.folder(&id)).cannot("remove", &store.folder(&id))?;
            Ok(found)
        })
        .await
    }

    /// Where a session keeps its files.
    pub fn folder(&self, id: &str) -> PathBuf {
        self.root.join(id)
    }

    pub(super) fn restore_files(&self, id: &str) {
        files::restore(&self.folder(id), &self.attachments);
    }

    pub(super) async fn lock(&self, id: &str) -> Result<File> {
        let (store, id) = (self.clone(), id.to_owned());
        off_thread(move || store.try_lock(&id)).await
    }

    /// The kernel ends the lock with its process, so a killed dsh leaves none behind.
    fn try_lock(&self, id: &str) -> Result<File> {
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

    pub(super) async fn insert(&self, session: Summary, first: Record) -> Result<i64> {
        let Summary { id, profile, title, created, updated } = session;
        self.write(move |change| {
            let row = params![id, profile, title, created, updated];
            change.execute("INSERT INTO sessions VALUES (?, ?, ?, ?, ?)", row)?;
            add_record(change, &id, &first)
        })
        .await
    }

    pub(super) async fn append(&self, id: &str, record: Record) -> Result<i64> {
        let id = id.to_owned();
        self.write(move |change| {
            change.execute("UPDATE sessions SET updated = ? WHERE id = ?", params![now(), id])?;
            add_record(change, &id, &record)
        })
        .await
    }

    pub(super) async fn records_after(&self, id: &str, last: i64) -> Result<Vec<Numbered>> {
        let (store, id) = (self.clone(), self.find(id).await?.id);
        off_thread(move || store.read_records(&id, last)).await
    }

    fn read_records(&self, id: &str, last: i64) -> Result<Vec<Numbered>> {
        let query =
            "SELECT number, body FROM records WHERE session = ? AND number > ? ORDER BY number";
        let rows: Vec<(i64, String)> = self.with_database(|database| {
            database.prepare(query)?.query_map(params![id, last], |row| row.try_into())?.collect()
        })?;
        Ok(rows.into_iter().map(|(number, body)| (number, parse(body))).collect())
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.clone();
        off_thread(move || store.with_database(query)).await
    }

    async fn write<T: Send + 'static>(
        &self,
        edit: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.read(|database| in_transaction(database, edit)).await
    }

    fn with_database<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        work(&mut self.database.lock()).map_err(|error| explain(&self.root, error))
    }
}

fn in_transaction<T>(
    database: &mut Connection,
    edit: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let result = edit(&change)?;
    change.commit().map(|()| result)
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

fn parse(body: String) -> Result<Record, Value> {
    let record = serde_json::from_str(&body);
    record.map_err(|_| serde_json::from_str(&body).unwrap_or(Value::String(body)))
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
