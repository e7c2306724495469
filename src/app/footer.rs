//! Lists the footer's items: the labelled bindings whose keys would be accepted just now.

use itertools::Itertools;

use crate::context::input::{Action, Bindings, Shortcut, Trigger};
use crate::text::Phrase;

/// Keeps the key for the next tab far enough left to be visible in 80 columns.
const MAX_ITEMS_BEFORE_NEXT_TAB: usize = 3;

/// An item of the footer: one action, or a set such as "←→ move".
#[derive(Clone, Debug)]
pub struct FooterItem {
    pub shortcuts: Vec<Shortcut>,
    pub label: Phrase,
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
            Some(item) => item.shortcuts.push(shortcut),
            None => {
                items.push(FooterItem { shortcuts: vec![shortcut], label, trigger: info.trigger })
            }
        }
    }
    let next_tab = items.iter().position(|item| item.trigger == Trigger::Action(Action::NextTab));
    if let Some(next_tab) = next_tab.filter(|index| *index > MAX_ITEMS_BEFORE_NEXT_TAB) {
        items[MAX_ITEMS_BEFORE_NEXT_TAB..=next_tab].rotate_right(1);
    }
    items
}
