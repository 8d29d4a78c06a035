import hashlib
import json
from contextlib import closing

import pytest

from rulekeeper.audit import verify
from rulekeeper.log.record import canonical
from tests.support.faces import EngineFace, Game, refused
from tests.support.plays import D20, contact, grant
from tests.support.processes import Redis, cli


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """Two campaigns on a laptop, and their backup."""
    folder = tmp_path_factory.mktemp("laptop")
    with closing(EngineFace(f"sqlite:///{folder / 'db'}")) as laptop:
        game, _ = Game(laptop), Game(laptop)
        player = game.joined("PLAYER", "Ylva")
        game.call("grantContacts", grant(2), secret=True)
        first = player.call("spendContact", contact(), key="k")
        done = cli("backup", folder / "backup", "--store", f"sqlite:///{folder / 'db'}")
        assert "Saved 2 campaigns" in done.stdout, done.stderr
        yield folder / "backup", game, player, first


def test_from_sqlite_to_redis_and_back(saved, tmp_path):
    file, game, player, first = saved
    assert file.stat().st_mode & 0o077 == 0
    log = game.export()
    with Redis(tmp_path) as redis:
        for url in (redis.url, f"sqlite:///{tmp_path / 'db'}"):
            assert cli("restore", file, RULEKEEPER_STORE=url).stdout.count("Restored") == 2
            with closing(EngineFace(url)) as face:
                *same, restoring = game.through(face).export()
                assert same == log
                assert json.loads(restoring)["header"]["procedure"] == "restoreCampaign"
                assert json.loads(restoring)["body"]["rolls"] == []
                again = player.through(face).call("spendContact", contact(), key="k")
                assert again == {**first, "receipt": {**first["receipt"], "replayed": True}}
                assert game.through(face).call("undo")["result"]["procedure"] == "spendContact"
                player.through(face).call("spendContact", contact())
                assert verify(player.through(face).export()).secret == 1
                log = game.through(face).export()
            file = tmp_path / "backup"
            assert cli("backup", file, "--replace", "--store", url).returncode == 0
        assert {redis.client.ttl(key) for key in redis.client.scan_iter()} == {-1}


def test_nothing_is_overwritten_silently(saved, tmp_path):
    file, game, *_ = saved
    store = ["--store", f"sqlite:///{tmp_path / 'db'}"]
    assert "--replace" in cli("backup", file, *store).stderr
    cli("restore", file, "--campaign", game.id, *store)
    with closing(EngineFace(store[1])) as face:
        game.through(face).call("roll", D20)
        done = cli("restore", file, *store)
        assert done.returncode == 1 and "Nothing was restored" in done.stderr
        assert face.run(face.store.campaigns()) == [game.id]
        assert "Skipped" in cli("restore", file, "--skip-existing", *store).stdout
        assert len(game.through(face).export()) == 6
        cli("restore", file, "--replace", *store)
        assert len(game.through(face).export()) == 5


def test_a_mistyped_store_is_not_created(tmp_path):
    done = cli("backup", tmp_path / "backup", "--store", f"sqlite:///{tmp_path / 'typo' / 'db'}")
    assert done.returncode and "does not exist" in done.stderr
    assert not list(tmp_path.iterdir())


def test_changed_line_ends_are_no_damage(saved, tmp_path):
    (tmp_path / "crlf").write_bytes(saved[0].read_bytes().replace(b"\n", b"\r\n"))
    url = f"sqlite:///{tmp_path / 'db'}"
    assert cli("restore", tmp_path / "crlf", "--store", url).returncode == 0
    with closing(EngineFace(url)) as face:
        assert saved[1].through(face).export()[:-1] == saved[1].export()


def with_checksum(data):
    body = b"".join(data.splitlines(keepends=True)[:-1])
    return body + canonical({"sha256": hashlib.sha256(body).hexdigest()})


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[:-200], "cut off"),
        (lambda data: data.replace(b"Mirja", b"Marja"), "checksum"),
        (lambda data: with_checksum(data.replace(b"Mirja", b"Marja")), "Record 3 is wrong"),
        (lambda data: with_checksum(data.replace(b"[2,3]", b"[2]")), "does not match its log"),
        (lambda data: with_checksum(data.replace(b'"undoable"', b'"x"')), "cannot be read"),
        (lambda data: with_checksum(data.replace(b'"private":"token', b'"private":"x')), "lacks"),
        (lambda data: data.replace(b'Backup":2', b'Backup":3'), "format 3"),
        (lambda data: data.split(b"\n", 2)[2], "exported log cannot be restored"),
    ],
)
def test_a_spoilt_backup_restores_nothing(saved, tmp_path, spoil, said):
    file, game, *_ = saved
    (tmp_path / "spoilt").write_bytes(spoil(file.read_bytes()))
    url = f"sqlite:///{tmp_path / 'db'}"
    done = cli("restore", tmp_path / "spoilt", "--store", url)
    assert done.returncode == 1 and said in done.stderr
    with closing(EngineFace(url)) as face, refused("NOT_FOUND"):
        assert face.run(face.store.campaigns()) == []
        game.through(face).export()
