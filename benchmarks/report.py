"""Printing figures as the docs show them."""

from collections.abc import Iterable

import click


def echo_table(heading: str, rows: Iterable[str]) -> None:
    """A Markdown table. In the heading and in each row, " | " parts the cells."""
    rule = "|---" * len(heading.split(" | ")) + "|"
    click.echo("\n".join(["", f"| {heading} |", rule, *(f"| {row} |" for row in rows), ""]))
