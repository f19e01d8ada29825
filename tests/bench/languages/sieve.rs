//! Stresses shifts, masks and strided stores: a prime sieve over a bitset of odd numbers.

#[derive(Default)]
struct Tally {
    primes: i64,
    twins: i64,
    sum: i64,
    widest_gap: usize,
}

fn set_bit(bits: &mut [u32], index: usize) {
    bits[index >> 5] |= 1 << (index & 31);
}

fn test_bit(bits: &[u32], index: usize) -> bool {
    (bits[index >> 5] >> (index & 31)) & 1 != 0
}

/// Bit i stands for the number 2 * i + 1.
fn mark_composites(bits: &mut [u32], count: usize) {
    let mut i = 1;
    while 2 * i * (i + 1) < count {
        if !test_bit(bits, i) {
            let (prime, mut multiple) = (2 * i + 1, 2 * i * (i + 1));
            while multiple < count {
                set_bit(bits, multiple);
                multiple += prime;
            }
        }
        i += 1;
    }
}

fn survey(limit: usize, tally: &mut Tally) {
    let count = limit / 2;
    let mut bits = vec![0u32; count / 32 + 1];
    mark_composites(&mut bits, count);
    let mut previous = 2;
    tally.primes += 1;
    tally.sum += 2;
    for i in 1..count {
        if !test_bit(&bits, i) {
            let prime = 2 * i + 1;
            tally.primes += 1;
            tally.sum += prime as i64;
            if prime - previous == 2 {
                tally.twins += 1;
            }
            if prime - previous > tally.widest_gap {
                tally.widest_gap = prime - previous;
            }
            previous = prime;
        }
    }
}

fn main() {
    let mut tally = Tally::default();
    for pass in 1..=30 {
        survey(6_000_000 + pass * 10007, &mut tally);
    }
    println!("primes {}\ntwins {}\nsum {}\nwidest gap {}", tally.primes, tally.twins, tally.sum, tally.widest_gap);
}
