//! One client for every transport and revision, so that a test can hold them to the same.

use serde_json::{Value, json};

use crate::harness::{Dsh, Mcp, McpReply, Run};
use crate::mcp_http::{self, NEWEST, Replica};

const OLDER: &str = "2025-11-25";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    OlderStdio,
    NewestStdio,
    OlderHttp,
    NewestHttp,
}

pub const EVERY_WAY: [Way; 4] =
    [Way::OlderStdio, Way::NewestStdio, Way::OlderHttp, Way::NewestHttp];
/// Those in which a user can be asked.
pub const ASKING: [Way; 3] = [Way::OlderStdio, Way::NewestStdio, Way::NewestHttp];

pub struct Client {
    server: Server,
    pub is_newest: bool,
    capabilities: Value,
    /// The result of `initialize`, or of `server/discover`.
    pub hello: Value,
}

enum Server {
    Stdio(Mcp),
    Http(Replica),
}

pub fn accept(fields: Value) -> Value {
    json!({ "action": "accept", "content": fields })
}

impl Client {
    /// It shows forms.
    #[track_caller]
    pub fn start(dsh: &Dsh, way: Way) -> Self {
        Self::offering(dsh, way, json!({ "elicitation": {} }))
    }

    #[track_caller]
    pub fn offering(dsh: &Dsh, way: Way, capabilities: Value) -> Self {
        eprintln!("{way:?}");
        dsh.clear_journal();
        let server = match way {
            Way::OlderHttp | Way::NewestHttp => {
                Server::Http(Replica::start(dsh, "127.0.0.1:0", &[]))
            }
            _ => Server::Stdio(Mcp::uninitialized(&mut dsh.command(["mcp"]))),
        };
        let is_newest = matches!(way, Way::NewestStdio | Way::NewestHttp);
        let mut client = Self { server, is_newest, capabilities, hello: Value::Null };
        client.hello = match &client.server {
            _ if is_newest => client.result("server/discover", json!({})),
            Server::Stdio(mcp) => mcp.initialize_with(OLDER, client.capabilities.clone()),
            Server::Http(_) => {
                let (info, offers) =
                    (json!({ "name": "test", "version": "1" }), &client.capabilities);
                let hello =
                    json!({ "protocolVersion": OLDER, "capabilities": offers, "clientInfo": info });
                client.result("initialize", hello)
            }
        };
        client
    }

    pub fn stdio(&self) -> &Mcp {
        let Server::Stdio(mcp) = &self.server else { panic!("this is HTTP") };
        mcp
    }

    /// The parameters with what the revision wants said in each request.
    pub fn signed(&self, mut params: Value) -> Value {
        if self.is_newest {
            params["_meta"] = json!({
                "io.modelcontextprotocol/protocolVersion": NEWEST,
                "io.modelcontextprotocol/clientInfo": { "name": "test", "version": "1" },
                "io.modelcontextprotocol/clientCapabilities": self.capabilities,
            });
        }
        params
    }

    /// With the headers that such a request needs.
    pub fn http(&self, method: &str, params: &Value) -> mcp_http::Client {
        let Server::Http(replica) = &self.server else { panic!("this is stdio") };
        let name = params["name"].as_str().or(params["uri"].as_str()).unwrap_or_default();
        let revision = if self.is_newest { NEWEST } else { OLDER };
        let client = replica.client.with("MCP-Protocol-Version", revision);
        client.with("Mcp-Method", method).with("Mcp-Name", name)
    }

    /// One request, which is not repeated.
    #[track_caller]
    pub fn send(&self, method: &str, params: Value) -> McpReply {
        let params = self.signed(params);
        match &self.server {
            Server::Stdio(mcp) => mcp.reply(mcp.request(method, params)),
            Server::Http(_) => McpReply(self.http(method, &params).request(method, params).json()),
        }
    }

    #[track_caller]
    pub fn result(&self, method: &str, params: Value) -> Value {
        self.send(method, params).result()
    }

    #[track_caller]
    pub fn error(&self, method: &str, params: Value) -> Value {
        let reply = self.send(method, params).0;
        assert!(reply["error"].is_object(), "no error in {reply}");
        reply["error"].clone()
    }

    #[track_caller]
    pub fn call(&self, tool: &str) -> McpReply {
        self.send("tools/call", json!({ "name": tool }))
    }

    /// Gives each of `responses` to a form, and returns those forms and the last reply.
    #[track_caller]
    pub fn answering<const N: usize>(
        &self,
        method: &str,
        mut params: Value,
        responses: [Value; N],
    ) -> ([Value; N], McpReply) {
        if self.is_newest {
            let forms =
                responses.map(|response| self.prepare_answer(method, &mut params, response));
            return (forms, self.send(method, params));
        }
        let (mcp, id) = (self.stdio(), self.stdio().request(method, params));
        let forms = responses.map(|response| {
            let form = mcp.reply_or_request(id);
            assert_eq!(form["method"], "elicitation/create", "{form}");
            mcp.send_line(
                json!({ "jsonrpc": "2.0", "id": form["id"], "result": response }).to_string(),
            );
            form["params"].clone()
        });
        (forms, mcp.reply(id))
    }

    /// Sends `params`, and makes them the request that answers the form which comes back.
    #[track_caller]
    pub fn prepare_answer(&self, method: &str, params: &mut Value, response: Value) -> Value {
        let asking = self.result(method, params.clone());
        assert_eq!(asking["resultType"], "input_required", "{asking}");
        let (key, form) = asking["inputRequests"].as_object().unwrap().iter().next().unwrap();
        params["requestState"] = asking["requestState"].clone();
        params["inputResponses"] = json!({ key: response });
        form["params"].clone()
    }

    #[track_caller]
    pub fn stop(self) -> Run {
        match self.server {
            Server::Stdio(mcp) => mcp.finish(),
            Server::Http(replica) => replica.stop(),
        }
    }
}
