"""What the process that `forking` forks has imported and built beforehand."""

import gc
import importlib
import pkgutil

import rulekeeper.app
import rulekeeper.cli
from rulekeeper import editions
from rulekeeper.api.graphql.schema import schema

for command in pkgutil.iter_modules(rulekeeper.cli.__path__):
    importlib.import_module(f"rulekeeper.cli.{command.name}")
importlib.import_module("tests.support.forking")
schema()
for number in editions.FROZEN:
    editions.find(number)
gc.freeze()
