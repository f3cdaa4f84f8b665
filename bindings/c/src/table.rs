//! A list of records that C is given pointers into.

use std::sync::OnceLock;

use crate::store::Store;

/// It is filled when first asked for, so that a game pays only for the lists that it reads.
pub struct Table<T>(OnceLock<(Vec<T>, Store)>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> Table<T> {
    pub fn get<I: IntoIterator>(
        &self,
        sources: impl FnOnce() -> I,
        convert: impl Fn(I::Item, &mut Store) -> T,
    ) -> &[T] {
        let (records, _) = self.0.get_or_init(|| {
            let mut store = Store::default();
            let records = sources().into_iter().map(|source| convert(source, &mut store)).collect();
            (records, store)
        });
        records
    }
}
