//! Natural numbers of any size, with operators, and digits of pi, e and a square root from them.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::ops::{Add, AddAssign, Div, Mul, Sub};
use std::str::FromStr;

const BASE: u64 = 1_000_000_000;

/// Least significant first, with no zeros at the end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Natural(Vec<u32>);

impl Natural {
    fn trimmed(mut limbs: Vec<u32>) -> Natural {
        while limbs.last() == Some(&0) {
            limbs.pop();
        }
        Natural(limbs)
    }

    fn limb(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0).into()
    }

    fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    fn pow(&self, mut exponent: u32) -> Natural {
        let (mut result, mut square) = (Natural::from(1), self.clone());
        while exponent > 0 {
            if exponent & 1 == 1 {
                result = &result * &square;
            }
            square = &square * &square;
            exponent >>= 1;
        }
        result
    }

    fn divide(&self, divisor: &Natural) -> (Natural, Natural) {
        assert!(!divisor.is_zero(), "division by zero");
        let (mut quotient, mut rest) = (vec![0; self.0.len()], Natural::default());
        for (place, &limb) in quotient.iter_mut().zip(&self.0).rev() {
            rest.0.insert(0, limb);
            rest = Natural::trimmed(rest.0);
            let (mut low, mut high) = (0, BASE - 1);
            while low < high {
                let middle = (low + high + 1) / 2;
                if divisor * &Natural::from(middle) <= rest { low = middle } else { high = middle - 1 }
            }
            rest = rest - &(divisor * &Natural::from(low));
            *place = low as u32;
        }
        (Natural::trimmed(quotient), rest)
    }

    fn root(&self) -> Natural {
        let mut guess = Natural::from(BASE).pow(self.0.len().div_ceil(2) as u32);
        loop {
            let next = &(self.divide(&guess).0 + &guess) / 2;
            if next >= guess {
                return guess;
            }
            guess = next;
        }
    }

    fn digit_sum(&self) -> u32 {
        self.to_string().bytes().map(|digit| u32::from(digit - b'0')).sum()
    }
}

impl From<u64> for Natural {
    fn from(value: u64) -> Natural {
        Natural::trimmed([value % BASE, value / BASE % BASE, value / BASE / BASE].map(|limb| limb as u32).to_vec())
    }
}

#[derive(Debug)]
struct NotADigit(char);

impl FromStr for Natural {
    type Err = NotADigit;

    fn from_str(text: &str) -> Result<Natural, NotADigit> {
        text.chars().try_fold(Natural::default(), |number, letter| {
            let digit = letter.to_digit(10).ok_or(NotADigit(letter))?;
            Ok(&number * &Natural::from(10) + &Natural::from(digit as u64))
        })
    }
}

impl Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some((top, rest)) = self.0.split_last() else { return write!(f, "0") };
        write!(f, "{top}")?;
        for limb in rest.iter().rev() {
            write!(f, "{limb:09}")?;
        }
        Ok(())
    }
}

impl Ord for Natural {
    fn cmp(&self, other: &Natural) -> Ordering {
        self.0.len().cmp(&other.0.len()).then_with(|| self.0.iter().rev().cmp(other.0.iter().rev()))
    }
}

impl PartialOrd for Natural {
    fn partial_cmp(&self, other: &Natural) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl AddAssign<&Natural> for Natural {
    fn add_assign(&mut self, other: &Natural) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (index, limb) in self.0.iter_mut().enumerate() {
            let sum = u64::from(*limb) + other.limb(index) + carry;
            (*limb, carry) = ((sum % BASE) as u32, sum / BASE);
        }
        if carry > 0 {
            self.0.push(1);
        }
    }
}

impl Add<&Natural> for Natural {
    type Output = Natural;

    fn add(mut self, other: &Natural) -> Natural {
        self += other;
        self
    }
}

impl Sub<&Natural> for Natural {
    type Output = Natural;

    fn sub(mut self, other: &Natural) -> Natural {
        let mut borrow = false;
        for (index, limb) in self.0.iter_mut().enumerate() {
            let taken = other.limb(index) + borrow as u64;
            borrow = (*limb as u64) < taken;
            *limb = (*limb as u64 + if borrow { BASE } else { 0 } - taken) as u32;
        }
        assert!(!borrow);
        Natural::trimmed(self.0)
    }
}

impl Mul for &Natural {
    type Output = Natural;

    fn mul(self, other: &Natural) -> Natural {
        let mut limbs = vec![0u32; self.0.len() + other.0.len()];
        for (i, &a) in self.0.iter().enumerate() {
            let mut carry = 0;
            for j in 0..=other.0.len() {
                let sum = limbs[i + j] as u64 + a as u64 * other.limb(j) + carry;
                limbs[i + j] = (sum % BASE) as u32;
                carry = sum / BASE;
            }
        }
        Natural::trimmed(limbs)
    }
}

impl Div<u32> for &Natural {
    type Output = Natural;

    fn div(self, divisor: u32) -> Natural {
        let (mut limbs, mut rest) = (self.0.clone(), 0);
        for limb in limbs.iter_mut().rev() {
            let part = rest * BASE + *limb as u64;
            *limb = (part / divisor as u64) as u32;
            rest = part % divisor as u64;
        }
        Natural::trimmed(limbs)
    }
}

impl std::iter::Product for Natural {
    fn product<I: Iterator<Item = Natural>>(factors: I) -> Natural {
        factors.fold(1.into(), |product, factor| &product * &factor)
    }
}

/// The arc tangent of 1/x, times `one`.
fn arc_cotangent(x: u32, one: &Natural) -> Natural {
    let (mut power, mut sums) = (one / x, [Natural::default(), Natural::default()]);
    for term in 0.. {
        if power.is_zero() {
            break;
        }
        sums[term % 2] += &(&power / (2 * term as u32 + 1));
        power = &power / (x * x);
    }
    sums[0].clone() - &sums[1]
}

fn show(name: &str, scaled: &Natural) {
    let digits = scaled.to_string();
    println!("{name:<6}{}.{}", &digits[..1], &digits[1..51]);
}

fn main() -> Result<(), NotADigit> {
    let one = Natural::from(10).pow(60);
    show("pi", &(&arc_cotangent(5, &one) * &16.into() - &(&arc_cotangent(239, &one) * &4.into())));
    let (mut e, mut term) = (Natural::default(), one.clone());
    for n in 1..60 {
        e += &term;
        term = &term / n;
    }
    show("e", &e);
    show("root", &(&(&one * &one) * &2.into()).root());

    let factorial: Natural = (1..=60u64).map(Natural::from).product();
    println!("{factorial} {}", factorial.digit_sum());
    let (quotient, rest) = factorial.divide(&"123456789012345678901234567891".parse()?);
    println!("{quotient} rest {rest}");
    println!("{:?}", "12x".parse::<Natural>());
    Ok(())
}
