/// A part of a [`Study`](super::Study).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// Which seat has the advantage, and which deal and head start are the fairest?
    Seats,
    /// How much do skill and the deal decide?
    Depth,
    /// How does the search do against other bots?
    Bots,
    /// What is each rank worth, and how does the search use it?
    Strategy,
    /// What is each rule of thumb worth?
    Thumb,
    /// What does it gain or cost to follow a beginner's tip?
    Tips,
}

impl Question {
    pub(super) const ALL: [Question; 6] = {
        use Question::*;
        [Seats, Depth, Bots, Strategy, Thumb, Tips]
    };
}
