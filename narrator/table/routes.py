"""The page, its feed and its pictures, and the four things that it can send."""

import asyncio
from concurrent.futures import Future
from importlib.resources import files
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from narrator.dialogue.inputs import Typed
from narrator.live.loop import attempt
from narrator.table.access import Access
from narrator.table.document import document
from narrator.table.guard import Guard
from narrator.table.presenter import Presenter
from narrator.table.taps import Tap

MOST_PHOTO_MEGABYTES = 30
MOST_MESSAGE_BYTES = 64_000
_LONGEST_LINE, _LONGEST_CARD = 300, 8000
_PAGE = Path(__file__).with_name("page")
# Not left to the system's table, which on some Windows machines calls scripts plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".ttf": "font/ttf"}


class _Message(BaseModel):
    serial: str
    text: str = Field(min_length=1, max_length=_LONGEST_CARD)


def application(presenter: Presenter, access: Access) -> ASGIApp:
    routes = _Routes(presenter, access)
    table = [
        Route("/", routes.page),
        Route("/page/{name}", routes.file),
        Route("/pictures/{name}.svg", routes.picture),
        Route("/events", routes.events),
        Route("/tap", routes.tap, methods=["POST"]),
        Route("/words", routes.words, methods=["POST"]),
        Route("/correction", routes.correction, methods=["POST"]),
        Route("/photo", routes.photo, methods=["POST"]),
    ]
    return Guard(Starlette(routes=table), access, lambda: presenter.words)


class _Routes:
    def __init__(self, presenter: Presenter, access: Access) -> None:
        self._presenter, self._access = presenter, access
        self._files = {file.name: file for file in _PAGE.iterdir() if file.suffix in _TYPES}
        self._files["headings.ttf"] = Path(str(files("font_fredoka_one") / "files/FredokaOne-Regular.ttf"))
        self._reading = asyncio.Lock()

    async def page(self, _: Request) -> Response:
        presenter = self._presenter
        return HTMLResponse(document(presenter.words, presenter.gallery, self._access, presenter.sitting))

    async def file(self, request: Request) -> Response:
        if file := self._files.get(request.path_params["name"]):
            return Response(file.read_bytes(), media_type=_TYPES[file.suffix])
        raise HTTPException(404)

    async def picture(self, request: Request) -> Response:
        if svg := self._presenter.gallery.find(request.path_params["name"]):
            return Response(svg, 200, {"cache-control": "private, max-age=86400, immutable"}, "image/svg+xml")
        raise HTTPException(404)

    async def events(self, _: Request) -> Response:
        return StreamingResponse(self._presenter.feed.events(), media_type="text/event-stream")

    async def tap(self, request: Request) -> Response:
        message = await self._message(request)
        return await self._answer(self._presenter.tap(message.serial, message.text))

    async def words(self, request: Request) -> Response:
        message = await self._message(request)
        if len(message.text) > _LONGEST_LINE:
            raise self._refused(413, "too-long")
        return await self._answer(
            self._presenter.make(Tap(Typed(message.text), message.text.strip()), message.serial)
        )

    async def correction(self, request: Request) -> Response:
        self._require_box()
        from narrator.box.playing.corrections import Correction

        message = await self._message(request)
        tap = Tap(Correction(message.text), self._presenter.words.say("table.correct"))
        return await self._answer(self._presenter.make(tap, message.serial))

    async def photo(self, request: Request) -> Response:
        self._require_box()
        from narrator.box.playing.pictures import look_at

        if self._reading.locked():
            raise self._refused(429, "still-reading")
        words = self._presenter.words
        async with self._reading:
            photo = await self._body(request, MOST_PHOTO_MEGABYTES * 1_000_000, "photo-too-large")
            shown = await run_in_threadpool(attempt, lambda: look_at(photo, words.language))
        return await self._answer(self._presenter.make(Tap(shown, words.say("table.photograph"))))

    def _require_box(self) -> None:
        if not self._presenter.takes_photos:
            raise self._refused(409, "no-box")

    async def _answer(self, done: Future[bool]) -> Response:
        if await asyncio.wrap_future(done):
            return Response(status_code=204)
        raise self._refused(409, "stale")

    async def _message(self, request: Request) -> _Message:
        try:
            return _Message.model_validate_json(await self._body(request, MOST_MESSAGE_BYTES, "too-long"))
        except ValidationError:
            raise self._refused(400, "bad-request") from None

    async def _body(self, request: Request, limit: int, too_large: str) -> bytes:
        """Refused by its stated length if it has one, else as soon as it has grown past the limit."""
        if int(request.headers.get("content-length", 0)) > limit:
            raise self._refused(413, too_large)
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise self._refused(413, too_large)
        except ClientDisconnect:
            raise self._refused(400, "bad-request") from None
        return bytes(body)

    def _refused(self, status: int, message: str) -> HTTPException:
        told = self._presenter.words.say(f"table.{message}", megabytes=MOST_PHOTO_MEGABYTES)
        return HTTPException(status, told)
