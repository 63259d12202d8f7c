//! Remembers the few results that a room's connections have in common.

use std::sync::Arc;

/// Equals another only if they share their value. It keeps that alive, so that no other value gets
/// its address.
pub struct Same<T: ?Sized>(Arc<T>);

impl<T: ?Sized> Same<T> {
    pub fn of(shared: &Arc<T>) -> Same<T> {
        Same(shared.clone())
    }
}

impl<T: ?Sized> PartialEq for Same<T> {
    fn eq(&self, other: &Same<T>) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

pub struct Memo<K, V>(Vec<(K, V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Memo<K, V> {
        Memo(Vec::new())
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> V) -> V {
        if let Some((_, known)) = self.0.iter().find(|(known, _)| *known == key) {
            return known.clone();
        }
        let value = make();
        self.0.push((key, value.clone()));
        value
    }
}
