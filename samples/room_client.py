"""Joins a room as a guest, and plays there as player.py does, until Ctrl+C.

    pip install websockets
    python3 samples/room_client.py http://localhost:5544/r/KZRMT

It speaks version 1 of docs/protocol.md, which sends whole tables and so needs no patches.
"""

import argparse
import json
import random
import re
import secrets
import sys
import time
from typing import Any
from urllib.parse import quote

from player import choose
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

Json = dict[str, Any]


def next_command(me: int, room: Json, tables: dict[int, Json]) -> Json | None:
    """What the guest's `now` asks for. Following it is enough in any format."""
    now = {guest["id"]: guest["now"] for guest in room["guests"]}.get(me, {})
    if now.get("kind") == "away":
        return {"type": "back", "guest": me}
    for table in tables.values():
        at, view, pace = table["at"], table["view"], table["pace"]
        you = next((side for side in "xo" if table["players"][side] == me), None)
        if you and now["kind"] == "rematch" and not now["asked"]:
            return {"type": "rematch", "game": at["game"]}
        if table["ending"] or view["outcome"] or room["party"]["phase"] != "playing":
            continue
        if you and pace and pace["call"]:
            return None if pace["ready"][you] else {"type": "ready", "game": at["game"]}
        chooser = view["chooser"]
        # A vote in the other team's turn is refused, which does no harm.
        if you == chooser or now.get("kind") == "vote":
            random.seed(str(at))  # The same moment gets the same command.
            move = choose(view["rules"], view["position"], chooser, view["legal"])
            return {"type": "move" if you else "vote", "at": at, "move": move}
    return None


def play(socket: ClientConnection, name: str) -> None:
    def send(**message: object) -> None:
        socket.send(json.dumps(message))

    send(type="hello", protocol=1, token=secrets.token_urlsafe())
    send(type="command", id=0, command={"type": "join", "name": name})
    me, sent = None, None
    room: Json = {}
    tables: dict[int, Json] = {}
    for text in socket:
        message = json.loads(text)
        match message["type"]:
            case "welcome" | "update":
                room = message["room"] or room
                tables |= {table["id"]: table for table in message["tables"]}
                for closed in message.get("closed", []):
                    tables.pop(closed, None)
            case "moved":
                tables[message["table"]] |= message
            case "you":
                me = message["guest"]
            case "answer" if message["id"] == 0 and message["refusal"]:
                sys.exit(f"Cannot join: {message['refusal']['code']}")
            case "bye":
                sys.exit(f"The server said goodbye: {message['reason']}")
        command = next_command(me, room, tables) if me else None
        # News can come before our command has had its effect, so each is sent only once.
        if command and command != sent:
            time.sleep(0.1)  # A server limits the messages in a second.
            send(type="command", id=1, command=command)
        sent = command


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays in a Tostadas room.")
    parser.add_argument("room", help="the room's link, or its code")
    parser.add_argument("--server", default="http://localhost:5544", help="for a code")
    parser.add_argument("--name", default="Python")
    options = parser.parse_args()
    link = re.match(r"(.+?)/(?:r|#/room)/(\w+)", options.room.strip())
    server, code = link.groups() if link else (options.server, options.room)
    address = f"{server.rstrip('/')}/api/rooms/{quote(code, safe='')}/socket"
    try:
        with connect(re.sub(r"^(http(s?)://)?", r"ws\2://", address)) as connection:
            play(connection, options.name)
    except (OSError, ValueError, WebSocketException) as error:
        sys.exit(f"No connection: {error}")
    except KeyboardInterrupt:
        pass
