"""A bot over JSON lines: feltro arena "cmd:python3 examples/thrifty.py" easy"""

import json
import sys

for line in sys.stdin:
    view = json.loads(line)
    cost = view["legal"].get("call", 0)
    print("check" if not cost else "call" if cost <= view["pot"] / 3 else "fold", flush=True)
