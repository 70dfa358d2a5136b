//! Turns TypeScript into JavaScript, without checking its types. Internal to dsh.

mod decorators;
mod edit;
mod integers;
mod options;

use std::path::Path;

use oxc_allocator::Allocator;
use oxc_ast::ast::Program;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_diagnostics::Diagnostics;
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;
use oxc_transformer::{TransformOptions, Transformer};

use decorators::Decorators;
pub use integers::with_exact_integers;
pub use options::Options;

#[derive(Debug, thiserror::Error)]
#[error("SyntaxError: {message}")]
pub struct SyntaxError {
    pub message: String,
    pub line: usize,
}

pub struct Compiled {
    /// Ends in a source map, so that Node's stack traces give the lines of the source.
    pub script: String,
    pub lines: SourceLines,
    /// Whether the [`Options`] matter to it.
    pub has_decorators: bool,
}

/// The same map for an engine that reads none: each token's line and column, and its line in the
/// source, all from 1.
pub struct SourceLines(Vec<((u32, u32), u32)>);

impl SourceLines {
    pub fn at(&self, line: u32, column: u32) -> Option<u32> {
        let before = self.0.partition_point(|(place, _)| *place <= (line, column));
        self.0[..before].last().map(|(_, line)| *line)
    }
}

pub fn compile(path: &Path, source: &str, options: &Options) -> Result<Compiled, SyntaxError> {
    let allocator = Allocator::default();
    let mut program = parse(&allocator, path, source)?;
    let decorators = Decorators::find(&program);
    if let Some((span, place)) = decorators.unsupported {
        let message = format!("dsh cannot compile a decorator {place}; build this with tsc");
        return Err(SyntaxError { message, line: line_at(source, span.start as usize) });
    }
    let has_decorators = decorators.are_used;
    let (mut transform, mut runtime) = (TransformOptions::default(), "");
    if has_decorators {
        let edited = edit::apply(source, decorators.edits(&program, options.is_experimental()));
        program = parse(&allocator, path, allocator.alloc_str(&edited))?;
        (transform, runtime) = (options.for_decorators(), decorators::RUNTIME);
    }
    let source = program.source_text;
    let analysis = SemanticBuilder::new().with_check_syntax_error(true).with_enum_eval(true);
    let analysis = analysis.build(&program);
    check(&analysis.diagnostics, source)?;
    let scopes = analysis.semantic.into_scoping();
    let transformer = Transformer::new(&allocator, path, &transform);
    check(&transformer.build_with_scoping(scopes, &mut program).diagnostics, source)?;
    let options = CodegenOptions { source_map_path: Some(path.into()), ..Default::default() };
    let output = Codegen::new().with_options(options).build(&program);
    let map = output.map.unwrap_or_default();
    let script = format!("{}{runtime}//# sourceMappingURL={}\n", output.code, map.to_data_url());
    let lines = map.get_tokens().map(|token| {
        ((token.get_dst_line() + 1, token.get_dst_col() + 1), token.get_src_line() + 1)
    });
    Ok(Compiled { script, lines: SourceLines(lines.collect()), has_decorators })
}

fn parse<'a>(
    allocator: &'a Allocator,
    path: &Path,
    source: &'a str,
) -> Result<Program<'a>, SyntaxError> {
    let language = SourceType::from_path(path).unwrap_or_default();
    let language = if language.is_typescript() { language.with_module(true) } else { language };
    let parsed = Parser::new(allocator, source, language).parse();
    check(&parsed.diagnostics, source)?;
    Ok(parsed.program)
}

fn check(diagnostics: &Diagnostics, source: &str) -> Result<(), SyntaxError> {
    let Some(error) = diagnostics.errors().next() else { return Ok(()) };
    let offset = error.labels.iter().map(|label| label.offset() as usize).max().unwrap_or(0);
    Err(SyntaxError { message: error.message.to_string(), line: line_at(source, offset) })
}

fn line_at(source: &str, offset: usize) -> usize {
    1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
