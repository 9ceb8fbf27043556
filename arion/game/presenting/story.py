"""The tale's own pages."""

from arion.game.commands import Page
from arion.rules.context import PRONOUNS, Context


def story_page(ctx: Context, scene: str, picture: str = "") -> Page:
    """A message whose first paragraph is its title."""
    words = {"name": ctx.hero.name, **PRONOUNS[ctx.hero.sex]}
    title, *paragraphs = ctx.content.messages[scene].text.strip().split("\n\n")
    lines = (" ".join(paragraph.split()).format_map(words) for paragraph in paragraphs)
    return Page(title=title, paragraphs=tuple(lines), picture=picture, story=True, kind="story")


def drawn_scene(text: str) -> Page:
    """As a map's maker typed it: each line is a paragraph, and the first of several the title."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    title = lines.pop(0) if len(lines) > 1 else ""
    return Page(title=title, paragraphs=tuple(lines), story=True, kind="story")
