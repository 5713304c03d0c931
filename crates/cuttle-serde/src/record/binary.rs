//! The binary form: [`MAGIC`], the length of the rest in four bytes with the low one first, and the
//! record in postcard, which starts with its version. A file of many is one after another.

use std::io::{self, Read};

use super::Record;
use super::form::{MAGIC, RecordForm, refuse_newer};
use crate::error::{MAX_ITEM_LEN, RecordError};

const HEAD_LEN: usize = MAGIC.len() + 4;

impl Record {
    /// The binary form: about 75 bytes, two for each move, and the tags. To store many records in
    /// a file, write one after another.
    ///
    /// # Errors
    /// If tags bring it past [`MAX_ITEM_LEN`], so that no reader would take it.
    pub fn to_bytes(&self) -> Result<Vec<u8>, RecordError> {
        let body = postcard::to_allocvec(self).expect("every list of a record knows its length");
        let len = u32::try_from(body.len()).unwrap_or(u32::MAX);
        let bytes = [MAGIC.as_slice(), &len.to_le_bytes(), &body].concat();
        whole_len(&bytes).map(|_| bytes)
    }

    /// Reads what [`to_bytes`](Record::to_bytes) wrote, and replays it.
    ///
    /// # Errors
    /// If `bytes` are not exactly one record, are of a newer version, or are no legal game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        let len = whole_len(bytes)?;
        let body = bytes.get(HEAD_LEN..len).ok_or(RecordError::CutOff)?;
        let (version, _) = postcard::take_from_bytes(body).map_err(|_| RecordError::Damaged)?;
        refuse_newer(version)?;
        match postcard::take_from_bytes::<RecordForm>(body) {
            Ok((form, [])) if len == bytes.len() => form.replay(),
            _ => Err(RecordError::Damaged),
        }
    }
}

/// The length of the record at the start of `bytes`, as its head tells it.
fn whole_len(bytes: &[u8]) -> Result<usize, RecordError> {
    if bytes.iter().zip(MAGIC).any(|(&byte, magic)| byte != magic) {
        return Err(RecordError::Damaged);
    }
    let &[.., a, b, c, d] = bytes.first_chunk::<HEAD_LEN>().ok_or(RecordError::CutOff)?;
    let len = HEAD_LEN.saturating_add(u32::from_le_bytes([a, b, c, d]) as usize);
    if len > MAX_ITEM_LEN { Err(RecordError::TooLarge) } else { Ok(len) }
}

/// Reads the next record of a file, if there is one.
pub(super) fn read(file: &mut impl Read) -> io::Result<Option<Result<Record, RecordError>>> {
    let mut bytes = Vec::new();
    file.take(HEAD_LEN as u64).read_to_end(&mut bytes)?;
    if let Ok(len) = whole_len(&bytes) {
        file.take((len - HEAD_LEN) as u64).read_to_end(&mut bytes)?;
    }
    Ok((!bytes.is_empty()).then(|| Record::from_bytes(&bytes)))
}
