//! Data goes to stdout, and everything else to stderr. All text passes through [`plain`], so that
//! nothing a plugin says can drive the terminal.

mod completion;
pub mod editor;
pub mod errand;
mod form;
pub mod json_log;
pub mod log;
mod messages;
mod once;
pub mod person;
pub mod progress;
mod table;
mod text;
pub mod turn;

pub use messages::{error, note, warn, warn_of_plugins};
pub use once::{is_news, warn_once};
pub use table::{Cell, Table};
pub use text::{
    BOLD, ClosedPipe, DIM, GREEN, RED, YELLOW, count, eprint_styled, list, one_line, plain, print,
    print_json, print_json_text, print_styled, unless_closed,
};
