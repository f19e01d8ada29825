//! The single-byte code pages that source may be written in, and that constants may be converted to.

use yore::CodePage;
use yore::code_pages::*;

const LATIN_1: u16 = 28591;

#[derive(Clone, Copy)]
pub struct SingleByte(Option<&'static dyn CodePage>);

impl SingleByte {
    pub const LATIN_1: Self = Self(None);

    pub fn numbered(number: u16) -> Option<Self> {
        Some(Self(Some(match number {
            LATIN_1 => return Some(Self::LATIN_1),
            437 => &CP437,
            737 => &CP737,
            850 => &CP850,
            852 => &CP852,
            855 => &CP855,
            857 => &CP857,
            860 => &CP860,
            861 => &CP861,
            862 => &CP862,
            863 => &CP863,
            864 => &CP864,
            865 => &CP865,
            866 => &CP866,
            869 => &CP869,
            874 => &CP874,
            1250 => &CP1250,
            1251 => &CP1251,
            1252 => &CP1252,
            1253 => &CP1253,
            1254 => &CP1254,
            1255 => &CP1255,
            1256 => &CP1256,
            1257 => &CP1257,
            1258 => &CP1258,
            _ => return None,
        })))
    }

    pub fn decode(self, bytes: &[u8]) -> Box<[u16]> {
        match self.0 {
            Some(page) => page.decode_lossy(bytes).encode_utf16().collect(),
            None => bytes.iter().map(|&byte| byte.into()).collect(),
        }
    }

    /// A character that the code page lacks becomes `?`.
    pub fn encode(self, units: &[u16]) -> Vec<u8> {
        match self.0 {
            Some(page) => page.encode_lossy(&String::from_utf16_lossy(units), b'?').into(),
            None => units.iter().map(|&unit| unit.try_into().unwrap_or(b'?')).collect(),
        }
    }
}
