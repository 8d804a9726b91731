"""Names that look like markup."""

import pytest

from custom_components.brain.base.markup import inert_text, markdown_text


@pytest.mark.parametrize(
    ("words", "escaped"),
    [
        ("binary_sensor.hall_2 (5%) is off: see it", "binary_sensor.hall_2 (5%) is off: see it"),
        ("_a_ **b** `c` ~d~", r"\_a\_ \*\*b\*\* \`c\` \~d\~"),
        (r"![a](/b) \<img> &lt;", r"!\[a\](/b) \\\<img\> \&lt;"),
        ("ftp://a WWW.b c@d", r"ftp\://a WWW\.b c\@d"),
        ("- a\n\n# b", r"\- a \# b"),
        ("1. floor", r"1\. floor"),
    ],
)
def test_markdown_is_escaped_and_nothing_else(words, escaped):
    assert markdown_text(words) == escaped


def test_inert_text_breaks_tags_and_links_and_leaves_the_rest():
    assert inert_text("Tom & Jo's < 5 °C") == "Tom & Jo's < 5 °C"
    assert inert_text("<i>\n[a](/b)") == "\N{FULLWIDTH LESS-THAN SIGN}i> [a] (/b)"
