//! Finds the problems as Cargo does, so that nobody keeps a list of them.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

/// Each problem's name and main file: `src/bin/NAME.rs` or `src/bin/NAME/main.rs`.
pub fn find(checkout: &Path) -> io::Result<BTreeMap<String, PathBuf>> {
    let mut problems = BTreeMap::new();
    for entry in checkout.join("src/bin").read_dir()? {
        let path = entry?.path();
        let name = path.file_prefix().unwrap_or_default().to_string_lossy().into_owned();
        let main = if path.is_dir() { path.join("main.rs") } else { path };
        if !name.starts_with('.') && main.is_file() && main.extension() == Some("rs".as_ref()) {
            problems.insert(name, main);
        }
    }
    Ok(problems)
}
