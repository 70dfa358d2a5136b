//! The addition compiled into a server on `rmcp`, with no schema check and no worker.

use std::io;
use std::os::fd::AsFd;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::json;
use tokio::net::unix::pipe;

use crate::profiles::ADD;

pub const ARG: &str = "__rmcp";

struct Adder;

impl ServerHandler for Adder {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let number = |key| request.arguments.as_ref()?.get(key)?.as_f64();
        let (ADD, Some(a), Some(b)) = (&*request.name, number("a"), number("b")) else {
            return Err(ErrorData::invalid_params("not an addition", None));
        };
        let value = json!({ "result": a + b, "formula": format!("{a} + {b} = {}", a + b) });
        Ok(CallToolResult::structured(value).into())
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn serve() {
    // The stock transport hops to a thread for each read and write.
    let input = pipe::Receiver::from_owned_fd(io::stdin().as_fd().try_clone_to_owned().unwrap());
    let output = pipe::Sender::from_owned_fd(io::stdout().as_fd().try_clone_to_owned().unwrap());
    let server = rmcp::serve_server(Adder, (input.unwrap(), output.unwrap())).await.unwrap();
    server.waiting().await.unwrap();
}
