import pytest

from arion import Command, Verb
from arion.application.session import Session
from arion.core.errors import SaveError
from arion.storage import roster
from arion.storage.envelope import seal, unseal
from arion.storage.listing import backup_path
from arion.storage.migrations import FORMAT
from arion.storage.savefile import read_save, write_save
from support.fates import die_for_good
from support.retinue import game_with_company
from support.scenes import scene


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def resealed(data, old=b"", new=b"", save_format=FORMAT):
    envelope = unseal(data)
    return seal(envelope.summary, envelope.state_json().replace(old, new), save_format)


def test_a_view_has_a_sheet_for_each_member_and_changes_nothing(home, tmp_path):
    game = game_with_company(home.content, 1)
    write_save(tmp_path / "band.arion", game.state, home.content)
    before = everything_in(tmp_path)
    hero = roster.view(home, tmp_path / "band.arion")
    assert [sheet.member.name for sheet in hero.sheets] == ["Aria", "Orsk", "Kobold"]
    assert hero.items == game.items()
    assert everything_in(tmp_path) == before


def test_deleting_moves_the_save_and_its_backup_to_the_bin_and_import_undoes_it(home, begin):
    binned = []
    for _ in range(2):
        session = begin()
        session.send(Command(Verb.WAIT))
        session.close()
        binned.append(roster.delete(home, session.path))
    assert [path.name for path in binned] == ["Aria.arion", "Aria-2.arion"]
    assert read_save(backup_path(binned[1])).state.turn == 0
    assert list(home.saves_folder.glob("Aria*")) == []
    assert Session.load(home, roster.import_hero(home, binned[0])).game.view().turn == 1


def test_a_damaged_save_can_be_deleted_but_no_other_sort_of_file(home, session):
    session.path.write_bytes(b"junk")
    assert roster.delete(home, session.path).read_bytes() == b"junk"
    home.change_settings(hints=False)
    for path in (session.path, home.settings_file, home.saves_folder):
        with pytest.raises(SaveError, match="no such save"):
            roster.delete(home, path)


def test_exporting_never_overwrites(home, session, tmp_path):
    first, second = roster.export(home, session.path), roster.export(home, session.path)
    assert {saved.path for saved in roster.importable(home)} == {first, second}
    assert first.read_bytes() == second.read_bytes() == session.path.read_bytes()
    assert roster.export(home, session.path, tmp_path) == tmp_path / "Aria.arion"
    with pytest.raises(SaveError, match="already a file"):
        roster.export(home, session.path, first)


def test_imports_and_clones_are_heroes_in_their_own_right(home, session):
    original = session.path.read_bytes()
    imported = roster.import_hero(home, roster.export(home, session.path))
    twin = roster.clone(home, session.path)
    roster.clone(home, twin)
    roster.clone(home, session.path, " ../Zoë ")
    summaries = [saved.summary for saved in home.saves()]
    assert sorted(s.name for s in summaries) == ["../Zoë", "Aria", "Aria", "Aria 2", "Aria 3"]
    assert len({s.hero_id for s in summaries}) == 5
    assert Session.load(home, imported).game.view() == session.game.view()
    die_for_good(Session.load(home, imported))
    assert len(home.saves()) == 4
    assert session.path.read_bytes() == original


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: b"PK\3\4" + data, "not an Arion save"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data.replace(b"Aria", b"Arya"), "checksum"),
        (lambda data: resealed(data, save_format=FORMAT + 1), "newer version"),
        (lambda data: resealed(data, b'"human"', b'"ent"'), r"race \(ent\)"),
        (lambda data: resealed(data, b'"seed"', b'"killed_by":"a bat","seed"'), "died for good"),
    ],
)
def test_a_bad_import_is_refused_and_changes_nothing(home, session, tmp_path, spoil, cause):
    gift = tmp_path / "gift.arion"
    gift.write_bytes(spoil(session.path.read_bytes()))
    before = everything_in(tmp_path)
    with pytest.raises(SaveError, match=f"Cannot import .*gift.arion: .*{cause}"):
        roster.import_hero(home, gift)
    assert everything_in(tmp_path) == before


def test_a_hero_from_the_trial_of_a_map_cannot_join_the_real_ones(home, tmp_path):
    write_save(tmp_path / "trial.arion", scene("#@.#").state, home.content)
    for action in (roster.import_hero, roster.clone, roster.export):
        with pytest.raises(SaveError, match="trial of a map"):
            action(home, tmp_path / "trial.arion")
