//! Stops a build for a system that dsh has no folder for, before the long part of it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let system = std::env::var("CARGO_CFG_TARGET_OS").expect("Cargo sets it");
    if system != "linux" {
        println!("cargo::error=dsh runs only on Linux, and this build is for {system}.");
    }
}
