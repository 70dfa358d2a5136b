//! A first plugin: a clock and a calculator.

use bigdecimal::BigDecimal;
use dsh_sdk::prelude::*;
use dsh_sdk::serde_json::Number;
use jiff::Timestamp;

fn apply(ctx: &Context) -> Result<()> {
    let clock = define_tool(
        "query_current_time",
        "Gives the current date and time in a time zone. Call it when the user asks what time or \
         day it is, in Beijing or anywhere else.",
        query_current_time,
    );
    let calculator = define_tool(
        "math_add_calc",
        "Adds two numbers in decimal, so 0.1 + 0.2 is 0.3. Call it when the user asks for the sum \
         of two numbers.",
        math_add_calc,
    );
    ctx.tools().register(clock.read_only())?;
    ctx.tools().register(calculator.read_only())?;
    Ok(())
}

dsh_sdk::export_plugin!(apply);

#[derive(Deserialize, JsonSchema)]
struct Place {
    /// An IANA time zone, such as America/New_York or Europe/London. The default is Asia/Shanghai.
    #[serde(default = "shanghai")]
    timezone: String,
}

fn shanghai() -> String {
    "Asia/Shanghai".into()
}

async fn query_current_time(Place { timezone }: Place) -> Result<Value> {
    let now = Timestamp::now();
    let Some(local) = now.in_tz(&timezone).ok().filter(|t| !t.time_zone().is_unknown()) else {
        bail!("unknown time zone {timezone:?}: use an IANA name such as Europe/London");
    };
    Ok(json!({
        "timezone": timezone,
        "datetime": local.strftime("%Y/%-m/%-d %H:%M:%S").to_string(),
        "timestamp": now.as_millisecond(),
    }))
}

// Unlike `f64`, a `Number` keeps every digit of a 64-bit integer.
#[derive(Deserialize, JsonSchema)]
struct Addends {
    /// The first number.
    a: Number,
    /// The number to add to it.
    b: Number,
}

async fn math_add_calc(Addends { a, b }: Addends) -> Result<Value> {
    let sum = a.to_string().parse::<BigDecimal>()? + b.to_string().parse::<BigDecimal>()?;
    let Ok(result) = sum.normalized().to_plain_string().parse::<Number>() else {
        bail!("{a} + {b} is too large for a JSON number");
    };
    Ok(json!({ "result": result, "formula": format!("{a} + {b} = {result}") }))
}
