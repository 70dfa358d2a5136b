//! One call as a line of the log: fields that each end in a tab, so that a line which was cut short
//! shows. A field that does not apply is empty.

use std::borrow::Cow;

use dsh_host::CallReport;
use serde::Serialize;
use serde_json::value::RawValue;

const FIELDS: usize = 13;

/// It serializes to a row of `dsh log --json`.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Row<'a> {
    /// When the call ended, in milliseconds since 1970.
    pub at: u64,
    pub caller: &'a str,
    pub tool: &'a str,
    pub plugin: Option<&'a str>,
    pub outcome: &'a str,
    #[serde(rename = "ms", serialize_with = "as_milliseconds")]
    pub micros: u64,
    pub front_end: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub client: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approval: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approved_by: Option<&'a str>,
    /// JSON.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_json")]
    pub arguments: Option<&'a str>,
}

impl<'a> Row<'a> {
    /// `caller` follows from the other fields, and is not stored.
    pub(crate) fn write(&self, to: &mut Vec<u8>) {
        let (mut at, mut micros) = (itoa::Buffer::new(), itoa::Buffer::new());
        let fields: [_; FIELDS] = [
            Some(at.format(self.at)),
            Some(self.tool),
            self.token,
            self.client,
            Some(self.front_end),
            self.plugin,
            Some(self.outcome),
            Some(micros.format(self.micros)),
            self.session,
            self.parent,
            self.approval,
            self.approved_by,
            self.arguments,
        ];
        for field in fields {
            // A client chooses its own name, and could otherwise write a row of its own.
            let bytes = field.unwrap_or_default().bytes();
            to.extend(bytes.map(|byte| if byte < b' ' { b' ' } else { byte }));
            to.push(b'\t');
        }
        to.push(b'\n');
    }

    pub(crate) fn parse(line: &'a str) -> Option<Self> {
        let fields: [_; FIELDS] = first_fields(line)?;
        let [at, tool, token, client, front_end, plugin, outcome, micros, rest @ ..] = fields;
        let some = |field: &'a str| Some(field).filter(|field| !field.is_empty());
        let [session, parent, approval, approved_by, arguments] = rest.map(some);
        let (token, client) = (some(token), some(client));
        Some(Self {
            at: at.parse().ok()?,
            caller: Head::of(line)?.caller,
            tool,
            plugin: some(plugin),
            outcome,
            micros: micros.parse().ok()?,
            front_end,
            token,
            client,
            session,
            parent,
            approval,
            approved_by,
            arguments,
        })
    }
}

/// A call that is to be made again with its approval has not failed.
pub(crate) fn outcome_of(call: &CallReport) -> Cow<'static, str> {
    if call.is_put_off() { "ASKED".into() } else { call.outcome() }
}

/// As much of a row as a query looks at.
pub(crate) struct Head<'a> {
    pub at: u64,
    pub tool: &'a str,
    pub caller: &'a str,
}

impl<'a> Head<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let [at, tool, token, client, front_end] = first_fields(line)?;
        let caller = [token, client].into_iter().find(|name| !name.is_empty()).unwrap_or(front_end);
        Some(Self { at: at.parse().ok()?, tool, caller })
    }
}

fn first_fields<const N: usize>(mut line: &str) -> Option<[&str; N]> {
    let mut fields = [""; N];
    for field in &mut fields {
        let end = line.bytes().position(|byte| byte == b'\t')?;
        (*field, line) = (&line[..end], &line[end + 1..]);
    }
    Some(fields)
}

fn as_milliseconds<S: serde::Serializer>(micros: &u64, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_f64(*micros as f64 / 1000.0)
}

fn as_json<S: serde::Serializer>(text: &Option<&str>, to: S) -> Result<S::Ok, S::Error> {
    text.and_then(|text| serde_json::from_str::<&RawValue>(text).ok()).serialize(to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_names_make_one_row_and_no_part_of_it_passes_for_one() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let pieces = ["a", "\t", "\n", "\r", "字", "\\", "1"];
            let name: String =
                (0..random.usize(1..30)).filter_map(|_| random.choice(pieces)).collect();
            let mut line = Vec::new();
            Row { at: 7, tool: &name, client: Some(&name), ..Row::default() }.write(&mut line);
            let line = String::from_utf8(line).unwrap();
            assert_eq!(line.find('\n'), Some(line.len() - 1));
            let (row, plain) = (Row::parse(&line).unwrap(), name.replace(char::is_control, " "));
            assert_eq!((row.at, row.tool, row.caller, row.token), (7, &*plain, &*plain, None));
            for cut in (0..line.len() - 1).filter_map(|end| line.get(..end)) {
                assert!(Row::parse(cut).is_none(), "{cut:?}");
            }
        }
    }
}
