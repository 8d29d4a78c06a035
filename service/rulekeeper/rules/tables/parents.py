"""An index from each table to its parents, which are the tables whose rows roll it.

With it, a change to one table is checked against its parents without reading all the others.
"""

from collections import defaultdict
from collections.abc import Iterable

from rulekeeper.core import limits, names
from rulekeeper.core.model import Model
from rulekeeper.core.state import Kind, State
from rulekeeper.rules.tables import storage
from rulekeeper.rules.tables.nesting import Library
from rulekeeper.rules.tables.storage import PARENTS, Parent, Table


class Progress(Model):
    """How far the index covers the tables that were saved before it existed."""

    last_key: str = ""
    complete: bool = False


PROGRESS = Kind("table-parents-progress", Progress, internal=True).at()


def index_older_tables(state: State) -> list[Table]:
    """Index the next thousand tables, unless all are done. Returns those that were indexed."""
    progress = state.get(PROGRESS) or Progress()
    if progress.complete:
        return []
    keys = state.keys(storage.HEADS, after=progress.last_key)
    tables = _load(state, (head.name for head in state.each(keys, state.get) if head))
    for table in tables:
        table.index()
    if len(keys) < limits.PAGE_ITEMS:
        state.put(PROGRESS, Progress(complete=True))
    else:
        state.put(PROGRESS, Progress(last_key=keys[-1].text.removeprefix(storage.HEADS.under())))
    return tables


def check_parents(state: State, name: str) -> None:
    """Refuse if a table that rolls this one, however indirectly, could no longer be rolled."""
    # A scan of keys does not see what this call has written, so new entries are kept here too.
    just_indexed = defaultdict(list)
    for table in index_older_tables(state):
        for nested in table.plan.nested:
            just_indexed[names.fold(nested)].append(Parent(name=table.name))

    def parents_of(child: str) -> list[Parent]:
        return [*state.all(PARENTS, child), *just_indexed[child]]

    level, seen, outermost = [names.fold(name)], {names.fold(name)}, []
    while level:
        found = state.each(level, parents_of)
        outermost += [child for child, parents in zip(level, found, strict=True) if not parents]
        level = sorted({names.fold(parent.name) for parents in found for parent in parents} - seen)
        seen.update(level)
    # An outermost table costs at least as much as any that it rolls.
    state.each(_load(state, outermost), lambda table: Library(state, [table]))


def _load(state: State, wanted: Iterable[str]) -> list[Table]:
    return [table for table in state.each(wanted, lambda name: storage.load(state, name)) if table]
