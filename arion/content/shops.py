"""Shops and houses, and those who keep them."""

from arion.content.definition import Definition, Record
from arion.content.limits import Bonus, Few, Name, Natural, Percent, Positive, Several, Table, Text
from arion.content.vocabulary import Category, Service, Stat


class Keeper(Record, frozen=True, kw_only=True):
    name: Name
    greeting: Text
    patience: Positive  # insults borne before the customer is thrown out
    picture: Name | None = None  # the shop's, if left out


class Recruits(Record, frozen=True, kw_only=True):
    """Who is for hire at a guild."""

    races: Several[Name] = ()  # any, if left out
    classes: Several[Name] = ()  # likewise
    stats: Table[Stat, Bonus] = {}  # added to each one's roll


ANYONE = Recruits()


class ShopKind(Definition, frozen=True, kw_only=True):
    like: Name | None = None  # an earlier entry, from which the loader fills in what is left out
    keeper: Keeper
    picture: Name | None = None  # of its front and its sign; the id, if left out
    staples: Several[Name] = ()  # never out of stock
    sells: Several[Name] = ()  # item ids or categories
    shelves: Few = 10  # wares, besides the staples
    turnover: Percent = 50  # of those, sold between one delivery and the next
    buys: Several[Category] = ()  # besides what it sells
    services: Several[Service] = ()
    recruits: Recruits = ANYONE
    opens_at: Natural = 0  # in town it stays shuttered until the party has been this deep
    markup: Percent = 20
    shuts_at_night: bool = False

    @property
    def front(self) -> str:
        return self.picture or self.id

    @property
    def emblem(self) -> str:
        return f"shops/{self.front}"

    @property
    def portrait(self) -> str:
        return f"keepers/{self.keeper.picture or self.front}"
