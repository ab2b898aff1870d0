"""Runs rust-nostr's relay, which keeps its events in memory. `./x relay` installs and starts it."""

import asyncio
import contextlib
import os

from nostr_sdk import LocalRelayBuilder, RateLimit


async def serve():
    limit = RateLimit(max_reqs=20, notes_per_minute=int(os.environ.get("WRITES_PER_MINUTE", 120)))
    builder = LocalRelayBuilder().addr(os.environ.get("ADDRESS", "127.0.0.1")).rate_limit(limit)
    port = int(os.environ.get("PORT", 7777))
    # With PORT=0 it finds a free one.
    relay = (builder.port(port) if port else builder).build()
    await relay.run()
    print(f"A relay is listening at {await relay.url()}", flush=True)
    await asyncio.Event().wait()


with contextlib.suppress(KeyboardInterrupt):
    asyncio.run(serve())
