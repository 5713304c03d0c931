use cuttle_js::text::{self, Answer, json};
use cuttle_serde::DescribedRules;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn describe_rules(rules: &str) -> Answer<String> {
    json(&DescribedRules::from(text::rules(rules)?))
}

#[wasm_bindgen]
pub fn rule_of(rules: &str, topic: &str) -> Answer<String> {
    let card = text::rules(rules)?.rule_card();
    let rule = match topic {
        "goal" => card.rule_of_goal(),
        "turn" => card.rule_of_turn(),
        "glasses" => card.rule_of_glasses(),
        rank => card.rule_of(rank.parse()?),
    };
    Ok(rule.into())
}
