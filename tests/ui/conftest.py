"""A window without a display, and a player who works it through real key events."""

import pygame
import pytest

from arion.application.session import Session
from arion.core.bundle import PICTURES
from arion.ui.app import App
from arion.ui.audio.player import Audio
from arion.ui.kit.canvas import Canvas, CanvasAssets
from arion.ui.pictures import Pictures, SurfaceCache
from arion.ui.render.viewport import Viewport
from tools.scenes import drawn, session_on

SHIFTED = dict(zip("<>?{+", ",./[=", strict=True))
NAMED = {
    "enter": pygame.K_RETURN,
    "page up": pygame.K_PAGEUP,
    "page down": pygame.K_PAGEDOWN,
    "keypad enter": pygame.K_KP_ENTER,
    "keypad +": pygame.K_KP_PLUS,
    "keypad -": pygame.K_KP_MINUS,
    "keypad *": pygame.K_KP_MULTIPLY,
    "keypad /": pygame.K_KP_DIVIDE,
    "keypad .": pygame.K_KP_PERIOD,
    **{f"keypad {digit}": getattr(pygame, f"K_KP{digit}") for digit in range(10)},
}


class Player:
    """Types on a US keyboard, with whatever `locks` are on."""

    def __init__(self, app, queue):
        self.app = app
        self.queue = queue  # the events that the window has yet to read
        self.gui = app.gui
        self.locks = 0
        self.sent = []
        app.frame(0)

    @property
    def screen(self):
        return type(self.gui.top).__name__

    @property
    def play(self):
        return self.gui.screens[1]

    @property
    def view(self):
        return self.play.session.game.view()

    @property
    def verbs(self):
        return [command.verb for command in self.sent]

    @property
    def labels(self):
        return [row.label for row in self.gui.top.menu.rows]

    def send(self, kind, **details):
        self.app.handle(pygame.event.Event(kind, **details))

    def down(self, key):
        code, mod, text = self._stroke(key)
        self.send(pygame.KEYDOWN, key=code, mod=mod, unicode=text, scancode=code % 512)
        if text:
            self.send(pygame.TEXTINPUT, text=text)

    def up(self, key):
        code, mod, _ = self._stroke(key)
        self.send(pygame.KEYUP, key=code, mod=mod, scancode=code % 512)

    def leave_waiting(self, kind, key):
        code, mod, text = self._stroke(key)
        details = {"key": code, "mod": mod, "unicode": text, "scancode": code % 512}
        self.queue.append(pygame.event.Event(kind, details))

    def tap(self, *keys):
        """With no time between them."""
        for key in keys:
            self.down(key)
            self.up(key)

    def press(self, *keys):
        """At leisure."""
        for key in keys:
            self.tap(key)
            self.app.frame(0.5)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.app.tick(0.05)
            self.app.repeat_held_key()
        self.app.frame(0)

    def choose(self, label):
        """With the keypad."""
        wanted = next(n for n, each in enumerate(self.labels) if label.lower() in each.lower())
        self.tap(*["keypad 2"] * ((wanted - self.gui.top.menu.index) % len(self.labels)))
        self.press("keypad 5")

    def _stroke(self, key):
        mod = self.locks | (pygame.KMOD_LCTRL if key.startswith("ctrl+") else 0)
        key = key.removeprefix("ctrl+")
        if len(key) == 1:
            mod |= pygame.KMOD_LSHIFT if key.isupper() or key in SHIFTED else 0
            code = ord(SHIFTED.get(key, key.lower()))
            text = key.swapcase() if mod & pygame.KMOD_CAPS else key
        else:
            code = NAMED.get(key) or getattr(pygame, f"K_{key.upper()}")
            sign = key.removeprefix("keypad ").replace("space", " ")
            types = sign in "+-*/ " or (len(sign) == 1 and mod & pygame.KMOD_NUM)
            text = sign if types else ""
        return code, mod, "" if mod & pygame.KMOD_CTRL else text


@pytest.fixture
def dummy_display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    return pygame.display.set_mode((1024, 640))


@pytest.fixture(scope="session", autouse=True)
def _decode_the_shipped_pictures_once():
    """That is otherwise half the cost of opening a game."""
    load, kept = Pictures.load, SurfaceCache(400 * 2**20)

    def load_once(pictures, path):
        if pictures.root != PICTURES or ":" in path:
            return load(pictures, path)
        return kept.get(path, lambda: load(pictures, path)).copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Pictures, "load", load_once)
        yield


@pytest.fixture(scope="session")
def shared_pictures():
    return Pictures()


@pytest.fixture
def canvas(dummy_display, shared_pictures):
    return Canvas(dummy_display, CanvasAssets(dummy_display.get_size(), shared_pictures))


@pytest.fixture
def screens_only(monkeypatch):
    """Without the scenery or the saving, which are most of the cost of opening a game."""
    for method in ("show", "draw"):
        monkeypatch.setattr(Viewport, method, lambda *_: None)
    monkeypatch.setattr(Session, "save", lambda *_, **__: None)


@pytest.fixture
def lettered(monkeypatch):
    """Each line that is drawn: its text, its ink, its box and its surface."""
    lines, letter = [], Canvas.letter

    def recording(canvas, text, image, place, area):
        lines.append((text, image.get_bounding_rect().move(place.topleft), area, canvas.surface))
        letter(canvas, text, image, place, area)

    monkeypatch.setattr(Canvas, "letter", recording)
    return lines


@pytest.fixture
def launch(dummy_display, home):
    """Opens the window at the title, or on a session."""

    def launch(session=None):
        queue = []

        def waiting_events():
            events, queue[:] = queue[:], []
            return events

        app = App(home, dummy_display, session, Audio(enabled=False), waiting_events)
        player = Player(app, queue)
        if session:
            send = session.send
            session.send = lambda command: (player.sent.append(command), send(command))[1]
        return player

    return launch


@pytest.fixture
def scene(launch, home):
    """Opens the window on a level that is drawn as text. The hero faces east."""

    def scene(*rows, hero="human:fighter", **things):
        return launch(session_on(home, drawn(rows, things), hero))

    return scene
