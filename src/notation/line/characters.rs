//! The many ways in which keyboards and web pages spell one character.

/// The ASCII character that `character` stands for, or else itself.
#[inline]
pub(crate) fn fold(character: char) -> char {
    match character {
        ' '..='~' if character != '`' => character,
        _ => fold_rare(character),
    }
}

fn fold_rare(character: char) -> char {
    match character {
        '`' | '’' | '‘' | '′' | '´' | 'ʼ' | '｀' => '\'',
        '！'..='～' => char::from((u32::from(character) - 0xFEE0) as u8),
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '“' | '”' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Whether a character takes no room, so that a player cannot know it is there.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        u32::from(character),
        0xAD | 0x34F | 0x61C | 0x180E | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F
            | 0xFE00..=0xFE0F | 0xFEFF
    )
}

pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || is_invisible(character)
}

pub(crate) fn is_hangul(character: char) -> bool {
    matches!(
        u32::from(character),
        0x1100..=0x11FF | 0x3131..=0x318E | 0xA960..=0xA97F | 0xAC00..=0xD7FF | 0xFFA0..=0xFFDC
    )
}
