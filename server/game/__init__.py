"""The pieces of dominoes, as pure values and functions."""
