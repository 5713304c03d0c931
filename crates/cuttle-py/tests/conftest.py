import pytest

import cuttle_rules as cr

# It has moves of chance, a one-off with two targets, and a deal of its own.
HOUSE = """
name = "kitchen-table"
base = "topdeck"
deal = [6, 6]

[oneoffs]
9 = { effect = "remove", targets = "any", whose = "opponent", count = 2, to = "hand" }
"""


@pytest.fixture(scope="session")
def house():
    return cr.Rules.from_toml(HOUSE)


@pytest.fixture(params=["classic", "topdeck", "beamer", "cuttle-cards", "house"])
def rules(request, house):
    return house if request.param == "house" else cr.Rules(request.param)
