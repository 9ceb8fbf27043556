"""Takes a window through every screen and every region, by the keys that a player would press."""

from collections.abc import Iterator

import pygame

from arion.application.heroes import rolled_hero
from arion.application.session import Session
from arion.core.geometry import Direction
from arion.game.commands import Command, Verb
from arion.rules.context import Context
from arion.rules.heroes import party
from arion.rules.places import town
from arion.storage.home import Home
from arion.ui.app import App
from arion.ui.audio.player import Audio
from arion.ui.screens.entering import enter_game
from arion.ui.screens.play import PlayScreen
from arion.world.actors import Monster
from arion.world.blueprint import ChestSpot, ItemSpot, MonsterSpot, ShopSpot, Sign
from tools.isle_scenes import LANDS, surveyed, vista
from tools.scenes import ANYWHERE, Things, doomed, drawn, duel, session_on, sight, stalking
from tools.wired_scenes import gatehouse

HOARD = (
    "chain_mail",
    "great_helm",
    "fur_cloak",
    "ring_of_light",
    "amulet_of_life",
    "potion_of_haste",
    "scroll_of_mapping",
    "staff_of_embers",
    "wand_of_frost",
    "mushroom_of_visions",
    "lantern",
    "flask_of_oil",
    "garnet",
    "short_bow",
)
COMPANIONS = ("ogre:fighter", "dwarf:fighter", "elf:mage", "halfling:rogue", "human:ranger")
HOUSES = {
    "hall": {"hall": ".", "bar": ". d", "quests": ". a", "bank": ". b d", "teacher": ". s"},
    "guild": {"guild": ". h", "candidate": ". h b a"},
    "inn": {"inn": ". n"},
    "mystic": {"mystic": ". m"},
    "temple": {"temple": ". r"},
}


class Tour:
    """Each stop yields its name, with the window showing it."""

    def __init__(
        self, home: Home, surface: pygame.Surface, name: str = "", sign: str = "Turn back."
    ) -> None:
        self.home = home
        self.app = App(home, surface, None, Audio(enabled=False))
        self._name = name
        self._sign = sign

    @property
    def play(self) -> PlayScreen:
        return next(screen for screen in self.app.gui.screens if isinstance(screen, PlayScreen))

    def press(self, *keys: str) -> None:
        for key in keys:
            self.app.press(key)
            self.app.tick(1)
            if self.app.gui.guarded:  # by an alarm, until it has been shown
                self.app.frame(0)

    def enter(self, session: Session) -> None:
        enter_game(self.app.gui, session)
        self.app.tick(1)

    def close_in(self) -> None:
        """Steps forward until there is a fight."""
        while not self.play.view.encounter:
            self.press("up")

    def screens(self) -> Iterator[str]:
        for part in (
            self._first_launch,
            self._shop,
            self._houses,
            self._dungeon,
            self._hunt,
            self._wiring,
            self._isle,
            self._wind_up,
            self._talents,
            self._party,
            self._death,
            self._lists,
        ):
            for name in part():
                self.app.tick(1)
                self.app.gui.exposed = True
                yield name

    def _visit(self, **stops: str) -> Iterator[str]:
        """Presses the keys of each stop, and afterwards goes back to where it began."""
        start = self.app.gui.top
        for name, keys in stops.items():
            self.press(*keys.split())
            yield name
            self.app.gui.unwind(start)

    def _first_launch(self) -> Iterator[str]:
        for _ in range(10):  # while the backdrop fades in
            self.app.frame(0.1)
        yield "title"
        yield from self._visit(
            no_saves="l",
            no_replays="r",
            adventures="a",
            own_maps="a end",
            settings="s",
            help="?",
            help_2="? down",
            help_3="? down down",
            help_4="? down down down",
        )
        for name, key in (("race", "n"), ("sex", "b"), ("class", "b"), ("name", "b")):
            self.press(key)
            yield f"creation_{name}"
        if field := self.app.gui.top.field:
            field.type(self._name)
        self.press("enter")
        yield "creation_roll"
        yield from self._visit(creation_trade="t a", creation_seed="e")
        for name, key in (("opening", "s"), ("town", "escape")):
            self.press(key)
            yield name
        yield from self._visit(
            pause="escape", commands="tab", spells="c", sheet="C", town_map="m up", travel="J"
        )

    def _shop(self) -> Iterator[str]:
        shop = ShopSpot(at=ANYWHERE, kind="general_store", facing=Direction.EAST)
        level = drawn(("####", "#@s#", "####"), {"s": shop})
        self.enter(session_on(self.home, level, "dwarf:priest", self._name))
        self.play.session.game.state.party.gold = 640
        self.press("up", ".")
        yield "shop"
        yield from self._visit(buy="p", price="p a", haggle="p a h", sell="s")
        wares = self.play.view.shop.wares if self.play.view.shop else ()
        lantern = next(ware for ware in wares if ware.kind == "lantern")
        yield from self._visit(offer=f"p {lantern.letter} p")

    def _houses(self) -> Iterator[str]:
        self.enter(session := session_on(self.home, None, "elf:mage", self._name, hero_level=6))
        state = session.game.state
        state.party.gold, state.party.deepest = 900, 9
        state.party.fallen.append(rolled_hero(self.home.content, "dwarf:priest", 1, self._name))
        town.open_shutters(Context(state, self.home.content))
        for house, stops in HOUSES.items():
            state.party.at = next(shop.at for shop in state.level.shops if shop.kind == house)
            self.press("left", "right")
            yield from self._visit(**stops)

    def _dungeon(self) -> Iterator[str]:
        things: Things = {
            "h": [ItemSpot(at=ANYWHERE, kind=kind) for kind in HOARD],
            "s": Sign(at=ANYWHERE, text=self._sign),
            "c": ChestSpot(at=ANYWHERE, locked=True),
            "m": MonsterSpot(at=ANYWHERE, kind="skeleton", count=3, asleep=True),
        }
        rows = ("##########", "#####...##", "#@hsc...m#", "#####...##", "##########")
        self.enter(session_on(self.home, drawn(rows, things), "minotaur:fighter", self._name, 9))
        self.press("up")
        yield from self._visit(get="g")
        self.play.perform(Command(Verb.GET, "*", "yes"))
        self.press("keypad 3")
        yield "keypad"
        self.press("keypad 0")
        yield from self._visit(inventory="i", examine="l enter", drop="d", inscribe="{ a")
        self.press("up")
        yield from self._visit(sign="space")
        yield from self._visit(chest="up space")
        self.close_in()
        self.press("a")
        yield "fight"
        yield from self._visit(memory="M", notebook="K", history="H")
        self.play.session.game.state.knowledge.pages += list(self.home.content.diary)[:5]
        yield from self._visit(diary="B")

    def _hunt(self) -> Iterator[str]:
        self.enter(stalking(self.home, self._name))
        self.press("Z", ".")
        yield "hunt"
        yield from self._visit(hunt_map="m")
        self.press("up")
        yield "surprise"

    def _isle(self) -> Iterator[str]:
        self.enter(surveyed(vista(self.home, LANDS["hill"])))
        yield "isle"
        yield from self._visit(isle_map="m tab", isle_travel="J")

    def _wiring(self) -> Iterator[str]:
        self.enter(gatehouse(self.home, self._name))
        self.press("up", "right")
        yield from self._visit(talk="space", long_talk="space a", too_dear="space c")
        self.press("space", "b", "escape", "down", "space")
        yield "timer"
        yield from self._visit(journal="!")
        self.press("[", "[")
        yield from self._visit(riddle="space")
        self.press("up")
        yield from self._visit(scenery="space", wired_map="m")

    def _wind_up(self) -> Iterator[str]:
        self.enter(duel(self.home, "hydra", "elf:mage", 22, self._name))
        yield "wind_up"
        yield from self._visit(odds="%", fight_commands="tab", talents="Q", powers="c right")

    def _talents(self) -> Iterator[str]:
        self.enter(session_on(self.home, None, "human:ranger", self._name, hero_level=4))
        yield "talent_waits"
        yield from self._visit(learning="=", paths="C =")
        self.press("=", "b", "escape")
        yield "talent_learnt"

    def _party(self) -> Iterator[str]:
        self.enter(session := sight(self.home, "black_keep"))
        members = session.game.state.party.members
        members[0].name = self._name or members[0].name
        ctx = Context(session.game.state, self.home.content)
        for seed, pair in enumerate(COMPANIONS):
            party.join(ctx, rolled_hero(self.home.content, pair, seed, self._name))
        members[1].hp, members[2].conditions = 2, {"poison": 9, "fear": 9}
        members[3].fatigue = 12
        session.game.state.party.fallen.append(members.pop())
        conjured = party.follower(ctx, Monster(kind="fire_elemental", hp=40, max_hp=40))
        conjured.stays = 30
        party.join(ctx, conjured)
        for group in session.game.state.level.groups:
            group.attitude = "helps"
        self.press("left", "right")
        yield "party"
        yield from self._visit(party_sheet="C right", orders="O", dungeon_map="m")

    def _death(self) -> Iterator[str]:
        self.enter(doomed(self.home, self._name))
        self.press("a")
        yield "tombstone"
        yield from self._visit(record="r", scores="h")
        self.press("t")

    def _lists(self) -> Iterator[str]:
        (self.home.saves_folder / "Torn.arion").write_bytes(b"half of a save")
        self.app.frame(0)
        yield from self._visit(load_damaged="l", load="l down", load_failed="l enter")
        yield from self._visit(
            roster="o down",
            roster_actions="o down enter",
            roster_view="o down enter v",
            roster_delete="o down enter d",
            roster_import="o end enter",
            replays="r",
            replay="r end enter right right",
        )
