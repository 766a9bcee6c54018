"""Run every generator, or those named: `python -m generate fonts`."""

import importlib
import pkgutil
import sys

import generate

known = [module.name for module in pkgutil.iter_modules(generate.__path__)]
known.remove("__main__")
for name in sys.argv[1:] or known:
    if name not in known:
        sys.exit(f"no generator '{name}': choose from {', '.join(known)}")
    print(f"generating {name}")
    importlib.import_module(f"generate.{name}").main()
