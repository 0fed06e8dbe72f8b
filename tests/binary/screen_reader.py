"""Plays Dots and Boxes against the computer through AT-SPI, and prints what is announced."""

import re
import subprocess
import time

import pyatspi
from gi.repository import Gio, GLib

PATIENCE = 120
TURN_OR_END = re.compile("(Draw a line|Go again)|The board is full")
heard = []


def hear(event):
    heard.append(event.any_data)
    print(event.any_data, flush=True)


def until(what, look):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := look():
            return found
        time.sleep(0.05)
    raise TimeoutError(what)


def find(role, start):
    def is_it(node):
        return node.getRole() == role and node.name.startswith(start)

    return pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_it)


def press(role, name):
    until(name, lambda: find(role, name)).queryAction().doAction(0)


# A reader says that it is running, and only then do programs describe themselves.
switch = GLib.Variant("(ssv)", ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True)))
Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
    "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", switch, None, 0, -1
)
pyatspi.Registry.registerEventListener(hear, "object:announcement")

press(pyatspi.ROLE_PUSH_BUTTON, "Play Dots and Boxes")
press(pyatspi.ROLE_RADIO_BUTTON, "4 × 4")
press(pyatspi.ROLE_PUSH_BUTTON, "Start")
while until("a turn", lambda: heard and TURN_OR_END.search(heard[-1]))[1]:
    legal = until("the moves", lambda: find(pyatspi.ROLE_LABEL, "Legal moves: "))
    heard.clear()
    subprocess.run(["xdotool", "type", legal.name.removeprefix("Legal moves: ").split(", ")[0]], check=True)
    subprocess.run(["xdotool", "key", "Return"], check=True)
