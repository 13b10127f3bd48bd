"""Print the figures of docs/benchmarks.md. Run it alone on a quiet machine."""

import os
import platform

from bench import general, judge, limits, page, reach, solvers, tables

print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
print("| Work | Measured | Target |\n| --- | --- | --- |")
for part in (solvers, reach, general, limits, tables, judge, page):
    for row in part.rows():
        print("|", " | ".join(row), "|", flush=True)
