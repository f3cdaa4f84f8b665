//! A player who walks a dungeon by the rules of play.

use std::ffi::c_char;
use std::sync::Arc;

use delvegen::{Dungeon, Player, record};

use crate::arguments::{given, text};
use crate::dungeon::DelvegenDungeon;
use crate::error::{DelvegenStatus, handle, or_none, or_null, status};
use crate::records::DelvegenStep;
use crate::store::Store;
use crate::values::{DelvegenIds, DelvegenPoint, DelvegenPoints, number};

/// A player on a level. What its functions return lasts until the next call that takes it without `const`.
pub struct DelvegenPlayer {
    player: Player<Arc<Dungeon>>,
    info: DelvegenPlayerInfo,
    /// Holds the inventory of `info`, and the latest step or route.
    store: Store,
}

/// Where a player stands, and what they hold.
#[repr(C)]
pub struct DelvegenPlayerInfo {
    /// The tile that they stand on.
    pub position: DelvegenPoint,
    /// The steps on which they have moved.
    pub steps: i32,
    /// Whether they have reached the exit.
    pub has_won: u8,
    /// The ids of the keys and items that they hold. Switches are left out.
    pub inventory: DelvegenIds,
}

impl DelvegenPlayerInfo {
    fn new(player: &Player<Arc<Dungeon>>, store: &mut Store) -> Self {
        Self {
            position: player.position().into(),
            steps: number(player.steps()),
            has_won: player.has_won().into(),
            inventory: DelvegenIds::new(player.inventory().map(|(key, _)| key.id()), store),
        }
    }
}

impl DelvegenPlayer {
    /// Does something, and keeps its result in place of the one before.
    fn act<T: 'static>(&mut self, action: impl FnOnce(&mut Player<Arc<Dungeon>>, &mut Store) -> T) -> *const T {
        let mut store = Store::default();
        let result = action(&mut self.player, &mut store);
        self.info = DelvegenPlayerInfo::new(&self.player, &mut store);
        self.store = store;
        self.store.list([result]).0
    }
}

/// A player at the start, with the keys that are carried.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_player_new(dungeon: Option<&DelvegenDungeon>) -> Option<Box<DelvegenPlayer>> {
    handle(|| {
        let (player, mut store) = (Player::new(given("dungeon", dungeon)?.dungeon.clone()), Store::default());
        Ok(DelvegenPlayer { info: DelvegenPlayerInfo::new(&player, &mut store), player, store })
    })
}

/// Where the player stands, and what they hold.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_player_info(player: Option<&DelvegenPlayer>) -> *const DelvegenPlayerInfo {
    or_null(|| Ok(&raw const given("player", player)?.info))
}

/// Tries one step, such as 0, -1 for north. A diagonal one needs the recipe's movement to be eight_way. It opens doors,
/// takes keys, works switches and takes warps. A step that is barred changes nothing, and is no error.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_player_step(player: Option<&mut DelvegenPlayer>, dx: i32, dy: i32) -> *const DelvegenStep {
    or_null(|| {
        Ok(given("player", player)?.act(|player, store| DelvegenStep::new(record::Step(player.step((dx, dy))), store)))
    })
}

/// What would come of a step, without taking it.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_player_peek(player: Option<&mut DelvegenPlayer>, dx: i32, dy: i32) -> *const DelvegenStep {
    or_null(|| {
        Ok(given("player", player)?.act(|player, store| DelvegenStep::new(record::Step(player.peek((dx, dy))), store)))
    })
}

/// The fewest steps with which the player walks into a tile, spending no key on the way. The count is -1 if they cannot.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_player_route_to(
    player: Option<&mut DelvegenPlayer>,
    x: i32,
    y: i32,
) -> *const DelvegenPoints {
    or_null(|| Ok(given("player", player)?.act(|player, store| DelvegenPoints::steps(player.route_to((x, y)), store))))
}

/// How many of a key the player holds. A switch that was worked counts 1. It is -1 if the call fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_player_count(player: Option<&DelvegenPlayer>, key: *const c_char) -> i32 {
    or_none(|| Ok(Some(given("player", player)?.player.count(text!(key)?).min(i32::MAX as u32))))
}

/// 1 if the door with this id stands open, 0 if not, and -1 if the call fails.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_player_is_open(player: Option<&DelvegenPlayer>, door: i32) -> i32 {
    or_none(|| Ok(Some(given("player", player)?.player.is_open(door as u32).into())))
}

/// 1 if the player has taken or worked the entity with this id, 0 if not, and -1 if the call fails.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_player_has_taken(player: Option<&DelvegenPlayer>, entity: i32) -> i32 {
    or_none(|| Ok(Some(given("player", player)?.player.has_taken(entity as u32).into())))
}

/// Hands the player a key, as a game does with those that are found elsewhere. Only spent keys add up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn delvegen_player_give(
    player: Option<&mut DelvegenPlayer>,
    key: *const c_char,
    count: u32,
) -> DelvegenStatus {
    status(|| {
        let handle = given("player", player)?;
        handle.player.give(text!(key)?, count)?;
        handle.act(|_, _| ());
        Ok(())
    })
}

/// Frees a player.
#[unsafe(no_mangle)]
pub extern "C" fn delvegen_player_free(player: Option<Box<DelvegenPlayer>>) {
    drop(player);
}
