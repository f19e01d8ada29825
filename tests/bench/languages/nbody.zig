//! Stresses f64 arithmetic and square roots on struct fields: a softened n-body simulation.

const std = @import("std");

const body_count = 24;
const step_count = 400000;
const time_step: f64 = 0.0009765625;
const softening: f64 = 0.015625;
const half: f64 = 0.5;
const resolution: f64 = 65536.0;

const Body = struct { x: f64, y: f64, z: f64, vx: f64, vy: f64, vz: f64, mass: f64 };
const Bodies = [body_count]Body;

var seed: u32 = 2463534242;

fn nextRandom() u32 {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    seed ^= seed << 5;
    return seed;
}

fn nextFraction() f64 {
    return @as(f64, @floatFromInt(nextRandom() & 0xffff)) / resolution;
}

fn bitsOf(value: f64) i64 {
    return @bitCast(value);
}

fn scatter(body: *Body) void {
    body.x = nextFraction() - half;
    body.y = nextFraction() - half;
    body.z = nextFraction() - half;
    body.vx = -body.y;
    body.vy = body.x;
    body.vz = (nextFraction() - half) * half;
    body.mass = (nextFraction() + half) * softening;
}

fn attract(a: *Body, b: *Body) void {
    const dx = a.x - b.x;
    const dy = a.y - b.y;
    const dz = a.z - b.z;
    const squared = dx * dx + dy * dy + dz * dz + softening;
    const distance = @sqrt(squared);
    const pull = time_step / (squared * distance);
    a.vx -= dx * b.mass * pull;
    a.vy -= dy * b.mass * pull;
    a.vz -= dz * b.mass * pull;
    b.vx += dx * a.mass * pull;
    b.vy += dy * a.mass * pull;
    b.vz += dz * a.mass * pull;
}

fn advance(bodies: *Bodies) void {
    for (bodies, 1..) |*a, next| {
        for (bodies[next..]) |*b| attract(a, b);
    }
    for (bodies) |*body| {
        body.x += body.vx * time_step;
        body.y += body.vy * time_step;
        body.z += body.vz * time_step;
    }
}

fn energy(bodies: *const Bodies) f64 {
    var total: f64 = 0;
    for (bodies, 1..) |a, next| {
        total += half * a.mass * (a.vx * a.vx + a.vy * a.vy + a.vz * a.vz);
        for (bodies[next..]) |b| {
            const dx = a.x - b.x;
            const dy = a.y - b.y;
            const dz = a.z - b.z;
            total -= a.mass * b.mass / @sqrt(dx * dx + dy * dy + dz * dz + softening);
        }
    }
    return total;
}

pub fn main() !void {
    var buffer: [256]u8 = undefined;
    var writer = std.fs.File.stdout().writerStreaming(&buffer);
    const out = &writer.interface;
    var bodies: Bodies = undefined;
    for (&bodies) |*body| scatter(body);
    try out.print("energy before {d}\n", .{bitsOf(energy(&bodies))});
    for (0..step_count) |_| advance(&bodies);
    try out.print("energy after {d}\n", .{bitsOf(energy(&bodies))});
    var positions: i64 = 0;
    for (bodies) |body| positions ^= bitsOf(body.x) ^ bitsOf(body.y) ^ bitsOf(body.z);
    try out.print("positions {d}\n", .{positions});
    try out.flush();
}
