"""A shared card file or template cannot run code, read outside its folder, or run away."""

import json
from pathlib import Path

import pytest
from PIL import Image


@pytest.mark.parametrize(
    "expression",
    [
        "{{ name.__class__.__mro__ }}",
        "{{ name['__class__'] }}",
        "{{ [name] | map(attribute='__class__') | list }}",
        "{{ name | attr('__class__') }}",
        "{{ '{0.__class__}'.format(name) }}",
        "{{ _functions.mix.__globals__ }}",
        "{{ cards.append(1) }}",
        "{{ lipsum(1) }}",
        "{% include 'cards.yaml' %}",
        "{% macro f() %}{{ f() }}{% endmacro %}",
        "{{ range(10 ** 9) }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ 'a' * 10 ** 9 }}",
        "{{ [[1] * 10000] * 10000 }}",
        "{{ name.center(10 ** 9) }}",
        "{{ '%999999999d' % 1 }}",
        "{{ '%*d' | format(10 ** 9, 1) }}",
        "{{ ('a' * 9999) | replace('a', 'b' * 9999) }}",
        "{{ range(9999) | join('a' * 9999) }}",
        "{% set a = 'ab' %}" + "{% set a = a ~ a %}" * 40 + "{{ a }}",
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 40 + "{{ a }}",
        "{% set a = 99 %}" + "{% set a = a * a %}" * 40 + "{{ a }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{{ ٣0.5 }}",
        "{{ " + "9" * 5000 + " }}",
        "{{ 1 }}" * 3000,
        "{{ range(9999) | batch(1) | sum(start=[]) }}",
        "{% set a = range(9999) * 19 %}" + "{% set b = a[1:] %}" * 200,
        "{{ name.split().pop() }}",
        "{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}",
    ],
    ids=lambda expression: expression[:40],
)
def test_expression_is_refused(build, expression):
    outcome = build(front=json.dumps([{"text": expression}]))
    assert outcome.status == 2 and "template.yaml" in outcome.err and "<class" not in outcome.err


@pytest.mark.parametrize(
    "search",
    [
        "{% for i in range(9999) %}{{ -1 in a }}{% endfor %}",
        "{% for i in range(9999) %}{{ a | max }}{% endfor %}",
        "{% for i in range(9999) %}{{ a.index(9998) }}{% endfor %}",
        "{{ ([-1] * 9999) | select('in', a) | length }}",
    ],
)
def test_slow_searches_run_out_of_time(build, monkeypatch, search):
    monkeypatch.setattr("cardgen.template.sandbox.MAX_SECONDS", 0.1)
    outcome = build(front=json.dumps([{"text": "{% set a = range(9999) * 19 %}" + search}]))
    assert outcome.status == 2 and "too much work" in outcome.err


def test_corners_count_as_work(build, monkeypatch):
    monkeypatch.setattr("cardgen.template.sandbox.MAX_WORK", 100_000)
    assert build(front="[{for: i in range(50), shape: star}]").status == 0
    assert "too much work" in build(front="[{for: i in range(50), shape: star, sides: 360}]").err
    icons = f"icons: {{maze: {{path: 'M0 0{' l1 1 l1 -1' * 200}'}}}}"
    assert "too much work" in build(front="[{for: i in range(50), icon: maze}]", template=icons).err
    assert "too much work" in build(front=f"[{{text: '{'[icon:maze] ' * 50}'}}]", template=icons).err


def test_a_picture_at_many_sizes_is_stored_at_few(build):
    Image.new("RGB", (900, 900)).save("art.png")
    front = "[{for: i in range(100), picture: art.png, center: [30, 40, '{{ 10 + i / 5 }}']}]"
    assert build(front=front).pdf.data.count(b"/Subtype /Image") <= 8


def test_another_letter_case_is_no_way_out_of_the_folder(build):
    Image.new("RGB", (700, 700)).save("../private.png")
    Path("link.png").symlink_to("../private.png")
    Path("Up").symlink_to("..")
    for art in ("LINK.png", "up/private.png"):
        assert "--allow-outside" in build(cards=[{"name": "Scout", "art": art}]).err
    assert "private" not in build(cards=[{"name": "Scout", "art": "privat.png"}]).err


def test_components_cannot_multiply_without_bound(build):
    levels = {f"c{level}": {"draw": [{"use": f"c{level + 1}"}] * 10} for level in range(12)}
    template = "components: " + json.dumps(levels | {"c12": {"draw": [{"fill": "red"}]}})
    outcome = build(front="[{use: c0}]", template=template)
    assert outcome.status == 2 and "too much work" in outcome.err


@pytest.mark.parametrize(
    "template",
    [
        "tokens: {coin: {size: 10, count: 1000000}}",
        "tokens: {coin: {size: 10, count: 1000, for: i in range(1000)}}",
        "pages: {note: {for: i in range(1000)}}",
        "mats: {field: {size: 5000}}",
    ],
)
def test_a_kit_cannot_be_endless(build, template):
    outcome = build(template=f"extends: generic\n{template}", command="kit")
    assert outcome.status == 2 and not Path("out.pdf").exists()


@pytest.mark.parametrize("art", ["../private.png", "link.png", "{parent}/private.png"])
def test_a_picture_outside_the_folder_needs_permission(build, art):
    Image.new("RGB", (700, 700)).save("../private.png")
    Path("link.png").symlink_to("../private.png")
    cards = [{"name": "Scout", "art": art.format(parent=Path.cwd().parent)}]
    outcome = build(cards=cards)
    assert outcome.status == 2 and "--allow-outside" in outcome.err
    assert build("--draft", cards=cards).pdf.pictures() == []
    assert len(build("--allow-outside", cards=cards).pdf.pictures()) == 1


@pytest.mark.parametrize(
    "template",
    [
        "extends: ../private",
        "include: [../private]",
        "sprites: ../private",
        "fonts: {own: ../private}",
        "fallback_fonts: [../private]",
        "icons: {own: {picture: ../private}}",
        "cards: {default: {front: [{picture: ../private}]}}",
    ],
)
def test_a_template_reads_nothing_outside_its_folder(build, template):
    Path("../private").write_text("secret: word")
    outcome = build(template=template)
    assert outcome.status == 2 and "--allow-outside" in outcome.err and "secret" not in outcome.err


def test_a_card_file_names_no_template_outside_its_folder(cardgen):
    Path("../other.yaml").write_text("extends: generic")
    Path("cards.yaml").write_text("template: ../other.yaml\ncards: [{name: Scout}]")
    assert "--allow-outside" in cardgen("check", "cards.yaml").err
    assert cardgen("check", "cards.yaml", "--template", "../other.yaml").status == 0


def test_a_web_address_is_refused_unread(build):
    assert "is a web address" in build(cards=[{"name": "Scout", "art": "https://example.invalid/a.png"}]).err
