"""Every shipped adventure, as `arion map check` sees it."""

import pytest

from arion.core.bundle import MAPS
from arion.tiled.adventures import AdventureSurvey
from support.scenes import content

SHIPPED = sorted(folder.name for folder in (MAPS / "adventures").iterdir() if folder.is_dir())
MAY_HAVE_NOTES = {"black_toll", "giants_stair"}


@pytest.mark.parametrize("adventure", SHIPPED)
def test_the_check_finds_nothing_wrong(adventure):
    problems = AdventureSurvey(MAPS / "adventures" / adventure, content()).problems
    allowed = ("note",) if adventure in MAY_HAVE_NOTES else ()
    assert [each for each in problems if each.severity not in allowed] == []
