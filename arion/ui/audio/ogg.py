"""Decodes an Ogg in a process of its own, since a malformed one can crash SDL's decoder."""

import io
import multiprocessing
import os
from contextlib import suppress
from typing import Any

import pygame

_PATIENCE = 8  # seconds


def decoded_ogg(data: bytes, rate: int) -> bytes | None:
    """Mono samples of 16 bits; or nothing, if it cannot be decoded."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, rate), daemon=True)
    with suppress(EOFError, OSError), ours:
        with theirs:
            process.start()
        try:
            ours.send_bytes(data)
            return ours.recv_bytes() if ours.poll(_PATIENCE) else None
        finally:
            process.kill()
            process.join()
    return None


def _serve(pipe: Any, rate: int) -> None:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    with suppress(pygame.error, EOFError, OSError, KeyboardInterrupt):
        pygame.mixer.init(rate, -16, 1, allowedchanges=0)
        pipe.send_bytes(pygame.mixer.Sound(file=io.BytesIO(pipe.recv_bytes())).get_raw())
