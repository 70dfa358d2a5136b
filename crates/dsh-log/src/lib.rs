//! The record of who called what. Internal to dsh.
//!
//! A host's [`recorders`] take each call as it ends. One appends a [`Row`] to the hour's file, where
//! a [`Reader`] finds it. The other, if the environment names a collector, exports a span.

mod batches;
mod files;
mod otlp;
mod reader;
mod row;
mod writer;

use dsh_host::{Event, Options, Recorder};

pub use reader::{Found, Query, Reader};
pub use row::Row;

pub fn recorders(options: &Options) -> Vec<Box<dyn Recorder>> {
    let mut all: Vec<Box<dyn Recorder>> = vec![Box::new(writer::Writer::new(options))];
    match otlp::Exporter::from_env(options) {
        Ok(exporter) => all.extend(exporter.map(|it| Box::new(it) as _)),
        Err(error) => (options.observer)(Event::Warning(error.context("no span is exported"))),
    }
    all
}
