//! The text of `--map`: sizes by unit and by routine, the largest first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pxx_link::{Item, Sizes};

fn total<'a>(items: impl IntoIterator<Item = &'a Item>) -> Sizes {
    items.into_iter().fold(Sizes::default(), |sum, Item { sizes, .. }| Sizes {
        code: sum.code + sizes.code,
        data: sum.data + sizes.data,
        bss: sum.bss + sizes.bss,
    })
}

fn order(sizes: Sizes) -> Reverse<(u64, u64)> {
    Reverse((sizes.code + sizes.data, sizes.bss))
}

fn row(Sizes { code, data, bss }: Sizes, name: &str) -> String {
    format!("{code:9} {data:9} {bss:9}  {name}\n")
}

pub fn map(contents: &[Item]) -> String {
    let mut by_object = BTreeMap::<&str, Vec<&Item>>::new();
    contents.iter().for_each(|item| by_object.entry(&item.object).or_default().push(item));
    let mut objects: Vec<_> =
        by_object.into_iter().map(|(name, items)| (total(items.iter().copied()), name, items)).collect();
    objects.sort_by_key(|object| order(object.0));
    let mut text = format!("{:>9} {:>9} {:>9}\n{}", "code", "data", "bss", row(total(contents), "total"));
    for (sizes, name, mut items) in objects {
        text += &format!("\n{}", row(sizes, name));
        items.sort_by_key(|item| (order(item.sizes), &item.symbol));
        text.extend(items.iter().map(|item| row(item.sizes, &format!("  {}", item.symbol))));
    }
    text
}
