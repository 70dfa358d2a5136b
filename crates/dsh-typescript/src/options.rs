//! The `compilerOptions` of a `tsconfig.json` that say what a decorator means.

use oxc_transformer::{HelperLoaderMode, TransformOptions};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    experimental_decorators: Option<bool>,
    emit_decorator_metadata: Option<bool>,
    use_define_for_class_fields: Option<bool>,
    target: Option<String>,
}

impl Options {
    pub(crate) fn is_experimental(&self) -> bool {
        self.experimental_decorators == Some(true)
    }

    pub(crate) fn for_decorators(&self) -> TransformOptions {
        let mut options = TransformOptions::default();
        options.helper_loader.mode = HelperLoaderMode::External;
        options.decorator.legacy = true;
        if self.is_experimental() {
            options.decorator.emit_decorator_metadata = self.emit_decorator_metadata == Some(true);
            // A field that is defined hides the accessor that its decorator puts on the prototype.
            options.assumptions.set_public_class_fields = !self.defines_fields();
            options.typescript.remove_class_fields_without_initializer = !self.defines_fields();
        }
        options
    }

    fn defines_fields(&self) -> bool {
        let target = self.target.as_deref().unwrap_or_default().to_ascii_lowercase();
        let edition = target.strip_prefix("es").and_then(|edition| edition.parse::<u32>().ok());
        self.use_define_for_class_fields.unwrap_or(edition.is_none_or(|edition| edition >= 2022))
    }
}
