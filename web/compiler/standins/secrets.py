"""Secure random bytes, from the browser's `crypto.getRandomValues`."""

from browser import random_hex  # type: ignore[import-not-found]


def token_bytes(count: int) -> bytes:
    return bytes.fromhex(random_hex(count))
