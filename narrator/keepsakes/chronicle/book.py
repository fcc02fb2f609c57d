"""The story as one HTML file, which needs no script, no other file and no connection."""

from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from narrator import art
from narrator.keepsakes import fonts
from narrator.keepsakes.chronicle.markup import Content, Html, joined, tag
from narrator.keepsakes.chronicle.pictures import Pictures
from narrator.keepsakes.chronicle.story import (
    MOST_BESIDE_TEXT,
    Block,
    Chapter,
    Choice,
    Gains,
    Paragraph,
    Scene,
    Story,
)
from narrator.pack.schema import Pack
from narrator.telling.names import capitalised

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
_FONTS = (
    ("Round", "normal", fonts.ROUND),
    ("Book", "normal", fonts.BOOK),
    ("Book", "italic", fonts.BOOK_ITALIC),
)


def write_book(story: Story, pack: Pack | None) -> str:
    """Without its pack, the book has all its words but no maps."""
    return _Book(story, Pictures(pack, story.words.language)).html()


class _Book:
    def __init__(self, story: Story, pictures: Pictures) -> None:
        self._story, self._pictures, self._say = story, pictures, story.say

    def html(self) -> str:
        story = self._story
        head = tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("title", self._say("title", name=story.name)),
            tag("style", _style()),
        )
        pages = joined(self._cover(), self._contents(), tag("main", map(self._chapter, story.chapters)))
        body = tag("body", self._pictures.store(), pages)
        return f"<!doctype html>\n{tag('html', head, body, lang=story.words.language)}\n"

    def _cover(self) -> Html:
        story = self._story
        built = next((c for c in reversed(story.chapters) if c.is_finished), story.chapters[-1])
        picture = self._pictures.map(built.state, self._say("cover-map", name=story.name))
        return tag(
            "header.cover.page",
            tag("p.kicker", self._say("cover")),
            tag("h1", story.name),
            picture or tag("div.emblem", self._pictures.small(art.icon("new-village"))),
            tag("p.by", self._say("by")),
            tag("ul.players", (tag("li", self._player(name), name) for name in story.players)),
        )

    def _contents(self) -> Html | None:
        if len(self._story.chapters) < 2:
            return None
        entries = (
            tag("li", tag("a", tag("span", self._story.year_of(c)), " ", c.title, href=f"#{_anchor(c)}"))
            for c in self._story.chapters
        )
        return tag("nav.page", tag("h2", self._say("contents")), tag("ol", entries), id="contents")

    def _chapter(self, chapter: Chapter) -> Html:
        year = self._story.year_of(chapter)
        heading = [tag("span.kicker", year), " ", chapter.title] if chapter.title else year
        return tag(
            "article.page",
            tag("h2", heading),
            map(self._scene, chapter.scenes),
            self._year_end(chapter),
            id=_anchor(chapter),
        )

    def _scene(self, scene: Scene) -> Html:
        kicker = [tag("span.kicker", self._say("ending")), " "] if scene.kind == "ending" else None
        blocks = map(self._block, scene.blocks, [*scene.blocks[1:], None])
        return tag(f"section.{scene.kind}", tag("h3", kicker, scene.title) if scene.title else None, blocks)

    def _block(self, block: Block, following: Block | None) -> Content:
        match block:
            case Paragraph():
                return self._paragraph(block)
            case Choice():
                who = tag("b", self._story.chooser(block))
                face = self._player(block.player) if block.player else None
                kind = "action" if block.is_action else "decision"
                return tag(f"p.choice.{kind}", face, tag("span", who, " ", block.text))
            case Gains():
                figures = self._pictures.stickers(block.stickers) + self._pictures.trophies(block.trophies)
                is_beside = isinstance(following, Paragraph) and len(figures) <= MOST_BESIDE_TEXT
                return tag("div.beside" if is_beside else "div.row", figures) if figures else None

    def _paragraph(self, paragraph: Paragraph) -> Html:
        text = " ".join(paragraph.sentences)
        if paragraph.speaker is None:
            return tag("p.told", text)
        words = tag("span", tag("b", capitalised(paragraph.speaker)), " ", tag("q", text))
        return tag("p.spoken", self._pictures.speaker(paragraph.speaker), words)

    def _year_end(self, chapter: Chapter) -> Html:
        state, say = chapter.state, self._say
        title = say("map" if chapter.is_finished else "map-so-far", year=chapter.year)
        is_over = state.ending is not None
        is_last = chapter is self._story.chapters[-1]
        return tag(
            "section.plate",
            tag("h3", title),
            self._pictures.map(state, title),
            tag("p.note", say("map-imagined")) if state.placing == "printed" and state.side else None,
            tag("ul.tally", self._tally(chapter)),
            tag("div.row.villagers", self._pictures.villagers(state)),
            tag("p.last-words", say("the-end" if is_over else "continued")) if is_over or is_last else None,
        )

    def _tally(self, chapter: Chapter) -> Iterator[Html]:
        state = chapter.state
        for message, picture, count in (
            ("villagers", art.icon("visit"), state.villager_count),
            ("stickers", art.icon("build"), state.sticker_count),
            ("hearts", art.heart(), state.happiness),
            ("trophies", art.icon("trophy"), len(state.trophies)),
        ):
            if count:
                yield tag("li", self._pictures.small(picture), self._say(message, n=count))

    def _player(self, name: str) -> Html:
        players = self._story.players
        return self._pictures.small(art.player(name, players.index(name) if name in players else 0))


def _anchor(chapter: Chapter) -> str:
    return f"run-{chapter.run}-year-{chapter.year}"


def _style() -> Html:
    faces = "".join(
        f"@font-face {{ font-family: {family}; font-style: {style};"
        f" src: url(data:font/ttf;base64,{b64encode(path.read_bytes()).decode()}); }}\n"
        for family, style, path in _FONTS
    )
    return Html(Path(__file__).with_name("book.css").read_text(encoding="utf-8") + faces)
