"""`--watch` without a browser: what its page is told."""

import json
import os
import re
import signal
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from tests.command.project import finish, is_alive, until


def address_of(run):
    (address,) = re.findall(r"http://(127\.0\.0\.1:\d+)/", run.stdout.readline())
    return address


@contextmanager
def watching(run):
    """Gives the address of a run that has a process group of its own, and ends it with Ctrl-C."""
    try:
        yield address_of(run)
    finally:
        os.killpg(run.pid, signal.SIGINT)
    assert finish(run).stderr == ""
    until(lambda: not is_alive(run.pid))


def settled(address, condition=lambda board: True):
    """The first board that meets the condition, and has nothing left to draw."""
    with closing(HTTPConnection(address, timeout=120)) as connection:
        connection.request("GET", "/events")
        events = (line for line in connection.getresponse() if line.startswith(b"data:"))
        boards = (json.loads(line.removeprefix(b"data:")) for line in events)
        return next(board for board in boards if not board["busy"] and condition(board))
