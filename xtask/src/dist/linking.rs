//! Checks that a binary needs nothing that a newly installed system lacks.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use object::read::elf::{ElfFile64, ProgramHeader};
use object::read::pe::PeFile64;
use object::{Endianness, FileKind, LittleEndian, elf};

/// How the names begin of the runtimes that come with Microsoft's compiler, and with MinGW.
const COMPILERS_DLLS: [&str; 5] = ["vcruntime", "msvcp", "ucrtbase", "api-ms-win-crt-", "lib"];

pub fn check(binary: &Path) -> Result<()> {
    let (bytes, name) = (fs::read(binary)?, binary.display());
    match FileKind::parse(&*bytes)? {
        FileKind::Elf64 => ensure!(!has_loader(&bytes)?, "{name} needs a dynamic loader"),
        FileKind::Pe64 => {
            let mut dlls = imported_dlls(&bytes)?;
            println!("{name} imports {}", dlls.join(", "));
            dlls.retain(|dll| COMPILERS_DLLS.iter().any(|start| dll.starts_with(start)));
            ensure!(dlls.is_empty(), "{name} needs a compiler's runtime: {}", dlls.join(", "));
        }
        // macOS has no static programs.
        _ => {}
    }
    Ok(())
}

fn has_loader(bytes: &[u8]) -> Result<bool> {
    let file = ElfFile64::<Endianness>::parse(bytes)?;
    Ok(file.elf_program_headers().iter().any(|it| it.p_type(file.endian()) == elf::PT_INTERP))
}

fn imported_dlls(bytes: &[u8]) -> Result<Vec<String>> {
    let mut names = Vec::new();
    if let Some(table) = PeFile64::parse(bytes)?.import_table()? {
        for import in table.descriptors()? {
            let name = table.name(import?.name.get(LittleEndian))?;
            names.push(String::from_utf8_lossy(name).to_lowercase());
        }
    }
    names.sort();
    names.dedup();
    Ok(names)
}

#[cfg(all(test, target_os = "linux", target_env = "gnu"))]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_links_glibc_is_refused() -> Result<()> {
        let said = check(&std::env::current_exe()?).map_err(|error| error.to_string());
        assert!(said.is_err_and(|said| said.ends_with("needs a dynamic loader")));
        Ok(())
    }
}
