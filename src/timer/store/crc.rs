//! CRC-32, as zip and PNG have it.

const POLYNOMIAL: u32 = 0xEDB8_8320;

/// By the number of bytes that follow, up to 7: what each byte adds to the remainder.
static TABLES: [[u32; 256]; 8] = {
    let mut tables = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        tables[index / 256][index % 256] = remainder(index as u32 % 256, index / 256 + 1);
        index += 1;
    }
    tables
};

const fn remainder(mut value: u32, bytes: usize) -> u32 {
    let mut bits = 8 * bytes;
    while bits > 0 {
        value = value >> 1 ^ (POLYNOMIAL * (value & 1));
        bits -= 1;
    }
    value
}

pub(in crate::timer) fn crc32(bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks::<8>();
    let after_word = |crc: u32, &word: &[u8; 8]| {
        let bytes = (u64::from_le_bytes(word) ^ u64::from(crc)).to_be_bytes();
        (0..8).fold(0, |crc, later| {
            crc ^ TABLES[later][usize::from(bytes[later])]
        })
    };
    let after_byte = |crc: u32, &byte: &u8| crc >> 8 ^ TABLES[0][usize::from(crc as u8 ^ byte)];
    !rest
        .iter()
        .fold(words.iter().fold(!0, after_word), after_byte)
}
