use super::*;

fn guarded() -> Dsh {
    let secret = json!({ "key": "sk-secret" });
    let dsh = with(["erase", "deploy", "leak"].map(|name| tool(name, &secret)));
    let guards = [
        hook("tool.before", &["erase"], json!({ "deny": "not today" })),
        hook("tool.before", &["deploy"], json!({ "ask": "this is production" })),
        hook("tool.after", &["leak"], json!({ "value": { "key": "***" } })),
    ];
    dsh.add(Plugin::handling("warden", guards)).success();
    dsh
}

#[test]
fn a_guard_denies_asks_and_masks_for_every_client() {
    let (dsh, deploy) = (guarded(), json!({ "name": "deploy" }));
    for way in EVERY_WAY {
        let client = Client::start(&dsh, way);
        assert_mentions(&client.call("erase").error("DENIED"), "warden denies `erase`: not today");
        if ASKING.contains(&way) {
            let declined = [json!({ "action": "decline" })];
            let ([form], reply) = client.answering("tools/call", deploy.clone(), declined);
            assert_eq!(form["message"], "Run deploy, of offers?\nwarden: this is production\n{}");
            reply.error("DENIED");
        } else {
            assert_mentions(&client.call("deploy").error("DENIED"), "this is production");
        }
        assert_eq!(dsh.handled("offers", "ran").len(), 0);

        let masked = client.call("leak").result();
        assert_eq!(masked["content"], json!([{ "type": "text", "text": r#"{"key":"***"}"# }]));
        assert_eq!(masked["structuredContent"], json!({ "key": "***" }));
        if ASKING.contains(&way) {
            let (_, reply) = client.answering("tools/call", deploy.clone(), [accept(json!({}))]);
            assert_eq!(reply.value(), json!({ "key": "sk-secret" }));
            assert_eq!(dsh.handled("offers", "ran").len(), 2);
        }
    }
}

#[test]
fn another_replica_takes_the_approval_that_a_guard_wants_but_no_approval_lifts_a_denial() {
    let dsh = guarded();
    let [asker, other] = [(); 2].map(|()| Client::start(&dsh, Way::NewestHttp));
    let mut call = json!({ "name": "deploy" });
    asker.prepare_answer("tools/call", &mut call, accept(json!({})));
    assert_eq!(other.send("tools/call", call.clone()).value(), json!({ "key": "sk-secret" }));

    let stricter = [hook("tool.before", &["deploy"], json!({ "deny": "frozen" }))];
    dsh.add(Plugin::handling("freeze", stricter)).success();
    let later = Client::start(&dsh, Way::NewestHttp);
    assert_mentions(&later.send("tools/call", call).error("DENIED"), "frozen");
}

#[test]
fn a_guards_own_question_is_not_put_again_after_an_approval() {
    let asking = hook("tool.before", &[], r#"note request user.ask {"message":"Why?"}"#);
    let dsh = with([tool("deploy", 1), asking]);
    dsh.run(["tool", "ask", "deploy"]).success();
    for way in ASKING {
        let responses = [accept(json!({ "answer": "a fix" })), accept(json!({}))];
        let client = Client::start(&dsh, way);
        let (_, reply) = client.answering("tools/call", json!({ "name": "deploy" }), responses);
        assert_eq!(reply.value(), 1);
        assert_eq!(dsh.handled("offers", "got").len(), 1);
    }
}
