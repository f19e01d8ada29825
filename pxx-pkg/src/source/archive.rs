//! Reads tar, gzipped tar and zip archives, and writes gzipped tar with nothing in it of time, owner or umask.

use std::io::{self, Cursor, Read};

use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use tar::EntryType;

use super::files::{Files, Unpacker};
use crate::error::Checked;

const TAR_MAGIC: (usize, &[u8]) = (257, b"ustar");
const LONGEST_LINK: u64 = 4096;
/// Room for headers, folders and padding, beside the bytes that are counted.
const TAR_OVERHEAD: u64 = 1 << 20;

/// Refuses an archive that unpacks to more than `limit` bytes.
pub fn unpack(bytes: &[u8], limit: u64) -> Checked<Files> {
    let mut unpacker = Unpacker::new(limit);
    match bytes {
        [0x1f, 0x8b, ..] => {
            let stream = MultiGzDecoder::new(bytes).take(limit.saturating_mul(4).saturating_add(TAR_OVERHEAD));
            read_tar(stream, &mut unpacker)?;
        }
        [b'P', b'K', ..] => read_zip(bytes, &mut unpacker)?,
        _ if bytes.get(TAR_MAGIC.0..).is_some_and(|rest| rest.starts_with(TAR_MAGIC.1)) => {
            read_tar(bytes, &mut unpacker)?
        }
        _ => return Err("it is not a .tar.gz, .tar or .zip archive".into()),
    }
    Ok(unpacker.finish()?.without_top_folder())
}

fn damaged(cause: impl std::error::Error) -> String {
    format!("it is damaged or cut short: {cause}")
}

fn read_tar(stream: impl Read, unpacker: &mut Unpacker) -> Checked<()> {
    let mut archive = tar::Archive::new(stream);
    for entry in archive.entries().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        let name = entry.path_bytes().into_owned();
        match entry.header().entry_type() {
            EntryType::Regular | EntryType::Continuous => unpacker.file(&name, entry)?,
            EntryType::Directory => unpacker.folder(&name)?,
            kind @ (EntryType::Symlink | EntryType::Link) => {
                unpacker.link(&name, &entry.link_name_bytes().unwrap_or_default(), kind == EntryType::Symlink)?;
            }
            EntryType::XGlobalHeader => {}
            _ => return Err(format!("`{}` is neither a file, a folder nor a link", name.escape_ascii())),
        }
    }
    // The checksum of a gzip stream comes last.
    io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop).map_err(damaged)
}

fn read_zip(bytes: &[u8], unpacker: &mut Unpacker) -> Checked<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|cause| cause.to_string())?;
        let name = entry.name().map_err(damaged)?.into_owned().into_bytes();
        if entry.is_dir() {
            unpacker.folder(&name)?;
        } else if entry.is_symlink() {
            let mut target = Vec::new();
            entry.take(LONGEST_LINK).read_to_end(&mut target).map_err(damaged)?;
            unpacker.link(&name, &target, true)?;
        } else {
            unpacker.file(&name, entry)?;
        }
    }
    Ok(())
}

/// Puts the files in a folder `top`, each dated `time`.
pub fn pack(files: &Files, top: &str, time: u32) -> Vec<u8> {
    let write = || -> io::Result<Vec<u8>> {
        let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
        for (path, entry) in &files.0 {
            let mut header = tar::Header::new_gnu();
            header.set_entry_type(EntryType::Regular);
            header.set_mode(if entry.is_executable { 0o755 } else { 0o644 });
            header.set_size(entry.bytes.len() as u64);
            header.set_mtime(time.into());
            header.set_uid(0);
            header.set_gid(0);
            archive.append_data(&mut header, format!("{top}/{path}"), entry.bytes.as_slice())?;
        }
        archive.into_inner()?.finish()
    };
    write().expect("relative paths can be written to memory")
}
