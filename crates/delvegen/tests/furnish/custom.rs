use delvegen::recipe::Properties;
use delvegen::{Dice, Dungeon, Editor, Error, ErrorKind, Furnisher, Point};

use crate::{FRAME, LAYOUTS, covered, generator, positions};

/// Tries to spoil every tile, and some that are off the map.
struct Vandal;

impl Furnisher for Vandal {
    fn furnish(&self, editor: &mut Editor<'_>, dice: &mut Dice) -> Result<(), Error> {
        let mut points: Vec<Point> = editor.dungeon().bounds().grown(1).points().collect();
        dice.shuffle(&mut points);
        for at in points {
            let was_vacant = editor.is_vacant(at);
            let outcome = match dice.below(5) {
                0 => editor.place(at, "boulder", true, Properties::new()),
                1 => editor.lay(at, "tar", true),
                2 => editor.lay(at, "dust", false),
                3 => editor.place(at, "chest", false, Properties::new()),
                _ => {
                    let outcome = editor.place(at, "coin", false, Properties::new());
                    assert_eq!(outcome.is_ok(), was_vacant);
                    outcome
                }
            };
            assert!(outcome.err().is_none_or(|error| error.kind() == ErrorKind::Broken));
        }
        Ok(())
    }
}

#[test]
fn no_edit_breaks_a_guarantee() {
    for layout in LAYOUTS {
        let recipe = format!(
            "layout.kind = '{layout}'\ncorridors.width = 2\nrooms.prefabs = ['cistern', 'library']{FRAME}
            terrain = [{{ name = 'lava', blocks = true }}]\nspawn = [{{ kind = 'chest', count = 5, blocks = true }}]"
        );
        let generator = generator(&recipe).unwrap().with_furnisher(Vandal).with_furnisher(Vandal);
        for seed in 0..6 {
            let dungeon = generator.generate(seed).unwrap();
            dungeon.verify().unwrap_or_else(|violation| panic!("{layout} {seed}: {violation}"));
            assert!(positions(&dungeon, "boulder").len() > 20 && covered(&dungeon, "tar").len() > 20);
            assert_eq!(positions(&dungeon, "chest").len(), 5);
            assert_eq!(Dungeon::from_json(&dungeon.to_json()).unwrap().to_json(), dungeon.to_json());
            assert_eq!(generator.generate(seed).unwrap().to_json(), dungeon.to_json());
        }
    }
}

#[test]
fn a_furnishers_error_reaches_the_caller() {
    struct OnTheStairs;
    impl Furnisher for OnTheStairs {
        fn furnish(&self, editor: &mut Editor<'_>, _: &mut Dice) -> Result<(), Error> {
            editor.place(editor.dungeon().start(), "troll", true, Properties::new())
        }
    }
    let error = generator("").unwrap().with_furnisher(OnTheStairs).generate(1).unwrap_err();
    assert!(error.kind() == ErrorKind::Broken && error.reason().contains("the start"), "{error}");
}
