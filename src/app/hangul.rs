//! Maps Hangul back to QWERTY keys. With a Korean input method on, keys arrive as jamo or as whole syllables.

const FIRST_SYLLABLE: u32 = 0xAC00;
const FIRST_JAMO: u32 = 0x3131;

// The keys of each jamo in the standard two-set (Dubeolsik) layout, in Unicode order. The first final is empty.
const INITIALS: &str = "r R s e E f a q Q t T d w W c z x v g";
const VOWELS: &str = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";
const FINALS: &str = " r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";
const CONSONANTS: &str = "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g";

/// The QWERTY keys that type this character, such as `rk` for `가`. `None` if it is not Hangul.
pub fn qwerty_keys(character: char) -> Option<String> {
    let nth = |keys: &'static str, index: u32| keys.split(' ').nth(index as usize);
    match character {
        '가'..='힣' => {
            let index = character as u32 - FIRST_SYLLABLE;
            let parts = [
                nth(INITIALS, index / 588)?,
                nth(VOWELS, index / 28 % 21)?,
                nth(FINALS, index % 28)?,
            ];
            Some(parts.concat())
        }
        'ㄱ'..='ㅣ' => {
            let mut jamo = CONSONANTS.split(' ').chain(VOWELS.split(' '));
            jamo.nth((character as u32 - FIRST_JAMO) as usize).map(String::from)
        }
        _ => None,
    }
}

/// The input method drops Shift on most keys. So a letter typed as a move is made upper case, unless it is a rotation
/// (`x`, `y`, `z`) or a suffix (`w`, `i`).
pub fn to_notation_case(key: char) -> char {
    if "xyzwi".contains(key) { key } else { key.to_ascii_uppercase() }
}
