"""The page that tells all that the bar has no room for, and sums the odds of a blow."""

from arion.game.commands import Page
from arion.game.views import View
from arion.ui.panels.fight.headline import Headline
from arion.ui.panels.fight.styles import KNACKS


def odds_page(view: View) -> Page:
    headline, encounter = Headline.of(view), view.encounter
    paragraphs, facts = [*headline.details[:1]], [("Next", headline.words)]
    if headline.harm:
        facts.append(("If all of it lands", "about {} to {}".format(*headline.harm)))
    if encounter:
        paragraphs += [encounter.description, KNACKS[encounter.knack][1] if encounter.knack else ""]
        facts += [("Your chance to hit", f"{encounter.odds.percent}%"), *encounter.odds.parts]
    return Page(
        title=headline.title,
        paragraphs=tuple(filter(None, dict.fromkeys(paragraphs))),
        facts=tuple(facts),
        picture=headline.foe.picture if headline.foe else "",
    )
