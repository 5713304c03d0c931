//! Any bytes are refused in plain text, or give records that replay and read back.

#![no_main]

use cuttle_serde::{ReadError, Record, RecordReader};

libfuzzer_sys::fuzz_target!(|file: &[u8]| match RecordReader::new(file) {
    Ok(reader) => reader.for_each(check),
    Err(error) => check(Err(error)),
});

fn check(record: Result<Record, ReadError>) {
    match record {
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        Ok(record) => {
            assert_eq!(record.to_game().ending(), record.ending());
            let (json, bytes) = (record.to_json().unwrap(), record.to_bytes().unwrap());
            assert!(!json.contains(char::is_control));
            assert_eq!(Record::from_json(&json).unwrap(), record);
            assert_eq!(Record::from_bytes(&bytes).unwrap(), record);
        }
    }
}
