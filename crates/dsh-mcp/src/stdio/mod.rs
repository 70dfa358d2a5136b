//! JSON-RPC over stdin and stdout, a message to a line. Unlike rmcp's own transport it answers a
//! bad line with an error and reads on, bounds a line's length, and needs no extra thread.

mod message;
mod reader;
mod serve;

pub use serve::serve_stdio;
