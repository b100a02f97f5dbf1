"""A server with a signed-in host, and the devices that visit it."""

from wordgames.engine.hosting.accounts import account
from wordgames.web import create_app

PASSWORD = "correct horse"


class Device:
    """One browser. A call gives the answer's JSON, having checked its status."""

    def __init__(self, app, address="192.168.1.20", root=""):
        self.client, self.root = app.test_client(), root
        self.client.environ_base["REMOTE_ADDR"] = address

    def call(self, method, path, expect=200, **body):
        response = self.client.open(f"/api{self.root}{path}", method=method, json=body or None)
        assert response.status_code == expect, response.text
        return response.json

    def get(self, path, expect=200):
        return self.call("GET", path, expect)

    def post(self, path, expect=200, **body):
        return self.call("POST", path, expect, **body)

    def patch(self, path, expect=200, **body):
        return self.call("PATCH", path, expect, **body)

    def delete(self, path, expect=200, **body):
        return self.call("DELETE", path, expect, **body)

    @property
    def name(self):
        return self.get("/me")["name"]

    @property
    def id(self):
        return self.get("/device")["player"]

    def play(self, view, *lines):
        for line in lines:
            view = self.post(f"/rounds/{view['id']}/moves", move=line, turn=view["turn"])
            assert view["refused"] is None
        return view

    def daily(self, *lines, game="trimtram"):
        return self.play(self.post("/rounds", game=game), *lines)

    def lesson(self, *lines):
        return self.play(self.post("/lesson/rounds"), *lines)


class Room:
    def __init__(self, store, clock):
        self.store, self.clock = store, clock
        self.app = create_app(store, clock=clock)
        self.app.testing = True
        self.host = Device(self.app, "127.0.0.1")
        self.sign_in()

    def sign_in(self):
        self.host.root = ""
        if setup := account.setup_token(self.store):
            self.host.post("/session/setup", token=setup, password=PASSWORD)
        else:
            self.host.post("/session", password=PASSWORD)
        self.host.root = "/host"

    def device(self, address="192.168.1.20"):
        return Device(self.app, address)

    def group(self, name="Oak", names=("Ann", "Bob", "Cy"), **settings):
        group = self.host.post("/groups", name=name, names=names, **{"zone": "UTC", **settings})
        return group | {"path": f"/groups/{group['id']}"}

    def pupil(self, group, name, **more):
        device = self.device()
        device.post("/join", code=group["code"], name=name, **more)
        return device

    def run(self, group, *puzzles, title="Week 1"):
        """Start a lesson, by default of one TrimTram, and give its run's path."""
        lesson = self.host.post("/lessons", title=title, puzzles=puzzles or [trimtram("candy")])
        run = self.host.post(f"{group['path']}/runs", lesson=lesson["id"])
        return f"{group['path']}/runs/{run['id']}"

    def answer(self, group):
        return self.host.get(f"{group['path']}/calendar")["puzzles"][0]["solution"]["word"]


def trimtram(word):
    return {"game": "trimtram", "words": [word]}


def stored_text(store):
    files = [path for path in store.root.rglob("*") if path.is_file()]
    return "\n".join([*map(str, store.root.rglob("*")), *(path.read_text() for path in files)])
