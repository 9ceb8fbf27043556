from collections import Counter

from arion.storage.snapshot import as_json, decode_state
from arion.world.blueprint import Prop
from support.scenes import DUMMY, amended, content, do, is_about, kinds, monster, scene, truth
from support.wiring import play

GOLD = {"weight": 3, "foretold": "coins", "text": "Coins.", "tone": "good"}
GOLD["effects"] = [{"effect": "create", "item": "gold"}]
BITE = {"foretold": "a bite", "text": "Teeth.", "tone": "bad", "omen": "It breathes."}
BITE["effects"] = [{"effect": "hurt", "damage": 1}]
URN = {
    "spent_name": "broken urn",
    "spent_picture": "rubble",
    "uses": {
        "smash": {"label": "Smash it", "loudness": 12, "outcomes": [GOLD, BITE]},
        "pay": {"label": "Pay", "price": 5, "spends": False, "outcomes": [BITE]},
    },
}
DATA = amended(
    content(),
    scenery={"urn": URN, "statue": URN},
    monsters={"dummy": DUMMY | {"disguise": "statue"}},
)


def with_urn(row="#@u#", spent=False, **options):
    return scene(row, data=DATA, u=lambda at: Prop(at=at, kind="urn", spent=spent), **options)


def smash(game):
    return kinds(do(game, "interact", choice="scenery", target="smash"))


def test_each_use_shows_its_odds_price_and_noise_and_asking_costs_nothing():
    game = with_urn(depth=4)
    before = as_json(game.state)
    gamble, offering, *_ = do(game, "interact").question.options
    assert ("75% coins" in gamble.detail, "12" in gamble.note, gamble.chance) == (True, True, 75)
    assert offering.price == 20
    assert as_json(game.state) == before


def test_it_turns_out_as_its_odds_say_and_as_its_omen_told():
    results = Counter()
    for seed in range(60):
        game = with_urn(seed=seed)
        listening = next(o for o in do(game, "interact").question.options if o.id == "listen")
        is_ominous = "It breathes." in game.send(listening.command).question.prompt
        game.state = decode_state(as_json(game.state))
        results[is_ominous, "gold_found" in smash(game)] += 1
    assert results.keys() == {(False, True), (True, False)}
    assert is_about(results[False, True], 60, 75)


def test_it_is_used_up_and_then_looks_so():
    game = with_urn()
    smash(game)
    assert smash(game) == ["nothing_to_do"]
    assert game.view().things == with_urn(spent=True).view().things
    assert [(m.label, m.inviting) for m in game.view().things] == [("broken urn", False)]


def test_a_use_that_spends_nothing_is_paid_for_each_time():
    game = with_urn()
    truth(game).party.gold = 12
    results = [kinds(do(game, "interact", choice="scenery", target="pay"))[0] for _ in "123"]
    assert (results, game.view().gold) == (["scenery_bad", "scenery_bad", "too_dear"], 2)


def test_a_loud_use_is_heard():
    game = with_urn("#@u......k#", k=monster("kobold", facing="east"))
    smash(game)
    assert truth(game).level.groups[0].state == "suspicious"


def test_what_stands_in_a_town_is_left_alone():
    assert with_urn(depth=0).view().actions == ()


def test_a_monster_in_disguise_offers_the_same_until_it_is_tried():
    real = scene("#@s#", data=DATA, s=lambda at: Prop(at=at, kind="statue"))
    sham = scene("#@s#", data=DATA, s="dummy")
    assert (sham.view().things, do(sham, "interact")) == (real.view().things, do(real, "interact"))
    assert "scenery_stirs" in smash(sham)
    assert sham.view().encounter
    assert "scenery_good" not in play(sham, "i")
