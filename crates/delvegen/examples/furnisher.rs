//! Adds a stage of your own: a doormat inside each locked door, and a sentry beside it.
//!
//! Run with `cargo run -p delvegen --example furnisher`.

use delvegen::recipe::Properties;
use delvegen::{Dice, DoorKind, Editor, Error, Furnisher, Generator, Point, Recipe};

struct Sentries;

impl Furnisher for Sentries {
    fn furnish(&self, editor: &mut Editor<'_>, dice: &mut Dice) -> Result<(), Error> {
        let locked = editor.dungeon().doors().filter(|door| door.kind() == DoorKind::Locked);
        let mats: Vec<Point> = locked.map(|door| door.bounds().corner() - door.facing().step()).collect();
        for mat in mats {
            editor.lay(mat, "doormat", false)?;
            let mut posts = mat.neighbours();
            dice.shuffle(&mut posts);
            // The editor refuses a post in a wall, or one that would block the way.
            for post in posts {
                let properties = Properties::from([("health".into(), dice.between(8, 12).into())]);
                if editor.place(post, "sentry", true, properties).is_ok() {
                    break;
                }
            }
        }
        Ok(())
    }
}

fn main() -> Result<(), Error> {
    let recipe = Recipe::from_toml("[locks]\ncount = 3")?;
    let dungeon = Generator::new(recipe)?.with_furnisher(Sentries).generate(42)?;
    for entity in dungeon.entities() {
        println!("{} at {} {:?}", entity.kind(), entity.position(), entity.properties());
    }
    Ok(())
}
