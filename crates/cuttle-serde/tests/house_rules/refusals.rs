use cuttle_rules::CLASSIC;
use cuttle_serde::house_rules::{Cause, MAX_FILE_LEN, TableError, from_toml, to_toml};

/// The message for `lines`, which start at line 3 of a file based on `classic`.
#[track_caller]
fn refusal(lines: &str) -> String {
    from_toml(format!("name = 'x'\nbase = 'classic'\n{lines}")).unwrap_err().to_string()
}

#[track_caller]
fn cause(file: impl AsRef<[u8]>) -> Cause {
    from_toml(file).unwrap_err().cause().clone()
}

#[track_caller]
fn assert_refusals(cases: &[(&str, &str)]) {
    for (lines, expected) in cases {
        let message = refusal(lines);
        assert!(message.starts_with(expected), "{lines:?} gave: {message}");
    }
}

#[test]
fn an_unknown_word_is_told_its_line_and_the_nearest_known_one() {
    let cases = [
        ("gaols = []", 3, "goals"),
        ("passes = 2", 3, "stalemate_passes"),
        ("limit = 8", 3, "hand_limit"),
        ("\n[oneof]", 4, "oneoffs"),
        ("hand_limit = { trim = 8 }", 3, "trims"),
        ("counter = 'non'", 3, "none"),
        ("[oneoffs]\nsevn = 'none'", 4, "seven"),
        ("[oneoffs]\n8 = 'scrap-point'", 4, "scrap-points"),
        ("[oneoffs.8]\ncount = 1\neffect = 'darw'", 5, "draw"),
        ("[oneoffs.5]\n\ncuont = 1", 5, "count"),
        ("[oneoffs]\n9 = { to = 'frozen' }", 4, "hand-frozen"),
    ];
    for (lines, line, nearest) in cases {
        let message = refusal(lines);
        assert!(message.starts_with(&format!("line {line}: ")), "{message}");
        assert!(message.contains(&format!("did you mean `{nearest}`?")), "{message}");
    }
}

#[test]
fn an_unknown_base_lists_the_shipped_ones() {
    assert_eq!(
        from_toml("name = 'x'\r\n\r\nbase = 'beemer'").unwrap_err().to_string(),
        "line 3: `beemer` is not a value of `base`: did you mean `beamer`? \
         The choices are classic, topdeck, beamer, cuttle-cards, cuttle-cards-1-0-0, \
         cuttle-cards-1-0-1, cuttle-cards-2-0-0, none"
    );
}

#[test]
fn a_value_of_the_wrong_form_is_shown_the_right_one() {
    assert_refusals(&[
        ("hand_limit = 8", "line 3: `hand_limit` must be { bars_drawing = N }, { trims = N } or"),
        ("hand_limit = { trims = 8, bars_drawing = 8 }", "line 3: `hand_limit` must be {"),
        ("deal = [5]", "line 3: `deal` must be two numbers"),
        ("goals = 21", "line 3: `goals` must be five numbers"),
        ("deal = [\n5,\n-1]", "line 5: `deal` must be a whole number, and not negative"),
        ("stalemate_passes = 2.5", "line 3: `stalemate_passes` must be a whole number"),
        ("glasses_pick = 1", "line 3: `glasses_pick` must be true or false"),
        ("oneoffs = 3", "line 3: `oneoffs` must be a table of keys"),
        ("oneoffs.5 = 3", "line 3: `5` must be a one-off"),
        ("counter = ace", "line 3: this is not TOML: string values must be quoted"),
        ("counter = none", "line 3: this is not TOML: string values must be quoted"),
        ("5 = { count = 3 }", "line 3: `5` is a rank: it belongs under [oneoffs]"),
    ]);
}

#[test]
fn nothing_in_a_file_is_dropped_in_silence() {
    assert_refusals(&[
        ("[oneoffs]\nT = 'none'\n10 = 'none'", "line 5: `10` is given twice"),
        ("glasses_pick = true\nglasses-pick = true", "line 4: `glasses-pick` is given twice"),
        ("name = 'y'", "line 3: this is not TOML: duplicate key"),
        ("[oneoffs]\ndeal = [6, 6]", "line 4: `deal` belongs at the top of the file"),
        ("[oneoffs.5]\ndeal = [6, 6]", "line 4: `deal` belongs at the top of the file"),
        (
            "[oneoffs.5]\ncount = 1\nto = 'hand'",
            "line 5: the 5's one-off is `draw`, which takes no `to`",
        ),
    ]);
}

#[test]
fn a_table_that_is_no_game_is_told_the_line_and_the_limit() {
    assert_refusals(&[
        ("oneoffs.8 = { count = 2 }", "line 3: the 8's one-off needs `effect`"),
        ("oneoffs.10 = 'draw'", "line 3: the 10's one-off needs `count`"),
        ("oneoffs.king = 'scrap-points'", "line 3: a King cannot have a one-off"),
        ("counter = 'J'", "line 3: a Jack cannot be the counter"),
        ("[oneoffs.five]\n\ncount = 9", "line 5: the count of the 5's one-off must be 1 to 8"),
        ("oneoffs.5.count = 258", "line 3: the count of the 5's one-off must be 1 to 8"),
        ("oneoffs.4.down_to = 53", "line 3: the hand that the 4's one-off discards down to"),
        ("oneoffs.9.to = 'hand-frozen'", "line 3: the 9's one-off freezes, so it must"),
        ("oneoffs.9.count = 3", "line 3: the count of the 9's one-off must be 1 or 2"),
        (
            "oneoffs.9 = { count = 2, whose = 'opponent', to = 'hand-frozen' }",
            "line 3: the 9's one-off has two targets, so it cannot freeze",
        ),
        (
            "jacks_take_permanents = true\noneoffs.9.count = 2",
            "line 4: the 9's one-off has two targets and Jacks take permanents, so",
        ),
        ("goals = [221, 1, 1, 1, 1]", "line 3: the goal without a King must be 1 to 220"),
        ("goals = [21, 22, 1, 1, 1]", "line 3: a King must not raise the goal"),
        ("deal = [5, 99999999999999999999]", "line 3: the deal must be 0 to 26"),
        ("head_start = [0, 21]", "line 3: the head start must be 0 to 20"),
        ("stalemate_passes = 0", "line 3: the passes to a stalemate must be 1 to 10"),
        ("hand_limit.trims = 0", "line 3: the hand limit must be 1 to 52"),
        (
            "hand_limit.bars_drawing = 4",
            "line 3: a hand limit that bars drawing must be at least 5",
        ),
    ]);
}

#[test]
fn a_file_needs_a_name_of_its_own() {
    let shipped = Cause::ShippedName { name: "classic".into() };
    assert_eq!(cause("name = 'Classic'\ndeal = [6, 6]"), shipped);
    let impostor = CLASSIC.to_builder("classic").deal([6, 6]).build().unwrap();
    assert_eq!(to_toml(&impostor).unwrap_err().cause(), &shipped);
    assert_eq!(cause(""), Cause::Table(TableError::MissingName));
    let message = from_toml("\nname = 'my rules'").unwrap_err().to_string();
    assert_eq!(message, "line 2: a name is 1 to 32 characters of a-z, 0-9 and -");
}

#[test]
fn a_file_past_a_limit_is_refused() {
    assert_eq!(cause("#".repeat(MAX_FILE_LEN + 1)), Cause::TooLarge);
    let dotted = format!("{}a = {{", "a.".repeat(70)).repeat(70);
    for deep in ["a = [".repeat(9000), "a = {".repeat(9000), "a = {]".repeat(9000), dotted] {
        assert_eq!(cause(deep), Cause::TooDeep);
    }
}

#[test]
fn a_file_that_is_not_text_is_refused() {
    assert_eq!(cause(b"PK\x03\x04\x14\x00\x00\x00"), Cause::NotText);
    let utf32 = "name = 'x'".chars().flat_map(|character| u32::from(character).to_le_bytes());
    assert_eq!(cause(Vec::from_iter(utf32)), Cause::NotText);
}

#[test]
fn a_message_quotes_the_file_as_short_plain_text() {
    let message = refusal(&format!("\"\\u001b[2J\\u202e{}\" = 1", "x".repeat(5000)));
    assert!(message.starts_with(r"line 3: `\u{1b}[2J\u{202e}xxx"), "{message}");
    assert!(message.len() < 450, "{message}");
}

#[test]
fn a_rule_that_no_table_can_have_is_not_taken_for_a_slip() {
    assert_refusals(&[
        ("players = 3", "line 3: `players` is not supported: house rules are for two players"),
        ("Jokers = true", "line 3: `Jokers` is not supported: the deck is always 52 cards"),
        ("[oneoffs]\njoker = 'none'", "line 4: `joker` is not supported"),
        ("[reshuffle]\nwhen = 'empty'", "line 3: `reshuffle` is not supported: the scrap is never"),
    ]);
}

#[test]
fn a_word_that_is_like_no_known_one_gets_the_known_ones() {
    assert!(refusal("gaols = []").ends_with("did you mean `goals`?"));
    assert_refusals(&[
        (
            "description = 'mine'",
            "line 3: `description` is not a key here. The keys are name, base, deal,",
        ),
        ("oneoffs.5.cards = 3", "line 3: `cards` is not a key here. The keys are effect, count,"),
        ("oneoffs.9.to = 'box'", "line 3: `box` is not a value of `to`. The choices are "),
        ("counter = 'wizard'", "line 3: `wizard` is not a rank (A, 2 to 9 or T)."),
    ]);
}

#[test]
fn a_line_in_another_syntax_is_shown_this_one() {
    for line in ["hand limit = 7", "deal: 6", "// mine"] {
        assert_refusals(&[(line, "line 3: this is not TOML: write `key = value`, with `_`")]);
    }
    assert!(refusal("glasses_pick = yes").ends_with("a yes or a no is `true` or `false`"));
}

#[test]
fn a_file_with_some_oneoffs_and_no_base_is_told_the_line_to_add() {
    let message = from_toml("name = 'x'\n[oneoffs]\nT = 'none'").unwrap_err().to_string();
    assert!(message.starts_with("line 2: there is no `base`"), "{message}");
    assert!(message.contains("`base = \"classic\"`") && message.contains("`base = \"none\"`"));
}
