//! The file of weights. [`Network::to_bytes`](crate::Network::to_bytes) gives its layout.

use std::collections::HashMap;

use super::layers::Weights;

const MAGIC: &[u8] = b"cuttle-network";
pub(super) const VERSION: u16 = 2;
/// A stored weight is a 16-bit count of this.
const GRAIN: f32 = 1.0 / 2048.0;

/// Why bytes are no [`Network`](crate::Network).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum NetworkError {
    /// They do not start as a file of weights does.
    #[error("this is not a file of network weights")]
    NotANetwork,
    /// They are of this `version` of the format, which only a later release reads.
    #[error("the weights are of version {version}, and this release reads versions 1 to {VERSION}")]
    #[non_exhaustive]
    Version { version: u16 },
    /// They are cut short, too long or changed.
    #[error("the file of weights is cut short or damaged")]
    Damaged,
    /// They have inputs or units that only a later release knows.
    #[error("the weights are of a larger network than this release knows")]
    Larger,
}

/// A whole file: the header, and then the `body`.
pub(super) fn seal(version: u16, body: &[u8]) -> Vec<u8> {
    [MAGIC, &version.to_le_bytes(), &crc32fast::hash(body).to_le_bytes(), body].concat()
}

/// The version and the body of a file.
pub(super) fn unseal(bytes: &[u8]) -> Result<(u16, &[u8]), NetworkError> {
    let mut bytes = bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
    let version = u16::from_le_bytes(take(&mut bytes)?);
    if !(1..=VERSION).contains(&version) {
        return Err(NetworkError::Version { version });
    }
    let intact = u32::from_le_bytes(take(&mut bytes)?) == crc32fast::hash(bytes);
    intact.then_some((version, bytes)).ok_or(NetworkError::Damaged)
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], NetworkError> {
    let (&first, rest) = bytes.split_first_chunk().ok_or(NetworkError::Damaged)?;
    *bytes = rest;
    Ok(first)
}

pub(super) fn store(weight: f32) -> [u8; 2] {
    ((weight / GRAIN).round() as i16).to_le_bytes()
}

pub(super) fn load(stored: [u8; 2]) -> f32 {
    f32::from(i16::from_le_bytes(stored)) * GRAIN
}

/// The body of version 2: for each block, its name, its sizes and its weights.
pub(super) fn write(weights: &Weights) -> Vec<u8> {
    let (mut body, mut rows) = (Vec::new(), weights.rows());
    for block in Weights::blocks() {
        body.push(block.name.len() as u8);
        body.extend(block.name.as_bytes());
        body.extend(
            [block.rows, block.width].map(|size| (size as u16).to_le_bytes()).as_flattened(),
        );
        body.extend(rows.by_ref().take(block.rows).flatten().flat_map(|&weight| store(weight)));
    }
    body
}

/// A block, a row or a column that the `body` lacks is zero, which is as if it were not there.
pub(super) fn read(mut body: &[u8]) -> Result<Weights, NetworkError> {
    if body.is_empty() {
        return Err(NetworkError::Damaged);
    }
    let mut stored = HashMap::new();
    while !body.is_empty() {
        let [name_len] = take(&mut body)?;
        let name = body.split_off(..usize::from(name_len)).ok_or(NetworkError::Damaged)?;
        let [rows, width] = [take(&mut body)?, take(&mut body)?].map(u16::from_le_bytes);
        let (rows, width) = (usize::from(rows), usize::from(width));
        let values = body.split_off(..(2 * rows).saturating_mul(width));
        let values = values.filter(|_| width > 0).ok_or(NetworkError::Damaged)?;
        if stored.insert(name, (rows, width, values.as_chunks().0)).is_some() {
            return Err(NetworkError::Damaged);
        }
    }
    let mut weights = Weights::zero();
    let mut all_rows = weights.rows_mut();
    for block in Weights::blocks() {
        let (rows, width, values) = stored.remove(block.name.as_bytes()).unwrap_or((0, 1, &[]));
        if rows > block.rows || width > block.width {
            return Err(NetworkError::Larger);
        }
        let mut values = values.chunks(width);
        for row in all_rows.by_ref().take(block.rows) {
            let values = values.next().unwrap_or_default();
            row.iter_mut().zip(values).for_each(|(weight, &stored)| *weight = load(stored));
        }
    }
    drop(all_rows);
    stored.is_empty().then_some(weights).ok_or(NetworkError::Larger)
}
