"""What is probably a mistake in the data, but can be played."""

from collections.abc import Iterator, Mapping

from arion.content.blanks import told
from arion.content.catalogue import Content, Message
from arion.core.bundle import PICTURES, picture_file, picture_files
from arion.core.words import suggestion

_PICTURE_FOLDERS = {"items": "items", "looks": "items", "monsters": "monsters", "traps": "traps"}


def doubts(
    content: Content, shipped_messages: Mapping[str, Message]
) -> Iterator[tuple[str, str, str, str]]:
    """Each as its section, entry, field and cause."""
    for section, folder in _PICTURE_FOLDERS.items():
        for entry in getattr(content, section).values():
            if entry.picture and not picture_file(f"{folder}/{entry.picture}"):
                yield section, entry.id, "picture", _no_picture(entry.picture, folder)
    for shop in content.shops.values():
        for field, folder, picture in (
            ("picture", "shops", shop.picture),
            ("keeper.picture", "keepers", shop.keeper.picture),
        ):
            if picture and picture != shop.like and not picture_file(f"{folder}/{picture}"):
                yield "shops", shop.id, field, _no_picture(picture, folder)
    for kind in (kind for kind in content.monsters.values() if kind.voice):
        yield "monsters", kind.id, "voice", "only an adventure has sounds of its own"
    in_use = told(content, shipped_messages)
    for message in (each for each in content.messages if each not in in_use):
        cause = f"no event or greeting has this id{suggestion(message, shipped_messages)}"
        yield "messages", message, "", cause


def _no_picture(picture: str, folder: str) -> str:
    hint = suggestion(picture, (path.stem for path in picture_files(f"{folder}/*")))
    advice = f"name one in {PICTURES / folder}, without its ending"
    return f"there is none called '{picture}'{hint}: {advice}"
