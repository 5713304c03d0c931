use std::path::Path;

use crate::{answer, assert_refused, assert_session, command, cuttle, file, finish};

#[test]
fn a_rule_set_is_described_wherever_it_is_named_to_a_player() {
    let one_line = |text: String| Vec::from_iter(text.split_whitespace()).join(" ");
    let list = one_line(cuttle(&["rules"]));
    for rules in cuttle_variants::ALL {
        let (name, description) = (rules.name(), cuttle_variants::description(rules).unwrap());
        assert!(list.contains(&format!("{name} {description}")), "{list}");
    }
    let record = answer(&["engine"], "deal cuttle-cards 1\nrecord").replace("ok", "");
    for command in [
        &["rules", "cuttle-cards"][..],
        &["play", "--rules=cuttle-cards"],
        &["replay", "-"],
        &["analyse", "-"],
    ] {
        let input = if command[1] == "-" { &record } else { "" };
        assert!(answer(command, input).contains("1.0.2"), "{command:?}");
    }
}

#[test]
fn a_file_that_would_lose_one_offs_is_refused_with_the_line_to_add() {
    let text = "name = 'x'\n[oneoffs]\n5 = 'none'";
    assert_refused(&["rules", &file("no-base.toml", text)], "base = \"none\"");
    let based = file("with-base.toml", format!("base = 'classic'\n{text}"));
    assert_eq!(cuttle(&["rules", "classic", "--diff", &based]).matches(" + ").count(), 1);
}

#[test]
fn it_prints_the_card_of_a_name_or_a_file() {
    let card = format!("{}\n", cuttle_variants::BEAMER.rule_card());
    assert!(cuttle(&["rules", "BEAMER"]).ends_with(card.strip_prefix("beamer").unwrap()));
    let card = cuttle(&["rules", "tests/tables/two-passes.toml"]);
    assert!(card.starts_with("two-passes\n") && card.contains("2 passes in a row"), "{card}");
}

#[test]
fn a_diff_has_only_what_differs() {
    let expected = "\
- classic
+ topdeck

4            - The opponent discards 2 cards of their choice.
             + The opponent discards 2 cards at random.
9            - Return either player's permanent to its controller's hand.
             + Put either player's permanent on top of the stock.
";
    assert_eq!(cuttle(&["rules", "classic", "--diff", "topdeck"]), expected);
}

#[test]
fn a_printed_rule_set_loads_and_needs_a_new_name_to_be_changed() {
    let printed = cuttle(&["rules", "beamer", "--toml"]);
    assert_eq!(cuttle(&["rules", &file("same.toml", &printed), "--toml"]), printed);
    let changed = file("changed.toml", "name = 'beamer'\ndeal = [1, 1]");
    assert_refused(&["rules", &changed], "line 1: `beamer` is a shipped");
    let renamed = printed.replace("\"beamer\"", "\"mine\"");
    // As Windows PowerShell saves redirected output.
    let saved = format!("\u{feff}{}", renamed.replace('\n', "\r\n"));
    let path =
        file("my rules.toml", Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_eq!(cuttle(&["rules", &path, "--toml"]), renamed);
    assert!(cuttle(&["rules", "beamer", "--diff", &path]).ends_with("They play alike.\n"));
}

#[test]
fn a_bad_file_is_refused_with_its_path_and_its_cause() {
    let typo = file("typo.toml", "name = 'x'\ndael = [6, 6]");
    assert_refused(&["rules", &typo], "typo.toml");
    assert_refused(&["engine", "--rules", &typo], "line 2: `dael` is not a key here: did you");
    assert_refused(&["rules", &file("long.toml", "#".repeat(1 << 20))], "limit of 64 KiB");
    assert_refused(&["rules", "clasic"], "neither a file nor a rule set (classic, topdeck,");
    assert_refused(&["rules", "tests/tables/six-and-six"], "its whole name: `tests/tables/six");
    assert_refused(&["rules", "tests"], "the file cannot be read");
    assert_refused(&["rules", "--toml"], "NAME|FILE");
}

#[test]
fn the_engine_adds_each_file_under_its_name() {
    let (two, six) =
        ("--rules=tests/tables/two-passes.toml", "--rules=tests/tables/six-and-six.toml");
    let session = "
        > deal six-and-six 1
        ok
        > position rules=two-passes passes=2 rest=scrap
        ok
        > status
        ok stalemate
        > position passes=2 rest=scrap
        ok
        > status
        ok move 1";
    assert_session(&["engine", two, six, two], session);
}

#[test]
fn the_engine_refuses_two_tables_of_one_name() {
    let rival = file("rival.toml", "name = 'two-passes'");
    let args = ["engine", "--rules", "tests/tables/two-passes.toml", "--rules", &rival];
    assert_refused(&args, "two different rule sets are named `two-passes`");
}

/// A record under a table of this `name`, in which one pass is a stalemate.
fn one_pass_record(name: &str) -> String {
    let rest = r#""start":"rest=scrap","moves":[],"ending":"unfinished""#;
    format!(r#"{{"version":1,"rules":{{"name":"{name}","stalemate_passes":1}},{rest}}}"#)
}

#[test]
fn a_loaded_table_can_be_named_while_the_game_is_played_by_it() {
    let session = format!(
        "> load {}
        ok
        > deal brief 1
        ok
        > position rules=brief passes=1 rest=scrap
        ok
        > status
        ok stalemate
        > position passes=1 rest=scrap
        ok
        > status
        ok move 1
        > deal brief 1
        error rules: `brief` is not a known rule set (classic, topdeck, beamer, cuttle-cards, cuttle-cards-1-0-0, cuttle-cards-1-0-1, cuttle-cards-2-0-0, cutthroat, teams)",
        one_pass_record("brief")
    );
    assert_session(&["engine"], &session);
}

#[test]
fn a_loaded_table_is_never_taken_for_another_of_its_name() {
    for name in ["classic", "two-passes"] {
        let (record, position) =
            (one_pass_record(name), format!("position rules={name} passes=1 rest=scrap"));
        let commands = format!(
            "load {record}\n{position}\nplay pass\nstatus\ndeal {name} 1\n{position}\nstatus"
        );
        let output = answer(&["engine", "--rules=tests/tables/two-passes.toml"], commands);
        let replies = Vec::from_iter(output.lines());
        assert!(replies[1].starts_with(&format!("error rules: `{name}` names both")), "{output}");
        assert_eq!(replies[2..], ["ok", "ok stalemate", "ok", "ok", "ok move 1"]);

        let story = answer(&["replay", "-"], record);
        assert!(story.starts_with(&format!("Game 1, by the house rules `{name}`\n")), "{story}");
    }
}

#[test]
fn a_users_table_wins_over_a_later_shipped_one_of_its_name() {
    let name = "cuttle-cards-2-0-0";
    let path = file(name, format!("name = '{name}'\nstalemate_passes = 1"));
    let one_pass = format!("position rules={name} passes=1 rest=scrap\nstatus");
    assert_eq!(answer(&["engine"], one_pass.clone()), "ok\nok move 1\n");
    assert_eq!(answer(&["engine", "--rules", &path], one_pass.clone()), "ok\nok stalemate\n");
    let loaded = format!("load {}\n{one_pass}", one_pass_record(name));
    assert_eq!(answer(&["engine"], loaded), "ok\nok\nok stalemate\n");

    let mut beside_the_file = command(&["rules", name, "--toml"]);
    beside_the_file.current_dir(Path::new(&path).parent().unwrap());
    let printed = finish(beside_the_file.spawn().unwrap(), b"").stdout;
    assert!(String::from_utf8(printed).unwrap().contains("stalemate_passes = 1\n"));
}
