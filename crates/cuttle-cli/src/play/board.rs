//! The board and the numbered moves. All of it is drawn from the person's view.

use std::io;

use cuttle_rules::{Card, Move, Narrator, Prompt, View};

use super::screen::{PLAIN, STRONG, Screen, WIDTH};

/// The legal moves in the order of their numbers: those of one card stand together.
pub(super) fn menu(view: &View) -> Vec<Move> {
    let mut moves = view.legal_moves().to_vec();
    moves.sort_by_key(|mv| mv.card().map(Card::index));
    moves
}

pub(super) fn draw(screen: &mut Screen, view: &View, narrator: &Narrator) -> io::Result<()> {
    screen.diagram(&narrator.diagram(view).to_string())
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

pub(super) fn ask(screen: &mut Screen, view: &View, narrator: &Narrator) -> io::Result<()> {
    let Some((person, question)) = view.viewer().player().zip(narrator.question(view)) else {
        return screen
            .say(STRONG, "Type `new` for another game, or `review`, `undo`, `save` or `quit`.");
    };
    if view.prompt() == Some(Prompt::Turn) {
        // A long list of moves pushes the board off a short terminal.
        let [own, bots] = [person, person.opponent()]
            .map(|player| format!("{} of {}", view.total(player), view.goal(player)));
        screen.say(
            STRONG,
            &format!("You have {own} points, and the bot {bots}. {}", question.ask()),
        )?;
    } else {
        screen.say(STRONG, question.ask())?;
        if !question.help().is_empty() {
            screen.say(PLAIN, question.help())?;
        }
    }
    list(screen, view, |_| true)
}
