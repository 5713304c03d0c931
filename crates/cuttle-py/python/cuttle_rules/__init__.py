"""An exact, fast rules engine for the card game Cuttle.

Start with `Game` to play, `Referee` to serve two people, `Arena` to measure a bot, and `Batch` to
train one. The modules `gymnasium`, `openspiel` and `pettingzoo` each need the extra of their name,
and are not imported here.
"""

from cuttle_rules._agents import Agent
from cuttle_rules._arena import Arena, Estimate, Report
from cuttle_rules._errors import CuttleError, IllegalMove
from cuttle_rules._native import (
    RULE_SETS,
    ActionSpace,
    Batch,
    Bot,
    Card,
    Encoder,
    Game,
    Guess,
    Guesser,
    LabelledMove,
    Move,
    Narrator,
    Network,
    NumberedEvent,
    Record,
    Referee,
    Rules,
    View,
    __version__,
    read_records,
)
from cuttle_rules._playouts import Tally, play_deals, play_from, play_from_view
from cuttle_rules._prover import ForcedWin, Proof, Prover, Puzzle, Puzzles, Reply, Step
from cuttle_rules._reasons import (
    ExpectedReply,
    Hint,
    KeptCard,
    Line,
    LineMove,
    Outlook,
    Rating,
    Reason,
    Threat,
)
from cuttle_rules._review import Analysis, RatedMove, ReviewedMove
from cuttle_rules._search import Search, Solution, Solver

__all__ = [
    "RULE_SETS",
    "ActionSpace",
    "Agent",
    "Analysis",
    "Arena",
    "Batch",
    "Bot",
    "Card",
    "CuttleError",
    "Encoder",
    "Estimate",
    "ExpectedReply",
    "ForcedWin",
    "Game",
    "Guess",
    "Guesser",
    "Hint",
    "IllegalMove",
    "KeptCard",
    "LabelledMove",
    "Line",
    "LineMove",
    "Move",
    "Narrator",
    "Network",
    "NumberedEvent",
    "Outlook",
    "Proof",
    "Prover",
    "Puzzle",
    "Puzzles",
    "RatedMove",
    "Rating",
    "Reason",
    "Record",
    "Referee",
    "Reply",
    "Report",
    "ReviewedMove",
    "Rules",
    "Search",
    "Solution",
    "Solver",
    "Step",
    "Tally",
    "Threat",
    "View",
    "__version__",
    "play_deals",
    "play_from",
    "play_from_view",
    "read_records",
]
