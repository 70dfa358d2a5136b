//! What passes rmcp as text.

use rmcp::model::{CallToolRequest, CallToolRequestParams, JsonRpcMessage, RequestId};
use serde_json::value::RawValue;

use crate::lax::well_formed;
use crate::verbatim::{Arguments, read, text_of, write};

const WIDE: &str = r#"{"id":123456789012345678901234567890}"#;

#[test]
fn arguments_are_written_as_they_came() {
    let mut call = CallToolRequest::new(CallToolRequestParams::new("t"));
    call.params.arguments = serde_json::from_str(WIDE).unwrap();
    call.params.arguments = Some(Default::default());
    call.extensions.insert(Arguments(RawValue::from_string(WIDE.into()).unwrap().into()));
    let written = write(&JsonRpcMessage::request(call.into(), RequestId::Number(1))).unwrap();
    let end = format!(r#""params":{{"name":"t","arguments":{WIDE}}}}}"#);
    assert!(written.ends_with(end.as_bytes()), "{}", String::from_utf8_lossy(&written));
}

#[test]
fn a_result_is_read_as_it_came() {
    let result = format!(r#"{{"structuredContent":{WIDE}}}"#);
    let reply = format!(r#"{{"jsonrpc":"2.0","id":1,"result":{result}}}"#);
    let (stand_in, _) = read(reply.as_bytes()).unwrap().into_response().unwrap();
    assert_eq!(text_of(stand_in), Some(result));
}

/// Every string of up to four of these units.
#[test]
fn exactly_the_lone_surrogates_are_replaced() {
    let units = [0xd83d, 0xde00, 0x5c, 0x75, 0x4e2d];
    for length in 0..=4 {
        for number in 0..5_usize.pow(length) {
            let text: Vec<u16> =
                (0..length).map(|place| units[number / 5_usize.pow(place) % 5]).collect();
            let spell = |unit: &u16| match unit {
                0x5c => r"\\".into(),
                0x75 => "ud83d".into(),
                unit => format!(r"\u{unit:04X}"),
            };
            let json = format!("\"{}\"", text.iter().map(spell).collect::<String>());
            let read: String = serde_json::from_slice(&well_formed(json.as_bytes())).unwrap();
            assert_eq!(read, String::from_utf16_lossy(&text).replace('u', "ud83d"));
        }
    }
}
