use core::fmt;

/// A rule set's name, held inline: 1 to 32 of `a-z0-9-`. The empty name stands for a bad one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    bytes: [u8; Name::MAX_LEN],
    len: u8,
}

impl Name {
    const MAX_LEN: usize = 32;
    const BAD: Name = Name { bytes: [0; Name::MAX_LEN], len: 0 };

    pub(crate) const fn new(text: &str) -> Name {
        let text = text.as_bytes();
        if text.len() > Name::MAX_LEN {
            return Name::BAD;
        }
        let mut name = Name::BAD;
        while (name.len as usize) < text.len() {
            let byte = text[name.len as usize];
            if !matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-') {
                return Name::BAD;
            }
            name.bytes[name.len as usize] = byte;
            name.len += 1;
        }
        name
    }

    pub(crate) const fn is_valid(&self) -> bool {
        self.len > 0
    }

    pub(crate) const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len as usize).0) {
            Ok(name) => name,
            Err(_) => "",
        }
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
