"""Join a room and play the first tile that fits, until the match is over."""

import asyncio
import sys

import aiohttp


async def play(room_url: str) -> None:
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{room_url}/ws") as socket:
        await socket.send_json({"type": "join", "name": "Bot"})
        async for frame in socket:
            message = frame.json()
            if message["type"] == "error":
                print(message["message"])
            if message["type"] != "snapshot":
                continue
            room, you = message["room"], message["you"]
            if you is None or room["phase"] == "match_over":
                return
            if you["plays"]:
                await socket.send_json({"type": "play", "step": room["step"], **you["plays"][0]})
            elif you["can_draw"] or you["can_pass"]:
                move = "draw" if you["can_draw"] else "pass"
                await socket.send_json({"type": move, "step": room["step"]})


asyncio.run(play(sys.argv[1]))
