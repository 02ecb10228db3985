"""The parts of a running room that are never saved: connections, claims and the clock."""
