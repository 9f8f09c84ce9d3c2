import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.cards.problems import InputError
from referee.cards.yamlfile import as_text, flow, parse_yaml, typed

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**14), 10**14) | st.text() | st.sampled_from([0.5, "No", "007", "<<"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=20), inner, max_size=3),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, database=None)
@given(VALUES)
def test_flow_is_one_line_that_reads_back_the_same(value):
    text = flow([value])
    assert (parse_yaml(text), len(text.splitlines())) == ([value], 1)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("0123456789.-+e_", min_size=1, max_size=20))
def test_reading_a_number_loses_nothing(text):
    assert as_text(typed(text)) == text
    assert parse_yaml(flow(typed(text))) == typed(text)


def test_keys_and_items_know_their_lines():
    data = parse_yaml("a: 1\n\nb:\n  - x\n  - y", "f.yaml", first_line=10)
    assert (data.lines, data["b"].lines, str(data.place("b"))) == ({"a": 10, "b": 12}, [13, 14], "f.yaml:12: field b")


def test_anchors_merge_and_own_keys_win():
    assert parse_yaml("- &base {a: 1, b: 2}\n- {b: 3, <<: *base}")[1] == {"a": 1, "b": 3}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
DEEP_BY_ALIAS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (BOMB, "limit of 1,000,000 values"),
        (DEEP_BY_ALIAS, "limit of 40 levels"),
        ("[" * 100_000, "limit of 40 levels"),
        ("a: &a [*a]", "names no earlier anchor"),
        ("a: !!python/object/apply:os.getcwd []", "tags are not read"),
        ("a: 1\nb: 2\na: 3", "line 3: field a: This key is already on line 1"),
        ("a: 1\n---\nb: 2", "line 3: A second YAML document"),
        ("a:\n\t- b", "line 2: .*spaces, not tabs"),
        ("a: 1\nb: Action: draw", "line 2: .*double quotes"),
        ('a: "open\nb: 2\nc: 3', "line 1: .*missing colon, bracket or quote"),
        ("a:\u00a01\nb: 2", "no-break space"),
        ("a: {{ name }}", "in quotes"),
        ("a: 1\nb: \x07", "line 2: There is an invisible control character"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_yaml_is_refused_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_yaml(text)
