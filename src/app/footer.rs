//! The keys that work now, found by asking the offers what each key would do.

use crate::context::input::Action;
use crate::context::input::{
    BindingIndex, BindingInfo, Bindings, InvokedBy, Keymap, Request, Shortcut, Trigger,
};
use crate::text::Phrase;

/// The key to the next tab comes after at most this many items, so that it fits in 80 columns.
const BEFORE_NEXT_TAB: usize = 3;

/// An item of the footer: one action, or a set such as "←→ move".
#[derive(Clone, Debug)]
pub struct FooterItem {
    pub shortcuts: Vec<Shortcut>,
    pub label: Phrase,
    /// That of its first offer.
    pub trigger: Trigger,
}

/// Most useful first.
pub fn items<'a, C: Clone + 'a>(bindings: &Bindings<'a, C>, keymap: &Keymap) -> Vec<FooterItem> {
    let mut ranked: Vec<(BindingIndex, &BindingInfo)> = bindings.infos().enumerate().collect();
    ranked.sort_by_key(|(_, terms)| terms.rank);
    let mut items: Vec<FooterItem> = Vec::new();
    for (place, terms) in ranked {
        let Some(label) = terms.label else { continue };
        let Some(shortcut) = shortcut(bindings, place, terms, keymap) else { continue };
        match items.iter_mut().find(|item| item.label == label) {
            Some(item) => item.shortcuts.push(shortcut),
            None => {
                items.push(FooterItem { shortcuts: vec![shortcut], label, trigger: terms.trigger })
            }
        }
    }
    let next_tab = items.iter().position(|item| item.trigger == Trigger::Action(Action::NextTab));
    if let Some(next_tab) = next_tab.filter(|place| *place > BEFORE_NEXT_TAB) {
        items[BEFORE_NEXT_TAB..=next_tab].rotate_right(1);
    }
    items
}

/// `None` if nothing that the user can press reaches this offer, or it would refuse.
fn shortcut<'a, C: Clone + 'a>(
    bindings: &Bindings<'a, C>,
    place: BindingIndex,
    terms: &BindingInfo,
    keymap: &Keymap,
) -> Option<Shortcut> {
    let works = |key: &_| bindings.is_accepted_at(place, Request::Key(*key));
    match terms.trigger {
        Trigger::Key(key) => works(&key).then_some(Shortcut::Key(key)),
        Trigger::Action(action)
            if terms.invoked_by == InvokedBy::Name || keymap.keys(action).is_empty() =>
        {
            let is_accepted = bindings.is_accepted_at(place, Request::Command(action, ""));
            is_accepted.then_some(Shortcut::Name(action))
        }
        Trigger::Action(action) => {
            Shortcut::from_keys(keymap.keys(action).iter().copied().filter(works))
        }
        Trigger::Text | Trigger::Mouse => None,
    }
}
