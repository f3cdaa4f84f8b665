use delvegen::Tile;
use delvegen_formats::{Format, Options};

use crate::{load, samples, small, string};

#[test]
fn shows_everything_and_explains_it() {
    let expected = [
        "                     ",
        "########   ##[boss]##",
        "#<.....#####.......>#",
        "#......+...R........#",
        "#.r....#####.....~~~#",
        "########   #.g...~~~#",
        "           ##########",
        "",
        "< start            > exit             + door",
        "r red key          R red lock         ~ water (blocks)",
        "g goblin",
        "",
    ];
    assert_eq!(string(&load(&small()), Format::Text, &Options::default()), expected.join("\n"));
}

#[test]
fn every_tile_has_one_column_and_every_sign_one_meaning() {
    for dungeon in samples(4) {
        let text = string(&dungeon, Format::Text, &Options { numbers: false, ..Default::default() });
        let (map, legend) = text.split_once("\n\n").unwrap();
        let entries = legend.lines().flat_map(|line| line.split("   ")).map(str::trim).filter(|it| !it.is_empty());
        let signs: Vec<char> = entries.map(|entry| entry.chars().next().unwrap()).collect();
        let rows: Vec<Vec<char>> = map.lines().map(|row| row.chars().collect()).collect();
        assert_eq!(rows.len(), dungeon.height() as usize);
        assert!(rows.iter().all(|row| row.len() == dungeon.width() as usize));
        for at in dungeon.bounds().points() {
            let sign = rows[at.y as usize][at.x as usize];
            assert_eq!("# ".contains(sign), dungeon.tile_at(at) == Tile::Wall);
            assert_eq!(signs.iter().filter(|&&known| known == sign).count(), usize::from(!"#. ".contains(sign)));
        }
    }
}

#[test]
fn colour_adds_only_escapes_and_ends_with_each_line() {
    for dungeon in samples(1) {
        let coloured = string(&dungeon, Format::Text, &Options { colour: true, ..Default::default() });
        let mut parts = coloured.split('\x1b');
        let first = parts.next().unwrap();
        let stripped: String = [first].into_iter().chain(parts.map(|part| part.split_once('m').unwrap().1)).collect();
        assert_ne!(coloured, stripped);
        assert_eq!(stripped, string(&dungeon, Format::Text, &Options::default()));
        assert!(coloured.lines().filter_map(|line| line.rsplit_once('\x1b')).all(|(_, last)| last.starts_with("[0m")));
    }
}
