"""A stored value that many calls share."""

from rulekeeper.core.state import SharedValue
from rulekeeper.rules.adventure.characters.sheets import PLAYER_HEROES
from rulekeeper.rules.sorcery.elements import ELEMENTS


def test_another_thread_can_read_the_same_bytes_as_another_kind(monkeypatch):
    value = SharedValue(name="Ash")
    other = PLAYER_HEROES.read(value)
    # Whatever is kept on the value, the other thread replaces it at once.
    monkeypatch.setattr(SharedValue, "entity", property(lambda _: other, lambda *_: None))
    assert type(ELEMENTS.read(value)) is ELEMENTS.model


def test_an_unchecked_model_counts_its_fields_as_given():
    made = ELEMENTS.model.unchecked(name="Ash").copy_with(name="Ice")
    assert made.model_dump(exclude_unset=True)["name"] == "Ice"
