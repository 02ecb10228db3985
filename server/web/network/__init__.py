"""How phones can reach this computer, and why they may not."""
