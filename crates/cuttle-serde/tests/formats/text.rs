//! The one way from bytes to text.

use std::io::{self, BufRead, Read};

use cuttle_serde::to_utf8;

use crate::games::utf16;

struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("it waits for more than the first line")
    }
}

fn first_line(bytes: &[u8]) -> Vec<u8> {
    let mut line = Vec::new();
    to_utf8(bytes.chain(Silence)).unwrap().read_until(b'\n', &mut line).unwrap();
    line
}

#[test]
fn a_first_line_arrives_as_utf_8_without_waiting_for_a_second() {
    for text in ["x\n", "show\r\n", "é上\n"] {
        let marked = format!("\u{feff}{text}").into_bytes();
        for bytes in [utf16(text), vec![text.into(), marked]].concat() {
            assert_eq!(first_line(&bytes), text.as_bytes(), "{bytes:?}");
        }
    }
}

#[test]
fn junk_is_not_taken_for_utf_16() {
    for junk in [&b"\n"[..], b"\xff\xfe\n", b"\xfe\xff\xfd\n", b"x\0\n", b"\0show\n"] {
        assert_eq!(first_line(&[junk, b"show\n"].concat()), junk);
    }
}
