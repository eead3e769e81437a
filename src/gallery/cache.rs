//! Keeps the most recently used results of costly work.

use std::sync::{Arc, Mutex, PoisonError};

pub struct Cache<T> {
    /// The most recently used is last.
    entries: Mutex<Vec<(u32, Arc<T>)>>,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self { entries: Mutex::default() }
    }
}

impl<T> Cache<T> {
    /// The value for `key`, made if it is not among the `room` that are kept.
    pub fn get(&self, key: u32, room: usize, make: impl FnOnce() -> T) -> Arc<T> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        let value = match entries.iter().position(|(kept, _)| *kept == key) {
            Some(at) => entries.remove(at).1,
            None => {
                if entries.len() >= room {
                    entries.remove(0);
                }
                Arc::new(make())
            }
        };
        entries.push((key, value.clone()));
        value
    }
}
