"""A visitor who stops to fight whatever sets on it."""

from adventures.visitor import Visitor


class Rambler(Visitor):
    def advance(self, goal):
        if self.is_fighting():
            self.exchange(self.foe())
        elif any(
            g.attitude == "helps" and g.at.steps_to(self.party.at) == 1 for g in self.level.groups
        ):
            self.step_towards(goal)  # which pushes past it
        else:
            super().advance(goal)

    def exchange(self, foe):
        """One round. A mage casts while it can."""
        view = self.game.view()
        hero, threats = view.party[0], [each for each in view.wind_ups if each.threatens]
        potion = next((i for i in reversed(self.party.pack) if "healing" in i.kind), None)
        spell = next((s for s in self.game.spells()[:1] if s.mana <= hero.mana), None)
        if threats:
            self.do(threats[0].answers[0].command.verb)
        elif potion and hero.hp < hero.max_hp / 3:
            self.do("swig", potion)
        elif foe.at.steps_to(self.party.at) > 1:
            self.step_towards(foe.at)
        else:
            self.face(foe.at)
            if hero.hero_class == "mage" and spell:
                self.do("cast", choice=spell.id, sure=True)
            else:
                self.do("attack", sure=True)

    def slay(self, kind):
        self.until(lambda: not self.own(kind), lambda: self.exchange(self.foe() or self.own(kind)))

    def talk(self, x, y, *answers):
        self.walk(x, y)
        return self.say(*answers)

    def climb(self, x, y, way):
        self.walk(x, y)
        self.do(way)
