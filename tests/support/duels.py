"""A hero such as the bot has by then, who fights a boss in its lair by a simple script."""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from arion.assist.bot.playing import chosen_hero
from arion.content import effects
from arion.core.flood import Costs, Flood
from arion.core.geometry import DIRECTIONS
from arion.formulas.combat import RESISTANCE
from arion.game.game import Game
from arion.rules.combat import odds
from arion.rules.creatures.profile import max_hp, max_mana, profile
from arion.rules.heroes.experience import gain_experience, known_spells, threshold
from arion.rules.turn import look_and_listen
from arion.tiled.loading import load_maps
from arion.tiled.tileset import TILESET
from arion.world.blueprint import Start
from arion.world.terrain import PASSABLE
from support.scenes import content, do, give, strip, truth

LAIRS = {
    "rat_king": "court_of_the_rat_king",
    "bishop_morcant": "bishops_crypt",
    "castellan": "castellans_hall",
    "nikademus": "nikademuss_hall",
    "balrog": "balrogs_pit",
    "tarrasque": "tarrasques_lair",
}
CLASSES = ("fighter", "rogue", "ranger", "priest", "mage")
LONGEST = 300  # commands

# From each depth on. The bot in the late save of format 1 has 210 hit points and AC 89.
_GEAR = {
    5: "broadsword studded_leather_armour small_shield leather_cap soft_boots",
    10: "long_sword chain_mail kite_shield iron_cap soft_boots cloak",
    15: "elven_blade chain_mail kite_shield iron_helm soft_boots fur_cloak leather_gloves",
    20: "elven_blade elven_mail mirror_shield great_helm soft_boots fur_cloak gauntlets "
    "ring_of_warding",
}
_ROBES = {5: "robe", 15: "warded_robe"}
_POTIONS = {5: "light_healing", 10: "healing", 15: "strong_healing", 20: "potent_healing"}
_STEPS = ("forward", "step_right", "back", "step_left")
_WALKING = Costs(dict.fromkeys(PASSABLE, 1))


def _at(table, depth):
    return table[max(each for each in table if each <= depth)]


@cache
def lair_of(boss):
    (lair,) = load_maps(TILESET.parent / "vaults" / f"{LAIRS[boss]}.tmx", content()).values()
    return lair


def in_lair(boss, hero_class="fighter", seed=1, *, at=None):
    """At the entrance, unless `at` another cell. The hero has some potions, and no talents."""
    data, lair = content(), lair_of(boss)
    if at:
        start = Start(at=at)
        lair = replace(lair, objects=(start, *lair.objects[1:]))
    hero = chosen_hero(data, f"human:{hero_class}", seed)
    game = strip(Game.begin(hero, data, seed, maps={"lair.tmx": lair}))
    _season(game, lair.depth)
    return game


def _season(game, depth):
    ctx = truth(game)
    hero = ctx.hero
    gain_experience(ctx, hero, threshold(depth + 1 + depth // 6))
    hero.stats["str"] += depth // 8
    gear = _at(_GEAR, depth).split()
    if hero.hero_class == "mage":
        gear[1] = _at(_ROBES, depth)
    for kind in (*gear, "lantern"):
        bonuses = {"armour_bonus": depth // 4} if ctx.content.items[kind].armour else {}
        if kind == gear[0]:
            bonuses = {"to_hit": depth // 3, "to_damage": depth // 3}
        item = give(game, kind, known=True, **bonuses)
        ctx.party.pack.remove(item)
        hero.equipment[ctx.kind(item).slot] = item
    give(game, f"potion_of_{_at(_POTIONS, depth)}", known=True, count=3 + depth // 5)
    give(game, "torch", known=True)
    hero.expertise["sword"] = hero.armour_expertise = min(40, 3 * depth)
    hero.endurance = 3 * depth
    hero.hp, hero.mana, hero.order = (
        max_hp(ctx.content, hero),
        max_mana(ctx.content, hero),
        "attack",
    )
    look_and_listen(ctx)


class Duel:
    """The hero walks up, strikes or casts, and heals when low. `answers` adds steps and parries."""

    def __init__(self, game, boss, *, answers, trick=None):
        self.game, self.answers, self.trick = game, answers, trick
        self.ctx = truth(game)
        self.hero = self.ctx.hero
        self.boss = next(group for group in self.ctx.level.groups if group.kind == boss)
        self.full = max_hp(game.content, self.hero)
        self.events, self.harm, self.most_foes = [], 0.0, 0

    def fight(self):
        """Whether the hero wins."""
        for _ in range(LONGEST):
            if not self.boss.members or self.is_lost:
                break
            self.act()
        return not self.boss.members and not self.is_lost

    @property
    def is_lost(self):
        return bool(self.hero.deaths) or self.hero.hp <= 0

    @property
    def told(self):
        return Counter(event.kind for event in self.events)

    def send(self, verb, item=None, **choices):
        before = self.hero.hp
        outcome = do(self.game, verb, item, **choices)
        self.events += outcome.events
        self.harm += (before if self.is_lost else max(0, before - self.hero.hp)) / self.full
        self.most_foes = max(self.most_foes, sum(len(g.members) for g in self.ctx.level.groups))
        return not outcome.refused and not outcome.question

    def act(self):
        view = self.game.view()
        return (
            (self.trick and self.trick(self, view))
            or (self.answers and self.answer(view))
            or self.heal()
            or self.strike()
            or self.send("wait")
        )

    def answer(self, view):
        for wind_up in (each for each in view.wind_ups if each.threatens):
            steps = [answer.command.verb for answer in wind_up.answers if answer.id == "step"]
            if steps:
                return self.send(min(steps, key=lambda verb: self._after(verb, wind_up)))
            if wind_up.turns == 1:
                return self.send("parry")
        return False

    def _after(self, verb, wind_up):
        party = self.ctx.party
        cell = party.at.step(party.facing.turned(_STEPS.index(verb)))
        return cell in wind_up.cells, cell.steps_to(self.boss.at)

    def heal(self):
        if 5 * self.hero.hp > 2 * self.full:
            return False
        potions = [item for item in self.ctx.party.pack if self.ctx.kind(item).category == "potion"]
        if potions:
            return self.send("swig", potions[0])
        cures = self._spells(effects.Heal)
        return bool(cures) and self.send("cast", choice=cures[-1].id)

    def _spells(self, effect):
        known = known_spells(self.game.content, self.hero)
        return [s for s in known if s.mana <= self.hero.mana and isinstance(s.effects[0], effect)]

    def face(self, cell):
        while self.ctx.party.facing != self.ctx.party.at.direction_to(cell):
            self.send("turn_right")

    def strike(self):
        """At the boss, once those that it has called are out of the way."""
        at, groups = self.ctx.party.at, self.ctx.level.groups
        beside = [group for group in groups if group.at.steps_to(at) == 1]
        if self._is_bad(at) and self.walk(self.boss.at):
            return True
        if not beside:
            return self.walk(self.boss.at)
        foe = min(beside, key=lambda group: group.members[0].hp)
        self.face(foe.at)
        spell = self._best_spell(foe)
        return (spell and self.send("cast", choice=spell.id)) or self.send("attack")

    def _best_spell(self, foe):
        """Cheap ones, so that the mana lasts; and none that does less than the sword."""
        kind, weapon = self.ctx.species(foe), odds.weapon_of(self.hero)

        def worth(spell):
            bolt = spell.effects[0]
            mean = bolt.damage.mean + bolt.per_level * (self.hero.level - 1)
            mean /= RESISTANCE if bolt.element in kind.resists else 1
            return mean if bolt.only in (None, *kind.families) else 0

        figures = profile(self.game.content, self.hero)
        blow = self.ctx.kind(weapon).damage.mean + weapon.to_damage + figures.to_damage
        sword = 0.7 * blow * odds.blows(self.ctx, self.hero, weapon)
        better = [spell for spell in self._spells(effects.Bolt) if worth(spell) > sword]
        return max(better, key=lambda spell: worth(spell) / spell.mana, default=None)

    def _is_bad(self, cell):
        level = self.ctx.level
        is_marked = any(g.wound_up and cell in g.wound_up.cells for g in level.groups)
        is_shunned = self.answers and is_marked and cell != self.ctx.party.at
        return is_shunned or level.trap_at(cell) or level.index(cell) in level.clouds

    def walk(self, goal):
        """One step, round pits and fire; none away from the goal, but to leave a fire."""
        level, party = self.ctx.level, self.ctx.party
        cells = bytearray(level.cells)
        for trap in level.traps:
            cells[level.index(trap.at)] = (
                cells[level.index(trap.at)] if trap.at == goal else ord("#")
            )
        way = Flood(cells, level.width, goal, 60, _WALKING)
        near = party.at.neighbours() if self._is_bad(party.at) else way.nearer(party.at)
        free = [c for c in near if way.distance(c) is not None and not level.group_at(c)]
        cell = min((c for c in free if not self._is_bad(c)), key=way.distance, default=None)
        if cell is None:
            return False
        turns = DIRECTIONS.index(party.at.direction_to(cell)) - DIRECTIONS.index(party.facing)
        return self.send(_STEPS[turns % 4])
