"""`executor.py MODULE ...` is `python -m MODULE ...`, with the slow libraries loaded already."""

import runpy
import sys

from cluster_curriculum import warm

if __name__ == "__main__":
    warm.hand_over(module := sys.argv.pop(1))
    runpy.run_module(module, run_name="__main__", alter_sys=True)
