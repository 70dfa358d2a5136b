//! Looks inside a shared library without running it.

use std::env::consts::ARCH;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use elf::endian::AnyEndian;
use elf::{ElfStream, ParseError, abi};

const MACHINES: [(u16, &str); 7] = [
    (abi::EM_X86_64, "x86_64"),
    (abi::EM_AARCH64, "aarch64"),
    (abi::EM_386, "x86"),
    (abi::EM_ARM, "arm"),
    (abi::EM_RISCV, "riscv64"),
    (abi::EM_PPC64, "powerpc64"),
    (abi::EM_S390, "s390x"),
];

#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("is not a shared library for Linux (it has no ELF header)")]
    NotElf,
    #[error("is not a whole shared library: it is truncated or damaged")]
    Damaged,
    #[error("was built for another architecture ({0}), and this machine is {ARCH}")]
    Architecture(&'static str),
}

impl From<ParseError> for LibraryError {
    fn from(_: ParseError) -> Self {
        Self::Damaged
    }
}

/// `main`, then every library that it can reach through `$ORIGIN`, at the path it is reached by.
pub fn with_companions(main: &Path) -> Result<Vec<PathBuf>, LibraryError> {
    let mut libraries = vec![main.to_owned()];
    let mut folders = origin_folders(main)?;
    let mut seen = std::collections::HashSet::new();
    while let Some(folder) = folders.pop() {
        if !seen.insert(folder.clone()) {
            continue;
        }
        // All of them, not only those it links to: it may `dlopen` the others.
        for file in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = file.file_name().to_string_lossy().into_owned();
            let path = file.path();
            if (name.ends_with(".so") || name.contains(".so.")) && path != main && path.is_file() {
                folders.extend(origin_folders(&path).unwrap_or_default());
                libraries.push(path);
            }
        }
    }
    libraries[1..].sort();
    Ok(libraries)
}

fn origin_folders(library: &Path) -> Result<Vec<PathBuf>, LibraryError> {
    let mut elf = open(library)?;
    let entries: Vec<_> = elf.dynamic()?.into_iter().flatten().collect();
    let dynamic = elf.section_headers().iter().find(|section| section.sh_type == abi::SHT_DYNAMIC);
    let strings = dynamic.and_then(|section| elf.section_headers().get(section.sh_link as usize));
    let Some(&strings) = strings else { return Ok(Vec::new()) };
    let strings = elf.section_data_as_strtab(&strings)?;
    let mut folders = Vec::new();
    for entry in entries {
        let text = || strings.get(entry.d_val() as usize);
        let paths = match entry.d_tag {
            abi::DT_RPATH | abi::DT_RUNPATH => text()?,
            abi::DT_NEEDED => text()?.rsplit_once('/').map_or("", |(folder, _)| folder),
            _ => continue,
        };
        folders.extend(paths.split(':').filter_map(|path| beside(library, path)));
    }
    Ok(folders)
}

fn open(library: &Path) -> Result<ElfStream<AnyEndian, File>, LibraryError> {
    let mut file = File::open(library)?;
    let size = file.metadata()?.len();
    let mut magic = [0; 4];
    if file.read_exact(&mut magic).is_err() || magic != abi::ELFMAGIC {
        return Err(LibraryError::NotElf);
    }
    let elf = ElfStream::<AnyEndian, _>::open_stream(file)?;
    let machine = MACHINES.iter().find(|(machine, _)| *machine == elf.ehdr.e_machine);
    let machine = machine.map_or("unknown", |(_, name)| name);
    if machine != ARCH && MACHINES.iter().any(|(_, name)| *name == ARCH) {
        return Err(LibraryError::Architecture(machine));
    }
    // The loader would map the missing part, and die of SIGBUS on touching it.
    if elf.segments().iter().any(|part| part.p_offset.saturating_add(part.p_filesz) > size) {
        return Err(LibraryError::Damaged);
    }
    Ok(elf)
}

/// Resolves a search path that starts with `$ORIGIN`.
fn beside(library: &Path, path: &str) -> Option<PathBuf> {
    let rest = path.strip_prefix("$ORIGIN").or_else(|| path.strip_prefix("${ORIGIN}"))?;
    let mut folder = library.parent()?.to_owned();
    for step in rest.split('/') {
        match step {
            "" | "." => {}
            ".." => _ = folder.pop(),
            name => folder.push(name),
        }
    }
    Some(folder)
}
