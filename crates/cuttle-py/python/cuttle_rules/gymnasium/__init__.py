"""One seat of Cuttle against a bot, for Gymnasium. It needs the extra `gymnasium`.

Importing this module registers `cuttle_rules/Cuttle-v0`, for `make` and for `make_vec`.
"""

import gymnasium

from cuttle_rules.gymnasium._single import CuttleEnv
from cuttle_rules.gymnasium._vector import CuttleVectorEnv

__all__ = ["CuttleEnv", "CuttleVectorEnv"]

gymnasium.register(
    "cuttle_rules/Cuttle-v0",
    entry_point="cuttle_rules.gymnasium:CuttleEnv",
    vector_entry_point="cuttle_rules.gymnasium:CuttleVectorEnv",
)
