//! Writing positions.

use core::fmt::{self, Display, Formatter};

use crate::cards::Player;
use crate::setup::{Field, Setup};
use crate::state::{Phase, State};

/// The canonical text: equal positions have equal text.
impl Display for State<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let setup = Setup::from(*self);
        write!(f, "{}={} {}={}", Field::Rules, self.rules().name(), Field::Turn, setup.turn)?;
        for player in Player::ALL {
            field(f, Field::Hand(player), setup.hands[player])?;
        }
        for player in Player::ALL {
            field(f, Field::Points(player), &setup.points[player])?;
        }
        for player in Player::ALL {
            field(f, Field::Permanents(player), &setup.permanents[player])?;
        }
        field(f, Field::Scrap, setup.scrap)?;
        field(f, Field::Stock, setup.stock)?;
        field(f, Field::Passes, Some(setup.passes).filter(|&passes| passes > 0))?;
        field(f, Field::Frozen, setup.frozen)?;
        field(f, Field::Phase, Some(setup.phase).filter(|&phase| phase != Phase::Main))?;
        field(f, Field::OneOff, setup.oneoff)?;
        field(f, Field::Target, self.targets())?;
        field(f, Field::Counters, setup.counters)?;
        field(f, Field::DiscardsLeft, Some(setup.discards_left).filter(|&left| left > 0))
    }
}

/// Writes a field, unless it has no values.
fn field<T: Display>(
    f: &mut Formatter<'_>,
    key: Field,
    values: impl IntoIterator<Item = T>,
) -> fmt::Result {
    values.into_iter().enumerate().try_for_each(|(index, value)| match index {
        0 => write!(f, " {key}={value}"),
        _ => write!(f, ",{value}"),
    })
}
