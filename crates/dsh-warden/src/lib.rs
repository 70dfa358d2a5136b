//! Holds a confined plugin to its list of hosts, from outside its sandbox. Internal to dsh.
//!
//! The kernel puts each `connect` to the warden, and `route` says where it may lead. The plugin's
//! resolver is led to `dns`, which gives each listed name an address that only stands in for it. So
//! a connection tells which name it is for, and no query leaves the machine. `relay` then carries it
//! there, by the user's `proxy` if there is one.

mod dns;
mod gate;
mod proxy;
mod relay;
mod route;
mod watch;

pub use watch::run;
