"""A player with the habit that its first argument names. Otherwise it plays its first move.

It notes its requests in the current folder. On Unix, it and all its descendants share a
lock on the file `alive` there, so the lock is free only once they have all gone.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

habit = sys.argv[1]


def hang() -> None:
    Path("hanging").touch()
    time.sleep(300)


def breed(*, detach: bool) -> None:
    """Leaves a child and a grandchild, which ignore polite signals and hold our pipes."""
    if sys.platform != "win32":
        for polite in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(polite, signal.SIG_IGN)
        if os.fork() == 0:
            if detach:
                os.setsid()
            os.fork()
            time.sleep(300)
            os._exit(0)


def misbehave(move: str, taken: str) -> str:
    """What it does, and then answers, for its second choice of the second game."""
    match habit:
        case "illegal":
            return taken
        case "chatty":
            return "\x1b]0;title\x07thinking"
        case "extra-line":
            return f"{move}\n{move}"
        case "endless-line" | "endless-lines" | "endless-blanks":
            text = {"endless-line": "a", "endless-lines": f"{move}\n"}.get(habit, "\n")
            while True:
                sys.stdout.write(text * 10_000)
        case "crash":
            raise ValueError("out of ideas")
        case "close":
            os.close(1)
            hang()
        case "no-newline":
            print(move, end="", flush=True)
            hang()
        case "hang":
            hang()
    return move


if sys.platform != "win32":
    import fcntl

    fcntl.flock(os.open("alive", os.O_CREAT | os.O_RDWR), fcntl.LOCK_SH)
if "family" in sys.argv or "daemons" in sys.argv:
    breed(detach="daemons" in sys.argv)
with Path("starts").open("a") as starts:
    print(json.dumps(sys.argv[1:]), file=starts)
if habit == "slow-start":
    time.sleep(3)
if habit == "deaf":
    hang()

games = set()
for line in sys.stdin:
    with Path("requests").open("a") as requests:
        requests.write(line)
    ask = json.loads(line)
    games.add(ask["game"])
    if habit == "one-game" and len(games) > 1:
        break
    answer = ask["legal"][0]
    if ask["game"] == 2 and len(ask["moves"]) == 3:
        answer = misbehave(answer, ask["moves"][0])
    if habit == "untidy":
        sys.stdout.buffer.write(f"\ufeff\r\n  {answer.upper()}\t\r\n".encode())
        sys.stdout.flush()
        continue
    if habit == "noisy":
        sys.stderr.write("\x1b[31mred\x1b[0m \x1b[2J\x07\x9b\r!\n" + "noise\n" * 50_000)
        sys.stderr.write("e" * 500_000)
    print(answer, flush=habit != "unflushed")
Path("ended").touch()
