use cuttle_rules::{CLASSIC, Effect, HandLimit, Picker, Rank, Refusal, Rules, RulesBuilder};
use cuttle_serde::Stored;
use cuttle_serde::house_rules::{MAX_FILE_LEN, from_toml, to_toml};
use cuttle_variants::BEAMER;

use crate::arbitrary_tables;

const CLEAN: &str = r#"# Café rules
name = "cafe"
base = "classic"
counter = "T"
glasses_pick = true
hand_limit = { bars_drawing = 8 }

[oneoffs]
T = { effect = "steal", picker = "player" }
"#;

fn cafe() -> Rules {
    let table = CLASSIC.to_builder("cafe").counter(Some(Rank::Ten)).glasses_pick(true);
    let table = table.hand_limit(Some(HandLimit::BarsDrawing(8)));
    table.effect(Rank::Ten, Some(Effect::steal(Picker::Player))).build().unwrap()
}

#[track_caller]
fn assert_reads(file: &str, expected: RulesBuilder) {
    assert_eq!(from_toml(format!("name = 'house'\n{file}")), Ok(expected.build().unwrap()));
}

#[test]
fn any_table_reads_back_as_it_was_written() {
    for rules in cuttle_variants::ALL.iter().map(|&&rules| rules).chain(arbitrary_tables()) {
        let file = to_toml(&rules).unwrap();
        assert_eq!(from_toml(&file), Ok(rules), "{file}");
        // It is the whole table, so no base can show through.
        assert_eq!(from_toml(format!("base = 'beamer'\n{file}")), Ok(rules), "{file}");
    }
}

#[test]
fn one_text_means_one_game_in_toml_and_in_json() {
    let ten = Some(Effect::scrap_points());
    let all_ranks = Rank::NUMBERS.map(|rank| format!("\"{rank}\" = \"none\"")).join(", ");
    let cases = [
        (r#""deal" = [6, 6]"#, Some(CLASSIC.to_builder("house").deal([6, 6]))),
        (r#""base" = "none""#, Some(Rules::builder("house"))),
        (
            r#""base" = "none"; "oneoffs" = { "T" = "scrap-points" }"#,
            Some(Rules::builder("house").effect(Rank::Ten, ten)),
        ),
        (
            r#""base" = "beamer"; "oneoffs" = { "T" = "scrap-points" }"#,
            Some(BEAMER.to_builder("house").effect(Rank::Ten, ten)),
        ),
        (&format!(r#""oneoffs" = {{ {all_ranks} }}"#), Some(Rules::builder("house"))),
        (r#""oneoffs" = { "T" = "scrap-points" }"#, None),
        (r#""oneoffs" = {}"#, None),
    ];
    for (settings, expected) in cases {
        let text = format!(r#""name" = "house"; {settings}"#);
        let toml = from_toml(text.replace(';', "\n")).map_err(Refusal::from);
        let json = format!("{{{}}}", text.replace(';', ",").replace('=', ":")).parse();
        let expected = expected.map(|rules| rules.build().unwrap()).ok_or("table.missingBase");
        for read in [toml, json.map(|Stored(rules)| rules)] {
            assert_eq!(read.as_ref().copied().map_err(Refusal::code), expected, "{text}");
        }
    }
}

#[test]
fn a_file_with_every_setting_needs_no_base() {
    let rules = Rules::builder("house").effect(Rank::Ace, Some(Effect::draw(1))).build().unwrap();
    let file = to_toml(&rules).unwrap();
    let file = &file[..file.find("2 = \"none\"").unwrap()];
    assert_eq!(from_toml(file), Ok(rules));
    assert!(from_toml(file.replace("glasses_pick", "# glasses_pick")).is_err());
}

#[test]
fn parameters_without_an_effect_change_the_oneoff_of_the_base() {
    let five = Effect::discard_down_to(1, Picker::Player, 5);
    let expected = BEAMER.to_builder("house").effect(Rank::Five, Some(five));
    assert_reads("base = 'beamer'\noneoffs.5.count = 1", expected);
}

#[test]
fn an_effect_replaces_the_oneoff_of_the_base_whole() {
    let file = "base = 'beamer'\n[oneoffs.5]\neffect = 'discard'\ncount = 1\npicker = 'chance'";
    assert_reads(
        file,
        BEAMER.to_builder("house").effect(Rank::Five, Some(Effect::discard(1, Picker::Chance))),
    );
}

#[test]
fn none_takes_away_what_the_base_has() {
    let file = "base = 'cuttle-cards'\ncounter = 'none'\nhand_limit = 'none'\noneoffs.A = 'none'";
    let base = cuttle_variants::CUTTLE_CARDS.to_builder("house");
    assert_reads(file, base.counter(None).hand_limit(None).effect(Rank::Ace, None));
}

#[test]
fn every_way_to_type_the_file_gives_the_same_table() {
    let changes = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n"),
        ("# Café", "\u{feff}# Café"),
        (" = ", "\u{a0}=\u{a0}"),
        ("\"cafe\"", "“cafe”"),
        ("\"", "'"),
        ("true", "True"),
        ("true", "\"true\""),
        ("8", "\"8\""),
        ("_", "-"),
        ("oneoffs", "one-offs"),
        ("\"T\"", "10"),
        ("T", "10"),
        ("T", "t"),
        ("T", "Ten"),
    ];
    assert_eq!(from_toml(CLEAN), Ok(cafe()));
    assert_eq!(from_toml(CLEAN.to_uppercase()), Ok(cafe()));
    for (clean, typed) in changes {
        assert!(CLEAN.contains(clean));
        assert_eq!(from_toml(CLEAN.replace(clean, typed)), Ok(cafe()), "{typed:?}");
    }
}

#[test]
fn every_whole_number_of_toml_is_a_number() {
    let house = CLASSIC.to_builder("house");
    for three in ["3.0", "+3", "0x3", "0o3", "0b11"] {
        assert_reads(&format!("counter = {three}"), house.counter(Some(Rank::Three)));
        assert_reads(&format!("deal = [-0, {three}]"), house.deal([0, 3]));
    }
}

#[test]
fn every_encoding_gives_the_same_table() {
    let marked = format!("\u{feff}{CLEAN}");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(from_toml(Vec::from_iter(marked.encode_utf16().flat_map(bytes))), Ok(cafe()));
    }
    let latin1 = Vec::from_iter(CLEAN.chars().map(|character| character as u8));
    assert_eq!(from_toml(latin1), Ok(cafe()));
}

#[test]
fn a_file_at_the_limit_is_read() {
    let padding = "#".repeat(MAX_FILE_LEN - CLEAN.len());
    assert_eq!(from_toml(format!("{CLEAN}{padding}")), Ok(cafe()));
}

#[test]
fn brackets_and_dots_in_comments_are_no_nesting() {
    assert_eq!(from_toml(format!("# [[[[[[[[ {{{{ ........\n{CLEAN}")), Ok(cafe()));
}

#[test]
fn the_files_of_version_1_are_read_and_written_for_ever() {
    let files = [
        (include_str!("../fixtures/v1/beamer.toml"), &BEAMER),
        (include_str!("../fixtures/v1/cuttle-cards.toml"), &cuttle_variants::CUTTLE_CARDS),
    ];
    for (file, rules) in files {
        let copy = rules.to_builder("copy").build().unwrap();
        assert_eq!((from_toml(file), &*to_toml(&copy).unwrap()), (Ok(copy), file));
    }
}
