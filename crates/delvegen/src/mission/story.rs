//! Tells in words how a mission traps a player, and what would mend it.

use super::{Event, Gate, Loss, Mend, Mission, Outcome, Pickup, Trap};
use crate::dungeon::Glossary;
use crate::ids::{KeyId, LinkId, RoomId};
use crate::recipe::limits;
use crate::{Found, KeyKind, Way};

/// A longer story loses its middle.
const MOST_EVENTS: usize = 16;

pub(crate) struct Teller<'a> {
    pub mission: &'a Mission,
    pub glossary: &'a Glossary,
}

impl Teller<'_> {
    fn room(&self, room: RoomId) -> String {
        let name = self.mission.room(room).name;
        name.map_or(format!("room {}", room.raw()), |name| format!("{:?}", self.glossary.text(name)))
    }

    fn name(&self, key: KeyId) -> &str {
        self.glossary.text(self.mission.keys[key].name)
    }

    fn key(&self, key: KeyId) -> String {
        let noun = if self.mission.keys[key].kind == KeyKind::Switch { "switch" } else { "key" };
        format!("{:?} {noun}", self.name(key))
    }

    fn pickup(&self, Pickup { key, room }: Pickup) -> String {
        format!("the {} in {}", self.key(key), self.room(room))
    }

    fn link(&self, link: LinkId, from: RoomId) -> String {
        let to = self.mission.links[link][1 - self.mission.end(link, from)];
        format!("{} to {}", self.room(from), self.room(to))
    }

    pub fn trap(&self, trap: &Trap) -> String {
        let start = self.room(self.mission.start);
        match *trap {
            Trap::CutOff(room) if self.mission.is_hidden(room) => {
                format!("no way leads from {start} to {}, even through secret doors", self.room(room))
            }
            Trap::CutOff(room) => {
                format!(
                    "every way from {start} to {} is secret, or against a one-way door or a shortcut",
                    self.room(room)
                )
            }
            Trap::NoRoom(key) => format!("no room that may hold the {} comes before its lock", self.key(key)),
            Trap::Lost(ref loss) => self.loss(loss),
            Trap::TooComplex => format!(
                "there are too many orders of play to prove that none traps a player: the limit is {} million steps",
                limits::SOLVER_STEPS / 1_000_000
            ),
        }
    }

    fn loss(&self, loss: &Loss) -> String {
        let (goal, ending) = (self.room(loss.goal), self.ending(loss));
        match loss.outcome {
            Outcome::Unwinnable => format!("the level cannot be won: {ending}"),
            Outcome::Unreached => format!("no play reaches {goal}: {ending}"),
            Outcome::Stuck => {
                let before = [None].into_iter().chain(loss.story.iter().copied().map(Some));
                let mut events: Vec<String> =
                    loss.story.iter().zip(before).map(|(&event, before)| self.event(event, before)).collect();
                if events.len() > MOST_EVENTS {
                    events.splice(MOST_EVENTS / 2..events.len() - MOST_EVENTS / 2, ["go on so for a while".into()]);
                }
                format!("a player can get stuck: {}, and {ending}", events.join(", "))
            }
        }
    }

    fn event(&self, event: Event, before: Option<Event>) -> String {
        let is_switch = |pickup: Pickup| self.mission.keys[pickup.key].kind == KeyKind::Switch;
        let (link, from) = match event {
            Event::Take(pickup) => {
                return format!("{} {}", if is_switch(pickup) { "work" } else { "take" }, self.pickup(pickup));
            }
            Event::Leave(pickup) => return format!("leave {}", self.pickup(pickup)),
            Event::Pass(link, from) => (link, from),
        };
        let (rule, way) = (self.mission.rule(link), self.link(link, from));
        match rule.key().map(|key| (key, self.mission.keys[key])) {
            Some((key, record)) if record.found == Found::Elsewhere => {
                format!("open {way} with a {} from elsewhere", self.key(key))
            }
            Some((key, record)) if record.kind == KeyKind::Spent => match before {
                Some(Event::Take(pickup)) if pickup.key == key => format!("spend it on {way}"),
                _ => format!("spend a carried {} on {way}", self.key(key)),
            },
            _ if rule.is_secret() => format!("find the secret door from {way}"),
            _ if rule.way == Way::Shortcut => format!("open the shortcut from {way}"),
            _ => format!("go one way from {way}"),
        }
    }

    fn ending(&self, loss: &Loss) -> String {
        let lock = loss.shut.first().filter(|_| loss.is_locked_out);
        let Some((&(link, near), key)) = lock.and_then(|lock| Some((lock, self.mission.rule(lock.0).key()?))) else {
            return format!("no way leads on to {}", self.room(loss.goal));
        };
        let is_crossing = self.mission.rule(link).gates.iter().any(|gate| matches!(gate, Gate::Terrain(..)));
        let (what, verb) = if is_crossing { ("way", "crossed") } else { ("lock", "opened") };
        let record = self.mission.keys[key];
        let lying = self.mission.pickups.iter().find(|pickup| pickup.key == key);
        let scarce = || (self.mission.count_of(Way::OneWay) == 0).then(|| self.mission.scarce_key()).flatten();
        let why = match lying {
            _ if record.found == Found::Elsewhere => format!(" without a {} from elsewhere", self.key(key)),
            _ if record.kind == KeyKind::Spent && loss.outcome == Outcome::Stuck => String::new(),
            _ if record.kind == KeyKind::Spent => format!(", as no {} is left for it", self.key(key)),
            Some(&pickup) if self.mission.is_hidden(pickup.room) => format!(", as {} is hidden", self.pickup(pickup)),
            Some(&pickup) if loss.reached[pickup.room] => match scarce() {
                Some(scarce) => {
                    format!(
                        ", as there are too few {}s to reach both it and {}",
                        self.key(scarce.key),
                        self.pickup(pickup)
                    )
                }
                None => format!(", as no way leads back to it from {}", self.pickup(pickup)),
            },
            Some(&pickup) => format!(", as {} is out of reach", self.pickup(pickup)),
            None => String::new(),
        };
        format!("the {what} from {} can never be {verb}{why}", self.link(link, near))
    }

    pub fn mend(&self, mend: &Mend) -> String {
        match mend {
            Mend::MoveKey(Pickup { key, room }) => {
                format!("it would work with the {} in {} instead", self.key(*key), self.room(*room))
            }
            Mend::AddKeys(pickups) => {
                let more = |alike: &[Pickup]| {
                    let (count, plural) =
                        if alike.len() == 1 { ("one".into(), "") } else { (alike.len().to_string(), "s") };
                    format!("{count} more {}{plural} in {}", self.key(alike[0].key), self.room(alike[0].room))
                };
                let mut pickups = pickups.clone();
                pickups.sort_by_key(|pickup| (pickup.key, pickup.room));
                format!(
                    "it would work with {}",
                    pickups.chunk_by(Pickup::eq).map(more).collect::<Vec<_>>().join(" and ")
                )
            }
            Mend::BothWays(link) => {
                let from = self.mission.links[*link][self.mission.rule(*link).from];
                format!("it would work with way = \"both\" from {}", self.link(*link, from))
            }
            Mend::LeaveKeys(keys) => {
                let names: Vec<String> = keys.iter().map(|&key| format!("{:?}", self.name(key))).collect();
                format!("it would work if no room held {}, as the generator then places enough", names.join(" or "))
            }
        }
    }
}
