"""The review page's web server: on loopback, and closed to requests from other sites."""

import io
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from flask import Flask, Response, abort, jsonify, request
from PIL import Image
from pydantic import BaseModel, NonNegativeInt, ValidationError
from werkzeug.serving import make_server

from cluster_curriculum.arrays import Pixels
from cluster_curriculum.errors import UserError
from cluster_curriculum.review.session import Session

LOOPBACK = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
}


class Change(BaseModel, strict=True):
    row: NonNegativeInt
    mark: Literal["keep", "drop"] | None


def serve(session: Session, images: Pixels, port: int) -> None:
    """Print the page's address, and serve it until Ctrl-C. Port 0 takes any free one."""
    with running(create_app(session, images), port) as url, suppress(KeyboardInterrupt):
        print(f"Open {url}\nMarks are saved to {session.file}. Ctrl-C stops the page.", flush=True)
        threading.Event().wait()


@contextmanager
def running(app: Flask, port: int = 0) -> Iterator[str]:
    """Serve in the background while the block runs. Yields the address."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # or it logs every thumbnail
    try:
        listener = socket.create_server((LOOPBACK, port))
    except (OSError, OverflowError) as error:
        raise UserError(f"Cannot listen on port {port} ({error}). Choose another.") from error
    with listener:
        server = make_server(LOOPBACK, port, app, threaded=True, fd=listener.fileno())
        thread = threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True)
        thread.start()
        try:
            yield f"http://{LOOPBACK}:{server.port}/"
        finally:
            server.shutdown()
            thread.join()


def create_app(session: Session, images: Pixels) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 1024
    app.before_request(_refuse_other_sites)

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(UserError)
    def explain(error: UserError) -> tuple[str, int, dict[str, str]]:
        return str(error), 409, {"Content-Type": "text/plain; charset=utf-8"}

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/images/<int:row>.png")
    def image(row: int) -> Response:
        if row >= len(images):
            abort(404)
        png = io.BytesIO()
        Image.fromarray(images[row]).save(png, "PNG", compress_level=1)
        return Response(png.getvalue(), mimetype="image/png")

    @app.get("/api/view")
    def view() -> Response:
        return jsonify(session.view(request.args.get("start", 0, type=int)))

    @app.get("/api/separation")
    def separation() -> Response:
        return jsonify(session.separation())

    @app.post("/api/mark")
    def mark() -> Response:
        try:
            change = Change.model_validate(request.get_json())
        except ValidationError:
            abort(400)
        if change.row >= len(images):
            abort(404)
        session.mark(change.row, None if change.mark is None else change.mark == "keep")
        return view()

    @app.post("/api/undo")
    def undo() -> Response:
        session.undo()
        return view()

    return app


def _refuse_other_sites() -> None:
    """Another site may link to the page, and do nothing else. Another port is another site."""
    # A site that points its own name at 127.0.0.1 still sends that name as the Host.
    if request.host.partition(":")[0] not in (LOOPBACK, "localhost"):
        abort(403)
    own = f"http://{request.host}"
    if request.headers.get("Origin", own) != own:
        abort(403)
    foreign = request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    linked = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    if foreign and not linked:
        abort(403)
    # No form can send JSON, and no script can from another origin without our leave.
    if request.method == "POST" and not request.is_json:
        abort(415)
