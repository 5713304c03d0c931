//! A rule set as a client gets it.

use cuttle_rules::Rules;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rule_set::Table;
use crate::stored::rules::RulesForm;

/// A rule set with its title, its description and its [rule card](Rules::rule_card). In readable
/// formats its settings are written out even if it is shipped, so a client needs no list of the rule sets.
///
/// ```
/// use cuttle_rules::CLASSIC;
/// use cuttle_serde::DescribedRules;
///
/// let json = serde_json::to_value(DescribedRules::from(CLASSIC))?;
/// assert_eq!(json["table"]["goals"][0], 21);
/// assert_eq!(json["ruleCard"][0]["topic"], "Goal");
/// assert_eq!(serde_json::from_value::<DescribedRules>(json)?.rules(), &CLASSIC);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DescribedRules(Rules);

impl DescribedRules {
    /// The rule set.
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.0
    }
}

impl From<Rules> for DescribedRules {
    fn from(rules: Rules) -> DescribedRules {
        DescribedRules(rules)
    }
}

/// A whole rule set, and the same in plain words.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schemars1", schemars(rename = "DescribedRules"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DescribedForm {
    table: Table,
    /// What to call a shipped rule set. Null for house rules.
    #[serde(skip_deserializing)]
    title: Option<String>,
    /// What a shipped rule set is, in one line. Null for house rules.
    #[serde(skip_deserializing)]
    description: Option<String>,
    /// The rules in English, a topic at a time. The wording may change between releases.
    #[serde(skip_deserializing)]
    rule_card: Vec<RuleCardEntry>,
}

/// One topic of a rule card.
#[derive(Serialize)]
#[cfg_attr(feature = "schemars1", derive(schemars::JsonSchema))]
struct RuleCardEntry {
    /// Such as `Goal`, `Ace` or `Queen`.
    topic: String,
    rule: String,
}

impl Serialize for DescribedRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !serializer.is_human_readable() {
            return RulesForm(self.0).serialize(serializer);
        }
        let entry =
            |(topic, rule): (&str, &str)| RuleCardEntry { topic: topic.into(), rule: rule.into() };
        let rule_card = self.0.rule_card().entries().map(entry).collect();
        let title = cuttle_variants::title(&self.0).map(String::from);
        let description = cuttle_variants::description(&self.0).map(String::from);
        DescribedForm { table: Table::from(&self.0), title, description, rule_card }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for DescribedRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<DescribedRules, D::Error> {
        let rules = match deserializer.is_human_readable() {
            true => DescribedForm::deserialize(deserializer)?.table.to_rules(),
            false => Ok(RulesForm::deserialize(deserializer)?.0),
        };
        rules.map(DescribedRules).map_err(serde::de::Error::custom)
    }
}
