//! What came of a player's step.

use std::fmt;

use serde::Serialize;

use crate::{Door, Entity, Key, KeyKind, Point, TerrainKind, Warp};

/// What happened at a step, or why the way is barred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The player moved, and nothing else happened.
    Walked,
    /// They opened a closed door or a shortcut, or found a secret door.
    Opened,
    /// They opened a locked door.
    Unlocked,
    /// They picked up a key or an item, or worked a switch.
    Took,
    /// They took a warp, and stand on its other end.
    Warped,
    /// They stepped onto terrain that takes an item to cross.
    Crossed,
    /// They reached the exit.
    Won,
    /// A wall, terrain or an entity is in the way, or the level has no such step.
    Blocked,
    /// A door, a warp or terrain needs a key that they lack.
    NeedsKey,
    /// A one-way door leads the other way.
    WrongWay,
    /// A shortcut must first be opened from its other side.
    WrongSide,
}

impl Outcome {
    /// The name that bindings use, such as `"needs_key"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walked => "walked",
            Self::Opened => "opened",
            Self::Unlocked => "unlocked",
            Self::Took => "took",
            Self::Warped => "warped",
            Self::Crossed => "crossed",
            Self::Won => "won",
            Self::Blocked => "blocked",
            Self::NeedsKey => "needs_key",
            Self::WrongWay => "wrong_way",
            Self::WrongSide => "wrong_side",
        }
    }
}

/// What came of [`Player::step`](crate::Player::step). It displays as a line for the player, in English, which is empty
/// where there is nothing to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<'a> {
    /// What happened, or why the way is barred.
    pub outcome: Outcome,
    /// Whether the player left their tile.
    pub moved: bool,
    /// Where they now stand.
    pub position: Point,
    /// The door that they walked into.
    pub door: Option<Door<'a>>,
    /// The warp that they walked into.
    pub warp: Option<Warp<'a>>,
    /// The entity on the tile that they walked into, unless it was taken before.
    pub entity: Option<Entity<'a>>,
    /// The terrain on that tile.
    pub terrain: Option<&'a TerrainKind>,
    /// The key that was taken or used, or that is lacking.
    pub key: Option<Key<'a>>,
}

impl Step<'_> {
    /// What to call the key: "the red key", "a small key", "the hookshot" or "the sluice lever".
    fn key_phrase(&self) -> String {
        let Some(key) = self.key else { return "a key".into() };
        let (name, noun) = (key.name(), key.entity_kind());
        let article = match key.kind() {
            KeyKind::Spent if name.starts_with(['a', 'e', 'i', 'o', 'u']) => "an",
            KeyKind::Spent => "a",
            _ => "the",
        };
        if name.ends_with(noun) { format!("{article} {name}") } else { format!("{article} {name} {noun}") }
    }
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gate = match (self.door, self.warp, self.terrain) {
            (Some(door), ..) => door.style().unwrap_or("door"),
            (_, Some(warp), _) => warp.style().unwrap_or("warp"),
            (.., terrain) => terrain.map_or("wall", |terrain| &terrain.name),
        };
        let (gate, key) = (gate.replace('_', " "), self.key_phrase().replace('_', " "));
        let is_switch = self.key.is_some_and(|key| key.kind() == KeyKind::Switch);
        let is_secret = self.door.is_some_and(|door| door.kind() == crate::DoorKind::Secret);
        let is_shortcut = self.door.is_some_and(|door| door.way() == crate::Way::Shortcut);
        match self.outcome {
            Outcome::Opened if is_secret => write!(f, "You find a secret door."),
            Outcome::Opened if is_shortcut => write!(f, "You open a shortcut."),
            Outcome::Walked | Outcome::Opened => Ok(()),
            Outcome::Unlocked if is_switch => write!(f, "You pass the {gate} that {key} opened."),
            Outcome::Unlocked => write!(f, "You unlock the {gate} with {key}."),
            Outcome::Took if is_switch => write!(f, "You work {key}."),
            Outcome::Took => write!(f, "You pick up {key}."),
            Outcome::Warped if self.key.is_some() => write!(f, "You open the {gate} with {key}, and take it."),
            Outcome::Warped => write!(f, "You take the {gate}."),
            Outcome::Crossed => write!(f, "You cross the {gate} with {key}."),
            Outcome::Won => write!(f, "You reach the exit."),
            Outcome::Blocked => match (self.entity.filter(|entity| entity.blocks()), self.terrain) {
                (Some(entity), _) => write!(f, "The {} is in the way.", entity.kind().replace('_', " ")),
                (_, Some(terrain)) if terrain.blocks => write!(f, "You cannot cross the {gate}."),
                _ => Ok(()),
            },
            Outcome::NeedsKey if self.door.is_none() && self.warp.is_none() => {
                write!(f, "You need {key} to cross the {gate}.")
            }
            Outcome::NeedsKey if is_switch => write!(f, "You must work {key} to open the {gate}."),
            Outcome::NeedsKey => write!(f, "You need {key} to open the {gate}."),
            Outcome::WrongWay => write!(f, "You can only pass the {gate} the other way."),
            Outcome::WrongSide => write!(f, "You can only open the {gate} from the other side."),
        }
    }
}
