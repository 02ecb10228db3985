"""Domino Party's server. Its modules are private: see docs/protocol.md for what is public."""
