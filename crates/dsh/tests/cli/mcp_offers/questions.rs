use super::*;

const ASK: &str = r#"request user.ask {"message":"Who?"}"#;

#[test]
fn a_tool_a_command_and_a_resource_ask_twice_and_run_once() {
    let source = "export function apply(ctx) {
        let runs = 0;
        async function talk(exec) {
            const run = ++runs, name = await exec.ask('Who?');
            return `${run}: ${name}, ${await exec.ask(`How old is ${name}?`, { type: 'integer' })}`;
        }
        ctx.tools.register({ name: 'talk', execute: (_, exec) => talk(exec) });
        ctx.commands.register({ name: 'talk', description: 'Talks.', handler: talk });
        ctx.resources.register({ uri: 'talk://', name: 'talk', read: (_, exec) => talk(exec) });
    }";
    let dsh = Dsh::with(Plugin::script("js", "index.mjs", source));
    for way in ASKING {
        let client = Client::start(&dsh, way);
        for (method, params, place, said) in [
            ("tools/call", json!({ "name": "talk" }), "/content/0/text", "1: Ada, 36"),
            ("prompts/get", json!({ "name": "talk" }), "/messages/0/content/text", "2: Ada, 36"),
            ("resources/read", json!({ "uri": "talk://" }), "/contents/0/text", "3: Ada, 36"),
        ] {
            let responses = [json!("Ada"), json!(36)].map(|it| accept(json!({ "answer": it })));
            let ([_, second], reply) = client.answering(method, params, responses);
            assert_eq!(second["message"], "js asks: How old is Ada?");
            assert_eq!(
                second["requestedSchema"]["properties"],
                json!({ "answer": { "type": "integer" } })
            );
            assert_eq!(reply.result().pointer(place).unwrap(), said);
        }
    }
}

#[test]
fn a_form_has_only_what_clients_know_and_the_answer_is_held_to_all_of_it() {
    let size = json!({ "type": "string", "enum": ["s", "m"], "default": "m", "title": "Size" });
    let host =
        json!({ "type": "string", "format": "hostname", "pattern": "^[a-z]+$", "minLength": 1 });
    let fields = json!({ "size": size, "host": host, "n": { "type": "integer", "minimum": 0.5, "maximum": 9 } });
    let question =
        json!({ "message": "Which?", "schema": { "type": "object", "properties": fields } });
    let dsh = with([tool("pick", format!("request user.ask {question}"))]);
    for way in [Way::OlderStdio, Way::NewestStdio] {
        let client = Client::start(&dsh, way);
        let pick = |response| client.answering("tools/call", json!({ "name": "pick" }), [response]);
        let ([form], reply) = pick(accept(json!({ "size": "m", "host": "a", "unasked": 1 })));
        let shown = json!({
            "size": size, "host": { "type": "string", "minLength": 1 }, "n": { "type": "integer", "maximum": 9 },
        });
        assert_eq!(form["requestedSchema"], json!({ "type": "object", "properties": shown }));
        assert_eq!(reply.value()["value"], json!({ "size": "m", "host": "a" }));
        for (response, words) in [
            (accept(json!({ "host": "A" })), "does not fit"),
            (json!({ "action": "decline" }), "declined"),
            (json!({ "action": "cancel", "content": { "host": "a" } }), "declined"),
        ] {
            let error = pick(response).1.value()["error"].take();
            assert_eq!(error["code"], "DENIED");
            assert_mentions(error["message"].as_str().unwrap(), words);
        }
    }
}

#[test]
fn a_client_that_cannot_be_asked_is_not_waited_for() {
    let dsh = with([tool("ask", ASK)]);
    let formless = ASKING.map(|way| (way, json!({})));
    for (way, capabilities) in
        formless.into_iter().chain([(Way::OlderHttp, json!({ "elicitation": {} }))])
    {
        let error = Client::offering(&dsh, way, capabilities).call("ask").value()["error"].take();
        assert_eq!(error, json!({ "code": "DENIED", "message": "there is nobody to ask" }));
    }
}

#[test]
fn an_answer_counts_once_for_its_own_request_and_on_its_own_replica() {
    let dsh = with([tool("ask", ASK), command("ask", format!("note {ASK}"))]);
    let [asker, other] = [(); 2].map(|()| Client::start(&dsh, Way::NewestHttp));
    let mut call = json!({ "name": "ask" });
    asker.prepare_answer("tools/call", &mut call, accept(json!({ "answer": "Ada" })));
    assert_mentions(&other.send("tools/call", call.clone()).error("DENIED"), "lapsed");
    assert_eq!(asker.send("tools/call", call.clone()).value()["value"], "Ada");
    asker.send("tools/call", call).error("DENIED");
    assert_eq!(dsh.handled("offers", "ran").len(), 1);

    let mut call = json!({ "name": "ask" });
    asker.prepare_answer("tools/call", &mut call, accept(json!({ "answer": "Ada" })));
    assert_eq!(asker.error("prompts/get", call)["data"]["code"], "DENIED");
    assert_eq!(dsh.handled("offers", "ran").len(), 2);
}

#[test]
fn a_question_ends_with_its_request_or_with_the_server() {
    let dsh = with([command("ask", format!("note {ASK}"))]);
    dsh.limit("drainMs: 600000");
    let client = Client::start(&dsh, Way::OlderStdio);
    let (mcp, params) = (client.stdio(), json!({ "name": "ask" }));
    let request = mcp.request("prompts/get", params.clone());
    let form = mcp.notice("elicitation/create");
    mcp.cancel(request);
    assert_eq!(mcp.notice("notifications/cancelled")["params"]["requestId"], form["id"]);
    wait_until("the plugin to hear of it", || dsh.handled("offers", "got").len() == 1);
    mcp.request("prompts/get", params.clone());
    mcp.notice("elicitation/create");
    client.stop().success();

    let client = Client::start(&dsh, Way::NewestHttp);
    assert_eq!(client.result("prompts/get", params)["resultType"], "input_required");
    client.stop().success();
    dsh.wait_for_no_processes();
}
