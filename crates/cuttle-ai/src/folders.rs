use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::error::StudyError;

/// The names in `folder` in order, hidden ones aside.
pub(crate) fn visible_files(folder: &Path) -> Result<Vec<OsString>, StudyError> {
    let names = fs::read_dir(folder).and_then(|all| all.map(|it| Ok(it?.file_name())).collect());
    let mut names: Vec<OsString> = names.map_err(StudyError::at(folder))?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
    names.sort();
    Ok(names)
}
