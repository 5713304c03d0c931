//! The rule sets that a command can name.

use anyhow::{Context, Result, bail};
use cuttle_rules::text::Quoted;
use cuttle_rules::{CLASSIC, Position, Rules, Setup};
use cuttle_variants::{ALL, MAIN};

/// Why a command for two players refuses these rules.
pub(crate) fn not_for_two(rules: &cuttle_multiplayer::Rules) -> String {
    format!(
        "`{}` is a game {}. Only `cuttle play`, `rules`, `replay`, `perft` and `engine` know it",
        rules.name(),
        rules.description()
    )
}

/// The shipped rule sets, and any that the user has added.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleSets {
    added: Vec<Rules>,
}

impl RuleSets {
    /// Adds these rule sets. A name can stand for only one.
    pub(crate) fn with(added: Vec<Rules>) -> Result<RuleSets> {
        let mut known = RuleSets::default();
        for rules in added {
            match known.owner(rules.name()) {
                Some(owner) if *owner == rules => {}
                Some(_) => bail!("two different rule sets are named {}", Quoted(rules.name())),
                None => known.added.push(rules),
            }
        }
        Ok(known)
    }

    /// The rule set that keeps any other from having this name. Of the shipped ones, only the
    /// main four do.
    fn owner(&self, name: &str) -> Option<&Rules> {
        self.added.iter().chain(MAIN.iter().copied()).find(|rules| rules.name() == name)
    }

    /// The game for three or four of this name, unless house rules have taken it.
    pub(crate) fn multiplayer(&self, name: &str) -> Option<&'static cuttle_multiplayer::Rules> {
        cuttle_multiplayer::by_name(name).filter(|rules| self.owner(rules.name()).is_none())
    }

    pub(crate) fn find(&self, name: &str) -> Result<&Rules> {
        if let Some(rules) = self.multiplayer(name) {
            bail!("rules: {}", not_for_two(rules));
        }
        let is_free = |shipped: &&Rules| self.added.iter().all(|own| own.name() != shipped.name());
        let all = || self.added.iter().chain(ALL.iter().copied().filter(is_free));
        all().find(|rules| rules.name().eq_ignore_ascii_case(name)).with_context(|| {
            let for_more = cuttle_multiplayer::ALL.map(cuttle_multiplayer::Rules::name);
            let for_more = for_more.into_iter().filter(|name| self.multiplayer(name).is_some());
            let mut names: Vec<&str> = all().map(Rules::name).collect();
            names.extend(for_more);
            format!("rules: {} is not a known rule set ({})", Quoted(name), names.join(", "))
        })
    }

    /// These rule sets and `other`, unless its name is taken.
    pub(crate) fn and(&self, other: Option<&Rules>) -> RuleSets {
        let free = other.filter(|rules| self.owner(rules.name()).is_none());
        RuleSets { added: self.added.iter().chain(free).copied().collect() }
    }

    /// Reads a position under the rule set that it names, or else under `classic`.
    pub(crate) fn position(&self, text: &str) -> Result<Position> {
        self.build(&text.parse()?)
    }

    pub(crate) fn build(&self, setup: &Setup) -> Result<Position> {
        let rules = setup.rules.as_deref().map_or(Ok(&CLASSIC), |name| self.find(name))?;
        Ok(setup.build(rules)?.into())
    }
}
