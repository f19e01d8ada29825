// part: of modules.rs
pub fn total(items: &[u32]) -> u32 {
    items.iter().sum::<u32>() + super::limits::SIZE as u32
}
