//! What the shared cache holds under a first key: the records of that step, each with its blob.
//!
//! A server may insist on Bazel's `ActionResult` message there, add fields to it, and hide it while a blob that
//! it names is missing. So each record is an output file of such a message: the file's digest is the blob's, and
//! its path is `SEAL-RECORD` in hexadecimal. The seal ties the record and the blob to the key, as nothing else
//! checks these bytes. A look-up is then one request.

use crate::digest::{Digest, from_hex, to_hex};

const RESULT_FILE: u64 = 2;
const FILE_PATH: u64 = 1;
const FILE_DIGEST: u64 = 2;
const DIGEST_HASH: u64 = 1;
const DIGEST_SIZE: u64 = 2;

const NUMBER: u64 = 0;
const EIGHT_BYTES: u64 = 1;
const BYTES: u64 = 2;
const FOUR_BYTES: u64 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub record: Vec<u8>,
    pub blob: Digest,
    pub size: u64,
}

fn seal(key: Digest, record: &str, blob: &str) -> String {
    Digest::of(format!("{key}{record}{blob}").as_bytes()).to_string()
}

pub fn encode(key: Digest, offers: &[Offer]) -> Vec<u8> {
    let file = |offer: &Offer| {
        let (record, blob) = (to_hex(&offer.record), offer.blob.to_string());
        let digest = [field(DIGEST_HASH, blob.as_bytes()), number(DIGEST_SIZE << 3 | NUMBER), number(offer.size)];
        let path = format!("{}-{record}", seal(key, &record, &blob));
        field(RESULT_FILE, &[field(FILE_PATH, path.as_bytes()), field(FILE_DIGEST, &digest.concat())].concat())
    };
    offers.iter().flat_map(file).collect()
}

/// Absent if it is damaged.
pub fn decode(key: Digest, message: &[u8]) -> Option<Vec<Offer>> {
    let offer = |file: &[u8]| {
        let text = |bytes| str::from_utf8(bytes).ok();
        let (found, record) = text(find(file, FILE_PATH)?.pop()?)?.split_once('-')?;
        let digest = find(file, FILE_DIGEST)?.pop()?;
        let blob = text(find(digest, DIGEST_HASH)?.pop()?)?;
        let size = find(digest, DIGEST_SIZE)?.pop().map_or(Some(0), |mut bytes| read_number(&mut bytes))?;
        let offer = Offer { record: from_hex(record)?, blob: Digest::parse(blob).ok()?, size };
        (found == seal(key, record, blob)).then_some(offer)
    };
    find(message, RESULT_FILE).filter(|files| !files.is_empty())?.into_iter().map(offer).collect()
}

fn number(mut value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
    bytes
}

fn field(tag: u64, bytes: &[u8]) -> Vec<u8> {
    [&number(tag << 3 | BYTES), &number(bytes.len() as u64), bytes].concat()
}

fn read_number(rest: &mut &[u8]) -> Option<u64> {
    let last = rest.iter().take(10).position(|&byte| byte < 0x80)?;
    Some(rest.split_off(..=last)?.iter().rfold(0, |value, byte| value << 7 | u64::from(byte & 0x7f)))
}

/// The contents of the fields with this tag. Absent if the message is malformed.
fn find(mut message: &[u8], tag: u64) -> Option<Vec<&[u8]>> {
    let mut found = Vec::new();
    while !message.is_empty() {
        let heading = read_number(&mut message)?;
        let length = match heading & 7 {
            NUMBER => message.iter().position(|&byte| byte < 0x80)? + 1,
            EIGHT_BYTES => 8,
            BYTES => read_number(&mut message)?.try_into().ok()?,
            FOUR_BYTES => 4,
            _ => return None,
        };
        found.extend(Some(message.split_off(..length)?).filter(|_| heading >> 3 == tag));
    }
    Some(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> (Digest, Vec<Offer>) {
        let offer = |record: &[u8], size| Offer { record: record.into(), blob: Digest::of(record), size };
        (Digest::of(b"key"), vec![offer(&[0xfe; 200], 70_000), offer(b"second", 0)])
    }

    #[test]
    fn the_metadata_that_a_server_adds_is_passed_over() {
        let (key, offers) = sample();
        let message = [encode(key, &offers), field(9, &field(1, b"a worker")), vec![4 << 3, 0x81, 0x01]].concat();
        assert_eq!(decode(key, &message), Some(offers));
    }

    #[test]
    fn no_changed_byte_or_other_key_gives_a_record_that_was_not_written() {
        let (key, offers) = sample();
        let message = encode(key, &offers);
        assert_eq!(decode(Digest::of(b"other"), &message), None);
        for index in 0..message.len() {
            let mut damaged = message.clone();
            damaged[index] ^= 0x11;
            for found in [&damaged[..], &message[..index]].into_iter().filter_map(|bytes| decode(key, bytes)).flatten()
            {
                assert!(offers.iter().any(|offer| (&offer.record, offer.blob) == (&found.record, found.blob)));
            }
        }
    }
}
