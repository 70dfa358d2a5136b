//! `json!`. That of `serde_json` turns NaN into `null` before the SDK can see it.

use std::panic::{Location, resume_unwind};

use serde::Serialize;
use serde_json::Value;

use crate::Code;
use crate::finite::Finite;

/// Builds a [`Value`], as [`serde_json::json!`] does.
///
/// # Panics
///
/// If JSON cannot hold one of the values, such as NaN. In a tool, that fails the call with
/// `INVALID_TOOL_OUTPUT`.
#[macro_export]
macro_rules! json {
    // An item or a field's value is one token, which may be JSON, or else any expression.
    (@items [$($done:expr,)*]) => { ::std::vec![$($done),*] };
    (@items [$($done:expr,)*] $next:tt $(, $($rest:tt)*)?) => {
        $crate::json!(@items [$($done,)* $crate::json!($next),] $($($rest)*)?)
    };
    (@items [$($done:expr,)*] $next:expr $(, $($rest:tt)*)?) => {
        $crate::json!(@items [$($done,)* $crate::json!($next),] $($($rest)*)?)
    };

    (@fields $map:ident ()) => {};
    (@fields $map:ident ($($key:tt)+) : $value:tt $(, $($rest:tt)*)?) => {
        $map.insert(($($key)+).into(), $crate::json!($value));
        $crate::json!(@fields $map () $($($rest)*)?);
    };
    (@fields $map:ident ($($key:tt)+) : $value:expr $(, $($rest:tt)*)?) => {
        $map.insert(($($key)+).into(), $crate::json!($value));
        $crate::json!(@fields $map () $($($rest)*)?);
    };
    (@fields $map:ident ($($key:tt)*) $more:tt $($rest:tt)*) => {
        $crate::json!(@fields $map ($($key)* $more) $($rest)*);
    };

    (null) => { $crate::serde_json::Value::Null };
    ([$($items:tt)*]) => { $crate::serde_json::Value::Array($crate::json!(@items [] $($items)*)) };
    ({}) => { $crate::serde_json::Value::Object($crate::serde_json::Map::new()) };
    ({$($fields:tt)+}) => {
        $crate::serde_json::Value::Object({
            let mut map = $crate::serde_json::Map::new();
            $crate::json!(@fields map () $($fields)+);
            map
        })
    };
    ($value:expr) => { $crate::__to_value(&$value) };
}

/// One value inside `json!`.
#[track_caller]
pub fn to_value(value: impl Serialize) -> Value {
    let place = Location::caller();
    serde_json::to_value(Finite(value)).unwrap_or_else(|error| {
        let message = format!("a value of `json!` is not JSON: {error} ({place})");
        resume_unwind(Box::new(Code::InvalidToolOutput.error(message)))
    })
}

#[cfg(test)]
mod tests {
    macro_rules! assert_alike {
        ($($json:tt)+) => {
            assert_eq!(json!($($json)+).to_string(), serde_json::json!($($json)+).to_string())
        };
    }

    #[test]
    fn it_reads_what_serde_jsons_macro_reads() {
        let (map, list) = ("key", [1.5f32, 2.0]);
        assert_alike!(null);
        assert_alike!(list[0] + 1.0);
        assert_alike!([[], {}, null, true, -1, list, &list[1..], [null, { "a": [] },], (1, 2)]);
        assert_alike!({ "z": null, map: map, (map.repeat(2)): -1, map.to_uppercase(): { "a": [1] }, });
        assert_alike!({ String::from("a"): None::<u8>, "b": if list.is_empty() { 1 } else { 2 } });
        assert_alike!({ "a": std::collections::BTreeMap::<u8, u8>::from([(1, 2)]), "b": vec![1, 2] });
    }
}
