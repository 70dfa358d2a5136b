//! The tests of confinement and of limits again, on a real older kernel.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::harness::{Dsh, assert_mentions, repository};

#[test]
#[ignore = "needs qemu and Debian's kernel: run .ci/outside qemu"]
fn plugins_are_confined_on_linux_6_1() {
    let (lent, outside) = (Dsh::new(), repository().join("target/outside"));
    let (tests, path) = (std::env::current_exe().unwrap(), std::env::var("PATH").unwrap());
    let filters = std::env::var("QEMU_TESTS").unwrap_or("sandbox:: worker_limits::".into());
    lent.write(
        "run",
        format!(
            "export PATH='{path}' HOME=/tmp/home TEST_PATIENCE=10; mkdir $HOME; cd '{}'
            uname -sr; setsid --wait '{}' {filters}; echo \"status $?\"; echo o > /proc/sysrq-trigger; while :; do :; done",
            env!("CARGO_MANIFEST_DIR"),
            tests.display(),
        ),
    );
    let share = |tag: &str, folder: &str| {
        format!(
            "local,path={folder},mount_tag={tag},security_model=none,readonly=on,multidevs=remap"
        )
    };
    let mut qemu = lent.program(outside.join("bin/qemu-system-x86_64").to_str().unwrap());
    qemu.args("-accel tcg -smp 2 -m 4096 -nographic -no-reboot -nic none".split(' '));
    qemu.args(["-append", "console=ttyS0 panic=-1 quiet"]);
    qemu.arg("-kernel").arg(outside.join("qemu/kernel"));
    qemu.arg("-initrd").arg(outside.join("qemu/initrd"));
    qemu.args(["-virtfs", &share("machine", "/")]);
    qemu.args(["-virtfs", &share("lent", lent.path("").to_str().unwrap())]);
    let mut machine = qemu.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
    let mut console = String::new();
    for line in BufReader::new(machine.stdout.take().unwrap()).split(b'\n') {
        let line = String::from_utf8_lossy(&line.unwrap()).trim_end().replace('\x1b', "");
        eprintln!("{line}");
        console += &format!("{line}\n");
    }
    assert!(machine.wait().unwrap().success());
    assert_mentions(&console, "Linux 6.1.");
    assert_mentions(&console, "\nstatus 0\n");
    assert!(!console.contains(" 0 passed"), "no test was run");
}
