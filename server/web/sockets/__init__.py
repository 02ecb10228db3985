"""Listening, accepting and reading, before aiohttp sees a byte."""
