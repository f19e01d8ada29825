// part: of from_pascal.pas
#[link(name = "reporting")]
unsafe extern "C" {
    fn report(digit: u8);
}

#[unsafe(no_mangle)]
pub extern "C" fn digit_sum(number: u64, reports: bool) -> u32 {
    let digits: Vec<u8> = number.to_string().bytes().map(|byte| byte - b'0').collect();
    digits.iter().filter(|_| reports).for_each(|&digit| unsafe { report(digit) });
    digits.into_iter().map(u32::from).sum()
}

#[unsafe(no_mangle)]
pub extern "C" fn halve(value: i8) -> f64 {
    value as f64 / 2.0
}
