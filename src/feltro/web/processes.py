"""Starting a process for work that would hold the room up."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process

from feltro import children
from feltro.words.serving import cannot_start

_LONGEST_ANSWER = 2**24  # bytes; a node with every hand in both ranges takes under 1 MB


async def start_module(name: str) -> Process:
    """It talks in lines of JSON, and must end when its input does."""
    try:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", name),
            stdin=PIPE,
            stdout=PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            limit=_LONGEST_ANSWER,
            **children.apart(),
        )
    except OSError as error:
        raise cannot_start(error.strerror or "") from error
