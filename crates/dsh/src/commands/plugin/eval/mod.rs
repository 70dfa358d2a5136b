mod command;
mod print;

pub use command::Eval;
