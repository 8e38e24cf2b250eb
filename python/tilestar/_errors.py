"""The exceptions."""


class InputError(ValueError):
    """A board, a solution, an option or a heuristic's value is wrong."""

    __module__ = "tilestar"


class LimitError(RuntimeError):
    """A limit of time or memory came before a result that cannot be partial."""

    __module__ = "tilestar"
