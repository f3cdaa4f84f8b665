//! `survey` and `search`.

use serde_json::Value;

use crate::shell::Shell;

fn numbers(text: &str) -> Vec<Vec<f64>> {
    text.lines().map(|line| line.split('\t').map(|word| word.parse().unwrap()).collect()).collect()
}

#[test]
fn no_result_depends_on_the_threads() {
    let shell = Shell::new();
    for command in ["survey --json", "survey", "search --where 'walk > 70'", "search --highest rooms"] {
        let with = |threads| shell.ok(&format!("{command} bsp --seeds 0..300 --threads {threads}"));
        assert_eq!(with(1), with(3), "{command}");
    }
}

#[test]
fn a_survey_and_a_search_agree() {
    let shell = Shell::new();
    let table = shell.ok("survey grid --seeds 5..205 --heat-map rooms,depth -o report.json");
    assert!(table.contains("All 200 seeds") && table.contains('█') && !table.contains('\u{1b}'), "{table}");
    let report: Value = serde_json::from_str(&shell.read("report.json")).unwrap();
    assert_eq!((&report["range"], &report["heat_map"]["y"]), (&"5..205".into(), &"depth".into()));
    let walk = report["metrics"].as_array().unwrap().iter().find(|metric| metric["name"] == "walk").unwrap();
    for (flag, end) in [("highest", &walk["max"]), ("lowest", &walk["min"])] {
        let best = shell.ok(&format!("search grid --seeds 5..205 --{flag} walk --limit 1 --show walk"));
        assert_eq!(best, format!("{}\t{}\n", end["seed"].as_str().unwrap(), end["value"].as_f64().unwrap()));
    }
}

#[test]
fn a_search_gives_every_match_in_order() {
    let shell = Shell::new();
    let all = numbers(&shell.ok("search bsp --seeds 0..200 --where 'rooms > 0' --show rooms,walk"));
    let most = all.iter().map(|row| row[2]).sum::<f64>() / 200.0;
    let wanted: Vec<_> = all.iter().filter(|row| row[1] >= 12.0 && row[2] < most).map(|row| vec![row[0]]).collect();
    assert!(all.len() == 200 && (4..200).contains(&wanted.len()));
    let search = format!("search bsp --where 'rooms >= 12' --where 'walk < {most}'");
    assert_eq!(numbers(&shell.ok(&format!("{search} --seeds 0..200"))), wanted);
    assert_eq!(numbers(&shell.ok(&format!("{search} --limit 3"))), wanted[..3]);
    assert_eq!(shell.ok(&search).lines().count(), 10);
}

#[test]
fn mistakes_are_explained_before_any_work() {
    let shell = Shell::new();
    shell.fails("search --where 'romos > 3'", 2, "did you mean `rooms`");
    shell.fails("search --highest wlak", 2, "did you mean `walk`");
    shell.fails("search --where rooms", 2, "quotes");
    shell.fails("search bsp", 2, "--where");
    shell.fails("search --where 'rooms > 999' --seeds 0..20", 1, "no seed in 0..20");
    shell.fails("survey --heat-map rooms,lops", 2, "did you mean `loops`");
    shell.fails("survey --seeds 0..99999999999 -o report.pdf", 2, ".html");
    assert!(shell.list("").is_empty());
}

#[test]
fn the_page_stands_alone_and_names_stay_text() {
    let shell = Shell::new();
    shell.write("a&b.toml", "spawn = [{ kind = '<script>宝', count = [1, 4] }]");
    assert!(shell.ok("survey 'a&b.toml' --metrics").contains("entity.<script>宝"));
    shell.ok("survey 'a&b.toml' --seeds 0..30 -o out/Report.HTML");
    let page = shell.read("out/Report.HTML");
    assert!(page.contains("entity.&lt;script&gt;宝") && page.contains("Survey of a&amp;b.toml"));
    assert!(!page.contains("<script") && !page.contains("href="));
    assert!(page.matches("src=\"").count() >= 8);
    assert_eq!(page.matches("src=\"").count(), page.matches("src=\"data:image/svg+xml;").count());
}

#[test]
fn refused_seeds_are_grouped_and_fail_the_survey() {
    let shell = Shell::new();
    shell.write("tight.toml", crate::TIGHT);
    let ran = shell.run("survey tight.toml --seeds 0..20 --json -o report.html");
    let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    let skipped = shell.run("generate tight.toml --seeds 0..20 --format jsonl --keep-going");
    let passed = skipped.stdout.lines().count();
    assert!(ran.status == 1 && (1..20).contains(&passed), "{passed} {}", ran.stderr);
    assert_eq!((&report["passed"], &report["causes"][0]["count"]), (&passed.into(), &(20 - passed).into()));
    let first = report["causes"][0]["seeds"][0].as_str().unwrap();
    assert!(skipped.stderr.starts_with(&format!("seed {first}: ")));
    assert!(shell.read("report.html").contains("refused: width"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_found_and_says_where_to_go_on() {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};

    let shell = Shell::new();
    let mut command = shell.command(&crate::shell::words("search --where 'rooms > 0' --seeds 0..99999999999"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdout, mut found) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    stdout.read_line(&mut found).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    stdout.read_to_string(&mut found).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    let rest = format!("--seeds {}..99999999999", found.lines().count());
    assert!(String::from_utf8(ended.stderr).unwrap().contains(&rest));
}
