//! Step codes packed in half bytes, which keeps a whole game short enough for a link.
//!
//! A code below 14 is one nibble. Nibble 14 and one more give codes 14 to 29. Nibble 15 and two
//! more give any other. The high half of a byte comes first.

const SHORT_ESCAPE: u8 = 14;
const LONG_ESCAPE: u8 = 15;

pub(super) fn pack(codes: &[u8]) -> Vec<u8> {
    let mut nibbles = Vec::with_capacity(codes.len() * 2);
    for &code in codes {
        match code {
            0..SHORT_ESCAPE => nibbles.push(code),
            SHORT_ESCAPE..30 => nibbles.extend([SHORT_ESCAPE, code - SHORT_ESCAPE]),
            _ => nibbles.extend([LONG_ESCAPE, code >> 4, code & 0xf]),
        }
    }
    nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect()
}

/// The `count` codes that fill `bytes`, or `None` if they do not.
pub(super) fn unpack(bytes: &[u8], count: usize) -> Option<Vec<u8>> {
    let mut nibbles = bytes.iter().flat_map(|byte| [byte >> 4, byte & 0xf]);
    let codes = (0..count)
        .map(|_| match nibbles.next()? {
            SHORT_ESCAPE => Some(SHORT_ESCAPE + nibbles.next()?),
            LONG_ESCAPE => Some(nibbles.next()? << 4 | nibbles.next()?),
            code => Some(code),
        })
        .collect();
    if nibbles.count() <= 1 { codes } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_comes_back() {
        let codes: Vec<u8> = (0..=u8::MAX).collect();
        assert_eq!(unpack(&pack(&codes), codes.len()), Some(codes));
    }

    #[test]
    fn common_codes_take_half_a_byte() {
        assert_eq!(pack(&[1, 13, 14, 30]), [0x1d, 0xe0, 0xf1, 0xe0]);
    }

    #[test]
    fn a_wrong_count_is_noticed() {
        assert_eq!(unpack(&[0x12], 3), None);
        assert_eq!(unpack(&[0x12, 0x34], 2), None);
    }
}
