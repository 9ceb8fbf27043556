"""Which area is which, and where its ladders lead."""

from functools import lru_cache

from arion.content.catalogue import Content
from arion.content.places import OWN, Area, Place
from arion.world.state import GameState


def area_of(state: GameState, content: Content, area: str) -> Area:
    if area in state.maps:
        return _drawn_area(area, state.maps[area].depth)
    return content.areas[area]


def adventure_map(adventure: str, name: str) -> str:
    """What a game calls one of an adventure's maps."""
    return f"{adventure}:{name}"


def areas_of_adventure(state: GameState, adventure: str) -> list[str]:
    """Its maps, the way in first; or none, unless it is begun and unfinished."""
    return [name for name in state.maps if name.rpartition(":")[0] == adventure]


@lru_cache(maxsize=256)
def _drawn_area(name: str, danger: int) -> Area:
    """A map that the game holds itself: one of an adventure, or one that is being tried out."""
    adventure, _, file = name.rpartition(":")
    return Area(
        id=name,
        name=file.rpartition(".")[0],
        kind="adventure" if adventure else "trial",
        danger=danger,
        package=adventure or OWN,
        key=f"{name}:{danger}",
    )


def home_town(state: GameState, content: Content) -> Place:
    """Where death, recall and the end of an adventure take the party."""
    home = state.party.home
    return Place(home if home and home in content.areas else content.first_town.id)


def deepest_place(state: GameState, content: Content) -> Place:
    """The lowest floor seen of the dungeon that the party was last in."""
    reached = [Place(*each) for each in state.party.reached.items() if each[0] in content.areas]
    return reached[-1] if reached else Place(content.main_dungeon.id)


def main_place(content: Content, depth: int) -> Place:
    """That floor of the main dungeon, or for 0 the first town."""
    return Place(content.main_dungeon.id, depth) if depth else Place(content.first_town.id)


def acting_as(state: GameState, content: Content, place: Place) -> Place:
    """A map under trial has the ladders and pits of the main dungeon's level of its depth."""
    area = area_of(state, content, place.area)
    return main_place(content, area.danger) if area.kind == "trial" else place


def stand_in(state: GameState, content: Content, place: Place) -> Place:
    """The map on which a game was begun takes the place of the level that it acts as."""
    first = Place(state.first_map) if state.first_map else place
    return first if acting_as(state, content, first) == place else place


def beyond_ladder(state: GameState, content: Content, place: Place, climb: int) -> Place | None:
    """Where a ladder down (1) or up (-1) leads, unless there is an exit on it."""
    place = acting_as(state, content, place)
    area = area_of(state, content, place.area)
    if area.kind == "adventure":
        return home_town(state, content)
    onward = Place(area.id, place.floor + climb)
    if not area.has_floor(onward.floor):
        link = area.below if climb > 0 else area.above
        return Place.of(link) if link else None
    ends = (place, onward) if climb > 0 else (onward, place)
    between = (Place(other.id) for other in content.areas.values() if _ends(other) == ends)
    return next(between, onward)


def _ends(area: Area) -> tuple[Place, Place] | None:
    """The two floors that a drawn area lies between."""
    if area.is_generated or not (area.above and area.below):
        return None
    return Place.of(area.above), Place.of(area.below)


def branches_from(state: GameState, content: Content, place: Place) -> list[Area]:
    """The areas that lie under that level, off the way that its own ladders take."""
    onward = beyond_ladder(state, content, place, 1)
    return [
        area
        for area in content.areas.values()
        if area.above and Place.of(area.above) == place and Place(area.id) != onward
    ]


def floors_away(state: GameState, content: Content, place: Place, floors: int) -> Place | None:
    """Where a fall or magic leads: straight down or up a dungeon, past its outposts."""
    place = acting_as(state, content, place)
    area, floor = area_of(state, content, place.area), place.floor
    if not area.is_generated:
        is_on_top = area.kind == "town"
        if not (link := area.below if is_on_top else area.above):
            return None
        shaft, floor = Place.of(link)
        area, floor = content.areas[shaft], floor - is_on_top
    end = Place(area.id, min(floor + floors, area.floors or floor + floors))
    if end.floor < 1 and area.above:
        end = Place.of(area.above)
    return end if area.is_generated and end != place else None
