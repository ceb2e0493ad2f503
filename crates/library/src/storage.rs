//! What a library asks of the place where it is kept.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::error::Result;

/// Values by their keys.
pub type Values = BTreeMap<String, Vec<u8>>;

/// One step of a transaction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Write<'a> {
    /// Sets the value of a key.
    Put(String, Cow<'a, [u8]>),
    /// Removes a key.
    Delete(String),
    /// Removes every key that starts so.
    DeleteAll(String),
}

/// Bytes under ASCII keys, which several tabs may share.
pub trait Storage {
    /// The value of a key.
    fn get(&self, key: &str) -> impl Future<Output = Result<Option<Vec<u8>>>>;

    /// All values whose keys start with `prefix`, as they were at one moment.
    fn get_all(&self, prefix: &str) -> impl Future<Output = Result<Values>>;

    /// Makes all `writes` in order, or none, and says whether it did. It makes none unless the
    /// values under `prefix` are still the `expected` ones. Writes that only delete succeed even
    /// when the storage is full.
    fn commit(
        &self,
        prefix: &str,
        expected: &Values,
        writes: &[Write],
    ) -> impl Future<Output = Result<bool>>;
}

/// A storage that lasts as long as any clone of it.
#[derive(Clone, Debug, Default)]
pub struct Memory(Rc<RefCell<Values>>);

impl From<Values> for Memory {
    fn from(values: Values) -> Self {
        Self(Rc::new(RefCell::new(values)))
    }
}

impl Storage for Memory {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(key).cloned())
    }

    async fn get_all(&self, prefix: &str) -> Result<Values> {
        let values = self.0.borrow();
        let under =
            values.range(prefix.to_owned()..).take_while(|(key, _)| key.starts_with(prefix));
        Ok(under.map(|(key, value)| (key.clone(), value.clone())).collect())
    }

    async fn commit(&self, prefix: &str, expected: &Values, writes: &[Write<'_>]) -> Result<bool> {
        if self.get_all(prefix).await? != *expected {
            return Ok(false);
        }
        let mut values = self.0.borrow_mut();
        for write in writes {
            match write {
                Write::Put(key, value) => drop(values.insert(key.clone(), value.to_vec())),
                Write::Delete(key) => drop(values.remove(key)),
                Write::DeleteAll(prefix) => values.retain(|key, _| !key.starts_with(prefix)),
            }
        }
        Ok(true)
    }
}
