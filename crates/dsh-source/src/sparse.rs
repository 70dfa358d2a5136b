//! A file with holes in a PAX archive, as the `tar` of macOS and `tar --posix --sparse` write it.
//! The `tar` crate knows only GNU's older form, and would unpack this one's map as its content.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use tar::Entry;

const BLOCK: usize = 512;
/// Far more runs of data than a real file has. It bounds the memory for the map.
const MAX_RUNS: u64 = 1 << 20;

#[derive(Default)]
pub(crate) struct Sparse {
    /// In place of the entry's own, which is made up.
    pub name: Option<PathBuf>,
    /// With the holes.
    pub size: u64,
    /// The offset and the length of each run of data, in turn.
    map: Vec<u64>,
    /// From version 1.0, the map comes before the data instead of in the header.
    is_map_in_data: bool,
}

impl Sparse {
    /// Gives `None` for any other entry.
    pub fn of(entry: &mut Entry<'_, impl Read>) -> io::Result<Option<Self>> {
        if !entry.header().entry_type().is_file() {
            return Ok(None);
        }
        let mut found = None;
        // The crate cannot read a record with a newline in it, such as a binary attribute.
        for record in entry.pax_extensions()?.into_iter().flatten().flatten() {
            let Some(key) = record.key_bytes().strip_prefix(b"GNU.sparse.") else { continue };
            let sparse: &mut Self = found.get_or_insert_default();
            let value = record.value().map_err(io::Error::other)?;
            match key {
                b"name" => sparse.name = Some(value.into()),
                b"size" | b"realsize" => sparse.size = number(value)?,
                b"major" => sparse.is_map_in_data = number(value)? > 0,
                b"map" | b"offset" | b"numbytes" => {
                    for part in value.split(',') {
                        sparse.map.push(number(part)?);
                    }
                }
                _ => {}
            }
        }
        Ok(found)
    }

    pub fn unpack(self, entry: &mut Entry<'_, impl Read>, path: &Path) -> io::Result<()> {
        let is_executable = entry.header().mode()? & 0o100 != 0;
        // A later entry replaces an earlier one of its name.
        let _ = std::fs::remove_file(path);
        let mut file = dsh_os::create_new(path, is_executable)?;
        let mut data = BufReader::new(entry);
        let map = if self.is_map_in_data { read_map(&mut data)? } else { self.map };
        let mut end = 0;
        for &[offset, length] in map.as_chunks().0 {
            if offset < end || offset.saturating_add(length) > self.size {
                return Err(bad_map());
            }
            file.seek(SeekFrom::Start(offset))?;
            if io::copy(&mut data.by_ref().take(length), &mut file)? < length {
                return Err(bad_map());
            }
            end = offset + length;
        }
        file.set_len(self.size)
    }
}

/// A number to a line, starting with the count of runs, and padded to a whole block.
fn read_map(data: &mut impl BufRead) -> io::Result<Vec<u64>> {
    let mut bytes = 0;
    let mut next = || {
        let mut line = String::new();
        bytes += data.by_ref().take(BLOCK as u64).read_line(&mut line)?;
        number(line.trim_end())
    };
    let runs = next()?;
    if runs > MAX_RUNS {
        return Err(bad_map());
    }
    let map = (0..2 * runs).map(|_| next()).collect::<io::Result<_>>()?;
    data.read_exact(&mut [0; BLOCK][..bytes.next_multiple_of(BLOCK) - bytes])?;
    Ok(map)
}

fn number(text: &str) -> io::Result<u64> {
    text.parse().map_err(|_| bad_map())
}

fn bad_map() -> io::Error {
    io::Error::other("the map of a sparse file is wrong")
}
