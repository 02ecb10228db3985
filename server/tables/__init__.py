"""A round in play: dealing it, its moves, and building it again from its record."""
