"""A class's name has one meaning in the whole package."""

import re
from collections import Counter

from build import ROOT


def test_no_two_public_classes_share_a_name():
    sources = (path.read_text("utf-8") for path in ROOT.glob("py/winnable/**/*.py"))
    names = Counter(name for text in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", text))
    assert names["Game"] == 1
    assert [name for name, count in names.items() if count > 1] == []
