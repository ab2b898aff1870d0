//! The files of a build, by their paths within it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::Result;

pub(crate) struct File {
    pub(crate) bytes: Vec<u8>,
    pub(crate) sha256: [u8; 32],
}

impl File {
    fn new(bytes: Vec<u8>) -> Self {
        Self { sha256: Sha256::digest(&bytes).into(), bytes }
    }
}

pub(crate) struct Site {
    folder: PathBuf,
    files: BTreeMap<String, File>,
}

impl Site {
    pub(crate) fn read(folder: PathBuf) -> Result<Self> {
        let mut files = BTreeMap::new();
        gather(&folder, "", &mut files)?;
        Ok(Self { folder, files })
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &File)> {
        self.files.iter().map(|(path, file)| (path.as_str(), file))
    }

    pub(crate) fn text(&self, path: &str) -> Result<&str> {
        let file = self.files.get(path).ok_or_else(|| format!("the build has no {path}"))?;
        Ok(str::from_utf8(&file.bytes)?)
    }

    pub(crate) fn write(&mut self, path: &str, content: impl Into<Vec<u8>>) -> Result<()> {
        let file = File::new(content.into());
        let place = self.folder.join(path);
        place.parent().map(fs::create_dir_all).transpose()?;
        fs::write(place, &file.bytes)?;
        self.files.insert(path.to_owned(), file);
        Ok(())
    }

    /// Removes a file from the build, and gives its content.
    pub(crate) fn take(&mut self, path: &str) -> Result<Vec<u8>> {
        let file = self.files.remove(path).ok_or_else(|| format!("the build has no {path}"))?;
        let place = self.folder.join(path);
        fs::remove_file(&place)?;
        // This fails, as it should, while the folder holds anything else.
        _ = place.parent().map(fs::remove_dir);
        Ok(file.bytes)
    }

    /// Puts a hash of a file's content into its name, as Trunk does, and gives the new path.
    pub(crate) fn hash_name(&mut self, path: &str) -> Result<String> {
        let file = self.files.remove(path).ok_or_else(|| format!("the build has no {path}"))?;
        let hashed = path.replacen('.', &format!("-{}.", short_hex(&file.sha256)), 1);
        fs::rename(self.folder.join(path), self.folder.join(&hashed))?;
        self.files.insert(hashed.clone(), file);
        Ok(hashed)
    }

    /// Changes whenever any file does.
    pub(crate) fn fingerprint(&self) -> String {
        let mut hash = Sha256::new();
        for (path, file) in self.files() {
            hash.update(path);
            hash.update(file.sha256);
        }
        short_hex(&hash.finalize())
    }
}

fn gather(folder: &Path, prefix: &str, files: &mut BTreeMap<String, File>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
        // Hosts do not serve hidden files, such as those that a file manager leaves behind.
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            gather(&entry.path(), &format!("{path}/"), files)?;
        } else {
            files.insert(path, File::new(fs::read(entry.path())?));
        }
    }
    Ok(())
}

fn short_hex(hash: &[u8]) -> String {
    hash.iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn extension(path: &str) -> &str {
    path.rsplit_once('.').map_or("", |(_, extension)| extension)
}
