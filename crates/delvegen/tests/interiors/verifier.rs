//! The verifier refuses a level in which any rule about rooms' interiors is broken.

use delvegen::{Dungeon, Point};
use serde_json::{Value, json};

use crate::{den, levels, placed, recipe};

const MAP: &str = "\
#%%%#########
%...+..S..#.#
%...#..#..#.#
%...#########
%.TT.#
%....#
#%%%%#";

/// A level with that room, to be edited.
struct Saved {
    level: Dungeon,
    json: Value,
}

impl Saved {
    fn new() -> Self {
        let rest =
            "layout = 'scatter'\nrooms.count = 5\nlocks.count = 1\nspecial = [{ role = 'den', prefabs = ['den'] }]";
        let level = levels(recipe(rest, "pockets = true", MAP), 1).remove(0);
        Self { json: level.to_json().parse().unwrap(), level }
    }

    fn at(&self, x: i32, y: i32) -> Point {
        placed(&self.level, x, y)
    }

    fn room(&mut self) -> &mut Value {
        &mut self.json["rooms"][den(&self.level).id() as usize]
    }

    /// The closed inner door.
    fn door(&mut self) -> &mut Value {
        &mut self.json["doors"][den(&self.level).inner_doors().next().unwrap().id() as usize]
    }

    fn entity(&mut self, kind: &str) -> &mut Value {
        self.json["entities"].as_array_mut().unwrap().iter_mut().find(|entity| entity["kind"] == kind).unwrap()
    }

    fn add(&mut self, kind: &str, at: Point, blocks: bool) {
        self.json["entities"]
            .as_array_mut()
            .unwrap()
            .push(json!({ "kind": kind, "x": at.x, "y": at.y, "blocks": blocks }));
    }

    fn verify(&self) -> Result<(), delvegen::Error> {
        Ok(Dungeon::from_json(&self.json.to_string())?.verify()?)
    }
}

#[track_caller]
fn breaks(words: &str, edit: impl FnOnce(&mut Saved)) {
    let mut saved = Saved::new();
    saved.verify().unwrap();
    edit(&mut saved);
    let error = saved.verify().expect_err("the level is sound");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn nothing_needed_lies_in_a_pocket_or_behind_a_secret_door() {
    breaks("the exit is behind a secret door", |saved| saved.json["exit"] = json!(saved.at(9, 1)));
    breaks("the exit is out of reach", |saved| saved.json["exit"] = json!(saved.at(11, 1)));
    breaks("a key is behind a secret door", |saved| {
        let at = saved.at(9, 1);
        (saved.entity("key")["x"], saved.entity("key")["y"]) = (at.x.into(), at.y.into());
    });
    breaks("\"rat\" is in a pocket", |saved| saved.add("rat", saved.at(11, 2), false));
}

#[test]
fn a_pocket_is_listed_and_its_prefab_allows_it() {
    breaks("its prefab does not allow", |saved| saved.json["recipe"]["prefab"][0]["pockets"] = false.into());
    breaks("a free tile is out of reach", |saved| saved.room()["pockets"] = json!([]));
    breaks("has no pocket here", |saved| saved.room()["pockets"] = json!([saved.at(11, 1), saved.at(1, 1)]));
}

#[test]
fn only_a_prefab_has_parts_and_they_are_its_own() {
    breaks("some floor is in no room", |saved| saved.room()["parts"] = json!([]));
    breaks("is not on floor", |saved| saved.room()["parts"][0] = json!(saved.at(0, 0)));
    breaks("runs into room", |saved| {
        let other = saved.level.rooms().find(|room| room.prefab().is_none()).unwrap().anchor();
        saved.room()["parts"][0] = json!(other);
    });
    breaks("is no prefab", |saved| (saved.room()["prefab"], saved.room()["placement"]) = (Value::Null, Value::Null));
}

#[test]
fn an_inner_door_is_plain_clear_and_within_its_room() {
    breaks("is locked", |saved| saved.door()["kind"] = "locked".into());
    breaks("only one way", |saved| (saved.door()["way"], saved.door()["toward"]) = ("one_way".into(), "east".into()));
    breaks("an inner door of room", |saved| saved.add("boulder", saved.at(6, 1), true));
    breaks("is in a wall or a door", |saved| saved.add("monster", saved.at(4, 1), false));
    breaks("is not all of passage", |saved| {
        saved.json["passages"].as_array_mut().unwrap().last_mut().unwrap()["crossed_with"] = "red".into();
    });
    // A door to another room is passed off as an inner one.
    breaks("an inner door leads out of room", |saved| {
        let outer = den(&saved.level).doors().next().unwrap();
        let (tiles, facing) = (Vec::from_iter(outer.tiles()), outer.facing());
        (saved.door()["tiles"], saved.door()["facing"]) = (json!(tiles), json!(facing));
    });
}

#[test]
fn a_large_entity_takes_all_its_tiles() {
    breaks("shares its tile", |saved| saved.add("monster", saved.at(3, 4), false));
    breaks("is in a wall", |saved| saved.entity("table")["size"] = json!([4, 1]));
    breaks("is not on free floor", |saved| saved.json["exit"] = json!(saved.at(3, 4)));
    breaks("must be from 1 to 256", |saved| saved.entity("table")["size"] = json!([0, 1]));
    breaks("outside the map", |saved| saved.entity("table")["size"] = json!([256, 256]));
}
