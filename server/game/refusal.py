"""Saying no, in a way that programs and pages can both use."""


class Refusal(Exception):  # noqa: N818 - it is an answer, not a fault
    """`code` is the broad kind. `reason` and `params` let a page use its own words."""

    def __init__(self, code: str, message: str, reason: str = "", **params: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.reason = reason or code
        self.params = params
