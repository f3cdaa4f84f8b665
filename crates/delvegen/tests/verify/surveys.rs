//! Surveys and searches, against plain sums over the same seeds.

use delvegen::survey::{Best, Conditions, Goal, Survey};
use delvegen::{Generator, Metric, Recipe};

use crate::sketch::{sketch, sound};

fn bsp() -> Generator {
    Generator::new(Recipe::preset("bsp").unwrap()).unwrap()
}

fn survey(generator: &Generator, seeds: impl Iterator<Item = u64>) -> Survey {
    let mut survey = Survey::new(generator.recipe());
    seeds.for_each(|seed| survey.add(survey.sample(generator, seed)));
    survey
}

/// Values with their seeds, least first.
fn measured(generator: &Generator, name: &str) -> Vec<(f64, u64)> {
    let measure = |seed| (generator.generate(seed).unwrap().metrics().get(name).unwrap(), seed);
    let mut values: Vec<_> = (0..200).map(measure).collect();
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values
}

#[test]
fn a_report_agrees_with_the_dungeons() {
    let generator = bsp();
    let report = survey(&generator, 0..200).report();
    assert_eq!((report.seeds, report.passed, report.failed), (200, 200, 0));
    for name in ["rooms", "walk", "floor_share"] {
        let summary = report.metrics.iter().find(|summary| summary.name == name).unwrap();
        let values = measured(&generator, name);
        for (example, index) in [(summary.min, 0), (summary.p5, 9), (summary.median, 99), (summary.max, 199)] {
            assert_eq!(
                Some(&(example.value, example.seed)),
                values.iter().find(|(value, _)| *value == values[index].0)
            );
        }
        assert!((summary.mean - values.iter().map(|(value, _)| value).sum::<f64>() / 200.0).abs() < 1e-9);
        for bin in &summary.bins {
            assert_eq!(
                bin.count,
                values.iter().filter(|(value, _)| (bin.low..=bin.high).contains(value)).count() as u64
            );
        }
    }
    let heat = &report.heat_map;
    assert_eq!(heat.cells.iter().map(|cell| cell.count).sum::<u64>(), 200);
    for cell in &heat.cells {
        let dungeon = generator.generate(cell.seed).unwrap();
        for (name, bin) in [(&heat.x, heat.columns[cell.column]), (&heat.y, heat.rows[cell.row])] {
            assert!((bin.low..=bin.high).contains(&dungeon.metrics().get(name).unwrap()));
        }
    }
}

#[test]
fn neither_order_nor_merging_changes_a_report() {
    let generator = bsp();
    let mut merged = survey(&generator, 0..0);
    assert!(merged.report().metrics.is_empty() && merged.report().heat_map.columns.is_empty());
    for seeds in [299..300, 100..299, 0..0, 0..2, 2..100] {
        merged.merge(&survey(&generator, seeds.rev())).unwrap();
    }
    assert_eq!(merged.report(), survey(&generator, 0..300).report());
    assert!(merged.merge(&Survey::with_heat_map(generator.recipe(), "rooms", "depth").unwrap()).is_err());
}

#[test]
fn the_best_seeds_come_first_and_ties_go_to_the_least() {
    let generator = bsp();
    let metric = Metric::named("rooms", generator.recipe()).unwrap();
    let mut halves = [Best::new(metric.clone(), Goal::Lowest, 5), Best::new(metric, Goal::Lowest, 5)];
    for seed in (0..200).rev() {
        let best = &mut halves[seed as usize % 2];
        best.add(best.score(&generator.generate(seed).unwrap()));
    }
    let [mut best, other] = halves;
    best.merge(&other);
    let ranked: Vec<_> = best.ranked().iter().map(|found| (found.value, found.seed)).collect();
    assert_eq!(ranked, measured(&generator, "rooms")[..5]);
}

#[test]
fn commas_part_conditions_and_names_may_hold_any_sign() {
    let recipe = "spawn = [{ kind = 'chest' }, { kind = 'chest, big', count = 0 }, { kind = '<boo!>', count = 0 }]";
    let dungeon = sound(&sketch("########## #<.D+D.c># ##########", recipe));
    let holds = |text: &str| Conditions::parse([text], dungeon.recipe()).unwrap().hold(&dungeon);
    assert!(holds("1 == entity.chest, entity.chest, big == 0, 0 <= entity.<boo!> <= 0, "));
    assert!(!holds("rooms == 2,entity.<boo!>>0"));
}

#[test]
fn conditions_compare_metrics_and_numbers() {
    let dungeon = sound(&sketch("########## #<.D+D.c># ##########", "spawn = [{ kind = 'chest' }]"));
    let parse = |text: &str| Conditions::parse([text], dungeon.recipe());
    for text in ["rooms>=2", " Rooms = 2 ", "2 ≤ rooms", "7 <= walk < 8", "walk > rooms", "floor_share == 16.67%"] {
        assert!(parse(text).unwrap().hold(&dungeon), "{text}");
    }
    for text in ["rooms > 2", "entity.chest != 1", "1 < walk < 7", "rooms < -1"] {
        assert!(!parse(text).unwrap().hold(&dungeon), "{text}");
    }
    for (text, words) in [
        ("rooms", "compares nothing"),
        ("rooms >", "lacks a side"),
        ("rooms => 2", "unknown sign"),
        ("1 < 2", "two numbers"),
        ("rooms > 1 and loops > 1", "no number"),
        ("floor_share > 0,5", "\"0,5\", which is no number"),
        ("rooms > 1, loops", "\"loops\" compares nothing"),
        ("rooms > NaN", "no metric"),
        ("lops > 1", "did you mean `loops`"),
        (&"rooms > 1".repeat(200), "at most"),
    ] {
        assert!(parse(text).unwrap_err().to_string().contains(words), "{text}");
    }
}
