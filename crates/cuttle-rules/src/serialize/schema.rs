//! The JSON Schema of each value's readable form.

use alloc::vec::Vec;

use super::cards::ZONES;
use super::event::Readable;
use crate::cards::{Actor, Card, CardSet, Player, Rank};
use crate::game::{Event, Zone};
use crate::moves::Move;
use crate::view::Viewer;

/// Gives a type a definition of its own name.
macro_rules! schema {
    ($Type:ident, |$generator:pat_param| $schema:expr) => {
        impl schemars::JsonSchema for $Type {
            fn schema_name() -> alloc::borrow::Cow<'static, str> {
                stringify!($Type).into()
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $schema
            }
        }
    };
    ($Type:ident, $json:tt) => {
        $crate::serialize::schema::schema!($Type, |_| schemars::json_schema!($json));
    };
}
pub(super) use schema;

schema!(Card, { "type": "string", "enum": (Card::ALL.as_slice()) });
schema!(Rank, { "type": "string", "enum": (Rank::ALL) });
schema!(Player, { "type": "integer", "enum": (Player::ALL) });
schema!(Actor, { "enum": [(Player::One), (Player::Two), (Actor::Chance)] });
schema!(Viewer, { "enum": (Viewer::ALL) });

schema!(CardSet, |generator| schemars::json_schema!({
    "description": "Cards in card order.",
    "type": "array",
    "items": (generator.subschema_for::<Card>()),
    "uniqueItems": true,
}));

schema!(Move, {
    "description": "A move in the notation, such as `scuttle 7H 5C`.",
    "type": "string",
    // Generators of types make any string of a pattern, and a union of a list.
    "enum": (Vec::from_iter(Move::all())),
});

schema!(Zone, {
    "description": "A place for cards. `on 7H` is the stack of Jacks on that card.",
    "type": "string",
    "enum": (Vec::from_iter(ZONES.iter().map(|entry| entry.0).chain(Card::ALL.map(Zone::On)))),
});

schema!(Event, |generator| Readable::json_schema(generator));
