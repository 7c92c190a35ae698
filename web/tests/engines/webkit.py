"""A WebKitGTK window on a display of its own, for webkit.ts.

Each line of input is a command in JSON, and gets one line in answer. It quits when its input ends.
"""

import atexit
import json
import os
import subprocess
import sys
import threading

options = json.loads(sys.argv[1])
profile, width, height = options["profile"], options["width"], options["height"]

# Xvfb picks a free display, and ends when its last client does. GTK needs it before it is imported.
xvfb = subprocess.Popen(
    ["Xvfb", "-displayfd", "1", "-terminate", "-nolisten", "tcp", "-screen", "0", f"{width}x{height}x24"],
    stdin=subprocess.DEVNULL,
    stdout=subprocess.PIPE,
    text=True,
)
atexit.register(xvfb.terminate)
os.environ.update(
    DISPLAY=f":{xvfb.stdout.readline().strip()}",
    GDK_BACKEND="x11",
    GDK_SCALE="1",
    # It needs nothing from the user's desktop, and no graphics card.
    DBUS_SESSION_BUS_ADDRESS="disabled:",
    GSETTINGS_BACKEND="memory",
    NO_AT_BRIDGE="1",
    WEBKIT_DISABLE_COMPOSITING_MODE="1",
)

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gdk, GLib, Gtk, WebKit2

storage = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=f"{profile}/cache")
context = WebKit2.WebContext(website_data_manager=storage)
context.set_preferred_languages([options["locale"]])
view = WebKit2.WebView(web_context=context)
window = Gtk.Window(default_width=width, default_height=height, child=view)
window.show_all()
window.present()
view.grab_focus()


# A command is a function that calls `answer`, at once or later.


def goto(answer, url):
    errors = []

    def failed(_view, _event, _url, error):
        errors.append(error.message)
        return True

    def changed(*_):
        if not view.is_loading():
            view.disconnect(watching)
            # A failure is announced just after loading stops.
            GLib.idle_add(finish)

    def finish():
        view.disconnect(failing)
        answer(error=errors[0] if errors else None)

    # `load-changed` would not do, as it leaves out going to a fragment of the same page.
    watching = view.connect("notify::is-loading", changed)
    failing = view.connect("load-failed", failed)
    view.load_uri(url)


def run(answer, expression):
    def finished(_view, result):
        try:
            answer(view.call_async_javascript_function_finish(result).to_string())
        except GLib.Error as error:
            answer(error=error.message)

    view.call_async_javascript_function(f"return {expression}", -1, None, None, None, None, finished)


def click(answer, x, y):
    for kind in (Gdk.EventType.BUTTON_PRESS, Gdk.EventType.BUTTON_RELEASE):
        event = Gdk.Event.new(kind)
        event.set_device(view.get_display().get_default_seat().get_pointer())
        event.window, event.x, event.y = view.get_window(), x, y
        event.button = Gdk.BUTTON_PRIMARY
        view.event(event)
    answer()


def offer_file(answer, path):
    def choose(_view, request):
        view.disconnect(connection)
        # WebKit undoes percent-encoding in the path.
        request.select_files([path.replace("%", "%25")])
        return True

    connection = view.connect("run-file-chooser", choose)
    answer()


def choose_destination(download, name):
    download.set_allow_overwrite(True)
    download.set_destination(os.path.join(options["downloads"], name))
    return True


def close_dialog(_view, dialog):
    """As Playwright does, this agrees to leave the page, and dismisses every other dialog."""
    if dialog.get_dialog_type() == WebKit2.ScriptDialogType.BEFORE_UNLOAD_CONFIRM:
        dialog.confirm_set_confirmed(True)
    return True


COMMANDS = {command.__name__: command for command in (goto, run, click, offer_file)}


def obey(line):
    request = json.loads(line)

    def answer(value="", error=None):
        print(json.dumps({"id": request["id"], "value": value, "error": error}), flush=True)

    try:
        COMMANDS[request["command"]](answer, *request["args"])
    except Exception as error:
        answer(error=repr(error))


def read_commands():
    for line in sys.stdin.buffer:
        GLib.idle_add(obey, line)
    GLib.idle_add(Gtk.main_quit)


context.connect("download-started", lambda _, download: download.connect("decide-destination", choose_destination))
view.connect("script-dialog", close_dialog)
threading.Thread(target=read_commands, daemon=True).start()
Gtk.main()
window.destroy()
