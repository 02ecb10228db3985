"""When scripts/play.py and scripts/test.py install, and what they say when they can't."""

import sys
from types import SimpleNamespace

import pytest

from scripts import environment


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A checkout with a working .venv, and a pip that only notes what it is asked for."""
    machine = SimpleNamespace(online=True, installs=[], project=tmp_path / "pyproject.toml")
    machine.project.write_text("first")

    def install(extras):
        machine.installs.append(extras)
        return machine.online

    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "_succeeds", lambda *_: True)
    monkeypatch.setattr(environment, "_install", install)
    return machine


def test_it_installs_once_and_again_when_the_project_changes(machine):
    for extras in (["test"], [], ["test"]):
        environment.prepare(*extras)
    assert machine.installs == [("test",)]
    machine.project.write_text("second")
    environment.prepare()
    assert machine.installs == [("test",), ()]


def test_a_first_start_with_no_network_says_what_it_needs(machine):
    machine.online = False
    with pytest.raises(SystemExit, match="needs the internet"):
        environment.prepare()


def test_an_update_with_no_network_goes_on_with_what_there_is_and_is_tried_again(machine, capsys):
    environment.prepare()
    machine.project.write_text("second")
    machine.online = False
    environment.prepare()
    environment.prepare()
    assert "Going on with what was installed" in capsys.readouterr().out
    assert len(machine.installs) == 3


def test_an_old_python_is_told_where_to_get_a_new_one(machine, monkeypatch):
    old = SimpleNamespace(version_info=(3, 9, 6), exit=sys.exit)
    monkeypatch.setattr(environment, "sys", old)
    with pytest.raises(SystemExit, match=r"(?s)this is Python 3\.9\..*python\.org"):
        environment.prepare()
