//! Stresses f64 arithmetic and square roots on fields: a softened n-body simulation.

const BODY_COUNT: usize = 24;
const STEP_COUNT: u32 = 400_000;
const TIME_STEP: f64 = 0.0009765625;
const SOFTENING: f64 = 0.015625;

struct Body {
    x: f64,
    y: f64,
    z: f64,
    vx: f64,
    vy: f64,
    vz: f64,
    mass: f64,
}

fn next_fraction(seed: &mut u32) -> f64 {
    *seed ^= *seed << 13;
    *seed ^= *seed >> 17;
    *seed ^= *seed << 5;
    (*seed & 0xFFFF) as f64 / 65536.0
}

fn scatter(seed: &mut u32) -> Body {
    let (x, y, z) = (next_fraction(seed) - 0.5, next_fraction(seed) - 0.5, next_fraction(seed) - 0.5);
    let vz = (next_fraction(seed) - 0.5) * 0.5;
    Body { x, y, z, vx: -y, vy: x, vz, mass: (next_fraction(seed) + 0.5) * SOFTENING }
}

fn attract(a: &mut Body, b: &mut Body) {
    let (dx, dy, dz) = (a.x - b.x, a.y - b.y, a.z - b.z);
    let squared = dx * dx + dy * dy + dz * dz + SOFTENING;
    let pull = TIME_STEP / (squared * squared.sqrt());
    a.vx -= dx * b.mass * pull;
    a.vy -= dy * b.mass * pull;
    a.vz -= dz * b.mass * pull;
    b.vx += dx * a.mass * pull;
    b.vy += dy * a.mass * pull;
    b.vz += dz * a.mass * pull;
}

fn advance(bodies: &mut [Body]) {
    for i in 0..BODY_COUNT - 1 {
        let (head, later) = bodies.split_at_mut(i + 1);
        for other in later {
            attract(&mut head[i], other);
        }
    }
    for body in bodies {
        body.x += body.vx * TIME_STEP;
        body.y += body.vy * TIME_STEP;
        body.z += body.vz * TIME_STEP;
    }
}

fn energy(bodies: &[Body]) -> f64 {
    let mut total = 0.0;
    for (i, a) in bodies.iter().enumerate() {
        total += 0.5 * a.mass * (a.vx * a.vx + a.vy * a.vy + a.vz * a.vz);
        for b in &bodies[i + 1..] {
            let (dx, dy, dz) = (a.x - b.x, a.y - b.y, a.z - b.z);
            total -= a.mass * b.mass / (dx * dx + dy * dy + dz * dz + SOFTENING).sqrt();
        }
    }
    total
}

fn main() {
    let mut seed = 2463534242;
    let mut bodies: Vec<Body> = (0..BODY_COUNT).map(|_| scatter(&mut seed)).collect();
    println!("energy before {}", energy(&bodies).to_bits() as i64);
    for _ in 0..STEP_COUNT {
        advance(&mut bodies);
    }
    println!("energy after {}", energy(&bodies).to_bits() as i64);
    let positions = bodies.iter().fold(0, |all, body| all ^ body.x.to_bits() ^ body.y.to_bits() ^ body.z.to_bits());
    println!("positions {}", positions as i64);
}
