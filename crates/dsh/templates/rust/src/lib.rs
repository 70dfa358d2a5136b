use dsh_sdk::prelude::*;

#[derive(Deserialize, JsonSchema)]
struct Person {
    /// The name of the person to greet, such as Ada.
    name: String,
}

#[derive(Serialize, JsonSchema)]
struct Greeting {
    /// The sentence to say to them.
    greeting: String,
}

async fn greet(Person { name }: Person) -> Result<Greeting> {
    Ok(Greeting { greeting: format!("Hello, {name}!") })
}

fn apply(ctx: &Context) -> Result<()> {
    let tool = define_tool(
        "greet",
        "Greets a person by name. Call it when the user asks to say hello to someone.",
        greet,
    );
    ctx.tools().register(tool.output_schema::<Greeting>().read_only())?;
    Ok(())
}

dsh_sdk::export_plugin!(apply);
