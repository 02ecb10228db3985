"""Secrets that browsers hold. A room keeps only their digests."""

from hashlib import sha256
from secrets import token_urlsafe


def new_secret() -> str:
    return token_urlsafe(18)


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()[:32]
