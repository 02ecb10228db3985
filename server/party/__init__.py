"""A room as pure state: who is in it, what they may do, and what it waits for."""
