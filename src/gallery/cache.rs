//! Keeps the most recently used results of costly work.

use std::sync::{Arc, Mutex, PoisonError};

pub struct Cache<Key, T: ?Sized> {
    /// The most recently used is last.
    entries: Mutex<Vec<(Key, Arc<T>)>>,
}

impl<Key, T: ?Sized> Default for Cache<Key, T> {
    fn default() -> Self {
        Self { entries: Mutex::default() }
    }
}

impl<Key: PartialEq, T: ?Sized> Cache<Key, T> {
    /// The value for `key`, made if it is not among the `room` that are kept.
    pub fn get(&self, key: Key, room: usize, make: impl FnOnce() -> Arc<T>) -> Arc<T> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        let value = match entries.iter().position(|(kept, _)| *kept == key) {
            Some(at) => entries.remove(at).1,
            None => {
                if entries.len() >= room {
                    entries.remove(0);
                }
                make()
            }
        };
        entries.push((key, value.clone()));
        value
    }
}
