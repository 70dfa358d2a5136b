//! Decorators, which neither Node nor QuickJS has.
//!
//! oxc knows only TypeScript's experimental kind, which it turns into calls of `babelHelpers` after
//! the class. `js/decorators.js` answers those for the standard kind too. For that, each decorated
//! member is given one more decorator that says what it is, and the class gets private fields that
//! run the initializers.

use oxc_ast::ast::{Class, ClassElement, Decorator, MethodDefinitionKind, Program};
use oxc_ast_visit::{VisitJs, walk_js};
use oxc_span::{GetSpan, Span};

use crate::edit::Edit;

/// One function declaration, so it may follow the code that calls it.
pub(crate) const RUNTIME: &str = include_str!("js/decorators.js");

#[derive(Default)]
pub(crate) struct Decorators {
    /// Whether there is any, or an `accessor`, which came with them.
    pub are_used: bool,
    /// The first that oxc would drop or misplace, and what it is on.
    pub unsupported: Option<(Span, &'static str)>,
    /// Only the experimental kind can be on a parameter.
    is_on_parameter: bool,
    for_standard: Vec<Edit>,
}

impl Decorators {
    pub fn find(program: &Program<'_>) -> Self {
        let mut found = Self::default();
        found.visit_program(program);
        found
    }

    /// What the source needs before oxc transforms it.
    pub fn edits(self, program: &Program<'_>, is_experimental: bool) -> Vec<Edit> {
        let is_experimental = is_experimental || self.is_on_parameter;
        let second_line = program.source_text.find('\n').map_or(0, |end| end as u32 + 1);
        let top = if program.hashbang.is_some() { second_line } else { 0 };
        let set_up = format!("const babelHelpers = dsh$decorators({is_experimental});");
        let mut edits = vec![(Span::empty(top), set_up)];
        if !is_experimental {
            edits.extend(self.for_standard);
        }
        edits
    }

    fn note(&mut self, class: &Class<'_>, decorator: &Decorator<'_>, is_private: bool) {
        self.are_used = true;
        if class.is_expression() {
            self.unsupported.get_or_insert((decorator.span, "in a class expression"));
        } else if is_private {
            self.unsupported.get_or_insert((decorator.span, "on a #private member"));
        }
    }

    fn note_member(&mut self, class: &Class<'_>, member: &ClassElement<'_>) {
        let (kind, decorators) = match member {
            ClassElement::MethodDefinition(method) => match method.kind {
                MethodDefinitionKind::Get => ("getter", &method.decorators),
                MethodDefinitionKind::Set => ("setter", &method.decorators),
                _ => ("method", &method.decorators),
            },
            ClassElement::PropertyDefinition(field) => ("field", &field.decorators),
            ClassElement::AccessorProperty(accessor) => ("accessor", &accessor.decorators),
            _ => return,
        };
        self.are_used |= kind == "accessor";
        let Some(first) = decorators.first() else { return };
        self.note(
            class,
            first,
            member.property_key().is_some_and(|key| key.is_private_identifier()),
        );
        // A field's initializers run just after it, and a method's before any field.
        let has_value = matches!(kind, "field" | "accessor");
        let site = if has_value { member.span().end } else { class.body.span.start + 1 };
        if !member.r#static() {
            let field = format!(";#dsh${site} = babelHelpers.initialize(this, {site});");
            self.for_standard.push((Span::empty(site), field));
        }
        let label = format!("@babelHelpers.member('{kind}', {site}) ");
        self.for_standard.push((Span::empty(first.span.start), label));
    }
}

impl<'a> VisitJs<'a> for Decorators {
    fn visit_class(&mut self, class: &Class<'a>) {
        if let Some(first) = class.decorators.first() {
            self.note(class, first, false);
        }
        for member in &class.body.body {
            self.note_member(class, member);
            let ClassElement::MethodDefinition(method) = member else { continue };
            for decorator in method.value.params.items.iter().flat_map(|it| &it.decorators) {
                self.is_on_parameter = true;
                self.note(class, decorator, method.key.is_private_identifier());
            }
        }
        walk_js::walk_class(self, class);
    }
}
