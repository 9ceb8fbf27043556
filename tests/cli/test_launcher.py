"""run.py's decisions, with stand-ins for venv and pip. CI runs it for real."""

import site
import subprocess
import sys

import pytest

import run


class Machine:
    def __init__(self):
        self.steps = []
        self.pip_status = 0
        self.has_pip = True

    def call(self, command, **options):
        if "install" in command:
            self.steps.append(command[-1])
            return self.pip_status
        self.steps.append("venv without pip" if "--without-pip" in command else "venv")
        run.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        run.PYTHON.touch()
        return 0

    def succeeds(self, *command):
        return run.PYTHON.exists() if command[0] == str(run.PYTHON) else self.has_pip

    def launch(self, *args):
        self.steps = []
        return run.main(list(args)), self.steps


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine()
    (tmp_path / "pyproject.toml").write_bytes(b"first")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv" / "bin" / "python")
    monkeypatch.setattr(run, "HEADLESS", {})
    monkeypatch.setattr(run, "has_ensurepip", lambda: True)
    monkeypatch.setattr(run, "succeeds", machine.succeeds)
    monkeypatch.setattr(run, "hand_over", lambda command: 0)
    monkeypatch.setattr(subprocess, "call", machine.call)
    return machine


def test_it_installs_only_what_is_missing_or_has_changed(machine):
    assert machine.launch() == (0, ["venv", "."])
    assert machine.launch("--version") == (0, [])
    assert machine.launch("test") == (0, [".[test]"])
    assert machine.launch("test") == machine.launch() == (0, [])
    (run.ROOT / "pyproject.toml").write_bytes(b"second")
    assert machine.launch() == (0, ["."])
    assert machine.launch("test") == (0, [".[test]"])


def test_a_failed_install_is_reported_and_begun_afresh(machine, capsys):
    machine.pip_status = 1
    assert machine.launch() == (1, ["venv", "."])
    assert "pip could not install" in capsys.readouterr().err
    machine.pip_status = 0
    assert machine.launch() == (0, ["venv", "."])


def test_a_venv_that_has_lost_its_python_is_made_again(machine):
    machine.launch()
    run.PYTHON.unlink()
    assert machine.launch() == (0, ["venv", "."])


def test_without_ensurepip_it_borrows_a_pip_or_names_the_package(machine, monkeypatch, capsys):
    monkeypatch.setattr(run, "has_ensurepip", lambda: False)
    machine.has_pip = False
    assert machine.launch() == (1, [])
    assert "apt install python3-venv" in capsys.readouterr().err
    machine.has_pip = True
    assert machine.launch() == (0, ["venv without pip", "."])


def test_an_old_python_is_named(machine, monkeypatch, capsys):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (9, 0))
    assert machine.launch() == (1, [])
    assert "needs Python 9.0 or later" in capsys.readouterr().err


def test_a_venv_that_the_user_made_is_never_cleared(machine, capsys):
    run.PYTHON.parent.mkdir(parents=True)
    precious = run.VENV / "precious"
    precious.touch()
    assert machine.launch() == (1, [])
    assert "not made by run.py" in capsys.readouterr().err
    run.PYTHON.touch()
    assert machine.launch() == (0, ["."])
    assert precious.exists()


@pytest.mark.parametrize("folder", ["lib/python3.11/site-packages", "Lib/site-packages"])
def test_a_checkout_with_an_accent_is_found_in_any_locale(machine, monkeypatch, folder):
    machine.launch()
    checkout = run.ROOT / "José's"
    checkout.mkdir()
    (checkout / "pyproject.toml").touch()
    link = run.VENV / folder / "_editable_impl_arion.pth"
    link.parent.mkdir(parents=True)
    link.write_text(str(checkout), encoding="utf-8")
    monkeypatch.setattr(run, "ROOT", checkout)
    assert machine.launch() == (0, ["."])
    assert link.read_bytes().isascii()
    monkeypatch.setattr(sys, "path", list(sys.path))
    site.addsitedir(str(link.parent))
    assert sys.path[-1] == str(checkout)
