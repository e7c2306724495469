//! With a Korean input method on, keys arrive as jamo or whole syllables. This finds the keys behind them.

const FIRST_SYLLABLE: u32 = 0xAC00;
const FIRST_JAMO: u32 = 0x3131;

// The two-set layout's keys, in Unicode order.
const INITIALS: &str = "r R s e E f a q Q t T d w W c z x v g";
const VOWELS: &str = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";
const FINALS: &str = " r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";
const CONSONANTS: &str = "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g";

/// The QWERTY keys that type this character; `None` if it is not Hangul.
pub fn keys_behind(character: char) -> Option<String> {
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

/// At the prompt Shift is lost on most keys, so letters that can be faces or slices are upper case.
pub fn as_notation(key: char) -> char {
    if "xyzwi".contains(key) { key } else { key.to_ascii_uppercase() }
}
