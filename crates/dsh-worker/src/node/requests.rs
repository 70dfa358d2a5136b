//! What the script asks of this process, so that it needs no compiler or validator of its own.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;

use dsh_tool::Schema;
use serde::Deserialize;
use serde_json::Value;

use super::script::CodeCache;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    /// The body is a module's source.
    Compile { path: PathBuf },
    /// The body is a schema that may use the short form.
    Expand,
    /// The body is a schema and a value.
    Validate,
    /// The body is what V8 has compiled of the script.
    Cache,
}

pub(super) fn serve(mut channel: dsh_os::Socket, cache: &CodeCache) {
    while let Ok((request, body)) = dsh_wire::read(&mut channel) {
        let answer = answer(request, &body, cache).map_err(|error| error.to_string());
        let _ = channel.write_all(&dsh_wire::encode(&answer, &[]));
    }
}

fn answer(request: Request, body: &[u8], cache: &CodeCache) -> Result<Value, Box<dyn Error>> {
    Ok(match request {
        Request::Compile { path } => {
            let compiled = dsh_typescript::compile(&path, &String::from_utf8_lossy(body))
                .map_err(|error| format!("{error} ({}:{})", path.display(), error.line))?;
            compiled.script.into()
        }
        Request::Expand => Schema::for_value(serde_json::from_slice(body)?)?.as_json().clone(),
        // A cache that cannot be written costs only time.
        Request::Cache => cache.write(body).is_ok().into(),
        Request::Validate => {
            let (schema, value): (Value, Value) = serde_json::from_slice(body)?;
            let problems = Schema::for_value(schema)?.validate(&(&value).into()).err();
            problems.iter().flat_map(|all| &all.listed).map(ToString::to_string).collect()
        }
    })
}
