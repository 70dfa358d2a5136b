//! Uses the API of SDK 0.1.0.

use std::fs;
use std::time::Duration;

use dsh_sdk::prelude::*;

#[derive(Deserialize)]
struct Config {
    word: String,
}

#[derive(Deserialize, Serialize, JsonSchema)]
struct Named {
    /// A name.
    name: String,
}

fn apply(ctx: &Context) -> Result<()> {
    let (Config { word }, log, tools) = (ctx.config()?, ctx.log(), ctx.tools());
    ctx.effect(|| Ok(move || log.info("disposed")))?;
    ctx.spawn(async { Ok(()) })?;
    ctx.interval(Duration::from_secs(3600), async || Ok(()))?.unregister();
    ensure!(dsh_sdk::block_on(async { ctx.data_dir().is_absolute() }), "no data folder");
    ensure!(ctx.plugin_dir().join("src/lib.rs").is_file(), "the plugin's files are missing");

    let greet = define_tool("greet", "Greets.", async move |Named { name }| {
        if name.is_empty() {
            return Err(Code::Denied.error("nobody"));
        }
        Ok(Named { name: format!("{word}, {name}!") })
    });
    let greet = greet.output_schema::<Named>().timeout(Duration::from_secs(60)).title("Greet");
    tools.register(greet.read_only().idempotent().destructive(false).open_world(false))?;

    let relay = define_tool_with_call("relay", "Relays.", async |args: Value, call: Call| {
        Ok(call.call_tool("greet", args).await?.value)
    });
    tools.register(relay.parameters(json!({ "name": { "type": "string" } })))?;

    let workspace = ctx.workspace().to_owned();
    tools.register(define_blocking_tool("attach", "Attaches.", move |Named { name }, call| {
        call.progress(1.0, 2.0, "half");
        call.attach("text/plain", fs::read(workspace.join(name)).context("cannot read")?)?;
        Ok(call.is_cancelled())
    }))?;

    let colour = define_tool("colour", "Reads.", async |_: NoArgs| Ok(std::env::var("COLOUR")?));
    tools.register(colour.input_schema(json!({ "type": "object" })))?;
    Ok(())
}

dsh_sdk::export_plugin!(apply);
