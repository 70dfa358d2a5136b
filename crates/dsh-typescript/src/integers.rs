//! Integer literals that JavaScript would round.

use oxc_allocator::Allocator;
use oxc_ast::ast::NumericLiteral;
use oxc_ast_visit::VisitJs;
use oxc_parser::Parser;
use oxc_span::SourceType;

use crate::edit::{self, Edit};

/// Makes a BigInt of each integer that a number would change, such as an id that a model has
/// copied into its program.
pub fn with_exact_integers(source: &str) -> String {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::ts().with_module(true)).parse();
    let mut rounded = Rounded(Vec::new());
    rounded.visit_program(&parsed.program);
    edit::apply(source, rounded.0)
}

struct Rounded(Vec<Edit>);

impl<'a> VisitJs<'a> for Rounded {
    fn visit_numeric_literal(&mut self, literal: &NumericLiteral<'a>) {
        let Some(raw) = literal.raw.filter(|_| literal.value >= (1u64 << 53) as f64) else {
            return;
        };
        let written = raw.replace('_', "").to_ascii_lowercase();
        let (whole, fraction) = written.split_once('.').unwrap_or((&written, ""));
        let radix = match whole.get(..2) {
            Some("0x") => 16,
            Some("0o") => 8,
            Some("0b") => 2,
            _ => 10,
        };
        let digits = match radix {
            10 if whole.contains('e') || fraction.contains(|digit| digit != '0') => return,
            10 => Some(whole.to_owned()),
            _ => u128::from_str_radix(&whole[2..], radix).ok().map(|value| value.to_string()),
        };
        // It must both print as these digits, with no exponent, and be this integer.
        let forms = [literal.value.to_string(), format!("{:.0}", literal.value)];
        if literal.value >= 1e21 || forms.iter().any(|form| Some(form) != digits.as_ref()) {
            self.0.push((literal.span, format!("{whole}n")));
        }
    }
}
