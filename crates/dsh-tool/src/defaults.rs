//! Gives a tool the defaults that its callers were told of, at any depth.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use crate::CallError;
use crate::json::{Node, RawJson, Splice, too_large};

/// Shapes refer to each other by index, since a schema may be recursive. The first is the root's.
#[derive(Debug, Default)]
pub(crate) struct Defaults(Vec<Shape>);

#[derive(Debug, Default)]
struct Shape {
    fields: HashMap<String, Field>,
    /// Each as a whole member: `"name":value`.
    defaults: Vec<String>,
    items: Option<usize>,
}

#[derive(Debug)]
struct Field {
    shape: usize,
    /// Its place among the defaults.
    default: Option<usize>,
}

struct Reader<'a> {
    root: &'a Value,
    shapes: Vec<Shape>,
    known: HashMap<*const Value, usize>,
    /// Whether a schema takes a value.
    takes: fn(&Value, &Value) -> bool,
}

impl Defaults {
    /// A default that its own schema rejects, as `null` often is, is left out.
    pub fn of(root: &Value, takes: fn(&Value, &Value) -> bool) -> Self {
        let mut reader = Reader { root, shapes: Vec::new(), known: HashMap::new(), takes };
        reader.shape_of(root);
        let has_any = reader.shapes.iter().any(|shape| !shape.defaults.is_empty());
        if has_any { Self(reader.shapes) } else { Self::default() }
    }

    /// Gives `None` if nothing is missing.
    pub fn fill(&self, args: &RawJson, limit: usize) -> Result<Option<RawJson>, CallError> {
        let Some(root) = self.0.first() else { return Ok(None) };
        let mut splice = Splice::new(args);
        self.fill_in(args.root(), root, &mut splice, limit)?;
        splice.finish().map(|text| RawJson::parse_args(text.into())).transpose()
    }

    fn fill_in<'a>(
        &self,
        node: Node<'a>,
        shape: &Shape,
        splice: &mut Splice<'a>,
        limit: usize,
    ) -> Result<(), CallError> {
        if let Some(items) = shape.items {
            for element in node.elements() {
                self.fill_in(element, &self.0[items], splice, limit)?;
            }
        }
        if node.first() != b'{' || shape.fields.is_empty() {
            return Ok(());
        }
        let mut missing: Vec<_> = shape.defaults.iter().map(Some).collect();
        let mut comma = "";
        for (key, value) in node.members() {
            comma = ",";
            let Some(field) = shape.fields.get(&*key.name()) else { continue };
            if let Some(given) = field.default {
                missing[given] = None;
            }
            self.fill_in(value, &self.0[field.shape], splice, limit)?;
        }
        let added: Vec<_> = missing.into_iter().flatten().map(String::as_str).collect();
        if !added.is_empty() {
            let brace = splice.span_of(node).end - 1;
            splice.replace(brace..brace, &format!("{comma}{}", added.join(",")));
        }
        match splice.bytes() > limit {
            true => Err(too_large("arguments, with their defaults,", limit)),
            false => Ok(()),
        }
    }
}

impl<'a> Reader<'a> {
    fn shape_of(&mut self, schema: &'a Value) -> usize {
        let index = self.shapes.len();
        if let Some(&known) = self.known.get(&std::ptr::from_ref(schema)) {
            return known;
        }
        self.known.insert(schema, index);
        self.shapes.push(Shape::default());
        let mut shape = Shape::default();
        for part in self.parts(schema) {
            for (name, property) in part["properties"].as_object().into_iter().flatten() {
                if shape.fields.contains_key(name) {
                    continue;
                }
                let default = self.default_of(property).map(|value| {
                    shape.defaults.push(format!("{}:{value}", json!(name)));
                    shape.defaults.len() - 1
                });
                let field = Field { shape: self.shape_of(property), default };
                shape.fields.insert(name.clone(), field);
            }
            if part["items"].is_object() && part.get("prefixItems").is_none() {
                shape.items = Some(self.shape_of(&part["items"]));
            }
        }
        self.shapes[index] = shape;
        index
    }

    fn default_of(&self, schema: &'a Value) -> Option<&'a Value> {
        let parts = self.parts(schema);
        let value = parts.iter().find_map(|part| part.get("default"))?;
        // Where null is one of the choices, the other is not its schema.
        let mut parts =
            parts.iter().take_while(|part| !(value.is_null() && only_choice(part).is_some()));
        parts.all(|part| (self.takes)(part, value)).then_some(value)
    }

    /// `schema`, and all that surely applies wherever it does.
    fn parts(&self, schema: &'a Value) -> Vec<&'a Value> {
        let (mut parts, mut pending, mut seen) = (Vec::new(), vec![schema], HashSet::new());
        while let Some(part) = pending.pop() {
            if !seen.insert(std::ptr::from_ref(part)) {
                continue;
            }
            parts.push(part);
            let pointer = part["$ref"].as_str().and_then(|uri| uri.strip_prefix('#'));
            pending.extend(pointer.and_then(|pointer| self.root.pointer(pointer)));
            pending.extend(part["allOf"].as_array().into_iter().flatten().rev());
            pending.extend(only_choice(part));
        }
        parts
    }
}

/// The `T` of "`T` or null". Of several real choices, nothing says which one was meant.
fn only_choice(schema: &Value) -> Option<&Value> {
    match schema.get("anyOf").or(schema.get("oneOf"))?.as_array()?.as_slice() {
        [choice, null] | [null, choice] if null["type"] == "null" => Some(choice),
        _ => None,
    }
}
