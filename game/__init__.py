"""Holecard: seven games of 21 for play money."""

import os

# The matrices here are small. Left to itself, NumPy's library spreads them over threads that spin
# while they wait, which takes several times the processor time and saves none.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

__version__ = "2.1.1"
