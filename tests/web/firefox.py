"""A stock Firefox, driven over WebDriver BiDi, since Playwright needs a build of its own."""

import itertools
import json
import re
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.support.processes import Process, eventually

PREFERENCES = {
    # Nothing but the test's own server is ever called.
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "toolkit.telemetry.enabled": False,
}
ENTER, ESCAPE = "\ue007", "\ue00c"
FIND = """(name) => {
    const within = [...document.querySelectorAll("dialog")].at(-1) ?? document;
    const nameOf = (it) => it.ariaLabel ?? (it.labels?.[0] ?? it).textContent;
    const found = [...within.querySelectorAll("button, input, select, textarea")]
        .findLast((it) => nameOf(it) === name && it.checkVisibility());
    found?.scrollIntoView({ block: "center" });
    return found;
}"""


class Firefox(Process):
    """Finds controls by their names, and uses them with real clicks and keys."""

    def __init__(self, path, profile):
        self.path, self.profile, self.log_path = path, profile, profile / "firefox.log"
        self.numbers, self.errors, self.closing = itertools.count(1), [], ExitStack()

    def start(self):
        lines = (f'user_pref("{name}", {json.dumps(it)});' for name, it in PREFERENCES.items())
        (self.profile / "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--no-remote", "--remote-debugging-port=0"]
        self.launch([self.path, *flags, "--profile", self.profile])
        address = eventually(lambda: re.search(r"ws://\S+(?=\n)", self.log))[0]
        self.socket = self.closing.enter_context(connect(f"{address}/session", proxy=None))
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.create", type="tab")["context"]
        return self

    def kill(self):
        self.closing.close()
        super().kill()

    @property
    def text(self):
        return self.evaluate("() => document.body.innerText", "")["value"]

    def send(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(60))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def arrive(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, function, text):
        return self.send(
            "script.callFunction",
            functionDeclaration=function,
            arguments=[{"type": "string", "value": text}],
            target={"context": self.context},
            awaitPromise=True,
        )["result"]

    def sees(self, text):
        eventually(lambda: text in self.text)

    def control(self, name):
        return {"sharedId": eventually(lambda: self.evaluate(FIND, name).get("sharedId"))}

    def _perform(self, kind, steps):
        actions = [{"type": kind, "id": kind, "actions": steps}]
        self.send("input.performActions", context=self.context, actions=actions)

    def press(self, name):
        origin = {"type": "element", "element": self.control(name)}
        click = [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._perform(
            "pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *click]
        )

    def type(self, keys):
        steps = [{"type": step, "value": key} for key in keys for step in ("keyDown", "keyUp")]
        self._perform("key", steps)

    def fill(self, name, keys):
        self.press(name)
        self.type(keys)

    def choose_file(self, name, path):
        asked = {"context": self.context, "element": self.control(name), "files": [str(path)]}
        self.send("input.setFiles", **asked)
