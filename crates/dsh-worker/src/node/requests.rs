//! What the script asks of this process, so that it needs no compiler or validator of its own.

use std::error::Error;
use std::fs::{File, TryLockError};
use std::path::PathBuf;

use dsh_tool::{Schema, is_secret};
use dsh_typescript::Options;
use nodejs_semver::{Range, Version};
use serde::Deserialize;
use serde_json::{Value, json};

use super::script::CodeCache;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// The body is a module's source.
    Compile {
        path: PathBuf,
        #[serde(default)]
        options: Options,
    },
    /// How Node's version stands to the range that a package asks for.
    Fit {
        version: String,
        range: String,
    },
    /// Whether a variable of that name is withheld.
    IsSecret {
        name: String,
    },
    /// The body is a schema that may use the short form.
    Expand,
    /// The body is a schema and a value.
    Validate,
    /// The body is what V8 has compiled of the script.
    Cache,
    /// Whether the folder could be locked against other workers.
    TryLock {
        folder: PathBuf,
    },
    Unlock,
    /// The plugin has unloaded, but Node will not exit. The host ends what this process leaves.
    End,
}

pub(super) fn serve(mut channel: dsh_os::Socket, cache: &CodeCache) {
    let mut locked = None;
    while let Ok((request, body)) = dsh_wire::read(&mut channel) {
        let answer = answer(request, &body, cache, &mut locked).map_err(|error| error.to_string());
        let _ = dsh_wire::write(&mut channel, &answer, &[]);
    }
}

fn answer(
    request: Value,
    body: &[u8],
    cache: &CodeCache,
    locked: &mut Option<File>,
) -> Result<Value, Box<dyn Error>> {
    Ok(match Request::deserialize(request)? {
        Request::Compile { path, options } => {
            let compiled = dsh_typescript::compile(&path, &String::from_utf8_lossy(body), &options)
                .map_err(|error| format!("{error} ({}:{})", path.display(), error.line))?;
            json!({ "script": compiled.script, "hasDecorators": compiled.has_decorators })
        }
        Request::Fit { version, range } => fit(&Version::parse(version)?, &range).into(),
        Request::IsSecret { name } => is_secret(&name).into(),
        Request::Expand => Schema::for_value(serde_json::from_slice(body)?)?.as_json().clone(),
        // A cache that cannot be written costs only time.
        Request::Cache => cache.write(body).is_ok().into(),
        Request::TryLock { folder } => {
            let folder = File::open(folder)?;
            match folder.try_lock() {
                Ok(()) => *locked = Some(folder),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
            locked.is_some().into()
        }
        Request::Unlock => locked.take().is_some().into(),
        Request::End => std::process::exit(0),
        Request::Validate => {
            let (schema, value): (Value, Value) = serde_json::from_slice(body)?;
            let problems = Schema::for_value(schema)?.validate(&(&value).into()).err();
            problems.iter().flat_map(|all| &all.listed).map(ToString::to_string).collect()
        }
    })
}

fn fit(version: &Version, range: &str) -> &'static str {
    match Range::parse(if range.trim().is_empty() { "*" } else { range }) {
        Ok(range) if range.satisfies(version) => "listed",
        Ok(range) if range.min_version().is_some_and(|oldest| oldest > *version) => "tooOld",
        _ => "unlisted",
    }
}
