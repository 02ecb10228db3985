"""The parts of scripts/screenshots.py."""

HOME_NETWORK = ("--public-url", "http://192.168.1.20:8000")
"""The server's flags for the address in the pictures. It is only drawn, never contacted."""
