"""Random tables. A table has a purpose, and nothing on it is true until play establishes it."""

from rulekeeper.core.procedure import Listing, System, mutation, query
from rulekeeper.core.roles import Role
from rulekeeper.rules.tables import days, editing, rolling, storage

_HARBOUR = {"table": "Harbour"}
_ROWS = [{"text": "Fog on the quay", "weight": 2}, {"text": "[[2d6]] rats"}]
SAVE = mutation(editing.save_table, Role.GM, example={**_HARBOUR, "rows": _ROWS}, heavy=True)

SYSTEM = System(
    "Random tables",
    (
        mutation(rolling.roll_table, Role.PLAYER, example={"table": "weather"}, heavy=True),
        SAVE,
        mutation(
            editing.add_table_rows,
            Role.PLAYER,
            example={**_HARBOUR, "rows": [{"text": "A drunk pilot"}]},
            heavy=True,
        ),
        mutation(editing.reset_table, Role.GM, example=_HARBOUR, heavy=True),
        mutation(editing.delete_table, Role.GM, example=_HARBOUR, heavy=True),
        query(editing.get_table, example={"table": "weather"}, heavy=True),
        mutation(days.roll_day, Role.GM, example={}, heavy=True),
        mutation(days.set_daily_tables, Role.GM, example={"tables": ["scenes"]}, heavy=True),
        query(days.get_day, example={}),
        mutation(days.establish_fact, Role.GM, example={"text": "The ferryman has a brother."}),
    ),
    listings=(
        Listing("tables", storage.HEADS, editing.TableSummary, editing.summary),
        Listing("facts", days.FACTS, days.Fact),
    ),
)
