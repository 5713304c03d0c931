//! `cuttle compare`.

use std::fs;

use serde_json::{Value, json};

use crate::{assert_refused, cuttle, file};

fn compared(second: &str, more: &[&str]) -> Value {
    cuttle(&[&["compare", "classic", second, "--json"], more].concat()).parse().unwrap()
}

#[test]
fn json_has_both_sides_of_each_measure_and_the_second_less_the_first() {
    let more = ["--bot=thumb", "--games=1000", "--seed=18446744073709551615"];
    let found = compared("tests/tables/six-and-six.toml", &more);
    let terms = [&found["first"], &found["second"]["deal"], &found["games"], &found["seed"]];
    assert_eq!(json!(terms), json!(["classic", [6, 6], 1000, "18446744073709551615"]));
    for (name, measure) in found["measures"].as_object().unwrap() {
        let [first, second, difference] = ["first", "second", "difference"].map(|side| {
            let [value, low, high] =
                ["value", "low", "high"].map(|key| measure[side][key].as_f64().unwrap());
            assert!(low <= value && value <= high && low < high, "{name}: {measure}");
            value
        });
        assert!((second - first - difference).abs() < 1e-9, "{name}: {measure}");
    }
    let value = |name: &str, side: &str| found["measures"][name][side]["value"].as_f64().unwrap();
    assert!((0.05..0.5).contains(&value("first_player_lead", "difference")));
    assert!(value("stalemates", "first") < 0.2 && value("turns", "first") > 10.0);
    assert!(value("oneoff_5", "first") > 0.5 && found["measures"]["oneoff_T"].is_null());
    let on_three = [&more[..], &["--threads=3"]].concat();
    assert_eq!(compared("tests/tables/six-and-six.toml", &on_three), found);
}

#[test]
fn a_table_and_its_plot_mark_what_is_clear() {
    let (table, plot) = (file("no-fives.toml", NO_FIVES), file("no-fives.svg", ""));
    let told =
        cuttle(&["compare", "classic", &table, "--bot=thumb", "--games=100", "--plot", &plot]);
    let row = told.lines().find(|line| line.starts_with("  5 as a one-off")).unwrap();
    assert!(row.contains(" 0.000 ") && row.ends_with(") *"), "{told}");
    assert!(told.contains("- The 5 is played as a one-off less often: "), "{told}");
    assert!(told.starts_with("- classic\n+ no-fives\n\n5 "), "{told}");
    assert!(told.lines().all(|line| line.len() <= 80), "{told}");
    let svg = fs::read_to_string(plot).unwrap();
    assert!(svg.contains("from classic to no-fives") && svg.contains("5 as a one-off *"), "{svg}");
}

const NO_FIVES: &str = "name = 'no-fives'\nbase = 'classic'\noneoffs.5 = 'none'";

#[test]
fn training_changes_the_bot_alike_on_a_table_and_its_copy() {
    // Short games are quick to learn from.
    let table =
        |name| file(name, format!("name = '{name}'\ngoals = [12, 9, 6, 3, 1]\ndeal = [3, 3]"));
    let (short, copy) = (table("short"), table("short-copy"));
    let run = |more: &[&str]| -> Value {
        cuttle(&[&["compare", &short, &copy, "--games=100", "--json"], more].concat())
            .parse()
            .unwrap()
    };
    let (shipped, trained) = (run(&[]), run(&["--train=1"]));
    assert_eq!([&shipped["training"], &trained["training"]], [0, 1000]);
    assert_ne!(shipped["measures"], trained["measures"]);
    for measure in trained["measures"].as_object().unwrap().values() {
        assert_eq!(measure["first"], measure["second"]);
    }
}

#[test]
fn what_cannot_be_compared_is_refused() {
    for (more, words) in [
        (&["kitchen"][..], "neither a file nor a rule set"),
        (&["beamer", "--games=99"], "100..="),
        (&["beamer", "--bot=greedy", "--train=1000"], "needs the bot `search`"),
        (&["beamer", "--plot=plot.png"], "the plot is SVG"),
    ] {
        assert_refused(&[&["compare", "classic"], more].concat(), words);
    }
}
