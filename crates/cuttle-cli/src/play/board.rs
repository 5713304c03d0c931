//! The board and the numbered moves. All of it is drawn from the person's view.

use std::io;

use cuttle_rules::{Card, Move, Player, Prompt, View};

use super::screen::{PLAIN, STRONG, Screen, WIDTH};

/// The legal moves in the order of their numbers: those of one card stand together.
pub(super) fn menu(view: &View) -> Vec<Move> {
    let mut moves = view.legal_moves().to_vec();
    moves.sort_by_key(|mv| mv.card().map(Card::index));
    moves
}

pub(super) fn draw(screen: &mut Screen, view: &View, bot: Player, cheats: bool) -> io::Result<()> {
    let mut names = Player::ALL.map(|player| format!("Player {player}"));
    names[bot] += if cheats { " (the bot, which cheats)" } else { " (the bot)" };
    screen.say(PLAIN, "")?;
    for line in format!("{:#}", view.diagram_of_cards([&names[0], &names[1]])).lines() {
        screen.say(if line.starts_with("Player") { STRONG } else { PLAIN }, line)?;
    }
    screen.say(PLAIN, "")
}

/// Lists those moves of the menu that are `wanted`.
pub(super) fn list(
    screen: &mut Screen,
    view: &View,
    wanted: impl Fn(Move) -> bool,
) -> io::Result<()> {
    const CELL: usize = 16;
    let moves = Vec::from_iter((1..).zip(menu(view)).filter(|&(_, mv)| wanted(mv)));
    let entry = |&(number, mv): &(usize, Move)| format!("{number:>3}  {mv:#}");
    // A long list that is all of one verb says the same of every card.
    let picks = !matches!(view.prompt(), Some(Prompt::Turn | Prompt::PlayFromStock));
    if picks && moves.len() > 8 {
        for row in moves.chunks(WIDTH / CELL) {
            let cells = row.iter().map(|item| format!("{:CELL$}", entry(item)));
            screen.say(PLAIN, &String::from_iter(cells))?;
        }
        return Ok(());
    }
    for item in &moves {
        let label = view.label(item.1).map(|label| format!("{label:#}")).unwrap_or_default();
        screen.item(PLAIN, &format!("{:20}", entry(item)), &label)?;
    }
    Ok(())
}

pub(super) fn question(view: &View, person: Player) -> String {
    let own_turn = view.turn() == person;
    match view.prompt() {
        None => "Type `new` for another game, or `review`, `undo`, `save` or `quit`.".into(),
        // A long list of moves pushes the board off a short terminal.
        Some(Prompt::Turn) => {
            let [own, bots] = [person, person.opponent()]
                .map(|player| format!("{} of {}", view.total(player), view.goal(player)));
            format!("You have {own} points, and the bot {bots}. Your turn:")
        }
        Some(Prompt::Respond) if own_turn => "The bot has countered. Counter back?".into(),
        Some(Prompt::Respond) => {
            let rule = view.oneoff().and_then(|card| {
                Some(format!("{card:#} says: \"{}\"", view.rules().effect(card.rank())?))
            });
            format!("The bot's {} Counter it?", rule.unwrap_or_default())
        }
        Some(Prompt::Discard) if own_turn => "Pick a card for the bot to discard:".into(),
        Some(Prompt::Discard) => "You must discard a card:".into(),
        Some(Prompt::Steal) if own_turn => "Take a card from the bot's hand:".into(),
        Some(Prompt::Steal) => "You must give the bot a card:".into(),
        Some(prompt) => format!("Now {prompt}:"),
    }
}
