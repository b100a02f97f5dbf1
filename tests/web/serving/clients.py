"""A test's own server on loopback, and clients that behave as sleeping tablets do."""

import json
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPResponse

from tests.browser.support import Server

SERVERS = ["gunicorn", "waitress"]
WAIT = 15  # seconds after which a test gives up. It is less than the server's own patience.


@contextmanager
def running(folder, which, kind=Server, **environment):
    environment = {"SERVER": which, **{name: str(value) for name, value in environment.items()}}
    server = kind(folder, environment=environment, module="tests.web.serving.entry").start()
    try:
        yield server
    finally:
        server.kill()
    assert "Traceback" not in server.log.read_text()


def request(path, body=None, *headers, length=None):
    data = b"" if body is None else json.dumps(body).encode()
    lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: localhost", *headers]
    if body is not None:
        lines += ["Content-Type: application/json", f"Content-Length: {length or len(data)}"]
    return "\r\n".join([*lines, "", ""]).encode() + data


def answer_on(client):
    answer = HTTPResponse(client)
    answer.begin()
    return answer.status, answer.read()


def is_hung_up_on(client):
    """Reads whatever is left, and says whether the server then closes the connection."""
    with suppress(ConnectionError):
        try:
            while client.recv(2**16):
                pass
        except TimeoutError:
            return False
    return True


# What each kind of client sends before it falls asleep.
SLEEPERS = {
    "silent": b"",
    "in its headers": request("/healthz")[:-6],
    "in its body": request("/api/rounds", {}, length=500),
    "in a chunk": request("/api/rounds", None, "Transfer-Encoding: chunked") + b"ff\r\n{",
    "after an answer": request("/healthz"),
    "after asking to close": request("/healthz", None, "Connection: close"),
}


class Clients(ExitStack):
    """Opens connections to one server, and closes them all at the end."""

    def __init__(self, server):
        super().__init__()
        self.port = server.port

    def open(self, sent=b""):
        client = self.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        client.settimeout(WAIT)
        client.connect(("127.0.0.1", self.port))
        client.sendall(sent)
        return client

    def call(self, path, body=None):
        status, data = answer_on(self.open(request(path, body)))
        return status, json.loads(data)


def background_of(server):
    """The id of the server's background process, or None."""
    listing = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,pgid=,args="], text=True)
    for pid, group, command in (line.split(None, 2) for line in listing.splitlines()):
        if int(group) == server.process.pid and "background_jobs" in command:
            return int(pid)
    return None
