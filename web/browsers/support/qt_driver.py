"""As much of a WebDriver server as `browser.ts` uses, around the Chromium that is in Qt 5."""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

from PyQt5.QtCore import QBuffer, QEventLoop, QPoint, QSocketNotifier, Qt, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineView
from PyQt5.QtWidgets import QApplication

# Qt cannot wait for a promise, so the page logs its outcome after this mark.
ANSWER = "answer: "
SCRIPT = """(async function () { %s }).apply(null, %s)
  .then((value) => value ?? null, (error) => ({ error: 'javascript error', message: `${error}` }))
  .then((value) => console.log('%s' + JSON.stringify(value)))"""


class Page(QWebEnginePage):
    def javaScriptConsoleMessage(self, level, message, line, source):
        if message.startswith(ANSWER):
            self.answer = json.loads(message.removeprefix(ANSWER))
            waiting.quit()
        else:
            print(message, flush=True)


def visit(body):
    url = QUrl(body["url"])
    # A move within the page loads nothing to wait for.
    if url.hasFragment() and page.url().matches(url, QUrl.RemoveFragment):
        return execute({"script": "location.assign(arguments[0])", "args": [body["url"]]})
    page.loadFinished.connect(waiting.quit)
    page.load(url)
    waiting.exec()
    page.loadFinished.disconnect(waiting.quit)


def execute(body):
    page.runJavaScript(SCRIPT % (body["script"], json.dumps(body["args"]), ANSWER))
    waiting.exec()
    return page.answer


def act(body):
    window = view.windowHandle()
    for action in body["actions"][0]["actions"]:
        if action["type"] == "pause":
            QTest.qWait(action["duration"])
        elif action["type"] == "pointerMove":
            point = QPoint(action["x"], action["y"])
            QTest.mouseMove(window, point)
        else:
            press = QTest.mousePress if action["type"] == "pointerDown" else QTest.mouseRelease
            press(window, Qt.LeftButton, pos=point)


def screenshot(_):
    # The page's latest frame reaches the window a moment after it is drawn.
    QTest.qWait(500)
    picture = QBuffer()
    view.grab().save(picture, "PNG")
    return bytes(picture.data().toBase64()).decode()


COMMANDS = {
    "status": lambda _: {"ready": True},
    "session": lambda _: {"sessionId": "only"},
    "rect": lambda size: view.resize(size["width"], size["height"]),
    "url": visit,
    "sync": execute,
    "actions": act,
    "screenshot": screenshot,
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        value = COMMANDS[self.path.split("/")[-1]](json.loads(body or "null"))
        self.send_response_only(500 if isinstance(value, dict) and "error" in value else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"value": value}).encode())

    do_GET = do_POST


def serve():
    # One command at a time, though each runs the event loop while it waits.
    requests.setEnabled(False)
    server.handle_request()
    requests.setEnabled(True)


app = QApplication(sys.argv)
waiting = QEventLoop()
view = QWebEngineView()
page = Page(view)
view.setPage(page)
view.show()
visit({"url": "about:blank"})
server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
requests = QSocketNotifier(server.fileno(), QSocketNotifier.Read)
requests.activated.connect(serve)
app.exec()
