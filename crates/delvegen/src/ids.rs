//! A type for each kind of index, so that one cannot be used in place of another. The public API keeps its integers.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        index_vec::define_index_type! {
            $(#[$doc])*
            pub(crate) struct $name = u32;
            // The limits of a recipe keep every list far shorter than this type allows.
            DISABLE_MAX_INDEX_CHECK = true;
            DEFAULT = $name::from_raw_unchecked(0);
        }
    )*};
}

ids! {
    /// A room. It keeps this number from the plan to the finished dungeon.
    RoomId,
    /// A link between two rooms. Those of the mission become its passages and its warps, in order.
    LinkId,
    /// A key of the mission.
    KeyId,
    /// One of this level's `[[special]]` tables.
    RoleId,
    /// One of the recipe's regions.
    RegionId,
    /// One of the recipe's prefabs.
    PrefabId,
    /// One orientation of a prefab.
    StampId,
}

/// The ids of this many rooms, in order.
pub(crate) fn room_ids(count: usize) -> impl DoubleEndedIterator<Item = RoomId> + ExactSizeIterator + Clone {
    (0..count).map(RoomId::new)
}
