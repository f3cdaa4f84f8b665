//! Plain forms of `collect`, `extend` and an array's `map`. The standard ones are specialised anew for
//! every closure, and those copies were a tenth of this layout's code.

pub(super) trait Gather: Iterator + Sized {
    fn gather(self) -> Vec<Self::Item> {
        let mut items = Vec::with_capacity(self.size_hint().1.unwrap_or(0));
        self.add_to(&mut items);
        items
    }

    fn add_to(self, items: &mut Vec<Self::Item>) {
        for item in self {
            items.push(item);
        }
    }
}

impl<I: Iterator> Gather for I {}

pub(super) trait Both<T> {
    fn both<U>(self, map: impl FnMut(T) -> U) -> [U; 2];
}

impl<T> Both<T> for [T; 2] {
    fn both<U>(self, mut map: impl FnMut(T) -> U) -> [U; 2] {
        let [first, second] = self;
        [map(first), map(second)]
    }
}
