"""Java. The harness comes first in the file, so that `java Check.java` finds its main."""

import re
from pathlib import Path

from winnable.judge.kinds import Signature
from winnable.judge.languages.compiled import Language, Source, Tool, bare, described, entry
from winnable.programs.loading import Failure

_READERS = {"int": "number", "str": "text", "List[int]": "numbers", "List[List[int]]": "rows"}
_HEADER = re.compile(r"\b(import|package)\s+(?:static\s+)?[\w.]+\*?\s*;")
_PUBLIC_TYPE = re.compile(r"\bpublic(?=\s+(?:\w+\s+)?(?:class|interface|enum|record)\b)")
_PAIR = "record Pair<K, V>(K getKey, V getValue) {}"  # the judge lends JavaFX's
# A limit on the address space would stop the JVM from starting, so it has its own.
_MACHINE = "-Xmx2g -XX:+UseSerialGC -XX:-UsePerfData -XX:-OmitStackTraceInFastThrow"
_COMPILER = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Duser.language=en -encoding UTF-8"


class Java(Language):
    name = "Java"
    file = "Check.java"
    signs = re.compile(
        r"(?m)^\s*import java|\b(?:public|private)\s+[\w<>\[\], ]+\s\w+\s*\(|\bboolean\s+\w+\s*\("
        r"|\bint\s*\[\]"
    )
    how_to_run = "java Check.java"
    programs = (("javac",), ("java",))
    missing = "check.install_java"
    place = r"Check\.java:(\d+)"

    def slots(self, signature: Signature, code: str) -> dict[str, str]:
        function, owner = entry(signature, code)
        imports = []
        for header in _HEADER.finditer(bare(code)):
            if header[1] == "import" and "javafx" not in header[0]:
                imports.append(" ".join(header[0].split()))
            code = code[: header.start()] + re.sub(".", " ", header[0]) + code[header.end() :]
        code = _PUBLIC_TYPE.sub("", code)
        if not owner:
            code, owner = f"class Solution {{ {code}\n}}", "Solution"
        lacks_pair = "Pair<" in code and not re.search(r"(class|record)\s+Pair\b", bare(code))
        reads = (f"in.{_READERS[kind.annotation]}()" for kind in signature.parameters.values())
        return {
            "imports": " ".join(imports),
            "code": code,
            "pair": _PAIR * lacks_pair,
            "call": f"new {owner}().{function}({', '.join(reads)})",
        }

    def build(self, programs: list[str], folder: Path, run: Tool) -> list[str] | str:
        javac, java = programs
        said = run([javac, *_COMPILER.split(), "-proc:none", "-nowarn", self.file])
        return [java, *_MACHINE.split(), "-cp", ".", "Check"] if said is None else said

    def complaint(self, said: str, source: Source) -> tuple[str, int | None]:
        error = re.search(r"(?m)^.*error: (.*)(?:\n.*\n.*\n\s+symbol:\s+(.*))?", said)
        if not error:
            return said, None
        return ": ".join(filter(None, error.groups())), source.own_line(self.place, error[0])

    def crash(self, last_words: str, source: Source) -> Failure:
        report = last_words.partition("\x1eFAILED ")[2]
        cause = report.partition("\n")[0].removeprefix("java.lang.")
        return described(cause, source.own_line(self.place, report))
