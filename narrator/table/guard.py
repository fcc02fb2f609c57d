"""Stands before every route."""

import secrets
from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from narrator.language import Wording
from narrator.table.access import Access
from narrator.table.document import LOCKED_DOOR_STYLE, locked_door

_STYLE_HASH = b64encode(sha256(LOCKED_DOOR_STYLE.encode()).digest()).decode()
_HEADERS = {
    "content-security-policy": (
        f"default-src 'self'; style-src 'self' 'sha256-{_STYLE_HASH}'; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, access: Access, words: Callable[[], Wording]) -> None:
        self._app, self._access, self._words = app, access, words
        self._cookie = f"narrator-{access.port}"  # browsers share a host's cookies between its ports

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        refusal = self._refusal(request)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("cache-control", "no-cache")
                if not refusal and self._is_secret(request.query_params.get("key")):
                    headers["set-cookie"] = (
                        f"{self._cookie}={self._access.secret}; Path=/; HttpOnly; SameSite=Lax"
                    )
            await send(message)

        app = self._refuse(request, refusal) if refusal else self._app
        await app(scope, receive, send_guarded)

    def _refuse(self, request: Request, refusal: str) -> Response:
        if "text/html" in request.headers.get("accept", ""):
            return HTMLResponse(locked_door(self._words(), refusal), 403)
        return PlainTextResponse(self._words().say(f"table.{refusal}"), 403)

    def _refusal(self, request: Request) -> str | None:
        if self._is_foreign(request):
            return "foreign"
        shown = (request.query_params.get("key"), request.cookies.get(self._cookie))
        return "no-secret" if self._access.secret and not any(map(self._is_secret, shown)) else None

    def _is_foreign(self, request: Request) -> bool:
        """A foreign Host is a name that someone points at this machine; a foreign Origin, another site."""
        headers = request.headers
        host = headers.get("host", "").lower()
        if host.removesuffix(f":{self._access.port}") not in self._access.hosts:
            return True
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return True
        follows_link = headers.get("sec-fetch-mode") == "navigate" and request.scope["path"] == "/"
        return headers.get("sec-fetch-site") in ("cross-site", "same-site") and not follows_link

    def _is_secret(self, shown: str | None) -> bool:
        secret = self._access.secret
        return bool(secret and shown and secrets.compare_digest(shown.encode(), secret.encode()))
