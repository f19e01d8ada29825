//! Elementary functions of constants. Plain series in 113-bit software arithmetic leave 49 bits to spare,
//! and give the same result on every host.

use rustc_apfloat::ieee::{Quad, X87DoubleExtended as Wide};
use rustc_apfloat::{Float, FloatConvert, Round};

use crate::model::Real;

/// Beyond this, reducing an argument would use up the spare bits, so the call is left to run time.
const LARGEST_ARGUMENT: i128 = 1 << 20;
const TERMS: i128 = 60;

fn number(value: i128) -> Quad {
    Quad::from_i128(value).value
}

fn constant(digits: &str) -> Quad {
    digits.parse().expect("it is a number")
}

fn ln_two() -> Quad {
    constant("0.693147180559945309417232121458176568075500134")
}

fn half_pi() -> Quad {
    constant("1.570796326794896619231321691639751442098584700")
}

/// `x` less the nearest multiple of `period`, and which multiple that is.
fn reduce(x: Quad, period: Quad) -> (Quad, i128) {
    let count = (x / period).value.to_i128_r(128, Round::NearestTiesToEven, &mut false).value;
    (number(-count).mul_add(period, x).value, count)
}

/// The sum of `first`, and of each term times `factor` over `divisor(n)`.
fn series(first: Quad, factor: Quad, divisor: impl Fn(i128) -> i128) -> Quad {
    let terms = (1..TERMS).scan(first, |term, n| {
        *term = ((*term * factor).value / number(divisor(n))).value;
        Some(*term)
    });
    terms.fold(first, |sum, term| (sum + term).value)
}

/// x + factor x / 3 + factor² x / 5 + ...
fn odd_series(x: Quad, factor: Quad) -> Quad {
    let nested = (0..2 * TERMS)
        .rev()
        .fold(Quad::ZERO, |sum, n| sum.mul_add(factor, (number(1) / number(2 * n + 1)).value).value);
    (nested * x).value
}

/// The sine of `x` plus some quarter turns.
fn sine(x: Quad, quarters: i128) -> Quad {
    let (rest, count) = reduce(x, half_pi());
    let (quarter, factor) = ((count + quarters).rem_euclid(4), -(rest * rest).value);
    let value = match quarter % 2 {
        0 => series(rest, factor, |n| 2 * n * (2 * n + 1)),
        _ => series(number(1), factor, |n| 2 * n * (2 * n - 1)),
    };
    if quarter < 2 { value } else { -value }
}

fn arctangent(x: Quad) -> Quad {
    let one = number(1);
    if x.is_negative() {
        -arctangent(-x)
    } else if x > one {
        (half_pi() - arctangent((one / x).value)).value
    } else if x > one.scalbn(-1) {
        (half_pi().scalbn(-1) + arctangent(((x - one).value / (x + one).value).value)).value
    } else {
        odd_series(x, -(x * x).value)
    }
}

fn logarithm(x: Quad) -> Quad {
    let exponent = (x * constant("1.5")).value.ilogb();
    let (scaled, one) = (x.scalbn(-exponent), number(1));
    let ratio = ((scaled - one).value / (scaled + one).value).value;
    number(exponent.into()).mul_add(ln_two(), odd_series(ratio, (ratio * ratio).value).scalbn(1)).value
}

/// Absent where the argument is better left to run time, with its errors.
pub fn evaluate(function: &str, argument: Wide) -> Option<Real> {
    let x: Quad = argument.convert(&mut false).value;
    let is_moderate = x.abs() < number(LARGEST_ARGUMENT);
    let result = match function {
        "sin" if is_moderate => sine(x, 0),
        "cos" if is_moderate => sine(x, 1),
        "exp" if x.abs() < number(11_000) => {
            let (rest, count) = reduce(x, ln_two());
            series(number(1), rest, |n| n).scalbn(count as i32)
        }
        "arctan" if x.is_finite() => arctangent(x),
        "ln" if x.is_finite() && x > Quad::ZERO => logarithm(x),
        _ => return None,
    };
    let nearest: Wide = result.convert(&mut false).value;
    let (real, widened): (_, Quad) = (Real::new(nearest), nearest.convert(&mut false).value);
    Some(if widened == result { real } else { real.inexact(result.abs() > widened.abs()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_the_nearest_extended() {
        let cases = [
            ("sin", "100", "-0.50636564110975879365655761045978543"),
            ("cos", "-2", "-0.41614683654714238699756822950076219"),
            ("exp", "10", "22026.465794806716516957900645284244"),
            ("ln", "10", "2.3025850929940456840179914546843642"),
            ("arctan", "-0.75", "-0.64350110879328438680280922871732264"),
            ("arctan", "2", "1.1071487177940905030170654601785370"),
        ];
        for (function, argument, expected) in cases {
            let result = evaluate(function, argument.parse().unwrap()).map(Real::get);
            assert_eq!(result, expected.parse().ok(), "{function}({argument})");
        }
    }
}
