"""The ids by which one entry of the data names another."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import msgspec

from arion.content import effects
from arion.content.definition import Grants
from arion.content.heroes import ConditionKind, DiaryPage, HeroClass, Race, Spell
from arion.content.items import Ego
from arion.content.monsters import MonsterKind
from arion.content.moves import Failing, Move, Talent
from arion.content.people import Deeds, Needs
from arion.content.places import Area, LevelPlan, Outlook, Region, SurfaceKind
from arion.content.scenery import SceneryKind
from arion.content.shops import Recruits, ShopKind

T = TypeVar("T")

GOODS = "goods"  # not a section: items, and their categories and slots

# For each type of table, the fields that hold ids, and the section that those ids come from.
LINKS: dict[type, dict[str, str]] = {
    Grants: {"wards": "conditions"},
    Race: {"classes": "classes", "guild_classes": "classes"},
    DiaryPage: {"relic": "items"},
    HeroClass: {"kit": "items"},
    ConditionKind: {"brings": "conditions"},
    Spell: {"levels": "classes"},
    Ego: {"fits": GOODS},
    ShopKind: {"staples": "items", "sells": GOODS},
    MonsterKind: {
        "wards": "conditions",
        "mimics": "monsters",
        "escort": "monsters",
        "serves": "monsters",
    },
    Recruits: {"races": "races", "classes": "classes"},
    Move: {"barred_by": "conditions"},
    Failing: {"condition": "conditions"},
    Talent: {"hero_class": "classes"},
    SurfaceKind: {"clings": "conditions", "pillars": "scenery"},
    Outlook: {"ground": "surfaces"},
    Region: {"greeting": "messages", "wardens": "monsters", "monsters": "monsters"},
    SceneryKind: {"serves": "monsters"},
    LevelPlan: {
        "surfaces": "surfaces",
        "battlegrounds": "surfaces",
        "pitfalls": "traps",
        "monuments": "scenery",
        "clutter": "scenery",
        "curios": "scenery",
    },
    Needs: {
        "item": "items",
        "unasked": "errands",
        "errand": "errands",
        "done": "errands",
        "slain": "monsters",
        "alive": "monsters",
        "race": "races",
        "hero_class": "classes",
    },
    Deeds: {"begins": "errands", "finishes": "errands", "gives": "items", "page": "lore"},
    Area: {"regions": "regions", "bosses": "monsters", "goal": "monsters"},
    effects.Condition: {"condition": "conditions"},
    effects.Cure: {"conditions": "conditions"},
    effects.Summon: {"monster": "monsters"},
    effects.Conjure: {"monsters": "monsters"},
    effects.Bane: {"monster": "monsters", "condition": "conditions"},
    effects.Spread: {"surface": "surfaces", "cloud": "clouds"},
    effects.Lay: {"trap": "traps"},
    effects.Create: {"item": "items"},
}


def links_in(value: object, path: str = "") -> Iterator[tuple[str, str, str]]:
    """Each as the field that holds it, the section that it comes from, and the id."""
    if isinstance(value, tuple):
        for index, element in enumerate(value):
            yield from links_in(element, f"{path}[{index}]")
    elif isinstance(value, dict):
        for key, element in value.items():
            yield from links_in(element, f"{path}.{key}")
    elif isinstance(value, msgspec.Struct):
        links = LINKS.get(type(value), {})
        for field, held in msgspec.structs.asdict(value).items():
            if held and field in links:
                for name in [held] if isinstance(held, str) else held:
                    yield f"{path}.{field}".lstrip("."), links[field], name
            elif held and isinstance(held, tuple | dict | msgspec.Struct):
                yield from links_in(held, f"{path}.{field}")


def relinked(entry: T, rename: Callable[[str, str], str]) -> T:
    """With each id as `rename` gives it, from the section and the id."""

    def renamed(section: str, held: Any) -> Any:
        if isinstance(held, dict):
            return {renamed(section, name): each for name, each in held.items()}
        if isinstance(held, tuple):
            return tuple(renamed(section, name) for name in held)
        return held and rename("items" if section == GOODS else section, held)

    def changed(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        if isinstance(value, dict):
            return {key: changed(each) for key, each in value.items()}
        if not isinstance(value, msgspec.Struct):
            return value
        links = LINKS.get(type(value), {})
        fields = {
            field: renamed(links[field], held) if field in links else changed(held)
            for field, held in msgspec.structs.asdict(value).items()
        }
        return type(value)(**fields)

    result: T = changed(entry)
    return result
