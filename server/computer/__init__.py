"""Computer players: one seat's view in, a play out."""
