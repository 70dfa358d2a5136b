//! Lets the validator read JSON text in place, and bounds what it spends on a mismatch.

use std::borrow::Cow;
use std::cell::Cell;
use std::hash::RandomState;

use jsonschema::error::ValidationErrorKind as Kind;
use jsonschema::json::{self as validator, NodeIdentity, cmp};
use jsonschema::{JsonType, ValidationError};
use serde_json::{Number, Value, json};

use crate::effort;
use crate::json::{Children, Members, Node, type_name};

/// About what the validator keeps of one error, besides its path.
const ERROR_BYTES: usize = 400;
/// One error may list every key of an object, so a mismatch is looked for among so many.
const EXPLAINED_MEMBERS: usize = 100_000;
const KEY_BYTES: usize = 48;
/// What an error has for its value once the allowance is spent.
const DOUBTFUL: Value = Value::Bool(true);

/// The validator's name for this form of JSON.
pub(crate) struct Text;

/// The validator gathers every error before it gives any, and under a recursive `oneOf` they
/// multiply with each level. So they get this many bytes, after which every value looks empty.
pub(crate) struct Allowance {
    left: Cell<usize>,
    /// What any error takes.
    each: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Instance<'a> {
    node: Node<'a>,
    /// The length of the keys that lead here.
    path: usize,
    /// Only while errors are gathered.
    allowance: Option<&'a Allowance>,
}

impl Allowance {
    pub fn new(bytes: usize, schema: &Value) -> Self {
        Self { left: Cell::new(bytes), each: ERROR_BYTES + effort::copied_bytes(schema) }
    }

    pub fn is_spent(&self) -> bool {
        self.left.get() == 0
    }

    fn spend_on_error_at(&self, Instance { node, path, .. }: Instance<'_>) {
        let keys = node.members().take(EXPLAINED_MEMBERS);
        let listed: usize = keys.map(|(key, _)| KEY_BYTES + key.json().len()).sum();
        self.left.update(|left| left.saturating_sub(self.each + path + listed));
    }
}

/// Whether an error, and each reason that is given for it, was found while all of the value could be seen.
pub(crate) fn is_certain(error: &ValidationError<'_>) -> bool {
    let forms = match error.kind() {
        Kind::AnyOf { context } | Kind::OneOfNotValid { context } => &context[..],
        _ => &[],
    };
    let has_reason = |form: &Vec<_>| form.first().is_some_and(is_certain);
    **error.instance() != DOUBTFUL && forms.iter().all(has_reason)
}

impl<'a> Instance<'a> {
    pub fn new(node: Node<'a>, allowance: Option<&'a Allowance>) -> Self {
        Self { node, path: 0, allowance }
    }

    fn child(self, key_bytes: usize, node: Node<'a>) -> Option<Self> {
        let is_hidden = self.allowance.is_some_and(Allowance::is_spent);
        (!is_hidden).then_some(Self { node, path: self.path + key_bytes, ..self })
    }
}

impl validator::Json for Text {
    type Node<'a> = Instance<'a>;
    type PreparedKey = String;
    type StringBuffer = ();

    // A lookup walks the object, so one pass over its members always costs less than several.
    const KEYS_PER_LOOKUP: usize = 1 << 16;
    const MEMBERS_PER_PROPERTY: usize = 1 << 16;
    const ACYCLIC: bool = true;

    fn prepare_key(key: &str) -> String {
        key.to_owned()
    }

    fn with_string_node<T>((): &mut (), string: &str, f: impl FnOnce(Instance<'_>) -> T) -> T {
        f(Instance::new(Node::root(&json!(string).to_string()), None))
    }
}

impl<'a> validator::Node<'a, Text> for Instance<'a> {
    type Object = Self;
    type Array = Self;
    type Number = Number;

    fn as_object(&self) -> Option<Self> {
        (self.node.first() == b'{').then_some(*self)
    }

    fn as_array(&self) -> Option<Self> {
        (self.node.first() == b'[').then_some(*self)
    }

    fn as_string(&self) -> Option<Cow<'a, str>> {
        self.node.as_str()
    }

    fn as_number(&self) -> Option<Number> {
        self.node.as_number()
    }

    fn is_number(&self) -> bool {
        self.json_type() == JsonType::Number
    }

    fn as_boolean(&self) -> Option<bool> {
        (self.json_type() == JsonType::Boolean).then(|| self.node.first() == b't')
    }

    fn is_null(&self) -> bool {
        self.json_type() == JsonType::Null
    }

    fn json_type(&self) -> JsonType {
        match self.node.first() {
            b'n' => JsonType::Null,
            b't' | b'f' => JsonType::Boolean,
            b'"' => JsonType::String,
            b'[' => JsonType::Array,
            b'{' => JsonType::Object,
            _ => JsonType::Number,
        }
    }

    fn equals_value(&self, expected: &Value) -> bool {
        equals(self.node, expected)
    }

    /// Only errors ask for this. None is shown with its value, so one of the same type will do.
    fn to_value(&self) -> Cow<'a, Value> {
        if let Some(allowance) = self.allowance {
            if allowance.is_spent() {
                return Cow::Owned(DOUBTFUL);
            }
            allowance.spend_on_error_at(*self);
        }
        Cow::Owned(match self.json_type() {
            JsonType::Null => json!(null),
            JsonType::Boolean => json!(false),
            JsonType::String => json!(""),
            JsonType::Array => json!([]),
            JsonType::Object => json!({}),
            JsonType::Number | JsonType::Integer => json!(0),
        })
    }

    fn identity(&self) -> Option<NodeIdentity> {
        Some(NodeIdentity::new(self.node.address()))
    }
}

impl<'a> validator::Object<'a, Text> for Instance<'a> {
    type Node = Self;
    type MemberName = Cow<'a, str>;
    type MembersIter = Within<'a, std::iter::Take<Members<'a>>>;

    fn len(&self) -> usize {
        self.node.members().count()
    }

    fn get(&self, key: &String) -> Option<Self> {
        self.child(key.len(), self.node.get(key)?)
    }

    fn members(&self) -> Self::MembersIter {
        let limit = self.allowance.map_or(usize::MAX, |_| EXPLAINED_MEMBERS);
        Within(*self, self.node.members().take(limit))
    }
}

impl<'a> validator::Array<'a, Text> for Instance<'a> {
    type Node = Self;
    type ElementsIter = Within<'a, Children<'a>>;

    fn len(&self) -> usize {
        self.node.elements().count()
    }

    fn elements(&self) -> Self::ElementsIter {
        Within(*self, self.node.elements())
    }

    /// By hashes alone, under a key that no sender knows. They are compared as they pile up, since
    /// only an array that repeats itself has many elements for its size.
    fn is_unique(&self) -> bool {
        let are_distinct = |hashes: &mut Vec<u64>| {
            hashes.sort_unstable();
            hashes.windows(2).all(|pair| pair[0] != pair[1])
        };
        let (hashers, mut hashes) = (RandomState::new(), Vec::new());
        for element in self.node.elements() {
            hashes.push(element.fingerprint(&hashers));
            if hashes.len().is_power_of_two() && !are_distinct(&mut hashes) {
                return false;
            }
        }
        are_distinct(&mut hashes)
    }
}

/// The children of an instance.
pub(crate) struct Within<'a, I>(Instance<'a>, I);

impl<'a> Iterator for Within<'a, Children<'a>> {
    type Item = Instance<'a>;

    fn next(&mut self) -> Option<Instance<'a>> {
        self.0.child("/1000".len(), self.1.next()?)
    }
}

impl<'a> Iterator for Within<'a, std::iter::Take<Members<'a>>> {
    type Item = (Cow<'a, str>, Instance<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        let (key, value) = self.1.next()?;
        let name = key.name();
        self.0.child(name.len(), value).map(|value| (name, value))
    }
}

fn equals(node: Node<'_>, expected: &Value) -> bool {
    if node.type_name() != type_name(expected) {
        return false;
    }
    match expected {
        Value::Null | Value::Bool(_) => node.to_value() == *expected,
        Value::Number(number) => node.as_number().is_some_and(|it| cmp::equal_numbers(&it, number)),
        Value::String(text) => node.name() == *text,
        Value::Array(items) => {
            let mut elements = node.elements();
            items.iter().all(|item| elements.next().is_some_and(|element| equals(element, item)))
                && elements.next().is_none()
        }
        Value::Object(fields) => {
            let is_expected = |(key, value): (Node<'_>, _)| {
                fields.get(&*key.name()).is_some_and(|field| equals(value, field))
            };
            node.members().all(is_expected) && node.members().count() == fields.len()
        }
    }
}
