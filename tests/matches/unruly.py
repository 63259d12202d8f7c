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


def breed() -> None:
    """Leaves a child and a grandchild, which ignore polite signals and hold our pipes."""
    if sys.platform != "win32":
        for polite in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(polite, signal.SIG_IGN)
        if os.fork() == 0:
            os.fork()
            time.sleep(300)
            os._exit(0)


def leave_daemons() -> None:
    """Leaves two orphans in a session of their own. A second run notes whose still live."""
    if sys.platform != "win32":
        if Path(f"{habit}.lock").exists():
            living = []
            for path in sorted(Path().glob("*.lock")):
                with path.open() as file:
                    try:
                        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    except BlockingIOError:
                        living.append(path.stem)
            Path("daemons-at-restart").write_text(" ".join(living))
        if (child := os.fork()) == 0:
            os.setsid()
            fcntl.flock(os.open(f"{habit}.lock", os.O_CREAT | os.O_RDWR), fcntl.LOCK_SH)
            breed()
            os._exit(0)
        os.waitpid(child, 0)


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
        case "hang":
            hang()
    return move


if sys.platform != "win32":
    import fcntl

    fcntl.flock(os.open("alive", os.O_CREAT | os.O_RDWR), fcntl.LOCK_SH)
if "family" in sys.argv:
    breed()
if "daemons" in sys.argv:
    leave_daemons()
with Path("starts").open("a") as starts:
    print(json.dumps(sys.argv[1:]), file=starts)
if habit == "slow-start":
    time.sleep(0.5)

games: set[int] = set()
for line in sys.stdin:
    with Path("requests").open("a") as requests:
        requests.write(line)
    ask = json.loads(line)
    if habit == "late-remark" and games and ask["game"] not in games:
        print("good game", flush=True)
    games.add(ask["game"])
    if habit == "one-game" and len(games) > 1:
        break
    answer = ask["legal"][0]
    if ask["game"] == 2 and len(ask["moves"]) == 3:
        answer = misbehave(answer, ask["moves"][0])
    if habit == "last-word" and (ask["game"], len(ask["moves"])) == (
        1,
        int(sys.argv[2]),
    ):
        answer += f"\n{answer}"
    if habit == "deaf":
        os.close(0)
    if habit == "untidy":
        sys.stdout.buffer.write(f"\ufeff\r\n  {answer.upper()}\t\r\n".encode())
        sys.stdout.flush()
        continue
    if habit == "noisy":
        sys.stderr.write("\x1b[31mred\x1b[0m \x1b[2J\x07\x9b\r!\n" + "noise\n" * 50_000)
        sys.stderr.write("e" * 500_000)
    print(answer, end="" if habit == "no-newline" else "\n", flush=habit != "unflushed")
    if habit in ("one-answer", "deaf"):
        hang()
if habit == "stubborn":
    hang()
Path("ended").touch()
