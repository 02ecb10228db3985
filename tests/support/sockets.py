"""Talking to the app over a bare WebSocket."""


async def greet(client, kind, *, options=None, **fields):
    socket = await client.ws_connect(f"{client.room}/ws", **options or {})
    await socket.send_json({"type": kind, **fields})
    return socket


async def hear(socket, kind, wanted=lambda message: True):
    """Read on to the next message of this type that is wanted."""
    while True:
        message = await socket.receive_json(timeout=30)
        if message["type"] == kind and wanted(message):
            return message


async def close_code(socket):
    async for _ in socket:
        pass
    return socket.close_code
