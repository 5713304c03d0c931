//! A view, with the field names of a view of the game for two.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::cards::CardSet;
use crate::error::prompt_word;
use crate::moves::MoveList;
use crate::player::Player;
use crate::view::{RefereeView, View};

fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

const fn number(player: Player) -> usize {
    player.index() + 1
}

/// All that the viewer knows, and nothing else. `docs/multiplayer.md` lists the fields.
impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let viewer = self.viewer().player().map_or("spectator".into(), |it| number(it).into());
        self.json(viewer, self.legal_moves()).serialize(serializer)
    }
}

/// The fields of a [`View`], with every card.
impl Serialize for RefereeView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.json("referee".into(), self.0.state.legal_moves()).serialize(serializer)
    }
}

impl View {
    fn json(&self, viewer: Value, legal_moves: MoveList) -> Value {
        let players = self.rules().players().iter().map(|&player| {
            json!({
                "handSize": self.hand_size(player),
                "hand": texts(self.hand(player)),
                "points": self.stacks_json(self.points(player)),
                "permanents": self.stacks_json(self.permanents(player)),
                "total": self.total(player),
                "goal": self.goal(player),
            })
        });
        let stock = self.stock().enumerate();
        let stock =
            stock.filter_map(|(depth, it)| Some(json!({"depth": depth, "card": it?.to_string()})));
        json!({
            "rules": self.rules().name(),
            "viewer": viewer,
            "status": self.status().to_string(),
            "prompt": self.prompt().map(prompt_word),
            "legalMoves": texts(legal_moves),
            "turn": number(self.turn()),
            "phase": self.phase().to_string(),
            "players": Vec::from_iter(players),
            "scrap": texts(self.scrap()),
            "stockSize": self.stock().len(),
            "stock": Vec::from_iter(stock),
            "lookedAt": texts(self.looked_at()),
            "passes": self.passes(),
            "frozen": texts(self.frozen()),
            "oneoff": self.oneoff().map(|card| card.to_string()),
            "target": self.target().map(|card| card.to_string()),
            "seat": self.seat().map(number),
            "counters": texts(self.counters()),
            "by": self.countered_by().map(number),
            "discardsLeft": self.discards_left(),
            "ending": self.outcome().map(|outcome| outcome.to_string()),
        })
    }

    fn stacks_json(&self, bottoms: CardSet) -> Vec<Value> {
        let stack = |card| {
            let stack = self.stack(card);
            let jacks = texts(stack.covers().iter().map(|&(cover, _)| cover));
            let from = Vec::from_iter(stack.covers().iter().map(|&(_, seat)| number(seat)));
            json!({"card": card.to_string(), "jacks": jacks, "from": from})
        };
        bottoms.iter().map(stack).collect()
    }
}
