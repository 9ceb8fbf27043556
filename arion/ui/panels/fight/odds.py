"""The page that sums the odds of a blow."""

from arion.game.commands import Page
from arion.game.views import EncounterView
from arion.ui.panels.fight.styles import KNACKS


def odds_page(encounter: EncounterView) -> Page:
    knack = [KNACKS[encounter.knack][1]] if encounter.knack else []
    return Page(
        title=encounter.title,
        paragraphs=(encounter.description, *knack),
        facts=(*encounter.odds.parts, ("Your chance to hit", f"{encounter.odds.percent}%")),
        picture=encounter.foe.picture if encounter.foe else "",
    )
