//! Lists the footer's items: the labelled bindings whose keys would be accepted just now.

use itertools::Itertools;

use crate::context::input::{Bindings, FooterRank, Shortcut, Trigger};
use crate::text::Phrase;

/// An item of the footer: one action, or a set such as "←→ move".
#[derive(Clone, Debug)]
pub struct FooterItem {
    pub shortcuts: Vec<Shortcut>,
    pub label: Phrase,
    pub rank: FooterRank,
    /// The trigger of the item's first binding.
    pub trigger: Trigger,
}

/// The items are sorted by rank, most useful first.
pub fn items<'a, C: Clone + 'a>(bindings: &Bindings<'a, C>) -> Vec<FooterItem> {
    let ranked = bindings.infos().enumerate().sorted_by_key(|(_, info)| info.rank);
    let mut items: Vec<FooterItem> = Vec::new();
    for (index, info) in ranked {
        let Some(label) = info.label else { continue };
        let Some(shortcut) = bindings.shortcut(index) else { continue };
        match items.iter_mut().find(|item| item.label == label) {
            // `q` and Ctrl+C both quit, and one of them is enough.
            Some(_) if info.rank == FooterRank::Always => {}
            Some(item) => item.shortcuts.push(shortcut),
            None => items.push(FooterItem {
                shortcuts: vec![shortcut],
                label,
                rank: info.rank,
                trigger: info.trigger,
            }),
        }
    }
    items
}
