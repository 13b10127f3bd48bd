"""Print the figures of docs/benchmarks.md. Run it alone on a quiet machine."""

import os
import platform

from bench import general, judge, page, solvers, tables

print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
print("| Work | Measured | Target |\n| --- | --- | --- |")
for rows in (solvers.rows, general.rows, tables.rows, judge.rows, page.rows):
    for row in rows():
        print("|", " | ".join(row), "|", flush=True)
