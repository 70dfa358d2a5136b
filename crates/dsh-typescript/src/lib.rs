//! Turns TypeScript into JavaScript, without checking its types. Internal to dsh.

use std::path::Path;

use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_diagnostics::Diagnostics;
use oxc_parser::Parser;
use oxc_semantic::SemanticBuilder;
use oxc_span::SourceType;
use oxc_transformer::{TransformOptions, Transformer};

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

pub fn compile(path: &Path, source: &str) -> Result<Compiled, SyntaxError> {
    let allocator = Allocator::default();
    let language = SourceType::from_path(path).unwrap_or_default();
    let language = if language.is_typescript() { language.with_module(true) } else { language };
    let mut parsed = Parser::new(&allocator, source, language).parse();
    check(&parsed.diagnostics, source)?;
    let analysis = SemanticBuilder::new().with_check_syntax_error(true).with_enum_eval(true);
    let analysis = analysis.build(&parsed.program);
    check(&analysis.diagnostics, source)?;
    let scopes = analysis.semantic.into_scoping();
    let transformer = Transformer::new(&allocator, path, &TransformOptions::default());
    check(&transformer.build_with_scoping(scopes, &mut parsed.program).diagnostics, source)?;
    let options = CodegenOptions { source_map_path: Some(path.into()), ..Default::default() };
    let output = Codegen::new().with_options(options).build(&parsed.program);
    let map = output.map.unwrap_or_default();
    let script = format!("{}//# sourceMappingURL={}\n", output.code, map.to_data_url());
    let lines = map.get_tokens().map(|token| {
        ((token.get_dst_line() + 1, token.get_dst_col() + 1), token.get_src_line() + 1)
    });
    Ok(Compiled { script, lines: SourceLines(lines.collect()) })
}

fn check(diagnostics: &Diagnostics, source: &str) -> Result<(), SyntaxError> {
    let Some(error) = diagnostics.errors().next() else { return Ok(()) };
    let offset = error.labels.iter().map(|label| label.offset() as usize).max().unwrap_or(0);
    let line = 1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    Err(SyntaxError { message: error.message.to_string(), line })
}
