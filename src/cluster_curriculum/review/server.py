"""The review page's web server: on loopback, behind a token, and closed to other sites."""

import logging
import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from flask import Flask, Response, abort, jsonify, request
from pydantic import BaseModel, Field, NonNegativeInt, TypeAdapter, ValidationError
from werkzeug.exceptions import Forbidden
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server

from cluster_curriculum.errors import UserError
from cluster_curriculum.review.ledger import Change, RefusedError
from cluster_curriculum.review.session import Words
from cluster_curriculum.review.views import MOST, Query, Views
from cluster_curriculum.store import files

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(20_000, 30_000)
NO_TOKEN = "Open the whole address that `curriculum review` printed. It changes with each start."
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
}


class Rows(BaseModel):
    rows: list[NonNegativeInt] = Field([], max_length=MOST)


def serve(views: Views, port: int | None) -> None:
    """Print the page's address, and serve it until Ctrl-C.

    A run gets the same port each time if it is free, since a browser keeps unsaved marks by port.
    """
    usual = USUAL_PORTS[int(_identity(views), 16) % len(USUAL_PORTS)]
    ports, session = (usual, 0) if port is None else (port,), views.session
    with running(create_app(views), *ports) as url, suppress(KeyboardInterrupt):
        print(f"Open {url}\nMarks are saved to {session.ledger.file}. Ctrl-C stops.", flush=True)
        threading.Event().wait()
    print(f"\nTo train on what is kept:\n  {session.command(session.words)}")


@contextmanager
def running(app: Flask, *ports: int) -> Iterator[str]:
    """Serve in the background, on the first of the `ports` that is free. Yields the address.

    The token is part of the path. A cookie would also be sent to other users' ports.
    """
    logging.getLogger("werkzeug").setLevel(logging.WARNING)  # or it logs every thumbnail
    token = secrets.token_hex(16)
    guarded = DispatcherMiddleware(Forbidden(NO_TOKEN), {f"/{token}": app})
    with _listening(*ports or (0,)) as listener:
        server = make_server(LOOPBACK, 0, guarded, threaded=True, fd=listener.fileno())
        thread = threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True)
        thread.start()
        try:
            yield f"http://{LOOPBACK}:{server.port}/{token}/"
        finally:
            server.shutdown()
            thread.join()


def create_app(views: Views) -> Flask:
    app, session, album, lock = Flask(__name__), views.session, views.album, threading.Lock()
    app.config["MAX_CONTENT_LENGTH"] = 8 << 20
    app.before_request(_refuse_other_sites)

    def known(row: int) -> int:
        return row if row < len(album.pack) else abort(404)

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(UserError)
    @app.errorhandler(ValidationError)
    def explain(error: Exception) -> Response:
        final = isinstance(error, RefusedError | ValidationError)
        return Response(str(error), 422 if final else 409, mimetype="text/plain")

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/previews/<int:row>")
    def preview(row: int) -> Response:
        content = album.preview(known(row))
        return Response(content, mimetype="image/bmp" if content[:2] == b"BM" else "image/jpeg")

    @app.get("/originals/<int:row>")
    def original(row: int) -> Response:
        return Response(album.original(known(row)) or abort(404), mimetype="image/jpeg")

    @app.get("/api/identity")
    def identity() -> Response:
        return jsonify(id=_identity(views), origin=album.origin)

    @app.get("/api/details/<int:row>")
    def details(row: int) -> Response:
        return jsonify(views.details(known(row)))

    @app.get("/api/<any(images, subjects, folders, marks, map):name>")
    def listing(name: str) -> Response:
        query = Query.model_validate(request.args.to_dict())
        known(query.like or 0)
        with lock:
            return jsonify(getattr(views, name)(query))

    @app.get("/api/separation")
    def separation() -> Response:
        with lock:
            return jsonify(session.guide.separation(session.ledger.marked()))

    @app.post("/api/state")
    def state() -> Response:
        rows = map(known, Rows.model_validate(request.json).rows)
        with lock:
            return jsonify(tiles=views.tiles(rows, session.outcome()), **session.state())

    @app.post("/api/marks")
    def mark() -> Response:
        changes = TypeAdapter(list[Change]).validate_python(request.json)
        with lock:
            return jsonify([change.model_dump() for change in session.mark(changes)])

    @app.post("/api/words")
    def say() -> Any:
        words = TypeAdapter(Words).validate_python(request.json)
        with lock:
            session.say(words)
        return {}

    return app


def _identity(views: Views) -> str:
    return files.fingerprint(str(views.session.ledger.file), views.album.origin)


def _listening(port: int, *others: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except (OSError, OverflowError) as error:
        if others:
            return _listening(*others)
        raise UserError(f"Cannot listen on port {port} ({error}). Choose another.") from error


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
