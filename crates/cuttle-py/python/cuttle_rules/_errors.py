"""The package's exceptions."""

from collections.abc import Mapping
from typing import Any


class CuttleError(ValueError):
    """A refusal, such as of a position, a rule set or a record. `str` gives the reason in English.

    `code` names the reason, such as `"move.tooLow"`, and `fields` has its particulars. Both are the
    same in every release. `cause` is the refusal of a part that led to this one, if there is one.
    """

    code: str
    fields: dict[str, int | str | list[str]]
    cause: "CuttleError | None"

    @classmethod
    def _from_refusal(cls, refusal: Mapping[str, Any]) -> "CuttleError":
        error = cls(refusal["message"])
        error.code, error.fields = refusal["code"], refusal["fields"]
        error.cause = CuttleError._from_refusal(refusal["cause"]) if "cause" in refusal else None
        return error


class IllegalMove(CuttleError):
    """A move, an action or a request that is refused, or a text that is none. Nothing has changed."""


# A traceback then shows the name by which to catch each.
CuttleError.__module__ = IllegalMove.__module__ = "cuttle_rules"
